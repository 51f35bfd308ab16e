"""The floors of the shipped maps. Each is drawn as its western half and mirrored, so no side has an edge.

A plan has the terrain's own symbols, 1 to 4 for the spawns, and letters for what is in `FURNITURE`.
"""

from typing import NamedTuple

from game.grid.terrain import Grid, Tile

FURNITURE = {
    "S": ("#", "{side} statue"),
    "C": ("#", "column"),
    "H": ("#", "{side} colossus"),
    "y": ("#", "cypress"),
    "p": ("#", "post"),
    "d": ("#", "{side} dummy"),
    "b": ("!", "brazier"),
    "B": ("!", "altar"),
    "r": ("=", "rocks"),
    "f": ("=", "drum"),
    "l": ("=", "capital"),
    "k": ("=", "{side} rack"),
    "K": ("=", "{side} stand"),
    "h": ("=", "straw"),
    "a": ("=", "jars"),
}
"""Each letter's terrain and kind of tile."""
WEAPONS = {"j": "javelin", "s": "spear"}


class Plan(NamedTuple):
    title: str
    rows: tuple[str, ...]
    margins: tuple[int, int, int, int]
    """The tiles of scenery left of, above, right of and below the floor."""

    @property
    def floor(self) -> Grid:
        symbols = {mark: symbol for mark, (symbol, _) in FURNITURE.items()}
        terrain = str.maketrans(symbols | dict.fromkeys([*"1234", *WEAPONS], "."))
        return Grid(tuple(row.translate(terrain) for row in self.rows))

    def marked(self, mark: str) -> list[Tile]:
        return [(x, y) for y, row in enumerate(self.rows) for x, it in enumerate(row) if it == mark]

    def on_map(self, tile: Tile) -> Tile:
        return tile[0] + self.margins[0], tile[1] + self.margins[1]


def _mirrored(half: str, shared_middle: bool = True) -> tuple[str, ...]:
    return tuple(row + row[-1 - shared_middle :: -1] for row in half.split())


_COLOSSEUM = """
###....b..
##..S.....
#...2._..^
..........
.._4.1._..
..........
#...3._..^
##..#~~...
###..~....
"""
_YARD = """
a.kK......
........p.
d..2.==...
.........=
..4..1...=
.........=
d..3.==...
........p.
hh..p.j...
"""
_PIT = """
###^^^^
##^....
#^2....
^4.1...
#^3....
##^....
###^^^^
"""
_NIGHT = """
b........
....b....
..2....**
.........
.4..1...B
.........
..3....**
....b....
b........
"""
_BRIDGE = """
==========
..2=======
......~...
4..1......
.....~....
.3.=======
==========
"""
_RUIN = """
###.y...........
##.......~~..C..
#....###.~......
.....#.....y....
.....#..........
.y.......###.C.H
......fl.#~....^
.......2........
...r............
......4...1.f...
................
....#~.3.C...l..
..~~#...........
...........f#..~
....r.ff........
#........###~...
##...y..........
###.............
"""
_STARTER = """
b.......
....###.
..2.#...
.......s
.4.1....
........
..3.==.^
....._..
~~......
"""

COLOSSEUM = Plan("The Colosseum", _mirrored(_COLOSSEUM), (5, 8, 5, 6))
YARD = Plan("The Training Yard", _mirrored(_YARD), (5, 8, 5, 6))
PIT = Plan("The Pit", _mirrored(_PIT), (8, 9, 8, 7))
NIGHT = Plan("The Night Games", _mirrored(_NIGHT), (6, 8, 6, 6))
BRIDGE = Plan("The Bridge", _mirrored(_BRIDGE), (5, 9, 5, 7))
RUIN = Plan("The Ruin", _mirrored(_RUIN, shared_middle=False), (5, 8, 5, 6))
STARTER = Plan("My Arena", _mirrored(_STARTER), (5, 6, 5, 4))
