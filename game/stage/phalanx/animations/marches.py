"""Animations of marching, wheeling, closing up and shoving."""

from functools import partial

import numpy as np

from game.narration.phalanx import film
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Moved, Shoved
from game.rules.phalanx.terms import AHEAD as STEPS
from game.rules.phalanx.terms import RIGHT_HAND, Gait, Order
from game.stage.phalanx import colours, positions
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.bearing import LEVELLING_RANKS
from game.stage.phalanx.marks import Arrow, middle_of
from game.stage.phalanx.positions import AHEAD, HEADING, Floats, Ids, Mask, Ranks, heading_of
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

CRUSH = 0.13
"""Metres that each rank closes on the one before it, in a press."""
_STEP = 0.35
"""Seconds to move up one place."""
_SPEEDS = {Gait.RUN: 7.5, Gait.PURSUE: 6.0, Gait.WHEEL: 6.0, Gait.FACE_ABOUT: 5.0}
"""Metres a second."""
_WALKING = 4.5
_LEGS = (0.5, 0.47, 0), (0.3, 0.3, 1), (0.2, 0.23, 0)
"""The shares of an advance's time, of its way forward, and of its step to the side."""
_BESIDE = 0.45
"""Metres between those going back, in a countermarch, and those coming up."""


def _levelled(stage: Stage, men: Ids) -> Ids:
    return np.isin(stage.actors.rest[men], (CLIP["guard"], CLIP["flag"])).astype(np.intp)


def _gaits(stage: Stage, men: Ids, running: Ids | int = 0) -> Ids:
    clips = np.array([CLIP[it] for it in ("march", "advance", "follow", "run")])
    return np.asarray(clips[_levelled(stage, men) + 2 * running])


def close_up(stage: Stage) -> float:
    """Each man who is out of his place walks to it, over whoever lies there. Returns the seconds it takes."""
    actors, men = stage.actors, positions.ranks(stage.battle)
    stage.pose(men)
    distance = np.hypot(*(men.places - actors.goal[men.ids]).T)
    living, men, distance = men.ids, men.where(distance > 0.05), distance[distance > 0.05]
    seconds = np.minimum(_STEP * np.maximum(1, distance * 0.7), 1.4)
    actors.move(men.ids, men.places, seconds, _gaits(stage, men.ids), 0.015 * np.minimum(men.ranks, 8))
    return actors.still_in(living)


class March:
    """One `Moved`, but for a shove's."""

    def __init__(self, stage: Stage, moved: Moved) -> None:
        self._stage = stage
        self._before, self.after = stage.battle, moved.apply(stage.battle)
        gaits = np.zeros(len(self.after.contingents), np.intp)
        for move in moved.moves:
            gaits[move.contingent] = move.gait
        self.everyone = positions.ranks(self.after)
        moving = gaits[self.everyone.contingents] > 0
        self.men = men = self.everyone.where(moving)
        self.moves = [
            it for it in moved.moves if it.gait is not Gait.DRESS and it.contingent in men.contingents
        ]
        """Of those who go somewhere, and have men left to go."""
        self._gaits = gaits[men.contingents]
        self._was = AHEAD[positions.ranks(self._before).headings[moving]]
        self.turning = (self._was != AHEAD[men.headings]).any(1)
        self._start = stage.actors.places(men.ids)
        self.running = np.isin(self._gaits, (Gait.RUN, Gait.PURSUE)).astype(np.intp)
        speeds = np.array([_SPEEDS.get(it, _WALKING) for it in Gait])[self._gaits - 1]
        self.seconds = min(5.0, float((np.hypot(*(men.places - self._start).T) / speeds).max(initial=0.5)))
        """At their own pace."""

    def begin(self, seconds: float, charging: list[int]) -> None:
        """Those contingents are `charging` that end it by running into a foe."""
        stage, men, ahead = self._stage, self.men, AHEAD[self.men.headings]
        way = men.places - self._start
        forward = (way * ahead).sum(1)
        advancing = ~self.turning & (forward > 0) & np.isin(self._gaits, (Gait.WALK, Gait.RUN, Gait.PURSUE))
        for move in self.moves:
            it = self._before.contingents[move.contingent]
            ours = men.contingents == move.contingent
            if move.gait is Gait.WALK and it.orders[-1:] == (Order.WHEEL,):
                # On the way to a flank, they face where they are going.
                advancing[ours] = False
                stage.actors.heading[men.ids[ours]] = heading_of(*way[ours].mean(0).tolist())
            elif move.gait in (Gait.WALK, Gait.RUN) and it.orders and not stage.standards.lowered:
                self._point_aside(move.contingent, seconds)
        self._swing(men.where(~advancing), self._was[~advancing], seconds)
        if self._before.round == -1:
            self._level(men.where(advancing & (men.ranks < LEVELLING_RANKS)))
        rushing = np.isin(men.contingents, charging)
        self._advance(advancing, ahead * forward[:, None], rushing, seconds)
        for tick in range(round(seconds * 15)):
            stage.cue(tick / 15, partial(kick_up, stage, men.ids, 1 + int(self.running.any())))

    def _advance(self, chosen: Mask, forward: Floats, rushing: Mask, seconds: float) -> None:
        """The line bows and frays as it goes, and is dressed again at the end."""
        stage, men = self._stage, self.men.where(chosen)
        start, forward, running = self._start[chosen], forward[chosen], self.running[chosen]
        aside, quirk = men.places - start - forward, stage.actors.quirk[men.ids]
        lag = 0.2 * np.sin(men.places[:, 1] * 0.55 + men.headings * 2) + running * quirk * 0.8
        elapsed = ahead = across = 0.0
        for number, (time, onward, sideways) in enumerate(_LEGS, 1):
            last, ahead, across = number == len(_LEGS), ahead + onward, across + sideways
            to = start + forward * ahead + aside * across - AHEAD[men.headings] * lag[:, None] * (not last)
            gaits = _gaits(stage, men.ids, running | (rushing[chosen] & last))
            stage.cue(elapsed, partial(stage.actors.move, men.ids, to, time * seconds, gaits))
            elapsed += time * seconds

    def _swing(self, men: Ranks, was: Floats, seconds: float) -> None:
        """A quarter turn swings the line about a pivot."""
        actors, ahead = self._stage.actors, AHEAD[men.headings]
        quarter, about = was[:, 0] * ahead[:, 1] - was[:, 1] * ahead[:, 0], (was * ahead).sum(1) < 0
        far = np.hypot(*(men.places - actors.goal[men.ids]).T) > 0.05
        gaits = np.where(far, _gaits(self._stage, men.ids), actors.rest[men.ids])
        actors.move(men.ids, men.places, seconds, gaits, bend=quarter * np.pi / 2)
        for lot in range(4):
            turning = men.where((quarter != 0) & ((actors.quirk[men.ids] * 4).astype(np.intp) == lot))
            turn = partial(actors.heading.__setitem__, turning.ids, turning.headings)
            self._stage.cue(seconds * (3 + lot) / 10, turn)
        if about.any():
            self._countermarch(men.where(about), seconds)

    def _countermarch(self, men: Ranks, seconds: float) -> None:
        """Each man follows his leader up to the old front, turns there, and comes back beside the file."""
        stage, actors, ahead = self._stage, self._stage.actors, AHEAD[men.headings]
        corner = actors.places(men.ids) - ahead * men.ranks[:, None] + ahead[:, ::-1] * _BESIDE
        share = men.ranks / (men.ranks + np.hypot(*(men.places - corner).T) + 0.5)
        tenths = (share * 10).astype(np.intp)
        actors.move(men.ids, corner, seconds * (tenths + 0.5) / 10, CLIP["march"])
        for tenth in np.unique(tenths).tolist():
            lot, when = men.where(tenths == tenth), seconds * (tenth + 0.5) / 10
            stage.cue(when, partial(actors.heading.__setitem__, lot.ids, lot.headings))
            stage.cue(when, partial(actors.move, lot.ids, lot.places, seconds - when, CLIP["march"]))

    def _level(self, men: Ranks) -> None:
        actors = self._stage.actors
        men = men.where(np.isin(actors.rest[men.ids], (CLIP["stand"], CLIP["pant"])))
        actors.act(men.ids, "level", 0.1 + 0.16 * men.ranks + actors.quirk[men.ids] * 0.15)
        self._stage.cue(0.7, partial(actors.rest.__setitem__, men.ids, CLIP["guard"]))

    def _point_aside(self, index: int, seconds: float) -> None:
        """An arrow on the ground, since a metre to the side is easily missed in eight forward."""
        stage, was, now = self._stage, self._before.contingents[index], self.after.contingents[index]
        right, ahead = np.array(STEPS[RIGHT_HAND[now.facing]]), np.array(STEPS[now.facing])
        start, end = np.array(middle_of(was.area)), np.array(middle_of(now.area))
        if (metres := int((end - start) @ right)) and (end - start) @ ahead > 0:
            depth = abs(np.subtract(now.area[2:], now.area[:2]) @ ahead)
            tail = end + ahead * (depth / 2 + 1.5)
            head = tail + right * (metres + 2 * np.sign(metres))
            path = tuple((x, y) for x, y in np.array([tail - right * np.sign(metres), head]).tolist())
            stage.trails.append(Arrow(path, colours.ink(self.after, now.side)))
            stage.cue(
                seconds / 2, partial(stage.standards.tell, index, film.sidestep(now.facing, now.orders[-1]))
            )

    def leader(self, contingent: int) -> int:
        """Its general, or else the man in the middle of its front."""
        front = self.men.ids[(self.men.contingents == contingent) & (self.men.ranks == 0)].tolist()
        return int(next((it for it in front[3:-3] if it in self.after.generals), front[len(front) // 2]))


def kick_up(stage: Stage, men: Ids, puffs: int) -> None:
    """Dust from the heels of some of those in sight."""
    luck = np.random.default_rng(round(stage.actors.now * 1000))
    for man in luck.choice(men, 16).tolist() if len(men) else ():
        if puffs and stage.in_sight(place := stage.actors.place(man, -0.8)):
            stage.particles.dust(place, 30, -0.5 * AHEAD[stage.actors.heading[man], 0], 1.3)
            puffs -= 1


def shove(stage: Stage, shoved: Shoved, after: Battle) -> Script:
    actors, men = stage.actors, positions.ranks(after)
    pushing = np.isin(men.contingents, [it.contingent for it in shoved.heaves]) & men.fighting
    fronts = np.array([HEADING[it.facing] for it in after.contingents])
    heaving = men.where(pushing & (men.headings == fronts[men.contingents]))
    gaits = np.where(heaving.ranks == 0, CLIP["shove"], CLIP["heave"])
    # Those who have lost heart put no weight behind it.
    willing = actors.rest[heaving.ids] != CLIP["waver"]
    gaits = actors.rest[heaving.ids] = np.where(willing, gaits, CLIP["waver"])
    crush = AHEAD[heaving.headings] * (0.06 + CRUSH * np.minimum(heaving.ranks, 9) * willing)[:, None]
    before = actors.goal[heaving.ids]
    others = men.where(abs(men.places - actors.goal[men.ids]).sum(1) > 0.05)
    actors.move(heaving.ids, before + crush, 0.22, gaits)
    yield 0.25
    actors.move(others.ids, others.places, 0.6, _gaits(stage, others.ids))
    gain = ((heaving.places - before) * AHEAD[heaving.headings]).sum(1)
    lag = actors.quirk[heaving.files] * 0.15
    actors.move(heaving.ids, heaving.places + crush, 0.5, gaits, lag)
    driven = (gain < -0.5) & (heaving.ranks == 0)
    actors.act(heaving.ids[driven], "reel", lag[driven])
    for man in (seen := stage.those_in_sight(heaving.ids[driven]))[:: len(seen) // 24 + 1]:
        stage.particles.dust(actors.place(man, -1), 20, -AHEAD[actors.heading[man], 0])
    stage.camera.tremor = 4 * bool(seen)
    yield 0.6
    stage.pose(men)
    actors.move(men.ids, men.places, 0.25, actors.rest[men.ids])
