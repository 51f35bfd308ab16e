"""What sets each type of gladiator apart, whatever kit he carries."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.figures import body, headgear
from game.figures.head import headband
from game.figures.mesh import Finish, Surface, Texture
from game.figures.shapes import bands, hem, loft, tube
from game.figures.vectors import rotation

Garment = Callable[[str], list[Surface]]
"""Takes the side's colour."""


class Costume(NamedTuple):
    kilt: Finish
    kilt_length: float = 0.22
    tunic: Finish | None = None
    sleeves: Finish | None = None
    trousers: Finish | None = None
    helmet: Garment = headgear.legionary
    """Shown if he has a helmet; otherwise he wears `bareheaded`."""
    bareheaded: Garment = headband
    extras: tuple[Surface, ...] = ()
    guard_metal: str = "bronze"
    guarded_arm: str = "R"
    shoulder_guard: bool = False
    girth: float = 1.0
    cut: str | None = None
    """A haircut that goes with the type."""


@cache
def costume(name: str, colour: str) -> Costume:
    kilt = hem(colour, "linen")
    match name:
        case "murmillo":
            return Costume(kilt, helmet=headgear.murmillo, girth=1.06)
        case "secutor":
            return Costume(hem(colour, "black"), 0.3, helmet=headgear.secutor, guard_metal="steel", girth=1.1)
        case "thraex":
            quilted = bands("linen", 4)
            return Costume(hem(colour, "gold"), trousers=quilted, helmet=headgear.thraex)
        case "hoplomachus":
            quilted = _diamonds(colour)
            return Costume(hem("linen", colour), 0.16, trousers=quilted, helmet=headgear.hoplomachus)
        case "retiarius":
            return Costume(kilt, 0.26, guarded_arm="L", shoulder_guard=True, girth=0.94, cut="short")
        case "veles":
            return Costume(
                kilt,
                0.27,
                _striped(colour),
                helmet=headgear.wolf_helmet,
                bareheaded=headgear.wolf_pelt,
                girth=0.94,
                cut="shaved",
            )
        case "sagittarius":
            robe = hem(colour, "gold")
            return Costume(
                robe,
                0.44,
                _crossed(colour),
                robe,
                "leather",
                headgear.sagittarius,
                extras=_quiver(),
                girth=0.92,
            )
        case "gallus":
            checks = _tartan(colour)
            extras = (_torc(), *body.cloak(checks, 0.62)[:1])
            return Costume(checks, 0.1, trousers=checks, helmet=headgear.gallus, extras=extras, cut="long")
        case "malleator":
            strips = Texture(colour, 40, 8).paint(np.s_[:, ::4], tone=-2).paint(np.s_[7:], "bronze")
            return Costume(strips, 0.38, helmet=headgear.malleator, guard_metal="steel", girth=1.2)
        case "sicarius":
            dark = Texture("black", tone=1)
            cape = tuple(body.cloak(colour, 0.7))
            return Costume(
                hem("black", colour),
                0.24,
                dark,
                None,
                dark,
                helmet=headgear.hooded_helmet,
                bareheaded=headgear.hood,
                extras=cape,
                guard_metal="steel",
                girth=0.9,
                cut="shaved",
            )
        case "pancratiast":
            return Costume(
                kilt, 0.17, helmet=headgear.wrestler, extras=_harness(colour), girth=1.3, cut="shaved"
            )
    return Costume(kilt)


def cuirass(colour: str, girth: float) -> list[Surface]:
    """A legionary's cuirass. Bands of steel, with the side's colour in a scarf."""
    plates = Texture("steel", 64, 48)
    plates.paint(plates.v * 7 % 1 > 0.75, tone=-2).paint(abs(plates.u - 0.5) < 0.012, "bronze")
    scarf = loft([(0.64, 0.09), (0.57, 0.175, 0.135), (0.52, 0.19, 0.16)], colour, "chest")
    return [*body.torso(plates, girth + 0.06), scarf]


def shoulder_guard() -> list[Surface]:
    """The galerus, which stands up from the left shoulder to cover the neck."""
    rings = (0.22, 0.04, 0.09), (0.19, 0.09, 0.06), (0.11, 0.1, 0.04), (0.06, 0.115, 0.11), (0, 0.12, 0.14)
    plate = loft(rings, Texture("bronze", 1, 5).paint(np.s_[[0, 4]], tone=1), "chest", 8, arc=(-90, 90))
    return [plate.moved((-0.21, 0, 0.49), rotation("z", 90))]


def _diamonds(colour: str) -> Texture:
    cloth = Texture(colour, 48, 48)
    return cloth.paint(
        ((cloth.u * 4 + cloth.v * 3) % 1 < 0.2) | ((cloth.u * 4 - cloth.v * 3) % 1 < 0.2), tone=-1
    )


def _tartan(colour: str) -> Texture:
    cloth = Texture(colour, 48, 48)
    warp, weft = cloth.u * 4 % 1 < 0.36, cloth.v * 3 % 1 < 0.36
    return cloth.paint(warp | weft, tone=-1).paint(warp & weft, "gold", -1)


def _striped(colour: str) -> Texture:
    cloth = Texture(colour, 64, 1)
    return cloth.paint(abs(abs(abs(cloth.u - 0.5) - 0.25) - 0.17) < 0.018, "linen")


def _crossed(colour: str) -> Texture:
    """With the quiver's strap from shoulder to hip."""
    cloth = Texture(colour, 96, 48)
    side = np.sin((cloth.u - 0.5) * 2 * np.pi)
    return cloth.paint(abs(cloth.v - 0.46 - side * 0.38) < 0.06, "leather", 1)


def _quiver() -> tuple[Surface, ...]:
    case = Texture("leather", 1, 8, 1).paint(np.s_[[0, 6]], "bronze")
    flights = [
        tube(
            [(x - 0.08, y, 0.8), (x - 0.05, y, 0.72), (x, y, 0.56)],
            (0.012, 0.028, 0.008),
            "linen",
            "chest",
            4,
        )
        for x, y in ((-0.19, -0.2), (-0.13, -0.23))
    ]
    return tube(
        [(-0.16, -0.21, 0.6), (0.1, -0.2, 0.1), (0.105, -0.2, 0.09)], (0.07, 0.055, 0.005), case, "chest", 6
    ), *flights


def _torc() -> Surface:
    return loft([(0.61, 0.085), (0.585, 0.125, 0.115), (0.55, 0.12, 0.12)], "gold", "chest")


def _harness(colour: str) -> tuple[Surface, ...]:
    straps = Texture("none", 128, 64)
    side = np.sin((straps.u - 0.5) * 2 * np.pi)
    straps.paint(abs(abs(straps.v - 0.45) - abs(side) * 0.42) < 0.075, colour)
    straps.paint(np.hypot(side * 0.4, straps.v - 0.45) < 0.09, "bronze", 1)
    return tuple(body.torso(straps, 1.37))
