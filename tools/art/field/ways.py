"""What winds across each field, and gives the eye a landmark when the camera is far off."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.figures.vectors import Floats
from tools.art.field.land import WAY
from tools.art.scenery.ground import tuft
from tools.art.scenery.paint import WIDE, Image, clear, noise, shades


def _aside(seed: int, swing: float) -> Floats:
    """Metres from a winding line."""
    row, column = np.indices(WAY)
    turn = row / WAY[0] * 2 * np.pi
    line = swing * (np.sin(turn + seed) + 0.35 * np.sin(2 * turn + 3 * seed))
    return np.asarray((column - WAY[1] / 2) / WIDE - line)


def _lay(image: Image, where: NDArray[np.bool_], material: str, tone: ArrayLike) -> None:
    image[where] = shades(material, np.broadcast_to(tone, WAY))[where]


def _strew(image: Image, where: NDArray[np.bool_], tries: int) -> None:
    """With stones."""
    for y, x in np.random.default_rng(tries).integers(6, np.subtract(WAY, 12), (tries, 2)):
        if where[y, x]:
            width = 3 + x * y % 6
            image[y - 1 : y + 1, x + 1 : x + width + 2] = shades("gravel", 0)
            image[y - 1 - width // 3 : y, x : x + width] = shades("gravel", 3)
            image[y - 2 - width // 3 : y - 1, x + 1 : x + width - 1] = shades("gravel", 5)


def track() -> Image:
    """Two ruts, with grass between them."""
    image, fine = clear(*WAY[::-1]), noise(1, WAY, 1.4, 0.9)
    aside = abs(_aside(1, 0.28))
    worn = aside + noise(2, WAY, 16, 9) * 0.13 + fine * 0.07
    _lay(image, worn < 1.3, "grass", 5)
    _lay(image, worn < 1.1, "sand", 2 + (noise(3, WAY, 9, 4) + fine * 0.4 > 0.2))
    _lay(image, abs(aside - 0.55) + fine * 0.025 < 0.08, "sand", 1)
    _lay(image, worn < 0.14, "grass", 4 - (fine > 0.6))
    _strew(image, worn < 1.2, 160)
    return image


def brook() -> Image:
    """Ankle deep, between rushes."""
    image, ripple = clear(*WAY[::-1]), noise(4, WAY, 0.9, 3.5)
    bank = abs(_aside(2, 1.0)) + noise(5, WAY, 18, 14) * 0.14 + noise(6, WAY, 1.4, 1) * 0.04
    _lay(image, bank < 1.05, "meadow", 2)
    _lay(image, bank < 0.8, "mud", 2 + (ripple > 0.4))
    _lay(image, bank < 0.64, "water", 4 - (bank + ripple * 0.1 < 0.36) + 2 * (ripple > 1.9))
    _strew(image, abs(bank - 0.62) < 0.16, 420)
    for y, x in np.random.default_rng(7).integers(6, np.subtract(WAY, 6), (3600, 2)):
        if abs(bank[y, x] - 1) < 0.22:
            tuft(image, y, x, "meadow", 1, 5)
    return image


def channel() -> Image:
    """Where the last of the river ran, and still lies in pools."""
    image, fine = clear(*WAY[::-1]), noise(8, WAY, 0.9, 2.2)
    bank = abs(_aside(4, 0.75)) + noise(9, WAY, 22, 16) * 0.18 + fine * 0.05
    pool = bank - noise(10, WAY, 36, 30).clip(-2, 1.3) * 0.5
    _lay(image, bank < 1.4, "gravel", 2)
    _lay(image, bank < 1.05, "clay", 1 + (fine > 0.5))
    _lay(image, pool < 0.42, "clay", 0)
    _lay(image, pool < 0.28, "glaze", 3 - (pool < 0.05) + 3 * (fine > 1.8))
    _strew(image, (bank < 1.7) & (pool > 0.3), 900)
    for y, x in np.random.default_rng(11).integers(6, np.subtract(WAY, 6), (2600, 2)):
        if abs(pool[y, x] - 0.55) < 0.14:
            tuft(image, y, x, "meadow", 2, 5)
    return image
