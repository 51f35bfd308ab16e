"""A marble stele, with the dead man in relief. It is a map of heights, lit from the left."""

import numpy as np

from game.figures.closeup.drawing import Likeness, Stance
from game.figures.hoplite.standing_poses import UPRIGHT, forward, guard
from game.figures.sprite_spec import Sprite
from game.stage.phalanx.country.noise import drifts
from game.stage.war.models import soldier

WIDTH, HEIGHT = 440, 684
LETTERED = 344, 436, 626
"""The width of the part that is left smooth for letters, and its top and bottom."""
_MARBLE = np.array(((58, 40, 58), (132, 104, 112), (204, 180, 164), (240, 222, 194), (255, 248, 226)))
_RED, _BLUE = np.array((150, 52, 44)), np.array((52, 78, 118))
_FEET = 408
_MOURNED = UPRIGHT._replace(
    hand=(0.3, 0.4, 0.12), aim=(0, 0.02, 1), off_hand=(-0.1, 0.2, 0.08), nod=20, off_foot=(-0.15, 0.24, 0.07)
)
_FIGHTING = forward(guard("spear"), 0.16)._replace(
    hand=(0.3, -0.4, 0.2), aim=(0, 1, 0.2), off_hand=(-0.1, 0.5, 0.14), elbow=(0.5, -1, 0.4)
)


def stele(man: Likeness, shielded: bool = True) -> Sprite:
    """Its origin is the middle of its foot."""
    xs, ys = np.arange(WIDTH, dtype=np.float32) - WIDTH / 2 + 0.5, np.arange(HEIGHT, dtype=np.float32)
    x, y = np.meshgrid(abs(xs), ys)
    high, paint = np.zeros_like(x), np.zeros((HEIGHT, WIDTH, 4))

    def course(top: int, bottom: int, half: float, height: float) -> np.ndarray:
        high[where := (y >= top) & (y < bottom) & (x < half)] = height
        return np.asarray(where)

    course(140, 632, 186, 20)
    paint[course(168, _FEET + 2, 156, 8)] = *_BLUE, 0.72
    high += ((abs(x - 171) < 11) & (y > 180) & (y < _FEET - 6)) * (2 + 1.2 * np.cos((x - 171) * 0.86))
    for top in 168, _FEET - 6:
        high[(y >= top) & (y < top + 9) & (abs(x - 171) < 19)] = 25
    course(_FEET + 2, _FEET + 12, 192, 26)
    course(130, 138, 204, 32)
    frieze = course(138, 162, 190, 23)
    across, down = (np.meshgrid(xs, ys)[0] // 3 % 6).astype(int), ((y - 140) // 3).clip(0, 6).astype(int)
    key = np.array([[it == "#" for it in row] for row in _KEY.split()])[down, across]
    paint[frieze & key & (y >= 140) & (y < 161)] = *_RED, 0.8
    course(162, 168, 196, 27)
    under_roof = y - (72 + x * 0.27)
    high[(under_roof > 0) & (y < 130) & (x < 204)] = 31
    tympanum = (under_roof > 11) & (y < 126)
    high[tympanum], paint[tympanum] = 20, (*_RED, 0.7)
    out = np.hypot(x, y - 105)
    high[out < 16], paint[out < 16] = (26 + 2 * np.cos(np.arctan2(x, y - 105) * 10) * (out > 5))[out < 16], 0
    for middle, foot, size in (0, 70, 66), (190, 124, 30):
        angle, out = np.arctan2(abs(x - middle), foot - y), np.hypot(x - middle, y - foot)
        leaf = abs(np.cos(angle * 7))
        fan = (out < size * (0.86 + 0.14 * leaf**0.5) * (1 - 0.24 * angle)) & (angle < 1.9) & (high == 0)
        high[fan] = (20 + 4 * leaf**0.6 * (out > size / 5) + 5 * (out <= size / 5))[fan]
    course(632, 640, 194, 26)
    course(640, 660, 204, 32)
    course(660, HEIGHT, 219, 40)

    light = 0.66 + 0.02 * drifts(xs, ys, 30) + 0.012 * drifts(xs, ys, 2.5) - xs / 3200 - y / 9000
    light -= 0.05 * np.exp(-abs(drifts(xs, ys / 2, 70) + 0.3 * drifts(xs, ys, 14)) * 16)
    frame = Stance(_FIGHTING) if shielded else Stance(_MOURNED, shielded=False)
    _carve(soldier(man, frame, 100, 118), high, light, paint)
    rise = np.gradient(high)
    light += (0.075 * (rise[0] + rise[1])).clip(-0.34, 0.26)
    for reach in 3, 7:
        light -= 0.12 * (np.roll(high, (reach, reach), (0, 1)) > high + reach * 0.7)
    shades = np.rint(light * 24) / 6
    colours = np.stack([np.interp(shades, range(len(_MARBLE)), it) for it in _MARBLE.T], -1)
    colours += (paint[..., :3] * (0.35 + light[..., None]) - colours) * paint[..., 3:]
    rgba = np.dstack((colours.clip(0, 255), (high > 0) * 255)).astype(np.uint8)
    return Sprite(rgba.tobytes(), (WIDTH, HEIGHT), (-WIDTH // 2, -HEIGHT))


_KEY = "#####. #...#. #.#.#. #.###. #..... ###### ......"
"""One turn of the meander."""


def _carve(figure: Sprite, high: np.ndarray, light: np.ndarray, paint: np.ndarray) -> None:
    """His own shading becomes the marble's, and a trace of his colours stays on it."""
    (width, height), top = figure.size, figure.offset[1]
    art = np.frombuffer(figure.rgba, np.uint8).reshape(height, width, 4)
    above = max(0, 170 - _FEET - top)
    art, part = art[above:], np.s_[_FEET + top + above : _FEET + top + height, (WIDTH - width) // 2 :]
    rows, columns = np.nonzero(art[..., 3])
    colours = art[rows, columns, :3]
    high[part][rows, columns] = 16
    light[part][rows, columns] = 0.2 + 0.72 * (colours.max(1) / 255) ** 0.9
    paint[part][rows, columns] = np.column_stack((colours, np.full(len(rows), 0.12)))
