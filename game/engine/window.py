"""The window: its size and place, and its pixels, of which a dense screen has several to a point."""

import os

import pygame

from game.engine.page import fit_page, page
from game.engine.theme import Point
from game.storage.settings import WindowPlace

SMALLEST = 1024, 576
_USUAL_SIZES = (2560, 1440), (1920, 1080), (1600, 900), (1280, 720), (1152, 648)


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None, last: WindowPlace | None = None) -> None:
        """With no `size` it opens as it `last` was, if the desktop is still the same."""
        # Otherwise Windows stretches the picture, and text blurs.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("there is no display")
            desktops = _desktops()
            last = last if last and last.desktops == desktops and not size else None
            self.native = pygame.Window(
                "Harena",
                last.size if last else size or first_size(desktops[0]),
                last.position if last else pygame.WINDOWPOS_CENTERED,
                resizable=True,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            raise NoDisplayError(f"Cannot open a window: {error}. Play from a desktop.") from error
        self.native.minimum_size = SMALLEST
        self.full_screen, self.maximised = False, bool(last and last.maximised)
        self._floating = self.native.size, self.native.position
        """Its size and position when it last filled neither the screen nor the desktop."""
        if self.maximised:
            self.native.maximize()
        self.picture()
        pygame.font.init()
        pygame.key.set_repeat(300, 70)

    def picture(self) -> pygame.Surface:
        """Good for one frame only: a resize frees the pixels behind it."""
        picture = self.native.get_surface()
        self.scale = fit_page(picture.size)
        return picture

    def on_page(self, pointer: tuple[int, int]) -> Point:
        """The pointer is given in the desktop's points, which need not be pixels."""
        unit = page().width / self.native.size[0]
        return (pointer[0] + 0.5) * unit, (pointer[1] + 0.5) * unit

    def pixel(self, point: Point) -> tuple[int, int]:
        """Where the pointer is when it is on a point of the page."""
        unit = page().width / self.native.size[0]
        return int(point[0] / unit), int(point[1] / unit)

    def note_place(self) -> None:
        """After all of a frame's events, since a resize can come before the news that it was a maximising."""
        if not (self.full_screen or self.maximised):
            self._floating = self.native.size, self.native.position

    @property
    def place(self) -> WindowPlace:
        return WindowPlace(*self._floating, self.maximised, _desktops())

    def fill_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self.native.set_windowed()
        self.full_screen = wanted

    def show(self) -> None:
        self.native.flip()


def _desktops() -> tuple[tuple[int, int], ...]:
    return tuple(pygame.display.get_desktop_sizes())


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest usual size that, in the middle of the desktop, is clear of a taskbar or a dock."""
    roomy = (it for it in _USUAL_SIZES if it[0] <= 0.9 * desktop[0] and it[1] <= 0.85 * desktop[1])
    return next(roomy, SMALLEST)
