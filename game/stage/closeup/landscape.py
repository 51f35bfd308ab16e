"""The sky, the hills and the field's own ground, in perspective."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.figures.vectors import Floats, array
from game.stage.closeup.shots import FOCAL, View
from game.stage.phalanx.country import coats, noise
from game.stage.phalanx.country.land import Land
from game.storage.tiled.field import GROUND, MARGIN, REACH

HAZE = 222, 194, 154
_PIXEL = 2
"""Page units."""
_ROUND, _SKY = 3600, 120
"""The panorama's pixels."""
_TEXELS = 48
"""To a metre of the ground."""
_SHADES = 8
_EARTH = "4c3628 6a4e34 846640 98784a a88856 b89864 d0b47c"
_RAMPS = {
    "barley": "6a5424 8c7030 a88a3c bc9c44 ccae54 dcc068 f0dc90",
    "track": _EARTH,
    "stream": "28485c 305870 3c6c84 4c8098 6498ac 88b4c0 d0e4e0",
    "sea": "1c3c5c 204868 285878 346c8c 4884a0 6ca4b8 d0e4e0",
    "marsh": "283c34 34503c 44644c 4c7060 5c8474 789860 a0b474",
    **dict.fromkeys(
        ("rough", "shingle", "wall", "crag", "building"), "4a3c3c 6a5a50 86766a 9c8c78 b0a088 c4b498 e4d8b8"
    ),
}
_TRAMPLED = len(GROUND)


def _ramp(colours: str) -> Floats:
    tones = [tuple(bytes.fromhex(it)) for it in colours.split()]
    return array([tones[0], *tones])


@cache
def _grain() -> NDArray[np.uint8]:
    fine = noise.pixels_of(noise.Grain(1.6, 0.9)) / 4 - 2
    broad = noise.pixels_of(noise.Grain(22, 22)) / 4 - 2
    return np.asarray((4.4 + fine * 0.9 + broad * 0.9).clip(1, _SHADES - 1), np.uint8).ravel()


@cache
def _panorama() -> pygame.Surface:
    """All round the horizon: the sky of an early morning, its clouds, and three ranges of hills."""
    xs, ys = np.arange(_ROUND, dtype=np.float32), np.arange(_SKY, dtype=np.float32)
    up = np.broadcast_to(_SKY - ys[:, None], (_SKY, _ROUND))
    dither = (xs + ys[:, None]) % 2 * 2
    tones = array(((250, 222, 168), (238, 212, 176), (176, 194, 200), (112, 156, 192), (84, 128, 176)))
    ramp = np.stack([np.interp(np.arange(40) * 4, (0, 22, 48, 80, 130), it) for it in tones.T], -1)
    sky = ramp.astype(np.uint8)[((up + dither) // 4).astype(np.intp)]
    billows = noise.drifts(xs, ys * 9, 170) * 0.8 - ((up - 62) / 38) ** 2 * 0.9 - 0.35
    billows += 0.3 * noise.drifts(xs, ys * 5, 34) + 0.16 * noise.drifts(xs, ys * 2.5, 9)
    for least, colour in (-9, (200, 194, 200)), (0.5, (238, 220, 202)):
        sky[(billows > 0.35) & (np.roll(billows, -2, 0) > least)] = colour
    sky[(billows > 0.35) & (np.roll(billows, 1, 0) < 0.4)] = 255, 244, 220
    turn = xs / _ROUND * 2 * np.pi
    luck = np.random.default_rng(4)
    for height, shade, light in (
        (34, (168, 160, 180), (196, 178, 182)),
        (19, (146, 144, 152), (176, 162, 150)),
        (8, (134, 138, 112), (160, 154, 118)),
    ):
        ridge = sum(
            (0.64 - abs(np.sin(turn * it + luck.uniform(0, 7)))) * 5 / it**0.95
            for it in (5, 9, 17, 37, 71, 150)
        )
        top = height * (0.85 + 0.75 * array(ridge))
        slope = np.gradient(top)[
            (xs + (top - up) * 1.3 + noise.drifts(xs, ys * 2, 14) * 4).astype(np.intp) % _ROUND
        ]
        hill = up < top
        sky[hill] = np.where(slope[hill, None] > 0, light, shade)
    picture = pygame.image.frombytes(sky.tobytes(), (_ROUND, _SKY), "RGB").convert()
    for x, size in zip(luck.integers(0, _ROUND, 150), luck.integers(3, 8, 150), strict=True):
        tree = (x, _SKY - size * 2, 3, size * 2 + 2) if x % 3 == 0 else (x, _SKY - size, size * 2, size + 1)
        pygame.draw.ellipse(picture, (112, 120, 98), tree)
    return picture


class Landscape:
    def __init__(self, land: Land, bearing: int) -> None:
        """`bearing` turns the hills, in degrees, so that no two fields need have the same skyline."""
        self._bearing = bearing
        self._grounds = land.grounds.astype(np.uint8)
        turf = coats.TURF[land.turf].bands
        grass = " ".join([turf[0][1].split()[2], *(it[1].split()[0] for it in turf), turf[-1][1].split()[-1]])
        self._ramps = np.stack(
            [*(_ramp(_RAMPS.get(it, grass)) for it in GROUND), (_ramp(grass) + _ramp(_EARTH)) / 2]
        )
        self._picture = pygame.Surface((1, 1))
        self._shown: tuple[View, tuple[int, int]] | None = None
        self._set_up: object = None
        _panorama(), _grain()

    def picture(self, view: View, size: tuple[int, int], unit: float, horizon: int) -> pygame.Surface:
        """`unit` is the pixels in a page unit, and `horizon` the pixels above it."""
        if self._shown != (view, size):
            if self._set_up != (set_up := (view.shot, view.heading, size)):
                self._set_up = set_up
                self._aim(view, size, unit, horizon)
            self._shown = view, size
            self._paint_ground(view, unit, horizon)
        return self._picture

    def _aim(self, view: View, size: tuple[int, int], unit: float, horizon: int) -> None:
        """Paint the sky, and work out what ground each pixel shows, measured from the camera."""
        if self._picture.size != size:
            self._picture = pygame.Surface(size).convert()
        pixel = _PIXEL * unit
        columns, rows = round(size[0] / pixel), max(1, round((size[1] - horizon) / pixel))
        sky, left = (
            pygame.Surface((columns, _SKY)),
            (view.heading - view.shot.yaw + self._bearing) % 360 * _ROUND // 360,
        )
        sky.fblits([(_panorama(), (it - left, 0)) for it in range(0, left + columns, _ROUND)])
        self._picture.fill(sky.get_at((0, 0)), (0, 0, size[0], horizon))
        tall = round(_SKY * pixel)
        self._picture.blit(pygame.transform.scale(sky, (size[0], tall)), (0, horizon - tall))
        if view.shot.dust:
            veil = pygame.Surface((1, 2), pygame.SRCALPHA)
            veil.fill((*HAZE, 0))
            veil.set_at((0, 1), (*HAZE, round(480 * view.shot.dust)))
            self._picture.blit(
                pygame.transform.smoothscale(veil, (size[0], tall // 2)), (0, horizon - tall // 2)
            )

        depth = FOCAL * view.shot.height / ((np.arange(rows) + 1.0) * _PIXEL)
        right = np.outer(depth / FOCAL, (np.arange(columns) - columns / 2) * _PIXEL)
        self._offsets = [
            ((right * across + np.interp(depth, *view.shot.depths[::-1])[:, None] * along) * _TEXELS).astype(
                np.int32
            )
            for across, along in view.axes
        ]
        dust = np.interp(depth, (6, 9), (0, view.shot.dust))
        haze = (1 - np.exp(-np.maximum(depth - 5, 0) / 40) * (1 - dust))[:, None, None] * 0.8
        # The foreground is in shadow, which sets off the men and whatever a screen writes there.
        light = np.interp(depth, (3.2, 6.5), (0.5, 1))[:, None, None] ** array((1, 1.05, 0.8))
        colours = (self._ramps.reshape(-1, 3) * light * (1 - haze) + array(HAZE) * haze).astype(np.uint32)
        self._colours = (
            (colours << np.array(self._picture.get_shifts()[:3], np.uint32)).sum(-1, np.uint32).ravel()
        )
        self._rows = np.arange(rows, dtype=np.int32)[:, None] * colours.shape[1]
        self._art = pygame.Surface((columns, rows)).convert()

    def _paint_ground(self, view: View, unit: float, horizon: int) -> None:
        x, y = (offsets + round(at * _TEXELS) for offsets, at in zip(self._offsets, view.eye, strict=True))
        shade = _grain().take((y & noise.SIDE - 1) * noise.SIDE + (x & noise.SIDE - 1))
        # The kind of ground is looked up at every other pixel each way, and frayed by the grain.
        fray = shade[::2, ::2].astype(np.int32) * 7
        column, along = (x[::2, ::2] + fray) // _TEXELS + MARGIN, (y[::2, ::2] + fray) // _TEXELS + REACH - 1
        columns, alongs = self._grounds.shape
        kinds = self._grounds.take(column.clip(0, columns - 1) * alongs + along.clip(0, alongs - 1))
        worn = _grain().take(
            (y[::2, ::2] >> 2 & noise.SIDE - 1) * noise.SIDE + (x[::2, ::2] >> 2 & noise.SIDE - 1)
        )
        kinds[(kinds == 0) & (worn > 4)] = _TRAMPLED
        shade += (kinds * _SHADES).repeat(2, 0).repeat(2, 1)[: len(shade), : shade.shape[1]]
        pygame.surfarray.blit_array(self._art, self._colours.take(self._rows + shade).T)
        self._sow(view)
        below = self._picture.subsurface(0, horizon, self._picture.width, self._picture.height - horizon)
        pygame.transform.scale(self._art, below.size, below)

    def _sow(self, view: View) -> None:
        """Tufts of grass, each in the colours of the ground that it grows from."""
        art, steps = self._art, np.arange(-16, 17)
        middle = np.rint((view.eye + view.axes[:, 1] * 7) * 2.5).astype(np.intp)
        xs, ys = (it.ravel() for it in np.meshgrid(steps + middle[0], steps + middle[1]))
        luck = noise.lots(xs, ys)
        right, depth = view.seen(np.stack([xs + luck[0], ys + luck[1]], -1) / 2.5)
        scale = FOCAL / _PIXEL / np.maximum(depth, 0.1)
        across, down = art.width / 2 + right * scale, view.shot.height * scale
        seen = (across >= 0) & (across < art.width) & (down < art.height) & (luck[2] < 0.75)
        for x, y, tall in np.stack([across, down, scale * (0.04 + 0.09 * luck[3])], -1)[seen].tolist():
            ground = art.get_at((int(x), int(y)))
            if ground.b < ground.g - 20:
                dark, pale = ground.lerp((36, 52, 28), 0.4), ground.lerp((226, 214, 130), 0.3)
                pygame.draw.lines(
                    art,
                    dark,
                    False,
                    (
                        (x - tall * 0.6, y - tall * 0.6),
                        (x - 1, y),
                        (x + 2, y),
                        (x + tall * 0.6, y - tall * 0.7),
                    ),
                )
                pygame.draw.lines(
                    art,
                    pale,
                    False,
                    ((x - tall * 0.2, y - tall), (x, y - 1), (x + tall * 0.3, y - tall * 0.9)),
                )
