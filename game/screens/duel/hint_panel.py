"""The hint: what the champion would do in the player's place, and why."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future

from game.ai.arena.hint import Hint, hint
from game.engine.theme import DIM, GOLD, Box
from game.engine.widgets.layout import Node, Slot, column, row
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import Widget, arrange
from game.engine.worker import Worker
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.narration.arena.hint import reason
from game.narration.arena.tooltips import COMMANDS
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Throw
from game.rules.arena.turns import EndTurn
from game.screens.common.hud import MIDDLE_WIDTH
from game.screens.duel.click_plans import Plan
from game.screens.duel.commands import about, id_of
from game.screens.duel.forecast.panel import Row
from game.screens.duel.forecast.plan_rows import plan_rows
from game.stage.arena.actor import centre
from game.stage.camera import Camera
from game.tip import Tip

_MAN_HEIGHT = 80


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

    def button(self, bout: Bout) -> Widget:
        if self._hint:
            return button("Hide", self.dismiss, Cmd.HINT, size=20, chosen=True)
        tip = Tip("Hint", "Shows what the champion would do now, and why. He sees no more than you do.")
        text = "Thinking" if self._job else "Hint"
        return button(text, lambda: self.ask(bout), Cmd.HINT, size=20, tip=tip)

    def advice(self, slot: Slot, follow: Callable[[Plan], None], camera: Camera) -> Iterator[Node]:
        if self._hint is None or (plan := self.plan) is None:
            return
        heading = label(f"The champion’s move: {about(plan.actions[0]).title}", 19, DIM)
        words = column(heading, prose(reason(plan.bout, *self._hint), 20), gap=0)
        take = button("Do it", lambda: follow(plan), Cmd.CONFIRM, size=21, primary=True)
        whole = panel(row(words.sized(0).grown(), take.sized(128).anchored()), edge=GOLD, pad=(14, 10))
        at = plan.bout.actor.at
        yield clear_of([at, *[self.tile or at] * 2], slot, whole, camera)


def clear_of(tiles: list[Tile], slot: Slot, words: Node, camera: Camera) -> Node:
    """At the top or the foot of the slot, whichever hides fewer men on those tiles."""

    def hidden(layer: Node) -> int:
        return sum(_covers(arrange(layer)[0].box, camera, it) for it in tiles)

    return min((slot.fill(words.at_most(MIDDLE_WIDTH).anchored(None, y)) for y in (0, 1)), key=hidden)


def _covers(box: Box, camera: Camera, tile: Tile) -> bool:
    """Any part of a man who stands there."""
    x, feet = camera.on_page(centre(tile))
    return box.x < x < box.right and box.y < feet < box.bottom + _MAN_HEIGHT * camera.zoom
