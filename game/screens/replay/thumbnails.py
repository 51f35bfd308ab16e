"""The picture beside each replay in the library: how it stood at its last moment."""

import pygame

from game.engine.theme import BLOOD, BRASS, INK, Box, Colour, mix
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.widget import Face, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.rules.arena.bout import Bout
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import spots
from game.stage.arena.actor import look_of
from game.stage.phalanx import colours
from game.stage.sprite_cache import SpriteCache

_SAND, _GRASS = (206, 168, 112), (150, 148, 84)


def picture_of(state: Bout | Battle, sprites: SpriteCache) -> Face:
    if isinstance(state, Battle):
        return _field(state)
    men = (state.fighters[who] for who in reversed(range(len(state.fighters))))
    return _arena(tuple((sprites.art(showcase, look_of(it), 78), it.side, it.fighting) for it in men))


@face
def _arena(pen: Pen, men: tuple[tuple[Sprite | None, int, bool], ...]) -> None:
    """The beaten are faint."""
    pen.gradient(pen.box, mix(_SAND, INK, 0.7), _SAND)
    for place, (sprite, side, standing) in enumerate(men):
        behind = sum(other == side for _, other, _ in men[place + 1 :])
        if sprite:
            art = surface_of(sprite)
            left = pen.box.width / 2 - (42 if len(men) == 2 else 26) - 15 * behind + sprite.offset[0]
            box = Box(left, pen.box.height - 10 + sprite.offset[1], art.width, art.height)
            if side == 2:
                art, box = pygame.transform.flip(art, True, False), box._replace(x=pen.box.width - box.right)
            pen.image(art, box, 255 if standing else 110)
    pen.frame(pen.box, BRASS)


@face
def _field(pen: Pen, battle: Battle) -> None:
    """From above, with side 1 at the bottom. Those who fled are faint."""
    pen.gradient(pen.box, mix(_GRASS, INK, 0.25), _GRASS)
    men = sorted(spots(battle), key=lambda it: not it.dead)
    columns, rows = [it.column for it in men], [it.row for it in men]
    across = (pen.box.width - 16) / (max(columns) - min(columns) + 1)
    down = min(3 * across, (pen.box.height - 16) / (max(rows) - min(rows) + 1))
    top = (pen.box.height - down * (max(rows) + min(rows) + 1)) / 2
    left = 8 - across * min(columns)
    inks: list[Colour] = [
        mix(colours.ground(battle, it.side), _GRASS, 0.6 * it.fled) for it in battle.contingents
    ]
    for man in men:
        tile = Box(left + across * man.column, top + down * man.row, max(1, across * 0.8), max(1, down * 0.8))
        pen.fill(tile, mix(BLOOD, INK, 0.75) if man.dead else inks[man.contingent])
    pen.frame(pen.box, BRASS)
