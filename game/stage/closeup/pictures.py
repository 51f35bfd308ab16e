"""Gets large figures from the sprite worker, and colours and scales them for their distance."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.cache import Cache
from game.figures.closeup.drawing import Likeness, Stance, colours, figure
from game.figures.hoplite.dyeing import Hoplite
from game.figures.palette import TONES
from game.stage.closeup.landscape import HAZE
from game.stage.sprite_cache import Cutout, SpriteCache

SIZES = 30, 56, 100, 160, 200, 250
"""The pixels a metre at which figures are rendered."""
_STEP = 1.035
"""Between one scale on the screen and the next."""
_ASKED_AT_ONCE = 6
"""For the crowd, so that the two who fight never wait long behind it."""
_SCALED_A_FRAME = 1_100_000
"""Pixels. Beyond these, a man keeps his last picture for a frame more."""
_CLEAR = 255, 0, 255


class Drawing(NamedTuple):
    """The arguments of `figure`."""

    who: Likeness
    stance: Stance
    facing: int
    size: int


class Light(NamedTuple):
    face: int
    """Whose skin, hair and crest."""
    haze: int
    """In tenths."""
    shaded: bool
    rimmed: bool = False


def size_for(scale: float) -> int:
    """Shrinking would lose pixels of the outline, so a figure is rather stretched a little."""
    return max((it for it in SIZES if it <= scale * 1.1), default=SIZES[0])


@lru_cache(maxsize=512)
def _palette(kit: Hoplite, light: Light) -> list[list[int]]:
    rgb = colours(kit, light.face)[:, :3] * ((0.7, 0.66, 0.72) if light.shaded else (1, 1, 1))
    rgb = rgb + (np.array(HAZE) - rgb) * light.haze / 10 * 0.9
    if light.rimmed:
        rgb[::TONES] = 255, 240, 190
    rgb[0] = _CLEAR
    palette: list[list[int]] = rgb.astype(int).tolist()
    return palette


class Pictures:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._art: Cache[Drawing, Cutout] = Cache(36_000_000)
        self._scaled: Cache[tuple[Drawing, Light, int], Cutout] = Cache(44_000_000)
        self._asked: dict[Drawing, None] = {}
        self._last: dict[int, tuple[Drawing, Cutout, int]] = {}
        self._latest: dict[tuple[str, int, bool], Drawing] = {}
        self._allowance, self._drawn_at = 0, 0.0
        self.late = 0
        """The men in this frame whose pictures had not come."""

    def begin_frame(self, now: float) -> None:
        # After a leap in time, a man's last picture says nothing of him.
        self._allowance = _SCALED_A_FRAME * (1 if abs(now - self._drawn_at) < 0.3 else 99)
        self._drawn_at, self.late = now, 0
        self._asked = {it: None for it in self._asked if not self._sprites.ready([(figure, *it)])}

    def forget_men(self) -> None:
        """At a cut, when their last pictures are of no use."""
        self._last.clear()

    def ready(self, drawings: Iterable[Drawing]) -> bool:
        """Those that are not go to the front of the worker's queue."""
        return self._sprites.ready([(figure, *it) for it in dict.fromkeys(drawings) if it not in self._art])

    def foresee(self, drawings: Iterable[Drawing]) -> None:
        self._sprites.foresee((figure, *it) for it in dict.fromkeys(drawings) if it not in self._art)

    def cutout(self, man: int, drawing: Drawing, light: Light, scale: float, urgent: bool) -> Cutout:
        """At `scale` pixels a metre. Until it comes, he is as he last was, or like a comrade."""
        step = round(math.log(scale, _STEP))
        last = self._last.get(man)
        if not (cutout := self._scaled.get((drawing, light, step))):
            if last and not urgent and self._allowance <= 0 and abs(last[2] - step) < 4:
                return last[1]
            if not self._fetch(drawing, urgent):
                self.late += 1
                drawing = last[0] if last and last[0] in self._art else self._stand_in(drawing)
            cutout = self._scaled.get((drawing, light, step)) or self._scale(drawing, light, step)
        self._last[man] = drawing, cutout, step
        return cutout

    def _fetch(self, drawing: Drawing, urgent: bool) -> bool:
        if drawing not in self._art:
            request = figure, *drawing
            may_ask = urgent or drawing in self._asked or len(self._asked) < _ASKED_AT_ONCE
            if not (self._sprites.ready([request]) if may_ask else self._sprites.has(request)):
                if may_ask:
                    self._asked[drawing] = None
                return False
            self._unpack(drawing)
        self._latest[_kind(drawing)] = drawing
        return True

    def _unpack(self, drawing: Drawing) -> None:
        made = self._sprites.get(figure, *drawing)
        art = pygame.image.frombytes(made.indices, made.size, "P")
        self._art.put(drawing, Cutout(art, made.offset), len(made.indices))

    def _stand_in(self, drawing: Drawing) -> Drawing:
        like = self._latest.get(_kind(drawing))
        if like is None or like not in self._art:
            like = self._latest[_kind(drawing)] = drawing._replace(size=min(drawing.size, SIZES[2]))
            self._unpack(like)
        return like

    def _scale(self, drawing: Drawing, light: Light, step: int) -> Cutout:
        art = self._art.get(drawing)
        assert art
        times = _STEP**step / drawing.size
        art.image.set_palette(_palette(drawing.who.kit, light))
        size = max(1, round(art.image.width * times)), max(1, round(art.image.height * times))
        image = pygame.transform.scale(art.image.convert(), size)
        image.set_colorkey(_CLEAR, pygame.RLEACCEL)
        cutout = Cutout(image, (round(art.offset[0] * times), round(art.offset[1] * times)))
        self._allowance -= size[0] * size[1] + 12_000
        # Run-length coding drops the clear pixels, which are most of them.
        self._scaled.put((drawing, light, step), cutout, 2 * size[0] * size[1] + 2000)
        return cutout


def _kind(drawing: Drawing) -> tuple[str, int, bool]:
    return drawing.who.kit.city, drawing.facing, abs(drawing.stance.pose.pitch) > 45
