"""The screen at the end of a journey: the town, and what is new since the last one."""

from collections.abc import Iterator

from game.engine.theme import DIM, GOLD, TEXT
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, buttons, dialog, label
from game.input_map import Cmd
from game.narration.ludus.stories import arrival_news
from game.rules.ludus.career import Career
from game.rules.ludus.man import fighter
from game.screens.base import Dialog
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.current_career import CurrentCareer
from game.stage.cues import Cue


class Arrival(Dialog):
    def __init__(self, current: CurrentCareer, before: Career) -> None:
        super().__init__(current.app)
        self._current, self._tidings = current, arrival_news(current.circuit, before, current.career)
        self.focus = Cmd.GO_ON
        self.app.sound.play(Cue.HORN)

    def layout(self) -> Iterator[Node]:
        current, circuit = self._current, self._current.circuit
        festival = circuit.festivals[current.career.festival]
        yield dialog(
            "",
            label(festival.town, 44, GOLD, "centre", title=True),
            label(festival.games, 22, DIM, "centre"),
            scene(current, festival.arenas[0], [fighter(circuit, it) for it in current.career.men])
            .sized(height=260)
            .padded(0, 6),
            label(festival.about, 23, GOLD, "centre"),
            (label(it, 21, TEXT, "centre") for it in self._tidings),
            buttons(button("To the games", self.back, Cmd.GO_ON, primary=True), width=240),
            width=956,
            edge=GOLD,
            gap=2,
        )
