"""The shape of a field: what ground is at any place, how far it is from its edge, and how high."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.engine.theme import Box
from game.rules.phalanx.terrain import OPEN, Terrain
from game.stage.phalanx.country.noise import Values, lots
from game.storage.tiled.field import GROUND, MARGIN, REACH, SYMBOLS, Cells, Survey

Mask = NDArray[np.bool_]
FARMS = "barley", "fallow", "grove"
_FARM_SHARES = 0.2, 0.32, 0.5
"""Running totals. The other plots are pasture."""
_PLOT = 24, 17
_CORNERS = np.array(((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))) * 0.42
"""Of a plot, and its middle."""
_SEEN_FROM = {"sea": 18}
"""How many metres from its edge a ground's colour still changes, where that is more than the usual."""


class Land:
    def __init__(self, survey: Survey, terrain: Terrain, trodden: Box, pictured_turf: bool) -> None:
        """The battle's `terrain` overrules the map, which may have changed or gone since it was fought."""
        self.turf, self.trodden = survey.turf, trodden
        self.pictured_turf = pictured_turf
        """The map's own tiles cover all the open ground."""
        symbols = _laid_out(terrain, terrain.cells, OPEN, survey.grounds.shape)
        self.levels = _laid_out(terrain, terrain.heights, "0", symbols.shape) - ord("0")
        agreed = SYMBOLS[survey.grounds] == symbols
        self.grounds = np.where(agreed, survey.grounds, (symbols[..., None] == SYMBOLS).argmax(-1))
        self.painted = np.where(survey.pictured & agreed, GROUND["building"], self.grounds)
        """What the map has its own picture of counts as a building: nothing is painted or grows there."""
        walls = self.painted == GROUND["wall"]
        self.painted[walls & _grown(_grown(~_grown(~walls, True), True), True)] = GROUND["crag"]

    @cached_property
    def _planes(self) -> tuple[list[str], Values]:
        planes = {
            word: _insets(self.painted == number, _SEEN_FROM.get(word, 4))
            for word, number in GROUND.items()
            if word not in ("open", "building") and number in self.painted
        }
        if self.levels.any():
            planes["level"] = _blurred(self.levels.astype(np.float32), 3)
            south, east = np.array(np.gradient(_blurred(planes["level"], 8)))
            # The sun is low on the left, and a little in front, as it is for the men.
            planes["light"] = east - 0.55 * south
        return list(planes), np.stack([*planes.values(), self.levels], -1, dtype=np.float32)

    def _cells(self, along: Values, across: Values) -> tuple[Values, Values]:
        """The ground at the edge runs on for ever, and winds as it goes."""
        last_y, last_x = (it - 1.001 for it in self.grounds.shape)
        x, y = along + (REACH - 0.5), across + MARGIN
        past_x, past_y = x - x.clip(0, last_x), y - y.clip(0, last_y)
        if not (past_x.any() or past_y.any()):
            return x, y
        x, y = x + _winding(past_y, x), y + _winding(past_x, y)
        return x.clip(0, last_x), y.clip(0, last_y)

    def cell_at(self, along: Values, across: Values) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """An index into `grounds`, `painted` and `levels`."""
        x, y = self._cells(along, across)
        return np.rint(y).astype(np.intp), np.rint(x).astype(np.intp)

    def measure(self, along: Values, across: Values) -> dict[str, Values]:
        """The metres inside each of its grounds, negative outside it; and the level and the light."""
        names, planes = self._planes
        if not names:
            return {}
        (x, east), (y, south) = (np.divmod(it, 1) for it in self._cells(along, across))
        flat, first = planes.reshape(-1, planes.shape[2]), (y * planes.shape[1] + x).astype(np.intp)
        a, b, c, d = (flat.take(first + it, 0) for it in (0, 1, planes.shape[1], planes.shape[1] + 1))
        east, south = (it[..., None].astype(np.float32) for it in (east, south))
        upper, lower = a + (b - a) * east, c + (d - c) * east
        return dict(zip(names, np.moveaxis(upper + (lower - upper) * south, -1, 0), strict=False))

    def ground_at(self, along: float, across: float) -> tuple[str, int]:
        """The map's word for it, and its level. Past what the rules know, it is open and low."""
        cell = math.floor(across + 0.5) + MARGIN, math.floor(along) + REACH
        if not all(0 <= it < most for it, most in zip(cell, self.grounds.shape, strict=True)):
            return "open", 0
        crag = self.painted[cell] == GROUND["crag"]
        return "crag" if crag else list(GROUND)[self.grounds[cell]], int(self.levels[cell])

    def is_trodden(self, along: Values, across: Values) -> bool:
        """Whether all of these places are where the armies go."""
        field = self.trodden
        return bool(abs(along).max() < field.right and field.y < across.min() and across.max() < field.bottom)

    def farms(self, along: Values, across: Values) -> tuple[NDArray[np.intp], Values]:
        """The plots beyond the battle: an index into `FARMS` or past it, and the metres inside the plot."""
        (wide, deep), field = _PLOT, self.trodden
        strip, down = np.divmod((across + 3.5 * np.sin(along / 31) + 1.6 * np.sin(across / 9)) / deep, 1)
        start, length, lean, _ = lots(strips := strip.astype(np.intp), strips)
        length = wide * (0.7 + 0.7 * length)
        plot, on = np.divmod((along + (lean - 0.5) * 8 * down) / length + start, 1)
        plots = plot.astype(np.intp)
        # Each plot is looked at once, by the first of the places in it.
        _, first, within = np.unique(strips * 100_000 + plots, return_index=True, return_inverse=True)
        x, y = ((plot + 0.5 - start) * length).take(first), (strip.take(first) + 0.5) * deep
        free = (abs(x) > field.right + wide) | (y < field.y - deep) | (y > field.bottom + deep)
        cells = self.cell_at(x + _CORNERS[:, :1] * length.take(first), y + _CORNERS[:, 1:] * deep)
        free &= ((self.painted[cells] == GROUND["open"]) & (self.levels[cells] < 6)).all(0)
        luck = lots(plots.take(first), strips.take(first))[3]
        crops = np.digitize(np.where(free, luck, 1), _FARM_SHARES)[within].reshape(plots.shape)
        return crops, np.minimum((0.5 - abs(on - 0.5)) * length, (0.5 - abs(down - 0.5)) * deep) - 1.2


def _winding(past: Values, edge: Values) -> Values:
    bends = 9 * np.sin(past / 23 + edge / 61) + 3 * np.sin(past / 8.3 + edge / 37)
    return np.asarray(bends * np.minimum(abs(past) / 40, 1))


def _laid_out(terrain: Terrain, rows: tuple[str, ...], beyond: str, shape: tuple[int, ...]) -> Cells:
    """One of a terrain's grids, as a survey would have it."""
    length, first = shape[0], terrain.left + MARGIN
    lines = (
        (beyond * min(first, length) + rows[it])[max(0, -first) :] if 0 <= it < len(rows) else ""
        for it in range(REACH - 1 - terrain.top, -REACH - 1 - terrain.top, -1)
    )
    text = "".join(line[:length].ljust(length, beyond) for line in lines)
    return np.frombuffer(text.encode("ascii", "replace"), np.uint8).reshape(shape[::-1]).T.copy()


def _grown(mask: Mask, corners: bool) -> Mask:
    tall = mask.copy()
    tall[1:] |= mask[:-1]
    tall[:-1] |= mask[1:]
    grown, source = tall.copy(), tall if corners else mask
    grown[:, 1:] |= source[:, :-1]
    grown[:, :-1] |= source[:, 1:]
    return grown


def _insets(mask: Mask, most: int) -> Values:
    """Rounded off, but never so much that the middle of a cell changes sides."""
    insets, inner, outer = mask - np.float32(0.5), ~mask, mask
    for step in range(most):
        inner, outer = _grown(inner, step % 2 == 1), _grown(outer, step % 2 == 1)
        insets += ~inner
        insets -= ~outer
    insets = _blurred(insets, 2)
    return np.where(mask, np.maximum(insets, 0.22), np.minimum(insets, -0.1))


def _blurred(values: Values, times: int) -> Values:
    for _ in range(2 * times):
        padded = np.concatenate((values[:1], values, values[-1:]))
        values = ((padded[:-2] + padded[2:]) / 4 + values / 2).T
    return values
