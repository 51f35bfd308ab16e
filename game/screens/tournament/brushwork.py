"""What a sign painter can do: letters, strokes, palms, wreaths and figures."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Vector2

from game.engine.theme import Box, Colour, Point, font, mix
from game.engine.widgets.pen import Pen
from game.figures.sprite_spec import Look, Sprite
from game.figures.sprites import showcase

WHITEWASH, RED, BLACK = (234, 218, 184), (164, 40, 30), (44, 32, 30)
OCHRE, GREEN = (214, 160, 66), (72, 104, 58)
FADED, SKETCH, GLOW = mix(WHITEWASH, BLACK, 0.66), mix(WHITEWASH, BLACK, 0.5), mix(WHITEWASH, OCHRE, 0.6)
_FIGURE = 300
"""The height of the tallest painted man, in his picture's pixels."""
_LETTER, _NARROW = 120, 0.8
_TILE = 256


def mottle(size: tuple[int, int], grain: float, seed: int) -> NDArray[Any]:
    """Smooth noise from 0 to 1, in blots of about `grain` pixels."""
    cells = round(size[0] / grain) + 2, round(size[1] / grain) + 2
    blots = pygame.image.frombytes(random.Random(seed).randbytes(4 * cells[0] * cells[1]), cells, "RGBA")
    red = pygame.surfarray.pixels_red(pygame.transform.smoothscale(blots, size))
    return np.asarray(red / np.float32(255))


@lru_cache(maxsize=2)
def _wear(scale: float) -> pygame.Surface:
    size = (round(_TILE * scale),) * 2
    worn = 0.5 * mottle(size, 30 * scale, 1) + 0.5 * mottle(size, 1.7 * scale, 2)
    (tile := pygame.Surface(size, pygame.SRCALPHA)).fill("white")
    pygame.surfarray.pixels_alpha(tile)[:] = np.interp(worn, (0.3, 0.66, 0.82), (250, 222, 110))
    return tile


def weather(pen: Pen) -> None:
    """Let the plaster show through all that has been painted so far."""
    tile = _wear(max(1, round(pen.scale)))
    for x in range(0, pen.surface.width, tile.width):
        for y in range(0, pen.surface.height, tile.height):
            pen.surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=12)
def _capitals(text: str, colour: Colour) -> pygame.Surface:
    """Drawn as if with a flat brush held aslant, by a hand that does not keep the line."""
    chance, face = random.Random(text), font(_LETTER)
    letters = [face.render(it, True, colour) for it in text.upper()]
    line = pygame.Surface((sum(it.width + 4 for it in letters) + 12, _LETTER + 30), pygame.SRCALPHA)
    line.fill((*colour, 0))
    x = 2
    for letter in letters:
        leaning = pygame.transform.rotozoom(letter, chance.uniform(-4, 1), chance.uniform(0.97, 1.05))
        leaning.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_MAX)
        at = leaning.get_rect(center=(x + letter.width / 2, line.height / 2 + chance.uniform(-7, -2)))
        line.fblits([(leaning, at.move(it, it)) for it in range(6)], pygame.BLEND_RGBA_MAX)
        x += letter.width + 4
    return line


def letter(pen: Pen, text: str, at: Point, size: float, colour: Colour, fit: float) -> Box:
    """Centred on `at`. Words too long for `fit` are narrowed, and then made smaller."""
    art = _capitals(text, colour)
    wanted = art.width * size / _LETTER * _NARROW
    width = min(fit, wanted)
    box = Box.around(at, width, art.height * size / _LETTER * min(1, 1.4 * width / wanted))
    area = pen.pixels(box)
    pen.surface.blit(pygame.transform.smoothscale(art, area.size), area)
    return box


def stroke(pen: Pen, points: Sequence[Point], colour: Colour, width: float, taper: float = 0.25) -> None:
    """Each leg wavers a little, and thins by `taper` as the brush runs dry."""
    for start, end in pairwise(map(Vector2, points)):
        if (length := start.distance_to(end)) < 1:
            continue
        chance, steps = random.Random(round(length)), max(2, round(length / 14))
        along = (end - start) / length
        start, end, aside = start - along * width / 3, end + along * width / 3, along.rotate(90)
        spine = [start.lerp(end, it / steps) + aside * chance.uniform(-0.45, 0.45) for it in range(steps + 1)]
        half = [
            aside * width / 2 * (1 - taper * it / steps) * chance.uniform(0.85, 1.1)
            for it in range(steps + 1)
        ]
        left, right = ([at + way * it for at, it in zip(spine, half, strict=True)] for way in (1, -1))
        pen.polygon([(it.x, it.y) for it in left + right[::-1]], colour)


def signature(pen: Pen, name: str, colour: Colour, ink: Colour) -> Box:
    """At the top of the pen's box, underlined in its owner's colour."""
    written = letter(pen, name, (pen.box.width / 2, 18), 31, ink, pen.box.width - 14)
    stroke(pen, [(written.x + 2, 36), (written.right - 2, 36)], colour, 4.5, 0.5)
    return written


def strike_out(pen: Pen, words: Box, colour: Colour) -> None:
    middle = words.centre[1]
    stroke(pen, [(words.x - 4, middle + 5), (words.right + 4, middle - 4)], colour, 3.4, 0.6)


def leaf(pen: Pen, root: Vector2, reach: Vector2, girth: float, colour: Colour) -> None:
    outline = (0, 0), (0.25, 0.8), (0.5, 1), (0.75, 0.65), (1, 0), (0.75, -0.65), (0.5, -1), (0.25, -0.8)
    corners = (root + reach * along + reach.rotate(90) * girth * aside for along, aside in outline)
    pen.polygon([(it.x, it.y) for it in corners], colour)


def palm(pen: Pen, foot: Point, height: float) -> None:
    """The victor's frond."""
    at, way = Vector2(foot), Vector2(0, -height / 11).rotate(-4)
    for joint in range(9):
        stroke(pen, [(at.x, at.y), (at.x + way.x, at.y + way.y)], GREEN, height / 28)
        at, way = at + way, way.rotate(4.5)
        for turn in (-1, 1) if joint else ():
            reach = way.rotate(turn * (54 - 5 * joint)) * (3.6 - abs(joint - 3) * 0.22)
            leaf(pen, at, reach, 0.07, mix(GREEN, OCHRE if turn < 0 else BLACK, 0.15))


def wreath(pen: Pen, box: Box, green: Colour, ribbon: Colour | None) -> None:
    """Two boughs, from the foot of the box to its top."""
    middle, size = Vector2(box.centre), (box.width + box.height) / 14
    for way in -1, 1:
        turns = (math.radians(8 + 11.5 * it) for it in range(15))
        bough = [
            middle + Vector2(way * math.sin(it) * box.width / 2, math.cos(it) * box.height / 2)
            for it in turns
        ]
        for at, ahead in pairwise(bough):
            for turn, tint in (34, BLACK), (-34, OCHRE), (0, green):
                leaf(pen, at, (ahead - at).normalize().rotate(way * turn) * size, 0.17, mix(green, tint, 0.3))
        if ribbon:
            knot = Vector2(middle.x, box.bottom)
            tail = (
                knot + Vector2(way * x, y) * size for x, y in ((0, 0), (0.7, 0.6), (1.4, 0.45), (2.1, 0.8))
            )
            stroke(pen, [(it.x, it.y) for it in tail], ribbon, size / 6)
            pen.disc((knot.x, knot.y), size / 5, ribbon)


def painted(look: Look, clip: str, frame: int, way: int) -> Sprite:
    """A man in earth colours, with a brown outline and no shadow."""
    sprite = showcase(look, _FIGURE, frame, way, clip)
    pixels = np.frombuffer(sprite.rgba, np.uint8).reshape(sprite.size[1], sprite.size[0], 4).copy()
    body = pixels[..., 3] == 255
    inner = np.all([np.roll(body, by, axis) for by in (-2, 2) for axis in (0, 1)], axis=0)
    pixels[..., :3] = pixels[..., :3] * (0.8, 0.78, 0.68) + (40, 26, 20)
    pixels[~(inner & body), :3] = 74, 34, 26
    pixels[..., 3] = 255 * body
    return Sprite(pixels.tobytes(), sprite.size, sprite.offset)


def stand(pen: Pen, sprite: Sprite | None, feet: Point, height: float, alpha: int = 255) -> None:
    """A `painted` man, on a dab of ground."""
    leaf(pen, Vector2(feet) - (0.3 * height, 0), Vector2(0.6 * height, 0), 0.07, mix(OCHRE, FADED, 0.45))
    if sprite:
        zoom, art = height / _FIGURE, pygame.image.frombuffer(sprite.rgba, sprite.size, "RGBA")
        box = Box(*feet, 0, 0).part(*(it * zoom for it in (*sprite.offset, *sprite.size)))
        area = pen.pixels(box)
        (scaled := pygame.transform.smoothscale(art, area.size)).set_alpha(alpha)
        pen.surface.blit(scaled, area)
