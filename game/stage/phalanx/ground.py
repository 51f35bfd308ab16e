"""The field on the screen: painted in squares at a few sizes, which are kept, and scaled to the camera."""

import math
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.cache import Pictures
from game.engine.scaling import rescale
from game.engine.theme import Box, Point, mix
from game.figures.palette import SHADOW
from game.narration.phalanx.ground import ground_tip
from game.rules.phalanx.battle import Battle
from game.stage.kept_picture import KeptPicture
from game.stage.phalanx.country import coats
from game.stage.phalanx.country.land import Land
from game.stage.phalanx.country.map_art import MapArt
from game.stage.phalanx.country.painter import MOST_HALVINGS, Painter
from game.stage.phalanx.country.square import SIDE, Square
from game.stage.projection import View
from game.storage.tiled.document import Document
from game.storage.tiled.field import GROUNDS, MARGIN, REACH, find_field, is_marked, read_field_map, survey
from game.storage.tiled.image_files import Sheets
from game.storage.tiled.scenery import Scenery, scenery_of
from game.tip import Tip

DEFAULT_FIELD = "plain"
_TRODDEN = 64
"""The metres each way from where the armies meet in which no tree grows wild."""


class Field(NamedTuple):
    document: Document
    scenery: Scenery


def read_field(name_or_path: str) -> Field:
    path = find_field(name_or_path)
    return _read(path, path.stat().st_mtime_ns if path.is_file() else 0)


@lru_cache(maxsize=2)
def _read(path: Path, _saved: int) -> Field:
    sheets = Sheets(path)
    document = read_field_map(path, sheets.measure)
    # A mistake in its marks is found now, and not when a battle is staged.
    survey(document, 1)
    return Field(document, scenery_of(document, sheets))


class Ground:
    def __init__(self, field: Field, battle: Battle) -> None:
        trodden = Box(-_TRODDEN, -3, 2 * _TRODDEN, battle.width + 8)
        surveyed, marked = survey(field.document, battle.width), is_marked(field.document)
        self._land = Land(surveyed, battle.terrain, trodden, pictured_turf=not marked)
        art = MapArt(field.scenery, surveyed.fit if marked else None, trodden)
        colour = coats.usual_colour(coats.TURF[surveyed.turf])
        if art.flats and not marked:
            colour = pygame.Color(pygame.transform.average_color(art.flats[-1]))
        self.shade = mix((colour.r, colour.g, colour.b), SHADOW[:3], SHADOW[3] / 255)
        """What a shadow makes of it."""
        self._squares: Pictures[Square] = Pictures(Painter(self._land, art).paint, 32_000_000)
        self._chunks: Pictures[tuple[Square, int, int, int, int, int]] = Pictures(self._cut, 24_000_000)
        self.kept = KeptPicture(self._lay, crowded=True)

    def tip(self, place: Point) -> Tip | None:
        """The ground at a place, along and across. None where it is open and at the lowest level."""
        along, across = place
        if abs(along) >= REACH or not 0 <= across + MARGIN < len(self._land.grounds):
            return None
        cell = self._land.cell_at(np.array(along), np.array(across))
        word = list(GROUNDS)[self._land.painted[cell] or self._land.grounds[cell]]
        return ground_tip(word, GROUNDS[word], int(self._land.levels[cell]))

    def _lay(self, picture: pygame.Surface, view: View) -> None:
        halvings = min(max(math.floor(0.45 - math.log2(view.scale)), 0), MOST_HALVINGS)
        stretch = view.scale * 2**halvings
        # Close up, a square is scaled in parts, so that none is much larger than it is.
        parts = 2 ** max(0, math.floor(math.log2(stretch)))
        side, area = SIDE // parts * stretch, picture.get_clip().move(-view.left, -view.top)
        self._chunks.fit_window(picture.size)
        columns = range(math.floor(area.left / side), math.ceil(area.right / side))
        for column, row in product(
            columns, range(math.floor(area.top / side), math.ceil(area.bottom / side))
        ):
            left, top, right, bottom = (round(it * side) for it in (column, row, column + 1, row + 1))
            square = Square(halvings, column // parts, row // parts)
            chunk = self._chunks[square, parts, column % parts, row % parts, right - left, bottom - top]
            picture.blit(chunk, (view.left + left, view.top + top))

    def _cut(self, key: tuple[Square, int, int, int, int, int]) -> pygame.Surface:
        square, parts, column, row, width, height = key
        side = SIDE // parts
        return rescale(
            self._squares[square].subsurface(column * side, row * side, side, side), (width, height)
        )
