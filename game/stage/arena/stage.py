"""A bout's stage: scenery, fighters, and what lies or flies among them."""

import math
from functools import lru_cache
from pathlib import Path

import pygame

from game.engine import live_settings
from game.engine.canvas import Canvas
from game.engine.page import page
from game.engine.sound.stage_queue import Speaker
from game.engine.theme import Box, Point, livery_of
from game.engine.timestep import STEP
from game.grid.terrain import Grid, Tile, distance
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.terms import Fate
from game.stage.arena.actor import Actor, bearing, centre, look_of
from game.stage.arena.crowd import Crowd
from game.stage.arena.director import Director, Nearness
from game.stage.arena.gates import gates_of
from game.stage.arena.hazards import Hazards
from game.stage.arena.idle_poses import drawn_over, looks_at, resting_clip
from game.stage.arena.painter import Missile, Painter, TileMarks
from game.stage.arena.picking import Pick, pick
from game.stage.arena.referee import Referee
from game.stage.arena.scrum import Scrum
from game.stage.arena.tracks import Tracks
from game.stage.camera import Camera
from game.stage.cues import Cue
from game.stage.magnifier import Magnifier
from game.stage.particles import Particles
from game.stage.projection import View
from game.stage.scenery.backdrop import Backdrop, Prop
from game.stage.sprite_cache import SpriteCache, SpriteRequest
from game.storage.tiled.layout import shipped_maps
from game.storage.tiled.scenery import default_scenery, read_scenery

__all__ = ["Missile", "Stage", "backdrop_for"]


_shipped_scenery = lru_cache(maxsize=1)(read_scenery)


def backdrop_for(grid: Grid, arena: Path | None) -> Backdrop:
    """A player's map is read again for every bout, since he may have it open in Tiled."""
    if arena and arena in shipped_maps().values():
        return Backdrop(_shipped_scenery(arena))
    return Backdrop(read_scenery(arena) if arena else default_scenery(grid))


class Stage:
    def __init__(self, bout: Bout, backdrop: Backdrop, sprites: SpriteCache) -> None:
        self._backdrop = backdrop
        for man in reversed(bout.fighters):
            backdrop.cloths[man.side - 1] = livery_of(man).cloth
        self._sprites = sprites
        self.editors = backdrop.editors
        self.effects = Particles(backdrop.stain)
        self.tracks = Tracks(backdrop.stain)
        self._hazards = Hazards(bout, backdrop, self.effects)
        self.scrum = Scrum()
        self._painter = Painter(self, backdrop, self._hazards, sprites)
        columns, rows = zip(*(tile for tile in bout.grid.tiles() if bout.grid[tile].walkable), strict=True)
        floor = Box(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
        self.camera = Camera(backdrop.bounds, floor.centre)
        self.director = Director(self.camera, floor)
        self._magnifier, self._magnified, self._drawn = Magnifier(), False, False
        self._marks: TileMarks | None = None
        self.seconds = 0.0
        self.colours: dict[Lying, str] = {}
        """What lies on the sand keeps its owner's colour."""
        self._carried: set[tuple[int, str | None]] = set()
        self.featured = {man.side: who for who, man in reversed(list(enumerate(bout.fighters)))}
        """For each side, the man who was last in the thick of it."""
        self.speaker = Speaker(Cue.MURMUR)
        self.speaker.play(Cue.HORN)
        self.gates = gates_of(backdrop, bout.grid)
        self.referee = Referee(bout, sprites)
        self._ahead = 0.0
        self.reset(bout)

    def reset(self, bout: Bout) -> None:
        """Show this moment at once, on clean sand."""
        self._rake(bout)
        self.speaker.hush()
        self.missile: Missile | None = None
        self.crowd = Crowd()
        self.frozen = 0
        """Steps of hit-stop still to come."""
        self.actors = [Actor(man, self._sprites) for man in bout.fighters]
        self.referee.cut_to(bout)
        for gate in self.gates:
            gate.opened = 0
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
        self.scrum.settle(self.actors)
        self.feature(bout.turn.fighter)

    def feature(self, *men: int | None) -> None:
        self.featured |= {self.bout.fighters[who].side: who for who in men if who is not None}

    def show(self, bout: Bout) -> None:
        self.bout = bout
        self._hazards.show(bout, self.seconds)
        self.scrum.show(bout)
        for who, (actor, man) in enumerate(zip(self.actors, bout.fighters, strict=True)):
            actor.over = None if (under := drawn_over(bout, who)) is None else self.actors[under]
            actor.look, actor.resting = look_of(man), resting_clip(bout, man)
            actor.low = man.holding is not None and bout.fighters[man.holding].prone
            self._carried |= {(who, actor.look.main), (who, actor.look.off)}
        self.colours = {it: self.colours.get(it) or self._owners_colour(it) for it in bout.sand}

    def _owners_colour(self, lying: Lying) -> str:
        """The rules keep no owner, so it is the nearest man's who has lost such a thing, or may have."""
        shape = lying.item.shape

        def doubt(who: int) -> tuple[bool, bool, bool, int]:
            look, away = self.actors[who].look, distance(self.bout.fighters[who].at, lying.at)
            return shape in (look.main, look.off), (who, shape) not in self._carried, bool(look.off), away

        return self.actors[min(range(len(self.actors)), key=doubt)].look.colour

    def square_up(self) -> None:
        for who, (actor, man) in enumerate(zip(self.actors, self.bout.fighters, strict=True)):
            if tile := looks_at(self.bout, who):
                actor.toward = bearing(man.at, tile)

    def follow(self, place: Point) -> None:
        self.director.follow(place)

    def rouse(self, by: float) -> None:
        self.crowd.rouse(by)

    def step(self, patient: bool = True) -> None:
        self.seconds += STEP
        for actor in self.actors:
            actor.step(self.frozen > 0, patient)
        if not self.frozen:
            self.referee.step(self.bout)
        self.scrum.step(self.actors, self.featured.values())
        self.frozen = max(0, self.frozen - 1)
        self.effects.step()
        self.crowd.step()
        if self.bout.winner:
            self.crowd.back(self.bout.winner)

    def tile_at(self, point: Point) -> Tile:
        x, y = self.camera.place_at(point)
        return math.floor(x), math.floor(y)

    def pick(self, point: Point) -> Pick | None:
        """Whose figure is under this point of the page."""
        return pick(self.bout, self.actors, self.scrum.asides, self.camera.place_at(point))

    def fighter_at(self, point: Point) -> int | None:
        return picked.who if (picked := self.pick(point)) else None

    def extras(self, view: View, places: list[Point], marked: bool) -> list[Prop]:
        """The referee, and any gate that is open."""
        gates = (prop for gate in self.gates for prop in gate.props(view))
        return [*gates, self.referee.prop(view, self._ahead, places, marked)]

    def draw(
        self, picture: pygame.Surface, between: float, ahead: float, marks: TileMarks | None = None
    ) -> None:
        """The whole picture, at once."""
        canvas = Canvas(picture)
        self.list_on(canvas, between, ahead, marks)
        canvas.finish()

    def list_on(self, canvas: Canvas, between: float, ahead: float, marks: TileMarks | None = None) -> None:
        """`between` two steps of the loop, and `ahead` of the stage's last step by so many steps."""
        if self._gore != live_settings.current.gore:
            self._rake(self.bout)
            self.show(self.bout)
        self._ahead = ahead
        page_scale = canvas.area.width / page().width
        self.camera.interpolate(between)
        view = self.camera.view(page_scale)
        places = [actor.seen_at(min(1, ahead)) for actor in self.actors]
        self.scrum.pointed_at = marks.pointed_at if marks else None
        if not self._drawn and (page_scale != 1 or self.camera.zoom < 1):
            # What a zoom needs is made with the rest of the arena, and does not hold up the first zoom.
            wide = Camera(self._backdrop.bounds, self.director.floor.centre)
            # Men who begin far apart may draw further apart still.
            wide.zoom_by(-2 * (self.camera.zoom < 1))
            wide.look_at(wide.centre, at_once=True)
            self._magnify(canvas, wide.view(page_scale), places, marks)
        self._drawn = True
        # A close-up is soon over, and is not worth the time or the memory of scenery at its own scale.
        close_up = self.director.nearness is Nearness.CLOSE and not self.director.taken
        if view.scale == 1 or self.camera.zooming or close_up:
            self._magnified = view.scale != 1
        elif self._magnified and marks is self._marks:
            # The art stays magnified until the scenery is ready. New marks make a frame busy enough.
            self._magnified = not self._backdrop.prepare(view, canvas.area.size)
        self._marks = marks
        if self._magnified:
            self._magnify(canvas, view, places, marks)
        else:
            self._painter.draw_world(places, marks, canvas, view)
        self.effects.draw(canvas, view, page_scale, self.camera.room)
        if marks:
            marks.draw_overhead(canvas, view, page_scale, self._painter.figures(view, places))

    def _magnify(self, canvas: Canvas, view: View, places: list[Point], marks: TileMarks | None) -> None:
        def paint(picture: pygame.Surface, seen: View) -> None:
            art = Canvas(picture)
            self._painter.draw_world(places, marks, art, seen)
            art.finish()

        self._magnifier.draw(canvas.bare(), view, 1, paint)
