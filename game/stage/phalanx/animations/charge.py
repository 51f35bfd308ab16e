"""The animation of the advance and the charge."""

from collections.abc import Collection
from functools import partial
from statistics import median
from typing import Protocol

import numpy as np

from game.engine.theme import Point
from game.narration.phalanx.account import advance_line
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.line import contacts, file_at
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Pace
from game.stage.phalanx import positions, sounds
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.waits import until_drawable
from game.stage.phalanx.hoplite_sprites import ClipKey
from game.stage.phalanx.particles import SPLINTERS, STEEL
from game.stage.phalanx.positions import AHEAD, EAST, WEST, Floats, Ids, Ranks
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

CLIPS = "stand", "march", "level", "advance", "run", "follow", "shove", "heave", "reel", "guard"
CLIP_KEYS = [ClipKey(clip, "spear", heading) for clip in CLIPS for heading in (EAST, WEST)]
_LEVELLING_RANKS = 3
_SECONDS = 2.4, 2.6, 1.2, 0.62
"""Of the four legs: spears up, spears coming down, closing, and the last rush."""
_WALKED = 0.28, 0.59, 0.8, 1
_RUN = 0.17, 0.38, 0.77, 1
"""The share of the way that is done at the end of each leg."""
_CRUSH = 0.13
"""Metres that each rank closes on the one before it, at the crash."""


class Director(Protocol):
    """What the charge needs of the presenter."""

    slowed: float
    subtitle: str

    def shot(self, place: Point, zoom: float | None) -> None:
        """Asks for a view of a place: a cut to a zoom, or with None a glide."""


def charge(stage: Stage, met: Battle, ragged: Collection[tuple[int, int]], director: Director) -> Script:
    """`met` is the battle as the lines touch."""
    yield from until_drawable(stage, CLIP_KEYS)
    actors, men = stage.actors, positions.ranks(met)
    start, quirk = actors.places(men.ids), actors.quirk[men.ids]
    paces = np.array([it.plan.pace for it in met.contingents])[men.contingents]
    running, coming = paces == Pace.RUN, paces != Pace.HANG_BACK
    levelling = coming & (men.ranks < _LEVELLING_RANKS)
    pairs = contacts(met)
    columns = [file_at(met, first).column for first, _ in pairs]
    straggle = men.in_files(ragged) * (0.5 + quirk) + running * quirk * 0.5
    focus = worth_watching(met)
    spartan = np.array([it.city == "sparta" for it in met.contingents])

    def leg(number: int, gaits: Ids) -> float:
        share = np.where(coming, np.where(running, _RUN[number], _WALKED[number]), (number + 1) / 4)
        # The line bows and frays as it goes, and is dressed again by the enemy's shields.
        lag = (0.22 * np.sin(men.places[:, 1] * 0.55 + men.headings * 2) + straggle) * (0.3, 0.6, 1, 0)[
            number
        ]
        to = start + (men.places - start) * share[:, None] - AHEAD[men.headings] * lag[:, None]
        actors.move(men.ids, to, _SECONDS[number], gaits)
        return _SECONDS[number]

    def follow(heading: int, zoom: float, seconds: float, dust: float) -> Script:
        """Track one army's front rank, with the enemy's ground ahead of it."""
        front = men.where((men.headings == heading) & (men.ranks == 0))
        # Whoever else is there, it is the Spartans that people have come to see.
        spartans = front.places[spartan[front.contingents], 1]
        column = median(spartans.tolist()) if len(spartans) else focus
        nearest = np.argmin(abs(front.places[:, 1] - column))
        leader = int(front.ids[nearest])
        director.subtitle = advance_line(met, int(front.contingents[nearest]))
        ticks = round(seconds * 30)
        for tick in range(ticks):
            director.shot((actors.place(leader, -0.6)[0], column - 0.6), None if tick else zoom)
            _kick_up(stage, men, dust)
            yield seconds / ticks

    marching = np.full(len(men.ids), CLIP["march"])
    sounds.advance(stage, sum(_SECONDS[:2]))
    seconds = leg(0, marching)
    for _ in range(24):
        _kick_up(stage, men, 2)
        yield seconds / 24

    seconds = leg(1, marching)
    for rank in range(_LEVELLING_RANKS):
        lowering = men.ids[levelling & (men.ranks == rank)]
        wave = (
            0.3
            + 0.3 * rank
            + (actors.heading[lowering] == WEST) * seconds / 2.3
            + actors.quirk[lowering] * 0.2
        )
        actors.act(lowering, "level", wave * 0.8)
    yield from follow(EAST, 2, seconds / 2, 0.4)
    yield from follow(WEST, 2, seconds / 2, 0.4)

    director.shot((0, focus - 0.6), 1)
    director.subtitle = ""
    sounds.rush(stage, sum(_SECONDS[2:]))
    rushing = np.where(levelling, CLIP["run"], CLIP["follow"])
    walking = np.where(levelling, CLIP["advance"], CLIP["march"])
    for number, gaits in (2, np.where(running, rushing, walking)), (3, np.where(coming, rushing, marching)):
        seconds = leg(number, gaits)
        for tick in range(12):
            _kick_up(stage, men, 4 - number)
            stage.camera.tremor = max(stage.camera.tremor, number - 1.2)
            if number == 3 and tick == 8 and pairs:
                director.shot((0, focus - 0.6), 1.5)
                director.slowed = 0.3
            yield seconds / 12
    stage.pose(met, men)
    if pairs:
        yield from _crash(
            stage, men.where(men.in_files([place for pair in pairs for place in pair])), columns
        )
    director.slowed = 1


def worth_watching(battle: Battle) -> float:
    """A column: an own man's if he fights, but far enough in for the line to fill the view."""
    own = [find(battle, man).column for man in battle.own if man is not None]
    columns = [file_at(battle, first).column for first, _ in contacts(battle)]
    if not columns:
        return median(file.column for it in battle.contingents for file in it.files)
    inner = columns[6:-6] or [columns[len(columns) // 2]]
    wanted = next((column for column in own if column in columns), inner[0])
    return min(inner, key=lambda column: abs(column - wanted))


def _kick_up(stage: Stage, men: Ranks, puffs: float) -> None:
    """Dust from the heels of some of those in sight."""
    luck = np.random.default_rng(round(stage.actors.now * 1000))
    raised = int(puffs + luck.random())
    for man in luck.choice(men.ids, 40).tolist():
        if raised and stage.in_sight(place := stage.actors.place(man, -0.8)):
            stage.particles.dust(place, 30, -0.5 * AHEAD[stage.actors.heading[man], 0], 1.3)
            raised -= 1


def _crash(stage: Stage, men: Ranks, columns: list[int]) -> Script:
    actors, ahead = stage.actors, AHEAD[men.headings]
    depth: Floats = np.minimum(men.ranks, 9).astype(float)
    gaits = np.where(men.ranks == 0, CLIP["shove"], CLIP["heave"])
    actors.move(men.ids, men.places + ahead * (0.1 + _CRUSH * depth)[:, None], 0.05 + 0.04 * depth, gaits)
    rests, actors.rest[men.ids] = actors.rest[men.ids], gaits
    rocked = men.where((men.ranks == 0) & (actors.quirk[men.ids] < 0.4))
    actors.act(rocked.ids, "reel", 0.12)
    seen = [column for column in columns if stage.in_sight((0, column))]
    for column in seen[:: len(seen) // 40 + 1]:
        stage.cue(0.02 + column * 7 % 5 * 0.02, partial(stage.particles.flash, (0, column), 44, 36))
        for way in (-1, 1):
            stage.particles.spray((0, column), 48, way * 2, STEEL + SPLINTERS, 6)
        way = column % 2 * 2 - 1
        stage.cue(0.14, partial(stage.particles.dust, (way * 1.2, column + 0.6), 26, way * 3.2, 0.7))
    sounds.crash(stage)
    for shake in (16, 12, 9, 6):
        stage.camera.tremor = shake
        yield 0.09
    actors.rest[men.ids] = rests
    actors.move(men.ids, men.places, 0.2 + 0.06 * depth, rests)
    yield 0.1
