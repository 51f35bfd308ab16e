"""One man's battle, step by step. This much serves a replay, and `lived.py` adds what a player decides."""

from collections.abc import Iterator, Sequence

from game.engine import live_settings
from game.engine.canvas import Canvas
from game.engine.input import Input, Pressed, gives
from game.engine.memory import sweep, trim
from game.engine.sound.cues import UiCue
from game.engine.theme import DIM, GOLD
from game.engine.timestep import STEP
from game.engine.widgets.layout import SPRING, Node, row
from game.engine.widgets.standard import button, label, panel
from game.input_map import Cmd
from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.picker import Used
from game.narration.hoplite.teller import Teller
from game.narration.phalanx.names import ORDERS, round_name
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Ended, Event, RoundBegan, Struck
from game.rules.phalanx.positions import find
from game.screens.base import App, Screen
from game.screens.common.dialogs import Pause
from game.screens.common.hud import hud
from game.screens.common.replay_maps import field_of
from game.screens.common.small_widgets import menu_button
from game.screens.hoplite import cards, story
from game.screens.hoplite.script import Script, Step
from game.screens.hoplite.throwing import Throwing
from game.stage.closeup.closeup import CloseUp
from game.stage.phalanx.ground import read_field
from game.storage.replays.replay import BattleReplay
from game.tip import Tip

_FAST, _IDLE = 4, 2.5
"""How much quicker are fast play, and rounds in which he has little part."""
_LOOK = 1.3
"""Seconds for which the lines are laid out, before a die that throws itself."""
_PATIENCE = 5
"""Seconds of acting, after its words are read, beyond which fast play cuts a scene short."""
_TRIMMED_EVERY = 60
"""Steps. Figures of many sizes come and go all the time, and leave holes in the heap."""
CONTROLS = (
    ("Throw the die, or hurry on", "click anywhere", "{go on}"),
    ("Choose", "click a card", "{arrows} and {confirm}"),
    ("The reasons for the odds", "Why", "{sums}"),
    ("Fast play, on or off", "Fast", "{speed}"),
    ("The story so far", "Story", "{battle log}"),
    ("Pause, or leave", "right-click", "{back}"),
)


class LineScreen(Screen):
    throws_itself = True
    leave_words, end_words = "Back to the replay", "Back to the replay"

    def __init__(self, app: App, replay: BattleReplay, man: int, used: Used = (), seen: int = 0) -> None:
        super().__init__(app)
        self._replay, self._man, self._worn = replay, man, used
        self.fast = False
        self.throwing: Throwing | None = None
        """The latest die, for as long as what came of it is being shown."""
        self._begun = False
        self._trimmed_at: int | None = None
        self._said, self._wait = 0, 0.0
        """How many lines of this step are on the screen, and the seconds before it may go on."""
        self._unseen: int | None = None
        """While a blow's words wait for it to land: how many had landed before it."""
        self._write_script()
        self.seen = min(seen, len(self.script.steps))
        now = self.current
        start = now.before if now and not isinstance(now.event, Ended) else self.known
        self._close_up = CloseUp(start, man, read_field(field_of(replay)), app.sprites)
        # A strike that was half shown is posed again.
        for it in self._past:
            if now and it.event is now.event and it.blow:
                self._act(it)
                self._close_up.skip()
        self.speaker = self._close_up.speaker
        self.focus = Cmd.GO_ON

    def _write_script(self) -> None:
        self._gore = live_settings.current.gore
        self.script = Script(
            self._replay.setup.battle, self._man, Teller(self._replay.seed, self._gore, self._worn)
        )
        self.script.extend(self._events())

    def _events(self) -> Sequence[Event]:
        return self._replay.events

    def uncovered(self) -> None:
        if self._gore != live_settings.current.gore:
            self._write_script()

    # What he knows

    @property
    def current(self) -> Step | None:
        return self.script.steps[self.seen] if self.seen < len(self.script.steps) else None

    @property
    def _past(self) -> list[Step]:
        return self.script.steps[: self.seen]

    @property
    def known(self) -> Battle:
        past, now = self._past, self.current
        return past[-1].known if past else now.before if now else self.script.battle

    @property
    def told(self) -> list[str]:
        now = self.current
        return [*(line for it in self._past for line in it.lines), *(now.lines[: self._said] if now else ())]

    @property
    def foe(self) -> int | None:
        now = self.current
        steps = self.script.steps[: self.seen + bool(now and (now.roll or isinstance(now.event, Struck)))]
        return steps[-1].foe if steps else None

    @property
    def ended(self) -> bool:
        return self.current is None

    @property
    def awaits_throw(self) -> bool:
        return self.throwing is not None and self.throwing.seconds is None

    @property
    def playing(self) -> bool:
        return self.current is not None and (not self.awaits_throw or self.fast or self.throws_itself)

    # Going on

    def _idle(self) -> bool:
        """Nobody has been opposite for two rounds, or he has had no die in three."""
        now = self.current
        if now and now.foe is None and now.before.round > 0 and not self.script.gone:
            lately = (it for it in self._past if it.before.round >= now.before.round - 1)
            if all(it.foe is None for it in lately):
                return True
        since = next((it.before.round for it in reversed(self._past) if it.roll), 0)
        return self.known.round - since > 2

    def step(self) -> None:
        self._close_up.step()
        if self._begun:
            self._run(STEP * self._close_up.speed)
        while not self._begun and (now := self.current):
            self._begin(now)
            self._run(0)

    def _begin(self, now: Step) -> None:
        self._begun, self._said, self._wait = True, 0, 0
        self._unseen = self._close_up.stage.landed if now.blow else None
        self._set_speed()
        if now.roll:
            self.throwing, self._wait = Throwing(now.roll), _LOOK
        else:
            if not (self._past and self._past[-1].roll):
                self.throwing = None
            if not (self.script.gone and isinstance(now.event, Ended)):
                self._act(now)
            if isinstance(now.event, RoundBegan):
                self._wait = 0.3
        self.refresh()

    def _act(self, step: Step) -> None:
        if step.blow:
            self._close_up.strike(step.before, *step.blow)
        else:
            self._close_up.act(step.before, step.event)

    def _set_speed(self) -> None:
        self._close_up.speed = max(live_settings.pace(), _FAST if self.fast else _IDLE if self._idle() else 1)

    def _run(self, seconds: float) -> None:
        now, throwing, instant = self.current, self.throwing, live_settings.instant()
        assert now
        self._wait = 0 if instant else self._wait - seconds
        if now.roll and throwing:
            if throwing.seconds is None:
                if self._wait <= 0 and (self.fast or self.throws_itself):
                    self._throw(throwing)
                return
            shifted = throwing.shifted
            throwing.seconds += seconds
            if throwing.shifted != shifted:
                self.refresh()
            if throwing.done:
                self._finish(now)
            return
        if instant:
            self._close_up.skip()
            self._said = len(now.lines)
        if self._said < len(now.lines):
            if self._close_up.busy and self._unseen == self._close_up.stage.landed:
                return
            if self._wait <= 0 or not self._said:
                self._wait = story.reading_time(now.lines[self._said])
                self._said += 1
                self.refresh()
        elif self.fast and self._wait < -_PATIENCE and self._close_up.busy:
            self._close_up.skip()
        elif self._wait <= 0 and not self._close_up.busy:
            self._finish(now)

    def _throw(self, throwing: Throwing) -> None:
        throwing.seconds = 0
        if self._close_up.speed == 1:
            self.app.sound.play(UiCue.DIE)
        if live_settings.instant():
            throwing.finish()
        self.refresh()

    def _finish(self, now: Step) -> None:
        self.seen, self._begun, self._said = self.seen + 1, False, 0
        if now.roll:
            self.save()
        if self.ended:
            self.throwing = None
            self.deafen()
        self.refresh()

    def go_on(self) -> None:
        now, throwing = self.current, self.throwing
        if self.ended:
            self.end()
        elif now and self._begun and now.roll and throwing:
            self._throw(throwing) if self.awaits_throw else throwing.finish()
        elif now and self._begun:
            self._wait, self._unseen = 0, None
            if self._said == len(now.lines):
                self._close_up.skip()

    def end(self) -> None:
        self.app.close(self)

    def _switch_fast(self) -> None:
        self.fast, self.focus = not self.fast, self._usual_focus()
        self._set_speed()

    def _usual_focus(self) -> str:
        return Cmd.GO_ON

    def take(self, given: Input) -> None:
        if isinstance(given, Pressed) or gives(given, Cmd.CONFIRM):
            self.go_on()

    def back(self) -> None:
        self.app.open(Pause(self.app, CONTROLS, {"leave": (self.leave_words, self.leave)}, phalanx=True))

    # Drawing

    def _heading(self) -> Node:
        battle, now, orders = self.known, self.current, []
        if now and isinstance(now.event, RoundBegan):
            battle = now.known
        elif not (view := Outlook(battle, self._man)).gone:
            foe = view.nearest_enemy() if self.foe is None else find(battle, self.foe)
            for text, spot in ("Your line: {}", view.me), ("Theirs: {}", foe):
                if spot and (given := battle.contingents[spot.contingent].orders):
                    orders.append(label(text.format(ORDERS[given[-1]]), 18, DIM))
        name = label(round_name(battle.round), 20, GOLD).sized(0).grown()
        return panel(row(name, orders, gap=14).grown(), pad=(12, 3)).sized(0).grown()

    def _foot(self) -> Node | None:
        throwing = self.throwing
        deed = throwing.roll.deed if throwing and self.awaits_throw else "Go on"
        words = self.end_words if self.ended else deed
        go_on = button(words, self.go_on, Cmd.GO_ON, size=21, primary=self.ended or self.awaits_throw)
        if throwing:
            return throwing.desk(go_on, self.go_on).at_most(1264)
        return row(SPRING, go_on.sized(max(go_on.least_width, 160), 40))

    def layout(self) -> Iterator[Node]:
        app, battle, foe = self.app, self.known, self.foe
        quick = Tip(
            "Fast play", "The dice throw themselves, and come to the same. It stops for every choice."
        )
        tools = row(
            menu_button(self.back, 18),
            button("Story", lambda: app.open(story.StorySoFar(app, self.told)), Cmd.BATTLE_LOG, size=18),
            self._heading(),
            button("Fast", self._switch_fast, Cmd.SPEED, size=18, chosen=self.fast, tip=quick),
            gap=4,
        )
        # Two men who fight stand tall, and more than one line would hide their heads.
        told = self.told[-1:] if self.current and self.current.blow else self.told
        yield hud(
            cards.own_card(app, battle, self._man),
            (tools.sized(height=34).at_most(900), story.latest(told).at_most(900)),
            (
                None if foe is None else cards.foe_card(app, battle, foe),
                cards.fortunes(battle, self._man, foe),
            ),
            cards.WIDTH,
            self._foot(),
        )

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self._trimmed_at is None:
            # The screen before refers to itself, and would keep its pictures long into this one.
            # The field's own pictures were read with its map, and this view uses none.
            sweep("game.stage.phalanx.ground")
            self.app.sprites.sweep_worker()
            self._trimmed_at = self.app.steps
        elif self.app.steps - self._trimmed_at >= _TRIMMED_EVERY:
            trim()
            self._trimmed_at = self.app.steps
        self._close_up.draw(canvas.bare())

    def draw_over(self, canvas: Canvas) -> None:
        if self.throwing:
            self.throwing.draw(canvas)
