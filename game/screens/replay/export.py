"""Replays as pictures: some rounds or the highlights as a GIF, or one moment as a PNG."""

import math
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.page import page
from game.engine.theme import Box
from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Widget
from game.engine.worker import Worker
from game.narration.arena.highlights import Highlight
from game.screens.replay.base_playback import Playback
from game.screens.replay.reel import Reel, caption
from game.screens.replay.replay_player import ReplayPlayer
from game.stage.hud_bands import BARE
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BoutTimeline, Timeline
from game.storage.writing import write_whole

GIF_WIDTH, PNG_WIDTH = 640, 1280
HIGHLIGHTS_BYTES = 7_900_000
"""A frame that is left out still takes a few bytes, for which this leaves room under 8 MB."""
_HEAD_START = 0.2
"""The share of those that may be spent at once. The rest are released as the highlights play."""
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


class Progress(NamedTuple):
    share: float
    """Of the work, done."""
    picture: pygame.Surface


def _page(width: int) -> pygame.Surface:
    return pygame.Surface((width, round(width * page().height / page().width)), depth=32)


def _replay_player(
    timeline: Timeline, stop: int, mapped: bool, like: ReplayPlayer | None = None
) -> ReplayPlayer:
    """It makes each sprite on the spot, so that no frame lacks one."""
    player = ReplayPlayer(timeline, SpriteCache(Worker(inline=True)))
    player.playback.camera.bands, player.playback.foot, player.playback.mapped = BARE, 0, mapped
    if like:
        player.speed, player.playback.labelled = like.speed, like.playback.labelled
    if like and not like.directing:
        player.steered, player.playback.followed = True, like.playback.followed
        camera = like.playback.camera
        player.playback.camera.look_at(camera.centre, camera.goal.zoom, at_once=True)
    player.seek(stop)
    if player.directing:
        player.direct()
    for _ in range(_SETTLING):
        player.playback.camera.step()
    return player


def write_png(path: Path, player: ReplayPlayer, width: int = PNG_WIDTH) -> pygame.Surface:
    """Just as it stands, without the panels."""
    picture, data = _page(width), BytesIO()
    player.playback.foot = 0
    _draw_whole(player.playback, picture, _REDRAWS)
    pygame.image.save(picture, data, "png")
    write_whole(path, data.getvalue())
    return picture


def write_moment(
    path: Path, timeline: Timeline, stop: int, width: int = PNG_WIDTH, mapped: bool = False
) -> None:
    write_png(path, _replay_player(timeline, stop, mapped), width)


def write_gif(
    path: Path,
    timeline: Timeline,
    span: tuple[int, int],
    width: int = GIF_WIDTH,
    like: ReplayPlayer | None = None,
    trim: Trim = _UNTRIMMED,
    mapped: bool = False,
) -> Iterator[Progress]:
    """Yields each frame, and writes nothing unless run to its end. `like` lends its camera and speed."""
    from game.screens.replay.gif import Gif

    player, picture = _replay_player(timeline, span[0], mapped, like), _page(width)
    player.end, gif = span[1], Gif(player.playback.gif_colours)
    if player.directing:
        player.playback.frame(rezoom=False)
    first, last = (timeline.stops.index(stop) for stop in span)
    _play(player, trim.skipped)
    for frame in count():
        _steady(player, width)
        _draw_whole(player.playback, picture, 1 if frame else _REDRAWS)
        spent = (frame + 1) * _FRAME / 1000 / trim.kept
        gif.add(picture, _LAST_FRAME if player.ended else _FRAME)
        yield Progress(min(1, max(spent, (player.progress - first) / max(1, last - first))), picture)
        if player.ended or spent >= 1:
            break
        _play(player, _FRAME / 1000)
    write_whole(path, gif.whole())


def write_highlights(
    path: Path, bouts: Sequence[BoutTimeline], moments: Sequence[Highlight]
) -> Iterator[Progress]:
    """As `write_gif`, with captions. It leaves frames out rather than pass `HIGHLIGHTS_BYTES`."""
    from game.screens.replay.gif import Gif

    reel = Reel(bouts, moments, SpriteCache(Worker(inline=True)))
    # As many pixels in a window of any shape.
    picture = _page(round(GIF_WIDTH * math.sqrt(page().width / page().height * 9 / 16)))
    gif, pen, shown = Gif(reel.playback.gif_colours), Pen(picture, picture.width / page().width), None
    band = Box.around((page().width / 2, page().height - 48), 860, 60)
    while True:
        reel.playback.camera.tremor *= reel.playback.camera.tremor >= _RUMBLE
        _draw_whole(reel.playback, picture, 1 if shown == reel.number else _REDRAWS)
        Widget(caption(reel.moment.caption), box=band).draw(pen)
        shown, allowed = reel.number, HIGHLIGHTS_BYTES * (_HEAD_START + (1 - _HEAD_START) * reel.progress)
        gif.add(picture, _LAST_FRAME if reel.ended else _FRAME, allowed)
        yield Progress(reel.progress, picture)
        if reel.ended:
            break
        for _ in range(_FRAME * STEPS_A_SECOND // 1000):
            reel.step()
    write_whole(path, gif.whole())


def _draw_whole(playback: Playback, picture: pygame.Surface, least: int) -> None:
    """Again and again, until a drawing adds nothing."""
    last = b""
    for drawn in range(1, 3 * _REDRAWS):
        playback.draw(picture, 0)
        if last == (last := picture.get_buffer().raw) and drawn >= least:
            return


def _play(player: ReplayPlayer, seconds: float) -> None:
    for _ in range(round(seconds * STEPS_A_SECOND)):
        if not player.ended:
            player.step()


def _steady(player: ReplayPlayer, width: int) -> None:
    """A shot that is nearly pixel for pixel is made exactly so, which is sharper and packs smaller."""
    camera, exact = player.playback.camera, page().width / width
    if player.directing and exact in camera.zooms and camera.zoom == _NEARLY * exact:
        camera.look_at(camera.centre, exact, at_once=True)
    if camera.tremor < _RUMBLE:
        camera.tremor = 0
