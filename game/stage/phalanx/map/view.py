"""Draws the map of any moment of a battle, or of the way from one moment to another."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.engine.page import inside, page
from game.engine.theme import INK, Box, mix
from game.engine.widgets.pen import Pen
from game.narration.english import counted
from game.narration.phalanx.names import round_name
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event
from game.rules.phalanx.scenario import THE_APPROACH
from game.rules.phalanx.terms import LEFT, RIGHT, SIDES, Facing, Phase, Troops, forward
from game.rules.phalanx.terrain import Area
from game.stage.phalanx.map import blocks
from game.stage.phalanx.map.arrows import FLIGHT, Arrow, Kind, arrows, draw_arrow
from game.stage.phalanx.map.ground import PAPER, SEPIA, ground, square
from game.stage.phalanx.map.projection import Projection, heading

_HEAD = 106
"""Page units, for the round, the armies' names and the key."""
_RANKS_FRAMED = 12
_UNDER = Kind.ADVANCE, Kind.FLIGHT
_STRAIGHT, _CURVED = ((0, 0), (44, 0)), ((0, 7), (14, 7), (24, 4), (42, -8))
"""Arrows in the key."""


class _Sheet(NamedTuple):
    battle: Battle
    arrows: list[Arrow]
    plates: dict[int, Box]


def _framed(facing: Facing, area: Area) -> Area:
    """The rear ranks of a deep column that has wheeled may run off the map, or they would shrink it all."""
    if facing is LEFT:
        return area._replace(right=min(area.right, area.left + _RANKS_FRAMED))
    return area._replace(left=max(area.left, area.right - _RANKS_FRAMED)) if facing is RIGHT else area


class MapView:
    def __init__(self, states: Sequence[Battle], events: Sequence[Event]) -> None:
        """State n is the battle after n events. One frame holds them all, so the ground never moves."""
        self._states, self._events = states, events
        mustered = [it for it in states if it.phase is not Phase.MUSTER] or states[-1:]
        moved = {(it.area, it.lapping): it for state in mustered for it in state.contingents}
        self._areas = {_framed(*body) for it in moved.values() for body in blocks.bodies(it).items()}
        self._framed: object = None
        self._scene: object = None
        self.plates: dict[int, Box] = {}
        """Where each contingent's name was last drawn."""

    def _frame(self, size: tuple[int, int], foot: float) -> None:
        battle = self._states[-1]
        self._room = inside(12, _HEAD, 12, foot + 8)
        left, right = (max(map(blocks.plate_width, battle.army(side).values())) + 26 for side in SIDES)
        self._on = Projection.fitting(self._areas, inside(left, _HEAD, right, foot + 8))
        self._paper = ground(battle.terrain, self._on, size, size[0] / page().width)
        self._draw_head(Pen(self._paper, size[0] / page().width), battle)

    def _sheet(self, moment: int) -> _Sheet:
        battle, drawn = self._states[moment], arrows(self._states, self._events, moment, self._on)
        boxes = [it.box for it in drawn]
        return _Sheet(battle, drawn, blocks.place_plates(battle, self._on, boxes, self._room))

    def draw(self, picture: pygame.Surface, start: int, end: int, share: float = 1, foot: float = 0) -> None:
        """`share` of the way between two moments, clear of `foot` units at the bottom of the page."""
        start = end if share >= 1 else start
        if self._framed != (framed := (picture.size, page(), foot)):
            self._framed, self._scene = framed, None
            self._frame(picture.size, foot)
        if self._scene != (start, end):
            self._scene, self._before, self._after = (start, end), self._sheet(start), self._sheet(end)
            pairs = zip(self._before.battle.contingents, self._after.battle.contingents, strict=True)
            self._pieces = [blocks.pieces(was, now, self._on) for was, now in pairs]
        picture.blit(self._paper)
        pen, share = Pen(picture, picture.width / page().width), share * share * (3 - 2 * share)
        battle = (self._after if share >= 0.5 else self._before).battle
        picture.set_clip(pen.pixels(inside(0, _HEAD - 4, 0, 0)))
        self._place_plates(share)
        trailing = {it.contingent for it in self._after.arrows if it.kind in _UNDER}
        self._draw_leaders(pen, battle, share, trailing, faint=True)
        self._draw_blocks(pen, share, fled=True)
        self._draw_arrows(pen, share, under=True)
        self._draw_blocks(pen, share, fled=False)
        self._draw_leaders(pen, battle, share, self.plates.keys() - trailing, faint=False)
        self._draw_arrows(pen, share, under=False)
        self._draw_plates(pen, battle, share)
        picture.set_clip(None)
        self._draw_titles(pen, battle)

    def _paint(self, index: int) -> blocks.Paint:
        battle = self._after.battle
        return blocks.paint_of(battle, battle.contingents[index].side)

    def _block(self, index: int, share: float) -> FRect:
        """Of most of its files."""
        largest = max(self._pieces[index], key=lambda it: it.end.width * it.end.height)
        first, *rest = (FRect(it, (0.1, 0.1)) for it in largest.corners(share))
        return first.unionall(rest).clip(self._room) or first

    def _draw_blocks(self, pen: Pen, share: float, fled: bool) -> None:
        for index, it in enumerate(self._after.battle.contingents):
            if it.fled != fled:
                continue
            running = fled and not self._before.battle.contingents[index].fled and share < 1
            for piece in self._pieces[index]:
                corners = piece.corners(share)
                blocks.draw_block(pen, corners, self._paint(index), fled)
                if running:
                    away = heading(forward(it.side)) * -FLIGHT * share
                    blocks.draw_block(pen, [x + away for x in corners], self._paint(index), 1.2 * share)

    def _draw_arrows(self, pen: Pen, share: float, under: bool) -> None:
        had = {(it.kind, it.contingent): it.length for it in self._before.arrows}
        if self._before.battle.round != self._after.battle.round:
            had = {key: length for key, length in had.items() if key[0] is not Kind.VOLLEY}
        for it in self._after.arrows:
            if (it.kind in _UNDER) == under:
                length = pygame.math.lerp(had.get((it.kind, it.contingent), 0), it.length, share)
                draw_arrow(pen, it, self._paint(it.contingent).fill, length)

    def _place_plates(self, share: float) -> None:
        before, after = self._before.plates, self._after.plates
        # Plates that change places would cross on their way.
        glided = share if list(before) == list(after) else 1
        self.plates = {}
        for index, box in after.items():
            x, y = Vector2(before[index][:2]).lerp(box[:2], glided)
            self.plates[index] = box._replace(x=x, y=y)

    def _draw_leaders(self, pen: Pen, battle: Battle, share: float, indices: set[int], faint: bool) -> None:
        """A line from each name to its block."""
        for index in indices:
            it, box, block = battle.contingents[index], self.plates[index], self._block(index, share)
            start = Vector2(box.right if it.side == 1 else box.x, box.centre[1])
            within = block.inflate(-min(18, block.width), -min(18, block.height))
            end = Vector2(FRect(start, (0, 0)).clamp(within).topleft)
            ink = mix(SEPIA, PAPER, 0.5) if faint else INK
            side = (end - start or Vector2(1, 0)).normalize().rotate(90) * 0.4
            blocks.outlined(pen, [start + side, start - side, end - side, end + side], ink, ink, 0)
            pen.disc((end.x, end.y), 3.5, ink)

    def _draw_plates(self, pen: Pen, battle: Battle, share: float) -> None:
        for index, it in enumerate(battle.contingents):
            if it.general and not it.fled:
                blocks.draw_star(pen, Vector2(self._block(index, share).center), 11)
        for index, box in self.plates.items():
            it = battle.contingents[index]
            look = blocks.plate(it.name, max(0, it.cohesion), it.full_cohesion, it.fled, self._paint(index))
            size = round(box.width * pen.scale), round(box.height * pen.scale)
            pen.surface.blit(look.picture(size, pen.scale), pen.pixels(box))

    def _draw_head(self, pen: Pen, battle: Battle) -> None:
        """The part that never changes."""
        width = pen.box.width
        pen.fill(Box(0, 0, width, _HEAD - 6), PAPER)
        pen.line((0, _HEAD - 6), (width, _HEAD - 6), SEPIA, 2)
        pen.text(f"Grid: {square(self._on)} m", (width / 2, 82), 18, SEPIA, "centre")
        shoots = any(it.troops is Troops.ARCHERS for it in battle.contingents)
        for place, kind in enumerate(Kind):
            at = Vector2(width - 348 + 116 * (place % 3), 18 + 25 * (place // 3))
            if kind is Kind.VOLLEY and not shoots:
                blocks.draw_star(pen, at + Vector2(22, 0), 9)
            else:
                draw_arrow(
                    pen,
                    Arrow(kind, 0, [at + it for it in (_CURVED if kind is Kind.WHEEL else _STRAIGHT)], 10),
                    mix(SEPIA, PAPER, 0.45),
                )
            pen.text(
                kind.value if shoots or kind is not Kind.VOLLEY else "General", (at.x + 48, at.y), 18, SEPIA
            )

    def _draw_titles(self, pen: Pen, battle: Battle) -> None:
        after, width = self._after.battle, pen.box.width
        words = "The approach" if THE_APPROACH <= after.round < 0 else round_name(after.round)
        pen.text(words, (16, 30), 46, INK, title=True, fit=334)
        for side in SIDES:
            tally, dark = battle.tally(side), blocks.paint_of(battle, side).dark
            name = battle.army_name(side)
            words = f"{name}: {counted(tally.standing, 'man', 'men')}"
            if battle.winner:
                words = f"{name}: victory" if battle.winner == side else f"{name}: defeat"
            at = (16 if side == 1 else width - 16, 77)
            pen.text(words, at, 30, dark, "left" if side == 1 else "right", fit=width / 2 - 130)
