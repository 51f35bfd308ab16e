"""Draws what is on a bout's stage, from the ground up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Protocol

import pygame

from game.engine.canvas import Blit, Canvas
from game.engine.theme import INK, TEXT, Point, livery_of
from game.figures.sprites import item_sprite, missile_sprite
from game.grid.terrain import Tile
from game.rules.arena.bout import Bout, Lying
from game.stage.arena.actor import Actor, centre
from game.stage.arena.badges import Badges, Figure
from game.stage.arena.crowd import Crowd
from game.stage.arena.hazards import Hazards
from game.stage.arena.idle_poses import lies
from game.stage.arena.outlines import bounds, outline
from game.stage.arena.scrum import Scrum
from game.stage.arena.side_rings import ring
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop, GroundOverlay, Prop
from game.stage.sprite_cache import SpriteCache, SpriteRequest

_FADED, _FADED_BEHIND = 72, 90
"""The alphas of the two layers of a man who is seen through."""
_TARGET_LINES = (255, 255, 236), (255, 200, 40), INK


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

    @property
    def target(self) -> int | None:
        """The man to outline."""

    @property
    def pointed_at(self) -> Tile | None:
        """Whatever stands in front of it fades."""

    def draw_underfoot(self, canvas: Canvas, view: View) -> None: ...

    def draw_overhead(
        self, canvas: Canvas, view: View, page_scale: float, figures: Iterable[pygame.Rect]
    ) -> None:
        """What is drawn here must keep off the `figures`."""


class Scene(Protocol):
    """What the painter reads from the stage."""

    bout: Bout
    actors: list[Actor]
    seconds: float
    crowd: Crowd
    scrum: Scrum
    missile: Missile | None
    debris: list[tuple[SpriteRequest, Point]]
    colours: dict[Lying, str]

    def extras(self, view: View, places: list[Point], marked: bool) -> list[Prop]: ...


class Painter:
    def __init__(self, scene: Scene, backdrop: Backdrop, hazards: Hazards, sprites: SpriteCache) -> None:
        self._scene, self._backdrop, self._hazards, self._sprites = scene, backdrop, hazards, sprites
        self._badges = Badges()
        self._set_for: object = None
        self._flat: list[Blit] = []
        self._upright: list[Prop] = []

    def draw_world(self, places: list[Point], marks: TileMarks | None, canvas: Canvas, view: View) -> None:
        """Every mark goes under the men, so that none can lie over one."""
        scene = self._scene
        overlays = self._hazards.doors(scene.seconds), marks.zones if marks else None
        self._backdrop.draw(canvas, view, scene.seconds, scene.crowd.mood, *filter(None, overlays))
        setting = canvas.picture, view, scene.bout, scene.scrum.pointed_at, places
        if self._set_for != (now := (setting, self._hazards.moment(scene.seconds))):
            self._set_for = now
            self._set_scenery(view, places)
        canvas.blits(self._flat)
        self._draw_rings(canvas, view, places)
        if marks:
            marks.draw_underfoot(canvas, view)
        self._draw_sand(canvas, view)
        if not scene.bout.over:
            self._badges.draw_threads(canvas, view)
        upright = self._upright + scene.extras(view, places, marks is not None)
        upright += self._men(view, places, marks.target if marks else None)
        canvas.blits(map(attrgetter("image", "at"), sorted(upright, key=attrgetter("foot"))))
        if flying := scene.missile:
            cutout = self._sprites.cutout_now(
                (missile_sprite, flying.item, flying.heading, flying.spin), view.scale
            )
            x, y = view.point(*flying.place)
            canvas.blit(cutout.image, cutout.at((x, y - round(flying.height * view.scale))))

    def _set_scenery(self, view: View, places: list[Point]) -> None:
        """The hazards and props, which move at most a dozen times a second unless a man does."""
        scene, hazards, seconds = self._scene, self._hazards, self._scene.seconds
        self._flat = [*hazards.flat(view, seconds), *hazards.warnings(view, seconds, places)]
        spots = [centre(it) for it in (*(it.at for it in scene.bout.sand), scene.scrum.pointed_at) if it]
        wanted = [(y, view.point(x, y - 0.8)) for x, y in places] + [(y, view.point(x, y)) for x, y in spots]
        self._upright = [_see_through(prop, wanted) for prop in self._backdrop.props(view, seconds)]
        self._upright += hazards.props(view, seconds, places + spots)

    def _men(self, view: View, places: list[Point], target: int | None) -> Iterator[Prop]:
        """In a team bout each has a bar, and an outline that tells his side and parts him from the rest."""
        scene, bout = self._scene, self._scene.bout
        teams, figures = len(places) > 2 and not bout.over, {}
        for who, (actor, man, (x, y)) in enumerate(zip(scene.actors, bout.fighters, places, strict=True)):
            place, fade = (x + scene.scrum.asides[who], y), scene.scrum.fades[who]
            # The living walk over the fallen, and whoever acts is in front of his target.
            depth = y - 0.6 * (lies(bout, man) or not man.fighting) + 0.01 * (who == bout.turn.fighter)
            depth += 0.02 * actor.striking
            if not (cutout := actor.cutout(view.scale)):
                continue
            # Most of a man who has faded goes behind the one whom he hid.
            feet, behind = view.point(*place), depth - 1.7 * fade
            lined = man.fighting and (teams or fade or who == target)
            if actor.presence == 1 and (lined or teams or bout.sand) and (art := actor.cutout(1)):
                figures[who] = Figure(place, behind, art)
                if lined:
                    colours = _TARGET_LINES if who == target else (livery_of(man).mark,)
                    line = outline(art, colours, view.scale, fade > 0)
                    # The line of a grappler must not cross the man with whom he is entwined.
                    yield Prop(behind - 2 * bool(actor.over), line.image, line.at(feet))
            if fade:
                yield Prop(behind, _faint(cutout.image, _FADED_BEHIND), cutout.at(feet))
            image = _faint(cutout.image, round(255 - (255 - _FADED) * fade)) if fade else cutout.image
            yield Prop(depth, image, cutout.at(feet))
        if not bout.over:
            yield from self._badges.props(bout, figures, view, teams)

    def figures(self, view: View, places: list[Point]) -> Iterator[pygame.Rect]:
        """The pixels that each man takes up, with his weapons and his bar. The referee is one."""
        yield from self._badges.bar_areas(view)
        for actor, aside, (x, y) in zip(self._scene.actors, self._scene.scrum.asides, places, strict=True):
            if art := actor.cutout(1):
                area = [side * view.scale for side in bounds(art)]
                yield pygame.Rect(area).move(view.point(x + aside, y))
        yield from (it.image.get_rect(topleft=it.at) for it in self._scene.extras(view, places, True))

    def _draw_sand(self, canvas: Canvas, view: View) -> None:
        """What can be picked up is outlined."""
        for order, place in self._scene.debris:
            cutout = self._sprites.cutout_now(order, view.scale)
            canvas.blit(cutout.image, cutout.at(view.point(*place)))
        for lying in self._scene.bout.sand:
            # Scattered by what and where it is, so that it stays put when another is picked up.
            name, (x, y) = lying.item.shape, centre(lying.at)
            turn = (len(name) * 3 + lying.at[0] + lying.at[1]) % 8
            order = item_sprite, name, self._scene.colours[lying], turn
            at = view.point(x + (turn % 3 - 1) * 0.18, y + 0.1 + turn % 2 * 0.14)
            line = outline(self._sprites.cutout_now(order, 1), (TEXT,), view.scale, whole=True)
            canvas.blits((it.image, it.at(at)) for it in (line, self._sprites.cutout_now(order, view.scale)))

    def _draw_rings(self, canvas: Canvas, view: View, places: list[Point]) -> None:
        """That of the man to move is lowest, so that it hides nobody's front."""
        bout, actors = self._scene.bout, self._scene.actors
        mover = None if bout.over else bout.turn.fighter
        rings: list[Blit] = []
        for who, man in enumerate(bout.fighters):
            if man.fighting and actors[who].presence == 1:
                art = ring(livery_of(man), man.facing, who == mover, view.scale)
                at = art.get_rect(center=view.point(*places[who])).topleft
                rings.insert(0 if who == mover else len(rings), (art, at))
        canvas.blits(rings)


def _see_through(prop: Prop, wanted: list[tuple[float, tuple[int, int]]]) -> Prop:
    """A pillar fades when it hides something that is `wanted`: its y in metres, and its pixel."""
    area = prop.image.get_rect(topleft=prop.at)
    for y, pixel in wanted:
        if y < prop.foot and area.collidepoint(pixel):
            return prop._replace(image=_faint(prop.image, 130))
    return prop


@lru_cache(maxsize=16)
def _faint(image: pygame.Surface, alpha: int) -> pygame.Surface:
    faint = image.copy()
    faint.set_alpha(alpha)
    return faint
