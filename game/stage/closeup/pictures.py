"""Gets large figures from the sprite worker, and colours and scales them for their distance."""

import math
from bisect import bisect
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

SIZES = 40, 90, 170, 250
"""The pixels a metre at which the crowd is rendered."""
LEAD_SIZES = 56, 100, 150, 200, 250
_STEP = 1.035
"""Between one scale on the screen and the next."""
_ASKED_EVERY = 12
"""Frames between one request and the next for the pictures that the crowd lacks."""
_SCALED_A_FRAME = 1_100_000
"""Pixels. Beyond these, a man keeps his last picture for a frame more."""
_MURK = 128, 108, 112
"""Dust in shadow, against which a spear shaft shows."""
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


def size_for(scale: float, lead: bool) -> int:
    """Shrinking loses pixels of the outline, which matters less in the crowd."""
    sizes, shrinking = (LEAD_SIZES, 1.1) if lead else (SIZES, 1.3)
    return sizes[max(0, bisect(sizes, scale * shrinking) - 1)]


@lru_cache(maxsize=128)
def _palette(kit: Hoplite, light: Light) -> list[list[int]]:
    rgb = colours(kit, light.face)[:, :3] * ((0.77, 0.73, 0.78) if light.shaded else (1, 1, 1))
    rgb = rgb + (np.array(_MURK if light.shaded else HAZE) - rgb) * light.haze / 10 * 0.9
    if light.rimmed:
        rgb[::TONES] = 255, 240, 190
    rgb[0] = _CLEAR
    palette: list[list[int]] = rgb.astype(int).tolist()
    return palette


class Pictures:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._art: Cache[Drawing, Cutout] = Cache(6_000_000)
        self._scaled: Cache[tuple[Drawing, Light, int], Cutout] = Cache(24_000_000)
        self._lacking: list[Drawing] = []
        self._frames = 0
        self._last: dict[int, tuple[Drawing, Cutout, int]] = {}
        self._latest: dict[tuple[str, int, bool], Drawing] = {}
        self._allowance, self._drawn_at = 0, 0.0

    def begin_frame(self, now: float) -> None:
        # After a leap in time, a man's last picture says nothing of him.
        self._allowance = _SCALED_A_FRAME * (1 if abs(now - self._drawn_at) < 0.3 else 99)
        self._drawn_at, self._frames = now, self._frames + 1
        if self._frames % _ASKED_EVERY == 0:
            self.foresee(self._lacking)
            self._lacking.clear()

    def forget_men(self, but: Iterable[int] = ()) -> None:
        """At a cut, or when they leave the view, their last pictures are of no use."""
        self._last = {man: self._last[man] for man in but if man in self._last}

    def ready(self, drawings: Iterable[Drawing]) -> bool:
        """Those that are not go to the front of the worker's queue."""
        return self._sprites.ready([(figure, *it) for it in dict.fromkeys(drawings) if it not in self._art])

    def have(self, drawings: Iterable[Drawing]) -> bool:
        return all(it in self._art or self._sprites.has((figure, *it)) for it in drawings)

    def foresee(self, drawings: Iterable[Drawing]) -> None:
        """They are made after any that must be `ready`, and before any foreseen earlier."""
        self._sprites.foresee((figure, *it) for it in dict.fromkeys(drawings) if not self.have([it]))

    def cutout(
        self, man: int, drawing: Drawing, light: Light, scale: float, lead: bool
    ) -> tuple[Cutout, bool]:
        """At `scale` pixels a metre, and whether it is the right one.

        Until that comes, he is as he last was, or like a comrade.
        """
        step, last, right = round(math.log(scale, _STEP)), self._last.get(man), True
        if not (cutout := self._scaled.get((drawing, light, step))):
            if last and not lead and self._allowance <= 0 and abs(last[2] - step) < 4:
                return last[1], False
            if right := self.ready([drawing]) if lead else self.have([drawing]):
                self._latest[_kind(drawing)] = drawing
            else:
                self._lacking.append(drawing)
                drawing = last[0] if last and last[0] in self._art else self._stand_in(drawing)
            cutout = self._scaled.get((drawing, light, step)) or self._scale(drawing, light, step)
        self._last[man] = drawing, cutout, step
        return cutout, right

    def _unpacked(self, drawing: Drawing) -> Cutout:
        if not (art := self._art.get(drawing)):
            made = self._sprites.get(figure, *drawing)
            art = Cutout(pygame.image.frombytes(made.indices, made.size, "P"), made.offset)
            self._art.put(drawing, art, len(made.indices))
        return art

    def _stand_in(self, drawing: Drawing) -> Drawing:
        """A comrade who faces much the same way. Failing that, a small picture is made on the spot."""
        city, facing, lying = kind = _kind(drawing)
        for (his_city, his_facing, he_lies), like in self._latest.items():
            if (his_city, he_lies) == (city, lying) and abs(his_facing - facing) < 60 and like in self._art:
                return like
        self._latest[kind] = drawing._replace(who=drawing.who._replace(fine=False), size=SIZES[1])
        return self._latest[kind]

    def _scale(self, drawing: Drawing, light: Light, step: int) -> Cutout:
        art = self._unpacked(drawing)
        times = _STEP**step / drawing.size
        art.image.set_palette(_palette(drawing.who.kit, light))
        size = max(1, round(art.image.width * times)), max(1, round(art.image.height * times))
        image = pygame.transform.scale(art.image, size).convert()
        image.set_colorkey(_CLEAR, pygame.RLEACCEL)
        cutout = Cutout(image, (round(art.offset[0] * times), round(art.offset[1] * times)))
        self._allowance -= size[0] * size[1] + 12_000
        # Run-length coding drops the clear pixels, which are most of them.
        self._scaled.put((drawing, light, step), cutout, 2 * size[0] * size[1] + 2000)
        return cutout


def _kind(drawing: Drawing) -> tuple[str, int, bool]:
    return drawing.who.kit.city, drawing.facing, abs(drawing.stance.pose.pitch) > 45
