"""Remakes the arenas, the starter map and their tilesets: python -m tools.scenery"""

from game.storage.places import shipped
from tools.art.scenery import arenas, bridge, fixtures, tilesets, yard
from tools.art.scenery.maps import save_map

TILESETS = {
    "common": tilesets.common,
    "fixtures": tilesets.changing_ground,
    "arena": tilesets.arena_theme,
    "ruin": tilesets.ruin_theme,
    "pit": tilesets.pit_theme,
    "night": tilesets.night_theme,
    "yard": yard.tilesets,
    "bridge": bridge.tilesets,
}
MAPS = {
    "colosseum": arenas.colosseum,
    "yard": yard.yard,
    "bridge": bridge.bridge,
    "pit": arenas.pit,
    "night": arenas.night,
    "ruin": arenas.ruin,
    "starter/starter": arenas.starter,
}


def main() -> None:
    for sheets in TILESETS.values():
        for sheet in sheets():
            sheet.save(shipped("assets") / "tilesets")
    fixtures.save_frames()
    for name, make in MAPS.items():
        save_map(make(), name)


if __name__ == "__main__":
    main()
