"""The animation of a rout, and of the blows at its back."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.figures.hoplite.clips import IMPACT
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Strike
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import LEFT, OPPOSITE, RIGHT, Effect, forward
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.blows import Landed, land
from game.stage.phalanx.animations.marches import kick_up
from game.stage.phalanx.animations.waits import BREATH, until_drawable
from game.stage.phalanx.blow_styles import beats
from game.stage.phalanx.hoplite_sprites import clip_key
from game.stage.phalanx.positions import AHEAD, HEADING, Ids, Ranks, heading_of
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

_FLIGHT, _PURSUIT = 4.6, 7.5
"""Metres a second."""
_OUT_OF_SIGHT = 60
_CHASES_AT_ONCE = 60
_WAVES = 8


def way_out(battle: Battle, index: int) -> int:
    """The heading for home, or for the nearer flank if the enemy is that way."""
    field = Field(battle)
    block, home = field.blocks[index], OPPOSITE[forward(battle.contingents[index].side)]
    barred = {OPPOSITE[it.way] for it in field.attacks_on(block)}
    flanks = (LEFT, RIGHT) if block.left + block.right < battle.width else (RIGHT, LEFT)
    return HEADING[next((it for it in (home, *flanks) if it not in barred), home)]


def rout(
    stage: Stage, men: Ranks, broken: Sequence[int], strikes: Sequence[tuple[Battle, Strike]], landed: Landed
) -> Script:
    """They drop their shields and run, the rear first. Those who are to die are the ones who get caught."""
    actors, ways = stage.actors, {index: way_out(stage.battle, index) for index in broken}
    clips = "flee", "die running"
    yield from until_drawable(
        stage, [clip_key(clip, "spear", way) for clip in clips for way in ways.values()]
    )
    doomed = {it.target.man for _, it in strikes if it.blow.effect is Effect.DEAD}
    for index, away in ways.items():
        theirs = men.where(men.contingents == index)
        delays = np.maximum(0, 0.6 - 0.08 * theirs.ranks) + 0.3 * actors.quirk[theirs.ids]
        waves = (delays * _WAVES).astype(np.intp)
        for wave in np.unique(waves).tolist():
            stage.cue(wave / _WAVES, partial(_bolt, stage, theirs.ids[waves == wave], away, list(doomed)))
    end = 1.8
    for number, (battle, strike) in enumerate(strikes):
        if number % _CHASES_AT_ONCE == 0:
            yield BREATH
        chaser, quarry = strike.attacker.man, strike.target.man
        here, there = actors.goal[chaser], actors.place(chaser, 2 + 2 * actors.quirk[chaser])
        if quarry in doomed:
            there = np.add(actors.place(quarry), AHEAD[ways[strike.target.contingent]] * 0.7)
        way = np.subtract(there, here)
        seconds = min(1.4, 0.3 + float(np.hypot(*way)) / _PURSUIT)
        stage.cue(0.6, partial(actors.heading.__setitem__, chaser, heading_of(*way.tolist())))
        actors.move(chaser, there, seconds, CLIP["run"], 0.6)
        actors.act(chaser, "strike high", 0.5 + seconds)
        hit = 0.5 + seconds + IMPACT
        stage.cue(hit, partial(landed, battle, strike))
        if strike.blow.effect is Effect.DEAD:
            stage.cue(hit, partial(_cut_down, stage, strike))
        end = max(end, hit + 0.5)
    yield end


def _bolt(stage: Stage, men: Ids, away: int, doomed: list[int]) -> None:
    actors, caught = stage.actors, np.isin(men, doomed)
    actors.heading[men], actors.rest[men], actors.shaded[men] = away, CLIP["flee"], False
    seconds = _OUT_OF_SIGHT / (_FLIGHT * (0.8 + 0.5 * actors.quirk[men]))
    way = AHEAD[away] * _OUT_OF_SIGHT + AHEAD[away, ::-1] * actors.whim[men, 1:] * 13
    way[caught], seconds[caught] = AHEAD[away] * 2, 1.4
    actors.move(men, actors.places(men) + way, seconds, CLIP["flee"])
    free, lasts = men[~caught], np.floor(seconds[~caught])
    for second in np.unique(lasts).tolist():
        stage.cue(second, partial(actors.gone.__setitem__, free[lasts == second], True))
    kick_up(stage, men, 4)


def _cut_down(stage: Stage, strike: Strike) -> None:
    man = strike.target.man
    stage.actors.move(man, stage.actors.place(man, 0.4), 0.3, CLIP["flee"])
    # So many fall that captions would hide them.
    land(stage, strike, beats(strike.blow)[-1]._replace(answer="die running"), Effect.DEAD, captioned=False)
