"""Lays out everything over the arena, from the bout as shown and what the player intends."""

from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Protocol

from game.engine.input import with_keys
from game.engine.theme import DIM, Box
from game.engine.widgets.layout import NOWHERE, SPRING, Node, Slot, column, row
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget, arrange
from game.input_map import Cmd
from game.narration.arena.tooltips import TERMS
from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn
from game.screens.base import App
from game.screens.common.arena_hud import cards
from game.screens.common.arena_hud.log import log_corner
from game.screens.common.hud import GAP, hud, top_strip
from game.screens.common.small_widgets import menu_button
from game.screens.duel.action_bar import action_bar, weapon_tabs
from game.screens.duel.appeal_buttons import appeal_buttons
from game.screens.duel.bout_runner import BoutRunner
from game.screens.duel.click_plans import Plan, guard_is_due
from game.screens.duel.commands import Command
from game.screens.duel.end_turn_buttons import turn_endings
from game.screens.duel.forecast.background_work import Pacer
from game.screens.duel.forecast.panel import WIDTH, Row, forecast_panel, note
from game.screens.duel.forecast.plan_rows import ground_rows, plan_rows, staying_rows
from game.screens.duel.hint_panel import clear_of
from game.screens.duel.order_input import OrderInput
from game.screens.duel.tile_marks.marks import Marks
from game.screens.duel.turn_notes import turn_notes
from game.stage.arena.actor import centre
from game.stage.arena.stage import Stage
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_BAR_WIDTH, _TABS = 624, 28


class HudOwner(Protocol):
    """What the HUD reads from the duel's screen, and what its buttons call."""

    app: App
    runner: BoutRunner
    stage: Stage
    match: Match
    orders: OrderInput
    taking_orders: bool
    recap: str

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
        self.pacer = Pacer(screen.app.ai_worker)
        self.marks: Marks | None = None
        self.forecast_box = NOWHERE
        self.middle = Slot()
        """The room between the two cards."""

    def layout(self, hidden: Container[str] = (), instead_of_hint: Node | None = None) -> Iterator[Node]:
        """A lesson keeps some commands `hidden`."""
        screen = self._screen
        stage, orders, sprites = screen.stage, screen.orders, screen.app.sprites
        self.marks, self.forecast_box = None, NOWHERE
        plan, rows = self._consider() if screen.taking_orders else (None, [])
        sides = {1: Slot(), 2: Slot()}
        left, right = ((self._card(stage.featured[side], plan, hidden), slot) for side, slot in sides.items())
        hint = instead_of_hint or orders.hint.button(orders.intent.bout) if screen.taking_orders else Node()
        menu = menu_button(screen.pause, 20)
        middle = (
            top_strip(hint, cards.round_strip(stage.bout), menu),
            cards.turn_order(sprites, stage.bout, screen.inspect),
            self.middle.padded(0, 0, 0, _TABS),
        )
        yield hud(left, middle, right, cards.CARD_WIDTH, self._foot(hidden))
        if screen.taking_orders:
            yield from orders.hint.advice(self.middle, orders.take_advice, stage.camera)
        if screen.taking_orders and not instead_of_hint and not orders.hint.plan:
            yield from self._notes()
        if screen.on_top and rows:
            layers = [sides[side].fill(forecast_panel(rows, side - 1, 1)) for side in (2, 1)]
            places = ((arrange(it)[0].box, it) for it in layers)
            self.forecast_box, layer = min(places, key=lambda it: self._hides(plan, it[0]))
            yield layer

    def _notes(self) -> Iterator[Node]:
        screen = self._screen
        if screen.recap or screen.awaits_first_order:
            notes = turn_notes(screen.recap, screen.awaits_first_order)
            men = [man.at for man in screen.stage.bout.fighters if man.fighting]
            yield clear_of(men, self.middle, notes, screen.stage.camera)

    def _card(self, who: int, plan: Plan | None, hidden: Container[str]) -> Node:
        screen, bout, sprites = self._screen, self._screen.stage.bout, self._screen.app.sprites
        his_turn = screen.taking_orders and who == bout.turn.fighter
        spending = plan.ap if plan and his_turn else 0
        offers = list(appeal_buttons(sprites, screen.orders, hidden)) if his_turn else []
        return cards.card(
            sprites, bout, who, screen.inspect, spending, _at_risk(plan, who), self._ap_lost(who), offers
        )

    def _foot(self, hidden: Container[str]) -> Node:
        screen = self._screen
        bout, orders, sprites = screen.stage.bout, screen.orders, screen.app.sprites
        log = log_corner(bout, screen.runner.presenter.log, screen.open_log)
        bar = corner = Node()
        if screen.taking_orders:
            tabs = row(weapon_tabs(orders.intent), SPRING, self._small_buttons(), gap=2).sized(height=_TABS)
            commands = action_bar(
                sprites, orders.intent, orders.press, orders.hotkey, orders.open_kit, hidden
            )
            # The tabs stand above the strip, so that the forecast beside them has their height too.
            bar = column(tabs, commands.grown(), gap=1).padded(0, -_TABS - 1, 0, 0)
            corner = turn_endings(sprites, orders)
        elif not bout.over:
            human = screen.runner.config.players[bout.turn.fighter] == HUMAN
            hurry = with_keys("Click, or press {confirm}, to hurry it.")
            text = "" if human else f"The computer plays {bout.actor.name}. {hurry}"
            bar, corner = panel(label(text, 21, DIM, "centre").grown()), panel() if human else Node()
        return row(
            log.grown(2), bar.sized(_BAR_WIDTH).padded(GAP, 0), SPRING, corner.sized(WIDTH), gap=0
        ).sized(height=100)

    def _ap_lost(self, who: int) -> int:
        """What a daze took from the turn in hand. The rules forget it as the turn begins."""
        match = self._screen.match
        if not self._screen.taking_orders or who != match.bout.turn.fighter:
            return 0
        earlier = (it.before for it in reversed(match.decisions))
        return next((it.fighters[who].dazed for it in earlier if it.turn.fighter != who), 0)

    def _consider(self) -> tuple[Plan | None, list[Row]]:
        """Marks a plan on the sand, and returns it with its forecast."""
        screen = self._screen
        orders, intent = screen.orders, screen.orders.intent
        considered = next((it for it in intent.commands if it.id == intent.considered), None)
        plan: Plan | None
        if intent.considered == Cmd.END_TURN:
            plan = Plan(intent.bout, action=EndTurn())
            self.marks, rows = Marks(intent, plan), self.pacer.rows(plan_rows(plan), intent.bout, plan)
        elif plan := None if considered else orders.hint.plan:
            screen.stage.feature(intent.target, intent.bout.turn.fighter, plan.target)
            self.marks, rows = Marks(intent, plan, advised=True), orders.hint.rows
        else:
            screen.stage.feature(intent.target, intent.bout.turn.fighter, intent.pointed_at)
            plan = intent.best_plan_for(considered) if considered else intent.plan
            self.marks = Marks(intent, plan)
            rows = self.pacer.rows(self._rows(plan, considered or intent.command), intent.bout, plan)
        for it in rows:
            if it.slam:
                self.marks.show_slam(it.slam)
        return plan, rows

    def _rows(self, plan: Plan | None, command: Command) -> Iterable[Row]:
        intent = self._screen.orders.intent
        if plan and plan == self._screen.orders.unconfirmed:
            return plan_rows(plan, with_keys("Click again, or press {confirm}, to confirm."))
        if plan and plan.action and plan.refusal and not intent.considered and guard_is_due(intent.bout):
            return staying_rows(intent.bout)
        if plan and plan.action:
            if isinstance(plan.action, Attack | BreakBone) and plan.action.part:
                return plan_rows(plan, "For a limb. You choose the part next.")
            waits = not intent.aiming and not intent.considered
            return plan_rows(plan, with_keys("{confirm}, or its key again, confirms.") * waits)
        ground = list(ground_rows(intent.bout, intent.cursor)) if intent.cursor else []
        if plan and not plan.refusal:
            return chain(plan_rows(plan), ground)
        if self.marks and self.marks.flanks and intent.cursor in self.marks.flanks.tiles and plan:
            ground.append(note(TERMS["flank"].text))
        if intent.cursor == intent.bout.actor.at:
            return chain(staying_rows(intent.bout), ground)
        # With the cursor on nothing, the attack in hand stays on show.
        attack = intent.plan_for(command)
        hint = f"Choose {intent.bout.fighters[intent.target].name} to do this."
        return ground or (staying_rows(intent.bout) if attack.refusal else plan_rows(attack, hint))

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
        if reachable(intent.bout):
            waypoint = button(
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
        yield button(
            "Undo",
            screen.undo,
            Cmd.UNDO,
            size=18,
            tip=Tip("Undo", "Takes back a move or a change of kit."),
            refusal="" if screen.match.can_undo else "Nothing to undo since the last roll, damage or turn.",
        )
        tip = Tip("Yield", "Give up, and ask the crowd for mercy.")
        yield button("Yield", orders.offer_yield, Cmd.YIELD, size=18, tip=tip)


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
