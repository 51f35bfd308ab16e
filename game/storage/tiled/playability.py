"""Whether a bout can be fought on a map. `harena check` and the set-up screen give the same answer."""

from collections.abc import Sequence
from pathlib import Path

from game.grid.movement import steps_from
from game.rules.arena.content import Content
from game.storage.errors import FileError
from game.storage.tiled.layout import Layout, fresh_layout, place_of
from game.storage.tiled.scenery import Scenery, read_scenery


def read_arena(path: Path, content: Content) -> tuple[Layout, Scenery]:
    """A map that is fit for a duel."""
    layout = fresh_layout(path)
    layout.sand(content)
    scenery = read_scenery(path)
    vet_spawns(layout)
    return layout, scenery


def vet_spawns(layout: Layout, men: Sequence[int] = (1, 1)) -> None:
    """There must be a spawn for this many on each side, and a way on foot between them all."""
    for side, (spawns, needed) in enumerate(zip(layout.spawns, men, strict=True), start=1):
        if len(spawns) < needed:
            lack = f"side {side} needs {needed} spawns for this bout, and has {len(spawns)}."
            lack = lack if spawns else f"side {side} has no spawn."
            cure = f'Add an object of class "spawn" with the property side = {side} for each fighter.'
            raise FileError(layout.path, f"{lack} {cure}")
    start = layout.spawns[0][0]
    reached, edge = {start}, {start}
    while edge:
        edge = {step.to for tile in edge for step in steps_from(layout.grid, tile)} - reached
        reached |= edge
    for spawn in (*layout.spawns[0], *layout.spawns[1]):
        if spawn not in reached:
            raise FileError(
                layout.path,
                f"nobody can walk between the spawns at {place_of(start)} and {place_of(spawn)}, "
                "so the sides cannot reach each other. Open a way.",
            )
