"""A bout's stage: scenery, fighters, and what lies or flies among them."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol

import pygame

from game.engine import live_settings
from game.engine.page import inside, page
from game.engine.sound.stage_queue import Speaker
from game.engine.theme import INK, SIDE_COLOUR, Point
from game.engine.timestep import STEP
from game.figures.sprites import item_sprite, missile_sprite
from game.grid.terrain import Grid, Tile
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate
from game.stage.arena.actor import Actor, bearing, centre, look_of
from game.stage.arena.hazards import Hazards
from game.stage.arena.idle_poses import looks_at, resting_clip
from game.stage.arena.side_rings import ring
from game.stage.camera import Camera, clear_of_hud
from game.stage.cues import Cue
from game.stage.magnifier import Magnifier
from game.stage.particles import Particles
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.scenery.backdrop import Backdrop, GroundOverlay, Prop
from game.stage.sprite_cache import SpriteCache, SpriteRequest
from game.storage.tiled.layout import shipped_maps
from game.storage.tiled.scenery import default_scenery, read_scenery

_CALM = 0.1
_GAP = 12
"""The widest gap in a figure that still counts as him, in art pixels."""


@dataclass
class Missile:
    item: str
    heading: int
    place: Point
    height: float
    spin: int = 0


_shipped_scenery = lru_cache(maxsize=1)(read_scenery)


def backdrop_for(grid: Grid, arena: Path | None) -> Backdrop:
    """A player's map is read again for every bout, since he may have it open in Tiled."""
    if arena and arena in shipped_maps().values():
        return Backdrop(_shipped_scenery(arena))
    return Backdrop(read_scenery(arena) if arena else default_scenery(grid))


class TileMarks(Protocol):
    """What a screen draws among the fighters."""

    @property
    def zones(self) -> GroundOverlay | None: ...

    def draw_underfoot(self, picture: pygame.Surface, view: View) -> None: ...

    def draw_overhead(self, picture: pygame.Surface, view: View, page_scale: float) -> None: ...


class Stage:
    def __init__(self, bout: Bout, backdrop: Backdrop, sprites: SpriteCache) -> None:
        self._backdrop = backdrop
        self._sprites = sprites
        self.effects = Particles(backdrop.stain)
        self._hazards = Hazards(bout, backdrop, self.effects)
        columns, rows = zip(*(tile for tile in bout.grid.tiles() if bout.grid[tile].walkable), strict=True)
        middle = (min(columns) + max(columns) + 1) / 2, (min(rows) + max(rows) + 1) / 2
        self.camera = Camera(backdrop.bounds, middle)
        self._floor = max(columns) - min(columns), max(rows) - min(rows)
        for man in (*bout.fighters, bout.actor):
            self.camera.keep_in_view(centre(man.at))
        self._magnifier, self._magnified = Magnifier(), False
        self._marks: TileMarks | None = None
        self.seconds = 0.0
        self._colours: dict[str, str] = {}
        self.featured = {man.side: who for who, man in reversed(list(enumerate(bout.fighters)))}
        """For each side, the man who was last in the thick of it."""
        self.speaker = Speaker(Cue.MURMUR)
        self.speaker.play(Cue.HORN)
        self.reset(bout)

    def reset(self, bout: Bout) -> None:
        """Show this moment at once, on clean sand."""
        self._rake(bout)
        self.speaker.hush()
        self.missile: Missile | None = None
        self.excitement = _CALM
        self.frozen = 0
        """Steps of hit-stop still to come."""
        self.actors = [Actor(man, self._sprites) for man in bout.fighters]
        self.cut_to(bout)

    def _rake(self, bout: Bout) -> None:
        self._gore = live_settings.current.gore
        self._backdrop.wipe()
        self.effects.clear()
        self.debris: list[tuple[SpriteRequest, Point]] = []
        for man in bout.fighters:
            if man.fate is Fate.DOWN:
                self.effects.pool(centre(man.at), 16)

    def cut_to(self, bout: Bout) -> None:
        """Put everyone in his place with no animation."""
        self._hazards.cut_to(bout)
        self.show(bout)
        for actor, man in zip(self.actors, bout.fighters, strict=True):
            actor.place = centre(man.at)
            actor.rest()
        self.square_up()
        self.feature(bout.turn.fighter)

    def feature(self, *men: int | None) -> None:
        self.featured |= {self.bout.fighters[who].side: who for who in men if who is not None}

    def show(self, bout: Bout) -> None:
        self.bout = bout
        self._hazards.show(bout, self.seconds)
        for actor, man in zip(self.actors, bout.fighters, strict=True):
            actor.look, actor.resting = look_of(man), resting_clip(bout, man)
            actor.low = man.holding is not None and bout.fighters[man.holding].prone
            # A dropped shield keeps its owner's colour.
            self._colours |= {item: actor.look.colour for item in (actor.look.main, actor.look.off) if item}

    def square_up(self) -> None:
        for who, (actor, man) in enumerate(zip(self.actors, self.bout.fighters, strict=True)):
            if tile := looks_at(self.bout, who):
                actor.toward = bearing(man.at, tile)

    def follow(self, place: Point) -> None:
        """An arena that fits the picture stays put. A larger one keeps the action near the middle."""
        across, down = self._floor[0] * TILE_WIDTH, self._floor[1] * TILE_HEIGHT
        clear = clear_of_hud()
        fits = across * self.camera.zoom <= clear.width and down * self.camera.zoom <= clear.height
        self.camera.keep_in_view(place, None if fits else inside(380, 310, 380, 240))

    def rouse(self, by: float) -> None:
        self.excitement = min(1, self.excitement + by)

    def step(self, patient: bool = True) -> None:
        self.seconds += STEP
        for actor in self.actors:
            actor.step(self.frozen > 0, patient)
        self.frozen = max(0, self.frozen - 1)
        self.effects.step()
        if not self.bout.over:
            self.excitement = max(_CALM, self.excitement - 0.25 * STEP)

    def tile_at(self, point: Point) -> Tile:
        x, y = self.camera.place_at(point)
        return math.floor(x), math.floor(y)

    def fighter_at(self, point: Point) -> int | None:
        """Whose body is under this point of the page: the foremost man still fighting."""
        x, y = self.camera.place_at(point)
        for who, actor in sorted(enumerate(self.actors), key=lambda it: -it[1].place[1]):
            across, down = round((x - actor.place[0]) * TILE_WIDTH), round((y - actor.place[1]) * TILE_HEIGHT)
            cutout = abs(across) < 30 and self.bout.fighters[who].fighting and actor.cutout(1)
            if cutout and _on_figure(cutout.image, across - cutout.offset[0], down - cutout.offset[1]):
                return who
        return None

    def draw(
        self, picture: pygame.Surface, between: float, ahead: float, marks: TileMarks | None = None
    ) -> None:
        """`between` two steps of the loop, and `ahead` of the stage's last step by so many steps."""
        if self._gore != live_settings.current.gore:
            self._rake(self.bout)
            self.show(self.bout)
        page_scale = picture.width / page().width
        self.camera.interpolate(between)
        view = self.camera.view(page_scale)
        places = [actor.seen_at(min(1, ahead)) for actor in self.actors]
        paint = partial(self._draw_world, places, marks)
        if view.scale == 1 or self.camera.zooming:
            self._magnified = view.scale != 1
        elif self._magnified and marks is self._marks:
            # The art stays magnified until the scenery is ready. New marks make a frame busy enough.
            self._magnified = not self._backdrop.prepare(view, picture.size)
        self._marks = marks
        if self._magnified:
            self._magnifier.draw(picture, view, 1, paint)
        else:
            paint(picture, view)
        for man, place in zip(self.bout.fighters, places, strict=True):
            if man.fighting and len(places) > 2 and not self.bout.over:
                _draw_health(picture, view, man, place)
        self.effects.draw(picture, view, page_scale)
        if marks:
            marks.draw_overhead(picture, view, page_scale)

    def _draw_world(
        self, places: list[Point], marks: TileMarks | None, picture: pygame.Surface, view: View
    ) -> None:
        overlays = self._hazards.doors(self.seconds), marks.zones if marks else None
        self._backdrop.draw(picture, view, self.seconds, self.excitement, *filter(None, overlays))
        self._hazards.draw_flat(picture, view, self.seconds)
        if marks:
            marks.draw_underfoot(picture, view)
        self._draw_sand(picture, view)
        self._draw_rings(picture, view, places)
        chests = [(y, view.point(x, y - 0.8)) for x, y in places]
        upright = [_see_through(prop, chests) for prop in self._backdrop.props(view, self.seconds)]
        upright += self._hazards.props(view, self.seconds, places)
        for who, (actor, man, place) in enumerate(zip(self.actors, self.bout.fighters, places, strict=True)):
            if cutout := actor.cutout(view.scale):
                # The living walk over the fallen, and whoever acts is in front of his target.
                foot = (
                    place[1] - 0.6 * (man.prone or not man.fighting) + 0.01 * (who == self.bout.turn.fighter)
                )
                upright.append(Prop(foot, cutout.image, cutout.at(view.point(*place))))
        picture.fblits([(prop.image, prop.at) for prop in sorted(upright, key=lambda prop: prop.foot)])
        if (flying := self.missile) and (
            cutout := self._sprites.cutout(
                (missile_sprite, flying.item, flying.heading, flying.spin), view.scale
            )
        ):
            x, y = view.point(*flying.place)
            picture.blit(cutout.image, cutout.at((x, y - round(flying.height * view.scale))))
        self._hazards.draw_signs(picture, view, self.seconds, places)

    def _draw_sand(self, picture: pygame.Surface, view: View) -> None:
        things = list(self.debris)
        for lying in self.bout.sand:
            # Scattered by what and where it is, so that it stays put when another is picked up.
            name, (x, y) = lying.item.shape, centre(lying.at)
            turn = (len(name) * 3 + lying.at[0] + lying.at[1]) % 8
            order = item_sprite, name, self._colours.get(name, "red"), turn
            things.append((order, (x + (turn % 3 - 1) * 0.18, y + 0.1 + turn % 2 * 0.14)))
        for order, place in things:
            if cutout := self._sprites.cutout(order, view.scale):
                picture.blit(cutout.image, cutout.at(view.point(*place)))

    def _draw_rings(self, picture: pygame.Surface, view: View, places: list[Point]) -> None:
        """That of the man to move is lowest, so that it hides nobody's front."""
        mover = None if self.bout.over else self.bout.turn.fighter
        for who, man in sorted(enumerate(self.bout.fighters), key=lambda it: it[0] != mover):
            if man.fighting:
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


def _on_figure(image: pygame.Surface, x: int, y: int) -> bool:
    """With some of him to both sides, so that a click between his legs is still on him."""
    sides = pygame.Rect(x - _GAP, y, _GAP + 1, 1), pygame.Rect(x, y, _GAP + 1, 1)
    clipped = (side.clip(image.get_rect()) for side in sides)
    return all(side and image.subsurface(side).get_bounding_rect(200) for side in clipped)


def _draw_health(picture: pygame.Surface, view: View, man: Fighter, place: Point) -> None:
    bar = pygame.Rect(0, 0, 34 * view.scale, max(4, 6 * view.scale))
    bar.midtop = view.point(place[0], place[1] + 0.22)
    pygame.draw.rect(picture, INK, bar)
    left = bar.inflate(-2, -2)
    left.width = max(1, left.width * man.health // man.full_health)
    pygame.draw.rect(picture, SIDE_COLOUR[man.side], left)
