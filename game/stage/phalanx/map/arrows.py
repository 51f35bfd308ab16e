"""The map's arrows: which a moment of a battle has, and how each kind is drawn."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.theme import GOLD, INK, Box, Colour, mix
from game.engine.widgets.pen import Pen
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import Face, Gait, forward
from game.stage.phalanx.map.blocks import bodies, outlined
from game.stage.phalanx.map.ground import PAPER, SEPIA
from game.stage.phalanx.map.projection import Projection, heading

FLIGHT = 84
"""Page units, beyond the rear of a contingent that has fled."""
_SHORTEST = 52
_THICKEST, _THINNEST, _HOOK = 26, 14, 20


class Kind(Enum):
    """Its value is its word in the key."""

    ADVANCE = "Advance"
    SHOVE = "Shove"
    WHEEL = "Wheel"
    FLIGHT = "Flight"
    PURSUIT = "Pursuit"
    VOLLEY = "Arrows"


class Arrow(NamedTuple):
    kind: Kind
    contingent: int
    path: list[Vector2]
    thickness: float

    @property
    def length(self) -> float:
        return _lengths(self.path)[-1]

    @property
    def box(self) -> FRect:
        first, *rest = (FRect(point, (1, 1)) for point in self.path)
        return first.unionall(rest).inflate(0, self.thickness)


def arrows(states: Sequence[Battle], events: Sequence[ev.Event], moment: int, on: Projection) -> list[Arrow]:
    """What has happened in the round so far, with every flight and every attack on a flank or a rear."""
    battle, found = states[moment], []
    boxes = [on.box(it.area) for it in battle.contingents]
    began = max((at for at in range(moment) if isinstance(events[at], ev.RoundBegan)), default=moment)

    def add(kind: Kind, index: int, path: list[Vector2]) -> None:
        thickness = min(_THICKEST, max(_THINNEST, 0.4 * min(boxes[index][2:])))
        found.append(Arrow(kind, index, path, min(_HOOK, thickness) if kind is Kind.WHEEL else thickness))

    for index, it in enumerate(battle.contingents):
        box, ahead = boxes[index], heading(it.facing)
        if it.fled:
            home = -heading(forward(it.side))
            add(Kind.FLIGHT, index, [_edge(box, home) - home * 12, _edge(box, home) + home * FLIGHT])
        elif it.pursuing:
            add(Kind.PURSUIT, index, [_edge(box, ahead) - ahead * 24, _edge(box, ahead) + ahead * 56])
        elif track := _track(states, events, moment, index, on):
            add(Kind.ADVANCE, index, _up_to(track, box))
    for event in events[began:moment]:
        if isinstance(event, ev.Shot) and not battle.contingents[event.target].fled:
            ahead = heading(battle.contingents[event.contingent].facing)
            start, end = _edge(boxes[event.contingent], ahead), _edge(boxes[event.target], -ahead)
            if start != end:
                add(Kind.VOLLEY, event.contingent, _curve(start, (start + end) / 2 - (0, 60), end))
        for heave in event.heaves if isinstance(event, ev.Shoved) else ():
            it = battle.contingents[heave.contingent]
            if heave.gain > 0 and not it.fled and not it.pursuing:
                ahead = heading(it.facing)
                front = _edge(on.box(bodies(it)[it.facing]), ahead)
                add(
                    Kind.SHOVE, heave.contingent, [front - ahead * 32, front + ahead * (12 + 14 * heave.gain)]
                )
    for index, path in _flank_attacks(battle, on):
        add(Kind.WHEEL, index, path)
    return found


def _edge(box: Box, way: Vector2) -> Vector2:
    return Vector2(box.centre) + Vector2(way.x * box.width, way.y * box.height) / 2


def _curve(start: Vector2, corner: Vector2, end: Vector2) -> list[Vector2]:
    return [start.lerp(corner, at / 12).lerp(corner.lerp(end, at / 12), at / 12) for at in range(13)]


def _flank_attacks(battle: Battle, on: Projection) -> Iterator[tuple[int, list[Vector2]]]:
    behind = {
        it.attacker.index for it in Field(battle).contacts if it.face is not Face.FRONT and not it.lapped
    }
    for index, it in enumerate(battle.contingents):
        for facing, area in bodies(it).items():
            if not it.fled and (facing is it.facing) == (index in behind):
                way, came = heading(facing), heading(forward(it.side) if index in behind else it.facing)
                end = _edge(on.box(area), way) + way * 24
                corner = end - way * 70
                yield index, _curve(corner - came * 84, corner, end) if way.cross(came) else [corner, end]


def _track(
    states: Sequence[Battle], events: Sequence[ev.Event], moment: int, index: int, on: Projection
) -> list[Vector2]:
    """Where it has stood, in as many rounds running as it has marched."""
    track, marched = [], False
    for at in reversed(range(moment)):
        event = events[at]
        if isinstance(event, ev.RoundBegan):
            if not marched:
                break
            marched = False
        for move in event.moves if isinstance(event, ev.Moved) else ():
            was = states[at].contingents[index].area
            if move.contingent == index and move.gait in (Gait.WALK, Gait.RUN) and move.area != was:
                track.append(Vector2(on.box(was).centre))
                marched = True
    return track[::-1]


def _up_to(track: list[Vector2], box: Box) -> list[Vector2]:
    """From where the march began to the edge of the block, and never too short to be seen."""
    start, end = track[0], Vector2(box.centre)
    path = _curve(start, track[len(track) // 2] if len(track) > 1 else (start + end) / 2, end)
    way = (path[-1] - path[-2]) or Vector2(1, 0)
    clear = FRect(box).inflate(8, 8)
    outside = [point for point in path if not clear.collidepoint(point)]
    last = outside[-1] if outside else end - way.normalize() * (box.width + box.height)
    tip = Vector2((clear.clipline(last, end) or [last])[0])
    path = [*outside, tip]
    return path if _lengths(path)[-1] >= _SHORTEST else [tip - way.normalize() * _SHORTEST, tip]


def _lengths(path: list[Vector2]) -> list[float]:
    return list(accumulate((a.distance_to(b) for a, b in pairwise(path)), initial=0.0))


def _point(path: list[Vector2], lengths: list[float], along: float) -> Vector2:
    for (a, b), (start, end) in zip(pairwise(path), pairwise(lengths), strict=True):
        if along < end:
            return a.lerp(b, max(0, along - start) / (end - start)) if start < end else a
    return path[-1]


def draw_arrow(pen: Pen, arrow: Arrow, colour: Colour, length: float | None = None) -> None:
    """As far as `length`, while it grows."""
    kind, lengths = arrow.kind, _lengths(arrow.path)
    length = lengths[-1] if length is None else min(length, lengths[-1])
    half = 2 if kind is Kind.VOLLEY else arrow.thickness / (3 if kind is Kind.FLIGHT else 2)
    head = max(12, arrow.thickness * (0.5 if kind is Kind.VOLLEY else 1))
    if length < head + 2:
        return
    colour = {Kind.SHOVE: GOLD, Kind.VOLLEY: SEPIA, Kind.FLIGHT: mix(colour, PAPER, 0.2)}.get(kind, colour)

    def stretch(start: float, end: float, pointed: bool) -> None:
        steps = 1 if len(arrow.path) == 2 else max(1, int((end - start) / 14))
        sides: tuple[list[Vector2], list[Vector2]] = [], []
        for step in range(steps + 1):
            along = start + (end - start) * step / steps
            at = _point(arrow.path, lengths, along)
            reach = head if pointed and step == steps else 6
            way = _point(arrow.path, lengths, along + reach) - _point(arrow.path, lengths, along - 6)
            way = (way or Vector2(1, 0)).normalize()
            tapered = 0.5 + 0.5 * along / length if kind in (Kind.ADVANCE, Kind.WHEEL) else 1
            for side, sign in zip(sides, (1, -1), strict=True):
                side.append(at + way.rotate(90 * sign) * half * tapered)
        barb = way.rotate(90) * head * (0.6 if kind is Kind.VOLLEY else 0.9)
        point = [at + barb, at + way * head, at - barb] * pointed
        corners = [*sides[0], *point, *sides[1][::-1]]
        if kind in (Kind.WHEEL, Kind.PURSUIT):
            # It lies on blocks of its own colour.
            outlined(pen, corners, PAPER, PAPER, 4.5)
        outlined(pen, corners, colour, INK, 0 if kind is Kind.VOLLEY else min(2, half / 4))

    neck = length - head
    if kind in (Kind.FLIGHT, Kind.VOLLEY):
        for end in range(round(neck) - 18, 10, -18):
            stretch(end - 10, end, False)
        stretch(max(0, neck - 10), neck, True)
    else:
        stretch(0, neck, True)
        if kind is Kind.PURSUIT and neck > head:
            stretch(0, neck - 0.8 * head, True)
