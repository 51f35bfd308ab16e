"""Remakes maps/fields and their tilesets: python -m tools.field"""

from game.storage.places import shipped
from tools.art.field.land import field, tilesets
from tools.art.field.lands import LANDS
from tools.art.scenery.maps import save_map


def main() -> None:
    for name, land in LANDS.items():
        for sheet in tilesets(name, land):
            sheet.save(shipped("assets") / "tilesets")
        save_map(field(name, land).xml(), f"fields/{name}")


if __name__ == "__main__":
    main()
