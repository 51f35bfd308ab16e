"""A line round a figure, or round a thing on the sand."""

from functools import lru_cache

import pygame

from game.engine.theme import Colour
from game.stage.sprite_cache import Cutout

_SOLID = 200
"""The alpha above which a pixel is the thing itself, and not its shadow."""
_CROSS = pygame.Mask((3, 3), fill=True)
for _corner in (0, 0), (0, 2), (2, 0), (2, 2):
    _CROSS.set_at(_corner, 0)


@lru_cache(maxsize=160)
def bounds(art: Cutout) -> pygame.Rect:
    """From where it stands, and without its shadow."""
    return art.image.get_bounding_rect(_SOLID).move(art.offset)


@lru_cache(maxsize=160)
def solid(art: Cutout) -> pygame.Mask:
    return pygame.mask.from_surface(art.image, _SOLID)


@lru_cache(maxsize=160)
def body(art: Cutout) -> pygame.Mask:
    """Without what is as thin as a shaft or a net: shrunk until that is gone, and grown again."""
    outside = pygame.Mask((art.image.width + 2, art.image.height + 2), fill=True)
    outside.erase(solid(art), (1, 1))
    core = outside.convolve(_CROSS).convolve(_CROSS)
    core.invert()
    return solid(art).overlap_mask(core.convolve(_CROSS).convolve(_CROSS).convolve(_CROSS), (-6, -6))


@lru_cache(maxsize=160)
def outline(
    art: Cutout, colours: tuple[Colour, ...], scale: float, hollow: bool = False, whole: bool = False
) -> Cutout:
    """To draw under it: one pixel of its unscaled `art` in each colour, round its body or the `whole`."""
    masks, thick = [solid(art) if whole else body(art)], len(colours)
    for _ in colours:
        masks.append(masks[-1].convolve(_CROSS))
    # A quarter of the memory of a surface with alpha.
    line = pygame.Surface(masks[-1].get_size(), depth=8)
    palette = [(255, 0, 255), *colours]
    line.set_palette(palette)
    # Unless hollow it is filled, so that no gap opens where the two are scaled differently.
    for layer in reversed(range(not hollow, thick + 1)):
        masks[layer].to_surface(line, setcolor=palette[layer], unsetcolor=None, dest=(thick - layer,) * 2)
    line = pygame.transform.scale(line, (round(line.width * scale), round(line.height * scale)))
    line.set_colorkey(palette[0], pygame.RLEACCEL)
    return Cutout(line, (round((art.offset[0] - thick) * scale), round((art.offset[1] - thick) * scale)))
