"""The end of a journey: the town, and what is new since the last one."""

from collections.abc import Iterator

from game.engine.theme import DIM, GOLD, TEXT, Box
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.ludus.stories import arrival_news
from game.rules.ludus.career import Career
from game.rules.ludus.man import fighter
from game.screens.base import Screen
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.current_career import CurrentCareer
from game.stage.cues import Cue


class Arrival(Screen):
    overlay = True

    def __init__(self, current: CurrentCareer, before: Career) -> None:
        super().__init__(current.app)
        self._current, self._tidings = current, arrival_news(current.circuit, before, current.career)
        self.focus = Cmd.GO_ON
        self.app.sound.play(Cue.HORN)

    def layout(self) -> Iterator[Widget]:
        current, circuit = self._current, self._current.circuit
        festival = circuit.festivals[current.career.festival]
        box = Box.around((640, 360), 940, 478 + 30 * len(self._tidings))
        yield Widget(box, panel(edge=GOLD))
        yield Widget(box.part(20, 10, 900, 54), label(festival.town, 44, GOLD, "centre", title=True))
        yield Widget(box.part(20, 60, 900, 28), label(festival.games, 22, DIM, "centre"))
        men = [fighter(circuit, man) for man in current.career.men]
        yield scene(current, box.part(20, 96, 900, 260), festival.arenas[0], men)
        yield Widget(box.part(20, 364, 900, 32), label(festival.about, 23, GOLD, "centre"))
        for row, line in enumerate(self._tidings):
            yield Widget(box.part(20, 400 + 30 * row, 900, 30), label(line, 21, TEXT, "centre"))
        foot = box.part(350, box.height - 66, 240, 48)
        yield button(foot, "To the games", self.back, Cmd.GO_ON, primary=True)
