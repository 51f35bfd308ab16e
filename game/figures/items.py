"""The models of weapons and shields. Each is built about its grip: z is its point and y is its edge."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal, NamedTuple

import numpy as np

from game.figures.mesh import Finish, Surface, Texture
from game.figures.shapes import ball, bands, disc, loft, tube
from game.figures.vectors import array, rotation

Kind = Literal[
    "fist",
    "dagger",
    "sword",
    "axe",
    "hammer",
    "spear",
    "trident",
    "bow",
    "javelin",
    "hatchet",
    "net",
    "shield",
]
"""How a thing is carried and used."""

BRACE = 0.17
"""From a bow's grip back to its string."""
EDGE = Texture("steel", tone=1)


class Item(NamedTuple):
    kind: Kind
    length: float
    """From the grip to the far end."""
    bite: float
    """From the grip to the part that does the harm."""
    model: Callable[[str], list[Surface]]
    """Takes the side's colour."""


def blade(start: float, end: float, width: float, y: float = 0) -> Surface:
    span = end - start
    stations = (end, 0.1), (end - span * 0.2, 0.75), (end - span * 0.4, 1), (start, 0.75)
    return loft([(z, width * k * 0.4, width * k, y) for z, k in stations], EDGE, sides=4)


def shaft(start: float, end: float, finish: Finish = "wood", radius: float = 0.017) -> Surface:
    return loft(
        [(end + 0.005, 0.002), (end, radius), (start, radius), (start - 0.005, 0.002)], finish, sides=5
    )


def arrow(colour: str) -> list[Surface]:
    """An arrow. Its nock is at the origin."""
    vanes = [[(0, -0.04, 0.01), (0, 0.04, 0.01)], [(0, -0.012, 0.16), (0, 0.012, 0.16)]]
    feather = Surface(array(vanes), Texture(colour, tone=1))
    rod = shaft(0, 0.72, Texture("wood", tone=1), 0.011)
    return [rod, blade(0.68, 0.8, 0.026), feather, feather.moved(turn=rotation("z", 90))]


def scabbard(length: float) -> Surface:
    """A sheathed weapon. Takes the place of the blade, which is the first surface of a sword or dagger."""
    leather = Texture("leather", 1, 8).paint(np.s_[[0, 7]], "bronze", 1)
    return loft([(length, 0.008), (length - 0.08, 0.022, 0.04), (0.09, 0.024, 0.046)], leather, sides=4)


def netting(columns: int, rows: int) -> Texture:
    texture = Texture("none", columns * 16, rows * 16)
    across, down = texture.u * columns, texture.v * rows
    return texture.paint(
        ((across + down) % 1 < 0.17) | ((across - down) % 1 < 0.17) | (texture.v > 0.97), "rope"
    )


def weighted(net: Surface) -> list[Surface]:
    """The net, with lead weights round its rim."""
    return [net] + [ball(0.024, "steel", net.bone, tuple(at), 4, 2) for at in net.points[-1, :-1:2]]


def _hilt(guard: float) -> list[Surface]:
    return [
        shaft(-0.07, 0.07, "leather", 0.02),
        ball((0.035, guard, 0.024), "bronze", at=(0, 0, 0.075), rings=3),
        ball(0.032, "bronze", at=(0, 0, -0.08), sides=6, rings=3),
    ]


def _dagger(_: str) -> list[Surface]:
    return [blade(0.08, 0.36, 0.036), *_hilt(0.052)]


def _sword(_: str) -> list[Surface]:
    return [blade(0.08, 0.66, 0.042), *_hilt(0.07)]


def _sica(_: str) -> list[Surface]:
    path = [(0, 0.25, 0.62), (0, 0.12, 0.56), (0, 0.015, 0.44), (0, -0.015, 0.28), (0, 0, 0.08)]
    return [tube(path, (0.004, 0.034, 0.044, 0.036, 0.03), EDGE, sides=4, thickness=0.4), *_hilt(0.06)]


def _axe(_: str, length: float = 0.66, size: float = 1.0) -> list[Surface]:
    # Lofted from the cutting edge back to the poll, then turned to stand out from the haft.
    rings = (
        (0.23, 0.002, 0.07, 0.02),
        (0.2, 0.008, 0.14, 0.03),
        (0.1, 0.018, 0.06, 0.01),
        (0.03, 0.028, 0.04, 0),
    )
    steel = Texture("iron", 1, 4, 1).paint(np.s_[:1], "steel", 2)
    head = loft([*rings, (-0.05, 0.028, 0.045), (-0.055, 0.002)], steel, sides=6)
    return [shaft(-0.14, length, radius=0.021), head.moved((0, 0, length - 0.08), rotation("x", -90) * size)]


def _hammer(colour: str) -> list[Surface]:
    iron = Texture("iron", 1, 8, 1).paint(np.s_[[0, 7]], "steel").paint(np.s_[3:5], "bronze")
    rings = (0.19, 0.005), (0.188, 0.1), (0.16, 0.12), (0.06, 0.1), (-0.06, 0.1), (-0.16, 0.12), (-0.188, 0.1)
    head = loft([*rings, (-0.19, 0.005)], iron, sides=8).moved((0, 0, 0.72), rotation("x", -90))
    return [shaft(-0.38, 0.86, radius=0.024), shaft(0.45, 0.6, colour, 0.031), head]


def _spear(colour: str) -> list[Surface]:
    butt = shaft(-0.85, -0.72, "bronze", 0.02)
    return [shaft(-0.75, 0.95), blade(0.92, 1.25, 0.046), shaft(0.82, 0.92, colour, 0.028), butt]


def _trident(colour: str) -> list[Surface]:
    prongs = [blade(0.8, 1.18 - abs(y) * 0.4, 0.021, y) for y in (-0.125, 0, 0.125)]
    bar = ball((0.025, 0.145, 0.028), EDGE, at=(0, 0, 0.8), rings=3)
    return [shaft(-0.75, 0.8), shaft(0.66, 0.76, colour, 0.027), bar, *prongs]


def _javelin(colour: str) -> list[Surface]:
    rod = shaft(-0.6, 0.45, Texture("wood", tone=1), 0.016)
    return [rod, shaft(0.45, 0.68, "steel", 0.011), blade(0.64, 0.8, 0.028), shaft(0.36, 0.46, colour, 0.024)]


def _bow(colour: str) -> list[Surface]:
    """The middle of its string is on the bone "nock"."""
    limb = (0.62, -0.12), (0.55, -BRACE), (0.42, -0.11), (0.25, 0.0), (0.1, 0.02)
    path = [(0.0, y, z) for y, z in (*limb, (0, 0), *((-y, z) for y, z in reversed(limb)))]
    horn = Texture("wood", 1, 10).paint(np.s_[[0, 9]], "linen").paint(np.s_[4:6], colour)
    stave = tube(path, (0.01, 0.015, 0.02, 0.023, 0.022, 0.022, 0.022, 0.023, 0.02, 0.015, 0.01), horn)
    cord = tube([(0, y, -BRACE) for y in (0.55, 0, -0.55)], 0.009, "cord", sides=4).points
    return [stave, Surface(cord, "cord", pulled_by=["nock"], pull=[[0], [1], [0]])]


def _net(_: str) -> list[Surface]:
    """Gathered in the fist, and hanging."""
    mesh = netting(6, 4)
    mesh.paint(mesh.v < 0.18, "rope", 1)
    rings = (0, 0.03), (-0.25, 0.10, 0.09), (-0.55, 0.19, 0.16, -0.03), (-0.82, 0.26, 0.21, -0.08)
    return weighted(loft(rings, mesh, sides=12, folds=0.15))


def _parma(colour: str) -> list[Surface]:
    face = Texture(colour, 96, 96)
    out, around = np.hypot(face.u - 0.5, face.v - 0.5) * 2, np.arctan2(face.u - 0.5, face.v - 0.5)
    face.paint(out < 0.3 + 0.36 * np.cos(around * 4) ** 8, "linen").paint(out > 0.85, "bronze", 1)
    back = Texture("wood", 1, 5).paint(np.s_[4:], colour)
    return [
        disc([(0.115, 0.005), (0.1, 0.14), (0.065, 0.245), (0.06, 0.285)], face),
        loft([(0.08, 0.005), (0.05, 0.2), (0.04, 0.285)], back, sides=16),
        ball((0.07, 0.07, 0.05), "bronze", at=(0, 0, 0.115), rings=4),
    ]


def _board(face: Texture, colour: str, half_height: float, wrap: float) -> list[Surface]:
    """An oblong shield, curved round `wrap` radians each way."""
    angle, y = np.meshgrid(np.linspace(-wrap, wrap, 9), np.linspace(half_height, -half_height, 3))
    points = np.stack([0.34 * np.sin(angle), y - 0.02, 0.34 * np.cos(angle) - 0.24], -1)
    back = Texture("wood", 12, 16).paint(np.s_[:, ::3], tone=-1)
    back.paint(np.s_[[0, -1]], colour).paint(np.s_[:, [0, -1]], colour)
    boss = ball((0.07, 0.07, 0.055), "bronze", at=(0, -0.02, 0.1), rings=4)
    return [Surface(points, face), Surface(points, back).moved((0, 0, -0.025)), boss]


def _scutum(colour: str) -> list[Surface]:
    face = Texture(colour, 96, 144)
    x, y = abs(face.u - 0.5) * 0.62, abs(face.v - 0.5) * 0.92
    face.paint((x < 0.014) | (y < 0.013), "gold")
    for feather in range(3):
        face.paint((abs(y - 0.17 - feather * 0.065 - x * 0.35) < 0.015) & (x < 0.22 - feather * 0.05), "gold")
    face.paint(abs(np.hypot(x, y) - 0.115) < 0.014, "linen").paint((x > 0.28) | (y > 0.43), "bronze", 1)
    return _board(face, colour, 0.47, 0.92)


def _chasers_scutum(colour: str) -> list[Surface]:
    """Chevrons in a steel rim."""
    face = Texture(colour, 96, 144)
    x, y = abs(face.u - 0.5) * 0.62, (face.v - 0.5) * 0.92
    face.paint((abs(y) - x * 0.8 + 0.08) % 0.22 < 0.07, "linen")
    face.paint((x > 0.275) | (abs(y) > 0.425), "steel", 1)
    return _board(face, colour, 0.47, 0.92)


def _square_parma(colour: str) -> list[Surface]:
    face = Texture(colour, 72, 72)
    x, y = abs(face.u - 0.5) * 2, abs(face.v - 0.5) * 2
    face.paint(abs(x + y - 0.72) < 0.09, "linen").paint(np.maximum(x, y) > 0.87, "bronze", 1)
    return _board(face, colour, 0.27, 0.72)


def _cudgel(_: str) -> list[Surface]:
    return [tube([(0, 0, 0.55), (0, 0, 0.5), (0, 0, -0.1)], (0.01, 0.045, 0.02), bands("wood", 3))]


ITEMS = {
    "dagger": Item("dagger", 0.36, 0.3, _dagger),
    "sword": Item("sword", 0.66, 0.54, _sword),
    "sica": Item("sword", 0.62, 0.52, _sica),
    "axe": Item("axe", 0.7, 0.58, _axe),
    "hammer": Item("hammer", 0.86, 0.72, _hammer),
    "spear": Item("spear", 1.25, 1.15, _spear),
    "trident": Item("trident", 1.18, 1.08, _trident),
    "bow": Item("bow", 0, 0, _bow),
    "javelin": Item("javelin", 0.8, 0.72, _javelin),
    "throwing axe": Item("hatchet", 0.42, 0.34, partial(_axe, length=0.4, size=0.7)),
    "net": Item("net", 0, 0, _net),
    "parma": Item("shield", 0, 0, _parma),
    "scutum": Item("shield", 0, 0, _scutum),
}
_NOTHING = Item("fist", 0, 0, lambda _: [])
_UNKNOWN = Item("sword", 0.55, 0.45, _cudgel)
_PATTERNS = {("thraex", "parma"): _square_parma, ("secutor", "scutum"): _chasers_scutum}
"""The types whose kit has a shape of its own."""


def item(name: str | None) -> Item:
    return _NOTHING if name is None else ITEMS.get(name, _UNKNOWN)


@cache
def model(name: str | None, colour: str, costume: str = "") -> tuple[Surface, ...]:
    return tuple(_PATTERNS.get((costume, name or ""), item(name).model)(colour))
