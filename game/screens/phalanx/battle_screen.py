"""The battle's screen, on which orders are given and rounds are watched."""

from collections.abc import Iterator
from functools import partial

from game.engine.canvas import Canvas
from game.engine.input import Input, direction
from game.engine.page import page
from game.engine.theme import DIM, GOLD, Box
from game.engine.widgets.layout import Node, Slot, grid, row
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.phalanx import tooltips
from game.narration.phalanx.names import round_name
from game.narration.phalanx.order_words import BRIEFLY
from game.narration.phalanx.stories import full_name, kit_words
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Counted
from game.rules.phalanx.positions import find, heir
from game.rules.phalanx.rounds import rounds_to_status
from game.rules.phalanx.status import ROUNDS_TO_A_STATUS
from game.rules.phalanx.terms import SIDES, Order, other
from game.screens.base import App
from game.screens.common.hud import GAP, hud
from game.screens.common.phalanx_hud import man_panels
from game.screens.common.phalanx_hud.army_panels import SIDE_WIDTH
from game.screens.common.phalanx_hud.dice import roll_panels
from game.screens.phalanx.base_screen import between_panels
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.forecast_panel import forecast_panel
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.onlooker import Onlooker
from game.screens.phalanx.order_list import order_list, widget_name
from game.screens.phalanx.order_marks import front_of, marks
from game.screens.phalanx.order_sheet import OrderSheet
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.roster import roster
from game.screens.phalanx.round_runner import RoundRunner
from game.screens.phalanx.status_screen import StatusScreen
from game.stage.phalanx.positions import in_world, of_grid, ranks
from game.tip import Tip

_RANKS_IN_VIEW = 12
_FORECAST_HEIGHT = 220
_RUN_ON = Tip("On to the status", "Keep these orders until the status, or until something needs a decision.")


class BattleScreen(Onlooker):
    def __init__(self, app: App, current_battle: CurrentBattle) -> None:
        self.sheet: OrderSheet | None = None
        super().__init__(app, current_battle)
        self.rounds = RoundRunner(current_battle, app.ai_worker)
        self._viewer = current_battle.people[0] if current_battle.people else None
        self._halted = self._tallied = self._sums = self._reading = False
        self.stage.survey(between_panels())
        self._show_orders()
        # Any other waits for its first step, since it may begin by opening a screen over this one.
        if not self.match.rounds and not current_battle.hotseat:
            self._go_on()

    @property
    def asking(self) -> int | None:
        return self.sheet.side if self.sheet else None

    # The course of the battle

    def step(self) -> None:
        super().step()
        if sheet := self.sheet:
            name = self.attended.name if self.attended else ""
            considered = next((it for it in sheet.options[sheet.picked] if widget_name(it) == name), None)
            if considered is not sheet.considered:
                sheet.considered = considered
                self._show_orders()
        elif not self.presenter.busy:
            self._go_on()

    def draw_world(self, canvas: Canvas, between: float) -> None:
        # Here and not in `step`, so that nothing is forecast for a window that is not being drawn.
        if self.sheet and self.sheet.forecasts.work(self.sheet.wanted()):
            self.refresh()
        super().draw_world(canvas, between)

    def _go_on(self) -> None:
        rounds, battle = self.rounds, self.presenter.battle
        if rounds.unshown and isinstance(counted := rounds.unshown[0], Counted):
            self.presenter.play([rounds.unshown.popleft(), *(sequel := rounds.up_to_a_count())])
            self.app.open(StatusScreen(self.app, battle, counted, sequel, not self.current_battle.people))
        elif battle.over:
            if not self._tallied:
                self._tally()
        elif side := rounds.to_ask:
            self._ask(battle, side)
        elif not self._halted:
            rounds.play()
            if not rounds.unshown:
                return
            self.presenter.play(rounds.up_to_a_count())
        else:
            return
        self.refresh()

    def _ask(self, battle: Battle, side: int) -> None:
        rounds, hotseat = self.rounds, self.current_battle.hotseat
        self.sheet = OrderSheet(battle, side, rounds.orders[side], rounds.news[side], self.app.ai_worker)
        self._viewer, self.focus = side, ""
        self._show_orders()
        if hotseat:
            # What the last player was looking at is not this one's business.
            self._look_at(None)
            task = f"{round_name(battle.round + 1)}: give your orders."
            self.app.open(HandOver(self.app, self.current_battle, side, task))
        if hotseat or self.presenter.directing:
            camera, was = self.stage.camera, self.stage.camera.goal
            self.survey()
            if not hotseat and not self._instant and self.match.rounds:
                wanted = camera.goal
                camera.look_at(was[:2], was.zoom, at_once=True)
                camera.travel_to(wanted)

    def _seal(self, side: int, run_on: bool) -> None:
        self.app.double_click.spend()
        self.rounds.seal(side)
        self.current_battle.autosave()
        if run_on:
            self.rounds.running_on.add(side)
        self.sheet, self.focus = None, ""
        self.presenter.directing |= self.presenter.battle.round < 0
        self._show_orders()
        self._go_on()

    def _follow(self, side: int) -> None:
        before = self.match.battle
        followed = self.match.follow(side)
        self.presenter.battle = self.match.battle
        self._told(before, followed)
        self._mark()

    def _tally(self) -> None:
        self._tallied = True
        self.app.open(BattleResult(self.app, self, self.battle_log))

    # Giving orders

    def _show_orders(self) -> None:
        sheet, standards = self.sheet, self.stage.standards
        self.stage.marks = marks(sheet) if sheet else []
        standards.chosen = sheet.picked if sheet else None
        standards.notes = (
            {it: BRIEFLY[sheet.orders[it]].capitalize() for it in sheet.options} if sheet else {}
        )
        self._mark()
        self.refresh()

    def _pick(self, sheet: OrderSheet, index: int) -> None:
        sheet.pick(index)
        front = of_grid(*front_of(sheet.block))
        if not self.room().holds(self.stage.camera.on_page(in_world(*front))):
            self.stage.look(front)
        self._point_at(sheet)

    def _give(self, sheet: OrderSheet, order: Order) -> None:
        sheet.give(order)
        self._point_at(sheet)

    def _point_at(self, sheet: OrderSheet) -> None:
        """The focus goes to the order that stands, so that the arrows go on from there."""
        sheet.considered, self.focus = None, widget_name(sheet.orders[sheet.picked])
        self._show_orders()

    def clicked(self, man: int | None) -> None:
        """A click on another of his contingents picks it. Any other looks at the man."""
        sheet, index = self.sheet, self.stage.contingent_at(self.app.pointer)
        if sheet and self.inspected is None and index in sheet.options and index != sheet.picked:
            self._pick(sheet, index)
        else:
            super().clicked(man)

    def take(self, given: Input) -> None:
        if self.sheet and self.inspected is None and direction(given):
            self.focus = f"contingent {self.sheet.picked}"
        else:
            super().take(given)

    def survey(self) -> None:
        """Orders are given with every contingent in view, though not the tail of a deep one."""
        self.refresh()
        if self.widgets:
            self.stage.standards.room = self.room()
        men = ranks(self.presenter.battle)
        self.stage.survey(men=men.ids[men.ranks < _RANKS_IN_VIEW] if self.sheet else None)
        self.presenter.directing = True

    def room(self) -> Box:
        """As they were last laid out."""
        return page() if self._charging else self.middle.box if self.middle.box.width else super().room()

    # The panels

    def layout(self) -> Iterator[Node]:
        battle, self.battle_log = self.presenter.battle, self.battle_log.as_set()
        if self._charging:
            yield self._film()
            return
        # His own orders stand under his army, and the rest under the enemy's.
        side, sheet = self._viewer or 1, self.sheet
        own = battle.own_man(side) if self._viewer else None
        pick = partial(self._pick, sheet) if sheet else print
        columns = {it: [roster(battle, it, self.battle_log.sways, sheet, pick)] for it in SIDES}
        under_orders, dice = Slot(), Slot()
        columns[side] += (
            order_list(sheet, partial(self._give, sheet)) if sheet else self._hurry(),
            under_orders,
        )
        columns[other(side)] += *self._own_card(battle, own), dice, *self._next()
        foot = self._inspection(battle) or self._authors_note(battle)
        middle = self._round(battle), self.middle, foot, self.tools(self._tools(own))
        yield hud(columns[1], middle, columns[2], SIDE_WIDTH)
        # Under a long list of orders the forecast would shrink past reading, so it takes the dice's place.
        crowded = sheet and under_orders.box.height < min(_FORECAST_HEIGHT * dice.zoom, dice.box.height)
        if sheet is None:
            yield under_orders.fill(self._log_panel().at_most(height=200, y=1))
        elif not (crowded and self._reading):
            forecast = forecast_panel(sheet, self._sums, partial(setattr, self, "_sums", not self._sums))
            yield (dice if crowded else under_orders).fill(forecast.anchored(None, 0))
        if sheet and self._reading:
            yield dice.fill(self._log_panel())
        elif own is not None and not crowded:
            yield dice.fill(roll_panels(self.battle_log.rolls_of(side)[-2:]))

    def _round(self, battle: Battle) -> Node:
        number = battle.round + bool(self.asking)
        note = f"status after round {battle.round + rounds_to_status(battle)}"
        if number <= 0:
            note = ""
        elif not number % ROUNDS_TO_A_STATUS:
            note = "the status follows"
        words = row(
            label("The battle is over" if battle.over else round_name(number), 19, GOLD, title=True),
            label(note, 17, DIM) if note and not battle.over else None,
        )
        tip = tooltips.STATUS if number > 0 else tooltips.APPROACH
        plate = Widget(name="round", tip=tip).holding(words.grown(), pad=(14, 3))
        return panel(plate.grown(), pad=(0,)).sized(height=34).anchored()

    def _hurry(self) -> Node:
        tip = Tip("Halt", "Give orders again after this round.")
        halt = button("Halt", self.rounds.running_on.clear, Cmd.HALT, size=19, tip=tip)
        skip = self._skip_button() if self.presenter.busy else Node()
        return grid((skip, halt if self.rounds.running_on else Node()), 2)

    def _next(self) -> Iterator[Node]:
        """Nothing that is pressed to hurry a round lies where the button that starts the next will be."""
        space, upper, lower = Cmd.GO_ON, Node(), Node()
        if side := self.asking:
            lower = button("Play the round", partial(self._seal, side, False), space, primary=True)
            read = partial(setattr, self, "_reading", not self._reading)
            upper = row(
                button("Log", read, Cmd.BATTLE_LOG, size=18, chosen=self._reading),
                button(
                    _RUN_ON.title, partial(self._seal, side, True), Cmd.RUN_ON, size=18, tip=_RUN_ON
                ).grown(),
                gap=GAP,
            )
        elif self._tallied:
            lower = button("The tally", self._tally, space, primary=True)
        elif not self.current_battle.people:
            word = "Go on" if self._halted else "Halt after this round"
            lower = button(word, partial(setattr, self, "_halted", not self._halted), space)
        yield from (upper.sized(height=32), lower.sized(height=46))

    def _own_card(self, battle: Battle, man: int | None) -> Iterator[Node]:
        if man is None:
            return
        spot, side, foot = find(battle, man), self.asking, None
        if side and (successor := heir(battle, side)):
            tip = Tip(full_name(successor.man), f"He steps up. {kit_words(successor.man)}")
            words = f"Follow {successor.man.name}"
            foot = button(words, partial(self._follow, side), Cmd.STEP_UP, size=18, tip=tip).sized(0)
        elif side and not spot.dead and not battle.contingents[spot.contingent].fled:
            choose = partial(self.match.aims.__setitem__, side)
            foot = row(man_panels.aim_buttons(battle, spot, self.match.aims[side], choose), gap=2, even=True)
        yield man_panels.small_card(self.app, battle, spot, foot or Node())
