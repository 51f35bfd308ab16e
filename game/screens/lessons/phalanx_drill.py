"""The phalanx drill: the muster and the battle, with a coach."""

from collections.abc import Iterator

from game.ai.phalanx.generals import choose_muster
from game.engine.canvas import Canvas
from game.engine.input import key_name, with_keys
from game.engine.widgets.layout import Node
from game.input_map import Cmd
from game.rules.phalanx.match import Match
from game.rules.phalanx.terms import Order
from game.screens.common.dialogs import Choices
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.lessons.coach_panel import Prompt, coach, point
from game.screens.lessons.course import Course
from game.screens.lessons.lesson_file import Goal, lesson_file
from game.screens.phalanx.base_screen import FieldScreen, between_panels
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.muster_screen import MusterScreen
from game.stage.camera import middle
from game.storage.battles import read_battle
from game.storage.replays.library import Unrecorded
from game.storage.replays.replay import HUMAN

_YOURS, _THEIRS, _GENERAL = 1, 2, "novice"
_LOWERED = 60


class _Coached(FieldScreen):
    course: Course

    @property
    def prompt(self) -> Prompt:
        raise NotImplementedError

    def _pause_choices(self) -> Choices:
        return self.course.pause_choices

    def draw_over(self, canvas: Canvas) -> None:
        if widget := self.named(self.prompt.widget):
            point(self, canvas.bare(), widget.box)


class DrillMuster(_Coached, MusterScreen):
    def __init__(self, course: Course) -> None:
        scenario, seed = read_battle(str(lesson_file(course.drill.battle))), course.seed
        match = Match(scenario.setup(seed), seed)
        match.muster(_THEIRS, choose_muster(_GENERAL, match.battle, _THEIRS, seed))
        players = HUMAN, _GENERAL
        current_battle = CurrentBattle(course.app, match, scenario.map, players, Unrecorded(), course.restart)
        super().__init__(course.app, current_battle, _YOURS, self._advance)
        self.course = course
        self._depths_given = self._depths
        self.stage.survey(between_panels(top=170))

    @property
    def _depths(self) -> dict[int, int]:
        return {index: self.draft.plans[index].depth for index in self.draft.line}

    @property
    def prompt(self) -> Prompt:
        step = self.course.step
        assert step
        if step.goal is Goal.DEEPENED:
            return Prompt(
                step.task, "click an arrow by Depth", with_keys("{focus next} to it, then {right}"), "depth"
            )
        return Prompt(step.task, "click the corner button", key_name(Cmd.GO_ON), Cmd.GO_ON)

    def step(self) -> None:
        super().step()
        if self.course.step and self.course.step.goal is Goal.DEEPENED and self._depths != self._depths_given:
            self.course.pass_step()
            self.refresh()

    def _advance(self) -> None:
        while self.course.step and self.course.step.goal in (Goal.DEEPENED, Goal.MUSTERED):
            self.course.pass_step(seen=self.course.step.goal is Goal.MUSTERED)
        self.app.open(DrillBattle(self.course, self.current_battle))

    def layout(self) -> Iterator[Node]:
        yield from super().layout()
        yield self.middle.fill(coach(self.course, self.prompt))


class DrillBattle(_Coached, BattleScreen):
    def __init__(self, course: Course, current_battle: CurrentBattle) -> None:
        self.course, self._framed = course, False
        super().__init__(course.app, current_battle)

    def _met(self, goal: Goal) -> bool:
        battle = self.presenter.battle
        if goal is Goal.ORDERED:
            return any(self.rounds.orders.get(index) is Order.SHOVE for index in battle.army(_YOURS))
        return battle.over or (battle.round > 0 if goal is Goal.ROUND_PLAYED else bool(battle.statuses))

    @property
    def prompt(self) -> Prompt:
        step = self.course.step
        if not step or not self.asking:
            return Prompt("Watch, or hurry it on.", "click Skip, top left", key_name(Cmd.SKIP))
        if step.goal is Goal.ORDERED:
            first = down_the_line(self.presenter.battle, _YOURS)[0]
            keys = with_keys("{choice 1}, until Shove is lit")
            return Prompt(step.task, "click Shove", keys, f"{Order.SHOVE.word} {first}")
        if step.goal is Goal.ROUND_PLAYED:
            return Prompt(step.task, "click Play the round", key_name(Cmd.GO_ON), Cmd.GO_ON)
        return Prompt(step.task, "click On to the status", with_keys("{run on}"), Cmd.RUN_ON)

    def step(self) -> None:
        super().step()
        if self.asking and not self._framed:
            # The charge leaves the line in the middle of the page, with its end under the coach.
            self._framed, camera = True, self.stage.camera
            camera.zoom_by(-1)
            camera.look_at(camera.goal.place_at((middle()[0], middle()[1] - _LOWERED)))
        step, battle = self.course.step, self.presenter.battle
        if not step or self.presenter.busy or not (self.asking or battle.over):
            return
        # A pupil who plays on to the status without giving the order is not held back for it.
        if (seen := self._met(step.goal)) or battle.over or battle.statuses:
            self.course.pass_step(seen)
            if self.course.step is None:
                self.deafen()
            self.refresh()

    def _tally(self) -> None:
        """It waits for its button, so that the coach has the last word."""
        if self._tallied:
            super()._tally()
        self._tallied = True

    def rematch(self) -> None:
        self.course.restart()

    def layout(self) -> Iterator[Node]:
        yield from super().layout()
        if not self._charging:
            yield self.middle.fill(coach(self.course, self.prompt))
