"""Remakes the tilesets `country` and `landmarks`: python -m tools.field"""

from game.figures.raster import Window
from game.storage.places import shipped
from tools.art.field import landmarks
from tools.art.field.country import MODELS, PLANTS, patch
from tools.art.scenery.paint import dyed, portrait
from tools.art.scenery.sheet import Sheet

_PROP, _LANDMARK = Window(-80, -176, 256, 208), Window(-240, -300, 620, 440)
_VARIANTS = 4
_SOLID: dict[str, str | bool] = {"upright": True, "terrain": "wall"}
_PROPERTIES = {
    **dict.fromkeys(("olive", "oak", "cypress"), _SOLID),
    **dict.fromkeys(
        ("oleander", "bush", "rocks", "stones"), _SOLID | {"terrain": "rough", "ground": "rough"}
    ),
    **{kind: _SOLID | {"ground": kind} for kind in ("crag", "wall")},
}
"""`terrain` is for an arena, and `ground` for a field."""


def main() -> None:
    country = Sheet("country", _PROP, 2 * _VARIANTS, loose=True)
    for kind, model in MODELS.items():
        for seed in range(11, 11 + _VARIANTS):
            country.add(kind, portrait(model(seed), _PROP, shadow=kind != "wall"), **_PROPERTIES[kind])
    for kind in PLANTS:
        for seed in range(_VARIANTS):
            country.add(kind, patch(kind, seed, _PROP), upright=True, terrain="floor")
    country.save(shipped("assets") / "tilesets")
    built = Sheet("landmarks", _LANDMARK, len(landmarks.MODELS), loose=True)
    for kind, parts in landmarks.MODELS.items():
        built.add(kind, dyed(portrait(parts(), _LANDMARK), ginger="tile"), **_SOLID)
    built.save(shipped("assets") / "tilesets")


if __name__ == "__main__":
    main()
