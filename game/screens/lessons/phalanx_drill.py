"""The phalanx drill: the muster and the battle, with a coach."""

from collections.abc import Iterator

from game.engine.canvas import Canvas
from game.engine.input import key_name, with_keys
from game.engine.theme import Box
from game.engine.widgets.layout import Node
from game.input_map import CHOICES, Cmd
from game.narration.phalanx.order_words import describe
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.terms import Order
from game.screens.common.dialogs import Choices
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.lessons.coach_panel import Prompt, coach, point
from game.screens.lessons.course import Course
from game.screens.lessons.lesson_file import Goal, lesson_file
from game.screens.lessons.partner import plain_orders
from game.screens.phalanx.base_screen import FieldScreen, between_panels
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.muster_screen import MusterScreen
from game.screens.phalanx.order_list import command_for, widget_name
from game.screens.phalanx.order_sheet import OrderSheet
from game.storage.battles import read_battle
from game.storage.replays.library import Unrecorded
from game.storage.replays.replay import HUMAN

_YOURS, _THEIRS, _GENERAL = 1, 2, "novice"
_COACH_HEIGHT = 190
_ORDERS = {Goal.SHOVED: Order.SHOVE, Goal.WHEELED: Order.WHEEL}


class _Coached(FieldScreen):
    course: Course

    @property
    def prompt(self) -> Prompt:
        raise NotImplementedError

    def _pause_choices(self) -> Choices:
        return self.course.pause_choices

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if widget := self.named(self.prompt.widget):
            point(self, canvas.bare(), widget.box)


class DrillMuster(_Coached, MusterScreen):
    def __init__(self, course: Course) -> None:
        scenario, seed = read_battle(str(lesson_file(course.drill.battle))), course.seed
        match = Match(scenario.setup(seed), seed)
        match.muster(_THEIRS, as_drawn_up(match.battle, _THEIRS))
        players = HUMAN, _GENERAL
        current_battle = CurrentBattle(course.app, match, scenario.map, players, Unrecorded(), course.restart)
        current_battle.general = plain_orders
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


def _to_play(task: str) -> Prompt:
    return Prompt(task, "click Play the round", key_name(Cmd.GO_ON), Cmd.GO_ON)


def _to_give(sheet: OrderSheet, order: Order, task: str) -> Prompt:
    able = [index for index, offered in sheet.options.items() if order in offered]
    if not able:
        return _to_play("Nobody can do that yet. Play the round.")
    if sheet.picked not in able:
        key = CHOICES[down_the_line(sheet.battle, _YOURS).index(able[0])]
        name = sheet.battle.contingents[able[0]].name
        return Prompt(task, f"click {name}", with_keys(f"{{{key}}}"), f"contingent {able[0]}")
    name = describe(sheet.battle, sheet.field, sheet.block, order).title
    return Prompt(
        task, f"click {name}", with_keys(f"{{{command_for(sheet.block, order)}}}"), widget_name(order)
    )


class DrillBattle(_Coached, BattleScreen):
    def __init__(self, course: Course, current_battle: CurrentBattle) -> None:
        self.course, self._step_began = course, 0
        self._last_given: Order | None = None
        super().__init__(course.app, current_battle)

    def _met(self, goal: Goal) -> bool:
        battle, sheet = self.presenter.battle, self.sheet
        if goal is Goal.STATUS_SEEN:
            return battle.over or bool(battle.statuses)
        if goal is Goal.ROUND_PLAYED:
            return battle.round > self._step_began
        if sheet is None:
            return False
        return bool(sheet.field.contacts) if goal is Goal.LINES_MET else _ORDERS[goal] is self._last_given

    @property
    def prompt(self) -> Prompt:
        step = self.course.step
        if not step or not self.sheet:
            return Prompt("Watch, or hurry it on.", "click Skip", key_name(Cmd.SKIP))
        if step.goal in _ORDERS:
            return _to_give(self.sheet, _ORDERS[step.goal], step.task)
        if step.goal is Goal.ROUND_PLAYED:
            return _to_play(step.task)
        return Prompt(step.task, "click On to the status", with_keys("{run on}"), Cmd.RUN_ON)

    def _give(self, sheet: OrderSheet, order: Order) -> None:
        super()._give(sheet, order)
        self._last_given = order

    def room(self) -> Box:
        room = super().room()
        lowered = _COACH_HEIGHT * self.middle.zoom
        return room.part(0, lowered, room.width, room.height - lowered)

    def step(self) -> None:
        super().step()
        step, battle = self.course.step, self.presenter.battle
        if not step or self.presenter.busy or not (self.asking or battle.over):
            return
        if (seen := self._met(step.goal)) or battle.over:
            self._step_began = battle.round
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
