"""Animations of closing up, shoving, wheeling and running away."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.figures.hoplite.clips import IMPACT
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Strike
from game.rules.phalanx.terms import Effect
from game.stage.phalanx import positions
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.blows import Landed, land
from game.stage.phalanx.animations.waits import BREATH, until_drawable
from game.stage.phalanx.blow_styles import beats
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import AHEAD, EAST, NORTH, SOUTH, WEST, Ids
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

_STEP = 0.45
"""Seconds to move up one place."""
_WHEELING, _FLIGHT, _PURSUIT = 4.5, 4.2, 6.5
"""Metres a second."""
_LONGEST_WHEEL = 3
"""Seconds. A file with further to go marches faster."""
_OUT_OF_SIGHT = 60
_CHASES_AT_ONCE = 100


def _gaits(stage: Stage, men: Ids) -> Ids:
    return np.where(stage.actors.rest[men] == CLIP["guard"], CLIP["advance"], CLIP["march"])


def close_up(stage: Stage, battle: Battle) -> Script:
    """Each man who is out of his place walks straight to it, over whoever lies there."""
    actors, men = stage.actors, positions.ranks(battle)
    stage.pose(battle, men)
    distance = np.hypot(*(men.places - actors.goal[men.ids]).T)
    men, distance = men.where(distance > 0.05), distance[distance > 0.05]
    if len(distance):
        seconds = np.minimum(_STEP * np.maximum(1, distance * 0.7), 2.4)
        actors.move(men.ids, men.places, seconds, _gaits(stage, men.ids), 0.03 * np.minimum(men.ranks, 8))
        yield float(seconds.max()) + 0.15


def wheel(stage: Stage, battle: Battle) -> Script:
    """Files with a new station march to it in two straight legs, each man turning at the corner."""
    actors, everyone = stage.actors, positions.ranks(battle)
    ways = everyone.places - actors.goal[everyone.ids]
    moving = abs(ways).sum(1) > 0.05
    if moving.any():
        yield from until_drawable(stage, [ClipKey("march", "spear", heading) for heading in (NORTH, SOUTH)])
        longest = float(abs(ways).sum(1).max())
        speed, men = max(_WHEELING, longest / _LONGEST_WHEEL), everyone.where(moving)
        for man, way, heading in zip(
            men.ids.tolist(), ways[moving].tolist(), men.headings.tolist(), strict=True
        ):
            delay = 0.0
            # A file on a flank has first to get back to its own column.
            for axis in (1, 0) if actors.heading[man] in (NORTH, SOUTH) else (0, 1):
                if abs(way[axis]) > 0.01:
                    stage.cue(delay, partial(_march, stage, man, axis, way[axis], speed))
                    delay += abs(way[axis]) / speed
            stage.cue(delay, partial(actors.heading.__setitem__, man, heading))
        yield longest / speed + 0.05
    actors.heading[everyone.ids] = everyone.headings
    stage.pose(battle, everyone)


def _march(stage: Stage, man: int, axis: int, metres: float, speed: float) -> None:
    actors = stage.actors
    actors.heading[man] = heading = ((WEST, EAST), (NORTH, SOUTH))[axis][metres > 0]
    actors.move(man, actors.goal[man] + AHEAD[heading] * abs(metres), abs(metres) / speed, CLIP["march"])


def rout(stage: Stage, battle: Battle, contingent: int, strikes: Sequence[Strike], landed: Landed) -> Script:
    """They drop their shields and run, the rear first. Those who are to die are the ones who get caught."""
    actors, men = stage.actors, positions.ranks(battle)
    men = men.where(men.contingents == contingent)
    away = WEST if battle.contingents[contingent].side == 1 else EAST
    clips = "flee", "die running", "run", "strike high"
    yield from until_drawable(stage, [clip_key(clip, "spear", away) for clip in clips])
    doomed = {it.target.man: it for it in strikes if it.blow.effect is Effect.DEAD}
    for man, rank in zip(men.ids.tolist(), men.ranks.tolist(), strict=True):
        quirk = float(actors.quirk[man])
        stage.cue(max(0, 0.6 - 0.08 * rank) + 0.3 * quirk, partial(_bolt, stage, man, away, man in doomed))
    end = 1.8
    for number, strike in enumerate(strikes):
        if number % _CHASES_AT_ONCE == 0:
            yield BREATH
        chaser, quarry = strike.attacker.man, strike.target.man
        there = np.add(actors.place(quarry), AHEAD[away] * 0.7)
        if quarry not in doomed:
            there = np.add(actors.place(chaser), AHEAD[away] * (2 + 2 * actors.quirk[chaser]))
        seconds = min(2.2, 0.3 + float(abs(there - actors.place(chaser))[0]) / _PURSUIT)
        actors.move(chaser, there, seconds, CLIP["run"], 0.8)
        actors.act(chaser, "strike high", 0.8 + seconds - 0.1)
        hit = 0.7 + seconds + IMPACT
        stage.cue(hit, partial(landed, battle, strike))
        if quarry in doomed:
            stage.cue(hit, partial(_cut_down, stage, strike))
        end = max(end, hit + 0.7)
    yield end


def _bolt(stage: Stage, man: int, away: int, doomed: bool) -> None:
    actors = stage.actors
    quirk = float(actors.quirk[man])
    actors.heading[man], actors.rest[man] = away, CLIP["flee"]
    actors.shaded[man] = False
    along, across = actors.place(man, 2 if doomed else _OUT_OF_SIGHT)
    if doomed:
        actors.move(man, (along, across), 1.4, CLIP["flee"])
    else:
        seconds = _OUT_OF_SIGHT / (_FLIGHT * (0.8 + 0.5 * quirk))
        actors.move(man, (along, across + (quirk * 97 % 1 - 0.5) * 26), seconds, CLIP["flee"])
        stage.cue(seconds, partial(actors.gone.__setitem__, man, True))
    if quirk < 0.2 and stage.camera.zoom > 0.3 and stage.in_sight(actors.place(man)):
        stage.particles.dust(actors.place(man), 26, AHEAD[away, 0], 1.4)


def _cut_down(stage: Stage, strike: Strike) -> None:
    man = strike.target.man
    stage.actors.move(man, stage.actors.place(man, 0.4), 0.3, CLIP["flee"])
    land(stage, strike, beats(strike.blow)[-1]._replace(answer="die running"), Effect.DEAD)
