"""The battle's screen, on which orders are given and rounds are watched."""

from collections.abc import Iterator
from functools import partial

from game.engine import live_settings
from game.engine.input import Input, direction, with_keys
from game.engine.page import page
from game.engine.theme import DIM, GOLD, TEXT
from game.engine.widgets.layout import SPRING, Node, Slot, column, grid, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, prose, turned
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.narration.english import counted
from game.narration.phalanx import tooltips
from game.narration.phalanx.stories import full_name, kit_words
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.events import Counted, Event, Strike
from game.rules.phalanx.positions import find, heir
from game.rules.phalanx.rounds import rounds_to_status
from game.rules.phalanx.status import ROUNDS_TO_A_STATUS
from game.rules.phalanx.terms import SIDES
from game.screens.base import App
from game.screens.common.hud import hud
from game.screens.common.phalanx_hud import army_panels, man_panels
from game.screens.common.phalanx_hud.dice import roll_panels
from game.screens.phalanx.base_screen import FieldScreen, between_panels
from game.screens.phalanx.battle_log import BattleLog
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.round_runner import RoundRunner
from game.screens.phalanx.status_screen import StatusScreen
from game.stage.camera import middle
from game.stage.phalanx import colours
from game.stage.presenter import SPEEDS
from game.tip import Tip


@face
def _caption(pen: Pen, text: str, size: float, title: bool) -> None:
    """On a band that fades into the field: at the top for a title, or else at the foot."""
    pen.shade(*(255, 0) if title else (0, 255))
    at = pen.box.width / 2, 26 if title else pen.box.height - 28
    pen.text(
        text, at, size, GOLD if title else TEXT, "centre", title=title, outline=True, fit=pen.box.width - 340
    )


class BattleScreen(FieldScreen):
    def __init__(self, app: App, current_battle: CurrentBattle) -> None:
        super().__init__(app, current_battle)
        self.speaker = self.stage.speaker
        self.match = match = current_battle.match
        self.rounds = RoundRunner(current_battle, app.ai_worker)
        self.battle_log = BattleLog(match.setup.battle, match.events, current_battle.seed)
        self.asking: int | None = None
        """The person whose orders are on the screen."""
        self.inspected: int | None = None
        self._viewer = current_battle.people[0] if current_battle.people else None
        self._halted = self._tallied = self._charging = False
        self._subtitle = ""
        self._set_speed()
        self._log, self._story = man_panels.Scroll(), man_panels.Scroll()
        self.presenter.seek(match.battle)
        self.presenter.told, self.presenter.landed, self.presenter.directing = self._told, self._landed, True
        self.stage.survey()
        self._mark()
        # A continued battle waits for its first step, since it may begin by opening a screen over this one.
        if not match.rounds:
            self._go_on()

    # The course of the battle

    def _set_speed(self) -> None:
        """The setting is where the speed button starts from."""
        self._speed_setting, self._instant = live_settings.current.speed, live_settings.instant()
        self.presenter.speed = live_settings.pace()
        self.refresh()

    def step(self) -> None:
        if self._speed_setting != live_settings.current.speed:
            self._set_speed()
        if self._instant and self.presenter.busy:
            self.presenter.skip()
        super().step()
        if (self._charging, self._subtitle) != (now := (self.presenter.charging, self.presenter.subtitle)):
            self._charging, self._subtitle = now
            self.refresh()
        if not self.presenter.busy and self.asking is None:
            self._go_on()

    def _go_on(self) -> None:
        rounds, battle = self.rounds, self.presenter.battle
        if rounds.unshown and isinstance(counted := rounds.unshown[0], Counted):
            self.presenter.play([rounds.unshown.popleft(), *(sequel := rounds.up_to_a_count())])
            watching = not self.current_battle.people
            self.app.open(StatusScreen(self.app, battle, counted, sequel, watching))
        elif battle.over:
            if not self._tallied:
                self._tally()
        elif side := rounds.to_ask:
            self.asking = self._viewer = side
            self.presenter.directing = True
            self.focus = ""
            self._mark()
            if self.current_battle.hotseat:
                self._hand_over(battle, side)
        elif not self._halted:
            rounds.play()
            if rounds.unshown:
                self.presenter.play(rounds.up_to_a_count())
        else:
            return
        self.refresh()

    def _hand_over(self, battle: Battle, side: int) -> None:
        """The view turns from whatever the last player was looking at to this one's man."""
        self.clicked(None)
        man = battle.own_man(side)
        if man is None or battle.contingents[find(battle, man).contingent].fled:
            self.stage.survey(between_panels())
        elif not self.stage.fits(page()):
            self.stage.look(self.stage.actors.place(man, 0.8), self.stage.camera.zoom)
        task = f"Give your orders for round {battle.round + 1}."
        self.app.open(HandOver(self.app, self.current_battle, side, task))

    def _told(self, before: Battle, event: Event) -> None:
        self.battle_log.told(before, event)
        self._log.back = 0
        self.refresh()

    def _landed(self, before: Battle, strike: Strike) -> None:
        if self.battle_log.landed(before, strike):
            self.refresh()

    def _seal(self, side: int, run_on: bool) -> None:
        self.app.double_click.spend()
        self.rounds.seal(side)
        self.current_battle.autosave()
        if run_on:
            self.rounds.running_on.add(side)
        self.asking, self.focus = None, ""
        self._mark()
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

    # Looking

    def note(self, index: int, contingent: Contingent) -> str:
        order = f", {contingent.orders[-1].word}" if contingent.orders else ""
        return counted(contingent.standing, "man", "men") + order

    def steered(self) -> None:
        if self.presenter.battle.round == 0:
            self.presenter.directing = False

    def clicked(self, man: int | None) -> None:
        self.inspected, self._story.back, self.focus = man, 0, ""
        self._mark()

    def _mark(self) -> None:
        own = (self.match.battle.own_man(side) for side in ([self.asking] if self.asking else SIDES))
        self.stage.marked = {man: GOLD for man in own if man is not None}
        if self.inspected is not None:
            self.stage.marked[self.inspected] = TEXT

    def _inspect(self) -> None:
        nearest = self.stage.man_at(middle(), anywhere=True)
        self.clicked(nearest if self.inspected is None else None)

    def take(self, given: Input) -> None:
        if way := direction(given):
            if self.inspected is None:
                self._inspect()
            else:
                self.clicked(man := self.stage.neighbour(self.inspected, way))
                self.stage.keep_in_view(self.stage.actors.place(man))
        super().take(given)

    def back(self) -> None:
        if self.inspected is None:
            super().back()
        else:
            self.clicked(None)

    def _find_own(self, man: int) -> None:
        self.stage.look(self.stage.actors.place(man, 0.8), max(1.5, self.stage.camera.zoom))
        self.steered()

    def _change_speed(self) -> None:
        self.presenter.speed = 1 if self._instant else turned(tuple(SPEEDS), self.presenter.speed, 1)
        self._instant = False

    # The panels

    def layout(self) -> Iterator[Node]:
        battle, self.battle_log = self.presenter.battle, self.battle_log.as_set()
        skip = button("Skip", self.presenter.skip, Cmd.SKIP, size=19)
        if self._charging:
            title, subtitle = _caption(self.match.setup.title, 26, True), _caption(self._subtitle, 25, False)
            yield column(
                title.sized(height=124),
                SPRING,
                stack(subtitle.sized(height=124), skip.sized(150, 34).padded(10).anchored(0, 1)),
            )
            return
        if self.asking:
            orders = army_panels.orders_panel(
                battle, self.asking, self.rounds.orders, self.rounds.orders.__setitem__
            )
        else:
            tip = Tip("Halt", "Give orders again after this round.")
            halt = button("Halt", self.rounds.running_on.clear, Cmd.HALT, size=19, tip=tip)
            orders = grid(
                (skip if self.presenter.busy else Node(), halt if self.rounds.running_on else Node()), 2
            )
        log = panel(self._log.widget("log", self.battle_log.log), pad=(11,)).at_most(height=240, y=1).grown()
        side, dice = self._viewer, Slot()
        own = battle.own_man(side) if side else None
        left = army_panels.army_plate(battle, 1), orders, log
        middle = self._round(battle), self.middle, self._inspection(battle), self.tools(self._tools(own))
        right = army_panels.army_plate(battle, 2), self._own_card(battle, own), dice, *self._next()
        yield hud(left, middle, right, army_panels.SIDE_WIDTH)
        if side and own is not None:
            yield dice.fill(roll_panels(self.battle_log.rolls_of(side)[-2:]))

    def _round(self, battle: Battle) -> Node:
        number = battle.round + bool(self.asking)
        heading = "The battle is over" if battle.over else f"Round {number}" if number else "The charge"
        note = f"status after round {battle.round + rounds_to_status(battle)}"
        if number and not number % ROUNDS_TO_A_STATUS:
            counted = battle.statuses * ROUNDS_TO_A_STATUS >= number
            note = "nerve is counted" if counted else "the status follows"
        words = (
            label(heading, 20, GOLD, "centre", True).grown(),
            None if battle.over else label(note, 17, DIM, "centre").sized(height=20),
        )
        return (
            panel(Widget(name="round", tip=tooltips.STATUS).holding(words, pad=(8, 4)).grown(), pad=(0,))
            .sized(240, 55)
            .anchored()
        )

    def _next(self) -> Iterator[Node]:
        """Nothing that is pressed to hurry a round lies where the button that starts the next will be."""
        space, upper, lower = Cmd.GO_ON, Node(), Node()
        if side := self.asking:
            on = Tip(
                "On to the status", "Keep these orders until the status, unless your own man dies first."
            )
            lower = button("Play the round", partial(self._seal, side, False), space, primary=True)
            upper = button(on.title, partial(self._seal, side, True), Cmd.RUN_ON, size=20, tip=on)
        elif self._tallied:
            lower = button("The tally", self._tally, space, primary=True)
        elif not self.current_battle.people:
            word = "Go on" if self._halted else "Halt after this round"
            lower = button(word, partial(setattr, self, "_halted", not self._halted), space)
        yield from (upper.sized(height=38), lower.sized(height=50))

    def _own_card(self, battle: Battle, man: int | None) -> Node | None:
        if man is None:
            return None
        spot, side, foot = find(battle, man), self.asking, Node()
        if side and (successor := heir(battle, side)):
            tip = Tip(full_name(successor.man), f"He steps up. {kit_words(successor.man)}")
            words = f"Follow {successor.man.name}"
            foot = button(words, partial(self._follow, side), Cmd.STEP_UP, size=19, tip=tip)
        elif side and not spot.dead and not battle.contingents[spot.contingent].fled:
            aims = man_panels.aim_buttons(
                battle, spot, self.match.aims[side], partial(self.match.aims.__setitem__, side)
            )
            foot = row(aims, gap=2, even=True)
        return man_panels.own_card(self.app, battle, spot, foot)

    def _tools(self, own: int | None) -> Iterator[Node]:
        tip = Tip(
            "Any man", with_keys("His kit and his story. Click him, or move from man to man with {arrows}.")
        )
        yield button(
            "Inspect", self._inspect, Cmd.INSPECT, size=18, chosen=self.inspected is not None, tip=tip
        )
        speed = "Instant" if self._instant else f"Speed {SPEEDS[self.presenter.speed]}"
        yield button(speed, self._change_speed, Cmd.SPEED, size=18).sized(110)
        if own is not None:
            yield button("Your man", partial(self._find_own, own), Cmd.OWN_MAN, size=18)

    def _inspection(self, battle: Battle) -> Node | None:
        if self.inspected is None:
            return None
        spot = find(battle, self.inspected)
        side = battle.contingents[spot.contingent].side
        look = man_panels.standing(
            man_panels.likeness_of(self.app, battle, spot),
            spot.man.kit,
            colours.ground(battle, side),
            spot.dead,
        )
        close = button("×", partial(self.clicked, None), name="close").sized(30, 26)
        words = column(
            row(label(full_name(spot.man), 22, colours.ink(battle, side)).grown(), close),
            prose(kit_words(spot.man), 17, GOLD),
            self._story.widget("story", [((line, TEXT),) for line in self.battle_log.story(self.inspected)]),
            gap=2,
        )
        return panel(row(look.sized(112, 162), words.grown(), gap=10), pad=(10,)).at_most(720)
