"""The page: the whole window, in the units that screens and the camera use.

It is 1280 × 720 in a 16:9 window of any size, and is wider or taller than that in any other.
"""

from game.engine.theme import Box

LEAST_WIDTH, LEAST_HEIGHT = 1280, 720

_page = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)


def page() -> Box:
    return _page


def fit_page(pixels: tuple[int, int]) -> float:
    """Give it the shape of a picture. Returns the pixels in a unit."""
    global _page
    scale = min(pixels[0] / LEAST_WIDTH, pixels[1] / LEAST_HEIGHT)
    _page = Box(0, 0, pixels[0] / scale, pixels[1] / scale)
    return scale


def inside(left: float, top: float, right: float, bottom: float) -> Box:
    """The page within these margins."""
    return Box(left, top, _page.width - left - right, _page.height - top - bottom)
