"""The dialog with one fighter's attributes, kit and wounds."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import (
    BRASS,
    DIM,
    GOLD,
    INK,
    PANEL,
    RED,
    SIDE_COLOUR,
    SIDE_GROUND,
    TEXT,
    Box,
    Colour,
    mix,
)
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Tip, Widget, face
from game.figures.look import Sprite
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item, describe_traits, describe_wound
from game.narration.arena.glossary import TERMS
from game.narration.arena.wording import wound_name
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Armour, Item
from game.screens.base import App, Screen
from game.screens.common.arena_hud.cards import conditions
from game.stage.arena.actor import look_of
from game.stage.gore import worded

Word = tuple[str, Colour, Tip]
_MOST_SPELT_OUT = 4
"""With more wounds than this there is room only for their names."""


@face
def plinth(pen: Pen, sprite: Sprite | None, side: int, zoom: float = 2) -> None:
    """A whole man, standing on the sand."""
    pen.gradient(pen.box, mix(SIDE_GROUND[side], INK, 0.7), mix(SIDE_GROUND[side], (200, 160, 110), 0.55))
    if sprite:
        (width, height), (left, top) = sprite.size, sprite.offset
        # A long shaft behind him moves him forward, and only his shadow leaves the frame.
        feet = max(pen.box.width / 2 - 6 * zoom, (2 - left) * zoom), pen.box.height - 14 * zoom
        pen.sprite(sprite, (feet[0] + (left + width / 2) * zoom, feet[1] + (top + height / 2) * zoom), zoom)
    pen.frame(pen.box, BRASS)


@face
def _figure(pen: Pen, name: str, value: str, lowered: bool) -> None:
    pen.fill(pen.box, mix(PANEL, INK, 0.5))
    pen.frame(pen.box, mix(PANEL, BRASS, 0.5))
    pen.text(name, (pen.box.width / 2, 13), 16, DIM, "centre", fit=pen.box.width - 4)
    pen.text(value, (pen.box.width / 2, 35), 24, RED if lowered else TEXT, "centre", fit=pen.box.width - 6)


def figures(man: Fighter, box: Box) -> Iterator[Widget]:
    """His attributes, armour and health in a row."""
    now = man.strength, man.dexterity, man.perception, man.constitution, man.armour, man.health
    names = "STR", "DEX", "PER", "CON", "Armour", "Health"
    each = (box.width + 4) / len(names)
    for place, (name, value, whole) in enumerate(
        zip(names, now, (*man.attributes, man.armour, man.full_health), strict=True)
    ):
        drawn = _figure(name, str(value) if value == whole else f"{value}/{whole}", value < whole)
        yield Widget(
            box.part(each * place, 0, each - 4, box.height),
            drawn,
            f"figure {place}",
            tip=Tip(name, TERMS[name]),
        )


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
            worded(wound_name(part, harm)).capitalize(),
            describe_wound(man.wound_table, part, harm),
        )
        text = f"{name} ({effect.removesuffix('.')})" if len(man.wounds) <= _MOST_SPELT_OUT else name
        yield text, RED, Tip(name, f"Effect: {effect}")


def word_rows(shelves: dict[str, list[Word]], box: Box, pitch: float = 27) -> Iterator[Widget]:
    """Headed rows of words, each with its tooltip."""
    y = 0.0
    for shelf, (heading, words) in enumerate(shelves.items()):
        yield Widget(box.part(0, y, 74, pitch), label(heading, colour=DIM))
        x = 76.0
        for place, (text, colour, tip) in enumerate(words):
            text += "," * (place < len(words) - 1)
            width = min(text_width(text, 20) + 4, box.width - 76)
            if x + width > box.width:
                x, y = 76, y + pitch
            yield Widget(
                box.part(x, y, width, pitch), label(text, 20, colour), f"word {shelf} {place}", tip=tip
            )
            x += width + 2
        if not words:
            yield Widget(box.part(x, y, 60, pitch), label("–", colour=DIM))
        y += pitch


class FighterDetails(Screen):
    overlay = True

    def __init__(self, app: App, bout: Bout, who: int) -> None:
        super().__init__(app)
        self._bout, self._who = bout, who
        self.focus = Cmd.INSPECT

    def _turn_to(self, way: int) -> None:
        self._who = (self._who + way) % len(self._bout.fighters)

    def layout(self) -> Iterator[Widget]:
        man, box = self._bout.fighters[self._who], Box(200, 100, 880, 520)
        yield Widget(box, panel(edge=SIDE_COLOUR[man.side]))
        yield Widget(
            box.part(24, 24, 300, 416), plinth(self.app.sprites.art(showcase, look_of(man), 160), man.side)
        )
        yield Widget(box.part(346, 20, 510, 42), label(man.name, 34, SIDE_COLOUR[man.side]))
        if kind := self.app.content.types.get(man.type):
            told = (f"{kind.name.capitalize()}. ", GOLD), (kind.about, DIM)
            yield Widget(box.part(346, 64, 510, 46), prose(told))
        yield from figures(man, box.part(346, 118, 510, 52))
        favour = f"Favour {man.favour}", TEXT, Tip("Favour", TERMS["Favour"])
        shelves = kit_words(man)
        if trait := describe_traits(man.traits):
            shelves["Trait"] = [(trait, GOLD, Tip("His type’s trait", trait))]
        shelves |= {"Now": [favour, *conditions(man)], "Wounds": list(_wounds(man))}
        yield from word_rows(shelves, box.part(346, 182, 510, 0))
        yield button(
            box.part(24, 456, 146, 42), "Previous", partial(self._turn_to, -1), Cmd.PREVIOUS, size=20
        )
        yield button(box.part(178, 456, 146, 42), "Next", partial(self._turn_to, 1), Cmd.NEXT, size=20)
        yield button(box.part(676, 456, 180, 42), "Close", self.back, Cmd.INSPECT)
