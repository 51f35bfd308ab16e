"""What stands in the pictures: men, the trophy, an altar and the city."""

from collections.abc import Iterable

import numpy as np

from game.figures import body
from game.figures.closeup import heads, kit
from game.figures.closeup.drawing import Likeness, Stance, colours, figure
from game.figures.hoplite.dyeing import Hoplite
from game.figures.mesh import Finish, Mesh, Surface, Texture
from game.figures.palette import PALETTE
from game.figures.raster import Camera, Pixels, render
from game.figures.shapes import ball, bands, loft, rounded, tube
from game.figures.sprite_spec import Sprite
from game.figures.vectors import Vector, basis, rotation


def soldier(who: Likeness, stance: Stance, facing: int, scale: int) -> Sprite:
    indices, size, offset = figure(who, stance, facing, scale)
    return Sprite(colours(who.kit, who.face)[np.frombuffer(indices, np.uint8)].tobytes(), size, offset)


def _drawn(parts: Iterable[Surface], scale: float, facing: float, palette: Pixels = PALETTE) -> Sprite:
    mesh = Mesh([rounded(it) for it in parts])
    picture = render(mesh, None, facing, camera=Camera.tilted(scale, 9), ground=False)
    left, top, width, height = picture.window
    return Sprite(palette[picture.index].tobytes(), (width, height), (left, top))


def _block(at: Vector, size: Vector, finish: Finish, ridge: float = 1) -> list[Surface]:
    """`at` is the middle of its base. With a `ridge` of 0 it is a roof."""
    x, y, z = size[0] / 2, size[1] / 2, size[2]
    corners = np.array(((-x, -y, 0), (-x, y, 0), (x, y, 0), (x, -y, 0), (-x, -y, 0)))
    top = corners * (max(ridge, 0.01), 1, 1) + (0, 0, z)
    sides = [np.array((top[it : it + 2], corners[it : it + 2])) for it in range(4)]
    return [Surface(it + at, finish) for it in (*sides, np.array((top[:2], top[3:1:-1])))]


def _shield(man: Hoplite, at: Vector, facing: Vector) -> list[Surface]:
    return [it.moved(at, basis(facing, (0, 0, 1)) * 1.05) for it in kit.shield(man.city, man.colour)]


def _helmet(cloth: str) -> list[Surface]:
    return [*heads.helmet("corinthian", cloth, False), ball((0.1, 0.11, 0.15), Texture("black", tone=-3))]


def _spear(at: Vector, along: Vector, kind: str = "spear") -> list[Surface]:
    return [it.moved(at, basis(along, (1, 0, 0))) for it in kit.weapon(kind)]


def trophy(who: Likeness, scale: float) -> Sprite:
    """An oak stump dressed in the enemy's arms, with more of them heaped at its foot."""
    bark, enemy, cloth = bands("wood", 9, -1, across=True), who.kit, who.kit.colour
    flaps = Texture(cloth, 36, 8).paint(np.s_[:, ::3], tone=-2).paint(np.s_[7], "gold")
    dressed = [*body.torso(body.muscles("bronze"), 1.04), *body.skirt(flaps, 0.27, 1.04, folds=0)]
    dressed += body.cloak(bands(cloth, 5, -1, across=True), 1.25)
    parts = [Surface(it.points + np.array((0, 0, 1.62)), it.finish, uv=it.uv) for it in dressed]
    parts += [
        tube([(0, 0, 2.4), (0, 0, 1.4), (0.04, 0, 0.8), (0, 0, 0)], (0.06, 0.09, 0.11, 0.19), bark, sides=9),
        tube([(-0.72, 0, 2.12), (0, 0, 2.06), (0.74, 0, 2.13)], (0.04, 0.06, 0.04), bark, sides=7),
        *(it.moved((0, 0, 2.42), rotation("z", -38) * 1.08) for it in _helmet(cloth)),
        *_shield(enemy, (-0.62, 0.1, 1.82), (-0.25, 1, 0.05)),
        *_spear((0.66, 0.07, 1.75), (0.1, 0, 1)),
        *_spear((-0.35, -0.2, 0.7), (-0.75, 0, 1), "stump"),
        *_spear((0.5, -0.2, 0.6), (0.9, 0, 0.8)),
        *_shield(enemy, (0.5, 0.35, 0.36), (0.4, 1, 0.6)),
        *_shield(enemy, (-0.62, 0.3, 0.3), (-0.5, 0.8, 0.9)),
        *(it.moved((-0.1, 0.85, 0.17), rotation("z", 50) @ rotation("y", 14)) for it in _helmet(cloth)),
    ]
    luck = np.random.default_rng(3)
    for x, y, size in luck.uniform((-0.9, -0.1, 0.1), (0.9, 0.6, 0.2), (14, 3)):
        parts.append(ball((size * 1.3, size, size), "stone", at=(x, y, 0.04), sides=5, rings=3))
    return _drawn(parts, scale, 180, colours(enemy, who.face))


def hung_shield(who: Likeness, scale: float) -> Sprite:
    """On a pillar, with a helmet on top and a spear against it."""
    flutes, man = bands("linen", 14, -1, across=True), who.kit
    parts = [
        *_block((0, 0, 0), (1.1, 1.1, 0.14), "stone"),
        loft([(1.75, 0.2), (0.9, 0.24), (0.14, 0.26)], flutes, sides=16),
        loft([(1.87, 0.32), (1.82, 0.3), (1.75, 0.2)], "linen", sides=16),
        *_block((0, 0, 1.87), (0.68, 0.68, 0.1), "linen"),
        *(it.moved((0, 0, 2.17), rotation("z", -55) * 1.05) for it in _helmet(man.colour)),
        *_shield(man, (0, 0.26, 1.1), (0.1, 1, 0.04)),
        *_spear((-0.55, 0.1, 0.98), (0.14, 0, 1)),
    ]
    return _drawn(parts, scale, 172, colours(man, who.face))


def altar(scale: float) -> Sprite:
    parts = [
        *_block((0, 0, 0), (1.2, 0.9, 0.16), "stone"),
        *_block((0, 0, 0.16), (0.9, 0.66, 0.62), Texture("stone", 12, 8).paint(np.s_[1, ::2], "red")),
        *_block((0, 0, 0.78), (1.1, 0.8, 0.12), "stone"),
    ]
    for x, high in (-0.2, 0.3), (0.16, 0.38), (-0.03, 0.56):
        flame = (0.9 + high, 0.004), (0.9 + high / 2, 0.07), (0.98, 0.14), (0.9, 0.1)
        parts.append(loft(flame, Texture("orange", 1, 3, 2).paint(np.s_[2], "yellow", 3), at=(x, 0, 0)))
    return _drawn(parts, scale, 158)


def city(scale: float) -> Sprite:
    """A temple on its rock, houses below it, and a wall with a gate."""
    parts = [*_block((0, -6, 0), (30, 16, 13), "stone"), *_block((0, -6, 13), (19, 14, 1.2), "linen")]
    parts += _block((0, -8, 14), (13, 8, 7), "fresco") + _block((0, -6, 21), (18, 13, 1.6), "linen")
    parts += _block((0, -6, 22.6), (19, 13.5, 3), "linen", 0)
    parts += [loft([(21, 0.6), (14, 0.8)], "linen", at=(x, 0, 0), sides=5) for x in np.linspace(-8, 8, 6)]
    luck = np.random.default_rng(5)
    for x in np.linspace(-36, 36, 26):
        y, high = luck.uniform(4, 12), luck.uniform(4, 12) - abs(x) / 12 + 2
        house = Texture("linen", 5, 8).paint(np.s_[2, 2], "black")
        parts += _block((x, y, 0), (5, 5, high), house) + _block((x, y, high), (6, 6, 1.8), "ginger", 0)
    parts += _block((0, 17, 0), (84, 2, 4.5), Texture("stone", 40, 4).paint(np.s_[1:, 19:21], "black"))
    for x in -42, -24, -5, 5, 24, 42:
        parts += _block((x, 18, 0), (4.5, 4, 7), "stone")
    return _drawn(parts, scale, 166)
