"""Gathers the art into tilesets. All themes have the same kinds of ground and wall, to fit any floor."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from random import Random

import numpy as np

from game.figures.mesh import Surface
from game.figures.vectors import Floats
from game.storage.tiled.amphitheatre import CORNER, GROUND_BLOCK, JOINS, MODEL_FLOOR, WALL_ROWS
from game.storage.tiled.stands import Bank, banks
from tools.art.scenery import crowd, fixtures, gate, ground, night, pit, props, ruin, wall
from tools.art.scenery.paint import DEEP, WIDE, Image, dyed, portrait
from tools.art.scenery.props import PROP
from tools.art.scenery.sheet import CELL, Sheet, cell

JOININGS = ["".join(sides) for count in range(5) for sides in combinations(JOINS, count)]


def arena_theme() -> Iterator[Sheet]:
    yield _flat("arena", ground.sand(), wall.Style(wall.podium(), wall.tiers, scallops=0.16))
    yield _barriers("arena")
    sheet = _pillars("arena")
    for side, facing in (("west", 160), ("east", 195)):
        stand(sheet, f"{side} statue", props.pillar(1.35) + props.statue(1.59, facing))
    _burn(sheet, "brazier", props.brazier, terrain="brazier", upright=True, light=4.0)
    for colour in ("red", "blue"):
        sheet.add(f"{colour} banner", portrait(props.banner(colour), PROP, shadow=False))
    for seed in (1, 4):
        sheet.add("tracks", ground.tracks(seed, PROP))
        sheet.add("old blood", ground.old_blood(seed, PROP))
    yield sheet


def ruin_theme() -> Iterator[Sheet]:
    sheet = _flat("ruin", ground.turf(), wall.Style(wall.old_wall(), _undergrowth, mossy=True, scallops=0))
    sheet.cut("pavement", ruin.pavement(), lambda _: "floor")
    for seed in range(6):
        sheet.add("flowers", ruin.flowers(seed), terrain="floor")
    yield sheet
    yield _barriers("ruin")
    sheet = _pillars("ruin")
    for seed in range(3):
        stand(sheet, "olive", props.olive(seed))
    stand(sheet, "crag", [facet.moved(turn=np.eye(3) * 1.3) for facet in props.rocks(7)])
    for seed in range(3):
        stand(sheet, "rocks", props.rocks(seed), "low")
        stand(sheet, "drum", ruin.drum(seed), "low")
    for seed in range(2):
        stand(sheet, "capital", ruin.capital(seed), "low")
        stand(sheet, "cypress", props.cypress(seed))
    for side, half in ruin.colossus().items():
        sheet.add(f"{side} colossus", half, terrain="wall", upright=True)
    yield sheet


def pit_theme() -> Iterator[Sheet]:
    sheet = _flat(
        "pit", pit.mud(), wall.Style(pit.palisade(), partial(wall.tiers, material="leather"), "leather")
    )
    for seed, joins in enumerate([*JOININGS, *["new", "esw", "nesw"] * 2]):
        sheet.add(f"spikes {joins}".strip(), pit.trench(joins, seed), terrain="hazard")
    sheet.brush("spikes")
    yield sheet
    yield _barriers("pit", stone="mud")
    sheet = _pillars("pit")
    _burn(sheet, "torch", props.torch, light=8.0)
    for seed in (1, 4):
        sheet.add("bones", pit.bones(seed, PROP))
        sheet.add("old blood", ground.old_blood(seed, PROP))
    yield sheet


def night_theme() -> Iterator[Sheet]:
    style = wall.Style(night.garlanded_wall(), partial(wall.tiers, material="marble"), "linen")
    sheet = _flat("night", night.marble(), style)
    sheet.cut("mosaic", night.mosaic(), lambda _: "floor")
    yield sheet
    yield _barriers("night", stone="marble")
    sheet = _pillars("night")
    _burn(sheet, "brazier", props.brazier, terrain="brazier", upright=True, light=3.2)
    _burn(sheet, "altar", night.altar, terrain="brazier", upright=True, light=5.0)
    _burn(sheet, "torch", props.torch, light=2.6)
    yield sheet


def changing_ground() -> Iterator[Sheet]:
    sheet = Sheet("fixtures", CELL, 9)
    sheet.add("trapdoor", fixtures.door_tile(), terrain="trapdoor")
    flames = [(ground.coals(frame / 8, "bronze"), 160) for frame in range(8)]
    sheet.animate("fire", flames, terrain="fire", light=1.6)
    yield sheet


def common() -> Iterator[Sheet]:
    gates = Sheet("gates", gate.GATE, 4, loose=True)
    gates.add("arena gate", gate.arena_gate(), doorway=76)
    gates.add("arena canopy", gate.canopy())
    gates.add("ruin gate", gate.ruin_gate(), doorway=76)
    gates.add("pit gate", dyed(pit.gate(), wood="leather"), doorway=106)
    gates.add("pit canopy", pit.canopy())
    gates.add("night gate", dyed(gate.arena_gate(), stone="marble", purple="red", steel="gold"), doorway=76)
    gates.add("night canopy", dyed(gate.canopy(), purple="red"))
    yield gates

    sheet, luck = Sheet("crowd", crowd.SEAT, 32, loose=True), Random(3)
    for bank, facing in crowd.FACINGS.items():
        for cloth in crowd.DRESS:
            sheet.animate(f"spectator {bank}", crowd.spectator(cloth, facing, luck), spectator=True)
    for kind, cloth, sash in (("editor", "red", "gold"), *[("senator", "linen", "purple")] * 3):
        sheet.animate(kind, crowd.sunlit(cloth, sash, luck), spectator=True)
    for kind, facing in (("onlooker", 165), ("onlooker west", 115)):
        for cloth in crowd.DRESS[4:10] + crowd.DRESS[11:15]:
            sheet.animate(kind, crowd.sunlit(cloth, cloth, luck, facing), spectator=True)
    yield sheet


def stand(sheet: Sheet, kind: str, parts: list[Surface], terrain: str = "wall") -> None:
    sheet.add(kind, portrait(parts, PROP), terrain=terrain, upright=True)


def _burn(sheet: Sheet, kind: str, picture: Callable[[int], Image], **properties: str | bool | float) -> None:
    sheet.animate(kind, [(picture(frame), 90) for frame in range(props.FLAME_FRAMES)], **properties)


def _undergrowth(_bank: Bank, x: Floats, y: Floats) -> Image:
    image: Image = ground.undergrowth(1)[(y % 1 * DEEP).astype(int), (x % 1 * WIDE).astype(int)]
    return image


def _flat(theme: str, block: Image, style: wall.Style) -> Sheet:
    """Laid out so that the ground and each wall can be picked up in Tiled as one stamp."""
    sheet = Sheet(theme, CELL, MODEL_FLOOR[0] + 2)
    assert block.shape[:2] == (GROUND_BLOCK[1] * DEEP, GROUND_BLOCK[0] * WIDE)
    sheet.cut("ground", block, lambda _: "floor")

    for seed, joins in enumerate([*JOININGS, "", "", "nesw", "nesw", "nesw"]):
        sheet.add(f"rough {joins}".strip(), ground.rubble(joins, seed), terrain="rough")
    sheet.brush("rough")
    sheet.add("hazard", ground.spikes(), terrain="hazard")
    embers = [(ground.coals(frame / 8), 160) for frame in range(8)]
    sheet.animate("coals", embers, terrain="hazard", light=1.6)

    y, x = (np.mgrid[:DEEP, :WIDE] + 0.5) / np.array((DEEP, WIDE))[:, None, None]
    for number, bank in enumerate(banks(*MODEL_FLOOR, CORNER)):
        wild = [ground.undergrowth(number * 5 + variant) for variant in range(5)]
        for image in wild if style.mossy else [style.surround(bank, x, y)]:
            sheet.add(f"stands {bank.name}", image, terrain="wall")
    sheet.end_row()

    for shape, corner in (("round", CORNER), ("square", 0)):
        picture, solid = wall.frame(corner, style)
        for row, column in np.ndindex(picture.shape[0] // DEEP, picture.shape[1] // WIDE):
            image = cell(picture, column, row)
            terrain = {"terrain": "wall"} if cell(solid, column, row).mean() > 0.25 else {}
            if image.any():
                sheet.add(f"{shape} {column - 1} {row - WALL_ROWS}", image, **terrain)
            else:
                sheet.skip()
    return sheet


def _barriers(theme: str, **dyes: str) -> Sheet:
    sheet = Sheet(f"{theme}_barriers", props.BARRIER, 8)
    for joins in JOININGS:
        image = dyed(props.inner_wall(joins, theme == "ruin"), **dyes)
        sheet.add(f"wall {joins}".strip(), image, terrain="wall", upright=True)
    for joins in JOININGS:
        sheet.add(f"low {joins}".strip(), props.fence(joins), terrain="low", upright=True)
    sheet.brush("wall")
    sheet.brush("low")
    return sheet


def _pillars(theme: str) -> Sheet:
    sheet, mossy = Sheet(f"{theme}_props", PROP, 5), theme == "ruin"
    for height, seed in ((1.25, 0), (1.05, 3)):
        stand(sheet, "pillar", props.broken_pillar(height, seed, mossy))
    stand(sheet, "column", props.pillar(1.7, mossy=mossy))
    return sheet
