"""The base class of a replay on a stage, be it a bout or a battle. The viewer and export use it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import Any, NamedTuple

import pygame

from game.engine.sound.stage_queue import Speaker
from game.engine.theme import Colour, Point
from game.engine.widgets.layout import Items, Node
from game.screens.base import App, Screen
from game.stage.camera import Camera
from game.stage.presenter import BasePresenter
from game.storage.replays.timeline import Timeline


class Sign(Enum):
    WOUND = "wound"
    DEATH = "death"
    BREAK = "break"


class Mark(NamedTuple):
    event: int
    sign: Sign
    side: int
    """That suffered it."""


class Series(NamedTuple):
    name: str
    ink: Colour
    values: tuple[float, ...]
    """One for each stop."""


class Chart(NamedTuple):
    title: str
    series: tuple[Series, ...]


class Panels(NamedTuple):
    """A playback's part of the viewer's HUD."""

    side_width: float
    left: Items
    heading: Node
    middle: Items
    right: Items
    over: Sequence[Node] = ()
    """Layers that fill its slots."""
    caption: float = 0
    """Page units that are to be left clear above the timeline."""


class Playback(ABC):
    """The same stage and presenter as in live play, fed from a timeline."""

    timeline: Timeline
    presenter: BasePresenter[Any, Any]
    speaker: Speaker
    inks: tuple[Colour, Colour]
    """Side 1's and side 2's."""
    gif_colours: int
    moment: int
    """How many events have been shown."""
    followed: int | None = None
    mapped = False
    """A battle is shown as a map. Seek after changing this."""
    labelled = True
    """A battle's standards bear their contingents' names."""
    foot = 111.0
    """Page units at the bottom of the picture that the viewer covers."""

    @property
    def camera(self) -> Camera:
        return self.presenter.camera

    @property
    def busy(self) -> bool:
        return self.presenter.busy

    @property
    @abstractmethod
    def news(self) -> object:
        """It changes whenever the panels should."""

    def seek(self, moment: int) -> None:
        self.presenter.seek(self.timeline.states[moment])
        self.moment = moment

    def perform(self, until: int) -> None:
        """At least that far."""
        self.presenter.play(self.timeline.events[self.moment : until])

    def step(self, directing: bool) -> None:
        """While `directing`, it chooses the shots."""
        self.presenter.step()

    @abstractmethod
    def draw(self, picture: pygame.Surface, between: float) -> None: ...

    @abstractmethod
    def frame(self, rezoom: bool) -> None:
        """Point the camera at what matters now. A seek cannot wait for the sprites of a new zoom."""

    @abstractmethod
    def man_at(self, point: Point) -> int | None: ...

    @abstractmethod
    def man_beside(self, way: tuple[int, int]) -> int:
        """The next that way from the man who is followed, or else the nearest to the middle of the view."""

    @abstractmethod
    def place_of(self, man: int) -> Point: ...

    @abstractmethod
    def panels(self, app: App, open_log: Callable[[], None]) -> Panels: ...

    @abstractmethod
    def full_log(self, app: App) -> Screen: ...

    @abstractmethod
    def marks(self) -> Iterator[Mark]: ...

    @abstractmethod
    def charts(self) -> list[Chart]: ...

    @abstractmethod
    def luck(self, side: int) -> str: ...
