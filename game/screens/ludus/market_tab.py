"""The market: men for sale, and the stalls beside what is in the store."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import DIM, FAINT, GOLD, TEXT, Box
from game.engine.widgets.standard import label, panel, prose
from game.engine.widgets.widget import Tip, Widget
from game.narration.ludus.wording import denarii
from game.rules.ludus.man import Man, fighter, grade
from game.rules.ludus.school import Buy, Hire, Sell, ware
from game.screens.ludus.arena_pictures import HOME, scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import BODY_BOX, attributes, item_tip, kit, picture, shade

_MEN, _STALLS = BODY_BOX._replace(width=432), BODY_BOX.part(440, 0, 808, BODY_BOX.height)


def market(current: CurrentCareer) -> Iterator[Widget]:
    yield Widget(_MEN, panel())
    for place, man in enumerate(current.career.recruits):
        yield from _recruit(current, _MEN.part(12, 12 + 150 * place, _MEN.width - 24, 146), man, place + 1)
    if not current.career.recruits:
        yield Widget(
            _MEN.part(24, 210, 384, 50), prose("You have bought every man in town.", 21, DIM, "centre")
        )
    yield Widget(_STALLS, panel())
    rows = (len(current.circuit.goods) + 1) // 2
    pitch = min(56, (_STALLS.height - 18) // rows)
    for place, item in enumerate(current.circuit.goods):
        column, row = divmod(place, rows)
        yield from _stall(current, _STALLS.part(12 + 394 * column, 12 + pitch * row, 390, pitch - 3), item)


def _recruit(current: CurrentCareer, box: Box, man: Man, number: int) -> Iterator[Widget]:
    circuit, order = current.circuit, Hire(man.name)
    tip = Tip(man.type.capitalize(), circuit.content.types[man.type].about)
    yield Widget(box, shade(), f"recruit {number}", tip=tip)
    yield scene(current, box.part(4, 4, 124, 138), HOME, [fighter(circuit, man)], pan=0.35 * number - 0.95)
    points = grade(circuit, man)
    quality = "raw" if points < 0 else "gifted" if points else "trained"
    for y, text, size, colour in (
        (4, f"{man.name}, a {quality} {man.type}", 22, GOLD),
        (36, attributes(man), 18, TEXT),
        (62, kit(man), 18, DIM),
    ):
        yield Widget(box.part(138, y, 262, 30), label(text, size, colour), solid=False)
    keep = Tip(
        f"Buy {man.name}", f"He brings his weapons, and eats {denarii(circuit.customs.keep)} a journey."
    )

    def hire() -> None:
        # The next man moves up under the focus, and a second press must not buy him too.
        current.app.screen.deafen()
        current.give(order)

    text = f"Buy him for {current.price(order)}"
    yield current.button(box.part(138, 100, 262, 38), text, order, f"hire {number}", keep, hire)


def _buy(current: CurrentCareer, item: str) -> None:
    men = current.career.men
    if current.give(Buy(item)) and (taker := next((it for it in current.career.men if it not in men), None)):
        current.app.notify(f"{taker.name} takes the {item}, in place of one that he threw.")


def _stall(current: CurrentCareer, box: Box, item: str) -> Iterator[Widget]:
    career, tip = current.career, item_tip(current, item)
    stock, owned = ware(career, item), career.store.count(item)
    yield Widget(box, shade())
    yield Widget(box._replace(width=214), name=f"ware {item}", tip=tip)
    box = box.part(0, (box.height - 53) // 2, box.width, 53)
    yield picture(current, box.part(4, 3, 52, 46), item)
    yield Widget(
        box.part(60, 3, 154, 27), label(tip.title, 21, TEXT if stock or owned else FAINT), solid=False
    )
    counts = [f"{stock.left} for sale" if stock else "None for sale", *[f"{owned} in store"] * bool(owned)]
    yield Widget(
        box.part(60, 28, 154, 22), label(", ".join(counts), 16, DIM if stock or owned else FAINT), solid=False
    )
    if stock:
        usual = f"It usually costs {current.circuit.goods[item].price}. Arm a man with it under School."
        buy = Tip(tip.title, f"{tip.text} {usual}")
        yield current.button(
            box.part(216, 8, 84, 37),
            f"Buy for {stock.price}",
            Buy(item),
            f"buy {item}",
            buy,
            partial(_buy, current, item),
        )
    if owned:
        yield current.button(
            box.part(303, 8, 82, 37), f"Sell for {current.price(Sell(item))}", Sell(item), f"sell {item}", tip
        )
