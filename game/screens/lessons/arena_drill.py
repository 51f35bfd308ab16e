"""An arena drill: the duel screen, with a coach and an obliging partner."""

from collections.abc import Iterator

from game.engine.canvas import Canvas
from game.engine.theme import Box
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button
from game.grid.terrain import Tile
from game.screens import routes
from game.screens.common.dialogs import Choices
from game.screens.common.hud import MARGIN
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.lessons.coach_panel import Prompt, coach, point, restart, try_again
from game.screens.lessons.course import Course
from game.screens.lessons.goals import gave_command, met, shows_his_blow
from game.screens.lessons.lesson_file import PARTNER, Goal, Step
from game.screens.lessons.partner import oblige
from game.screens.lessons.prompts import prompt
from game.stage.arena.actor import centre
from game.stage.hud_bands import LESSON
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH
from game.storage.replays.library import Unrecorded
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import shipped_maps

_STANDING, _LYING = 98, 44
"""Art pixels from a man's feet to above his head."""
_GLANCE = 24
"""Steps for which the cursor must rest on a tile, so that merely crossing it does not count."""


class ArenaDrill(DuelScreen):
    awaits_word = False

    def __init__(self, course: Course) -> None:
        drill = course.drill
        match = drill.match(course.content, course.seed, course.so_far)
        config = DuelConfig(match.setup, shipped_maps()[drill.map], (HUMAN, drill.level), course.seed)
        super().__init__(course.app, config, match, Unrecorded())
        self.runner.choose, self.runner.heard = oblige, set()
        self.course = course
        self.prompt = Prompt("")
        self.stage.camera.bands = LESSON
        self.runner.presenter.shots.frame_turn(cut=True)
        self._weighed = 0
        """How many of the match's decisions have been held against the goals."""
        self._tried = False
        """The step's command has been given in vain."""
        self._pointed: tuple[Tile | None, int] = None, 0
        """The tile under the cursor, and for how many steps."""

    def step(self) -> None:
        super().step()
        self._weigh()
        if self.taking_orders and self.course.step and self.course.step.goal is Goal.POINTED:
            tile, (was, steps) = self.orders.intent.cursor, self._pointed
            self._pointed = tile, steps + 1 if tile == was else 0
            if self._pointed[1] == _GLANCE and shows_his_blow(self.match.bout, tile):
                self._pass_step()

    def _weigh(self) -> None:
        if self.taking_orders or self.runner.finished:
            for decision in self.match.decisions[self._weighed :]:
                if (step := self.course.step) and met(step, decision):
                    self._pass_step()
                elif step and gave_command(step, decision):
                    self._tried = True
                    self.refresh()
            self._weighed = len(self.match.decisions)

    def _pass_step(self) -> None:
        self.course.pass_step()
        self._tried = False
        if self.course.step is None:
            # Enter has been hurrying the blow, and would now dismiss the moral unread.
            self.deafen()
        self.refresh()

    def undo(self) -> None:
        super().undo()
        self._weighed = min(self._weighed, len(self.match.decisions))

    def inspect(self, who: int) -> None:
        super().inspect(who)
        if who == PARTNER and self.course.step and self.course.step.goal is Goal.INSPECTED:
            self._pass_step()

    def _open_result(self) -> None:
        """The coach offers the drill again instead."""

    def _pause_choices(self) -> Choices:
        return self.course.pause_choices

    def _next_prompt(self, step: Step) -> Prompt:
        course = self.course
        if found := prompt(step, course.drill.level, self.orders.intent, self._tried):
            course.so_far = self.match.steps
            return found
        if not course.so_far:
            return restart("It cannot be done from here. Set the drill up again.")
        return try_again(
            "No luck. Take it back, and try again."
            if self._tried
            else "That will not do it. Take it back, and try again."
        )

    def layout(self) -> Iterator[Node]:
        if self.stage.bout.over and not self.runner.finished:
            yield from super().layout()
            return
        if self.stage.bout.over:
            self.prompt = restart("The bout has ended before the drill. Set it up again.")
        elif self.taking_orders and self.course.step:
            pointed, self.prompt = self.prompt.tile, self._next_prompt(self.course.step)
            if self.prompt.tile and self.prompt.tile != pointed:
                self.runner.presenter.shots.include(self.prompt.tile)
        self.orders.told_to_end = self.course.step is not None and self.prompt.ends_turn
        # The guards stay, because the forecast speaks of them whenever AP are spare.
        hidden = self.course.untaught & {it.id for it in self.orders.intent.commands if not it.ends_turn}
        # The champion's advice would be to win, which is seldom what the drill asks.
        rulebook = button("Rulebook", lambda: self.app.go(routes.Rulebook()), "rulebook", size=20)
        yield from self._hud.layout(hidden, rulebook, sums=bool(self.course.step and self.course.step.sums))
        yield self._hud.left.fill(coach(self.course, self.prompt).at_most(LESSON.left - MARGIN, x=0))

    def draw_over(self, canvas: Canvas) -> None:
        if not (self.course.step and (self.taking_orders or self.runner.finished)):
            return
        if widget := self.named(self.prompt.widget):
            point(self, canvas.bare(), widget.box)
        elif tile := self.prompt.tile:
            camera, partner = self.stage.camera, self.stage.bout.fighters[PARTNER]
            x, y = camera.on_page(centre(tile))
            if tile == partner.at:
                height = (_LYING if partner.prone else _STANDING) * camera.zoom
                point(self, canvas.bare(), Box(x, y - height, 0, height), ringed=False)
            else:
                # The cursor's own frame and price take the ring's place.
                there = self.orders.intent.cursor == tile
                size = TILE_WIDTH * camera.zoom, TILE_HEIGHT * camera.zoom
                point(self, canvas.bare(), Box.around((x, y), *size).inset(4), ringed=not there)
