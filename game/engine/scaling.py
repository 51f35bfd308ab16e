"""Scaling pixel art to any size."""

import math

import pygame


def rescale(art: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Repeat pixels up to a whole multiple, then smooth down: edges stay crisp and pixels stay even."""
    width, height = art.size
    if size == (width, height):
        return art
    whole = (width * max(1, math.ceil(size[0] / width)), height * max(1, math.ceil(size[1] / height)))
    big = pygame.transform.scale(art, whole)
    return big if whole == size else pygame.transform.smoothscale(big, size)


def rescale_sprite(art: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return art if size == art.size else packed(rescale(art, size))


def packed(sprite: pygame.Surface) -> pygame.Surface:
    """For one that will only be drawn: SDL keeps it without its clear pixels, which saves time and room."""
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite
