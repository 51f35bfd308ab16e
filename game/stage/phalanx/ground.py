"""The field: a Tiled map repeated as far as the eye goes, and cleared of trees where the armies fight."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path

import pygame

from game.engine.cache import Pictures
from game.engine.scaling import rescale
from game.engine.theme import Box, mix
from game.figures.palette import SHADOW
from game.stage.kept_picture import KeptPicture, cached_surface
from game.stage.phalanx.positions import on_field
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.storage.errors import FileError
from game.storage.places import shipped
from game.storage.tiled.scenery import Scenery, read_scenery

DEFAULT_FIELD = "plain"
_CHUNK = 256
_HALVINGS = 3
_PROPS_SHOW = 0.1
"""The scale below which a tree would be a speck."""
_EARTH = 140, 138, 76


@lru_cache(maxsize=2)
def read_field(name_or_path: str) -> Scenery:
    if name_or_path != Path(name_or_path).stem:
        return read_scenery(Path(name_or_path))
    path = shipped("maps") / "fields" / f"{name_or_path}.tmx"
    if not path.is_file():
        raise FileError(path, f'There is no field called "{name_or_path}". Use "{DEFAULT_FIELD}", or a path.')
    return read_scenery(path)


@lru_cache(maxsize=2)
def _flats(scenery: Scenery) -> list[pygame.Surface]:
    """All that lies flat: at full size, then at half of that, and so on."""
    (columns, rows), (width, height) = scenery.size, scenery.tile_size
    across, down = TILE_WIDTH / width, TILE_HEIGHT / height
    flats = [pygame.Surface((columns * TILE_WIDTH, rows * TILE_HEIGHT), depth=32)]
    flats[0].fill(_EARTH)
    for art, area, _ in scenery.pieces:
        if not art.upright:
            size = math.ceil(area.width * across), math.ceil(area.height * down)
            flats[0].blit(rescale(art.frames[0].image, size), (area.x * across, area.y * down))
    for _ in range(_HALVINGS):
        flats.append(pygame.transform.smoothscale(flats[-1], [max(1, it // 2) for it in flats[-1].size]))
    return flats


class Ground:
    def __init__(self, scenery: Scenery, trodden: Box) -> None:
        """Nothing stands in `trodden`, which is in metres along and across."""
        self._trodden = trodden
        self._flats = _flats(scenery)
        red, green, blue, _ = pygame.transform.average_color(self._flats[-1])
        self.shade = mix((red, green, blue), SHADOW[:3], SHADOW[3] / 255)
        """What a shadow makes of it."""
        across, down = TILE_WIDTH / scenery.tile_size[0], TILE_HEIGHT / scenery.tile_size[1]
        props = [piece for piece in scenery.pieces if piece.art.upright]
        self._props = [(piece.art.frames[0].image, piece.foot) for piece in props]
        self._areas = [
            pygame.FRect(x * across, y * down, width * across, height * down)
            for _, (x, y, width, height), _ in props
        ]
        self._chunks: Pictures[tuple[float, int, int]] = Pictures(lambda key: self._bake(*key), 50_000_000)
        self._sized: Pictures[tuple[pygame.Surface, tuple[int, int]]] = Pictures(
            lambda key: rescale(*key), 10_000_000
        )
        self.kept = KeptPicture(self._lay, crowded=True)

    def _lay(self, picture: pygame.Surface, view: View) -> None:
        area = picture.get_clip().move(-view.left, -view.top)
        columns = range(area.left // _CHUNK, area.right // _CHUNK + 1)
        rows = range(area.top // _CHUNK, area.bottom // _CHUNK + 1)
        for column, row in product(columns, rows):
            key = view.scale, column * _CHUNK, row * _CHUNK
            picture.blit(self._chunks[key], (view.left + key[1], view.top + key[2]))

    def _bake(self, scale: float, left: int, top: int) -> pygame.Surface:
        halvings = min(max(round(-math.log2(scale)), 0), _HALVINGS)
        flat, stretch = self._flats[halvings], scale * 2**halvings
        source = pygame.Rect([round(length / stretch) for length in (left, top, _CHUNK, _CHUNK)])
        source.topleft = source.x % flat.width, source.y % flat.height
        if flat.get_rect().contains(source):
            cut = flat.subsurface(source)
        else:
            cut = pygame.Surface(source.size, depth=32)
            cut.fblits([(flat, (x - source.x, y - source.y)) for x, y in _repeats(flat, source)])
        chunk = cached_surface(_CHUNK, _CHUNK)
        pygame.transform.scale(cut, chunk.size, chunk)

        window = pygame.FRect([length / scale for length in (left, top, _CHUNK, _CHUNK)])
        for x, y in _repeats(self._flats[0], pygame.Rect(window)) if scale > _PROPS_SHOW else ():
            for number in window.move(-x, -y).collidelistall(self._areas):
                (image, foot), area = self._props[number], self._areas[number].move(x, y)
                if not self._trodden.holds(on_field((area.centerx / TILE_WIDTH, y / TILE_HEIGHT + foot))):
                    size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
                    sized = self._sized[image, size]
                    chunk.blit(sized, (round(area.x * scale) - left, round(area.y * scale) - top))
        return chunk


def _repeats(flat: pygame.Surface, area: pygame.Rect) -> Iterator[tuple[int, int]]:
    """The corners of the copies of the map that an area touches."""
    return product(
        range(area.left - area.left % flat.width, area.right, flat.width),
        range(area.top - area.top % flat.height, area.bottom, flat.height),
    )
