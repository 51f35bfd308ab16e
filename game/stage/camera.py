"""What part of the world is in the picture."""

import pygame

from game.engine import live_settings
from game.engine.page import inside, page
from game.engine.theme import Box, Point
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

ZOOMS = (0.5, 0.625, 0.8, 1.0, 1.25, 1.6, 2.0)
"""Few and fixed, because every sprite is scaled afresh for each."""
PAN_KEYS = {pygame.KSCAN_A: (-1, 0), pygame.KSCAN_D: (1, 0), pygame.KSCAN_W: (0, -1), pygame.KSCAN_S: (0, 1)}
_PAN_SPEED = 14


def middle() -> Point:
    """Where on the page the camera's centre falls: the middle of what the HUD leaves clear."""
    return inside(0, 56, 0, 0).centre


def clear_of_hud() -> Box:
    zoom = live_settings.interface_zoom()
    return inside(120, 90 + 110 * zoom, 120, 150 * zoom)


class Camera:
    def __init__(
        self, bounds: tuple[float, float, float, float], centre: Point, zooms: tuple[float, ...] = ZOOMS
    ) -> None:
        """`bounds` is the painted world's left, top, right and bottom, in metres."""
        self._bounds, self._all_zooms = bounds, zooms
        self.zoom = 1.0
        self.tremor = 0.0
        self._steps = 0
        self._centre = pygame.Vector2(centre)
        self._fit_page()

    def _fit_page(self) -> None:
        """It never zooms out so far that the world would not fill the page."""
        self._page, (left, top, right, bottom) = page(), self._bounds
        filling = max(
            page().width / TILE_WIDTH / (right - left), page().height / TILE_HEIGHT / (bottom - top)
        )
        self.zooms = (filling,) * (filling > 1) + tuple(it for it in self._all_zooms if it >= filling)
        self.zoom = min(self.zooms, key=lambda it: abs(it - self.zoom))
        self._centre = self._before = self._goal = self._kept_in(self._centre)

    def _kept_in(self, centre: pygame.Vector2) -> pygame.Vector2:
        kept = pygame.Vector2()
        for axis, (metre, length) in enumerate(((TILE_WIDTH, page().width), (TILE_HEIGHT, page().height))):
            least = self._bounds[axis] + middle()[axis] / (metre * self.zoom)
            most = self._bounds[axis + 2] - (length - middle()[axis]) / (metre * self.zoom)
            kept[axis] = min(max(centre[axis], least), most) if least <= most else (least + most) / 2
        return kept

    def _metres(self, across: float, down: float) -> pygame.Vector2:
        return pygame.Vector2(across / TILE_WIDTH, down / TILE_HEIGHT) / self.zoom

    def on_page(self, place: Point) -> Point:
        x, y = pygame.Vector2(place) - self._centre
        return middle()[0] + x * TILE_WIDTH * self.zoom, middle()[1] + y * TILE_HEIGHT * self.zoom

    def place_at(self, point: Point) -> Point:
        x, y = self._centre + self._metres(point[0] - middle()[0], point[1] - middle()[1])
        return x, y

    def look_at(self, place: Point, at_once: bool = False) -> None:
        self._goal = self._kept_in(pygame.Vector2(place))
        if at_once:
            self._centre = self._before = self._goal

    def keep_in_view(self, place: Point, clear: Box | None = None) -> None:
        """Glide no further than it takes to bring a place clear of the HUD."""
        clear = clear or clear_of_hud()
        least = pygame.Vector2(place) - self._metres(clear.right - middle()[0], clear.bottom - middle()[1])
        most = pygame.Vector2(place) - self._metres(clear.x - middle()[0], clear.y - middle()[1])
        self.look_at((min(max(self._goal.x, least.x), most.x), min(max(self._goal.y, least.y), most.y)))

    def pan(self, across: float, down: float) -> None:
        """By page units."""
        self._centre = self._goal = self._kept_in(self._centre + self._metres(across, down))

    def steer(self, held: set[int]) -> bool:
        """Pan with whichever of W, A, S and D are down. True if any is."""
        ways = [PAN_KEYS[key] for key in held & PAN_KEYS.keys()]
        for across, down in ways:
            self.pan(across * _PAN_SPEED, down * _PAN_SPEED)
        return bool(ways)

    def zoom_by(self, notches: int, about: Point | None = None) -> None:
        """What is at `about` on the page stays there."""
        about = about or middle()
        place = pygame.Vector2(self.place_at(about))
        self.zoom = self.zooms[min(max(self.zooms.index(self.zoom) + notches, 0), len(self.zooms) - 1)]
        x, y = place - self._metres(about[0] - middle()[0], about[1] - middle()[1])
        self.look_at((x, y), at_once=True)

    @property
    def moving(self) -> bool:
        return self._centre != self._before

    def step(self) -> None:
        self._steps += 1
        self._before = self._centre
        near = self._centre.distance_to(self._goal) < 0.02
        self._centre = self._goal if near else self._centre.lerp(self._goal, 0.14)
        self.tremor = self.tremor * 0.8 if self.tremor > 0.5 else 0

    def view(self, page_scale: float, between: float = 1) -> View:
        if self._page != page():
            self._fit_page()
        x, y = self._before.lerp(self._centre, min(1, between))
        scale = page_scale * self.zoom
        shake = self.tremor * live_settings.current.shake * (1 if self._steps % 4 < 2 else -1)
        return View(
            scale,
            round((middle()[0] + shake) * page_scale - x * TILE_WIDTH * scale),
            round((middle()[1] + shake / 2) * page_scale - y * TILE_HEIGHT * scale),
        )
