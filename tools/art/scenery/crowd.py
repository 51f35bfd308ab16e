"""Spectators: each in four poses, from at rest to wild."""

from random import Random

import numpy as np

from game.figures import body, head
from game.figures.mesh import Mesh, Texture
from game.figures.raster import Camera, Window, render
from game.figures.rig import Pose, solve
from game.figures.shapes import ball, loft
from tools.art.scenery.paint import Image, dimmed

SEAT = Window(-24, -58, 48, 72)
"""Measured from the bench under him."""
FACINGS = {"north": 180, "northwest": 145, "west": 110, "southwest": 40, "south": 0}
"""By the bank he sits on. The eastern banks mirror the western."""
DRESS = ("linen",) * 6 + (
    "fresco",
    "blue",
    "green",
    "wood",
    "gold",
    "red",
    "stone",
    "steel",
    "patina",
    "purple",
)
_CAMERA = Camera.tilted(42, 18)
_MILLISECONDS = 3000, 900, 300, 300
"""Only Tiled goes by these. The game picks a pose by the crowd's excitement."""


def _citizen(cloth: str, sash: str, luck: Random) -> Mesh:
    skin = luck.choice(("skin", "skin", "fair skin", "fair skin", "olive skin", "dark skin"))
    hair = luck.choice(("black", "black", "brown", "brown", "ginger", "fur"))
    cut = luck.choice(("short", "short", "short", "long", "long", "shaved"))
    features = head.Features(skin, hair, "full" if cut != "long" and luck.random() < 0.3 else "none", cut)
    toga = Texture(cloth, 32, 16)
    toga.paint((toga.u * 5 + toga.v * 2.5) % 1 < 0.22, tone=-1).paint(
        abs(toga.u - 0.36 - toga.v * 0.3) < 0.055, sash
    )
    trunk = [(0.60, 0.07), (0.52, 0.20, 0.12), (0.35, 0.22, 0.16), (0.1, 0.22, 0.17), (-0.1, 0.24, 0.2)]
    lap = [(0.12, 0.15, 0.12), (0.06, 0.23, 0.24, 0.1), (-0.04, 0.24, 0.25, 0.12), (-0.2, 0.23, 0.22, 0.12)]
    parts = [loft(trunk, toga, "chest"), loft(lap, cloth, "pelvis", 24, folds=0.08), *body.neck(skin)]
    # A large head keeps a face readable at this size.
    parts += [part.moved(turn=np.eye(3) * 1.15) for part in head.head(features) + head.hair(features)]
    for side in "RL":
        parts += [
            *body.arm(side, skin, girth=0.74),
            ball((0.085, 0.085, 0.13), cloth, f"arm.{side}", (0, 0, -0.05)),
        ]
    return Mesh(parts)


def _poses(luck: Random) -> list[Pose]:
    rest = Pose(hip=(0, 0, 0), lean=luck.uniform(-4, 12), twist=luck.uniform(-15, 15), nod=6)
    rest = rest._replace(hand=(0.14, 0.3, 0.1), off_hand=(-0.14, 0.3, 0.1), elbow=(0.4, -0.5, -0.8))
    stir = luck.choice(
        (
            rest._replace(glance=45, twist=20, hand=(0.2, 0.35, 0.35)),
            rest._replace(lean=20, hand=(0.05, 0.36, 0.5)),
            rest._replace(lean=10, hand=(0.32, 0.6, 0.65)),
            rest._replace(hand=(0.38, 0.15, 0.78), glance=-20),
        )
    )
    risen, both = rest._replace(hip=(0, 0, 0.14), lean=0, nod=-8), luck.random() < 0.65
    cheer = risen._replace(hand=(0.46, 0.08, 1.0), off_hand=(-0.46, 0.08, 1.0) if both else (-0.3, 0.2, 0.3))
    wave = risen._replace(
        hand=(0.24, 0.1, 1.06), off_hand=(-0.36, 0.12, 0.74) if both else (-0.34, 0.2, 0.45)
    )
    poses = [rest, stir, cheer, wave]
    return [pose.mirrored() for pose in poses] if luck.random() < 0.4 else poses


def spectator(cloth: str, facing: float, luck: Random) -> list[tuple[Image, int]]:
    mesh = _citizen(cloth, luck.choice((cloth, cloth, "linen", "fresco")), luck)
    images = _drawn(mesh, facing + luck.uniform(-18, 18), luck)
    return list(zip((dimmed(image, 0.6) for image in images), _MILLISECONDS, strict=True))


def sunlit(cloth: str, sash: str, luck: Random, facing: float = 180) -> list[tuple[Image, int]]:
    """In full light, for the editor's box and the open air."""
    images = _drawn(_citizen(cloth, sash, luck), facing, luck)
    return list(zip(images, _MILLISECONDS, strict=True))


def _drawn(mesh: Mesh, facing: float, luck: Random) -> list[Image]:
    return [
        render(mesh, solve(pose), facing, camera=_CAMERA, window=SEAT, ground=False).rgba()
        for pose in _poses(luck)
    ]
