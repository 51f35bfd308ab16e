"""The close-up's stage: the men, the camera on one of them, and the acts that they play together."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from game.engine import live_settings
from game.engine.sound.stage_queue import Speaker
from game.figures.vectors import Floats, array
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import Spot, find
from game.stage.closeup import debris, shots
from game.stage.closeup.acts import GAP, Held, Impact, Key, Mark
from game.stage.closeup.debris import Debris
from game.stage.closeup.landscape import Landscape
from game.stage.closeup.men import Men, Track, ahead_of
from game.stage.closeup.painter import Painter
from game.stage.closeup.pictures import Drawing, Pictures
from game.stage.closeup.shots import Shot, View
from game.stage.cues import Cue

Script = Iterator[float | None]
"""It yields the seconds to let pass, or None to wait a frame for the sprite worker."""
_PATIENCE = 150
"""Frames."""


class _Effect(NamedTuple):
    cue: Cue
    stuff: debris.Stuff | None = None
    pieces: int = 0
    stop: float = 0
    """Seconds for which everything stands still."""


_EFFECTS = {
    Impact.AIR: _Effect(Cue.SWING),
    Impact.THUD: _Effect(Cue.KICK, stop=0.06),
    Impact.SPARKS: _Effect(Cue.ARMOUR, debris.SPARKS, 22, 0.08),
    Impact.SPLINTERS: _Effect(Cue.SHIELD, debris.SPLINTERS, 14, 0.08),
    Impact.SNAP: _Effect(Cue.SNAP, debris.SPLINTERS, 24, 0.12),
    Impact.DIRT: _Effect(Cue.SKID, debris.CLODS, 14, 0.04),
    Impact.FALL: _Effect(Cue.FALL, debris.DUST, 1, 0.03),
    Impact.SCRATCH: _Effect(Cue.FLESH, debris.BLOOD, 8, 0.05),
    Impact.WOUND: _Effect(Cue.FLESH, debris.BLOOD, 34, 0.16),
    Impact.DRAW: _Effect(Cue.DRAW),
}


class Cast(NamedTuple):
    attacker: int | None
    target: int
    backer: int | None = None


class Stage:
    def __init__(
        self, battle: Battle, hero: int, landscape: Landscape, pictures: Pictures, speaker: Speaker
    ) -> None:
        self.hero, self.speaker = hero, speaker
        self.men, self.debris = Men(battle), Debris()
        self.painter = Painter(self.men, self.debris, landscape, pictures)
        self.stop = self.tremor = 0.0
        self.slowed = 1.0
        self.landed = 0
        """How many blows have been seen to land, or miss, in his own fights."""
        self.smooth = True
        """Poses are made between the keys of an act."""
        self.low = False
        """The action is on the ground."""
        self.bearing = ""
        """The loop that his choice has put him in."""
        self._cues: list[tuple[float, int, Callable[[], object]]] = []
        self._serials = count()
        self.form(battle, 0)
        men = self.men
        if not men.present[hero]:
            spot = self.spot
            men.send([hero], array((spot.column, -spot.row)), 0)
            men.present[hero] = men.loose[hero] = True
            men.doing[hero] = "pant"
        self.shot, self.heading = self.usual_shot(), int(men.headings[hero])

    @property
    def battle(self) -> Battle:
        return self.men.battle

    def form(self, battle: Battle, seconds: float) -> list[int]:
        """As `Men.form`."""
        men = self.men
        for man in [it for it in men.tracks if not men.dead[it]]:
            del men.tracks[man]
        far = men.form(battle, seconds)
        self.spot: Spot = find(battle, self.hero)
        file = battle.contingents[self.spot.contingent].files[self.spot.file]
        self.front = file.men[0].id if file.men else self.hero
        self.fighting = file.station.fighting and not men.loose[self.hero]
        opposite = self.nearest(men.bound_for(self.front) + ahead_of(men.headings[self.front]) * GAP, 1.2)
        self.opposite = opposite if self.fighting else None
        self.painter.leads = [self.hero]
        if self.opposite is not None and not men.dead[self.hero]:
            self.painter.leads += [self.opposite, self.front]
        self.painter.known |= {*(battle.hoplite.friends if battle.hoplite else ()), *self.painter.leads}
        if self.bearing and not men.dead[self.hero]:
            men.doing[self.hero] = self.bearing
        return far

    def enemies(self) -> list[int]:
        men, ours = self.men, self.battle.contingents[self.spot.contingent].side
        hostile = np.array([it.side != ours for it in self.battle.contingents])[men.contingents]
        ids: list[int] = np.flatnonzero(hostile & men.present & ~men.dead).tolist()
        return ids

    def nearest(self, place: Floats, within: float) -> int | None:
        """Of the enemy, once all are where they are going."""
        ids = self.enemies()
        distances = np.hypot(*(self.men.bound_for(ids) - place).T)
        return ids[distances.argmin()] if ids and distances.min() < within else None

    # The camera

    def usual_shot(self) -> Shot:
        men, hero, rank = self.men, self.hero, self.spot.rank
        if men.dead[hero]:
            return shots.DUEL
        if (self.battle.round < -2 and not rank) or self.battle.over or men.doing[hero] == "flee":
            return shots.FACES
        if self.fighting:
            return shots.BEHIND if rank else shots.DUEL
        return shots.OVER_THE_RANKS if rank else shots.AHEAD

    def view(self, shot: Shot | None = None, heading: int | None = None) -> View:
        x, y = self.men.places[self.hero].tolist()
        return View(shot or self.shot, (x, y), self.heading if heading is None else heading)

    def cut(self, shot: Shot | None = None, heading: int | None = None) -> Script:
        """Once its pictures have come. By default, to the usual shot."""
        shot = shot or self.usual_shot()
        heading = int(self.men.headings[self.hero]) if heading is None else heading
        if (shot, heading) != (self.shot, self.heading):
            yield from self.until_drawn(self.painter.needs(self.view(shot, heading)))
            self.shot, self.heading = shot, heading
            self.painter.pictures.forget_men()
            self.painter.pictures.foresee(self.painter.needs(self.view(), ""))

    def until_drawn(self, drawings: Iterable[Drawing]) -> Script:
        """Or until it is better to go on without some. The crowd's come second, and are waited for less."""
        pictures, wanted = self.painter.pictures, list(dict.fromkeys(drawings))
        leads = [it for it in wanted if it.who.fine]
        pictures.foresee(wanted)
        for frame in range(_PATIENCE):
            if pictures.ready(leads) and (frame > _PATIENCE / 3 or pictures.have(wanted)):
                return
            yield None

    # Time

    def cue(self, delay: float, what: Callable[[], object]) -> None:
        heapq.heappush(self._cues, (self.men.now + delay, next(self._serials), what))

    def advance(self, seconds: float) -> None:
        self.speaker.advance(seconds)
        self.men.now += seconds
        self.tremor *= 0.002**seconds
        while self._cues and self._cues[0][0] <= self.men.now:
            heapq.heappop(self._cues)[2]()

    # Acts

    def tracks(self, cast: Cast, keys: list[Key], starts: dict[int, Held] | None = None) -> dict[int, Track]:
        """Each man's part, from where the last act left him."""
        smooth, tracks = self.smooth and self.hero in cast, {}
        parts = [it.attacker for it in keys], [it.target for it in keys], [it.backer for it in keys]
        for man, part in zip(cast, parts, strict=True):
            if man is not None and any(part):
                start = (starts or {}).get(man) or self._resting(man)
                tracks[man] = Track.through(
                    start, list(zip((it.seconds for it in keys), part, strict=True)), smooth
                )
        return tracks

    def _resting(self, man: int) -> Held:
        men = self.men
        return men.tracks[man][1].frames[-1] if man in men.tracks else Held(men.loop(man).stances[0])

    def drawings(self, tracks: dict[int, Track]) -> list[Drawing]:
        """In the order in which they are needed."""
        view = self.view()
        depths = view.seen(self.men.bound_for(list(tracks)))[1].tolist()
        timed = [
            (time, self.painter.drawing(view, man, held.stance, depth))
            for (man, track), depth in zip(tracks.items(), depths, strict=True)
            for time, held in zip(*track, strict=True)
        ]
        return [it for _, it in sorted(timed, key=lambda it: it[0])]

    def begin(self, cast: Cast, keys: list[Key], delay: float = 0) -> float:
        """Set an act going. Returns the seconds until it ends."""
        for man, track in self.tracks(cast, keys).items():
            self.men.tracks[man] = self.men.now + delay, track
        for key in keys:
            delay += key.seconds
            if key.impact:
                self.cue(delay, partial(self._land, cast, key.impact, key.mark))
        return delay

    def play(self, cast: Cast, keys: list[Key]) -> Script:
        yield from self.until_drawn(self.drawings(self.tracks(cast, keys)))
        self.low = self.low or any(it.impact and it.mark.height < 0.6 for it in keys)
        yield self.begin(cast, keys)

    def _land(self, cast: Cast, impact: Impact, mark: Mark) -> None:
        men, effect, his = self.men, _EFFECTS[impact], self.hero in cast
        place = men.places[cast.target] + ahead_of(men.headings[cast.target]) * max(mark.ahead, 0.1)
        at = np.append(place, max(mark.height, 0.05))
        self.speaker.play(
            effect.cue, 1 if his else 0.35, float(np.clip(self.view().seen(place)[0] / 4, -1, 1))
        )
        if effect.stuff and (effect.stuff is not debris.BLOOD or live_settings.current.gore):
            self.debris.burst(effect.stuff, at, effect.pieces if his else effect.pieces // 3, men.now)
        if impact is Impact.SNAP:
            self.debris.burst(debris.SHAFT, at, 1, men.now)
        if his:
            self.landed += 1
            self.stop, self.tremor = effect.stop, max(self.tremor, effect.stop * 90)

    def raise_dust(self, about: Floats, puffs: int, spread: float) -> None:
        self.debris.burst(debris.DUST, np.append(about, 0.35), puffs, self.men.now, spread)
