"""Draws the ground that changes: trapdoors, fire, and the warning on a marked tile."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.engine.canvas import Blit
from game.engine.theme import Point
from game.grid.terrain import Fixture, Tile
from game.rules.arena.bout import Bout
from game.stage.arena.actor import centre
from game.stage.arena.hazard_art import FRAMES, Strip, placed
from game.stage.particles import Particles
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop, Prop

_SPRINGING, _SINKING, _CATCHING, _LANDING = 0.16, 0.5, 0.6, 0.3
"""Seconds. It is the warning sign that lands."""
_FRAMES_A_SECOND, _SMOULDERING = 12, 8.4
_RATES = _FRAMES_A_SECOND, _SMOULDERING, FRAMES
"""Frames a second: of fire and of a rattling door, of smouldering, and of a warning."""
_WARNED_OF = None, Fixture.TRAPDOOR
_HALF = 0.3
"""Metres from the middle of a tile to the foot of its far and its near spikes or flames."""
_FAINT_FLAME = 105
"""Its alpha where it hides something."""


class Doors(NamedTuple):
    """The trapdoors, as an overlay for the backdrop to keep: each tile, its frame and its tint."""

    doors: tuple[tuple[Tile, int, tuple[int, ...]], ...]
    metres: pygame.Rect

    def area(self, view: View) -> pygame.Rect:
        return view.area(*self.metres)

    def draw(self, picture: pygame.Surface, view: View) -> None:
        picture.fblits(
            placed(Strip.DOOR, frame, view, centre(tile), tint) for tile, frame, tint in self.doors
        )


class Hazards:
    def __init__(self, bout: Bout, backdrop: Backdrop, effects: Particles) -> None:
        self._backdrop, self._effects = backdrop, effects
        self.cut_to(bout)

    def cut_to(self, bout: Bout) -> None:
        """With no animation."""
        self._grid, self._marked = bout.grid, bout.marked
        self._changed_at: dict[Tile, float] = {}
        self._marked_at: dict[Tile, float] = {}
        self._note_change(-math.inf)
        self.show(bout, -math.inf)

    def show(self, bout: Bout, seconds: float) -> None:
        """Whatever differs from the bout last shown begins to change now."""
        before, self._grid = self._grid, bout.grid
        if before != bout.grid:
            for fixture, tiles in bout.grid.fixtures.items():
                for tile in (it for it in tiles if before.fixture(it) is not fixture):
                    self._changed_at[tile] = seconds
                    if fixture is Fixture.FIRE:
                        self._effects.sparks(centre(tile), (0, -1), height=6)
                    else:
                        self._effects.dust(centre(tile), 16 if fixture is Fixture.OPEN_TRAPDOOR else 5)
            self._note_change(seconds)
        self._marked_at |= {tile: seconds for tile in bout.marked if tile not in self._marked}
        self._marked = bout.marked
        self._still_at = max((-math.inf, *self._changed_at.values(), *self._marked_at.values())) + _CATCHING
        # A tile stays marked for an instant after it has turned.
        self._warned = {it: here for it in bout.marked if (here := bout.grid.fixture(it)) in _WARNED_OF}

    def _note_change(self, seconds: float) -> None:
        self._fires = self._tiles(Fixture.FIRE)
        self._backdrop.light_fires(self._fires)
        self._settles_at = seconds + _SINKING
        self._doors: Doors | None = None
        self._settled = False

    def _tiles(self, fixture: Fixture) -> list[Tile]:
        return list(self._grid.fixtures.get(fixture, ()))

    def doors(self, seconds: float) -> Doors | None:
        """Worked out afresh only while one is moving."""
        if not self._settled:
            shut = {
                it: 1 - _done(self._changed_at, it, seconds, _SINKING) for it in self._tiles(Fixture.TRAPDOOR)
            }
            sprung = self._tiles(Fixture.OPEN_TRAPDOOR)
            openings = shut | {it: _done(self._changed_at, it, seconds, _SPRINGING) for it in sprung}
            doors = tuple(
                (tile, round((FRAMES - 1) * it), self._backdrop.light_at(*centre(tile)))
                for tile, it in openings.items()
            )
            areas = [pygame.Rect(tile, (1, 1)).inflate(2, 2) for tile in openings]
            self._doors = Doors(doors, areas[0].unionall(areas)) if doors else None
            self._settled = seconds >= self._settles_at
        return self._doors

    def moment(self, seconds: float) -> object:
        """Equal for any two times at which it all looks the same."""
        if seconds < self._still_at:
            return seconds
        return [int(seconds * rate) for rate in (_RATES if self._warned else _RATES[:1])]

    def flat(self, view: View, seconds: float) -> Iterator[Blit]:
        for tile in self._fires:
            yield placed(Strip.EMBERS, _frame(tile, seconds / 2), view, centre(tile))
        for tile, door in self._warned.items():
            strip, rate = (Strip.RATTLE, _FRAMES_A_SECOND) if door else (Strip.SMOULDER, _SMOULDERING)
            if not door or _done(self._changed_at, tile, seconds, _SINKING) == 1:
                yield placed(strip, _frame(tile, seconds, rate), view, centre(tile))

    def props(self, view: View, seconds: float, wanted: Sequence[Point]) -> Iterator[Prop]:
        """The spikes and flames, to sort among the fighters. A flame fades if it hides what is `wanted`."""
        for tile, opening, _ in self._doors.doors if self._doors else ():
            if opening:
                x, y = centre(tile)
                for strip, south in (Strip.FAR_SPIKES, -_HALF), (Strip.NEAR_SPIKES, _HALF):
                    yield Prop(y + south, *placed(strip, opening, view, (x, y)))
        for tile in self._fires:
            (x, y), frame = centre(tile), _frame(tile, seconds)
            # In a few steps, because each height is scaled afresh.
            tall = max(1, math.ceil(4 * _done(self._changed_at, tile, seconds, _CATCHING))) / 4
            hides = any(abs(x - across) < 0.7 and -0.5 < y - down < 1.5 for across, down in wanted)
            alpha = _FAINT_FLAME if hides else 255
            for strip, south in (Strip.FAR_FLAMES, -_HALF), (Strip.NEAR_FLAMES, _HALF):
                yield Prop(y + south, *placed(strip, frame, view, (x, y), tall=tall, alpha=alpha))

    def warnings(self, view: View, seconds: float, men: Sequence[Point]) -> Iterator[Blit]:
        """The border is wider than a man, and so shows round him. There is no room for the sign under one."""
        for tile in self._warned:
            (x, y), frame = centre(tile), int(seconds * FRAMES)
            yield placed(Strip.BORDER, frame, view, (x, y))
            if all(math.dist(man, (x, y)) > 0.5 for man in men):
                drop = (1 - _done(self._marked_at, tile, seconds, _LANDING)) ** 2
                yield placed(Strip.SIGN, frame, view, (x, y + 0.15 - drop))


def _done(began: dict[Tile, float], tile: Tile, seconds: float, takes: float) -> float:
    """How far a change has gone, from 0 to 1."""
    return min(1, (seconds - began[tile]) / takes) if tile in began else 1


def _frame(tile: Tile, seconds: float, rate: float = _FRAMES_A_SECOND) -> int:
    """Neighbours are out of step."""
    return int(seconds * rate) + 3 * tile[0] + 5 * tile[1]
