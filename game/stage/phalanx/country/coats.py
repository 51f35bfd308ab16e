"""The ground's colours. A coat turns a value at each pixel, such as the metres from a bank, into paint."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.phalanx.country import noise
from game.stage.phalanx.country.noise import Grain, Values
from game.stage.phalanx.country.square import SIDE, Square, spread_out

_STEPS = 512
_GRASS = Grain(1.3, 0.6, (("l.l.. d.m.l d.d.d ..d.d", 900), (".l. .d. ld. dd.", 900)))
_STONY = Grain(0.7, 1.2, ((".ll. lmmm .ddd", 900), (".llll. lmmmmm mmmmmd .ddddd", 260), ("lm dd", 1500)))
_SAND = Grain(0.7, 1.3, (("lm. .dd", 500),))
_RIPPLES = Grain(0.8, 4, (("mmllllm", 170), ("..mmm... mm...mmm", 150), ("dddddd", 200)))
_EARS = Grain(1.6, 0.5, (("l. ll ml m. d. d. d.", 9000),))
_DISTANT = Grain(0.5, 0.7)


class Coat(NamedTuple):
    grain: Grain
    fray: float
    """How far the grain moves the edge of a band."""
    bands: tuple[tuple[float, str], ...]
    """The value at which each begins, and its colours, which may be translucent. The grain picks one of
    them, and after a stroke come the dark, middling and light colours of its marks."""


def _turf(ramp: str) -> Coat:
    tones = ramp.split()
    starts = -9, -1.5, -0.55, 0.5, 1.45
    bands = [
        (at, f"{tones[it + 1]} / {tones[it]} {tones[it + 1]} {tones[it + 2]}") for it, at in enumerate(starts)
    ]
    return Coat(_GRASS, 0.42, ((-3, bands[0][1]), *bands[1:]))


def _wash(low: str, high: str, strength: int, fray: float) -> Coat:
    """More and more of one colour below nought, and of another above it."""
    steps = [(it - 0.5, f"{low if it < 0 else high}{abs(it) * strength:02x}") for it in range(-6, 7)]
    return Coat(_GRASS, fray, tuple(steps))


TURF = {
    "dry": _turf("5e6638 747a42 808246 8c8a4c 989252 a69e5c bcb06c"),
    "green": _turf("44603a 5c7a42 658046 6e884a 788e4e 849854 a4b466"),
    "parched": _turf("77703f 90864e 9c9056 a89a5e b2a466 beb072 d6c88c"),
}
WASH = _wash("3c6c34", "d2b868", 15, 0.55)
LIGHT = _wash("14283c", "fff0b4", 13, 0.35)
CONTOUR = Coat(
    _GRASS,
    0.008,
    (
        (-0.1, "00000000"),
        (0.6, "30283c0c"),
        (0.76, "30283c1c"),
        (0.88, "30283c34"),
        (0.95, "38281c68"),
        (1, "fff4c058"),
        (1.05, "fff4c024"),
        (1.14, "fff4c010"),
        (1.26, "00000000"),
    ),
)
"""Each whole number is the lip of a level."""
_PEBBLES = "5a4650 b09880 eedeb8"
_DIRT = "6c5a44 a89070 d8c8a0"
GROUND = {
    "barley": Coat(
        _EARS,
        0.07,
        (
            (-0.5, "50582c30"),
            (-0.1, "888044 948848 / 6c6838 a8985c c0b070"),
            (0.25, "a0944e a89a54 b0a05a / 8a8044 b8a660 d4c484"),
            (1.2, "ac9c56 b4a45c bcaa62 / 948848 c0ae68 dccc8c"),
        ),
    ),
    "fallow": Coat(
        _SAND,
        0.1,
        (
            (-0.5, "50582c40"),
            (0, f"8c7c4c 948450 / {_DIRT}"),
            (0.5, f"88744a 8e7a4e / {_DIRT}"),
            (1.2, f"927e50 988454 / {_DIRT}"),
        ),
    ),
    "track": Coat(
        _SAND,
        0.09,
        (
            (-0.45, "c8b87450"),
            (-0.1, f"b49c64 bca46c / {_DIRT}"),
            (0.15, f"a88858 b0905c / {_DIRT}"),
            (0.32, f"c4a870 ccb07a / {_DIRT}"),
            (0.72, "a0985c b0a064"),
        ),
    ),
    "grove": Coat(
        _SAND,
        0.16,
        ((-0.4, "50582c38"), (0, f"747040 7c7846 / {_DIRT}"), (1.1, f"88784a 908050 / {_DIRT}")),
    ),
    "rough": Coat(
        _STONY,
        0.15,
        (
            (-0.7, "48482c24"),
            (-0.15, f"44482c70 50502c70 / {_PEBBLES}"),
            (0.3, f"585c34c0 646038c0 / {_PEBBLES}"),
            (0.75, f"7c6c48 84744c / {_PEBBLES}"),
            (1.15, f"94805c 9c8860 / {_PEBBLES}"),
            (1.6, f"ac9874 b4a07c / {_PEBBLES}"),
        ),
    ),
    "shingle": Coat(
        _STONY,
        0.1,
        (
            (-0.9, "50682c48"),
            (-0.2, "6c5440 7c6044"),
            (0.1, f"968270 a08c74 / {_PEBBLES}"),
            (0.45, f"b09c80 b8a688 / {_PEBBLES}"),
            (1.0, "c4b498 ccbc9e / 86706c d2c4a6 f4ecd4"),
            (1.9, "d2c4a6 d8ccae / a8947c d2c4a6 ece2c6"),
        ),
    ),
    "crag": Coat(
        _STONY,
        0.12,
        (
            (-0.7, f"30283c40 / {_PEBBLES}"),
            (-0.1, f"6c5c58 766460 / {_PEBBLES}"),
            (0.6, f"86746a 907e70 / {_PEBBLES}"),
            (1.5, f"a08c78 ac9880 / {_PEBBLES}"),
        ),
    ),
    "wall": Coat(_STONY, 0.1, ((-0.5, "30283c28"), (-0.15, f"30283c60 / {_PEBBLES}"))),
    "marsh": Coat(
        _RIPPLES,
        0.08,
        (
            (-1.2, "34643430"),
            (-0.5, "34643468"),
            (0, "40603c 486840"),
            (0.55, "4c5838 585c3c"),
            (0.8, "4c8478 548c80 / 40746c 74a898 b4d8c4"),
            (1.4, "3c7474 447c78 / 346868 6ca498 b4d8c4"),
        ),
    ),
    "stream": Coat(
        _RIPPLES,
        0.04,
        (
            (-2.2, "3c703024"),
            (-1.4, "3c703050"),
            (-0.8, "38643090"),
            (-0.42, "54442c 664838"),
            (-0.26, f"947050 a47e58 / {_PEBBLES}"),
            (-0.04, "8cbca4 a8d8c4"),
            (0.05, "5c9c8c 64a490 / 4a948e 8cc4b0 d0ecdc"),
            (0.35, "448c88 4a948e / 327a7e 74b4a4 d0ecdc"),
            (0.8, "2e747a 327a7e 388284 / 28646e 5ca49c c0e4d4"),
        ),
    ),
    "sea": Coat(
        _RIPPLES,
        0.1,
        (
            (-5.2, "d0c08040"),
            (-4.6, "d0bc84a0"),
            (-4, "d3bc88 dcc694"),
            (-2.8, "e0cc9c e6d4a6"),
            (-1.5, "b8a074 d8c294"),
            (-1.3, "d8c294"),
            (-0.7, "b8a47c c0ac84"),
            (-0.05, "f4f8ec"),
            (0.25, "94ccb4 9cd0b8 / 84c0ac d0ecdc f4f8ec"),
            (1.1, "74bcac 7cc0b0 / 64b0a4 c0e4d4 f4f8ec"),
            (1.9, "74bcac d0ecdc f4f8ec"),
            (2.15, "54a8a4 5cb0a8 / 489c9c 9cd4c8 f4f8ec"),
            (4.2, "489ca0 54a8a4 b4e0d4"),
            (4.45, "3c94a0 4098a0 / 348898 74bcbc e0f4ec"),
            (7, "308498 34889c / 2c7890 5ca8b4 d0ecec"),
            (10, "287090 2c7494 / 246488 4c94ac c0e0e8"),
            (14, "225e84 246488 / 1e547c 4084a4 b0d4e4"),
        ),
    ),
}
"""By the metres from its edge, in the order of painting."""


def _extent(coat: Coat) -> tuple[float, float]:
    return coat.bands[0][0] - 3 * coat.fray, coat.bands[-1][0] + 3 * coat.fray


@cache
def _table(coat: Coat) -> NDArray[np.uint32]:
    """A pixel for each step of the value, and within that for each number in a grain."""
    paints = np.zeros((len(coat.bands) + 1, noise.SHADES + 3), np.uint32)
    for paint, (_, colours) in zip(paints[1:], coat.bands, strict=True):
        body, marks = ([_pixel(it) for it in part.split()] for part in colours.partition("/")[::2])
        paint[: noise.SHADES] = np.take(body, np.arange(noise.SHADES) * len(body) // noise.SHADES)
        paint[noise.SHADES :] = marks or body[0]
    values = np.linspace(*_extent(coat), _STEPS)[:, None] + np.pad(noise.SPREAD, (0, 3)) * coat.fray
    bands = np.digitize(values, [start for start, _ in coat.bands])
    # A coat of turf or of light has no edge.
    return np.ravel(paints[bands.clip(coat.grain is _GRASS), np.arange(noise.SHADES + 3)])


def _pixel(colour: str) -> int:
    return int(colour[6:] or "ff", 16) << 24 | int(colour[:6], 16)


def usual_colour(coat: Coat) -> pygame.Color:
    return pygame.Color("#" + coat.bands[len(coat.bands) // 2][1][:6])


def lay(coat: Coat, lattice: Values, picture: pygame.Surface, square: Square) -> None:
    low, high = _extent(coat)
    if coat.grain is not _GRASS and lattice.max() < low:
        return
    if coat is CONTOUR:
        values = spread_out(lattice - 0.4)
        values -= np.floor(values) - (0.4 - low)
        values *= (_STEPS - 1) / (high - low)
    else:
        values = spread_out((lattice - low) * ((_STEPS - 1) / (high - low)))
    steps = values.clip(0, _STEPS - 1, out=values).astype(np.int16)
    steps *= noise.SHADES + 3
    # From far off, a blade of grass or an ear of barley is too small to see.
    grain = _DISTANT if square.halvings > 1 and coat.grain is not _RIPPLES else coat.grain
    left, top = square.column * SIDE % noise.SIDE, square.row * SIDE % noise.SIDE
    if square.halvings > 1:
        # A wide sea would show the grain repeating, and from so far no seam shows.
        left, top = (noise.lots(np.array(square.column), np.array(square.row))[:2] * SIDE).astype(int)
    steps += noise.pixels_of(grain)[top : top + SIDE, left : left + SIDE]
    picture.blit(pygame.image.frombuffer(_table(coat).take(steps).data, (SIDE, SIDE), "BGRA"))
