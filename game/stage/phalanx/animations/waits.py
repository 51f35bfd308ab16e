"""Waits that keep a battle's frames on time."""

from collections.abc import Iterable

from game.stage.phalanx.hoplite_sprites import ClipKey
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

BREATH = 0.02
"""Seconds between pieces of work that would make a frame of a great battle late if it had them all."""


def until_drawable(stage: Stage, keys: Iterable[ClipKey]) -> Script:
    """Wait until these can be drawn. Nearly always they were made long before."""
    wanted = list(keys)
    while not stage.hoplite_sprites.ready(wanted):
        yield 0.1
