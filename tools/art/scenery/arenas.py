"""The arenas that have a wall round them and a crowd beyond it."""

from random import Random
from xml.etree.ElementTree import Element

from game.grid.terrain import Terrain
from game.storage.tiled.amphitheatre import JOINS, Amphitheatre
from tools.art.scenery import plans
from tools.art.scenery.maps import finished, furnish
from tools.art.scenery.night import MOSAIC
from tools.art.scenery.ruin import TEMPLE


def _build(plan: plans.Plan, theme: str) -> Amphitheatre:
    arena = Amphitheatre(plan.floor, plan.margins, theme)
    furnish(arena.draft, plan)
    return arena


def colosseum() -> Element:
    arena = _build(plans.COLOSSEUM, "arena")
    for x, y in ((6.5, 2.9), (12.2, 6.1), (2.6, 5.4)):
        arena.place("marks", x, y, "tracks")
    for x, y in ((11.6, 3.2), (6.2, 6.2)):
        arena.place("marks", x, y, "old blood")
    arena.hang_banners()
    arena.seat_crowd(attendance=0.95, tiers=20)
    arena.draft.properties["vignette"] = "1"
    return finished(arena.draft, plans.COLOSSEUM)


def pit() -> Element:
    arena = _build(plans.PIT, "pit")
    floor = arena.floor
    # The trench runs on under the palisade, where the wall's own terrain covers it.
    island = {tile for tile in floor.tiles() if floor[tile] is Terrain.FLOOR}
    for column, row in sorted(set(floor.tiles()) - island):
        joins = (side for side, (east, south) in JOINS.items() if (column + east, row + south) not in island)
        arena.paint("terrain", (column, row), f"spikes {''.join(joins)}")
    for x, y in ((4.2, 2.7), (7.4, 4.9), (8.3, 2.4), (5.1, 5.5), (6.1, 3.9), (9.3, 4.4)):
        arena.place("marks", x, y, "old blood")
    for x, y in ((3.0, 5.0), (7.9, 2.0)):
        arena.place("marks", x, y, "bones")
    arena.seat_crowd(attendance=0.88, tiers=9)
    for x, y in ((3.9, -0.3), (1.0, 1.4), (-0.5, 3.4), (1.3, 7.3)):
        for east in (x, floor.width - x):
            arena.place("torches", east - 0.5, y, "torch")
    arena.draft.properties |= {"vignette": "1", "darkness": "1"}
    return finished(arena.draft, plans.PIT)


def night() -> Element:
    arena = _build(plans.NIGHT, "night")
    left, top = (arena.floor.width - MOSAIC) // 2, (arena.floor.height - MOSAIC) // 2
    for number, tile in enumerate(arena.draft.tiles("mosaic")):
        arena.draft.paint("ground", arena.on_map((left + number % MOSAIC, top + number // MOSAIC)), tile)
    arena.seat_crowd(attendance=0.85, tiers=7)
    for x, y in ((7.25, 0.05), (3, -0.3), (-0.45, 4.9), (6.9, -2.1)):
        for east in (x, arena.floor.width - x):
            arena.place("torches", east - 0.5, y, "torch")
    arena.draft.properties |= {"vignette": "0.5", "darkness": "0.84"}
    return finished(arena.draft, plans.NIGHT)


def ruin() -> Element:
    arena = _build(plans.RUIN, "ruin")
    arena.seat_crowd(attendance=0.75, tiers=2)
    luck, (width, height) = Random(4), (arena.floor.width, arena.floor.height)
    for tile in arena.floor.tiles():
        if arena.floor[tile] is Terrain.FLOOR and luck.random() < 0.16:
            arena.paint("paving", tile, "flowers")
    for number, flag in enumerate(arena.draft.tiles("pavement")):
        down, across = divmod(number, TEMPLE[0])
        arena.draft.paint("paving", arena.on_map(((width - TEMPLE[0]) // 2 + across, 4 + down)), flag)
    for x in range(-5, width + 5):
        for y in range(-8, height + 6):
            beyond_the_crowd = x < -3 or x > width + 2 or y < -5 or y > height + 4
            in_a_corner = min(x, width - 1 - x) + min(y + 3, height + 2 - y) < -1
            if (beyond_the_crowd or in_a_corner) and (x + 2 * y) % 3 == 0 and luck.random() < 0.55:
                arena.paint("props", (x, y), "olive" if luck.random() < 0.75 else "crag")
    arena.draft.properties["vignette"] = "0.7"
    root = finished(arena.draft, plans.RUIN)
    # The paving goes under the rubble and the spikes.
    layers = {layer.get("name"): layer for layer in root.findall("layer")}
    root.remove(layers["paving"])
    root.insert(list(root).index(layers["terrain"]), layers["paving"])
    return root


def starter() -> Element:
    """A little of everything. Only the layers that a map maker will want to change are unlocked."""
    arena = _build(plans.STARTER, "arena")
    arena.hang_banners()
    arena.seat_crowd(attendance=0.7, tiers=3)
    arena.draft.properties["vignette"] = "0.6"
    root = finished(arena.draft, plans.STARTER)
    for layer in root.findall("*[@id]"):
        if layer.get("name") not in ("terrain", "props", "spawns", "weapons"):
            layer.set("locked", "1")
    return root
