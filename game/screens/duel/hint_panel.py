"""The hint: what the champion would do in the player's place, and why."""

from collections.abc import Callable
from concurrent.futures import Future

from game.ai.arena.hint import Hint, hint
from game.engine.theme import GOLD, TEXT
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button
from game.engine.widgets.widget import Widget
from game.engine.worker import Worker
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.narration.arena.hint import reason
from game.narration.arena.tooltips import COMMANDS
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Throw
from game.rules.arena.turns import EndTurn
from game.screens.duel.click_plans import Plan
from game.screens.duel.commands import id_of
from game.screens.duel.forecast.panel import Row
from game.screens.duel.forecast.plan_rows import plan_rows
from game.screens.duel.turn_notes import band_note
from game.tip import Tip


class HintPanel:
    def __init__(self, ai_worker: Worker) -> None:
        self._ai_worker = ai_worker
        self._bout: Bout | None = None
        self._job: Future[Hint] | None = None
        self._hint: Hint | None = None

    def ask(self, bout: Bout) -> None:
        if self._bout != bout:
            self._bout, self._job, self._hint = bout, self._ai_worker.start(hint, bout), None

    def dismiss(self) -> bool:
        """False if none was asked for."""
        asked = self._bout is not None
        self._bout = self._job = self._hint = None
        return asked

    def collect(self) -> bool:
        """True when the answer has just come."""
        if not self._job or not self._job.done():
            return False
        self._hint, self._job = self._job.result(), None
        return True

    @property
    def plan(self) -> Plan | None:
        if self._bout is None or self._hint is None:
            return None
        action = self._hint.action
        return Plan(self._bout, action) if isinstance(action, Move) else Plan(self._bout, action=action)

    @property
    def tile(self) -> Tile | None:
        """Where a click takes the advice."""
        if (plan := self.plan) is None:
            return None
        if plan.move:
            return plan.move.to
        if isinstance(plan.action, Throw) and plan.action.to:
            return plan.action.to
        return None if plan.target is None else plan.bout.fighters[plan.target].at

    @property
    def rows(self) -> list[Row]:
        """Its forecast. Yielding or dropping a weapon has none."""
        plan = self.plan
        if plan and (plan.move or isinstance(plan.action, EndTurn) or id_of(plan.actions[0]) in COMMANDS):
            return list(plan_rows(plan))
        return []

    def button(self, ask: Callable[[], None]) -> Widget:
        if self._hint:
            return button("Hide", self.dismiss, Cmd.HINT, size=20, chosen=True)
        tip = Tip("Hint", "Shows what the champion would do now, and why. He sees no more than you do.")
        text = "Thinking" if self._job else "Hint"
        return button(text, ask, Cmd.HINT, size=20, tip=tip)

    def advice(self, follow: Callable[[Plan], None]) -> tuple[Node, Node] | None:
        """The button that takes it, and its reason."""
        if self._hint is None or (plan := self.plan) is None:
            return None
        heading = "The champion’s move: "
        take = button("Do it", lambda: follow(plan), Cmd.CONFIRM, size=20, primary=True)
        return take, band_note(((heading, GOLD), (reason(plan.bout, *self._hint), TEXT)), edge=GOLD)
