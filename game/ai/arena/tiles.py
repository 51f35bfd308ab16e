"""Which of the tiles that a man can reach are worth a thought."""

from functools import cache, partial

from game.ai.arena.geometry import NEAR, geometry
from game.grid.board import board
from game.grid.disengage import Threats
from game.grid.prices import Price, prices
from game.grid.terrain import Grid, Tile, distance
from game.rules.arena.action import rooted
from game.rules.arena.bout import Bout

Places = tuple[Tile, ...]


class Tiles:
    """For the bouts on one ground."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._kind = cache(self._find_kind)
        self._sample = cache(self._take_sample)

    def worth_trying(self, bout: Bout) -> list[tuple[Tile, Price]]:
        """The safest and cheapest tile of each kind, and one beside each thing on the sand.

        Tiles are of a kind when they lie alike to the nearest foe, and have as many foes near them.
        """
        if not bout.turn.ap or rooted(bout):
            return []
        man = bout.actor
        foes = tuple([bout.fighters[foe].at for foe in bout.foes(bout.turn.fighter)])
        finds = tuple([lying.at for lying in bout.sand if distance(lying.at, man.at) > 1])
        missiles = any(weapon.missile for other in bout.fighters for weapon in other.weapons)
        return self._sample(man.at, bout.turn.ap, bout.blocked(), bout.threats, foes, finds, missiles)

    def _take_sample(
        self,
        start: Tile,
        ap: int,
        taken: frozenset[Tile],
        threats: Threats,
        foes: Places,
        finds: Places,
        missiles: bool,
    ) -> list[tuple[Tile, Price]]:
        best: dict[object, tuple[Price, int, Tile]] = {}
        for price, bits in prices(self._grid, start, ap, taken, threats):
            for tile in board(self._grid).tiles(bits):
                foe = foes[0] if len(foes) == 1 else min(foes, key=partial(distance, tile))
                kind, crookedness = self._kind(tile, foe, missiles)
                if len(foes) > 1:
                    kind = kind, sum([distance(tile, it) <= NEAR for it in foes])
                for wanted in (kind, *[it for it in finds if distance(tile, it) <= 1]) if finds else (kind,):
                    if wanted not in best or (best[wanted][0] is price and crookedness < best[wanted][1]):
                        best[wanted] = price, crookedness, tile
        return list({tile: price for price, _, tile in best.values()}.items())

    def _find_kind(self, tile: Tile, foe: Tile, missiles: bool) -> tuple[object, int]:
        """Its kind, and how far it is out of a straight line to the foe."""
        mine = geometry(self._grid, foe, tile)
        kind: tuple[object, ...] = foe, mine.on_foot
        if missiles or mine.metres <= NEAR:
            kind += mine.metres, mine.seen, mine.cover
        if mine.metres == 1:
            for it in mine, geometry(self._grid, tile, foe):
                kind += it.hazard_behind > 0, it.wall_behind > 0.4
        return kind, abs(tile[0] - foe[0]) + abs(tile[1] - foe[1])
