"""From a plan to a .tmx file: what every shipped map needs, whatever it looks like."""

from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

from game.storage.places import shipped
from game.storage.tiled.map_writer import Draft
from tools.art.scenery.plans import FURNITURE, WEAPONS, Plan
from tools.art.scenery.sheet import write_xml


def furnish(draft: Draft, plan: Plan) -> None:
    """Paint what the plan's letters stand for."""
    luck = Random(1)
    for mark, (_, kind) in FURNITURE.items():
        for tile in plan.marked(mark):
            tiles = draft.tiles(kind.format(side="west" if tile[0] < plan.floor.width / 2 else "east"))
            draft.paint("props", plan.on_map(tile), luck.choice(tiles))


def finished(draft: Draft, plan: Plan) -> Element:
    """The map with its title, spawns and dropped weapons."""
    draft.properties["title"] = plan.title
    for number in "1234":
        for side, tile in enumerate(plan.marked(number), 1):
            draft.spawn(side, plan.on_map(tile))
    for mark, item in WEAPONS.items():
        for tile in plan.marked(mark):
            draft.weapon(item, plan.on_map(tile))
    return draft.xml()


def save_map(root: Element, name: str) -> None:
    """`name` is its path within the shipped maps, such as "fields/plain"."""
    for tileset in root.findall("tileset"):
        tileset.set("source", "../" * (len(Path(name).parts) - 1) + tileset.attrib["source"])
    path = shipped("maps") / f"{name}.tmx"
    path.parent.mkdir(exist_ok=True)
    write_xml(root, path)
