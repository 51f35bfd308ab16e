"""All that set-up shows of one map. It is found out in a worker, so it holds only plain data."""

from contextlib import suppress
from pathlib import Path

import pygame
from msgspec import Struct

from game.figures.sprite_spec import Sprite
from game.rules.arena.content import Content
from game.stage.scenery.backdrop import Backdrop
from game.stage.sprite_cache import sprite_of
from game.storage.errors import FileError
from game.storage.tiled.layout import Layout, read_layout
from game.storage.tiled.playability import read_arena
from game.storage.tiled.scenery import Scenery, read_scenery

_PICTURE, _THUMBNAIL = (1152, 648), (384, 216)


class MapSummary(Struct, frozen=True):
    layout: Layout | None = None
    picture: Sprite | None = None
    thumbnail: Sprite | None = None
    warnings: tuple[str, ...] = ()
    fault: str = ""
    """Why no bout can be fought there, in the words of `harena check`."""


def survey(path: Path, content: Content) -> MapSummary:
    layout: Layout | None = None
    scenery: Scenery | None = None
    fault = ""
    try:
        layout, scenery = read_arena(path, content)
    except FileError as error:
        # A tileset or an image may be anywhere, so its whole path is given.
        fault = f"{path.name if Path(error.path) == path else error.path}: {error.problem}"
        # Whatever can still be shown helps its maker to find the fault.
        with suppress(FileError):
            layout = read_layout(path)
        with suppress(FileError):
            scenery = read_scenery(path)
    if scenery is None:
        return MapSummary(layout, fault=fault)
    picture = Backdrop(scenery).preview(_PICTURE)
    thumbnail = pygame.transform.smoothscale(picture, _THUMBNAIL)
    return MapSummary(layout, sprite_of(picture), sprite_of(thumbnail), scenery.ignored, fault)
