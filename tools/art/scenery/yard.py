"""The training yard: beaten earth, inside the tiled roofs and the colonnade of a gladiators' school."""

from collections.abc import Iterator
from random import Random
from xml.etree.ElementTree import Element

import numpy as np

from game.figures.mesh import Surface, Texture
from game.figures.shapes import ball, loft
from game.storage.tiled.amphitheatre import JOINS
from tools.art.scenery import ground, props, yard_props
from tools.art.scenery.maps import finished, furnish
from tools.art.scenery.paint import Image, dyed, glazed, masonry, noise, overgrown, planking, portrait, shades
from tools.art.scenery.plans import YARD
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.site import Site, block, panel, put
from tools.art.scenery.tilesets import stand

_SITE = Site("yard", YARD)
_WIDTH, _DEPTH = YARD.floor.width, YARD.floor.height
_EAVES = 1.75


def _earth() -> Image:
    """Grass keeps to where nobody treads. A chalk ring marks the middle."""
    (x, y), shape = _SITE.places(), _SITE.shape
    fine = noise(1, shape, 0.8, 2)
    dust = noise(2, shape, 14, 32) + fine * 0.35
    tone = 3 + (dust > 0.5) - (dust < -1.2)
    trodden = np.min(
        [np.hypot(x - at[0] - 0.5, y - at[1] - 0.55) for at in YARD.marked("p") + YARD.marked("d")], 0
    )
    tone[abs(trodden - 0.62) + fine * 0.1 < 0.2] = 2
    ring = abs(np.hypot((x - _WIDTH / 2) / 1.6, y - _DEPTH / 2) - 3.95)
    tone[(ring < 0.045) & (fine + dust * 0.4 > -1)] = 5
    luck = np.random.default_rng(3)
    for row, column in luck.integers(4, np.subtract(shape, 4), (2600, 2)):
        tone[row, column : column + 1 + column % 3] += 1 if row % 3 == 0 else -1
    image = shades("clay", tone)

    inside = np.minimum(np.minimum(x, _WIDTH - x) * 0.7, np.minimum(y, _DEPTH - y))
    from_middle = np.hypot(x / _WIDTH - 0.5, y / _DEPTH - 0.5)
    blades = noise(5, shape, 1.4, 0.6)
    growth = (from_middle - 0.48) * 7 - inside.clip(0) * 0.55 + noise(4, shape, 9, 16) * 0.3 + blades * 0.16
    growth[y > _DEPTH] = 0.5 + blades[y > _DEPTH] * 0.3
    image[growth > -0.25] = shades("grass", 5)
    image[growth > 0] = shades("meadow", 4 + (blades > 1) - (growth > 0.6))[growth > 0]
    for row, column in luck.integers(6, np.subtract(shape, 6), (2400, 2)):
        if growth[row, column] > -0.6:
            ground.tuft(image, row, column, "meadow", 2, 5)
    return image


def _tiles(along: int, down: int, seed: int) -> Texture:
    """Flat tiles and round ribs, running down the slope. They are dyed from ginger afterwards."""
    roof, (y, x) = Texture("ginger", along, down), np.mgrid[:down, :along]
    firing = np.random.default_rng(seed).random((down, along))[y // 13, x // 14]
    roof.tone += np.array((0, 1, 1, 0, -1, -2, -1, 0, 0, 0, 0, 0, 0, -1), np.int8)[x % 14]
    roof.tone -= (firing > 0.8) | (y % 13 == 12) | ((y % 13 == 0) & (x % 14 > 4))
    lichen = noise(seed, y.shape, 9, 12) + noise(seed + 1, y.shape, 1, 1) * 0.6 > 2.1
    return roof.paint(lichen & (x % 14 > 4), "grass", -1)


def _stucco(width: int, height: int, doors: tuple[float, ...]) -> Texture:
    """With the door of a cell at each of these metres from either end."""
    wall, (y, x) = Texture("linen", width, height, tone=1), np.mgrid[:height, :width]
    wall.paint(y > height - 24, "fresco", 2).paint(y == height - 24, "gold")
    wall.paint(noise(7, y.shape, 2.5, 5) + noise(8, y.shape, 1, 1) * 0.3 > 1.7, "stone")
    for door in doors:
        aside = abs(np.minimum(x, width - 1 - x) - door * 56)
        wall.paint((aside < 21) & (y > height - 54), "stone", 1).paint(
            (aside < 17) & (y > height - 50), "black"
        )
        wall.paint((aside < 16) & (y > height - 49) & (x % 7 > 0), "wood")
        wall.paint((aside < 8) & (abs(y - height + 37) < 6), "black", -1)
        wall.paint((aside < 8) & (abs(y - height + 37) < 6) & (x % 4 == 0), "iron", 1)
    return wall


def _column() -> list[Surface]:
    """Red below and white above, as at Pompeii."""
    shaft = Texture("linen", 36, 10, tone=1)
    shaft.paint(shaft.u * 9 % 1 > 0.5).paint(shaft.v > 0.6, "red")
    capital = loft([(_EAVES, 0.24), (_EAVES - 0.2, 0.24), (_EAVES - 0.28, 0.15)], "linen")
    return [
        loft([(_EAVES, 0.14), (0.1, 0.18)], shaft, sides=12),
        capital,
        ball((0.24, 0.2, 0.08), "linen", at=(0, 0, 0.16)),
    ]


def _buildings() -> list[Surface]:
    west, east, ridge = -5.0, _WIDTH + 5.0, _EAVES + 1
    parts = block((0, _WIDTH), (-1, 0), (0, 0.1), masonry(1064, 5, 9, 56), masonry(1064, 40, 20, 56, 2))
    cells = _stucco(1064, 87, (1.5, 3.5, 5.5))
    cells.tone -= np.where(cells.v < 0.48 + 0.04 * abs(np.sin(cells.u * 76 * np.pi)), 2, 1).astype(np.int8)
    parts += block((0, _WIDTH), (-1, -0.55), (0, 1.85), cells, "linen")
    for bench in (6.85, _WIDTH - 7.95):
        parts += block((bench, bench + 1.1), (-0.55, -0.2), (0, 0.36), Texture("wood", tone=-1), "wood")
    parts += block((0, _WIDTH), (-0.32, -0.2), (_EAVES - 0.1, _EAVES), "wood", "wood")
    for x in (0.5, 2.5, 4.5, 6.5):
        parts += put(_column(), x, -0.24) + put(_column(), _WIDTH - x, -0.24)
    slope = [(west, -2.6, ridge), (east, -2.6, ridge), (west, -0.25, _EAVES), (east, -0.25, _EAVES)]
    parts.append(panel(slope, _tiles(1624, 140, 1)))
    parts += block((west, east), (-2.75, -2.55), (ridge - 0.1, ridge + 0.08), "ginger", _tiles(1624, 4, 2))
    for edge, out in ((0, -1), (_WIDTH, 1)):
        # The wings stand back a little, so that their eaves hide none of the floor.
        eaves, top, far, end = edge + out * 0.05, edge + out * 2.6, edge + out * 5.2, _DEPTH + 1.0
        for low, seed in ((eaves, 3), (far, 4)):
            slope = [(top, -2.6, ridge), (top, end, ridge), (low, -2.6, _EAVES), (low, end, _EAVES)]
            parts.append(panel(slope, _tiles(336, 91, seed)))
            verge = [(x, end + 0.1, z - drop) for drop in (-0.03, 0.14) for x, _, z in slope[1::2]]
            parts.append(panel(verge, Texture("wood", 1, 4).paint(np.s_[0], "ginger", 1)))
            gable = [(top, end, ridge), (low, end, _EAVES), (top, end, _EAVES), (low, end, _EAVES - 0.01)]
            parts.append(panel(gable, Texture("linen", tone=1)))
        parts += block((top - 0.08, top + 0.08), (-2.6, end), (ridge - 0.1, ridge + 0.08), "ginger", "ginger")
        parts += block((eaves - 0.05, eaves + 0.05), (-0.25, end), (_EAVES, _EAVES + 0.06), "wood", "leather")
        span = min(eaves, far), max(eaves, far)
        parts += block(span, (0, end - 0.05), (0, _EAVES - 0.02), _stucco(288, 80, (1.1,)), "linen")
    near = overgrown(masonry(1064, 20, 10), 5, 1.0), overgrown(masonry(1064, 12, 20, 56), 6, 1.3)
    parts += block((0, _WIDTH), (_DEPTH + 0.5, _DEPTH + 0.8), (0, 0.43), *near)
    luck = Random(2)
    for number, x in enumerate(np.arange(west + 1, east, 1.5)):
        tree = props.cypress if number % 3 else props.olive
        parts += put(tree(number), x, -4.6 - luck.random(), size=1.25)
        if abs(x - _WIDTH / 2) > 6:
            parts += put(tree(number), x, _DEPTH + 4.9 + luck.random())
    return parts + _balcony()


def _balcony() -> list[Surface]:
    """An upper room over the gate, shaded by a vine."""
    left, right = _WIDTH / 2 - 1.5, _WIDTH / 2 + 1.5
    parts = block((left, right), (-1.6, -0.7), (0, 3.3), planking(168, 150, 12), _tiles(168, 36, 9))
    luck, dapple = np.random.default_rng(4), noise(4, (14, 28), 0.6, 0.8)
    leaves = Texture("green", 28, 14).paint(dapple > 0.5, tone=1).paint(dapple < -1, "none")
    for x in (left + 0.05, right - 0.05):
        parts += block((x - 0.06, x + 0.06), (-0.2, -0.1), (2, 3.7), "wood", "wood")
    for x, rise in luck.uniform((left - 0.1, 3.55), (right + 0.1, 3.85), (46, 2)):
        parts.append(
            ball(0.2, leaves, at=(x, 0.15, rise - 0.9 * luck.random() * (abs(x - _WIDTH / 2) > 1.3)))
        )
    return parts


def tilesets() -> Iterator[Sheet]:
    picture = glazed(_earth(), dyed(_SITE.render(_buildings()), ginger="tile"))
    yield _SITE.sheet(picture, lambda tile: "floor" if tile in YARD.floor else "wall")
    sheet = Sheet("yard_props", props.PROP, 5)
    for seed in range(2):
        stand(sheet, "post", yard_props.post(seed))
        stand(sheet, "straw", yard_props.straw(seed), "low")
    for side, colour in (("west", "red"), ("east", "blue")):
        stand(sheet, f"{side} dummy", yard_props.dummy(colour))
        stand(sheet, f"{side} rack", yard_props.rack(("spear", "trident", "spear"), colour), "low")
        stand(sheet, f"{side} stand", yard_props.rack(("sword", "sword", "sword", "sword"), colour), "low")
    sheet.add(
        "jars", dyed(portrait(yard_props.jars(), props.PROP), ginger="tile"), terrain="low", upright=True
    )
    yield sheet
    gate = Sheet("yard_gate", yard_props.GATEHOUSE, 1, loose=True)
    gate.add("gatehouse", yard_props.gatehouse(), doorway=74, swings=True)
    yield gate


def yard() -> Element:
    draft, luck = _SITE.draft("arena_barriers", "yard_props", "yard_gate", "crowd"), Random(1)
    fences = YARD.marked("=")
    for column, row in fences:
        joins = "".join(
            side for side, (east, south) in JOINS.items() if (column + east, row + south) in fences
        )
        draft.paint("props", YARD.on_map((column, row)), draft.tiles(f"low {joins}".strip())[0])
    furnish(draft, YARD)
    for aside, kind in ((-0.8, "senator"), (0, "editor"), (0.8, "senator")):
        _SITE.place(draft, "crowd", _WIDTH / 2 + aside, -2.9, luck.choice(draft.tiles(kind)), aside > 0)
    for x in (7.1, 7.65, _WIDTH - 7.65, _WIDTH - 7.1):
        _SITE.place(draft, "crowd", x, -0.55, luck.choice(draft.tiles("onlooker")), x > _WIDTH / 2)
    for x in np.arange(0.6, _WIDTH - 0.4, 0.5):
        if luck.random() < 0.55:
            _SITE.place(
                draft, "crowd", x, _DEPTH + 1.4, luck.choice(draft.tiles("spectator south")), x > _WIDTH / 2
            )
    _SITE.place(draft, "gate", _WIDTH / 2, 0, draft.tiles("gatehouse")[0])
    draft.properties["vignette"] = "0.7"
    return finished(draft, YARD)
