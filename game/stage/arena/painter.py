"""Draws what is on a bout's stage, from the ground up."""

from dataclasses import dataclass
from typing import Protocol

import pygame

from game.engine.theme import INK, SIDE_COLOUR, Point
from game.figures.sprites import item_sprite, missile_sprite
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.stage.arena.actor import Actor, centre
from game.stage.arena.crowd import Crowd
from game.stage.arena.hazards import Hazards
from game.stage.arena.side_rings import ring
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop, GroundOverlay, Prop
from game.stage.sprite_cache import SpriteCache, SpriteRequest


@dataclass
class Missile:
    item: str
    heading: int
    place: Point
    height: float
    spin: int = 0


class TileMarks(Protocol):
    """What a screen draws among the fighters."""

    @property
    def zones(self) -> GroundOverlay | None: ...

    def draw_underfoot(self, picture: pygame.Surface, view: View) -> None: ...

    def draw_overhead(self, picture: pygame.Surface, view: View, page_scale: float) -> None: ...


class Scene(Protocol):
    """What the painter reads from the stage."""

    bout: Bout
    actors: list[Actor]
    seconds: float
    crowd: Crowd
    missile: Missile | None
    debris: list[tuple[SpriteRequest, Point]]
    colours: dict[str, str]

    def extras(self, view: View, places: list[Point], marked: bool) -> list[Prop]: ...


class Painter:
    def __init__(self, scene: Scene, backdrop: Backdrop, hazards: Hazards, sprites: SpriteCache) -> None:
        self._scene, self._backdrop, self._hazards, self._sprites = scene, backdrop, hazards, sprites

    def draw_overhead(self, places: list[Point], picture: pygame.Surface, view: View) -> None:
        for man, actor, place in zip(self._scene.bout.fighters, self._scene.actors, places, strict=True):
            if man.fighting and actor.presence == 1 and len(places) > 2 and not self._scene.bout.over:
                _draw_health(picture, view, man, place)

    def draw_world(
        self, places: list[Point], marks: TileMarks | None, picture: pygame.Surface, view: View
    ) -> None:
        overlays = self._hazards.doors(self._scene.seconds), marks.zones if marks else None
        self._backdrop.draw(
            picture, view, self._scene.seconds, self._scene.crowd.mood, *filter(None, overlays)
        )
        self._hazards.draw_flat(picture, view, self._scene.seconds)
        if marks:
            marks.draw_underfoot(picture, view)
        self._draw_sand(picture, view)
        self._draw_rings(picture, view, places)
        chests = [(y, view.point(x, y - 0.8)) for x, y in places]
        upright = [_see_through(prop, chests) for prop in self._backdrop.props(view, self._scene.seconds)]
        upright += self._hazards.props(view, self._scene.seconds, places)
        upright += self._scene.extras(view, places, marks is not None)
        for who, (actor, man, place) in enumerate(
            zip(self._scene.actors, self._scene.bout.fighters, places, strict=True)
        ):
            if cutout := actor.cutout(view.scale):
                # The living walk over the fallen, and whoever acts is in front of his target.
                foot = (
                    place[1]
                    - 0.6 * (man.prone or not man.fighting)
                    + 0.01 * (who == self._scene.bout.turn.fighter)
                )
                upright.append(Prop(foot, cutout.image, cutout.at(view.point(*place))))
        picture.fblits([(prop.image, prop.at) for prop in sorted(upright, key=lambda prop: prop.foot)])
        if (flying := self._scene.missile) and (
            cutout := self._sprites.cutout(
                (missile_sprite, flying.item, flying.heading, flying.spin), view.scale
            )
        ):
            x, y = view.point(*flying.place)
            picture.blit(cutout.image, cutout.at((x, y - round(flying.height * view.scale))))
        self._hazards.draw_signs(picture, view, self._scene.seconds, places)

    def _draw_sand(self, picture: pygame.Surface, view: View) -> None:
        things = list(self._scene.debris)
        for lying in self._scene.bout.sand:
            # Scattered by what and where it is, so that it stays put when another is picked up.
            name, (x, y) = lying.item.shape, centre(lying.at)
            turn = (len(name) * 3 + lying.at[0] + lying.at[1]) % 8
            order = item_sprite, name, self._scene.colours.get(name, "red"), turn
            things.append((order, (x + (turn % 3 - 1) * 0.18, y + 0.1 + turn % 2 * 0.14)))
        for order, place in things:
            cutout = self._sprites.cutout_now(order, view.scale)
            picture.blit(cutout.image, cutout.at(view.point(*place)))

    def _draw_rings(self, picture: pygame.Surface, view: View, places: list[Point]) -> None:
        """That of the man to move is lowest, so that it hides nobody's front."""
        mover = None if self._scene.bout.over else self._scene.bout.turn.fighter
        for who, man in sorted(enumerate(self._scene.bout.fighters), key=lambda it: it[0] != mover):
            if man.fighting and self._scene.actors[who].presence == 1:
                art = ring(man.side, man.facing, who == mover, view.scale)
                picture.blit(art, art.get_rect(center=view.point(*places[who])))


def _see_through(prop: Prop, chests: list[tuple[float, tuple[int, int]]]) -> Prop:
    """A pillar fades when a man is behind it. Each man is his y in metres and the pixel of his chest."""
    area = prop.image.get_rect(topleft=prop.at)
    for y, chest in chests:
        if y < prop.foot and area.collidepoint(chest):
            faint = prop.image.copy()
            faint.set_alpha(130)
            return prop._replace(image=faint)
    return prop


def _draw_health(picture: pygame.Surface, view: View, man: Fighter, place: Point) -> None:
    bar = pygame.Rect(0, 0, 34 * view.scale, max(4, 6 * view.scale))
    bar.midtop = view.point(place[0], place[1] + 0.22)
    pygame.draw.rect(picture, INK, bar)
    left = bar.inflate(-2, -2)
    left.width = max(1, left.width * man.health // man.full_health)
    pygame.draw.rect(picture, SIDE_COLOUR[man.side], left)
