"""The picture of the road: every foe in his arena, and the player's man facing the next."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.theme import BRASS, DIM, GOLD, INK, PANEL, RED, TEXT, Box, Colour
from game.engine.widgets.layout import Node, row, stack
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.narration.gauntlet import billing
from game.rules.arena.fighter import Fighter
from game.rules.gauntlet.run import Run
from game.screens.common.arenas.vistas import far_wall
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteCache
from game.storage.tiled.layout import shipped_maps
from game.tip import Tip

_HEIGHT, _CAPTION = 244, 44
_VISTA, _HORIZON = (420, 250), 170
_TALLEST = 190
_PAIR = 2.3
"""How many times wider the stop is at which he stands."""


@face
def _stop(
    pen: Pen, vista: Sprite | None, name: str, under: str, ink: Colour, past: bool, shown: bool
) -> None:
    _, _, width, height = pen.box
    scene = Box(0, 0, width, height - _CAPTION)
    pen.fill(pen.box, PANEL)
    if vista:
        zoom = max(scene.height / _VISTA[1], width / _VISTA[0])
        art = surface_of(vista)
        seen = pygame.Rect(0, 0, width / zoom, scene.height / zoom).move_to(
            midbottom=art.get_rect().midbottom
        )
        pen.image(art.subsurface(seen.clip(art.get_rect())), scene)
    pen.shade(*(215, 170) if past else (110, 0) if shown or pen.lit else (185, 50))
    pen.fill(Box(0, scene.bottom, width, _CAPTION), INK)
    pen.text(name, (width / 2, height - 33), 19, ink, "centre", fit=width - 8)
    pen.text(under, (width / 2, height - 14), 15, DIM, "centre", fit=width - 8)
    pen.frame(pen.box, INK, 2)
    pen.frame(pen.box.inset(1), GOLD if shown or pen.lit else BRASS, 2 if shown else 1)


@face
def _men(pen: Pen, men: tuple[tuple[Sprite | None, float, bool], ...]) -> None:
    """Over all the stops, so that no frame cuts a spear short. Each stands some share of the way along."""
    for sprite, along, beaten in men:
        if sprite:
            art, (left, top) = surface_of(sprite), sprite.offset
            if beaten:
                art.fill((96, 84, 92), special_flags=pygame.BLEND_RGB_MULT)
            pen.image(art, Box(along * pen.box.width + left, pen.box.height - _CAPTION - 12 + top, *art.size))


def road(sprites: SpriteCache, run: Run, man: Fighter, shown: int, show: Callable[[int], object]) -> Node:
    here, maps = run.road.index(run.stop), shipped_maps()
    shares = [_PAIR if place == here else 1 for place in range(len(run.road))]
    fallen = run.finished and run.outcomes[-1].fell
    # First, because pictures are made in the order that they are asked for.
    own = sprites.art(showcase, look_of(man), _TALLEST), (here + 0.46) / sum(shares), fallen
    sprites.art(showcase, look_of(run.stop.foe.man), _TALLEST, 0, -1)
    stops, men = [], []
    for place, stop in enumerate(run.road):
        foe, past, arena = stop.foe, place < run.wins, maps.get(stop.arena.name)
        fate = ("Spared" if run.outcomes[place].spared_foe else "Killed") if past else foe.epithet
        ink = DIM if past else RED if foe.level == "champion" else GOLD if place == here else TEXT
        vista = sprites.art(far_wall, arena, _VISTA, _HORIZON) if arena else None
        drawn = _stop(
            vista, f"{place + 1}. {foe.man.name}", fate, ink, past and place != here, place == shown
        )
        tip = Tip(
            billing(foe), f"{foe.man.type.capitalize()}, {foe.level}, {foe.man.temperament}.\n“{foe.line}”"
        )
        stops.append(Widget(drawn, f"foe {place + 1}", partial(show, place), tip=tip).grown(shares[place]))
        end = sum(shares[: place + 1])
        sprite = sprites.art(showcase, look_of(foe.man), _TALLEST, 0, -1)
        men.append((sprite, (end - 0.42) / sum(shares), past))
    # A man's weapon lies over the one before him.
    return stack(row(stops, gap=0), _men((*men, own))).sized(height=_HEIGHT)
