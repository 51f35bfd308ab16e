"""The status of the battle: who is winning, and what it has cost each contingent."""

from collections.abc import Iterator, Sequence

from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, dialog, label
from game.input_map import Cmd
from game.narration.phalanx.account import nerve_line
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Counted, Event
from game.screens.base import App, Dialog

_READING = 6 * STEPS_A_SECOND
"""Steps that it stays for somebody who is only watching."""


class StatusScreen(Dialog):
    def __init__(
        self, app: App, battle: Battle, counted: Counted, sequel: Sequence[Event], watching: bool
    ) -> None:
        super().__init__(app)
        self._battle, self._counted, self._watching = battle, counted, watching
        self._opened = app.steps
        self.focus = Cmd.GO_ON
        self.deafen()

    def step(self) -> None:
        if (
            self._watching
            and self.app.steps > self._opened + _READING
            and self.attended in (None, self.named(Cmd.GO_ON), self.widgets[0])
        ):
            self.back()

    def layout(self) -> Iterator[Node]:
        yield dialog(
            f"The status of the battle, after round {self._battle.round}",
            (label(nerve_line(self._battle, it)) for it in self._counted.nerves),
            button("Go on", self.back, Cmd.GO_ON, primary=True),
            width=900,
        )
