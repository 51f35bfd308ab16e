"""Everybody whom the game remembers: who is playing this evening, and who stands in front."""

from collections.abc import Iterator
from functools import partial

from game.engine.input import Input
from game.engine.theme import DIM, colour_of, livery_of
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, buttons, dialog, label, pressable
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.dialogs import Confirm
from game.screens.hotseat.evening import Evening
from game.storage.company import FEWEST, MOST
from game.storage.person import Person

FULL = f"At most {MOST} can play. Let somebody sit out first."
_TOO_FEW = f"It takes {FEWEST} to play. Add somebody else first."


class Players(Dialog):
    def __init__(self, app: App, evening: Evening, seat: int) -> None:
        super().__init__(app)
        self._evening, self._seat, self._scroll = evening, seat, ScrollingList(MOST)
        self.focus = Cmd.BACK

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _forget(self, person: Person) -> None:
        forget = partial(self._evening.change, lambda company: company.forgotten(person.id))
        text = "The name leaves this list for good. The games stay in the other players’ records."
        self.app.open(Confirm(self.app, f"Remove {person.name}?", text, "Remove", forget))

    def _line(self, person: Person) -> Node:
        evening, playing = self._evening, self._evening.company.playing
        here = person in playing
        full, needed = (
            FULL * (not here and len(playing) == MOST),
            _TOO_FEW * (here and len(playing) == FEWEST),
        )
        forward = self.closing(evening.bring_forward, person, self._seat)
        look = pressable(person == playing[self._seat])
        card = Widget(look, f"player {person.id}", forward, refusal=full, caption=person.name)
        head = bust(likeness(self.app.sprites, evening.man(person), 42), livery_of(person), not here)
        name = label(person.name, 24, colour_of(person)).sized(100).grown()
        turn = partial(evening.change, lambda it: it.left(person.id) if here else it.joined(person))
        forget = partial(self._forget, person)
        return row(
            card.holding(row(head.sized(42, 42), name, gap=12), pad=(4,)).grown(),
            button("Sit out" if here else "Join in", turn, f"turn {person.id}", refusal=full or needed).sized(
                110
            ),
            button("Remove", forget, f"remove {person.id}", refusal=needed).sized(110),
            gap=4,
        )

    def layout(self) -> Iterator[Node]:
        everyone, scroll = self._evening.company.everyone, self._scroll
        shown = scroll.shown(sorted(everyone, key=lambda it: it.name.casefold()), lambda it: it.name)
        earlier, later = scroll.page_buttons("Up", "Down") if len(everyone) > MOST else (None, None)
        yield dialog(
            "Who is playing?",
            label("Press a name to bring that player to the front.", 19, DIM, "centre"),
            scroll.with_bar(column(map(self._line, shown), gap=4)),
            scroll.filter_field(),
            buttons(*filter(None, (earlier, button("Close", self.back, Cmd.BACK), later))),
            width=620,
        )
