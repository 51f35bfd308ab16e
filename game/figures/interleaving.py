"""Puts two sprites into one space, so that an arm can pass behind the man whom it holds."""

import numpy as np
from msgspec.structs import replace

from game.figures.pose_for_camera import CAMERA
from game.figures.raster import DEPTH_STEP, NO_DEPTH
from game.figures.sprite_spec import Sprite


def interleaved(front: Sprite, back: Sprite, apart: tuple[int, int]) -> Sprite:
    """`front`, less whatever `back` hides of it. `back` stands so many pixels right of it and below it."""
    (width, height), (back_width, back_height) = front.size, back.size
    x, y = (apart[axis] + back.offset[axis] - front.offset[axis] for axis in (0, 1))
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + back_width, width), min(y + back_height, height)
    if not (front.depth and back.depth and left < right and top < bottom):
        return front
    shared = np.s_[top:bottom, left:right]
    own = np.frombuffer(front.depth, np.uint8).reshape(height, width)[shared]
    other = np.frombuffer(back.depth, np.uint8).reshape(back_height, back_width)
    other = other[top - y : bottom - y, left - x : right - x]
    further = apart[1] / CAMERA.north * CAMERA.eye[1] / DEPTH_STEP
    pixels = np.frombuffer(front.rgba, np.uint8).reshape(height, width, 4).copy()
    pixels[shared][(other != NO_DEPTH) & (other + further < own), 3] = 0
    return replace(front, rgba=pixels.tobytes())
