"""The battle itself: orders are given, and rounds are watched."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.engine import live_settings
from game.engine.input import Input, direction
from game.engine.page import page
from game.engine.theme import DIM, GOLD, INK, TEXT, Box
from game.engine.widgets.standard import button, label, panel, turned
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.phalanx.account import count
from game.narration.phalanx.stories import full_name, kit_words
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.events import Counted, Event, Strike
from game.rules.phalanx.positions import find, heir
from game.rules.phalanx.rounds import ROUNDS_TO_A_STATUS, rounds_to_status
from game.rules.phalanx.terms import SIDES
from game.screens.base import App
from game.screens.common.phalanx_hud import armies, men, tooltips
from game.screens.common.phalanx_hud.dice import roll_panel
from game.screens.phalanx.battle_log import BattleLog
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.field_screen import BETWEEN_PANELS, FieldScreen
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.round_runner import RoundRunner
from game.screens.phalanx.status_screen import StatusScreen
from game.stage.camera import middle
from game.stage.phalanx import colours
from game.stage.presenter import SPEEDS

_LETTERBOX = 54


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
        self._halted = self._tallied = self._letterboxed = False
        self._subtitle = ""
        self._set_speed()
        self._log, self._story = men.Scroll(), men.Scroll()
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
        if (self._letterboxed, self._subtitle) != (now := (self.presenter.charging, self.presenter.subtitle)):
            self._letterboxed, self._subtitle = now
            self.refresh()
        if not self.presenter.busy and self.asking is None:
            self._go_on()

    def _go_on(self) -> None:
        rounds, battle = self.rounds, self.presenter.battle
        if rounds.unshown and isinstance(counted := rounds.unshown[0], Counted):
            self.presenter.play([rounds.unshown.popleft(), *(sequel := rounds.up_to_a_count())])
            watching = not self.current_battle.people
            self.app.open(StatusScreen(self.app, battle, self.battle_log.faces, counted, sequel[0], watching))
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
            self.stage.survey(BETWEEN_PANELS)
        elif not self.stage.fits(page()):
            self.stage.look(self.stage.actors.place(man, 0.8), self.stage.camera.zoom)
        self.app.open(HandOver(self.app, battle, side, f"gives orders for round {battle.round + 1}"))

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
        order = f", {contingent.orders[-1].word}" if contingent.orders and contingent.engaged else ""
        return count(contingent.standing, "man", "men") + order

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

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        bar = round(_LETTERBOX * picture.width / page().width) * self._letterboxed
        picture.fill(INK, (0, 0, picture.width, bar))
        picture.fill(INK, (0, picture.height - bar, picture.width, bar))
        picture.set_clip(picture.get_rect().inflate(0, -2 * bar))
        super().draw_world(picture, between)
        picture.set_clip(None)

    # The panels

    def layout(self) -> Iterator[Widget]:
        battle, self.battle_log = self.presenter.battle, self.battle_log.as_set()
        if self._letterboxed:
            yield Widget(Box(240, 6, 800, 42), label(self.match.setup.title, 26, GOLD, "centre", True))
            yield Widget(Box(170, 672, 940, 42), label(self._subtitle, 25, TEXT, "centre"))
            yield button(Box(10, 676, 150, 34), "Skip", self.presenter.skip, Cmd.SKIP, size=19)
            return
        top = 78.0
        if self.asking:
            yield from armies.orders_panel(
                battle, self.asking, self.rounds.orders, self.rounds.orders.__setitem__
            )
            top = armies.orders_box(battle, self.asking).bottom + 6
        yield from self._next(battle)
        yield from self._own_man(battle)
        yield from self._tools(battle)
        log = Box(10, max(top, 470), 300, 710 - max(top, 470))
        yield Widget(log, panel())
        yield self._log.widget(log.inset(11), "log", self.battle_log.log)
        yield from (armies.army_plate(battle, side) for side in SIDES)
        yield from self._round(battle)
        if self.inspected is not None:
            yield from self._inspection(battle, self.inspected)

    def _round(self, battle: Battle) -> Iterator[Widget]:
        box, number = Box(520, 10, 240, 54), battle.round + bool(self.asking)
        heading = "The battle is over" if battle.over else f"Round {number}" if number else "The charge"
        note = f"status after round {battle.round + rounds_to_status(battle)}"
        if number and not number % ROUNDS_TO_A_STATUS:
            counted = battle.statuses * ROUNDS_TO_A_STATUS >= number
            note = "nerve is counted" if counted else "the status follows"
        yield Widget(box, panel(), "round", tip=tooltips.STATUS)
        yield Widget(
            box.part(8, 14 if battle.over else 5, 224, 26),
            label(heading, 20, GOLD, "centre", True),
            solid=False,
        )
        if not battle.over:
            yield Widget(box.part(8, 29, 224, 20), label(note, 17, DIM, "centre"), solid=False)

    def _next(self, battle: Battle) -> Iterator[Widget]:
        """Nothing that is pressed to hurry a round lies where the button that starts the next will be."""
        upper, lower, space = Box(970, 618, 300, 38), Box(970, 660, 300, 50), Cmd.GO_ON
        if side := self.asking:
            on = Tip(
                "On to the status", "Keep these orders until the status, unless your own man dies first."
            )
            yield button(lower, "Play the round", partial(self._seal, side, False), space, primary=True)
            yield button(upper, on.title, partial(self._seal, side, True), Cmd.RUN_ON, size=20, tip=on)
        elif self._tallied:
            yield button(lower, "The tally", self._tally, space, primary=True)
        elif not self.current_battle.people:
            word = "Go on" if self._halted else "Halt after this round"
            yield button(lower, word, partial(setattr, self, "_halted", not self._halted), space)
        if self.presenter.busy:
            yield button(Box(10, 78, 146, 36), "Skip", self.presenter.skip, Cmd.SKIP, size=19)
        if self.rounds.running_on and not self.asking:
            halt = Tip("Halt", "Give orders again after this round.")
            yield button(
                Box(164, 78, 146, 36), "Halt", self.rounds.running_on.clear, Cmd.HALT, size=19, tip=halt
            )

    def _own_man(self, battle: Battle) -> Iterator[Widget]:
        if self._viewer is None or (man := battle.own_man(self._viewer)) is None:
            return
        spot, side = find(battle, man), self._viewer
        yield from men.own_card(self.app, battle, spot)
        if self.asking and (successor := heir(battle, side)):
            tip = Tip(full_name(successor.man), f"He steps up. {kit_words(successor.man)}")
            box, words = men.OWN_CARD.part(10, 142, 280, 33), f"Follow {successor.man.name}"
            yield button(box, words, partial(self._follow, side), Cmd.STEP_UP, size=19, tip=tip)
        elif self.asking and not spot.dead and not battle.contingents[spot.contingent].fled:
            yield from men.aim_buttons(
                battle, spot, self.match.aims[side], partial(self.match.aims.__setitem__, side)
            )
        for row, roll in enumerate(self.battle_log.rolls_of(side)[-2:]):
            yield roll_panel(Box(970, 270 + 173 * row, 300, 169), roll, f"dice {row}")

    def _tools(self, battle: Battle) -> Iterator[Widget]:
        yield from self.view_buttons(318)
        tip = Tip("Any man", "His kit and his story. Click him, or move from man to man with the arrows.")
        chosen = self.inspected is not None
        yield button(
            Box(606, 678, 104, 32), "Inspect", self._inspect, Cmd.INSPECT, size=18, chosen=chosen, tip=tip
        )
        speed = "Instant" if self._instant else f"Speed {SPEEDS[self.presenter.speed]}"
        yield button(Box(714, 678, 120, 32), speed, self._change_speed, Cmd.SPEED, size=18)
        if self._viewer and (man := battle.own_man(self._viewer)) is not None:
            yield button(
                Box(838, 678, 124, 32), "Your man", partial(self._find_own, man), Cmd.OWN_MAN, size=18
            )

    def _inspection(self, battle: Battle, man: int) -> Iterator[Widget]:
        spot, box = find(battle, man), Box(318, 490, 644, 182)
        side = battle.contingents[spot.contingent].side
        yield Widget(box, panel())
        look = men.standing(
            men.likeness_of(self.app, battle, spot), spot.man.kit, colours.ground(battle, side), spot.dead
        )
        yield Widget(box.part(10, 10, 112, 162), look)
        yield Widget(box.part(132, 8, 460, 28), label(full_name(spot.man), 22, colours.ink(battle, side)))
        yield Widget(box.part(132, 35, 500, 22), label(kit_words(spot.man), 17, GOLD))
        story = [((line, TEXT),) for line in self.battle_log.story(man)]
        yield self._story.widget(box.part(133, 62, 500, 112), "story", list(story))
        yield button(box.part(604, 9, 30, 26), "×", partial(self.clicked, None), "close")
