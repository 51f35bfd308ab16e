"""A series' arenas, from their maps and back."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.rules.arena.content import Content
from game.rules.series import Ground
from game.storage.errors import FileError
from game.storage.reading import refuse_network_path
from game.storage.replays.replay import plain
from game.storage.tiled.layout import read_layout, shipped_maps
from game.storage.tiled.playability import vet_spawns


def ground_of(path: Path, content: Content, men: Sequence[int] = (1, 1)) -> Ground:
    """`men` are how many of each side must find a spawn."""
    layout = read_layout(path)
    if men:
        vet_spawns(layout, men)
    name = path.stem if path in shipped_maps().values() else plain(str(path.absolute()))
    return Ground(plain(layout.title), name, layout.grid, layout.spawns, layout.sand(content))


def shipped_grounds(content: Content, men: Sequence[int]) -> list[Ground]:
    """Those that have room for the men."""
    grounds = []
    for path in shipped_maps().values():
        with suppress(FileError):
            grounds.append(ground_of(path, content, men))
    return grounds


def map_of(ground: Ground) -> Path | None:
    """It may have gone or changed since."""
    try:
        refuse_network_path(Path(), ground.map)
    except FileError:
        return None
    return shipped_maps().get(ground.map, Path(ground.map)) if ground.map else None
