"""What any scene may need: the mood that is heard, and the files closing up."""

from functools import partial

import numpy as np

from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.stage.closeup.stage import Script, Stage
from game.stage.cues import Cue
from game.stage.phalanx.bearing import disorder

_LONG = 60
"""Seconds for a sound that goes on until it is changed."""


def is_his(stage: Stage) -> bool:
    return stage.battle.hoplite is not None and stage.battle.hoplite.man == stage.hero


def is_opposite(stage: Stage, contingent: int) -> bool:
    return stage.opposite is not None and stage.men.contingents[stage.opposite] == contingent


def standing(stage: Stage, contingent: int) -> list[int]:
    men = stage.men
    ids: list[int] = np.flatnonzero((men.contingents == contingent) & men.present & ~men.dead).tolist()
    return ids


def set_loops(stage: Stage, ids: list[int], front: str, rest: str = "", ranks: int = 1) -> None:
    """Give the first `ranks` one loop, and the rest another."""
    men = stage.men
    for man, rank in zip(ids, men.ranks[ids].tolist(), strict=True):
        men.doing[man] = front if rank < ranks else rest or front


def mood(stage: Stage) -> None:
    """His own side sings until the lines meet. The pipes are the enemy's, and grow as they come."""
    battle, ours = stage.battle, stage.battle.contingents[stage.spot.contingent]
    marching = -APPROACH_MOVES <= battle.round <= 0 and not stage.fighting
    levels = {
        Cue.PAEAN: 0.9 * marching,
        Cue.PIPES: (0.9 + 0.3 * battle.round) * marching,
        Cue.DIN: 0.55 if stage.fighting else 0.2 * (battle.round > 0),
        Cue.PANIC: disorder(ours) ** 2,
        Cue.PANTING: 0.7 * (ours.breath == 0),
    }
    for loop, level in levels.items():
        stage.speaker.hold(loop, level, _LONG * (level > 0.1 and not battle.over))


def follow(stage: Stage) -> Script:
    """He has turned back to his place in the file, and the camera turns with him."""
    men, hero = stage.men, stage.hero
    if men.headings[hero] != stage.heading and not (men.loose[hero] or men.dead[hero]):
        yield from stage.cut()


def close_up(stage: Stage, after: Battle, seconds: float = 0.7) -> Script:
    """The files close over their dead."""
    men = stage.men
    far = set(stage.form(after, seconds))
    yield from follow(stage)
    stepping = [it.man for it in stage.painter.sightings(stage.view()) if it.man in far]
    if stepping:
        set_loops(stage, stepping, "advance", "march")
        stage.speaker.play(Cue.SHUFFLE, 0.6)
        yield seconds if far & {*stage.painter.leads} else 0
        stage.cue(0 if far & {*stage.painter.leads} else seconds, partial(_rest, stage, stepping))
    if not men.loose[stage.hero]:
        yield from stage.cut()


def _rest(stage: Stage, ids: list[int]) -> None:
    men = stage.men
    set_loops(stage, [it for it in ids if men.doing[it] in ("advance", "march")], "guard", "stand")
