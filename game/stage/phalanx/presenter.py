"""Animates a battle's events on the stage, in order, at any speed."""

from collections.abc import Iterable
from itertools import islice, takewhile

import numpy as np

from game.engine.theme import GOLD, GREEN, INK, TEXT
from game.engine.timestep import STEP
from game.figures.hoplite.clips import CLIPS, LOOSE
from game.narration.phalanx import film
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.hoplite.events import Chose, Earned, Joined, PassedSpear, Reranked, Threw
from game.rules.phalanx.terms import Effect, Face, Gait
from game.stage.phalanx import positions, sounds
from game.stage.phalanx.animations.arrows import VOLLEY, VOLLEY_CLIPS, volley
from game.stage.phalanx.animations.blows import Landed, exchange
from game.stage.phalanx.animations.crash import crash
from game.stage.phalanx.animations.marches import March, close_up, shove
from game.stage.phalanx.animations.rout import rout
from game.stage.phalanx.animations.waits import BREATH, until_drawable
from game.stage.phalanx.director import BLOWS, CRASH, MANOEUVRE, PORTRAIT, Director
from game.stage.phalanx.flag import ALARM
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import EAST, NORTH, SOUTH, WEST
from game.stage.phalanx.stage import Stage
from game.stage.presenter import BasePresenter, Script

_MARCHING = "stand", "march", "level", "advance", "run", "follow", "guard"
_PRESSING = "shove", "heave", "reel"
_APPROACH, _CHARGE = 2.3, 2.8
"""Seconds for a move of the approach, and the least for the first charge."""
_MANOEUVRE, _DRESSING = 1.5, 0.8
"""The most seconds for a later move, and for files to change their places."""
_ARROWS = 150
_UNSEEN = Chose, Threw, Earned
"""The hoplite's, which come between events that are acted together."""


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
        self.landed: Landed = lambda *_: None
        """Called for every strike as it is seen to land, and not for one that is skipped."""
        self._shot_at = False
        """This round began with a volley, which has had the close shots."""
        stage.hoplite_sprites.foresee(likely_clips())

    @property
    def battle(self) -> Battle:
        """As far as it has been shown."""
        return self.stage.battle

    @battle.setter
    def battle(self, battle: Battle) -> None:
        self.stage.battle = battle

    @property
    def subtitle(self) -> str:
        """Of the present shot, in the approach and the charge."""
        return self._director.subtitle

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
        self.charging, self._director.subtitle, self._director.hero = False, "", None
        self._shot_at = False
        self.stage.show(state)

    def _step_stage(self) -> bool:
        self.stage.advance(STEP)
        return True

    def _pass(self, events: int) -> None:
        for _ in range(events):
            before, event = self.battle, self._events.popleft()
            self.battle = event.apply(before)
            self.told(before, event)

    def _announce(self, event: ev.Event) -> None:
        """On a standard, before it is passed."""
        if not (news := film.news(event)):
            return
        if isinstance(event, ev.Swayed):
            had = self.battle.contingents[event.contingent].cohesion
            self.stage.standards.tell(
                *news, GREEN if event.amount > 0 else ALARM, range(max(0, had + event.amount), had)
            )
        else:
            self.stage.standards.tell(*news, ALARM if isinstance(event, ev.Broke | ev.GeneralFell) else TEXT)

    def _announce_and_pass(self, run: Iterable[ev.Event]) -> None:
        for event in run:
            self._announce(event)
            self._pass(1)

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
                case ev.Formed() | ev.Appointed() | ev.Enlisted() | Joined():
                    self._pass(len(self._run_of(ev.Formed, ev.Appointed, ev.Enlisted, Joined)))
                    stage.show(self.battle)
                case Reranked() | PassedSpear():
                    self._pass(1)
                    stage.dress_all(self.battle)
                    yield close_up(stage)
                case ev.Ended():
                    self._pass(1)
                    close_up(stage)
                    yield 2
                case ev.GeneralFell():
                    yield from self._mourn(event)
                case _:
                    self._announce_and_pass([event])
            if self.battle.round >= -APPROACH_MOVES and not self._rest_of_round():
                yield from self._end_round()

    def _end_round(self) -> Script:
        yield BREATH
        self._director.hero, self._shot_at = None, False
        self._director.overview()
        yield close_up(self.stage)

    def _volleys(self) -> Script:
        stage, director, run = self.stage, self._director, self._run_of(ev.Shot, ev.Tested, ev.Swayed, Threw)
        shots, men = [it for it in run if isinstance(it, ev.Shot)], positions.ranks(self.battle)
        yield from until_drawable(stage, _keys(VOLLEY_CLIPS))
        for shot in shots:
            volley(stage, men, shot, _ARROWS // len(shots))
            yield BREATH
        worst = max(shots, key=lambda it: len(it.killed))
        self._shot_at = True
        director.watch(men.where(men.ranks == 0), worst.contingent, CRASH)
        yield LOOSE + 0.25
        director.overview()
        yield 0.7
        hit = men.ids == worst.killed[0].man if worst.killed else men.ranks == 0
        director.watch(men.where(hit), worst.target, CRASH)
        yield VOLLEY - LOOSE - 0.95
        self._announce_and_pass(run)
        close_up(stage)

    def _march(self, moved: ev.Moved) -> Script:
        stage, director = self.stage, self._director
        mets = [it for it in self._run_of(ev.Met, start=1) if isinstance(it, ev.Met)]
        yield BREATH
        march = March(stage, moved)
        yield from until_drawable(stage, _keys(_MARCHING, np.unique(march.men.headings).tolist()))
        yield BREATH
        coming = {it.contingent for it in march.moves if it.gait is not Gait.FACE_ABOUT}
        charges = [it for it in mets if it.attacker in coming and not it.lapped]
        self.charging = stage.standards.lowered = bool(charges) and _is_untried(self.battle)
        yield from self._film(march, charges)
        stage.trails.clear()
        self._announce_and_pass([moved, *mets])
        stage.pose(men := march.everyone)
        if charges:
            yield BREATH
            met = [it.attacker for it in charges] + [it.target for it in charges if it.face is Face.FRONT]
            director.watch_hero(men, CRASH if self.slowed < 1 else BLOWS)
            yield from crash(stage, men.where(np.isin(men.contingents, met) & men.fighting), self.charging)
        self.slowed, self.charging, stage.standards.lowered = 1, False, False

    def _film(self, march: March, charges: list[ev.Met]) -> Script:
        stage, director = self.stage, self._director
        approaching = bool(march.moves) and (self.charging or (self.battle.round <= 0 and not self._shot_at))
        seconds = min(march.seconds, _MANOEUVRE if march.moves else _DRESSING)
        if approaching:
            seconds = max(march.seconds, _CHARGE) if self.charging else _APPROACH
        end = stage.actors.now + seconds
        march.begin(seconds, [it.attacker for it in charges])
        sounds.march(stage, seconds, bool(march.running.any()), bool(charges))
        yield BREATH
        if charges:
            director.choose_hero(march.everyone, self._rest_of_round())
        if approaching:
            yield from director.portraits(march, 0.42 * seconds)
        if charges:
            director.watch_hero(march.everyone, MANOEUVRE)
        elif turns := [it for it in march.moves if it.gait in (Gait.WHEEL, Gait.FACE_ABOUT)]:
            director.watch(march.men.where(march.turning), turns[0].contingent, MANOEUVRE)
        elif director.lively:
            director.overview(march.after)
        if charges:
            sounds.rush(stage, end - stage.actors.now)
        if self.charging or any(it.face is not Face.FRONT for it in charges):
            yield max(0, end - stage.actors.now - 0.2)
            director.watch_hero(march.everyone, CRASH)
            self.slowed = 0.3 if self.charging else 0.6
        yield end - stage.actors.now

    def _exchange(self) -> Script:
        """Earlier and later strikes are acted together, since each pair keeps its own time."""
        stage, director, just_met = self.stage, self._director, self._director.hero is not None
        yield BREATH
        director.choose_hero(men := positions.ranks(self.battle), self._rest_of_round())
        director.watch_hero(men, BLOWS)
        yield BREATH
        run = self._run_of(ev.Struck, *_UNSEEN)
        yield from exchange(stage, _strikes(self.battle, run), self._land, just_met)
        self.slowed = 1
        self._pass(len(run))
        yield BREATH
        stage.dress_all(self.battle)
        yield BREATH
        # Nobody steps over a general until he has been seen to lie there.
        if not self._run_of(ev.GeneralFell):
            yield min(0.3, close_up(stage))

    def _land(self, battle: Battle, strike: ev.Strike) -> None:
        if strike.target.man in battle.generals and strike.blow.effect is Effect.DEAD:
            self._director.shoot(self.stage.actors.place(strike.target.man), PORTRAIT)
            self.slowed = 0.5
        self.landed(battle, strike)

    def _mourn(self, fell: ev.GeneralFell) -> Script:
        side = self.battle.contingents[fell.contingent].side
        if (man := self.battle.generals[side - 1]) is not None:
            place, way = self.stage.actors.place(man), -1 if side == 1 else 1
            self.stage.particles.caption(film.fall(self.battle, side), place, way, (INK, GOLD), 0)
        self._announce_and_pass([fell])
        yield 0.8

    def _shove(self, shoved: ev.Shoved) -> Script:
        run = [shoved, *self._run_of(ev.Breathed, start=1)]
        run += self._run_of(ev.Moved, start=len(run))[:1]
        yield from shove(self.stage, shoved, ev.after(self.battle, run))
        self._announce_and_pass(run)

    def _sway(self) -> Script:
        """Pips fall one after another. Once the blows are over, they are given time to be seen."""
        run, rest = self._run_of(ev.Swayed, ev.Breathed), self._rest_of_round()
        unbroken = takewhile(lambda it: not isinstance(it, ev.Broke), rest)
        if any(isinstance(it, ev.Shoved | ev.Struck) for it in unbroken):
            self._announce_and_pass(run)
            return
        yield BREATH
        if isinstance(sequel := next(iter(rest[len(run) :]), None), ev.Broke):
            self._director.watch(positions.ranks(self.battle), sequel.contingent, MANOEUVRE)
        elif self._director.lively:
            self._director.overview()
        for event in run:
            self._announce_and_pass([event])
            yield min(0.1, 0.25 / len(run))
        sounds.mood(self.stage)
        # Those who have just cut down the routed may be about to go on after them.
        if not any(isinstance(it, ev.Moved) for it in rest) or isinstance(sequel, ev.Broke):
            close_up(self.stage)
        yield 0.35

    def _rout(self, broke: ev.Broke) -> Script:
        """A spent contingent runs alone. The rest of a beaten army runs all together."""
        stage, kinds = self.stage, (ev.Tested, ev.Struck, ev.GeneralFell, ev.Fled, *_UNSEEN)
        run = [broke, *self._run_of(*kinds, *[ev.Broke] * (not broke.spent), start=1)]
        if broke.spent:
            run = run[: next((at + 1 for at, it in enumerate(run) if isinstance(it, ev.Fled)), len(run))]
        breaks, men = [it for it in run if isinstance(it, ev.Broke)], positions.ranks(self.battle)
        if broke.spent:
            self._director.watch(men, broke.contingent, MANOEUVRE)
        for it in breaks:
            self._announce(it)
        yield BREATH
        # The hoplite may stand at bay, or be turned upon. That is acted first, and face to face.
        if duels := _strikes(self.battle, run):
            yield from exchange(stage, duels, self.landed, hurry=True)
            men = men.where(~np.isin(men.ids, [it.target.man for _, it in duels if it.killer is not None]))
        chases = _strikes(self.battle, run, rout=True)
        yield from rout(stage, men, [it.contingent for it in breaks], chases, self.landed)
        for event in run:
            if event not in breaks:
                self._announce(event)
            self._pass(1)
        yield BREATH
        stage.dress_all(self.battle)
        yield BREATH


def _strikes(
    battle: Battle, events: Iterable[ev.Event], rout: bool = False
) -> list[tuple[Battle, ev.Strike]]:
    """Each with the state before its event."""
    strikes = []
    for event in events:
        if isinstance(event, ev.Struck) and event.rout == rout:
            strikes += [(battle, it) for it in event.strikes]
        battle = event.apply(battle)
    return strikes


def _is_untried(battle: Battle) -> bool:
    """Whether nobody has yet come to blows."""
    return not any(it.fled or any(file.station.fighting for file in it.files) for it in battle.contingents)
