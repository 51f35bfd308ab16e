"""The pictures of a map's tiles: flipped, stretched, turned and tinted as Tiled does it."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import PIL.Image
import pygame
from msgspec import Struct

from game.grid.terrain import Fixture
from game.storage.errors import FileError
from game.storage.tiled.document import Colour, turned_by
from game.storage.tiled.image_files import Sheets
from game.storage.tiled.limits import MAX_PIXELS
from game.storage.tiled.properties import amount
from game.storage.tiled.tilesets import Stamp

MAX_LIGHT = 12
MAX_DOORWAY = 512
_UNTINTED = (255, 255, 255, 255)
_HAIR = 0.001
_LEAST_PIXELS = 256
"""What even the smallest picture costs to keep."""


class Frame(NamedTuple):
    image: pygame.Surface
    milliseconds: int


class Art(Struct, frozen=True, eq=False):
    frames: tuple[Frame, ...]
    upright: bool
    """Stands on the floor, so that fighters can pass behind it."""
    spectator: bool
    """Its frames are poses, from the calmest to the wildest."""
    light: float = 0
    """The metres that it lights up on a dark map."""
    trapdoor: bool = False
    """It only stands for the door that a bout draws, which opens, and which an old replay does not have."""
    editor: bool = False
    """The spectator who gives the games."""
    doorway: int = 0
    """The width in pixels of the door in the middle of a gate."""
    swings: bool = False
    """Its door has two leaves, and does not lift."""

    def frame_at(self, seconds: float) -> int:
        moment = seconds * 1000 % max(1, sum(frame.milliseconds for frame in self.frames))
        for number, frame in enumerate(self.frames):
            moment -= frame.milliseconds
            if moment < 0:
                return number
        return 0


class Use(NamedTuple):
    """One way in which a tile is drawn."""

    stamp: Stamp
    tint: Colour
    opacity: float
    canvas: tuple[int, int]
    """The size of the finished picture."""
    size: tuple[float, float]
    """What the flipped tile is stretched to."""
    centre: tuple[float, float]
    """Where its middle falls on the canvas."""
    turn: float = 0
    """Degrees clockwise."""


def make_art(uses: Collection[Use], sheets: Sheets, path: Path) -> dict[Use, Art]:
    pixels = sum(max(use.canvas[0] * use.canvas[1], _LEAST_PIXELS) * len(use.stamp.frames) for use in uses)
    if pixels > MAX_PIXELS:
        problem = f"Its tiles, in every size, turn and tint, pass the limit of {MAX_PIXELS:,} pixels."
        raise FileError(path, f"{problem} Stretch fewer of them, or stretch them less.")
    return {use: _art(use, sheets, path) for use in uses}


def _art(use: Use, sheets: Sheets, path: Path) -> Art:
    stamp, frames = use.stamp, []
    for cutting, milliseconds in stamp.frames:
        assert cutting
        cut = sheets.cut(cutting)
        image = _warped(_flipped(cut, *stamp.flips), use)
        if use.tint != _UNTINTED:
            image = tinted(_whitened(image), use.tint)
        if use.opacity < 1:
            image = tinted(image, (255, 255, 255, round(255 * use.opacity)))
        frames.append(Frame(image, milliseconds))
    light = amount(stamp.properties, "light", MAX_LIGHT, "A tile", path)
    trapdoor = stamp.kind == stamp.properties.get("terrain") == Fixture.TRAPDOOR
    upright, spectator = stamp.says("upright"), stamp.says("spectator")
    doorway = round(amount(stamp.properties, "doorway", MAX_DOORWAY, "A tile", path))
    gate = 0 if use.turn or cut.size != use.canvas else doorway, stamp.says("swings")
    return Art(tuple(frames), upright, spectator, light, trapdoor, stamp.kind == "editor", *gate)


def tinted(image: pygame.Surface, tint: tuple[int, ...]) -> pygame.Surface:
    glaze = pygame.Surface(image.size, pygame.SRCALPHA)
    glaze.fill(tint)
    glaze.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return glaze


def to_pillow(image: pygame.Surface) -> PIL.Image.Image:
    return PIL.Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))


def from_pillow(image: PIL.Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def _whitened(image: pygame.Surface) -> pygame.Surface:
    """Tiled tints a faint pixel as if it lay on white."""
    faint, solid = to_pillow(image), PIL.Image.new("RGBA", image.size, "white")
    solid.alpha_composite(faint)
    solid.putalpha(faint.getchannel("A"))
    return from_pillow(solid)


def _flipped(image: pygame.Surface, horizontal: bool, vertical: bool, diagonal: bool) -> pygame.Surface:
    if diagonal:
        image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
    return pygame.transform.flip(image, horizontal, vertical) if horizontal or vertical else image


def _warped(image: pygame.Surface, use: Use) -> pygame.Surface:
    """Each pixel takes the colour under its centre, as in Tiled. pygame's transforms sample elsewhere."""
    if image.size == use.size == use.canvas and not use.turn:
        return image
    # A centre that falls just between two pixels takes the earlier one.
    (cos, sin), (x, y) = turned_by(use.turn), (use.centre[0] + _HAIR, use.centre[1] + _HAIR)
    across, down = image.width / use.size[0], image.height / use.size[1]
    to_column = across * cos, across * sin, image.width / 2 - across * (x * cos + y * sin)
    to_row = -down * sin, down * cos, image.height / 2 - down * (y * cos - x * sin)
    return from_pillow(to_pillow(image).transform(use.canvas, PIL.Image.Transform.AFFINE, to_column + to_row))
