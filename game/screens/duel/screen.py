"""The screen on which a bout is played."""

import math
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.base_screen import DEAF_STEPS
from game.engine.canvas import Canvas
from game.engine.input import Commanded, Input, Moved, Pressed, direction, gives
from game.engine.memory import sweep, trim
from game.engine.page import page
from game.engine.sound.cues import UiCue
from game.engine.theme import Box, Point
from game.engine.widgets.layout import Node
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.rules.arena.action import Action
from game.rules.arena.events import Asked
from game.rules.arena.match import Match
from game.screens.base import App, Screen
from game.screens.common.arena_hud.fighter_details import FighterDetails
from game.screens.common.arena_hud.log import FullLog
from game.screens.common.devices import DeviceChoice, devices_of
from game.screens.common.dialogs import Choices, Pause
from game.screens.common.replay_maps import arena_of
from game.screens.duel.bout_runner import BoutRunner
from game.screens.duel.controls import CONTROLS
from game.screens.duel.ending import SILENCE, ending, show_odds
from game.screens.duel.hud import Hud
from game.screens.duel.opening import Opening
from game.screens.duel.order_input import OrderInput
from game.screens.duel.pointing import tile_meant
from game.screens.duel.result import Result, result_bands
from game.screens.duel.turn_clock import TurnClock, out_of_time
from game.screens.duel.turn_notes import banner
from game.screens.duel_config import DuelConfig, Host
from game.stage.arena.actor import centre
from game.stage.arena.animations import verdict
from game.stage.arena.director import figures
from game.stage.camera_control import CameraControl
from game.stage.hud_bands import ENDING
from game.storage.person import Person
from game.storage.replays.library import Recorder
from game.storage.replays.replay import BoutReplay

_CURTAIN = 70
"""Steps for which the victor is cheered before the result."""
_HAND_OVER = 30
"""Steps for which a turn that has passed to another person ignores clicks."""
_AT_REST = 6
"""Page units by which a hand may stir between two clicks."""
_DESERTED = 2
"""The game pauses once the clock has run out on so many turns since the last order."""


def resume_bout(app: App, replay: BoutReplay, recorder: Recorder) -> None:
    config = DuelConfig(
        replay.setup, arena_of(replay), replay.players, replay.seed, replay.people, replay.clock
    )
    app.open(DuelScreen(app, config, replay.resumed(), recorder))


class DuelScreen(Screen):
    commands = Cmd.NEXT_MAN, Cmd.INSPECT, Cmd.FULL_SCREEN
    awaits_word = True
    """Nobody acts until the player says so. A lesson or a trial begins at once."""

    def __init__(
        self,
        app: App,
        config: DuelConfig,
        match: Match | None = None,
        recorder: Recorder | None = None,
        host: Host | None = None,
    ) -> None:
        """With a `match`, the bout is already under way."""
        super().__init__(app)
        self.host = host
        self.runner = self._runner(config, match, recorder or Recorder())
        self.stage, self.match = self.runner.stage, self.runner.match
        self.speaker = self.stage.speaker
        self.orders = OrderInput(app, self.match.bout, self._give, self._to_grid)
        self.orders.rivals = len(config.sides_with_people) > 1
        self.clock = TurnClock(config.clock) if config.clock and config.seats else None
        self.taking_orders, self._hotseat = False, config.hotseat
        self._hud = Hud(self)
        self._camera_control = CameraControl(self.stage.camera)
        self._changes = self._curtain = self._timed_out = 0
        self._asked: Asked | None = None
        self._drawn_round: int | None = None
        self._in_hand: tuple[int, int] | None = None
        """The round and fighter that a person last gave orders for."""
        self._aim: tuple[Point, Tile] | None = None
        """The pointer at his last order, and what it meant. The camera may have closed in since."""
        self._have_ordered: set[str | int] = set()
        """The people who have given an order: by name, or else by side."""
        # A bout that is taken up in a person's own turn waits for him anyway, unless his clock would run.
        at_leisure = self.match.decided and self.runner.awaits_person and not self.clock
        waits = not self.match.bout.over and not at_leisure
        self.opening = Opening(app, self.runner) if self.awaits_word and waits else None
        self.runner.held = self.opening is not None

    def _runner(self, config: DuelConfig, match: Match | None, recorder: Recorder) -> BoutRunner:
        return BoutRunner(self.app, config, match, recorder)

    # The flow of play

    def begin(self) -> None:
        """The player has given the word."""
        if self.opening:
            self.opening.end()
            self.opening, self.runner.held, self.focus = None, False, ""
            self.runner.presenter.shots.frame_turn()
            self.refresh()

    def step(self) -> None:
        if self.host and self.runner.recorder.overtaken:
            self.app.close(self)
            self.host.overtaken()
            return
        camera = self.stage.camera
        self.runner.step()
        if self.stage.bout.over:
            camera.bands = result_bands(len(self.stage.actors)) if self.runner.finished else ENDING
        if camera.steer(self.app.controls.held):
            self._take_camera()
        self.app.report_trouble(self.runner.recorder)
        if self.opening:
            if not self.opening.under_way and not self.runner.config.sides_with_people:
                self.begin()
            elif self.opening.has_news():
                self.refresh()
        elif self.runner.finished:
            if not self._curtain:
                verdict.frame(self.stage, self.stage.bout.turn.fighter)
            self._curtain += 1
            if self._curtain >= _CURTAIN:
                self._open_result()
        elif asked := self.runner.awaits_say:
            self._await_say(asked)
        elif self.runner.awaits_person and not self.taking_orders:
            self._await_orders()
        elif camera.moving:
            self._follow_pointer()
        self._run_clock()
        if self._hotseat and not self.opening and not self.stage.bout.over:
            self._show_whose_turn()
        if self.orders.hint.collect():
            if tile := self.orders.hint.tile:
                self.runner.presenter.shots.include(tile)
            self.focus = ""
            self.refresh()
        if self._hud.pacer.step() or self._changes != self.runner.presenter.changes:
            self._changes = self.runner.presenter.changes
            self.refresh()

    @property
    def playing(self) -> bool:
        return self.opening.under_way if self.opening else not (self.taking_orders or self.runner.awaits_say)

    @property
    def awaits_first_order(self) -> bool:
        return self.taking_orders and self._mover not in self._have_ordered

    @property
    def _mover(self) -> str | int:
        person = self.runner.config.person(self.match.bout.turn.fighter)
        return person.name if person else self.match.bout.actor.side

    def _give(self, actions: list[Action]) -> None:
        self._have_ordered.add(self._mover)
        cursor = None if self.app.by_keyboard or self.under(self.app.pointer) else self.orders.intent.cursor
        self._aim = (self.app.pointer, cursor) if cursor else None
        self.taking_orders, self._hud.pacer.shown = False, []
        self._hud.recap_open, self._timed_out = False, 0
        self.app.double_click.spend()
        self.runner.give(actions)
        self.refresh()

    def _await_orders(self) -> None:
        bout, last = self.match.bout, self._in_hand
        self._in_hand, self.taking_orders = (bout.round, bout.turn.fighter), True
        self.app.listen()
        self._camera_control.forget()
        self.stage.camera.tremor = 0
        self.orders.resume(bout)
        if last != self._in_hand:
            self.focus, self._aim = "", None
            self.orders.intent.point(bout.actor.at)
            self.deafen(_HAND_OVER if self._hotseat else DEAF_STEPS)
        self.refresh()
        self._follow_pointer()
        if self._timed_out >= _DESERTED:
            self._timed_out = 0
            self.pause()

    def _show_whose_turn(self) -> None:
        shown, seat = self._hud.whose_turn, self.runner.config.seat(self.stage.bout.turn.fighter)
        if seat != shown.seat:
            shown.pass_to(seat)
            self.refresh()
            if seat:
                self.app.sound.play(UiCue.TURN)
        elif shown.step():
            self.refresh()

    def step_beneath(self) -> None:
        self._run_clock()

    def _run_clock(self) -> None:
        if not self.clock:
            return
        self.clock.follow(self.stage.bout)
        if not (self.taking_orders and self.clock.step()):
            return
        self.refresh()
        if self.clock.seconds:
            if self.clock.warning:
                self.app.sound.play(UiCue.CLOCK)
            return
        if not self.on_top:
            self.app.close(self.app.screens[self.app.screens.index(self) + 1])
        (order, notice), timed_out = out_of_time(self.match.bout), self._timed_out + 1
        self._give([order])
        self._timed_out = timed_out
        self.app.sound.play(UiCue.REFUSAL)
        self.app.notify(notice)

    def _await_say(self, asked: Asked) -> None:
        if self._asked != asked:
            self._asked, self.focus = asked, SILENCE
            verdict.frame(self.stage, asked.foe)
            self.deafen()
            self.refresh()
        show_odds(self.runner, asked, self.attended)

    def save(self) -> None:
        self.runner.save()

    def unsaved(self) -> str:
        return "" if self.runner.recorder.flush() else "Your latest progress in this bout"

    def undo(self) -> None:
        self.runner.undo()
        self.orders.resume(self.match.bout)

    # Other screens

    def _open_result(self) -> None:
        if self.host and not self.host.shows_result:
            self.app.close(self)
        else:
            rematch = None if self.host else self.rematch
            self.app.open(Result(self.app, self.runner, rematch, self.leave, self.open_log))
        if self.host:
            self.host.ended(self.match)

    def pause(self) -> None:
        self.runner.save()
        devices: Choices = {"devices": ("Choose devices", self._choose_devices)} if self._hotseat else {}
        self.app.open(Pause(self.app, CONTROLS, {**devices, **self._pause_choices()}))

    def _choose_devices(self) -> None:
        """Each person is asked in turn. One with no name is known by his first fighter's."""
        config = self.runner.config
        for seat in reversed(config.seats):
            his = [who for who in range(len(config.players)) if config.seat(who) == seat]
            person = seat[1] or Person(config.name(his[0]))
            self.app.open(DeviceChoice(self.app, person, partial(self._seat, his)))

    def _seat(self, fighters: list[int], person: Person) -> None:
        config = self.runner.config
        people = (person if who in fighters else config.person(who) for who in range(len(config.players)))
        self.runner.config = replace(config, people=tuple(people))
        self.runner.save()

    def _pause_choices(self) -> Choices:
        if self.host:
            return self.host.pause_choices(partial(self.app.close, self))
        return {"again": ("Save and start again", self.rematch), "leave": ("Save and leave", self.leave)}

    def rematch(self) -> None:
        config = self.runner.config
        again = replace(config, seed=config.seed + 1)
        self.app.leave(self, "Start again", lambda: self.app.replace(self, DuelScreen(self.app, again)))

    def inspect(self, who: int) -> None:
        self.app.open(FighterDetails(self.app, self.stage.bout, who))

    def open_log(self) -> None:
        self.app.open(FullLog(self.app, self.stage.bout, self.runner.presenter.log))

    # Input

    def devices(self) -> tuple[str, ...]:
        """Those of the person to move, or of the victor while he has his say."""
        config, bout, asked = self.runner.config, self.stage.bout, self.runner.awaits_say
        who = asked.fighter if asked else bout.turn.fighter
        if not self._hotseat or self.opening or (bout.over and not asked) or not config.seat(who):
            return ()
        return devices_of(self.app, config.person(who), config.people)

    def take_aside(self, given: Input) -> None:
        """The other person may pause, and do nothing else."""
        under = self.under(given.at) if isinstance(given, Pressed) and self.on_top else None
        if gives(given, Cmd.BACK) or (under and under.name == "menu"):
            self.pause()

    def _to_grid(self) -> None:
        self.focus = ""

    def _take_camera(self) -> None:
        if not self.stage.director.taken:
            self.refresh()
        self._aim = None
        self.runner.presenter.shots.take_over()

    def _tile_at_pointer(self) -> Tile | None:
        pointer, bout = self.app.pointer, self.stage.bout
        if not page().holds(pointer) or self.under(pointer):
            return None
        if self._aim and math.dist(pointer, self._aim[0]) < _AT_REST:
            if any(bout.fighters[it].at == self._aim[1] for it in bout.foes(bout.turn.fighter)):
                return self._aim[1]
        else:
            self._aim = None
        tile = tile_meant(self.orders.intent, self.stage.tile_at(pointer), self.stage.pick(pointer))
        return tile if tile in bout.grid else None

    def _follow_pointer(self) -> None:
        if not self.taking_orders:
            return
        intent = self.orders.intent
        before = intent.cursor, intent.considered
        if not self.app.by_keyboard:
            intent.point(self._tile_at_pointer(), hovering=True)
        attended = self.attended
        forecast = Cmd.END_TURN, *(command.id for command in intent.commands)
        intent.considered = attended.name if attended and attended.name in forecast else ""
        if before != (intent.cursor, intent.considered):
            if before[0] != intent.cursor:
                self.orders.disarm()
            self.refresh()

    def handle(self, given: Input) -> None:
        cursor = self.orders.intent.cursor
        super().handle(given)
        if isinstance(given, Moved | Pressed):
            # The keyboard's focus would otherwise wait, unseen, on the last thing clicked.
            self.focus = ""
        elif isinstance(given, Commanded) and (moved := self.orders.intent.cursor) and moved != cursor:
            self.stage.follow(centre(moved))
        self._follow_pointer()

    def take(self, given: Input) -> None:
        framing = self.stage.camera.goal
        click, intent = self._camera_control.take(given, self.app.pointer), self.orders.intent
        if self.stage.camera.goal != framing:
            self._take_camera()
        if gives(given, Cmd.INSPECT):
            pointed_at = intent.pointed_at if self.taking_orders else None
            self.inspect(self.stage.bout.turn.fighter if pointed_at is None else pointed_at)
        elif self.opening:
            if click or gives(given, Cmd.END_TURN):
                (self.opening.skip if self.opening.under_way or click else self.begin)()
        elif self.runner.awaits_say and isinstance(given, Commanded):
            self.focus = self.focus or SILENCE
        elif not self.taking_orders:
            self.runner.hurried |= bool(click) or gives(given, Cmd.CONFIRM, Cmd.END_TURN)
        elif gives(given, Cmd.NEXT_MAN):
            self.orders.jump(1)
        elif (way := direction(given)) and isinstance(given, Commanded) and given.shift:
            self.orders.jump(sum(way))
        elif way:
            self.orders.steer(way)
        elif gives(given, Cmd.CONFIRM) and not self.named(self.focus):
            self.orders.commit()
        elif click:
            self._follow_pointer()
            self.orders.click(click.shift)

    def back(self) -> None:
        intent = self.orders.intent
        if self.opening and self.opening.under_way:
            self.opening.skip()
        elif self.app.by_keyboard and self.named(self.focus):
            self.focus = ""
        elif self.taking_orders and (self.orders.disarm() or self.orders.hint.dismiss() or intent.back()):
            pass
        elif self.app.by_keyboard:
            self.pause()
        else:
            body = self.stage.fighter_at(self.app.pointer)
            if (who := intent.pointed_at if body is None and self.taking_orders else body) is not None:
                self.inspect(who)

    # Drawing

    def layout(self) -> Iterator[Node]:
        if self.stage.bout.over:
            return ending(self.runner, self.pause, banner(self.host))
        if self.opening:
            return self.opening.layout(self.begin, self.pause, banner(self.host))
        return self._hud.layout()

    def kept_clear(self) -> list[Box]:
        boxes, on_page = [], self.stage.camera.on_page
        for man in (figures([centre(it.at)]) for it in self.stage.bout.fighters if it.fighting):
            (left, top), (right, bottom) = on_page((man.x, man.y)), on_page((man.right, man.bottom))
            boxes.append(Box(left, top, right - left, bottom - top))
        return boxes

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self._drawn_round is None:
            # The last bout's screen refers to itself, and would keep its pictures long into this one.
            sweep("game.stage.arena.outlines", "game.stage.arena.painter")
        elif self._drawn_round != self.stage.bout.round:
            trim()
        self._drawn_round = self.stage.bout.round
        self.stage.camera.interpolate(between)
        if self.stage.camera.moving and self.on_top:
            self._follow_pointer()
        marks = self._hud.marks if self.widgets and self.on_top and not self.stage.bout.over else None
        self.stage.list_on(canvas, between, self.runner.presenter.ahead(between), marks)
