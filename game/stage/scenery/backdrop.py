"""A map's scenery on screen: the baked ground, the moving crowd, and the props among the fighters.

A thousand spectators are too many to draw sixty times a second, so the picture is kept from frame to
frame and only mended. Sprites move a few times a second, one strip of the map after another.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Protocol

import pygame

from game.engine.cache import Pictures
from game.engine.canvas import Canvas
from game.engine.scaling import rescale_sprite
from game.grid.terrain import Tile
from game.stage.kept_picture import KeptPicture
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.scenery.crowd_poses import CrowdPoses, Mood, Pose
from game.stage.scenery.ground import Ground
from game.stage.scenery.held_up import REACH, held_up
from game.stage.scenery.lighting import FIRE_REACH, Light
from game.stage.scenery.sprites import LEAP, Sprite, layers_of
from game.stage.sprite_cache import Cutout
from game.storage.tiled.scenery import Scenery
from game.storage.tiled.tile_pictures import tinted

_MOVES_A_SECOND, _FIDGETS_A_SECOND = 12, 6
"""A seated crowd only shifts now and then, and needs looking at less often."""
_TURNS = 2
_STRIP_TILES = 5
_PREPARING_FRAMES, _SCALED_A_FRAME = 16, 40
_FEW = 10
"""Up to this many changes in a strip are mended one by one; with more, the whole strip is."""

_Placed = tuple[pygame.Surface, int, int]


class Prop(NamedTuple):
    foot: float
    """The y, in metres, by which to sort it among the fighters."""
    image: pygame.Surface
    at: tuple[int, int]


class GroundOverlay(Protocol):
    """Something on the ground that seldom changes, and so is worth keeping in the picture."""

    def area(self, view: View) -> pygame.Rect: ...

    def draw(self, picture: pygame.Surface, view: View) -> None: ...


class _Placing(NamedTuple):
    """Where the map's own pixels fall in the picture."""

    left: int
    top: int
    across: float
    down: float
    scale: float

    def in_picture(self, area: pygame.Rect) -> pygame.Rect:
        """With a margin for rounding, as `on_map` has."""
        x, y, width, height = area
        left, top = self.left + x * self.across, self.top + y * self.down
        return pygame.Rect(left - 2, top - 2, width * self.across + 5, height * self.down + 5)

    def on_map(self, area: pygame.Rect) -> pygame.Rect:
        x, y, width, height = area.inflate(6, 6)
        left, top = (x - self.left) / self.across, (y - self.top) / self.down
        return pygame.Rect(left - 1, top - 1, width / self.across + 3, height / self.down + 3)


class Backdrop:
    def __init__(self, scenery: Scenery, trapdoors: bool = False) -> None:
        """A bout draws the trapdoors itself, so their tiles are left out unless asked for."""
        (left, top), (width, height) = scenery.origin, scenery.size
        self.bounds: tuple[float, float, float, float] = (left, top, left + width, top + height)
        """Left, top, right and bottom of the painted area, in metres on the grid."""
        self.editors = [
            (left + area.centerx / scenery.tile_size[0], top + foot)
            for art, area, foot in scenery.pieces
            if art.editor
        ]
        """Where he sits in his box, if the map has one."""
        self.scenery = scenery
        light = self._light = Light(scenery)
        self._fires: set[Tile] = set()
        flat, self._moving, self._upright = layers_of(scenery, light, trapdoors)
        self._ground = Ground(scenery, light, flat)
        leap = math.ceil(LEAP * scenery.tile_size[1] / TILE_HEIGHT)
        self._bodies = [it.extent.union(it.extent.move(0, -leap)) for it in self._moving]
        self._moving_areas = [
            body.inflate(2 * REACH, REACH) if it.hands else body
            for it, body in zip(self._moving, self._bodies, strict=True)
        ]
        """All of the map that each can touch, in any pose."""
        self._upright_areas = [it.extent for it in self._upright]
        self._strips = [it.extent.centerx // (_STRIP_TILES * scenery.tile_size[0]) for it in self._moving]
        self._groups = [
            CrowdPoses(
                self._moving, [number for number, strip in enumerate(self._strips) if strip % _TURNS == turn]
            )
            for turn in range(_TURNS)
        ]
        self._moments: list[float | None] = [None] * _TURNS
        self._beat: int | None = None
        """Nobody's turn comes between two beats."""
        self.cloths = ["red", "blue"]
        """What each side's supporters wave."""
        self._poses = [Pose()] * len(self._moving)
        self._placed: dict[float, dict[int, list[_Placed]]] = {}
        """By scale, each moving sprite's images and their places on the map, until its pose changes."""
        self._scaled = Pictures(_scale)
        self._props: tuple[object, list[Prop]] = None, []
        """As they last stood, and what for."""
        self._art, self._sharp = KeptPicture(self._paint), KeptPicture(self._paint)
        """At the art's own scale, which a zoom magnifies, and at any other."""
        self._unprepared = _PREPARING_FRAMES
        """Frames since `prepare` was last at work."""
        self._window = pygame.Rect()
        self._overlays: tuple[GroundOverlay, ...] = ()
        self._stained: pygame.Rect | None = None
        """The part of the map that has new stains."""

    def draw(self, canvas: Canvas, view: View, seconds: float, mood: Mood, *overlays: GroundOverlay) -> None:
        """Everything flat or behind the fighters."""
        kept, other = (self._art, self._sharp) if view.scale == 1 else (self._sharp, self._art)
        # One that is half prepared is kept up, for as long as the preparing goes on.
        self._unprepared += 1
        if self._unprepared > _PREPARING_FRAMES and other.view:
            other.forget()
        self._window = canvas.area
        changed = [self._stained] if self._stained else []
        if self._beat != (beat := math.floor(seconds * _MOVES_A_SECOND * _TURNS)):
            self._beat = beat
            changed += self._move_crowd(seconds, mood, view)
        for picture in (kept, other) if changed or overlays != self._overlays else ():
            if picture.view and changed:
                picture.outdate(map(self._placing(picture.view).in_picture, changed))
            if picture.view and overlays != self._overlays:
                both = overlays + self._overlays
                picture.outdate(it.area(picture.view) for it in both if both.count(it) == 1)
        if kept.view is None or kept.painted == self._window:
            # Not in a zoom, whose frames have enough to do.
            self._scaled.fit_window(canvas.area.size)
            self._ground.prepare(view, self._window)
        self._overlays, self._stained = overlays, None
        kept.list_on(canvas, view)

    def draw_empty(
        self,
        target: pygame.Surface,
        view: View,
        seconds: float = 0,
        excitement: float = 0,
        depth: float = math.inf,
        *overlays: GroundOverlay,
    ) -> None:
        """With no fighters, and with the props that stand north of `depth` metres."""
        canvas = Canvas(target)
        self.draw(canvas, view, seconds, Mood(excitement), *overlays)
        props = sorted(self.props(view, seconds), key=lambda prop: prop.foot)
        canvas.blits((prop.image, prop.at) for prop in props if prop.foot < depth)
        canvas.finish()

    def prepare(self, view: View, size: tuple[int, int]) -> bool:
        """Paint a little of a view that is not on show yet. True once it is all painted."""
        window, sharp = pygame.Rect((0, 0), size), self._sharp
        done = sharp.painted.width if sharp.view and sharp.view.scale == view.scale else 0
        if not (self._ground.prepare(view, window) and (done or self._scale_crowd(view, window))):
            return False
        if done < size[0]:
            sharp.update(view, size, done + size[0] // _PREPARING_FRAMES)
        self._unprepared = 0 if done < size[0] else _PREPARING_FRAMES
        return done >= size[0]

    def _scale_crowd(self, view: View, window: pygame.Rect) -> bool:
        placing = self._placing(view)
        in_use = placing.across, self._placing(View(1, 0, 0)).across
        self._scaled.forget(lambda key: key[2] not in in_use)
        numbers = placing.on_map(window).collidelistall(self._moving_areas)
        seen = ((self._moving[it], self._poses[it].frame) for it in numbers)
        keys = ((it.cutouts[frame].image, it.tint, placing.across, placing.down) for it, frame in seen)
        return self._scaled.make_some(keys, _SCALED_A_FRAME)

    def _placed_at(self, scale: float) -> dict[int, list[_Placed]]:
        if scale not in self._placed:
            self._placed = {1: self._placed.get(1, {}), scale: {}}
        return self._placed[scale]

    def _move_crowd(self, seconds: float, mood: Mood, view: View) -> list[pygame.Rect]:
        """Move on those whose turn it is, and give the parts of the map in sight that this changes."""
        strips: dict[int, list[pygame.Rect]] = defaultdict(list)
        for turn, group in enumerate(self._groups):
            cheering = mood.excitement > group.least_reserve
            busy = cheering or mood != Mood(mood.excitement)
            rate = _MOVES_A_SECOND if cheering or group.animated else _FIDGETS_A_SECOND
            # Only a crowd on its feet is so much work that the strips must take turns.
            if (moment := _moment(seconds, turn * busy, rate)) != self._moments[turn]:
                self._moments[turn], seen = moment, self._placing(view).on_map(self._window)
                for number, pose in group.move(moment, mood):
                    areas = self._moving_areas if pose.held or self._poses[number].held else self._bodies
                    self._poses[number] = pose
                    for placed in self._placed.values():
                        placed.pop(number, None)
                    if seen.colliderect(area := areas[number]):
                        strips[self._strips[number]].append(area)
        merged = (areas if len(areas) <= _FEW else _halves(areas, seen) for areas in strips.values())
        return [area for areas in merged for area in areas]

    def _paint(self, picture: pygame.Surface, view: View) -> None:
        """Paint afresh what is inside the picture's clip."""
        area, placed, placing = picture.get_clip(), self._placed_at(view.scale), self._placing(view)
        self._ground.draw(picture, view)
        numbers = placing.on_map(area).collidelistall(self._moving_areas)
        for number in numbers:
            if number not in placed:
                placed[number] = self._posed(self._moving[number], self._poses[number], placing)
        left, top = placing.left, placing.top
        picture.fblits([(image, (left + x, top + y)) for it in numbers for image, x, y in placed[it]])
        for overlay in self._overlays:
            if area.colliderect(overlay.area(view)):
                overlay.draw(picture, view)

    def props(self, view: View, seconds: float) -> list[Prop]:
        """What stands on the floor, leaving out whatever lies beyond the surface last drawn on."""
        moment = _moment(seconds, 0, _MOVES_A_SECOND)
        if self._props[0] != (now := (view, moment, self._window.size)):
            self._props = now, self._stand_props(view, moment)
        return list(self._props[1])

    def _stand_props(self, view: View, seconds: float) -> list[Prop]:
        placing, props = self._placing(view), []
        for number in placing.on_map(self._window).collidelistall(self._upright_areas):
            sprite = self._upright[number]
            cutout = sprite.cutouts[sprite.piece.art.frame_at(seconds)]
            image, x, y = self._scaled_part(sprite, cutout, placing, 0)
            props.append(Prop(self.bounds[1] + sprite.piece.foot, image, (placing.left + x, placing.top + y)))
        return props

    def stain(self, art: pygame.Surface, x: float, y: float) -> None:
        """Mark the ground for good with a decal at art scale, centred on a place in metres."""
        self._ground.stain(art, x - self.bounds[0], y - self.bounds[1])
        placing = self._placing(View(1, 0, 0))
        spot = placing.on_map(art.get_rect(center=(x * TILE_WIDTH, y * TILE_HEIGHT)))
        self._stained = self._stained.union(spot) if self._stained else spot

    def light_fires(self, tiles: Iterable[Tile]) -> None:
        """On a dark map, these tiles of the grid light the ground, in place of any that did."""
        left, top = self.scenery.origin
        fires = {(x - left, y - top) for x, y in tiles}
        if self.scenery.darkness and (changed := [pygame.Rect(it, (1, 1)) for it in fires ^ self._fires]):
            self._fires, self._light = fires, Light(self.scenery, fires)
            lit = changed[0].unionall(changed).inflate(2 * FIRE_REACH, 2 * FIRE_REACH)
            self._ground.relight(self._light, lit)
            self._forget()

    def light_at(self, x: float, y: float) -> tuple[int, ...]:
        """The tint for something that lies at a place in metres."""
        return self._light.at(x - self.bounds[0], y - self.bounds[1])

    def wipe(self) -> None:
        self._ground.wipe()
        self._forget()

    def _forget(self) -> None:
        self._art.forget()
        self._sharp.forget()

    def preview(self, size: tuple[int, int]) -> pygame.Surface:
        """The unstained arena, filling a thumbnail."""
        left, top, right, bottom = self.bounds
        scale = max(size[0] / ((right - left) * TILE_WIDTH), size[1] / ((bottom - top) * TILE_HEIGHT))
        x, y = View(scale, 0, 0).point((left + right) / 2, (top + bottom) / 2)
        view = View(scale, size[0] // 2 - x, size[1] // 2 - y)
        # A backdrop of its own leaves this one's picture and caches as they are.
        fresh, thumbnail = Backdrop(self.scenery, trapdoors=True), pygame.Surface(size, depth=32)
        fresh.draw_empty(thumbnail, view)
        return thumbnail

    def _placing(self, view: View) -> _Placing:
        tile_width, tile_height = self.scenery.tile_size
        across, down = view.scale * TILE_WIDTH / tile_width, view.scale * TILE_HEIGHT / tile_height
        return _Placing(*view.point(*self.bounds[:2]), across, down, view.scale)

    def _posed(self, sprite: Sprite, pose: Pose, placing: _Placing) -> list[_Placed]:
        parts = [sprite.cutouts[pose.frame]]
        if pose.held:
            parts.append(held_up(pose.held, pose.frame, sprite.hands[pose.frame], self.cloths))
        return [self._scaled_part(sprite, part, placing, pose.leap) for part in parts]

    def _scaled_part(self, sprite: Sprite, part: Cutout, placing: _Placing, leap: int) -> _Placed:
        image, (x, y) = part
        _, _, across, down, scale = placing
        area = sprite.piece.area
        scaled = self._scaled[image, sprite.tint, across, down]
        return scaled, round((area.x + x) * across), round((area.y + y) * down - leap * scale)


def _halves(areas: list[pygame.Rect], seen: pygame.Rect) -> list[pygame.Rect]:
    """A strip's far stands and its near ones, each in one piece, with the sand between left alone."""
    halves = ([area for area in areas if (area.y < seen.centery) == far] for far in (True, False))
    return [half[0].unionall(half) for half in halves if half]


def _moment(seconds: float, turn: int, rate: int) -> float:
    """When the strips that have this turn last moved."""
    return math.floor(seconds * rate + turn / _TURNS) / rate


def _scale(key: tuple[pygame.Surface, tuple[int, ...], float, float]) -> pygame.Surface:
    image, tint, across, down = key
    # Rounding up lets animated tiles overlap by a pixel rather than gape.
    return rescale_sprite(
        tinted(image, tint), (math.ceil(image.width * across), math.ceil(image.height * down))
    )
