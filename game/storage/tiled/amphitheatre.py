"""Builds an arena round any grid, from the shipped tiles."""

from random import Random

from game.grid.terrain import Fixture, Grid, Terrain, Tile
from game.storage.tiled.map_writer import MIRRORED, Draft
from game.storage.tiled.stands import bank_at, banks, seats

GROUND_BLOCK = 10, 7
"""The ground is a seamless block of this many tiles."""
CORNER = 3
"""Metres that the round wall cuts off each corner of the floor."""
WALL_ROWS = 3
"""Rows that the far wall fills above the floor. The other walls fill one."""
MODEL_FLOOR = 12, 9
"""The tileset has the wall round a floor of this size. Its middle repeats, to fit any other."""
JOINS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
"""Rubble, barriers and inner walls have a tile for each set of neighbours they join, as in "wall ns"."""
_FLAT_FIXTURES: dict[Fixture | None, str] = {
    Fixture.TRAPDOOR: "trapdoor",
    Fixture.OPEN_TRAPDOOR: "trapdoor",
    Fixture.FIRE: "fire",
}


class Amphitheatre:
    """`margins` are the tiles painted left of, above, right of and below the floor."""

    def __init__(self, floor: Grid, margins: tuple[int, int, int, int], theme: str = "arena") -> None:
        self.floor = floor
        self.left, self.top, right, bottom = margins
        width, height = self.left + floor.width + right, self.top + floor.height + bottom
        tilesets = [theme, f"{theme}_barriers", f"{theme}_props", "gates", "crowd", "fixtures"]
        self.draft = Draft(width, height, tilesets)
        self._theme = theme
        self._luck = Random(1)
        self._corner = CORNER if self._is_round() else 0
        self._stands = banks(floor.width, floor.height, self._corner)
        self._lay_ground()
        self._raise_wall()
        self._furnish()

    def on_map(self, tile: Tile) -> Tile:
        return tile[0] + self.left, tile[1] + self.top

    def paint(self, layer: str, tile: Tile, kind: str) -> None:
        """Any one tile of this kind, on a tile counted from the floor's top left corner."""
        self.draft.paint(layer, self.on_map(tile), self._luck.choice(self.draft.tiles(kind)))

    def place(self, layer: str, x: float, y: float, kind: str, mirrored: bool = False) -> None:
        tile = self._luck.choice(self.draft.tiles(kind)) + MIRRORED * mirrored
        self.draft.place(layer, x + self.left, y + self.top, tile)

    def hang_banners(self) -> None:
        for aside, colour in ((-3.5, "red"), (3.5, "blue")):
            # A prop is placed by the bottom left corner of the tile that it would stand on.
            self.place("banners", self.floor.width / 2 + aside - 0.5, 0.45, f"{colour} banner")

    def seat_crowd(self, attendance: float, tiers: int) -> None:
        """Fill this share of the seats on the lowest tiers, and set the editor over the gate."""
        middle = self.floor.width / 2
        # One row more below, whose heads show at the edge of the map.
        area = -self.left, -self.top, self.draft.width - self.left, self.draft.height - self.top + 1
        for bank, tier, x, y in seats(self._stands, area):
            by_the_box = y < 0 and tier < 2 and abs(x - middle) < 1.85
            if tier < tiers and not by_the_box and self._luck.random() < attendance:
                x, y = x + self._luck.uniform(-0.06, 0.06), y + self._luck.uniform(-0.07, 0.07)
                self.place("crowd", x, y, f"spectator {bank.name.replace('east', 'west')}", bank.east > 0)
        if self.draft.tiles(f"{self._theme} canopy"):
            self.place("canopy", middle, 0, f"{self._theme} canopy")
        for aside, kind in ((-0.8, "senator"), (0, "editor"), (0.8, "senator")):
            self.place("box", middle + aside, -2.9, kind, aside > 0)
        self.place("gate", middle, 0, f"{self._theme} gate")

    def _from_corner(self, tile: Tile) -> int:
        return min(tile[0], self.floor.width - 1 - tile[0]) + min(tile[1], self.floor.height - 1 - tile[1])

    def _is_round(self) -> bool:
        cut = [tile for tile in self.floor.tiles() if self._from_corner(tile) < CORNER]
        roomy = self.floor.width >= 2 * CORNER + 3 and self.floor.height >= 2 * CORNER + 1
        return roomy and all(self.floor[tile] is Terrain.WALL for tile in cut)

    def _inside(self, tile: Tile) -> bool:
        return tile in self.floor and self._from_corner(tile) >= self._corner

    def _lay_ground(self) -> None:
        across, down = GROUND_BLOCK
        ground = self.draft.tiles("ground")
        for row in range(self.draft.height):
            for column in range(self.draft.width):
                x, y = column - self.left, row - self.top
                self.draft.paint("ground", (column, row), ground[row % down * across + column % across])
                if (x, y) not in self.floor:
                    self.paint("stands", (x, y), f"stands {bank_at(self._stands, x + 0.5, y + 0.5).name}")
        for tile in self.floor.tiles():
            if kind := _FLAT_FIXTURES.get(self.floor.fixture(tile)):
                # Not by luck, so that a fixture leaves the rest of the picture as it was.
                self.draft.paint("terrain", self.on_map(tile), self.draft.tiles(kind)[0])
            elif self.floor[tile] is Terrain.ROUGH:
                self.paint("terrain", tile, self._joined(tile))
            elif self.floor[tile] is Terrain.HAZARD:
                self.paint("terrain", tile, "hazard")

    def _raise_wall(self) -> None:
        shape = "round" if self._corner else "square"
        for y in range(-WALL_ROWS, self.floor.height + 1):
            row = _in_model(y, self.floor.height, MODEL_FLOOR[1])
            for x in range(-1, self.floor.width + 1):
                kind = f"{shape} {_in_model(x, self.floor.width, MODEL_FLOOR[0])} {row}"
                if self.draft.tiles(kind):
                    self.paint("wall", (x, y), kind)

    def _furnish(self) -> None:
        for tile in self.floor.tiles():
            if self._inside(tile) and not self.floor[tile].walkable:
                kind = "brazier" if self.floor.fixture(tile) else self._joined(tile)
                self.paint("props", tile, "pillar" if kind == "wall" else kind)

    def _joined(self, tile: Tile) -> str:
        terrain = self.floor[tile]
        beside = {side: (tile[0] + east, tile[1] + south) for side, (east, south) in JOINS.items()}
        joins = (
            side
            for side, other in beside.items()
            if self._inside(other) and self.floor[other] is terrain and not self.floor.fixture(other)
        )
        return f"{terrain} {''.join(joins)}".strip()


def _in_model(place: int, length: int, model_length: int) -> int:
    """The model's column or row that matches this one, counting from the nearer end."""
    end = CORNER + 1
    from_edge = min(place, length - 1 - place)
    matching = from_edge if from_edge < end else end + (from_edge - end) % (model_length - 2 * end)
    return matching if from_edge == place else model_length - 1 - matching


def around(grid: Grid) -> tuple[Draft, Tile]:
    """The default arena for a grid, and the tile of the grid at the draft's top left corner."""
    # A border of wall in the grid becomes the arena's own wall.
    open_tiles = [tile for tile in grid.tiles() if grid[tile] is not Terrain.WALL] or [(0, 0)]
    columns, rows = zip(*open_tiles, strict=True)
    left, top = min(columns), min(rows)
    floor = Grid(tuple(row[left : max(columns) + 1] for row in grid.rows[top : max(rows) + 1]))
    # Even round a tiny floor, the stands fill the window.
    aside, beyond = max(5, (28 - floor.width) // 2), max(0, (10 - floor.height) // 2)
    arena = Amphitheatre(floor, (aside, 8 + beyond, aside, 6 + beyond))
    if floor.width >= 15:
        arena.hang_banners()
    arena.seat_crowd(attendance=0.93, tiers=40)
    arena.draft.properties["vignette"] = f"{min(1, 22 / max(floor.width, 2 * floor.height)):.2f}"
    return arena.draft, (left - arena.left, top - arena.top)
