"""The animation of a volley."""

from functools import partial

import numpy as np

from game.figures.hoplite.clips import CLIPS, LOOSE
from game.rules.phalanx.events import Shot
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.blows import fell
from game.stage.phalanx.particles import BLOOD, FLIGHT
from game.stage.phalanx.positions import Ranks
from game.stage.phalanx.stage import Stage

VOLLEY_CLIPS = "shoot", "shields up", "die clutching"
_RAGGED = 0.25
"""Seconds from the first arrow to the last."""
VOLLEY = LOOSE + FLIGHT + _RAGGED + 0.15


def volley(stage: Stage, men: Ranks, shot: Shot, arrows: int) -> None:
    actors, luck = stage.actors, np.random.default_rng([shot.contingent, len(men.ids)])
    archers, targets = (men.ids[men.contingents == it] for it in (shot.contingent, shot.target))
    if not len(archers) or not len(targets):
        return
    actors.act(archers, "shoot", actors.quirk[archers] * _RAGGED, CLIPS["shoot"].seconds)
    stage.cue(LOOSE + 0.2, partial(actors.rest.__setitem__, targets, CLIP["shields up"]))
    killed = [it.man for it in shot.killed]
    # Both in order of file, so that the arrows fly side by side.
    bows, marks = (np.sort(luck.choice(it, max(arrows, len(killed)))).tolist() for it in (archers, targets))
    for number, (archer, mark) in enumerate(zip(bows, marks, strict=True)):
        loosed = LOOSE + float(actors.quirk[archer]) * _RAGGED
        along, across = (actors.places(mark) + luck.normal(0, (1.6, 0.6))).tolist()
        if number < len(killed):
            along, across = actors.place(killed[number])
            stage.cue(loosed + FLIGHT - 0.05, partial(_hit, stage, killed[number]))
        stage.particles.arrow(actors.place(archer, 0.3), (along, across), loosed)


def _hit(stage: Stage, man: int) -> None:
    fell(stage, man, "die clutching")
    stage.particles.spray(stage.actors.place(man), 56, 1, BLOOD, 10)
