"""The camera: what part of the world is in the picture. It glides and zooms smoothly towards a goal."""

import math
from typing import NamedTuple

import pygame

from game.engine import live_settings
from game.engine.page import LEAST_HEIGHT, LEAST_WIDTH, inside, page
from game.engine.theme import Box, Point
from game.input_map import Cmd
from game.stage.hud_bands import DUEL, Bands, hud_zoom
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

ZOOMS = (0.5, 0.625, 0.8, 1.0, 1.25, 1.6, 2.0, 2.5, 3.0)
"""Where whole notches of the wheel stop. The camera may rest anywhere between them too."""
PAN_KEYS = {Cmd.LOOK_LEFT: (-1, 0), Cmd.LOOK_RIGHT: (1, 0), Cmd.LOOK_UP: (0, -1), Cmd.LOOK_DOWN: (0, 1)}
_PAN_SPEED = 14
_GLIDE, _ZOOM_GLIDE = 0.14, 0.24
"""The share of the way to its goal that the camera goes in a step."""
_NOTCH = 1.25
_TRAVEL = 26
"""The steps that `travel_to` takes, however far it goes."""


def middle() -> Point:
    """Where on the page the camera's centre falls: the middle of what the HUD leaves clear."""
    _, _, width, height = page()
    return width / 2, (height + 56) / 2


def clear_of_hud(bands: Bands = DUEL) -> Box:
    """The part of the page that no widget covers, right up to their edges: it leaves no room for heads."""
    return inside(*(it * hud_zoom() for it in bands))


class Framing(NamedTuple):
    x: float
    y: float
    """The place at the middle, in metres."""
    zoom: float

    def towards(self, other: "Framing", share: float) -> "Framing":
        """The picture's width changes evenly, so a place that both show at one point stays at that point."""
        x, y = pygame.Vector2(self[:2]).lerp(other[:2], share)
        if self.zoom == other.zoom:
            return Framing(x, y, self.zoom)
        return Framing(x, y, 1 / pygame.math.lerp(1 / self.zoom, 1 / other.zoom, share))

    def moved(self, across: float, down: float) -> "Framing":
        """By page units."""
        x, y, zoom = self
        return Framing(x + across / TILE_WIDTH / zoom, y + down / TILE_HEIGHT / zoom, zoom)

    def place_at(self, point: Point) -> Point:
        return self.moved(point[0] - middle()[0], point[1] - middle()[1])[:2]

    def on_page(self, place: Point) -> Point:
        (x, y, zoom), (across, down) = self, middle()
        return across + (place[0] - x) * TILE_WIDTH * zoom, down + (place[1] - y) * TILE_HEIGHT * zoom

    def slid_to_show(self, extent: Box, room: Box) -> "Framing":
        """No further than brings these metres inside that part of the page. Too large, they are centred."""
        most = showing((extent.x, extent.y), (room.x, room.y), self.zoom)
        least = showing((extent.right, extent.bottom), (room.right, room.bottom), self.zoom)
        return Framing(_between(self.x, least.x, most.x), _between(self.y, least.y, most.y), self.zoom)

    def shows(self, extent: Box, room: Box) -> bool:
        return math.dist(self, self.slid_to_show(extent, room)) < 0.01


def _between(value: float, least: float, most: float) -> float:
    return min(max(value, least), most) if least <= most else (least + most) / 2


def showing(place: Point, point: Point, zoom: float) -> Framing:
    """The framing that has this place at this point of the page."""
    return Framing(*place, zoom).moved(middle()[0] - point[0], middle()[1] - point[1])


class Camera:
    def __init__(
        self, bounds: tuple[float, float, float, float], centre: Point, zooms: tuple[float, ...] = ZOOMS
    ) -> None:
        """`bounds` is the painted world's left, top, right and bottom, in metres."""
        self._bounds, self._all_zooms = bounds, zooms
        self.zooms, self.tremor = zooms, 0.0
        self.bands = DUEL
        """A screen with another HUD sets its own."""
        self.walled = False
        """The HUD hides all of its right and bottom bands, so the world may end at them."""
        self._steps = 0
        self._set_out: Framing | None = None
        """Where it began to travel from, until it arrives."""
        self._travelled, self._from_rest = 0.0, True
        self.goal = self._before = self._now = Framing(*centre, 1.0)
        self._seen = self._now
        """What is drawn, between the last two steps. The pointer is read through it too, so they agree."""
        self._page: Box | None = None
        self.fit_page()

    def fit_page(self) -> None:
        """It never zooms out so far that the world would not fill the page."""
        if self._page == page():
            return
        self._page, (left, top, right, bottom) = page(), self._bounds
        across, down = (right - left) * TILE_WIDTH, (bottom - top) * TILE_HEIGHT
        filling = max(page().width / across, page().height / down)
        if across < LEAST_WIDTH or down < LEAST_HEIGHT:
            # A map with so little round its floor would, if enlarged, have its edges under the HUD for good.
            filling = min(filling, 1)
        # A zoom that was forced by the last shape of the window is given up.
        forced = self.goal.zoom == self.zooms[0] > 1
        self.zooms = (filling,) * (filling > 1) + tuple(it for it in self._all_zooms if it >= filling)
        self.look_at(self.goal[:2], 1 if forced else None, at_once=True)

    def _kept_in(self, framing: Framing) -> Framing:
        zoom, kept = min(max(framing.zoom, self.zooms[0]), self.zooms[-1]), []
        seen = self.room if self.walled else page()
        for axis, (metre, length) in enumerate(((TILE_WIDTH, seen.right), (TILE_HEIGHT, seen.bottom))):
            least = self._bounds[axis] + middle()[axis] / (metre * zoom)
            most = self._bounds[axis + 2] - (length - middle()[axis]) / (metre * zoom)
            kept.append(_between(framing[axis], least, most))
        return Framing(kept[0], kept[1], zoom)

    @property
    def room(self) -> Box:
        return clear_of_hud(self.bands)

    @property
    def zoom(self) -> float:
        return self._seen.zoom

    @property
    def centre(self) -> Point:
        return self._seen[:2]

    @property
    def moving(self) -> bool:
        return self._now != self._before

    @property
    def travelling(self) -> bool:
        return self._set_out is not None

    @property
    def zooming(self) -> bool:
        return self._seen.zoom != self.goal.zoom

    def on_page(self, place: Point) -> Point:
        return self._seen.on_page(place)

    def place_at(self, point: Point) -> Point:
        return self._seen.place_at(point)

    def look_at(self, place: Point, zoom: float | None = None, *, at_once: bool = False) -> None:
        """Glide to a place, and to a zoom if one is given; or cut to them."""
        self.goal, self._set_out = self._kept_in(Framing(*place, zoom or self.goal.zoom)), None
        if at_once or live_settings.current.camera == "calm":
            self._seen = self._before = self._now = self.goal

    def travel_to(self, framing: Framing) -> None:
        """Unlike a glide, it starts gently and arrives at a known time."""
        if self._kept_in(framing) != self.goal:
            self._from_rest = not self.moving
            self.look_at(framing[:2], framing.zoom)
            self._set_out, self._travelled = self._now, 0

    def fit(self, extent: Box, room: Box, closest: float) -> None:
        """Cut to the closest of `zooms` that has all these metres inside that part of the page."""
        most = min(room.width / TILE_WIDTH / extent.width, room.height / TILE_HEIGHT / extent.height, closest)
        zoom = max((it for it in self.zooms if it <= most), default=self.zooms[0])
        self.look_at(showing(extent.centre, room.centre, zoom)[:2], zoom, at_once=True)

    def keep_in_view(self, place: Point, clear: Box | None = None) -> None:
        """Glide no further than it takes to bring a man who stands at a place clear of the HUD."""
        zoom, room = self.goal.zoom, self.room
        clear = clear or room.part(60 * zoom, 90 * zoom, room.width - 120 * zoom, room.height - 115 * zoom)
        self.look_at(self.goal.slid_to_show(Box(*place, 0, 0), clear)[:2])

    def pan(self, across: float, down: float) -> None:
        """By page units. It ends a glide, but not a zoom."""
        x, y, _ = self._now
        zooming = self.zooming
        self._seen = self._now = self._kept_in(self._now.moved(across, down))
        ahead = (self.goal.x - x, self.goal.y - y) if zooming else (0, 0)
        self.look_at((self._now.x + ahead[0], self._now.y + ahead[1]))

    def steer(self, held: set[Cmd]) -> bool:
        """Pan by whichever of the commands to look about are held. True if any is."""
        ways = [PAN_KEYS[key] for key in held if key in PAN_KEYS]
        for across, down in ways:
            self.pan(across * _PAN_SPEED, down * _PAN_SPEED)
        return bool(ways)

    def zoom_by(self, notches: float, about: Point | None = None) -> None:
        """What is at `about` on the page stays there. A trackpad gives fractions of a notch."""
        zoom, zooms, about = self.goal.zoom, self.zooms, about or middle()
        if notches % 1:
            zoom = min(max(zoom * _NOTCH**notches, zooms[0]), zooms[-1])
        else:
            nearest = zooms.index(min(zooms, key=lambda it: abs(it - zoom)))
            zoom = zooms[min(max(nearest + int(notches), 0), len(zooms) - 1)]
        self.look_at(showing(self._now.place_at(about), about, zoom)[:2], zoom)

    def step(self, pace: float = 1) -> None:
        """At a higher `pace` it travels faster."""
        self._steps += 1
        self._before, now, goal = self._now, self._now, self.goal
        if self._set_out and self._travelled + pace < _TRAVEL:
            self._travelled += pace
            time = self._travelled / _TRAVEL
            # Given a new goal on its way, it does not stop and start again.
            share = time * time * (3 - 2 * time) if self._from_rest else time * (2 - time)
            self._now = self._set_out.towards(goal, share)
        elif self._set_out:
            self._now, self._set_out = goal, None if now == goal else goal
        elif now != goal:
            near = math.dist(now[:2], goal[:2]) < 0.02 and abs(now.zoom / goal.zoom - 1) < 0.002
            self._now = goal if near else now.towards(goal, _GLIDE if now.zoom == goal.zoom else _ZOOM_GLIDE)
        self._seen = self._now
        self.tremor = self.tremor * 0.8 if self.tremor > 0.5 else 0

    def interpolate(self, between: float) -> None:
        """Before drawing a frame that falls `between` (0 to 1) two steps."""
        self._seen = self._before.towards(self._now, between) if self.moving and between < 1 else self._now

    def view(self, page_scale: float) -> View:
        self.fit_page()
        (x, y, zoom), (across, down) = self._seen, middle()
        scale = page_scale * zoom
        shakes = live_settings.current.shake and live_settings.current.camera == "lively"
        shake = self.tremor * shakes * (1 if self._steps % 4 < 2 else -1)
        return View(
            scale,
            round((across + shake) * page_scale - x * TILE_WIDTH * scale),
            round((down + shake / 2) * page_scale - y * TILE_HEIGHT * scale),
        )
