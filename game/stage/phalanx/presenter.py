"""Animates a battle's events on the stage, in order, at any speed."""

from collections.abc import Iterable
from itertools import islice, takewhile

import numpy as np

from game.engine.theme import GREEN, TEXT
from game.engine.timestep import STEP
from game.figures.hoplite.clips import CLIPS, LOOSE
from game.narration.phalanx import film
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import Effect, Face, Gait
from game.stage.phalanx import positions, sounds
from game.stage.phalanx.animations.arrows import VOLLEY, VOLLEY_CLIPS, volley
from game.stage.phalanx.animations.blows import Landed, exchange
from game.stage.phalanx.animations.crash import crash
from game.stage.phalanx.animations.marches import March, close_up, shove
from game.stage.phalanx.animations.rout import rout
from game.stage.phalanx.animations.waits import BREATH, until_drawable
from game.stage.phalanx.director import BLOWS, CRASH, FIELD, MANOEUVRE, PORTRAIT, Director
from game.stage.phalanx.flag import ALARM
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import EAST, NORTH, SOUTH, WEST, Ranks
from game.stage.phalanx.stage import Stage
from game.stage.presenter import BasePresenter, Script

_MARCHING = "stand", "march", "level", "advance", "run", "follow", "guard"
_PRESSING = "shove", "heave", "reel"
_APPROACH, _CHARGE = 2.3, 2.8
"""The least seconds for a move of the approach, and for the first charge."""
_ARROWS = 150


def _keys(
    clips: Iterable[str], headings: Iterable[int] = (EAST, WEST), weapon: str = "spear"
) -> list[ClipKey]:
    return [clip_key(clip, weapon, heading) for clip in clips for heading in headings]


def likely_clips() -> list[ClipKey]:
    """What a battle is likely to need, the soonest first."""
    blows = "guard", "shove", "reel", "strike high", "strike low", "block", "duck", "sidestep"
    flanks = _keys((*_MARCHING, *_PRESSING, *blows, "flee"), (NORTH, SOUTH))
    return _keys((*_MARCHING, *_PRESSING, *CLIPS)) + _keys((*blows, "flag"), weapon="sword") + flanks


class Presenter(BasePresenter[Battle, ev.Event]):
    def __init__(self, stage: Stage, battle: Battle) -> None:
        super().__init__(stage.camera)
        self.stage = stage
        self.battle = battle
        self._director = Director(stage)
        self.charging = False
        """The lines are about to meet for the first time, and the HUD should stand aside."""
        self.subtitle = ""
        """Of the present shot, in the approach and the charge."""
        self.landed: Landed = lambda *_: None
        """Called for every strike as it is seen to land, and not for one that is skipped."""
        self._hero: int | None = None
        """The man whose fight is being watched."""
        stage.hoplite_sprites.foresee(likely_clips())

    @property
    def battle(self) -> Battle:
        """As far as it has been shown."""
        return self.stage.battle

    @battle.setter
    def battle(self, battle: Battle) -> None:
        self.stage.battle = battle

    @property
    def directing(self) -> bool:
        """It may move the camera, but only while it is `busy`. Clear this when the player steers.

        Whatever it plays ends on the overview of `Stage.room`, from which orders can be given.
        """
        return self._director.on

    @directing.setter
    def directing(self, on: bool) -> None:
        self._director.on = on

    def skip(self) -> None:
        busy = self.busy
        self._pass(len(self._events))
        self.seek(self.battle)
        if busy:
            self._director.overview()

    def _show(self, state: Battle) -> None:
        self.charging, self.subtitle, self._hero = False, "", None
        self.stage.show(state)

    def _step_stage(self) -> bool:
        self.stage.advance(STEP)
        return True

    def _pass(self, events: int) -> None:
        for _ in range(events):
            before, event = self.battle, self._events.popleft()
            self.battle = event.apply(before)
            self.told(before, event)

    def _announce(self, event: ev.Event) -> bool:
        """On a standard, before it is passed. False if it is no news."""
        if not (news := film.news(event)):
            return False
        if isinstance(event, ev.Swayed):
            had = self.battle.contingents[event.contingent].cohesion
            self.stage.standards.tell(
                *news, GREEN if event.amount > 0 else ALARM, range(max(0, had + event.amount), had)
            )
        else:
            self.stage.standards.tell(*news, ALARM if isinstance(event, ev.Broke | ev.GeneralFell) else TEXT)
        return True

    def _run_of(self, *kinds: type[ev.Event], start: int = 0) -> list[ev.Event]:
        """The next events, for as long as they are of these kinds."""
        return list(takewhile(lambda it: isinstance(it, kinds), islice(self._events, start, None)))

    def _rest_of_round(self) -> list[ev.Event]:
        return list(takewhile(lambda it: not isinstance(it, ev.RoundBegan), self._events))

    def _perform(self) -> Script:
        stage = self.stage
        while self._events:
            sounds.begin(stage, event := self._events[0])
            match event:
                case ev.Shot():
                    yield from self._volleys()
                case ev.Moved():
                    yield from self._march(event)
                case ev.Struck(rout=False):
                    yield from self._exchange()
                case ev.Shoved():
                    yield from self._shove(event)
                case ev.Swayed():
                    yield from self._sway()
                case ev.Broke():
                    yield from self._rout(event)
                case ev.Formed() | ev.Appointed() | ev.Enlisted():
                    self._pass(len(self._run_of(ev.Formed, ev.Appointed, ev.Enlisted)))
                    stage.show(self.battle)
                case ev.Ended():
                    self._pass(1)
                    close_up(stage)
                    yield 2
                case _:
                    told = self._announce(event)
                    self._pass(1)
                    yield 0.5 * (told and isinstance(event, ev.GeneralFell))
            if self.battle.round >= -2 and not self._rest_of_round():
                yield from self._end_round()

    def _end_round(self) -> Script:
        yield BREATH
        self._hero = None
        self._director.overview()
        yield close_up(self.stage)

    def _volleys(self) -> Script:
        stage, director, run = self.stage, self._director, self._run_of(ev.Shot, ev.Tested, ev.Swayed)
        shots, men = [it for it in run if isinstance(it, ev.Shot)], positions.ranks(self.battle)
        yield from until_drawable(stage, _keys(VOLLEY_CLIPS))
        for shot in shots:
            volley(stage, men, shot, _ARROWS // len(shots))
            yield BREATH
        worst = max(shots, key=lambda it: len(it.killed))
        director.shoot(_middle(men, worst.contingent), CRASH)
        yield LOOSE + 0.25
        director.overview()
        yield 0.45
        director.shoot(
            stage.actors.place(worst.killed[0].man) if worst.killed else _middle(men, worst.target), BLOWS
        )
        yield VOLLEY - LOOSE - 0.7
        for event in run:
            self._announce(event)
            self._pass(1)
        close_up(stage)
        yield BREATH

    def _march(self, moved: ev.Moved) -> Script:
        stage, director, battle = self.stage, self._director, self.battle
        mets = [it for it in self._run_of(ev.Met, start=1) if isinstance(it, ev.Met)]
        yield BREATH
        march = March(stage, moved)
        yield from until_drawable(stage, _keys(_MARCHING, np.unique(march.men.headings).tolist()))
        yield BREATH
        gaits = {it.contingent: it.gait for it in moved.moves if it.gait is not Gait.DRESS}
        charges = [it for it in mets if it.attacker in gaits and gaits[it.attacker] is not Gait.FACE_ABOUT]
        self.charging = stage.standards.lowered = bool(charges) and _is_untried(battle)
        seconds = march.seconds if self.charging else min(march.seconds, _APPROACH)
        if gaits and (self.charging or battle.round <= 0):
            seconds = max(seconds, _CHARGE if self.charging else _APPROACH)
        march.begin(seconds, np.array([it.attacker for it in charges], np.intp))
        sounds.march(stage, seconds, bool(march.running.any()))
        end = stage.actors.now + seconds
        if charges:
            yield BREATH
            self._hero = director.hero(march.everyone, self._rest_of_round())
        if gaits and len(march.men.ids) and (self.charging or battle.round <= 0):
            yield from self._portraits(march, moved, 0.42 * seconds)
        if charges and self._hero is not None:
            yield from self._close_with(march, self._hero, charges, end)
        else:
            turns = [index for index, gait in gaits.items() if gait in (Gait.WHEEL, Gait.FACE_ABOUT)]
            if turns and director.lively:
                director.shoot(_middle(march.men, turns[0]), FIELD)
            elif gaits and director.lively:
                self.battle = march.after
                director.overview()
                self.battle = battle
            yield end - stage.actors.now
        stage.trails.clear()
        self._pass(1)
        for met in mets:
            self._announce(met)
            self._pass(1)
        stage.pose(march.everyone)
        if charges:
            yield BREATH
            met = [
                index
                for it in charges
                for index in (it.attacker, it.target)
                if it.face is Face.FRONT or index == it.attacker
            ]
            men = march.everyone
            yield from crash(
                stage, men.where(np.isin(men.contingents, met) & men.fighting), 1 if self.charging else 0.6
            )
        self.slowed, self.charging, stage.standards.lowered = 1, False, False

    def _portraits(self, march: March, moved: ev.Moved, seconds: float) -> Script:
        """Go along with a front rank: each army's in turn, and runners before walkers."""
        battle = self.battle
        first = 1 + battle.round % 2
        for side in (first, 3 - first)[: 1 + (seconds > 1.8)]:
            move = max(
                (it for it in moved.moves if it.contingent in march.men.contingents),
                key=lambda it: (
                    (whose := battle.contingents[it.contingent]).side == side
                    or (self.charging and it.gait is Gait.RUN and seconds <= 1.8),
                    it.gait is Gait.RUN,
                    it.gait is Gait.WALK,
                    whose.general,
                ),
            )
            self.subtitle = film.subtitle(battle, move)
            yield from self._director.track(
                march.leader(move.contingent), PORTRAIT, seconds / (1 + (seconds > 1.8)), 0.3
            )
        self.subtitle = ""

    def _close_with(self, march: March, hero: int, charges: list[ev.Met], end: float) -> Script:
        """The last of the way to a foe, and the moment before the crash from close by."""
        stage, director = self.stage, self._director
        at = int(np.flatnonzero(march.everyone.ids == hero)[0])
        along, across = (
            march.everyone.places[at] + positions.AHEAD[march.everyone.headings[at]] * 0.75
        ).tolist()
        director.shoot((along, across), MANOEUVRE)
        sounds.rush(stage, end - stage.actors.now)
        yield max(0, end - stage.actors.now - 0.2)
        if self.charging or any(it.face is not Face.FRONT and not it.lapped for it in charges):
            director.shoot((along, across), CRASH)
            self.slowed = 0.3 if self.charging else 0.5
        yield end - stage.actors.now

    def _exchange(self) -> Script:
        """Earlier and later strikes are acted together, since each pair keeps its own time."""
        stage, director, hurry = self.stage, self._director, self._hero is not None
        yield BREATH
        if self._hero is None:
            self._hero = director.hero(positions.ranks(self.battle), self._rest_of_round())
        if self._hero is not None:
            director.shoot(director.front_of(self._hero), BLOWS)
        yield BREATH
        run = self._run_of(ev.Struck)
        yield from exchange(stage, _strikes(self.battle, run), self._land, hurry)
        self.slowed = 1
        self._pass(len(run))
        yield BREATH
        stage.dress_all(self.battle)
        yield BREATH
        if not self._run_of(ev.GeneralFell):
            yield min(0.35, close_up(stage))

    def _land(self, battle: Battle, strike: ev.Strike) -> None:
        if strike.target.man in battle.generals and strike.blow.effect is Effect.DEAD:
            self._director.shoot(self.stage.actors.place(strike.target.man), PORTRAIT)
            self.slowed = 0.5
        self.landed(battle, strike)

    def _shove(self, shoved: ev.Shoved) -> Script:
        run = [shoved, *self._run_of(ev.Breathed, start=1)]
        run += self._run_of(ev.Moved, start=len(run))[:1]
        if self._hero is not None:
            self._director.shoot(self._director.front_of(self._hero), BLOWS)
        yield from shove(self.stage, shoved, ev.after(self.battle, run))
        for event in run:
            self._announce(event)
            self._pass(1)

    def _sway(self) -> Script:
        """Pips fall one after another. The last of a round's are watched from where all can be seen."""
        run, rest = self._run_of(ev.Swayed, ev.Breathed), self._rest_of_round()
        last = not any(
            isinstance(it, ev.Struck | ev.Shoved) and not getattr(it, "rout", False) for it in rest
        )
        if last:
            yield BREATH
            self._director.overview()
        for event in run:
            self._announce(event)
            self._pass(1)
            yield last * min(0.1, 0.3 / len(run))
        sounds.mood(self.stage)
        if last:
            yield (
                max(0.35, close_up(self.stage)) if not any(isinstance(it, ev.Moved) for it in rest) else 0.35
            )

    def _rout(self, broke: ev.Broke) -> Script:
        """A spent contingent runs alone. The rest of a beaten army runs all together."""
        stage, kinds = self.stage, (ev.Tested, ev.Struck, ev.GeneralFell, ev.Fled)
        run = [broke, *self._run_of(*kinds, *[ev.Broke] * (not broke.spent), start=1)]
        if broke.spent:
            run = run[: next((at + 1 for at, it in enumerate(run) if isinstance(it, ev.Fled)), len(run))]
        breaks, men = [it for it in run if isinstance(it, ev.Broke)], positions.ranks(self.battle)
        if broke.spent:
            self._director.shoot(_middle(men, broke.contingent), MANOEUVRE)
        for event in breaks:
            self._announce(event)
        yield BREATH
        yield from rout(stage, men, [it.contingent for it in breaks], _strikes(self.battle, run), self.landed)
        for event in run:
            if event not in breaks:
                self._announce(event)
            self._pass(1)
        yield BREATH
        stage.dress_all(self.battle)
        yield BREATH


def _strikes(battle: Battle, events: Iterable[ev.Event]) -> list[tuple[Battle, ev.Strike]]:
    """Each with the state before its event."""
    strikes = []
    for event in events:
        strikes += [(battle, it) for it in event.strikes] if isinstance(event, ev.Struck) else []
        battle = event.apply(battle)
    return strikes


def _is_untried(battle: Battle) -> bool:
    """Whether nobody has yet come to blows."""
    return not any(it.fled or any(file.station.fighting for file in it.files) for it in battle.contingents)


def _middle(men: Ranks, contingent: int) -> tuple[float, float]:
    places = men.places[men.contingents == contingent]
    along, across = places.mean(0).tolist() if len(places) else (0, 0)
    return along, across
