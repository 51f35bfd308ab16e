"""The parts of a map that cannot be baked into the ground: the crowd, animated tiles and upright props."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.stage.scenery.held_up import hand_of
from game.stage.scenery.lighting import Light
from game.stage.sprite_cache import Cutout
from game.storage.tiled.scenery import Piece, Scenery
from game.storage.tiled.tile_pictures import Art

LEAP = 6
"""How high a spectator jumps, in art pixels."""
RESERVE = 0.3, 0.95
_PARTISANS, _STRAYS = 0.8, 0.08
"""The share of the crowd who take a side, and of those who sit in the other side's half."""
_UNSHADED = 255, 255, 255


class Sprite(NamedTuple):
    piece: Piece
    cutouts: list[Cutout]
    extent: pygame.Rect
    """The part of the map that its frames cover between them."""
    tint: tuple[int, ...]
    phase: float
    reserve: float
    """The excitement that it takes to bring this spectator to his feet."""
    side: int
    """Whom he supports, if anyone."""
    hands: list[tuple[int, int]]
    """Where he would hold a cloth in each frame."""


class Layers(NamedTuple):
    """A map's pieces, sorted by how they are drawn."""

    flat: list[tuple[pygame.Surface, pygame.Rect]]
    """To bake into the ground."""
    moving: list[Sprite]
    """To draw over the ground, behind every fighter."""
    upright: list[Sprite]
    """To sort among the fighters."""


def layers_of(scenery: Scenery, light: Light, trapdoors: bool) -> Layers:
    tile_width, tile_height = scenery.tile_size
    luck, cutouts, shadow = Random(0), cache(_cutouts), cache(_shadow)
    hands = cache(lambda art: [hand_of(it) for it in cutouts(art) if art.spectator])
    layers, stirred = Layers([], [], []), np.zeros(scenery.size, bool)

    def under(area: pygame.Rect) -> tuple[slice, slice]:
        columns = slice(max(area.left // tile_width, 0), max(math.ceil(area.right / tile_width), 0))
        return columns, slice(max(area.top // tile_height, 0), max(math.ceil(area.bottom / tile_height), 0))

    for piece in scenery.pieces:
        art, area, foot = piece
        if art.trapdoor and not trapdoors:
            continue
        # A still piece that lies over a moving one must be drawn again whenever that one is.
        if not (art.upright or len(art.frames) > 1 or (layers.moving and stirred[under(area)].any())):
            layers.flat.append((art.frames[0].image, area))
            continue
        tint = _UNSHADED if art.light else light.at(area.centerx / tile_width, foot)
        covered = [it.image.get_rect(topleft=it.at(area.topleft)) for it in cutouts(art)]
        extent, phase, reserve = covered[0].unionall(covered), luck.random(), luck.uniform(*RESERVE)
        east = (2 * area.centerx > scenery.pixels[0]) != (luck.random() < _STRAYS)
        side = 1 + east if luck.random() < _PARTISANS and not art.editor else 0
        sprite = Sprite(piece, cutouts(art), extent, tint, phase, reserve, side, hands(art))
        if art.upright:
            layers.flat.append((shadow(art), area))
            layers.upright.append(sprite)
        else:
            stirred[under(area)] = True
            layers.moving.append(sprite)
    return layers


def _cutouts(art: Art) -> list[Cutout]:
    cutouts = []
    for image, _ in art.frames:
        if art.upright:
            image = _solid(image).to_surface(setsurface=image, unsetcolor=(0, 0, 0, 0))
        area = image.get_bounding_rect()
        cutouts.append(Cutout(image.subsurface(area), area.topleft))
    return cutouts


def _shadow(art: Art) -> pygame.Surface:
    """The faint pixels of an upright tile lie on the ground, and so never darken a fighter."""
    image = art.frames[0].image
    return _solid(image).to_surface(setcolor=(0, 0, 0, 0), unsetsurface=image)


def _solid(image: pygame.Surface) -> pygame.Mask:
    return pygame.mask.from_surface(image, threshold=160)
