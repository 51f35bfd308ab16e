"""Men standing in the arena where they will fight, and that arena from above."""

from collections.abc import Sequence

import pygame

from game.engine.theme import BRASS, PANEL, Box
from game.engine.widgets.layout import Deferred, Node
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.rules.arena.fighter import Fighter
from game.screens.common.arenas.vistas import far_wall, overhead
from game.screens.ludus.current_career import CurrentCareer
from game.stage.arena.actor import look_of
from game.storage.ludus.circuit import arena_path

HOME = "yard"
"""Where the school's men stand between bouts."""
_VISTA, _HORIZON = (1200, 480), 290
_FLOOR = 0.36
"""The share of a scene that is in front of the far wall."""
_TALLEST = 170


@face
def _scene(
    pen: Pen,
    vista: Sprite | None,
    pan: float,
    men: tuple[Sprite | None, ...],
    side: int,
    zoom: int,
    dim: bool,
) -> None:
    _, _, width, height = pen.box
    pen.fill(pen.box, PANEL)
    if vista:
        far = max(0.62, width / _VISTA[0], min(1.2, height / 240), height / 440)
        across, down = width / far, height / far
        seen = pygame.Rect((_VISTA[0] - across) * (1 + pan) / 2, _HORIZON - down * (1 - _FLOOR), across, down)
        art = pygame.image.frombuffer(vista.rgba, vista.size, "RGBA")
        pen.image(art.subsurface(seen.clip(art.get_rect())).convert(), pen.box)
    pen.shade(150, 40)
    way, pitch = 1 if side == 1 else -1, min(width / (len(men) + 0.5), 110 * zoom)
    for place, man in reversed(list(enumerate(men))):
        if man:
            art = surface_of(man)
            x = width / 2 + way * (pitch * ((len(men) - 1) / 2 - place) - 6 * zoom)
            middle = (
                x + way * (man.offset[0] + art.width / 2) * zoom,
                height + (man.offset[1] + art.height / 2 - 13) * zoom,
            )
            box = Box.around(middle, art.width * zoom, art.height * zoom)
            pen.image(pygame.transform.flip(art, side == 2, False), box)
    if dim:
        pen.shade(150, 150)
    pen.frame(pen.box, BRASS)


def scene(
    current: CurrentCareer,
    arena: str,
    men: Sequence[Fighter],
    side: int = 1,
    pan: float = 0,
    dim: bool = False,
) -> Node:
    """A picture of men in an arena. They face the other side. `pan` runs from −1 to 1 along the wall."""

    def made(width: float, height: float) -> Node:
        sprites, zoom = current.app.sprites, 2 if height > 280 else 1
        # In steps, so that a window being resized does not have them drawn afresh for every pixel.
        tall = min(_TALLEST, int(height / zoom - 14) // 10 * 10)
        drawn = tuple(sprites.art(showcase, look_of(man), tall) for man in men)
        return _scene(sprites.art(far_wall, arena_path(arena), _VISTA, _HORIZON), pan, drawn, side, zoom, dim)

    return Deferred(made)


@face
def _plan(pen: Pen, picture: Sprite | None) -> None:
    if picture:
        pen.sprite(
            picture, pen.box.centre, max(pen.box.width / picture.size[0], pen.box.height / picture.size[1])
        )
    pen.frame(pen.box, BRASS)


def plan(current: CurrentCareer, arena: str) -> Node:
    return _plan(current.app.sprites.art(overhead, arena_path(arena)))
