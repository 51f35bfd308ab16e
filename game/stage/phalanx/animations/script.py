"""The type of an animation, and helpers for writing one."""

from collections.abc import Iterable, Iterator

from game.stage.phalanx.hoplite_sprites import Reel
from game.stage.phalanx.stage import Stage

Script = Iterator[float]
"""It sets men going, and yields the seconds to let pass before it goes on."""
BREATH = 0.02
"""Seconds between pieces of work that would make a frame of a great battle late if it had them all."""


def rehearsed(stage: Stage, reels: Iterable[Reel]) -> Script:
    """Wait until these can be drawn. Nearly always they were made long before."""
    wanted = list(reels)
    while not stage.hoplite_sprites.ready(wanted):
        yield 0.1
