"""The panel in which the player buys his own man's attributes and armour."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, Colour
from game.engine.widgets.layout import Node, column, grid
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, plate
from game.engine.widgets.widget import Widget, face
from game.narration.phalanx import tooltips
from game.narration.phalanx.tooltips import percent
from game.rules.phalanx import muster
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.blow import survival
from game.rules.phalanx.terms import Weapon
from game.tip import Tip

_WARES: dict[str, Mapping[Any, int]] = {
    "height": muster.HEIGHT_PRICES,
    "build": muster.BUILD_PRICES,
    "helmet": muster.HELMET_PRICES,
    "cuirass": muster.CUIRASS_PRICES,
}
_SMALL = "A man who is both short and slender has 1 added to every die rolled against him."
_IN_THE_LINE = "Under a general it is for show: it counts only when you play as one hoplite."
_ABOUT = {
    "height": f"{_SMALL} Tall is no safer than middling. {_IN_THE_LINE}",
    "build": f"{_SMALL} Stout is no safer than middling. {_IN_THE_LINE}",
    "helmet": "A Corinthian helmet guards against high blows, unless bronze does. A pilos does not. "
    + _IN_THE_LINE,
    "cuirass": "Bronze guards against blows aimed high. Linen has flaps, which turn a spear aimed low.",
}
_WEAPONS = {Weapon.SPEAR: "a spear", Weapon.SWORD: "a sword", Weapon.UNARMED: "bare hands"}


@face
def _ware(pen: Pen, word: str, price: int, chance: str, ink: Colour, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    pen.text(word, (pen.box.width / 2, 14), 18, TEXT, "centre", fit=pen.box.width - 8)
    pen.disc((14, 34), 5, GOLD)
    pen.text(str(price), (23, 33), 17, GOLD)
    pen.text(chance, (pen.box.width - 8, 33), 17, ink, "right")


def wares(kit: Kit, buy: Callable[[Kit], object]) -> Iterator[Node]:
    """Each shows its price, and his chance against a spear if he took it."""
    for part, prices in _WARES.items():
        cards = []
        for ware, price in prices.items():
            with_it = replace(kit, **{part: ware})
            gain = survival(with_it) - survival(kit)
            ink = GREEN if gain > 0 else RED if gain < 0 else DIM
            spear, sword, hands = (percent(survival(with_it, it)) for it in _WEAPONS)
            text = (
                f"{_ABOUT[part]}\nWith this he survives a spear {spear}, a sword {sword}, bare hands {hands}."
            )
            card = Widget(
                _ware(ware.word.title(), price, percent(survival(with_it)), ink, with_it == kit),
                f"{part} {ware.word}",
                partial(buy, with_it),
                tip=Tip(f"{part.title()}: {ware.word.title()}", text),
            )
            cards.append(card.sized(height=45))
        yield column(label(part.title(), 17, DIM).sized(height=20), grid(cards, 3, gap=2), gap=0)


@face
def _chances(pen: Pen, kit: Kit) -> None:
    pen.text("Survives a blow from", (0, 10), 17, DIM)
    for place, (weapon, foe) in enumerate(_WEAPONS.items()):
        size, y = (24, 36) if weapon is Weapon.SPEAR else (18, 40 + place * 21)
        pen.text(foe, (0, y), size)
        pen.text(percent(survival(kit, weapon)), (pen.box.width - 2, y), size, GOLD, "right")


def chances(kit: Kit) -> Node:
    spent = muster.price(kit)
    purse = label(f"Spent {spent} of {muster.PURSE}", 20, RED if spent > muster.PURSE else GOLD)
    survives = Widget(_chances(kit), "survival", tip=tooltips.SURVIVAL).sized(height=96)
    return column(survives, Widget(purse, "purse", tip=tooltips.PURSE), gap=6)
