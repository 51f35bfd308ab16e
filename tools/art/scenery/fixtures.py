"""Ground that changes: every frame of the trapdoor, the fire and the warning."""

from collections.abc import Callable
from functools import partial

import numpy as np
import PIL.Image
from numpy.typing import NDArray

from game.stage.arena.hazard_art import FRAMES, MIDDLE, SHEET, SIZE, Strip
from tools.art.scenery.paint import DEEP, SHADE, WIDE, Image, clear, lettering, noise, over, shades

Mask = NDArray[np.bool_]

_Y, _X = np.mgrid[: SIZE[1], : SIZE[0]] + 0.5 - np.array(MIDDLE[::-1])[:, None, None]
"""Pixels from the middle of the tile."""
_INSET = np.minimum(WIDE / 2 - abs(_X), DEEP / 2 - abs(_Y))
_FIRE_RAMP = "180e18 3c101a 8c1e1e be3024 f07828 ffc848 fff8c8"
_HEAT = np.array([[*bytes.fromhex(it), 255] for it in _FIRE_RAMP.split()])
"""From char to the heart of a flame."""
_INK, _AMBER = (18, 12, 18, 255), (255, 206, 56, 255)
_KERB = 5
"""Pixels from the edge of the tile to the trapdoor's leaves."""


def _grown(mask: Mask) -> Mask:
    return np.asarray(mask | np.any([np.roll(mask, by, axis) for by in (-1, 1) for axis in (0, 1)], 0))


def _only(image: Image, mask: Mask) -> Image:
    return np.asarray(image * mask[..., None], np.uint8)


def _frame_of_door() -> Image:
    """A timber kerb round a dark shaft."""
    image = shades("black", (_Y > -7).astype(int))
    image[_Y < -10] = shades("wood", 0)
    kerb = _INSET < _KERB
    image[kerb] = shades("wood", np.where(_INSET < 3, 2, np.where(_INSET < 4, 4, 1)))[kerb]
    return _only(image, _INSET > 2)


def _leaves(parted: int) -> Image:
    """Two of them, boarded and strapped, each slid this many pixels from the middle."""
    out = abs(_X) - parted
    board = (_Y + 15) % 6
    tone = 3 + (board < 1) - (noise(3, _X.shape, 0.5, 5) > 0.9) - 2 * (board > 5)
    image = shades("wood", np.where(out < 1, 0, tone))
    strap = (abs(abs(_Y) - 9) < 1.5) & (out > 10)
    image[strap] = shades("iron", np.where(out % 5 < 1, 4, 2))[strap]
    image[abs(np.hypot(out - 5.5, _Y * 1.2) - 2.4) < 0.7] = shades("iron", 1)
    return _only(image, (_INSET > _KERB) & (out > 0))


def door(frame: int) -> Image:
    """Shut, it is half under the sand, and lets whatever is drawn on the ground show through."""
    image = over(_frame_of_door(), _leaves(frame * 6))
    if not frame:
        drift = noise(5, _X.shape, 2.5, 5) + noise(6, _X.shape, 0.6, 1.2) * 0.35 - _INSET / 14
        seam = (abs(_INSET - _KERB + 0.5) < 0.5) | (abs(_X) < 1) | (image[..., 2] > image[..., 0])
        showing = np.array((105, 72, 40))[np.digitize(drift, (-0.1, 0.6))] + 70 * seam
        image[..., 3] = showing * (image[..., 3] > 0)
    return image


def rattle(frame: int) -> Image:
    """It has shaken off its sand. Each leaf jumps in turn, and points show in the crack."""
    image = _frame_of_door()
    image[_INSET > _KERB] = _HEAT[3]
    parted = (1, 2, 1, 3, 2, 1, 1, 1)[frame]
    image[(abs(_X) < 2) & (_INSET > _KERB)] = _HEAT[4]
    image[(abs(_X) < 1) & (_Y % 8 < 3) & (_INSET > _KERB)] = shades("steel", 5)
    for half, jumps in (_X < 0, (0, 3, 1, 0, 2, 0, 0, 0)), (_X > 0, (0, 0, 2, 3, 0, 1, 0, 0)):
        image = over(image, np.roll(_only(_leaves(parted), half), -jumps[frame], 0))
    return image


def spikes(rows: tuple[tuple[int, tuple[int, ...], int], ...], frame: int) -> Image:
    """Each row is its foot, its columns and its height. They overshoot as they spring."""
    image, risen = clear(*SIZE), (0, 0, 0.2, 0.45, 0.75, 1.1, 1.2, 1)[frame]
    for foot, columns, tall in rows:
        for column in columns:
            down, aside = _Y - (foot - tall * risen), _X - column - 0.5
            steel = (down > 0) & (foot > _Y) & (abs(aside) <= 0.2 + down / tall * 4.2)
            tone = np.where(aside > 0, 2, 4) + (aside == 0) - (foot - 6 < _Y) - (foot - 3 < _Y)
            wet = steel & (column % 3 == 0) & (down < 6 + column % 5 + 4 * (aside == -1))
            image[_grown(steel)] = shades("black", 0)
            image[steel] = shades("steel", tone)[steel]
            image[wet] = shades("blood", np.where(aside > 0, 3, 5))[wet]
    return image


def _breath(frame: int) -> NDArray[np.float64]:
    turn = frame / FRAMES * 2 * np.pi
    return np.asarray(noise(17, _X.shape, 4, 5) * np.cos(turn) + noise(18, _X.shape, 4, 5) * np.sin(turn))


def embers(frame: int) -> Image:
    """Charred to the edge of the tile, so that its extent is plain."""
    depth = _INSET + noise(20, _X.shape, 1.4, 2) * 1.1
    heat = 1 - abs(noise(16, _X.shape, 1.7, 2.3)) + _breath(frame) * 0.12 - np.maximum(7 - depth, 0) * 0.13
    image = _only(_HEAT[np.digitize(heat, (0.1, 0.45, 0.65, 0.8, 1.0))], depth > 1)
    image[(depth > -1.5) & (depth <= 1)] = (*_HEAT[0, :3], 130)
    return image


def smoulder(frame: int) -> Image:
    """A scorch with glowing cracks, and smoke rising from it."""
    depth = _INSET + noise(21, _X.shape, 1.4, 2) * 2
    image = clear(*SIZE)
    image[_INSET > 2] = (120, 40, 24, 90)
    image[depth > 6] = (*_HEAT[1, :3], 170)
    glow = 1 - abs(noise(22, _X.shape, 2.4, 3.2)) + _breath(frame) * 0.1
    cracks = (glow > 0.76) & (depth > 6)
    image[cracks] = _HEAT[np.where(glow > 1, 5, 4)][cracks]
    for column, foot, lead in (-15, 2, 0.0), (14, -3, 0.4), (-3, -8, 0.7):
        for puff in range(3):
            age = (frame / FRAMES / 3 + puff / 3 + lead) % 1
            away = np.hypot(_X - column - 3 * np.sin(age * 6 + column), (_Y - foot + 32 * age) * 1.1)
            image[away < 1.8 + 3.4 * age] = (84, 70, 84, round(190 - 150 * age))
    return image


def flames(tongues: tuple[tuple[int, int, int, int], ...], frame: int) -> Image:
    """Each tongue is its column, foot, height and girth."""
    turn, heat = frame / FRAMES * 2 * np.pi, np.zeros(_X.shape)
    licks = np.roll(np.tile(noise(2, (48, SIZE[0]), 3.2, 1.4), (2, 1)), -frame * 48 // FRAMES, 0)
    for column, foot, tall, girth in tongues:
        up = (foot - _Y) / (tall * (0.9 + 0.1 * np.sin(turn + column)))
        aside = (_X - column - np.sin(up * 5 - turn + column) * up * 2.6) / girth
        own = (
            0.6
            + girth / 30
            - (aside / np.clip(1.1 - up, 0.15, 1)) ** 2
            - up * 0.72
            + licks * 0.2 * up.clip(0, 1)
        )
        heat = np.maximum(heat, (own - np.maximum(_Y - foot + 4, 0) * 0.14) * (up < 1.25))
    band = np.digitize(heat, (0.1, 0.27, 0.52, 0.78))
    return _only(_HEAT[band + 2], band > 0)


def border(frame: int) -> Image:
    """Stripes of amber and black that crawl round the tile."""
    image = clear(*SIZE)
    image[(_INSET > 0) & (_INSET < 5)] = _INK
    image[(_INSET > 1) & (_INSET < 4) & ((_X + _Y + frame) % FRAMES < 5)] = _AMBER
    return image


def sign(frame: int) -> Image:
    """An exclamation mark in a triangle, which bobs."""
    image, down = clear(*SIZE), _Y + 19
    face = (down > 0) & (down < 20) & (abs(_X) < 0.9 + down * 0.56)
    edged = _grown(_grown(face))
    image[np.roll(edged, (2, 1), (0, 1))] = (*SHADE, 110)
    image[edged], image[face] = _INK, _AMBER
    image[face & ~np.roll(face, 1, 1)] = _HEAT[6]
    image[face & (down > 19)] = _HEAT[4]
    mark = lettering(".##. #### #### #### #### .##. .##. .##. .... .... .##. .##.")
    top, left = MIDDLE[1] - 13, MIDDLE[0] - 2
    image[top : top + len(mark), left : left + 4][mark] = _INK
    return np.roll(image, (3, 2, 1, 0, 0, 1, 2, 3)[frame], 0)


_PAINTERS: dict[Strip, Callable[[int], Image]] = {
    Strip.DOOR: door,
    Strip.FAR_SPIKES: partial(spikes, ((-6, (-17, 0, 16), 30), (4, (-9, 8), 29))),
    Strip.NEAR_SPIKES: partial(spikes, ((14, (-17, -1, 15), 24),)),
    Strip.RATTLE: rattle,
    Strip.SMOULDER: smoulder,
    Strip.EMBERS: embers,
    Strip.FAR_FLAMES: partial(flames, ((-14, -2, 34, 11), (1, 2, 50, 14), (15, -4, 31, 10))),
    Strip.NEAR_FLAMES: partial(flames, ((-17, 15, 25, 8), (-6, 17, 17, 8), (6, 17, 20, 7), (16, 15, 28, 9))),
    Strip.BORDER: border,
    Strip.SIGN: sign,
}


def door_tile() -> Image:
    """The shut door on one tile of the grid, for Tiled."""
    return np.asarray(door(0)[_INSET > 0], np.uint8).reshape(DEEP, WIDE, 4)


def save_frames() -> None:
    rows = [np.hstack([_PAINTERS[strip](frame) for frame in range(FRAMES)]) for strip in Strip]
    PIL.Image.fromarray(np.vstack(rows)).save(SHEET, optimize=True)
