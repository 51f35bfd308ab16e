"""Matching men for a duel, by the bookmaker's guess at who would win."""

from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from msgspec.structs import replace

from game.ai.ludus.bookmaker import Bookmaker
from game.grid.terrain import Grid, Tile
from game.rules.arena.content import Content
from game.rules.arena.match import Setup
from game.rules.dice import Dice

EVEN = 0.04
"""How far from a half the chance of winning may be, in a fair pairing."""


def fair_pairing(content: Content, grid: Grid, marks: Sequence[Tile], dice: Dice) -> tuple[str, str]:
    """Two types at random that are evenly matched on those marks, or else the two that are most nearly so."""
    bookmaker, pairs = Bookmaker(), list(permutations(content.types, 2))
    gaps: dict[tuple[str, str], float] = {}
    while pairs and min(gaps.values(), default=1) > EVEN:
        pairs.remove(pair := dice.pick(pairs))
        men = tuple(
            content.equip(kind, side, at, kind, content.types[kind].build)
            for side, kind, at in zip((1, 2), pair, marks, strict=True)
        )
        setup = Setup(grid, content.unarmed, men)
        gaps[pair] = abs(fmean(bookmaker.chance(replace(setup, first=it), "veteran") for it in (0, 1)) - 0.5)
    return min(gaps, key=gaps.__getitem__)
