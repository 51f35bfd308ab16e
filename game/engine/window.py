"""The window, and the 16:9 picture inside it."""

import os

import pygame

from game.engine.theme import PAGE, Point

SMALLEST = 1024, 576


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        # Otherwise Windows stretches the picture, and text blurs.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("there is no display")
            self._window = pygame.Window("Harena", size or _comfortable_size(), resizable=True)
        except pygame.error as error:
            raise NoDisplayError(f"Cannot open a window: {error}. Play from a desktop.") from error
        self._window.minimum_size = SMALLEST
        self.full_screen = False
        self._area = pygame.Rect()
        self.picture()
        pygame.font.init()
        pygame.key.set_repeat(300, 70)

    def picture(self) -> pygame.Surface:
        """Good for one frame only: a resize frees the pixels behind it."""
        whole = self._window.get_surface()
        self.scale = min(whole.width / PAGE.width, whole.height / PAGE.height)
        self._area.size = round(PAGE.width * self.scale), round(PAGE.height * self.scale)
        self._area.center = whole.get_rect().center
        if self._area.size == whole.size:
            return whole
        left, top, width, height = self._area
        for bar in (0, 0, whole.width, top), (0, 0, left, whole.height):
            whole.fill("black", bar)
        for bar in (0, top + height, *whole.size), (left + width, 0, *whole.size):
            whole.fill("black", bar)
        return whole.subsurface(self._area)

    def on_page(self, pixel: tuple[int, int]) -> Point:
        return (pixel[0] + 0.5 - self._area.x) / self.scale, (pixel[1] + 0.5 - self._area.y) / self.scale

    def pixel(self, point: Point) -> tuple[int, int]:
        return self._area.x + int(point[0] * self.scale), self._area.y + int(point[1] * self.scale)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def restore(self) -> None:
        self._window.restore()

    def fill_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self._window.set_windowed()
        self.full_screen = wanted

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _comfortable_size() -> tuple[int, int]:
    """The largest usual size that leaves room for the desktop around it."""
    width, height = pygame.display.get_desktop_sizes()[0]
    sizes = (2560, 1440), (1920, 1080), (1600, 900)
    roomy = (size for size in sizes if size[0] <= 0.85 * width and size[1] <= 0.85 * height)
    return next(roomy, (1280, 720) if width >= 1280 and height >= 720 else SMALLEST)
