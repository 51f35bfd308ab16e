"""The image files of one map. Each is measured by its header, so that none too large is ever unpacked."""

import struct
import warnings
from pathlib import Path

import PIL.Image
import pygame

from game.storage.errors import FileError
from game.storage.tiled.limits import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE, MAX_PIXELS
from game.storage.tiled.plain_xml import colour
from game.storage.tiled.tilesets import Cutting

_FORMATS = "PNG", "JPEG", "BMP", "GIF", "WEBP", "TGA"
# The limits here are lower than Pillow's own.
warnings.simplefilter("ignore", PIL.Image.DecompressionBombWarning)


class Sheets:
    def __init__(self, map_path: Path) -> None:
        self._map_path = map_path
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._pixels = 0
        self._loaded: dict[Path, pygame.Surface] = {}

    def measure(self, source: Path) -> tuple[int, int]:
        if source not in self._sizes:
            width, height = self._sizes[source] = self._header(source)
            self._pixels += width * height
            if max(width, height) > MAX_IMAGE_SIDE:
                raise self._too_large(source)
            if self._pixels > MAX_PIXELS:
                problem = f"With {source.name}, its images pass the limit of {MAX_PIXELS:,} pixels."
                raise FileError(self._map_path, f"{problem} Use fewer or smaller ones.")
        return self._sizes[source]

    def area(self, cutting: Cutting) -> pygame.Rect:
        whole = pygame.Rect((0, 0), self.measure(cutting.source))
        if cutting.area is None:
            return whole
        left, top, width, height = (min(max(side, 0), MAX_IMAGE_SIDE) for side in cutting.area)
        return whole.clip(left, top, width, height) or whole

    def cut(self, cutting: Cutting) -> pygame.Surface:
        if cutting.source not in self._loaded:
            self._loaded[cutting.source] = self._load(cutting.source)
        image = self._loaded[cutting.source].subsurface(self.area(cutting))
        if not cutting.clear:
            return image
        try:
            matching = pygame.mask.from_threshold(image, colour(cutting.clear), (1, 1, 1, 255))
        except ValueError as error:
            problem = f"The transparent colour of {cutting.source.name} is damaged."
            raise FileError(self._map_path, f"{problem} Choose it again in Tiled.") from error
        return matching.to_surface(image.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)

    def _header(self, source: Path) -> tuple[int, int]:
        try:
            if not source.is_file():
                raise FileError(
                    self._map_path, f"Cannot open the image {source}. Put it there, as a PNG file."
                )
            if source.stat().st_size > MAX_IMAGE_BYTES:
                raise self._too_large(source)
            with PIL.Image.open(source, formats=_FORMATS) as image:
                return image.size
        except PIL.Image.DecompressionBombError as error:
            raise self._too_large(source) from error
        except PIL.UnidentifiedImageError as error:
            problem = f"The image {source} is not a PNG, or any other kind that the game reads."
            raise FileError(
                self._map_path, f"{problem} Save it as a PNG, and choose that in Tiled."
            ) from error
        except PermissionError as error:
            raise FileError(self._map_path, f"Cannot open the image {source}: {error.strerror}.") from error
        except (OSError, ValueError, struct.error) as error:
            raise self._damaged(source) from error

    def _load(self, source: Path) -> pygame.Surface:
        try:
            image = pygame.image.load(source)
        except (OSError, pygame.error) as error:
            raise self._damaged(source) from error
        if image.size != self.measure(source):
            raise self._damaged(source)
        # One pixel format for every sheet makes blits fast, and unlike `convert_alpha` this needs no window.
        sheet = image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
        sheet.set_colorkey(None)
        sheet.set_alpha(255)
        return sheet

    def _damaged(self, source: Path) -> FileError:
        return FileError(self._map_path, f"The image {source} is damaged. Save it again, as a PNG file.")

    def _too_large(self, source: Path) -> FileError:
        limit = f"{MAX_IMAGE_SIDE} pixels each way and {MAX_IMAGE_BYTES // 1_000_000} MB"
        return FileError(self._map_path, f"The image {source} is too large. Keep it within {limit}.")
