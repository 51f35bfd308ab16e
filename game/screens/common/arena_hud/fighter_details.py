"""The dialog with one fighter's attributes, kit and wounds."""

from collections.abc import Iterator
from functools import partial

from game.engine import live_settings
from game.engine.theme import (
    BRASS,
    DIM,
    GOLD,
    INK,
    PANEL,
    RED,
    TEXT,
    Colour,
    Livery,
    colour_of,
    livery_of,
    mix,
)
from game.engine.widgets.layout import SPRING, Node, column, flow, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label, prose
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item, describe_traits, wound_effect
from game.narration.arena.tooltips import ATTRIBUTES, TERMS
from game.narration.arena.wording import wound_name
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Armour, Item
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.ailments import conditions
from game.stage.arena.actor import look_of
from game.tip import Tip

Word = tuple[str, Colour, Tip]
_MOST_SPELT_OUT = 4
"""With more wounds than this there is room only for their names."""


@face
def plinth(pen: Pen, sprite: Sprite | None, livery: Livery, zoom: float = 2) -> None:
    """A whole man, standing on the sand."""
    pen.gradient(pen.box, mix(livery.ground, INK, 0.7), mix(livery.ground, (200, 160, 110), 0.55))
    if sprite:
        # A long shaft behind him moves him forward, and only his shadow leaves the frame.
        x = max(pen.box.width / 2 - 6 * zoom, (2 - sprite.offset[0]) * zoom)
        pen.standing(sprite, (x, pen.box.height - 14 * zoom), zoom)
    pen.frame(pen.box, BRASS)


@face
def _figure(pen: Pen, name: str, value: str, lowered: bool) -> None:
    pen.fill(pen.box, mix(PANEL, INK, 0.5))
    pen.frame(pen.box, mix(PANEL, BRASS, 0.5))
    pen.text(name, (pen.box.width / 2, 13), 16, DIM, "centre", fit=pen.box.width - 4)
    pen.text(value, (pen.box.width / 2, 35), 24, RED if lowered else TEXT, "centre", fit=pen.box.width - 6)


def figures(man: Fighter, name: str = "figure") -> Node:
    """His attributes, armour and health in a row."""
    now = man.strength, man.dexterity, man.perception, man.constitution, man.armour, man.health
    tips = *ATTRIBUTES, TERMS["armour"], TERMS["health"]
    cells: list[Node] = []
    for tip, value, whole in zip(tips, now, (*man.attributes, man.armour, man.full_health), strict=True):
        drawn = _figure(tip.title, str(value) if value == whole else f"{value}/{whole}", value < whole)
        cells.append(Widget(drawn, f"{name} {len(cells)}", tip=tip).sized(text_width(tip.title, 16) + 6, 52))
    return row(cells, gap=4, even=True)


def _kit(items: tuple[Item | Armour | None, ...]) -> list[Word]:
    return [
        (item.name.capitalize(), TEXT, Tip(item.name.capitalize(), describe_item(item)))
        for item in items
        if item
    ]


def kit_words(man: Fighter) -> dict[str, list[Word]]:
    return {"Hands": _kit((man.main, man.off)), "Belt": _kit(man.belt), "Wears": _kit(man.worn)}


def _wounds(man: Fighter) -> Iterator[Word]:
    for part, harm in man.wounds:
        name, effect = (
            wound_name(part, harm, live_settings.current.gore).capitalize(),
            wound_effect(man.wound_table, part, harm, man.rallied),
        )
        text = f"{name} ({effect})" if len(man.wounds) <= _MOST_SPELT_OUT else name
        yield text, RED, Tip(name, f"Effect: {effect}.")


def word_rows(shelves: dict[str, list[Word]], name: str = "word", size: int = 20) -> Iterator[Node]:
    """Headed rows of words, each with its tooltip."""
    for shelf, (heading, words) in enumerate(shelves.items()):
        listed = []
        for place, (text, colour, tip) in enumerate(words):
            text += "," * (place < len(words) - 1)
            listed.append(
                Widget(prose(text, size, colour), f"{name} {shelf} {place}", tip=tip).sized(
                    text_width(text, size) + 4
                )
            )
        yield row(prose(heading, size, DIM).sized(3.5 * size), flow(listed or label("–", 16, DIM)).grown())


class FighterDetails(Dialog):
    def __init__(self, app: App, bout: Bout, who: int) -> None:
        super().__init__(app)
        self._bout, self._who = bout, who
        self.focus = Cmd.INSPECT

    def _turn_to(self, way: int) -> None:
        self._who = (self._who + way) % len(self._bout.fighters)

    def layout(self) -> Iterator[Node]:
        man = self._bout.fighters[self._who]
        kind = self.app.content.types.get(man.type)
        favour = f"Favour {man.favour}", TEXT, TERMS["favour"]
        shelves = kit_words(man)
        if trait := describe_traits(man.traits):
            shelves["Trait"] = [(trait, GOLD, Tip("His type’s trait", trait))]
        now = ((it.name, it.colour, it.tip) for it in conditions(man))
        shelves |= {"Now": [favour, *now], "Wounds": list(_wounds(man))}
        left = column(
            plinth(self.app.sprites.art(showcase, look_of(man), 160), livery_of(man))
            .sized(height=416)
            .grown(),
            row(
                button("Previous", partial(self._turn_to, -1), Cmd.PREVIOUS, size=20),
                button("Next", partial(self._turn_to, 1), Cmd.NEXT, size=20),
                even=True,
            ),
            gap=16,
        )
        right = column(
            label(man.name, 34, colour_of(man)),
            prose(((f"{kind.name.capitalize()}. ", GOLD), (kind.about, DIM))) if kind else None,
            figures(man).padded(0, 6),
            word_rows(shelves),
            SPRING,
            button("Close", self.back, Cmd.INSPECT, size=20).sized(180).anchored(1),
            gap=4,
        )
        yield dialog("", row(left.sized(300), right.grown(), gap=22), width=888, edge=colour_of(man))
