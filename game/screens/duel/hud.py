"""Lays out everything over the arena, from the bout as shown and what the player intends."""

from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Protocol

from game.engine import live_settings
from game.engine.input import with_keys
from game.engine.theme import DIM, TEXT
from game.engine.widgets.layout import SPRING, Node, Slot, column, row
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget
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
from game.screens.common.hud import GAP, MIDDLE_WIDTH, hud, top_strip
from game.screens.common.small_widgets import menu_button
from game.screens.duel.action_bar import action_bar, weapon_tabs
from game.screens.duel.appeal_buttons import appeal_buttons
from game.screens.duel.bout_runner import BoutRunner
from game.screens.duel.camera_button import camera_button
from game.screens.duel.click_plans import Plan, guard_is_due
from game.screens.duel.commands import Command
from game.screens.duel.end_turn_buttons import turn_endings
from game.screens.duel.forecast.background_work import Pacer
from game.screens.duel.forecast.panel import WIDTH, Row, forecast_panel, heading_row, note
from game.screens.duel.forecast.plan_rows import ground_rows, plan_rows, staying_rows
from game.screens.duel.order_input import OrderInput
from game.screens.duel.tile_marks.marks import Marks
from game.screens.duel.turn_clock import TurnClock
from game.screens.duel.turn_notes import banner, recap_note
from game.screens.duel.whose_turn import WhoseTurn
from game.screens.duel_config import Host
from game.stage.arena.stage import Stage
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_BAR_WIDTH, _TABS, _PENNANT = 624, 28, 68
_TALLEST = 620
"""Of the forecast, in a tall window."""
_WELCOME = (
    "Click a tile to move or a foe to attack, or use {arrows} and {confirm}. Green arrows mark his flanks."
)


class HudOwner(Protocol):
    """What the HUD reads from the duel's screen, and what its buttons call."""

    app: App
    host: Host | None
    runner: BoutRunner
    stage: Stage
    match: Match
    orders: OrderInput
    clock: TurnClock | None
    taking_orders: bool

    @property
    def on_top(self) -> bool: ...

    @property
    def awaits_first_order(self) -> bool: ...

    def inspect(self, who: int) -> None: ...

    def open_log(self) -> None: ...

    def pause(self) -> None: ...

    def refresh(self) -> None: ...

    def undo(self) -> None: ...


class Hud:
    def __init__(self, screen: HudOwner) -> None:
        self._screen = screen
        self.pacer = Pacer(screen.app.ai_worker)
        self.marks: Marks | None = None
        self.left = Slot()
        """The room under the red card."""
        self._rows: list[Row] = []
        """The forecast on show. It stays while the order that it foretold is acted out."""
        self._recap: tuple[object, Node | None] = None, None
        self.whose_turn = WhoseTurn()
        self.recap_open = screen.match.decided > 0
        """In hotseat it is asked for, since both have watched, unless the bout is taken up again."""

    def layout(
        self, hidden: Container[str] = (), instead_of_hint: Node | None = None, sums: bool = False
    ) -> Iterator[Node]:
        """It all keeps to the bands of `hud_bands`. A lesson keeps some commands `hidden`."""
        screen, plan = self._screen, None
        self.marks = None
        if screen.taking_orders:
            plan, self._rows = self._consider()
            if screen.awaits_first_order and not instead_of_hint and not (plan and plan.action):
                self._rows = [*self._rows, heading_row("How to play"), note(with_keys(_WELCOME), TEXT)]
        elif not self._acting:
            self._rows = []
        red, blue = (self._card(screen.stage.featured[side], plan) for side in (1, 2))
        shown = screen.on_top and (screen.taking_orders or self._rows)
        odds = (
            forecast_panel(screen.app, self._rows, sums).at_most(WIDTH, _TALLEST, 1, 1) if shown else Node()
        )
        if screen.runner.config.hotseat:
            yield from self.whose_turn.edges(screen.runner.config, screen.stage.bout)
        left = red, self.left.padded(0, 0, 0, _TABS)
        right = blue, (column_room := Slot())
        yield hud(left, self._top(instead_of_hint), right, cards.CARD_WIDTH, self._foot(hidden))
        yield column_room.fill(odds)

    @property
    def _acting(self) -> bool:
        """An order is being acted out, and the same man will be asked for another."""
        bout, asked = self._screen.match.bout, self._screen.orders.intent.bout
        return not bout.over and (bout.round, bout.turn.fighter) == (asked.round, asked.turn.fighter)

    def _top(self, instead_of_hint: Node | None) -> Node:
        """Between the cards. A hint takes all of it but the two buttons and the clock."""
        screen = self._screen
        bout, orders, config = screen.stage.bout, screen.orders, screen.runner.config
        hint = instead_of_hint or orders.hint.button(orders.ask_for_hint) if screen.taking_orders else Node()
        score, recap = banner(screen.host), self._recap_note()
        order = cards.turn_order(screen.app.sprites, bout, screen.inspect)
        clock = screen.clock.widget().sized(84).at_most(height=_PENNANT, y=0) if screen.clock else None

        def with_clock(*notes: Node | None) -> Node:
            return row(column(notes, gap=3).grown(), clock, gap=GAP).at_most(MIDDLE_WIDTH).grown()

        if screen.taking_orders and (advice := orders.hint.advice(orders.take_advice)):
            heading, below = advice[0], with_clock(advice[1])
        elif config.hotseat:
            recap_button = self._recap_button(recap) if screen.taking_orders else Node()
            heading = row(cards.round_strip(bout, False).grown(), recap_button.sized(98), gap=GAP)
            pennant = self.whose_turn.pennant(config, bout)
            if recap and self.recap_open and screen.taking_orders:
                # The recap needs the whole width, and all the height that the other two can spare.
                slim = with_clock(pennant.sized(height=30), score.sized(height=24) if score else None)
                below = column(column(slim), recap, gap=2).grown()
            else:
                whole = with_clock(pennant.grown()).at_most(height=_PENNANT, y=0)
                below = column(whole, order, score, gap=3).grown()
        else:
            heading, below = cards.round_strip(bout), with_clock(score, order, recap)
        strip = top_strip(hint, heading, menu_button(screen.pause, 20))
        return column(strip, below, gap=3).sized(height=cards.TOP_BAND)

    def _recap_button(self, recap: Node | None) -> Node:
        return button(
            "Recap",
            partial(setattr, self, "recap_open", not self.recap_open),
            Cmd.RECAP,
            size=20,
            chosen=bool(recap) and self.recap_open,
            tip=None if self.recap_open else Tip("Recap", "What has happened since your last turn."),
            refusal="" if recap else "Nothing has happened since your last turn.",
        )

    def _recap_note(self) -> Node | None:
        screen = self._screen
        turn = screen.match.bout.round, screen.match.bout.turn.fighter, live_settings.current.gore
        if screen.taking_orders and self._recap[0] != turn:
            self._recap = turn, recap_note(screen.match, screen.runner.presenter.log)
        return self._recap[1] if self._recap[0] == turn and not screen.match.bout.over else None

    def _card(self, who: int, plan: Plan | None) -> Node:
        screen, bout, sprites = self._screen, self._screen.stage.bout, self._screen.app.sprites
        spending = plan.ap if plan and who == bout.turn.fighter else 0
        return cards.card(
            sprites, bout, who, screen.inspect, spending, _at_risk(plan, who), self._ap_lost(who)
        )

    def _foot(self, hidden: Container[str]) -> Node:
        screen = self._screen
        bout, orders, sprites = screen.stage.bout, screen.orders, screen.app.sprites
        log = log_corner(bout, screen.runner.presenter.log, screen.open_log)
        bar = corner = Node()
        camera = camera_button(screen.runner.presenter, screen.refresh)
        if screen.taking_orders:
            tabs = row(weapon_tabs(orders.intent), SPRING, self._small_buttons(), camera, gap=2)
            commands = action_bar(
                sprites, orders.intent, orders.press, orders.hotkey, orders.open_kit, hidden
            )
            bar = _with_tabs(tabs, commands)
            log = _with_tabs(row(appeal_buttons(sprites, orders, hidden), gap=2), log).sized(372)
            corner = turn_endings(sprites, orders)
        elif not bout.over:
            human = screen.runner.config.players[bout.turn.fighter] == HUMAN
            hurry = with_keys("Click, or press {confirm}, to hurry it.")
            text = hurry if human else f"The computer plays {bout.actor.name}. {hurry}"
            bar, corner = panel(label(text, 21, DIM, "centre").grown()), panel() if human else Node()
            bar = _with_tabs(row(SPRING, camera), bar)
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
            rows = self.pacer.rows(self._rows_for(plan, considered or intent.command), intent.bout, plan)
        for it in rows:
            if it.slam:
                self.marks.show_slam(it.slam)
        return plan, rows

    def _rows_for(self, plan: Plan | None, command: Command) -> Iterable[Row]:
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


def _with_tabs(tabs: Node, part: Node) -> Node:
    """They stand above the strip at the foot, so that the forecast beside them has their height too."""
    return column(tabs.sized(height=_TABS), part.grown(), gap=1).padded(0, -_TABS - 1, 0, 0)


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
