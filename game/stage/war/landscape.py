"""Sky, mountains, meadow and trees, painted in a few dithered shades at some hour of the day."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.figures.sprite_spec import Sprite
from game.stage.phalanx.country.noise import Values, drifts

HORIZON = 60
"""Pixels below the middle of the picture."""
_BAYER = np.array(((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5)), np.float32) / 16


class Light(NamedTuple):
    """Each ramp runs from dark to light."""

    sky: str
    cloud: str
    hills: str
    grass: str
    sun: tuple[int, int] | None
    tint: tuple[float, float, float]


class Hour(Enum):
    DAWN = Light(
        "1c2450 3c3c78 84588c d07c84 f4ac80 fcdca0 fff8dc",
        "3c3464 7c5484 e08c88 ffd4a4",
        "242444 403c68 6c5480 a87488",
        "181c24 28342c 445034 747440 b8a060",
        (-430, -62),
        (0.92, 0.8, 0.8),
    )
    GOLDEN = Light(
        "28548c 4880b0 88b0c0 d0cca8 f4d894 fceab4 fffce8",
        "8c90a8 d0b8a8 f8e0bc fffae8",
        "3c4c64 587088 8898a4 c0bca8",
        "28301c 4c5428 7c7c34 b0a04c e4cc78",
        (-560, -150),
        (1, 0.97, 0.88),
    )
    DUSK = Light(
        "140e2c 341844 70244c b8404c e87848 fcb860 fff0b8",
        "281434 58203c b8484c fca868",
        "1c1028 341c3c 5c2c4c 944050",
        "120c18 24202c 40382c 6c542c b0803c",
        (-520, -52),
        (0.95, 0.76, 0.68),
    )
    RAIN = Light(
        "141824 242c3c 3c485c 5c687c 88909c b0b0ac d0ccbc",
        "181c28 2c3444 485468 788090",
        "1c242c 2c3844 44505c 646c78",
        "10161a 1c2828 303e34 4c5840 747c5c",
        None,
        (0.66, 0.7, 0.8),
    )


class Landscape:
    """Places are in pixels from the middle of the picture."""

    def __init__(self, width: int, height: int, hour: Hour) -> None:
        self.light: Light = hour.value
        self.xs = np.arange(width, dtype=np.float32) - width // 2
        self.ys = np.arange(height, dtype=np.float32) - height // 2
        self.pixels = np.zeros((height, width, 3), np.uint8)
        self._dither = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
        self._sky()
        self._mountains()
        self._meadow()

    def _part(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        rows, columns = np.searchsorted(self.ys, (top, bottom)), np.searchsorted(self.xs, (left, right))
        return slice(*rows), slice(*columns)

    def _band(self, top: float, bottom: float) -> tuple[slice, slice]:
        return self._part(-np.inf, top, np.inf, bottom)

    def _grid(self, part: tuple[slice, slice]) -> tuple[Values, Values]:
        return self.xs[part[1]], self.ys[part[0], None]

    def _paint(
        self, part: tuple[slice, slice], ramp: str, level: Values, where: ArrayLike = True, steps: int = 12
    ) -> None:
        """`level` runs along the ramp from 0 to 1."""
        stops = np.array([[*bytes.fromhex(it)] for it in ramp.split()]).T
        places = np.linspace(0, 1, steps + 1), np.linspace(0, 1, stops.shape[1])
        shades = np.array([np.interp(*places, it) for it in stops]).T.astype(np.uint8)
        index = (level * steps + self._dither[part]).clip(0, steps).astype(np.uint8)
        np.copyto(self.pixels[part], shades.take(index, axis=0), where=np.asarray(where)[..., None])

    def _sky(self) -> None:
        part = self._band(-np.inf, HORIZON)
        x, y = self._grid(part)
        sun_x, sun_y = self.light.sun or (-300, -40)
        far = np.hypot(x - sun_x, (y - sun_y) * 1.4)
        low = ((y + 400) / 440).clip(0, 1)
        glow = np.exp(-far / 330)
        level = 0.66 * low**1.5 + 0.42 * glow
        if self.light.sun:
            level[np.hypot(x - sun_x, y - sun_y) < 34] = 1
        self._paint(part, self.light.sky, level, steps=30)
        cloud = drifts(x / 6, y[:, 0], 26) + 0.4 * drifts(x / 3, y[:, 0], 8) + 0.15 * drifts(x, y[:, 0], 6)
        cloud -= 0.75 + 1.3 * low**3 if self.light.sun else 2 * low**2 - 0.6
        underside = (cloud - np.roll(cloud, -7, 0)).clip(-0.4, 1)
        self._paint(part, self.light.cloud, 0.12 + 0.4 * underside + 0.3 * low + 0.5 * glow, cloud > 0, 9)

    def _mountains(self) -> None:
        part = self._band(-190, HORIZON)
        x, y = self._grid(part)
        for high, size, haze in (175, 150, 0.8), (95, 110, 0.5), (36, 170, 0.2):
            line = np.array([float(size)])
            peaks = sum(abs(drifts(x, line, size / it)[0]) / it for it in (1, 2.7, 7, 17))
            # The far range dips where the sun is.
            dip = 1 - 0.55 * np.exp(-(((x + 490) / 230) ** 2))
            crest = HORIZON - high * dip * np.maximum(1.25 - 0.42 * peaks, 0.15)
            below = y - crest
            rock = abs(drifts(x, y[:, 0] * 0.8, size / 4)) + 0.4 * abs(drifts(x, y[:, 0], size / 11))
            lit = np.sign(np.roll(rock, 3, 1) - np.roll(rock, 2, 0)) * np.exp(-below.clip(0) / 60)
            self._paint(part, self.light.hills, haze + 0.075 * lit + below / (5 * high), below > 0, 14)

    def _meadow(self) -> None:
        part = self._band(HORIZON, np.inf)
        x, y = self._grid(part)
        near = ((y - HORIZON) / 300).clip(0, 1.3)
        fields = drifts(x / 5, 420 * np.sqrt(near[:, 0]), 22)
        blades = drifts(x * 2.2, y[:, 0] * 0.5, 4) * near
        level = 0.7 - 0.42 * near + 0.07 * fields + 0.11 * blades - 0.08 * np.tanh(x / 700)
        self._paint(part, self.light.grass, level, steps=10)

    def hill(self, middle: float, foot: float, wide: float, high: float) -> None:
        part = self._part(middle - wide, foot - high - 9, middle + wide, foot)
        x, y = self._grid(part)
        across, grain = (x - middle) / wide, drifts(x / 2, y[:, 0], 5)
        crest = foot - high * (1.5 * np.cos(across * np.pi / 2) ** 2).clip(0, 1) + grain[0]
        level = 0.5 - 0.3 * across + 0.06 * grain + 0.15 * (y - foot + high) / high
        self._paint(part, self.light.grass, level, y > crest, 10)

    def road(self, start: float, end: float) -> None:
        """From `start` at the bottom to `end` on the horizon."""
        part = self._band(HORIZON + 4, np.inf)
        x, y = self._grid(part)
        near = (y - HORIZON) / 300
        grain = drifts(x / 2, y[:, 0], 3)
        middle = (
            end + (start - end) * near.clip(0, 1) ** 0.7 + 46 * np.sin(7 * np.sqrt(near)) * (1 - near).clip(0)
        )
        off = abs(x - middle) / (5 + 250 * near**1.2) + 0.05 * grain
        ruts = np.exp(-(((off - 0.42) / 0.09) ** 2))
        dust = " ".join(self._tinted(it).tobytes().hex() for it in ((84, 60, 50), (226, 192, 140)))
        self._paint(part, dust, 0.85 - 0.35 * near - 0.2 * ruts + 0.06 * grain, off < 1, 7)

    def tree(self, middle: float, foot: float, high: float) -> None:
        """A cypress."""
        part = self._part(middle - high / 6, foot - high, middle + high / 6, foot)
        x, y = self._grid(part)
        if x.size and y.size:
            down, leaves = (1 + (y - foot) / high).clip(0, 1), drifts(x, y[:, 0] / 2.2, 1.5 + high / 110)
            girth = high / 9 * np.sin(np.pi * (0.03 + 0.9 * down) ** 1.15) ** 0.7
            across = (x - middle) / girth
            level = 0.06 + 0.3 * (-across).clip(0) ** 2 + 0.07 * leaves + 0.25 * np.exp(-high / 60)
            self._paint(part, self.light.grass, level, abs(across) + 0.1 * leaves < 1, 10)

    def shadow(self, middle: float, foot: float, wide: float) -> None:
        """It lies away from the sun."""
        part = self._part(middle - wide, foot - wide / 4, middle + 3 * wide, foot + wide / 2)
        x, y = self._grid(part)
        along = (x - middle) / wide
        out = ((along - 0.7) / 1.6) ** 2 + ((y - foot - along * wide * 0.07) / (wide * 0.17)) ** 2
        area = self.pixels[part]
        dark = out + 0.4 * self._dither[part] < 1.1
        area[dark] = area[dark] * (0.52, 0.5, 0.66)

    def smoke(self, middle: float, foot: float) -> None:
        part = self._part(middle - 90, -np.inf, middle + 400, foot)
        x, y = self._grid(part)
        up = foot - y
        off = abs(x - middle - up**2 / 1500 - np.sin(up / 34) * up / 22) / (7 + up / 8)
        thick = ((1 - off + 0.22 * drifts(x, y[:, 0], 13)).clip(0, 1) * np.exp(-up / 330) * 5).round() / 6
        area = self.pixels[part]
        area[:] = area + (self._tinted((240, 226, 226)) - area.astype(np.float32)) * thick[..., None]

    def rain(self) -> None:
        luck = np.random.default_rng(0)
        height, width, _ = self.pixels.shape
        down = np.arange(18)
        rows, columns = (luck.integers(0, it, (width * height // 1100, 1)) for it in (height, width))
        drops = (rows + down) % height, (columns - down // 4) % width
        self.pixels[drops] = self.pixels[drops] * 0.78 + (40, 44, 50)

    def _tinted(self, colours: ArrayLike) -> NDArray[np.uint8]:
        return np.asarray(np.multiply(colours, self.light.tint), np.uint8)

    def put(self, sprite: Sprite, x: int, y: int, haze: float = 0, lit: float = 0) -> None:
        """By its origin. `lit` is how far it keeps its own colours, whatever the hour."""
        (width, height), left, top = sprite.size, x + sprite.offset[0], y + sprite.offset[1]
        part = self._part(left, top, left + width, top + height)
        xs, ys = self._grid(part)
        art = np.frombuffer(sprite.rgba, np.uint8).reshape(height, width, 4)
        art = art[(ys - top).astype(int), (xs - left).astype(int)]
        air = [*bytes.fromhex(self.light.hills.split()[-1])]
        colours = lit * art[..., :3] + (1 - lit) * self._tinted(art[..., :3])
        area = self.pixels[part]
        area[:] = area + (colours + (air - colours) * haze - area) * (art[..., 3:] / 255)

    def sprite(self) -> Sprite:
        height, width, _ = self.pixels.shape
        opaque = np.full((height, width, 1), 255, np.uint8)
        return Sprite(np.concatenate((self.pixels, opaque), 2).tobytes(), (width, height), (0, 0))
