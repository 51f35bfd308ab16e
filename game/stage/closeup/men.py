"""Where every man is and what he is doing, at any moment. Places are in metres, with y up the field."""

import math
import zlib
from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from game.figures.closeup.drawing import Likeness, Stance
from game.figures.closeup.poses import Loop, loop
from game.figures.hoplite.falling_poses import PRONE, SUPINE
from game.figures.vectors import Floats, array
from game.rules.phalanx.battle import Battle, Contingent, File, Man
from game.rules.phalanx.terms import DOWN, LEFT, RIGHT, UP, Troops
from game.stage.closeup.acts import GAP, Held
from game.stage.phalanx import colours
from game.stage.phalanx.bearing import LEVELLING_RANKS, disorder

HEADINGS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_TWEENS_A_SECOND, _MOST_TWEENS = 15, 3


def ahead_of(heading: float) -> Floats:
    return array((math.sin(math.radians(heading)), math.cos(math.radians(heading))))


def likeness(battle: Battle, contingent: int, man: Man) -> Likeness:
    """His face goes with his name, so that he keeps it from one battle to the next."""
    face = zlib.crc32(f"{man.name} {man.father}".encode())
    return Likeness(colours.hoplite(battle, battle.contingents[contingent], man), man.kit.build.word, face)


class Track(NamedTuple):
    """One man's part in an act. He stays as it leaves him."""

    times: list[float]
    frames: list[Held]

    @classmethod
    def through(cls, start: Held, keys: list[tuple[float, Held | None]], smooth: bool) -> "Track":
        """With poses between the keys, if it is to be `smooth`."""
        times, frames = [0.0], [start]
        for seconds, held in keys:
            last, now = frames[-1], times[-1]
            held = held or last
            count = min(_MOST_TWEENS, max(1, round(seconds * _TWEENS_A_SECOND))) if smooth else 1
            for share in (it / count for it in range(1, count) if held.stance.pose != last.stance.pose):
                stance = last.stance._replace(pose=last.stance.pose.mix(held.stance.pose, share))
                times.append(now + seconds * share)
                frames.append(Held(stance, last.step + (held.step - last.step) * share))
            times.append(now + seconds)
            frames.append(held)
        return cls(times, frames)

    def at(self, time: float) -> Held:
        after = bisect_left(self.times, time)
        if not 0 < after < len(self.times):
            return self.frames[-1 if after else 0]
        (start, end), (last, coming) = self.times[after - 1 : after + 1], self.frames[after - 1 : after + 1]
        share = (time - start) / (end - start)
        return Held((last if share < 0.5 else coming).stance, last.step + (coming.step - last.step) * share)


class Men:
    """Everything is kept by id."""

    def __init__(self, battle: Battle) -> None:
        size = battle.contingents[-1].ids[1]
        self.now = 0.0
        self._from, self._to = np.zeros((size, 2)), np.zeros((size, 2))
        self._start, self._seconds = np.zeros(size), np.ones(size)
        self.headings, self.ranks = np.zeros(size, int), np.zeros(size, int)
        self.contingents = np.repeat(
            np.arange(len(battle.contingents)), [it.size for it in battle.contingents]
        )
        self.present, self.dead, self.loose = (np.zeros(size, bool) for _ in range(3))
        """A `loose` man has left the ranks, and goes only where he is sent."""
        self.luck = np.random.default_rng(0).random((size, 3))
        self.doing = ["stand"] * size
        """The name of his loop."""
        self.tracks: dict[int, tuple[float, Track]] = {}
        self.arrows: dict[int, int] = {}
        """In his shield."""
        self.shieldless: set[int] = set()
        self.battle = battle
        self._men: dict[int, Man] = {}
        self._likenesses: dict[int, Likeness] = {}

    @property
    def places(self) -> Floats:
        share = ((self.now - self._start) / self._seconds).clip(0, 1)[:, None]
        return array(self._from + (self._to - self._from) * share)

    def bound_for(self, man: int | list[int]) -> Floats:
        return array(self._to[man].copy())

    def man(self, man: int) -> Man:
        return self._men[man]

    def likeness(self, man: int) -> Likeness:
        if man not in self._likenesses:
            self._likenesses[man] = likeness(self.battle, self.contingents[man], self._men[man])
        return self._likenesses[man]

    def dress(self, man: Man) -> None:
        if self._men.get(man.id) is not man:
            self._men[man.id] = man
            self._likenesses.pop(man.id, None)

    def loop(self, man: int, name: str = "") -> Loop:
        return loop(name or self.doing[man], self._men[man].weapon.word)

    def held(self, man: int) -> Held:
        if man in self.tracks:
            start, track = self.tracks[man]
            return track.at(self.now - start)
        if self.dead[man]:
            return Held(Stance(PRONE if man % 2 else SUPINE, "unarmed", "shut", blood=0.55))
        stances, rate = self.loop(man)
        # Men on the march keep step, near enough.
        phase = self.luck[man, 0] * (1.5 if rate == 8 else len(stances))
        return Held(stances[int(self.now * rate + phase) % len(stances)])

    def send(self, men: list[int], places: Floats, seconds: float, after: float | Floats = 0) -> None:
        self._from[men], self._to[men] = self.places[men], places
        self._start[men], self._seconds[men] = self.now + after - 1e-6, max(seconds, 1e-9)

    def form(self, battle: Battle, seconds: float) -> list[int]:
        """Send all to their places in this state, bearing themselves as it suggests. Returns who goes far."""
        self.battle = battle
        living: list[int] = []
        places: list[Floats] = []
        for contingent in battle.contingents:
            for file in contingent.files:
                for corpse in file.dead:
                    self.dress(corpse.man)
                    if not self.present[it := corpse.man.id]:
                        self._from[it] = self._to[it] = (
                            (corpse.column, -corpse.row) + self.luck[it, 1:] * 0.6 - 0.3
                        )
                        self.headings[it] = HEADINGS[corpse.facing]
                    self.present[it] = self.dead[it] = True
                for man in file.men:
                    self.dress(man)
            if not contingent.fled:
                ids, spots = self._ranks(battle, contingent)
                living += ids
                places.append(spots)
        if not living:
            return []
        far = np.hypot(*(np.concatenate(places) - self._to[living]).T) > 0.6
        changed = (np.concatenate(places) != self._to[living]).any(1) | (not seconds)
        self.present[living] = True
        self.send(array(living).astype(int)[changed].tolist(), np.concatenate(places)[changed], seconds)
        return [man for man, it in zip(living, far, strict=True) if it]

    def _ranks(self, battle: Battle, contingent: Contingent) -> tuple[list[int], Floats]:
        fear = 0 if battle.winner == contingent.side else disorder(contingent)
        ids, cells, luck = [], [], self.luck[slice(*contingent.ids), 0].tolist()
        for file in contingent.files:
            for rank, man in enumerate(file.men):
                if not (self.loose[man.id] or self.dead[man.id]):
                    ids.append(man.id)
                    cells.append((*file.station.of_rank(rank), HEADINGS[file.station.facing], rank))
                    self.doing[man.id] = _bearing(
                        battle, contingent, file, rank, fear, luck[man.id - contingent.ids[0]]
                    )
        columns, rows, self.headings[ids], self.ranks[ids] = array(cells).reshape(-1, 4).T
        angles = np.radians(self.headings[ids])
        astray = (self.luck[ids, 1:] - 0.5) * ((0.16 + 0.7 * fear**1.5) * (self.ranks[ids] > 0))[:, None]
        # The grid has two fronts a metre apart, which leaves no room for a spear.
        room = np.stack([np.sin(angles), np.cos(angles)], -1) * (GAP - 1) / 2
        return ids, np.stack([columns, -rows], -1) - room + astray


def _bearing(battle: Battle, contingent: Contingent, file: File, rank: int, fear: float, luck: float) -> str:
    if battle.winner == contingent.side:
        return "cheer"
    winded = contingent.breath == 0 and luck > 0.35
    if file.station.fighting and rank == 0:
        return "flag" if winded else "guard"
    if luck < fear**2 * (0.3 + rank / 5) - 0.05:
        return "waver"
    levelled = contingent.troops is Troops.HOPLITES and battle.round >= 0 and not file.station.fighting
    return "pant" if winded else "guard" if levelled and rank < LEVELLING_RANKS - 1 else "stand"
