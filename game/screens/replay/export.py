"""Replays as pictures: some rounds as a GIF, or one moment as a PNG."""

import math
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame

from game.storage.replays.timeline import Timeline
from game.storage.writing import write_whole
from game.ui.app import STEPS_A_SECOND
from game.ui.kit.theme import PAGE
from game.ui.replay.projector import Projector
from game.ui.worker import Worker
from game.ui.world.camera import MIDDLE
from game.ui.world.sprites import Sprites

GIF_WIDTH, PNG_WIDTH = 640, 1280
_FRAME = 100
"""Milliseconds. A GIF counts in tens of them."""
_LAST_FRAME = 1200
_SETTLING = 40
"""Steps in which the camera comes to rest."""
_REDRAWS = 12
"""The backdrop is baked, and the ranks are dressed, a little at each drawing."""
_NEARLY = 0.75
_RUMBLE = 3
"""A lesser tremor is left out: it can hardly be seen, and it makes every pixel change."""


class Trim(NamedTuple):
    """Seconds of a GIF."""

    skipped: float = 0
    kept: float = math.inf


_UNTRIMMED = Trim()


class Shot(NamedTuple):
    share: float
    """Of the work, done."""
    picture: pygame.Surface


def _page(width: int) -> pygame.Surface:
    return pygame.Surface((width, round(width * PAGE.height / PAGE.width)), depth=32)


def _projector(timeline: Timeline, stop: int, like: Projector | None = None) -> Projector:
    """It makes each sprite on the spot, so that no frame lacks one."""
    worker = Worker(inline=True)
    projector = Projector(timeline, Sprites(worker), worker)
    if like:
        projector.speed = like.speed
    if like and not like.directing:
        projector.steered, projector.show.followed = True, like.show.followed
        projector.show.camera.zoom = like.show.camera.zoom
        projector.show.camera.look_at(like.show.camera.place_at(MIDDLE), at_once=True)
    projector.seek(stop)
    if projector.directing:
        projector.direct()
    for _ in range(_SETTLING):
        projector.show.camera.step()
    return projector


def write_png(path: Path, projector: Projector, width: int = PNG_WIDTH) -> pygame.Surface:
    """Just as it stands, without the panels."""
    picture, data = _page(width), BytesIO()
    _draw_whole(projector, picture, _REDRAWS)
    pygame.image.save(picture, data, "png")
    write_whole(path, data.getvalue())
    return picture


def write_moment(path: Path, timeline: Timeline, stop: int, width: int = PNG_WIDTH) -> None:
    write_png(path, _projector(timeline, stop), width)


def write_gif(
    path: Path,
    timeline: Timeline,
    span: tuple[int, int],
    width: int = GIF_WIDTH,
    like: Projector | None = None,
    trim: Trim = _UNTRIMMED,
) -> Iterator[Shot]:
    """Yields each frame, and writes nothing unless run to its end. `like` lends its camera and speed."""
    from game.ui.replay.gif import Gif

    projector, picture = _projector(timeline, span[0], like), _page(width)
    projector.end, gif = span[1], Gif(projector.show.gif_colours)
    if projector.directing:
        projector.show.close_in(*span)
    first, last = (timeline.stops.index(stop) for stop in span)
    _play(projector, trim.skipped)
    for frame in count():
        _steady(projector, width)
        _draw_whole(projector, picture, 1 if frame else _REDRAWS)
        spent = (frame + 1) * _FRAME / 1000 / trim.kept
        gif.add(picture, _LAST_FRAME if projector.ended else _FRAME)
        yield Shot(min(1, max(spent, (projector.progress - first) / max(1, last - first))), picture)
        if projector.ended or spent >= 1:
            break
        _play(projector, _FRAME / 1000)
    write_whole(path, gif.whole())


def _draw_whole(projector: Projector, picture: pygame.Surface, least: int) -> None:
    """Again and again, until a drawing adds nothing."""
    last = b""
    for drawn in range(1, 3 * _REDRAWS):
        projector.draw(picture, 0)
        if last == (last := picture.get_buffer().raw) and drawn >= least:
            return


def _play(projector: Projector, seconds: float) -> None:
    for _ in range(round(seconds * STEPS_A_SECOND)):
        if not projector.ended:
            projector.step()


def _steady(projector: Projector, width: int) -> None:
    """A shot that is nearly pixel for pixel is made exactly so, which is sharper and packs smaller."""
    camera, exact = projector.show.camera, PAGE.width / width
    if projector.directing and exact in camera.zooms and camera.zoom == _NEARLY * exact:
        camera.zoom = exact
    if camera.tremor < _RUMBLE:
        camera.tremor = 0
