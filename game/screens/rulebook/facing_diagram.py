"""The diagram of a man's front, sides and rear."""

from game.engine.theme import GOLD, INK, Box, mix
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Look, Shot, Sprite
from game.figures.sprites import draw
from game.grid.facing import DIRECTIONS, Arc, Direction, arc
from game.narration.arena.wording import signed
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT
from game.screens.base import App

SWORDSMAN = Look("murmillo", "red", "sword", "scutum", (), ("helmet", "guards"))
_SAND = 206, 176, 128
_COLOURS = {Arc.FRONT: (222, 156, 120), Arc.SIDE: (160, 190, 150), Arc.REAR: (104, 168, 140)}
"""As on the sand, where his flanks are green."""
_TILE = 84, 80


@face
def _tiles(pen: Pen, facing: Direction, man: Sprite | None) -> None:
    x, y = pen.box.centre
    pen.fill(Box.around((x, y), 3 * _TILE[0] + 2, 3 * _TILE[1] + 2), INK)
    pen.fill(Box.around((x, y), *_TILE).inset(1), _SAND)
    for way in DIRECTIONS:
        side = arc((0, 0), facing, way)
        tile = Box.around((x + way[0] * _TILE[0], y + way[1] * _TILE[1]), *_TILE).inset(1)
        pen.gradient(tile, _COLOURS[side], mix(_COLOURS[side], INK, 0.15))
        pen.text(side.capitalize(), tile.centre, 20, INK, "centre")
    pen.standing(man, (x, y + 24), 0.9)


@face
def _key(pen: Pen) -> None:
    for place, (side, colour) in enumerate(_COLOURS.items()):
        y = pen.box.height / 2 + _TILE[1] * (place - 1)
        pen.fill(Box(0, y - 18, 10, 38), colour)
        pen.text(side.capitalize(), (22, y - 10), 20, GOLD)
        gain = (
            "His shield and his guard count."
            if side is Arc.FRONT
            else f"{signed(FLANK_TO_HIT[side])} to hit, {signed(FLANK_DAMAGE)} damage, no shield."
        )
        pen.text(gain, (22, y + 11), fit=pen.box.width - 22)


def arcs(app: App) -> Node:
    men = ((it, app.sprites.art(draw, Shot(SWORDSMAN, "idle", toward=it))) for it in ((1, 0), (1, 1)))
    return row((_tiles(*it).sized(262) for it in men), _key().grown(), gap=18)
