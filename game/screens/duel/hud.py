"""Lays out everything over the arena, from the bout as shown and what the player intends."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import Protocol

from game.engine.theme import DIM, Box
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.arena.glossary import TERMS
from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn
from game.screens.base import App
from game.screens.common.arena_hud import cards
from game.screens.common.arena_hud.log import log_corner
from game.screens.duel.action_bar import BAR, action_bar, weapon_tabs
from game.screens.duel.appeal_buttons import appeal_buttons
from game.screens.duel.bout_runner import BoutRunner
from game.screens.duel.click_plans import Plan, guard_is_due
from game.screens.duel.commands import Command
from game.screens.duel.end_turn_buttons import CORNER, turn_endings
from game.screens.duel.forecast.panel import Row, forecast_box, forecast_panel, note
from game.screens.duel.forecast.plan_rows import ground_rows, plan_rows, staying_rows
from game.screens.duel.order_input import OrderInput
from game.screens.duel.tile_marks.marks import Marks
from game.screens.duel_config import HUMAN
from game.stage.arena.actor import centre
from game.stage.arena.animations.verdict import verdict_widget
from game.stage.arena.stage import Stage

_SMALL = Box(BAR.x + 314, BAR.y - 29, 262, 28)
"""It stops short of the forecast, which grows with the interface."""
_NOWHERE = Box(0, 0, 0, 0)


class HudOwner(Protocol):
    """What the HUD reads from the duel's screen, and what its buttons call."""

    app: App
    runner: BoutRunner
    stage: Stage
    match: Match
    orders: OrderInput
    taking_orders: bool

    @property
    def on_top(self) -> bool: ...

    @property
    def awaits_first_order(self) -> bool: ...

    def inspect(self, who: int) -> None: ...

    def open_log(self) -> None: ...

    def pause(self) -> None: ...

    def undo(self) -> None: ...


class Hud:
    def __init__(self, screen: HudOwner) -> None:
        self._screen = screen
        self.marks: Marks | None = None
        self.forecast_box = _NOWHERE

    def layout(self) -> Iterator[Widget]:
        screen = self._screen
        stage, presenter, sprites = screen.stage, screen.runner.presenter, screen.app.sprites
        self.marks, self.forecast_box, plan = None, _NOWHERE, None
        if screen.taking_orders:
            plan = yield from self._orders()
        elif not stage.bout.over:
            yield from self._waiting()
        yield log_corner(stage.bout, presenter.log, screen.open_log, screen.awaits_first_order)
        tip = Tip("Menu (Esc)", "Pause, see the controls, or leave.")
        yield button(Box(786, 8, 112, 36), "Menu", screen.pause, "menu", size=20, tip=tip)
        yield from cards.round_strip(sprites, stage.bout, screen.inspect)
        for who in stage.featured.values():
            spending = plan.ap if plan and who == stage.bout.turn.fighter else 0
            at_risk, lost = _at_risk(plan, who), self._ap_lost(who)
            asking = screen.taking_orders and who == stage.bout.turn.fighter
            offers = list(appeal_buttons(sprites, screen.orders)) if asking else []
            yield from cards.card(sprites, stage.bout, who, screen.inspect, spending, at_risk, lost, offers)
        if presenter.verdict:
            yield verdict_widget(presenter.verdict)

    def _ap_lost(self, who: int) -> int:
        """What a daze took from the turn in hand. The rules forget it as the turn begins."""
        match = self._screen.match
        if not self._screen.taking_orders or who != match.bout.turn.fighter:
            return 0
        earlier = (it.before for it in reversed(match.decisions))
        return next((it.fighters[who].dazed for it in earlier if it.turn.fighter != who), 0)

    def _waiting(self) -> Iterator[Widget]:
        bout, box = self._screen.stage.bout, BAR._replace(width=CORNER.right - BAR.x)
        human = self._screen.runner.config.players[bout.turn.fighter] == HUMAN
        text = "" if human else f"The computer plays {bout.actor.name}. Click, or press Enter, to hurry it."
        yield Widget(box, panel(), solid=False)
        yield Widget(box.inset(20), label(text, 21, DIM, "centre"), solid=False)

    def _orders(self) -> Generator[Widget, None, Plan | None]:
        """Returns the plan that is marked on the sand."""
        screen = self._screen
        orders, intent = screen.orders, screen.orders.intent
        considered = next((it for it in intent.commands if it.id == intent.considered), None)
        plan: Plan | None
        if intent.considered == Cmd.END_TURN:
            plan = Plan(intent.bout, action=EndTurn())
            self.marks, rows = Marks(intent, plan), plan_rows(plan, "End turn")
        elif plan := None if considered else orders.hint.plan:
            screen.stage.feature(intent.target, intent.bout.turn.fighter, plan.target)
            self.marks, rows = Marks(intent, plan, advised=True), orders.hint.rows
        else:
            screen.stage.feature(intent.target, intent.bout.turn.fighter, intent.pointed_at)
            plan = intent.best_plan_for(considered) if considered else intent.plan
            self.marks = Marks(intent, plan)
            rows = self._rows(plan, considered or intent.command)
        yield from action_bar(screen.app.sprites, intent, orders.press, orders.hotkey, orders.open_kit)
        yield from weapon_tabs(intent)
        yield from turn_endings(screen.app.sprites, orders)
        yield from self._small_buttons()
        yield from orders.hint.widgets(intent.bout, orders.take_advice, screen.stage.camera)
        if screen.on_top and rows:
            self.forecast_box = min(
                forecast_box(rows, False), forecast_box(rows, True), key=partial(self._hides, plan)
            )
            yield from forecast_panel(rows, self.forecast_box)
        return plan

    def _rows(self, plan: Plan | None, command: Command) -> list[Row]:
        intent = self._screen.orders.intent
        if plan and plan == self._screen.orders.unconfirmed:
            return plan_rows(plan, command.term, "Click again, or press Enter, to confirm.")
        if plan and plan.action and plan.refusal and not intent.considered and guard_is_due(intent.bout):
            return staying_rows(intent.bout)
        if plan and plan.action:
            if isinstance(plan.action, Attack | BreakBone) and plan.action.part:
                return plan_rows(plan, command.term, "For a limb. You choose the part next.")
            waits = not command.aimed and not intent.considered
            return plan_rows(plan, command.term, "Enter, or its key again, confirms." * waits)
        ground = list(ground_rows(intent.bout, intent.cursor)) if intent.cursor else []
        if plan and not plan.refusal:
            return plan_rows(plan, command.term) + ground
        if self.marks and self.marks.flanks and intent.cursor in self.marks.flanks.tiles and plan:
            ground.append(note(TERMS["Flank"]))
        if intent.cursor == intent.bout.actor.at:
            return staying_rows(intent.bout) + ground
        # With the cursor on nothing, the attack in hand stays on show.
        attack = intent.plan_for(command)
        hint = f"Choose {intent.bout.fighters[intent.target].name} to do this."
        return ground or (
            staying_rows(intent.bout) if attack.refusal else plan_rows(attack, command.term, hint)
        )

    def _hides(self, plan: Plan | None, box: Box) -> int:
        """How much of what matters the forecast would cover there."""
        screen, intent = self._screen, self._screen.orders.intent
        tiles = [intent.bout.actor.at, intent.bout.fighters[intent.target].at]
        if plan and plan.action and not plan.refusal:
            tiles += forecast(plan.arrived, plan.action).odds.on(plan.target).lands
        if intent.cursor and (screen.app.by_keyboard or intent.in_play(intent.cursor)):
            tiles += [intent.cursor] * 20
        return sum(box.inset(-30).holds(screen.stage.camera.on_page(centre(tile))) for tile in tiles)

    def _small_buttons(self) -> Iterator[Widget]:
        screen = self._screen
        orders, intent = screen.orders, screen.orders.intent
        yield button(
            _SMALL.part(108, 0, 76, 28),
            "Undo",
            screen.undo,
            Cmd.UNDO,
            size=18,
            tip=Tip("Undo", "Takes back a move or a change of kit."),
            refusal="" if screen.match.can_undo else "Nothing to undo since the last roll, damage or turn.",
        )
        box, tip = (
            _SMALL.part(186, 0, 76, 28),
            Tip("Yield", "Give up, and ask the crowd for mercy."),
        )
        yield button(box, "Yield", orders.offer_yield, Cmd.YIELD, size=18, tip=tip)
        if reachable(intent.bout):
            waypoint = button(
                _SMALL.part(0, 0, 106, 28),
                "Waypoint",
                partial(setattr, intent, "placing_waypoint", not intent.placing_waypoint),
                Cmd.WAYPOINT,
                size=18,
                chosen=intent.placing_waypoint,
                tip=Tip(
                    "Waypoint", "Sends his path through the next tile you click. Its key uses the cursor."
                ),
            )
            waypoint.hotkey = orders.add_waypoint
            yield waypoint


def _at_risk(plan: Plan | None, who: int) -> tuple[int, int]:
    """The least damage that he takes if the blows aimed at him land, and the most that he can take."""
    if not plan or plan.refusal:
        return 0, 0
    every = [attack.odds for attack in plan.provokes]
    if plan.move:
        every.append(forecast(plan.bout, plan.move).odds)
    if plan.action:
        every.append(forecast(plan.arrived, plan.action).odds)
    least = sum(min(odds.damage, default=0) for odds in every if odds.target == who)
    return least, sum(max(odds.on(who).damage, default=0) for odds in every)
