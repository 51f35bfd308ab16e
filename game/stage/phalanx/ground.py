"""A battle's field: its map, its picture, and the words for what is at a place."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from msgspec import Struct

from game.engine.cache import Pictures
from game.engine.theme import Box, Colour, Point, mix
from game.figures.palette import SHADOW
from game.narration.phalanx.ground import ground_tip
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terrain import Terrain
from game.stage.phalanx.country import coats
from game.stage.phalanx.country.land import Land
from game.stage.phalanx.country.map_art import MapArt
from game.stage.phalanx.country.mosaic import Mosaic
from game.stage.phalanx.country.painter import Painter
from game.stage.phalanx.country.square import Square, in_art
from game.storage.tiled.document import Document
from game.storage.tiled.field import GROUNDS, Survey, find_field, is_marked, read_field_map, survey
from game.storage.tiled.image_files import Sheets
from game.storage.tiled.scenery import Scenery, scenery_of
from game.tip import Tip

DEFAULT_FIELD = "plain"
_TRODDEN = 64
"""The metres each way from where the armies meet in which no tree grows wild."""
_LIKELY = 46
"""And those that the camera is likely to see."""


class Field(Struct, frozen=True, eq=False):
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


def _land(field: Field, terrain: Terrain, width: int) -> tuple[Survey, Land]:
    surveyed, trodden = survey(field.document, width), Box(-_TRODDEN, -3, 2 * _TRODDEN, width + 8)
    return surveyed, Land(surveyed, terrain, trodden, pictured_turf=not is_marked(field.document))


@lru_cache(maxsize=1)
def _country(field: Field, terrain: Terrain, width: int) -> tuple[Land, Pictures[Square], Colour]:
    """Its shape, its picture and its usual colour. The briefing, the battle and its replay share them."""
    (surveyed, land), marked = _land(field, terrain, width), is_marked(field.document)
    art = MapArt(field.scenery, surveyed.fit if marked else None, land.trodden)
    colour = coats.usual_colour(coats.TURF[surveyed.turf])
    if art.flats and not marked:
        colour = pygame.Color(pygame.transform.average_color(art.flats[-1], consider_alpha=True))
    return land, Pictures(Painter(land, art).paint, 44_000_000), (colour.r, colour.g, colour.b)


def land_of(field: Field, battle: Battle) -> Land:
    """Its shape alone, without the megabytes of its picture."""
    return _land(field, battle.terrain, battle.width)[1]


class Ground:
    def __init__(self, field: Field, battle: Battle) -> None:
        self._land, squares, colour = _country(field, battle.terrain, battle.width)
        self.shade = mix(colour, SHADOW[:3], SHADOW[3] / 255)
        """What a shadow makes of it."""
        (left, right), (top, bottom) = in_art(np.array((-_LIKELY, _LIKELY)), np.array((0, battle.width)))
        likely = pygame.Rect(left, top, right - left, bottom - top)
        self.draw = Mosaic(squares, likely).draw

    def tip(self, place: Point) -> Tip | None:
        """The ground at a place, along and across. None where it is open and at the lowest level."""
        word, level = self._land.ground_at(*place)
        return ground_tip(word, GROUNDS[word], level)
