"""The base of every screen, and the running game as a screen sees it."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.base_screen import BaseScreen
from game.engine.loop import Loop
from game.engine.worker import Worker
from game.rules.arena.content import Content
from game.screens.routes import Route
from game.stage.sprite_cache import SpriteCache
from game.storage.errors import FileError
from game.storage.own_content import players_content
from game.storage.replays.library import Recorder


class App(Loop):
    """The loop, with the content, sprites and workers that screens share."""

    def __init__(self, content: Content, size: tuple[int, int] | None = None, inline: bool = False) -> None:
        """`inline` does the workers' jobs on the spot, so that a scripted run is the same every time."""
        super().__init__(size)
        self.content, self.inline = content, inline
        self.players_content = content
        """With the player's own gear and types. Only duels use it; the rest keep to `content`."""
        self.dropped: list[Path] = []
        """The maps that have been dropped on the window."""
        self._sprite_worker, self.ai_worker = Worker(inline), Worker(inline)
        self.sprites = SpriteCache(self._sprite_worker)

    @abstractmethod
    def go(self, route: Route) -> None:
        """Open a screen of another folder, on top of the present one."""

    def read_players_content(self) -> None:
        try:
            self.players_content = players_content(lambda idle: self.notify(str(idle)))
        except FileError as error:
            self.players_content = self.content
            self.notify(f"{error} The shipped gear and types are in use.")

    def report_trouble(self, recorder: Recorder) -> None:
        if trouble := recorder.trouble():
            cause = f"{recorder.path.parent}: {trouble.problem}"
            self.notify(f"Play goes on, but this game is not being saved. {cause}")

    def collect_finished_work(self) -> bool:
        return self.sprites.collect()

    def shut(self) -> None:
        self.ai_worker.stop()
        self._sprite_worker.stop()
        super().shut()


class Screen(BaseScreen):
    app: App

    @property
    def on_top(self) -> bool:
        return self.app.screen is self

    def leave(self) -> None:
        """Close it. The player is asked first, if something would be lost."""
        self.app.leave(self, "Leave", partial(self.app.close, self))


class Dialog(Screen):
    """A screen that lies over the one beneath."""

    overlay = True

    def closing(self, then: Callable[..., object], *args: object) -> Callable[[], None]:
        """What a button does that closes it and then acts."""

        def press() -> None:
            self.back()
            then(*args)

        return press
