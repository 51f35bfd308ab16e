"""A contingent on the map: its block, with any files that have wheeled, and the plate with its name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.theme import GOLD, INK, TEXT, Box, Colour, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import face
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.terms import DOWN, Facing
from game.rules.phalanx.terrain import Area
from game.stage.phalanx import colours
from game.stage.phalanx.map.ground import PAPER, SEPIA
from game.stage.phalanx.map.projection import Projection, heading

_NAME, _WIDEST_PLATE, _PLATE_HEIGHT, _GAP = 29, 270, 56, 5


class Paint(NamedTuple):
    fill: Colour
    letters: Colour
    dark: Colour


_PAINTS = {
    "red": Paint((164, 34, 38), TEXT, (104, 16, 22)),
    "blue": Paint((146, 194, 236), INK, (28, 66, 124)),
}
"""One dark and one pale, so that they differ without colour."""


def paint_of(battle: Battle, side: int) -> Paint:
    return _PAINTS[colours.dye(battle, side)]


def outlined(pen: Pen, corners: Sequence[Vector2], fill: Colour, edge: Colour, width: float) -> None:
    if width:
        sides = [(b - a) or Vector2(1, 0) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)]
        turning = sum(corner.cross(side) for corner, side in zip(corners, sides, strict=True))
        outward = [side.normalize().rotate(-90 if turning > 0 else 90) for side in sides]
        mitres = [
            (a + b) / max(0.3, 1 + a.dot(b)) for a, b in zip([outward[-1], *outward], outward, strict=False)
        ]
        outlined(pen, [it + mitre * width for it, mitre in zip(corners, mitres, strict=True)], edge, edge, 0)
    pen.polygon([(x, y) for x, y in corners], fill)


def _area(it: Contingent, files: Iterable[int]) -> Area:
    """Of files that face one way. Those that step out of the line to reach a foe are drawn in it."""
    stations = [it.files[number].station for number in files]
    left, top, right, bottom = it.area
    depth = bottom - top if it.facing <= DOWN else right - left
    columns, rows = zip(*(each.of_rank(rank) for each in stations for rank in (0, depth - 1)), strict=True)
    held = Area(min(columns), min(rows), max(columns) + 1, max(rows) + 1)
    if stations[0].facing is not it.facing:
        return held
    return (
        held._replace(top=top, bottom=bottom) if it.facing <= DOWN else held._replace(left=left, right=right)
    )


def bodies(it: Contingent) -> dict[Facing, Area]:
    """The ground of its files, by the way that they face."""
    files = defaultdict(list)
    for number, file in enumerate(it.files):
        files[file.station.facing].append(number)
    return {it.facing: it.area} | {facing: _area(it, numbers) for facing, numbers in files.items()}


class Piece(NamedTuple):
    """Files that move as one."""

    start: Box
    end: Box
    was: Facing
    facing: Facing

    def corners(self, share: float) -> list[Vector2]:
        """The two of its front rank first."""
        was, ahead = heading(self.was), heading(self.facing)
        sizes = [
            Vector2(box[2:] if way.x else box[:1:-1]) for box, way in ((self.start, was), (self.end, ahead))
        ]
        depth, front = sizes[0].lerp(sizes[1], share) / 2 - (1, 3)
        ahead = was.rotate(90 * was.cross(ahead) * share) if was.cross(ahead) or share < 0.5 else ahead
        centre, hand = Vector2(self.start.centre).lerp(self.end.centre, share), ahead.rotate(90)
        signs = (1, -1), (1, 1), (-1, 1), (-1, -1)
        return [centre + ahead * max(1, depth) * x + hand * max(1, front) * y for x, y in signs]


def pieces(before: Contingent, after: Contingent, on: Projection) -> list[Piece]:
    files = defaultdict(list)
    for number, (was, now) in enumerate(zip(before.files, after.files, strict=True)):
        files[was.station.facing, now.station.facing].append(number)
    return [
        Piece(on.box(_area(before, numbers)), on.box(_area(after, numbers)), *facings)
        for facings, numbers in files.items()
    ]


def draw_block(pen: Pen, corners: list[Vector2], paint: Paint, faded: float = 0) -> None:
    """A dark band is its front rank."""
    fill, dark = (mix(it, PAPER, 0.8 * faded) for it in (paint.fill, paint.dark))
    outlined(pen, corners, fill, mix(INK, PAPER, 0.65 * faded), 1.5)
    left, right, rear, _ = corners
    back = (rear - right).clamp_magnitude(min(7, rear.distance_to(right) / 3))
    outlined(pen, [left, right, right + back, left + back], dark, dark, 0)


def draw_star(pen: Pen, centre: Vector2, radius: float) -> None:
    rays = [Vector2(0, -radius * (0.45 if at % 2 else 1)).rotate(36 * at) for at in range(10)]
    outlined(pen, [centre + ray for ray in rays], GOLD, INK, 1.2)


def plate_width(it: Contingent) -> float:
    return min(_WIDEST_PLATE, max(150, text_width(it.name, _NAME) + 66))


@face
def plate(pen: Pen, name: str, cohesion: int, full: int, fled: bool, paint: Paint) -> None:
    width, height = pen.box.width, pen.box.height
    large = min(1, height / _PLATE_HEIGHT * 1.25)
    letters = paint.dark if fled else paint.letters
    pen.fill(pen.box, mix(paint.fill, PAPER, 0.85) if fled else paint.fill)
    pen.frame(pen.box, mix(SEPIA, PAPER, 0.4) if fled else INK, 2)
    word, size = ("fled", 24) if fled else (str(cohesion), 42)
    pen.text(word, (width - 27, height * 0.48), size * large, letters, "centre", fit=42)
    pen.text(name, (10, height * (0.48 if fled else 0.36)), _NAME * large, letters, fit=width - 62)
    each = (width - 62) / max(1, full)
    for point in range(0 if fled else full):
        pip = Box(10 + each * point, height * 0.7, each * 0.8, height * 0.16)
        pen.fill(pip, letters if point < cohesion else mix(paint.fill, letters, 0.22))


def place_plates(battle: Battle, on: Projection, arrows: list[FRect], room: Box) -> dict[int, Box]:
    """Each side keeps to its half of the room and each plate to its own rows, so no two can overlap."""
    boxes = [on.box(it.area) for it in battle.contingents]
    drawn = arrows + [FRect(on.box(area)) for it in battle.contingents for area in bodies(it).values()]
    placed = {}
    for side in 1, 2:
        army = sorted(battle.army(side), key=lambda index: boxes[index].centre[1])
        step = min(_PLATE_HEIGHT + _GAP, room.height / len(army))
        tops = _spaced([boxes[it].centre[1] - (step - _GAP) / 2 for it in army], step, room)
        for index, top in zip(army, tops, strict=True):
            width, band = plate_width(battle.contingents[index]), FRect(room.x, top, room.width, step - _GAP)
            taken = FRect(boxes[index]).unionall(band.inflate(0, 8).collideobjectsall(drawn))
            if side == 1:
                x = max(room.x, min(taken.left - 14, room.centre[0] - 1) - width)
            else:
                x = min(room.right - width, max(taken.right + 14, room.centre[0] + 1))
            placed[index] = Box(x, top, width, band.height)
    return placed


def _spaced(wanted: list[float], step: float, room: Box) -> list[float]:
    """As near as can be to these heights, in order and a step apart. Those that crowd move as a group."""
    groups: list[list[float]] = []
    for place, top in enumerate(wanted):
        groups.append([top - place * step])
        while len(groups) > 1 and sum(groups[-2]) / len(groups[-2]) > sum(groups[-1]) / len(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    firsts = [sum(group) / len(group) for group in groups for _ in group]
    lowest = room.bottom - step * len(wanted)
    return [min(max(first, room.y), lowest) + place * step for place, first in enumerate(firsts)]
