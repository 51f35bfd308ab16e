"""Finding the map that a replay names. If it has gone or changed, the default tiles stand in."""

from contextlib import suppress
from pathlib import Path

from game.grid.terrain import SYMBOL_OF, TERRAIN_OF, Fixture, Grid, Terrain
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.storage.errors import FileError
from game.storage.places import home
from game.storage.replays.replay import BattleReplay, BoutReplay
from game.storage.tiled.layout import own_maps, read_layout, shipped_maps
from game.storage.tiled.scenery import read_scenery


def _own_maps(name: str) -> list[Path]:
    """Only the name's last part is heeded, so that a replay cannot point at any other folder."""
    own = [path for path in own_maps() if path.name == Path(name).name]
    return own + [folder / Path(name).name for folder in (home() / "battles", Path.cwd())]


def _is_ground_of(mapped: Grid, recorded: Grid) -> bool:
    """The record may be older than the map's fixtures, or have been made after they had changed."""
    if (mapped.width, mapped.height) != (recorded.width, recorded.height):
        return False
    changes = {(SYMBOL_OF[Fixture.TRAPDOOR], SYMBOL_OF[Fixture.OPEN_TRAPDOOR])}
    if Fixture.FIRE in mapped.fixtures:
        changes.add((SYMBOL_OF[Terrain.FLOOR], SYMBOL_OF[Fixture.FIRE]))
    tiles = set(zip("".join(mapped.rows), "".join(recorded.rows), strict=True))
    return all(seen in (drawn, SYMBOL_OF[TERRAIN_OF[drawn]]) for drawn, seen in tiles - changes)


def arena_of(replay: BoutReplay, likely: Path | None = None) -> Path | None:
    """`likely` is looked at before the player's folders."""
    if replay.map is None:
        return None
    shipped = shipped_maps().get(replay.map)
    for path in [shipped] if shipped else filter(None, [likely, *_own_maps(replay.map)]):
        with suppress(FileError, OSError):
            if path.is_file() and _is_ground_of(read_layout(path).grid, replay.setup.grid):
                # A shipped map is known to have its pictures, and reading them is slow.
                if not shipped:
                    read_scenery(path)
                return path
    return None


def field_of(replay: BattleReplay) -> str:
    name = replay.setup.map
    for field in [name] if name == Path(name).stem else map(str, _own_maps(name)):
        with suppress(FileError, OSError):
            read_field(field)
            return field
    return DEFAULT_FIELD
