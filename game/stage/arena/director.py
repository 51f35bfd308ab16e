"""Aims a bout's camera at places on the sand, and slows time. `shot_choice.py` says when."""

from collections.abc import Sequence
from enum import IntEnum

from game.engine import live_settings
from game.engine.page import page
from game.engine.theme import Box, Point
from game.engine.timestep import STEP
from game.stage.camera import Camera, Framing, showing
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_SHORTEST, _TALLEST = 83, 100
"""Art pixels: the whole of the shortest man, and the tallest from his place to his crest."""
_CREST = 1
"""Metres of the far man's top that may go behind the HUD in a close-up."""
_HEADS = 0.8
"""Metres by which a shot of the whole floor is raised, for the men at its far side."""


class Nearness(IntEnum):
    WIDE = 0
    """The art's own size, or as much smaller as the places need."""
    NEAR = 1
    """Every man stands at least a fifth of the window high."""
    CLOSE = 2


class Director:
    def __init__(self, camera: Camera, floor: Box) -> None:
        """`floor` is all the ground that can be walked on, in metres."""
        self._camera, self.floor = camera, floor
        self.taken = False
        """The player has the camera, and `frame` does nothing."""
        self.waiting = False
        """A man is about to run into the picture, so `follow` does not go to meet him."""
        self.nearness = Nearness.WIDE
        self._wide = 1.0
        """The zoom of the last wide shot."""
        self.slowed = 1.0
        self._slow_for = 0.0

    @property
    def free(self) -> bool:
        """Whether it may zoom."""
        return not self.taken and live_settings.current.camera == "lively"

    def zoom_for(self, nearness: Nearness) -> float:
        zooms = self._camera.zooms
        least = (1, page().height / 5 / _SHORTEST, zooms[-1])[nearness]
        return next((it for it in zooms if it >= least), zooms[-1])

    def fits(self, places: Sequence[Point], nearness: Nearness) -> bool:
        """Whether men at all these places can be shown whole. A close-up may crop a crest."""
        return self.closest(_needed(figures(places), nearness)) >= self.zoom_for(nearness)

    def frame(self, places: Sequence[Point], nearness: Nearness = Nearness.NEAR, cut: bool = False) -> None:
        """Show men who stand at these places, in metres. It stays put if it shows them well already."""
        if self.taken:
            return
        self.nearness = nearness if self.free else Nearness.WIDE
        men, zoom = figures(places), self.zoom_for(self.nearness)
        goal, room = self._camera.goal, self._camera.room
        if self.nearness is Nearness.WIDE and self.free:
            stays = goal.zoom == self._wide and not cut and goal.shows(men, room)
            zoom = self._wide = goal.zoom if stays else self.fitting(men, zoom)
        if goal.zoom != zoom or cut or not goal.shows(_needed(men, self.nearness), room):
            x, y = self.floor.centre
            whole = self.nearness is Nearness.WIDE and self.floor.width * TILE_WIDTH * zoom <= page().width
            middle = (x, y - _HEADS) if whole else men.centre
            # A close-up is in the middle of the window, even if a panel takes up one side.
            across = (page() if self.nearness is Nearness.CLOSE else room).centre[0]
            goal = showing(middle, (across, room.centre[1]), zoom)
            self.move(goal.slid_to_show(_needed(men, self.nearness), room), cut)

    def show(self, extent: Box, closest: float = 1, room: Box | None = None, cut: bool = False) -> None:
        """Any rectangle in metres, such as a gate, as large as fits that part of the page."""
        if self.free:
            room = room or self._camera.room
            self.nearness = Nearness.WIDE
            self.move(showing(extent.centre, room.centre, self.fitting(extent, closest, room)), cut)

    def follow(self, place: Point) -> None:
        """Slide only if a man there could not be seen. Where the world ends too soon for that, close in."""
        camera, now = self._camera, self._camera.goal.zoom
        # If no zoom helps, it ends at the one that it had.
        for zoom in now, *(it for it in camera.zooms if it > now and self.free), now:
            if not (self.waiting or self.sees(place)):
                self.move(camera.goal._replace(zoom=zoom).slid_to_show(figures([place]), camera.room))

    def sees(self, place: Point) -> bool:
        """Whether it is clear of the HUD, once the camera has arrived."""
        return self._camera.goal.shows(Box(*place, 0, 0), self._camera.room)

    def move(self, framing: Framing, cut: bool = False) -> None:
        if cut:
            self._camera.look_at(framing[:2], framing.zoom, at_once=True)
        else:
            self._camera.travel_to(framing)

    def slow(self, rate: float, seconds: float) -> None:
        """Slow motion, for so many of the stage's seconds."""
        self.slowed, self._slow_for = rate, seconds

    def step(self) -> None:
        """One step of the stage."""
        self._slow_for -= STEP
        if self._slow_for <= 0:
            self.slowed = 1

    def closest(self, extent: Box, room: Box | None = None) -> float:
        """The greatest zoom at which these metres fit."""
        room = room or self._camera.room
        return min(room.width / TILE_WIDTH / extent.width, room.height / TILE_HEIGHT / extent.height)

    def fitting(self, extent: Box, closest: float, room: Box | None = None) -> float:
        """The greatest of the camera's own zooms at which they do."""
        most, zooms = min(closest, self.closest(extent, room)), self._camera.zooms
        return max((it for it in zooms if it <= most), default=zooms[0])


def _needed(men: Box, nearness: Nearness) -> Box:
    crop = _CREST * (nearness is Nearness.CLOSE)
    return men.part(0, crop, men.width, men.height - crop)


def around(places: Sequence[Point]) -> Box:
    """With a little to spare."""
    xs, ys = zip(*places, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-0.05)


def figures(places: Sequence[Point]) -> Box:
    """The metres of ground that men at these places cover in the picture."""
    feet, tall = around(places), _TALLEST / TILE_HEIGHT
    return Box(feet.x - 0.55, feet.y - tall, feet.width + 1.1, feet.height + tall + 0.3)
