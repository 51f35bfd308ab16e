"""One attempt at a trial: the duel screen, with a goal and a judge."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.sound.cues import UiCue
from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button
from game.input_map import Cmd
from game.rules.arena.match import Match
from game.screens import routes
from game.screens.base import App
from game.screens.common.dialogs import Choices
from game.screens.common.hud import MARGIN
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.trials.judged_runner import JudgedRunner
from game.screens.trials.panels import goal_panel, mark_panel
from game.stage.hud_bands import LESSON, MARKED
from game.storage.replays.library import Recorder
from game.storage.replays.replay import HUMAN
from game.storage.settings import Settings
from game.storage.trials import TrialFile

_JUDGE = "champion"
"""Only a name for the side that the search plays."""


class Attempt(DuelScreen):
    awaits_word = False
    runner: JudgedRunner

    def __init__(
        self, app: App, file: TrialFile, onward: Callable[[], object] | None = None, showing: bool = False
    ) -> None:
        """`onward` opens the next trial. When `showing`, the judge plays both sides."""
        self._file, self._onward, self._showing = file, onward, showing
        players = tuple(HUMAN if man.side == 1 and not showing else _JUDGE for man in file.setup.fighters)
        super().__init__(app, DuelConfig(file.setup, file.map, players, 0))
        self.stage.camera.bands = LESSON
        self.runner.presenter.shots.frame_turn(cut=True)
        for tile in file.goal.reach:
            self.runner.presenter.shots.include(tile)

    def _runner(self, config: DuelConfig, match: Match | None, recorder: Recorder) -> JudgedRunner:
        return JudgedRunner(self.app, config, self._file.trial)

    def step(self) -> None:
        runner = self.runner
        if runner.mark:
            runner.presenter.step()
            return
        best = runner.best
        super().step()
        if runner.too_large:
            self.app.close(self)
            self.app.notify(f"This trial cannot be marked: {runner.too_large}")
        elif runner.mark:
            self._show_mark(runner.mark.passed)
        elif runner.best != best:
            self.refresh()

    def _show_mark(self, passed: bool) -> None:
        if passed and not self._showing:
            self.app.sound.play(UiCue.TURN)
            if self._file.key:
                self.app.change(partial(Settings.with_trial_passed, key=self._file.key), "A passed trial")
        self.stage.camera.bands = MARKED
        self.runner.presenter.shots.frame_turn()
        self.focus = ("next" if self._onward else "leave") if passed and not self._showing else "again"
        # Enter has been hurrying the blow, and would now dismiss the mark unread.
        self.deafen()
        self.refresh()

    def _again(self, showing: bool = False) -> None:
        self.app.replace(self, Attempt(self.app, self._file, self._onward, showing))

    def _go_on(self) -> None:
        self.app.close(self)
        if self._onward:
            self._onward()

    def _pause_choices(self) -> Choices:
        return {"again": ("Try again", self._again), "leave": ("Leave", partial(self.app.close, self))}

    def _again_button(self, size: float, primary: bool = False) -> Node:
        text = "Try it" if self._showing else "Try again"
        return button(text, self._again, "again", command=Cmd.RESTART_DRILL, size=size, primary=primary)

    def _choices(self, passed: bool) -> Iterator[Node]:
        yield button("Leave", partial(self.app.close, self), "leave", command=Cmd.BACK)
        yield button("Show the best plan", partial(self._again, showing=True), "show")
        yield self._again_button(22, not passed)
        if self._onward:
            yield button("Next trial", self._go_on, "next", primary=passed)

    def layout(self) -> Iterator[Node]:
        goal, mark = self._file.goal, self.runner.mark
        if mark:
            self._hud.marks = None
            yield mark_panel(goal, mark, self._showing, self._choices(mark.passed and not self._showing))
            return
        # The champion's hint would be to win the bout, which is seldom what a trial asks.
        rulebook = button("Rulebook", partial(self.app.go, routes.Rulebook()), "rulebook", size=20)
        yield from self._hud.layout(instead_of_hint=rulebook)
        if self._hud.marks:
            self._hud.marks.show_goal(goal.reach)
        foot = row(self._again_button(18).grown()).sized(height=28)
        yield self._hud.left.fill(goal_panel(goal, self.runner.best, foot).at_most(LESSON.left - MARGIN, x=0))
