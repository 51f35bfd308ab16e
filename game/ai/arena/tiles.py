"""Which of the tiles that a man can reach are worth a thought."""

from functools import cache, partial

from game.ai.arena.geometry import NEAR, behind, geometry
from game.grid.board import board
from game.grid.disengage import Threats
from game.grid.facing import Direction, arc
from game.grid.prices import Price, prices
from game.grid.terrain import Grid, Tile, distance
from game.rules.arena.action import rooted
from game.rules.arena.bout import Bout

Places = tuple[Tile, ...]
Foe = tuple[Tile, Direction | None]


class Tiles:
    """For the bouts on one ground, however it changes."""

    def __init__(self, grid: Grid) -> None:
        self._geometry = cache(partial(geometry, grid.calm))
        self._near = cache(_near_kind)
        self._sample = cache(self._take_sample)

    def worth_trying(self, bout: Bout) -> list[tuple[Tile, Price]]:
        """The safest and cheapest tile of each kind, and one beside each thing on the sand.

        Tiles are of a kind when they lie alike to the nearest foe, and have as many foes near them.
        """
        if not bout.turn.ap or rooted(bout):
            return []
        man, men = bout.actor, bout.fighters
        foes = tuple([(men[foe].at, men[foe].facing) for foe in bout.foes(bout.turn.fighter)])
        finds = tuple([lying.at for lying in bout.sand if distance(lying.at, man.at) > 1])
        missiles = any(weapon.missile for other in men for weapon in other.weapons)
        walk = man.at, bout.turn.ap, bout.blocked(), bout.threats
        return self._sample(bout.grid, bout.marked, walk, foes, finds, missiles)

    def _take_sample(
        self,
        grid: Grid,
        marked: Places,
        walk: tuple[Tile, int, frozenset[Tile], Threats],
        foes: tuple[Foe, ...],
        finds: Places,
        missiles: bool,
    ) -> list[tuple[Tile, Price]]:
        best: dict[object, tuple[Price, int, Tile]] = {}
        foe, facing = foes[0]
        for price, bits in prices(grid, *walk):
            for tile in board(grid).tiles(bits):
                if len(foes) > 1:
                    foe, facing = min(foes, key=lambda it: distance(tile, it[0]))
                across, down = abs(tile[0] - foe[0]), abs(tile[1] - foe[1])
                kind: object = foe, tile in marked, self._lie(foe, tile, missiles)
                if across <= NEAR and down <= NEAR:
                    kind = kind, self._near(grid, marked, tile, foe, facing)
                if len(foes) > 1:
                    kind = kind, sum([distance(tile, it) <= NEAR for it, _ in foes])
                for wanted in (kind, *[it for it in finds if distance(tile, it) <= 1]) if finds else (kind,):
                    if wanted not in best or (best[wanted][0] is price and across + down < best[wanted][1]):
                        best[wanted] = price, across + down, tile
        return list({tile: price for price, _, tile in best.values()}.items())

    def _lie(self, foe: Tile, tile: Tile, missiles: bool) -> object:
        lie = self._geometry(foe, tile)
        return lie if missiles or lie.metres <= NEAR else lie.on_foot


def _near_kind(grid: Grid, marked: Places, tile: Tile, foe: Tile, facing: Direction | None) -> object:
    """Which arc of the foe it is in, and what is behind each of them."""
    his, mine = behind(grid, marked, tile, foe), behind(grid, marked, foe, tile)
    kind = arc(foe, facing, tile), his.driven, mine.driven
    return (kind, his.pushed > 0, mine.pushed > 0) if distance(tile, foe) == 1 else kind
