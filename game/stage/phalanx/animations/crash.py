"""The animation of men running into a foe."""

from functools import partial

import numpy as np

from game.stage.phalanx import sounds
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.marches import CRUSH
from game.stage.phalanx.particles import SPLINTERS, STEEL
from game.stage.phalanx.positions import AHEAD, Ranks
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script


def crash(stage: Stage, men: Ranks, first: bool) -> Script:
    """`men` are the files that have just met somebody. The `first` crash of a battle is the hardest."""
    actors, ahead = stage.actors, AHEAD[men.headings]
    force = 1 if first else 0.6
    depth = np.minimum(men.ranks, 9).astype(float)
    gaits = np.where(men.ranks == 0, CLIP["shove"], CLIP["heave"])
    actors.move(men.ids, men.places + ahead * (0.1 + CRUSH * depth)[:, None], 0.05 + 0.04 * depth, gaits)
    rests, actors.rest[men.ids] = actors.rest[men.ids], gaits
    fronts = men.ids[men.ranks == 0]
    actors.act(fronts[actors.quirk[fronts] < 0.4], "reel", 0.12)
    seen = stage.those_in_sight(fronts)
    for number, man in enumerate(seen[:: len(seen) // 40 + 1]):
        place, way = actors.place(man, 0.75), 1 if AHEAD[actors.heading[man]].sum() > 0 else -1
        stage.cue(0.02 + number * 7 % 5 * 0.02, partial(stage.particles.flash, place, 44, 36))
        stage.particles.spray(place, 48, way * 2, STEEL + SPLINTERS, 6)
        if number % 2:
            stage.cue(0.14, partial(stage.particles.dust, actors.place(man, -0.5), 26, -way * 3.2, 0.7))
    sounds.crash(stage, force)
    for shake in 16, 12, 9, 6:
        stage.camera.tremor = shake * force * bool(seen)
        yield 0.09
    actors.rest[men.ids] = rests
    actors.move(men.ids, men.places, 0.2 + 0.06 * depth, rests)
    yield 0.1
