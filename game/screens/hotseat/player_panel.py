"""One of the two in front: his name, colour, type, handicap and device."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.theme import GOLD, INK, TEXT, colour_of, livery, mix
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, field, panel, turned
from game.engine.widgets.widget import Entry, Widget, face
from game.screens.base import App
from game.screens.common.devices import device_button
from game.screens.common.type_picker import type_tip
from game.screens.hotseat.evening import Evening
from game.screens.hotseat.players import Players
from game.storage.company import STOCK_NAMES
from game.storage.person import COLOURS, HANDICAPS, LONGEST_NAME, Person
from game.storage.replays.replay import plain
from game.tip import Tip

_HANDICAP = Tip(
    "Handicap",
    "Help for the weaker player: so much more chance to hit, and so much less to be hit. "
    "It is on his card and in every forecast.",
)


@face
def _swatch(pen: Pen, colour: str, chosen: bool) -> None:
    """A small shield."""
    it, middle, radius = livery(1, colour), pen.box.centre, min(pen.box.width, pen.box.height) / 2 - 1
    pen.disc(middle, radius, TEXT if chosen else GOLD if pen.lit else INK)
    pen.disc(middle, radius - 2, INK if chosen else it.ground)
    pen.disc(middle, radius - 4, mix(it.text, it.mark, 0.45))
    if chosen:
        pen.disc(middle, 4, TEXT)


class PlayerPanel:
    def __init__(self, app: App, evening: Evening, seat: int, named: Callable[[], object]) -> None:
        """`named` is what Enter does in his name."""
        self._app, self._evening, self._seat, self._named = app, evening, seat, named
        self._typing: tuple[Person, str] | None = None
        """He as he was before his name was typed in, and what is typed now."""

    @property
    def _person(self) -> Person:
        return self._evening.company.playing[self._seat]

    def _fault(self, name: str) -> str:
        others = (it for it in self._evening.company.everyone if it.id != self._person.id)
        taken = any(it.name.casefold() == name.casefold() for it in others)
        return f"There is already a player called {name}. Press Change to bring that one here." * taken

    def end_typing(self) -> None:
        typing, self._typing = self._typing, None
        if typing and typing[0].id == self._person.id and (fault := self._fault(typing[1].strip())):
            self._app.notify(fault)

    def _name_field(self, focused: bool) -> Widget:
        """A name that the game gave is typed over. With one that will not do, he keeps the name he had."""
        person = self._person
        if self._typing and not (focused and self._typing[0].id == person.id):
            self.end_typing()
        before, text = self._typing or (person, "" if focused and person.name in STOCK_NAMES else person.name)

        def rename(typed: str) -> None:
            self._typing, name = (before, plain(typed)), plain(typed).strip()
            self._evening.edit(person, name=name if name and not self._fault(name) else before.name)

        return field(f"{self._seat + 1} name", Entry(text, rename, LONGEST_NAME, self._named), before.name)

    def _turn_type(self, way: int) -> None:
        evening, person = self._evening, self._person
        kind = turned(list(evening.content.types), evening.type_of(person), way)
        evening.change(lambda company: replace(company, types=company.types | {person.id: kind}))

    def layout(self, focus: str, with_type: bool, with_handicap: bool) -> Node:
        evening, person, id = self._evening, self._person, self._seat + 1
        edit, kind = partial(evening.edit, person), evening.content.types[evening.type_of(person)]
        name = self._name_field(focus == f"{id} name")
        change = button(
            "Change",
            lambda: self._app.open(Players(self._app, evening, self._seat)),
            f"{id} change",
            size=18,
            tip=Tip("Change", "Put somebody else here, or say who is playing."),
        )
        colours = (
            Widget(_swatch(it, it == person.colour), f"{id} {it}", partial(edit, colour=it), caption=it)
            for it in COLOURS
        )
        handicap = dial(
            "",
            f"Handicap +{person.handicap}" if person.handicap else "No handicap",
            lambda way: edit(handicap=turned(HANDICAPS, person.handicap, way)),
            name=f"{id} handicap",
            tip=_HANDICAP,
        )
        device = device_button(self._app, person, lambda it: edit(device=it.device), f"{id} device")
        return panel(
            row(name.grown(), change, gap=4).sized(height=40),
            row(colours, gap=1, even=True).sized(height=32),
            dial("", kind.name.capitalize(), self._turn_type, name=f"{id} type", tip=type_tip(kind))
            if with_type
            else None,
            handicap if with_handicap else None,
            device.sized(height=36),
            edge=colour_of(person),
            gap=6,
        )
