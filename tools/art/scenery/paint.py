"""What all the scenery is painted with."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.figures.mesh import Finish, Mesh, Surface, Texture
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.raster import Camera, Window, render
from game.figures.vectors import Floats, Vector, array
from game.storage.tiled.map_writer import TILE_SIZE

WIDE, DEEP = TILE_SIZE
UP = 46
"""Pixels to a metre of height."""
SQUARE_ON = Camera(WIDE, DEEP, UP)
"""For what must fit its tile exactly."""
FIGURE_VIEW = Camera(WIDE, 27, UP)
"""A lower eye, the same as the fighters are seen with."""
SHADE = (58, 30, 74)

_DYES = {
    "mud": "3c2828 664838 947050 a47e58 b08a60 ccaa74",
    "clay": "7a5a48 9a7c60 b49876 bfa480 c9b08a e0cca6",
    "tile": "34161c 62282a 8c3c30 b0583a c87046 e09860",
    "marble": "3c3644 78748a a8a4b0 ccc6c6 e0dad2 f4f0e4",
    "water": "16303e 1e4a58 28646e 327a7e 4a948e a8d8c4",
    "glaze": "24404a 3e6668 5c7c7a 749488 7e9e92 9ab4a2",
    "flags": "4e4648 6e6660 867c70 a09684 aca28c beb49c",
    "lawn": "34482e 587040 70884a 7c9250 8a9c58 a8ac6c",
    "grit": "40323a 584644 6c5a52 968270 b4a288 d2c4a6",
    "meadow": "243c2a 3e5e34 54783c 668a42 7a9a4a a0b860",
    "gravel": "6c5a52 968270 b4a288 c4b498 d2c4a6 ece2c6",
}
"""Ramps that only scenery needs, in the manner of the figures' palette."""

Image = NDArray[np.uint8]
"""Rows of RGBA pixels."""


def noise(seed: int, shape: tuple[int, ...], tall: float, wide: float) -> Floats:
    """Seamless blotches about this many pixels tall and wide, with a standard deviation of one."""
    rows, columns = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    blur = np.exp(-2 * np.pi**2 * ((rows * tall) ** 2 + (columns * wide) ** 2))
    white = np.random.default_rng(seed).normal(size=shape)
    blotches = np.fft.irfft2(np.fft.rfft2(white) * blur, shape)
    return array(blotches / blotches.std())


def shades(material: str, tone: Any) -> Image:
    """The colour of one tone of a material, or of a whole array of tones."""
    if material in _DYES:
        ramp = np.array([[*bytes.fromhex(colour), 255] for colour in _DYES[material].split()])
    else:
        ramp = PALETTE[MATERIALS[material] * TONES :]
    return np.asarray(ramp[np.clip(tone, 0, TONES - 1)], np.uint8)


def dyed(image: Image, **dyes: str) -> Image:
    """With each named material turned into another, tone for tone."""
    changed = image.copy()
    for material, dye in dyes.items():
        for tone in range(TONES):
            changed[(image == shades(material, tone)).all(-1)] = shades(dye, tone)
    return changed


def lit(texture: Texture, tone: int) -> Image:
    """A texture laid flat, in light that gives its plain parts this tone."""
    return PALETTE[texture.material * TONES + np.clip(texture.tone + tone, 1, TONES - 1)]


def clear(width: int, height: int) -> Image:
    return np.zeros((height, width, 4), np.uint8)


def over(below: Image, above: Image) -> Image:
    return np.where(above[..., 3:] >= np.maximum(below[..., 3:], 1), above, below)


def glazed(opaque: Image, above: Image) -> Image:
    """What is translucent in `above`, such as a shadow, is mixed in."""
    mixed, share = opaque.copy(), above[..., 3:] / 255
    mixed[..., :3] = (opaque[..., :3] * (1 - share) + above[..., :3] * share).round()
    return mixed


def dimmed(image: Image, light: float) -> Image:
    """Pushed back into the violet shade of the awning."""
    faded = image.copy()
    faded[..., :3] = image[..., :3] * light + array((66, 44, 62)) * (1 - light)
    faded[image[..., 3] == 0] = 0
    return faded


def portrait(
    parts: list[Surface],
    window: Window,
    camera: Camera = FIGURE_VIEW,
    shadow: bool = True,
    lines: bool = True,
) -> Image:
    picture = render(Mesh(parts), camera=camera, window=window, lines=lines)
    picture.shadow &= shadow
    return picture.rgba()


def box(
    half: tuple[float, float], low: float, high: float, finish: Finish, at: Vector = (0, 0, 0)
) -> list[Surface]:
    """Its south, east, north and west faces, then its top."""
    x, y = half
    corners = [(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)]
    faces = [
        [[(*corner, z) for corner in corners[side : side + 2]] for z in (high, low)] for side in range(4)
    ]
    faces.append([[(-x, y, high), (x, y, high)], [(-x, -y, high), (x, -y, high)]])
    return [Surface(array(face) + at, finish) for face in faces]


def masonry(width: int, height: int, course: int = 13, block: int = 28, seed: int = 0) -> Texture:
    texture = Texture("stone", width, height)
    y, x = np.mgrid[:height, :width]
    x = (x + y // course % 2 * block // 2) % width
    weathering = np.random.default_rng(seed).random((height, width))[y // course, x // block]
    texture.paint(weathering + noise(seed, (height, width), 1.2, 2.5) * 0.16 > 0.8, tone=-1)
    texture.tone[(y % course == course - 1) | (x % block == 0)] -= 1
    return texture


def planking(width: int, height: int, board: int, seed: int = 0) -> Texture:
    """Boards that run down the texture, each `board` pixels wide."""
    texture, x = Texture("wood", width, height), np.mgrid[:height, :width][1]
    age = np.random.default_rng(seed).random(width)[x // board]
    texture.paint(age + noise(seed, x.shape, 6, 0.5) * 0.22 > 0.72, tone=-1)
    return texture.paint(x % board == 0, tone=-2)


def lettering(rows: str, zoom: int = 1) -> NDArray[np.bool_]:
    """A mask from rows of # and . that are parted by spaces."""
    return np.array([[mark == "#" for mark in row] for row in rows.split()]).repeat(zoom, 0).repeat(zoom, 1)


def overgrown(texture: Texture, seed: int, cover: float = 0.9) -> Texture:
    """With moss and ivy; the lower `cover` is, the more."""
    shape = texture.tone.shape
    leaves = noise(seed + 1, shape, 0.8, 0.9)
    growth = noise(seed, shape, 7, 5) + leaves * 0.4
    texture.tone[np.roll(growth, 2, 0) > cover] -= 1
    texture.paint(growth > cover, "green", -1)
    return texture.paint((growth > cover) & (leaves > 0.1), "grass", -1)
