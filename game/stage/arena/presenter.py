"""Animates a bout's events on the stage, in order. It decides nothing."""

from itertools import islice

from game.engine.timestep import STEP
from game.figures.clips import FALLS
from game.narration.arena.account import Line, record
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause, Purpose
from game.stage.arena import sounds
from game.stage.arena.animations import blows, crowd, gestures, movement, shoves, verdict
from game.stage.arena.shot_choice import ShotChoice
from game.stage.arena.stage import Stage
from game.stage.presenter import BasePresenter, Script

_FRESH_STARTS = (
    e.TurnBegan
    | e.Disengaged
    | e.Stood
    | e.Drew
    | e.Sheathed
    | e.PickedUp
    | e.Notched
    | e.Worked
    | e.Struggled
    | e.Rallied
    | e.Gifted
    | e.GroundChanged
    | e.Marked
    | e.Yielded
    | e.Ended
    | e.Asked
    | e.Judged
)
_HORIZON = 3
"""How many events ahead the presenter looks."""


def _starts_afresh(event: e.Event) -> bool:
    """Whether it waits for the stage to be still. The rest are consequences, and happen on the instant."""
    match event:
        case e.Struck(blow):
            return blow.purpose is not Purpose.RIPOSTE
        case e.Guarded(_, guard):
            return guard is not None
    return isinstance(event, _FRESH_STARTS)


class Presenter(BasePresenter[Bout, e.Event]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.camera)
        self.stage = stage
        self.shots = ShotChoice(stage)
        self.log: list[Line] = []
        self.verdict: verdict.Verdict | None = None
        self.changes = 0
        """Counts whatever the HUD must catch up with."""
        self._skipping = False

    def step(self) -> None:
        self.shots.step(self.speed)
        super().step()

    def skip(self) -> None:
        """Every step is still taken, so that the sand keeps its stains and the damage can be read."""
        self._skipping = True
        while self.busy:
            self._tick()
        self._skipping = False

    def _show(self, state: Bout) -> None:
        self.verdict = None
        self.stage.reset(state)
        self.stage.director.slow(1, 0)

    def _step_stage(self) -> bool:
        self.stage.step(patient=self.speed <= 1 and not self._skipping)
        sounds.pass_time(self.stage, STEP)
        if not self.stage.frozen:
            self.stage.director.step()
        # A hit-stop is long enough at full speed.
        self.slowed = 1 if self.stage.frozen else self.stage.director.slowed
        return not self.stage.frozen

    def _perform(self) -> Script:
        stage = self.stage
        self.shots.begin()
        while self._events:
            # Until something is rolled or dealt, a drop or an escape is the man's own doing.
            willing = True
            # A step that comes of a drive, and is not paid for, follows the driven man.
            following = False
            while self._events:
                event = self._events.popleft()
                coming = tuple(islice(self._events, _HORIZON))
                if _starts_afresh(event):
                    yield from movement.still(stage)
                yield from self.shots.before(event, self._events)
                yield from self._lead_up(event, coming, willing, following)
                if isinstance(event, e.Pushed | e.Paid | e.TurnBegan):
                    following = isinstance(event, e.Pushed) and event.driven
                willing = willing and isinstance(event, e.Paid)
                before = stage.bout
                record(self.log, before, event)
                stage.show(event.apply(before))
                self.changes += 1
                self.told(before, event)
                blows.react(stage, before, event)
                shoves.react(stage, event, coming)
                gestures.react(stage, before, event)
                crowd.react(stage, before, event, coming)
                sounds.react(stage, before, event, coming)
                yield from self._linger(event)
            yield from movement.still(stage)
            stage.square_up()
            yield from self.shots.hold()
        self.shots.end()
        self.changes += 1

    def _lead_up(self, event: e.Event, coming: tuple[e.Event, ...], willing: bool, following: bool) -> Script:
        """All that is seen before the event takes effect."""
        stage = self.stage
        match event:
            case e.Stepped(who, to) if following:
                yield from shoves.follow(stage, who, to)
            case e.Stepped(who, to, charging):
                yield from movement.stride(stage, who, to, "run" if charging else "walk")
            case e.Turned():
                yield from shoves.turn(stage, event, coming)
            case e.GaveGround():
                yield from shoves.give_ground(stage, event)
            case e.Pushed():
                yield from shoves.push(stage, event, coming)
            case e.Slammed(who) if stage.actors[who].acting in FALLS:
                yield from movement.pause(8)
            case e.Downed(who) if stage.actors[who].acting in FALLS:
                yield from movement.until_impact(stage.actors[who])
            case e.Struck(blow):
                yield from movement.pause(7 if blow.purpose is Purpose.RIPOSTE else 0)
                yield from blows.strike(stage, event)
            case e.Worked():
                yield from blows.work(stage, event, aimed=any(isinstance(it, e.Pushed) for it in coming))
            case e.Rallied(who):
                yield from gestures.rally(stage, who)
            case e.Gifted():
                yield from gestures.catch(stage, event)
            case e.Hurt(who, Cause.LASH):
                stage.referee.lash(who)
                while stage.referee.awaited:
                    yield STEP
            case e.Hurt():
                yield from blows.await_hurt(stage, event)
            case e.Dropped(who) if stage.frozen:
                # He is seen to hold it until he moves again after the hit-stop.
                while stage.frozen or stage.actors[who].pinned:
                    yield STEP
            case e.Dropped() | e.Untangled() | e.Released() if not willing:
                pass
            case e.Asked():
                yield from verdict.ask(stage, event)
            case e.Pleaded():
                yield from verdict.plead(stage, event)
            case e.Judged():
                for self.verdict in verdict.deliberate(stage, event):
                    self.changes += 1
                    yield STEP
                self.verdict = None
                self.changes += 1
                yield from verdict.carry_out(stage, event)
            case _:
                yield from movement.handle(stage, event)

    def _linger(self, event: e.Event) -> Script:
        match event:
            case e.TurnBegan(who):
                self.stage.square_up()
                self.stage.feature(who)
                self.shots.turn_began()
                yield from movement.pause(10)
            case e.Disengaged() | e.Struggled():
                yield from movement.pause(24)
            case e.Marked(tiles) if tiles:
                yield from movement.pause(14)
            case e.Ended():
                self.stage.referee.stop_bout(*(self.stage.featured[side] for side in (1, 2)))
                self.stage.rouse(1)
                yield from movement.pause(40)
            case e.Judged():
                yield from movement.still(self.stage)
                yield from movement.pause(40)
