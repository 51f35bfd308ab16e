"""The clock that runs every animation, in a bout, a battle or a replay.

The rules finish an action at once. A presenter then acts out its events with a script, and steps the stage.
A step is always a sixtieth of a second on the stage, so speed changes only how many are taken in a frame.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from game.engine.timestep import STEP
from game.stage.camera import Camera

S = TypeVar("S")
E = TypeVar("E")

Script = Iterator[float]
"""An animation. It yields the seconds to let pass before it goes on."""
SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}


class BasePresenter(ABC, Generic[S, E]):
    """Of events `E`, which change a state `S`."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.speed = 1.0
        """At 0 it is paused, and only the camera moves."""
        self.slowed = 1.0
        """A script lowers this for slow motion."""
        self.told: Callable[[S, E], object] = lambda *_: None
        """Called for every event once it has been shown or skipped, with the state before it."""
        self._events: deque[E] = deque()
        self._script: Script | None = None
        self._wait = 0.0
        self._owed = 0.0
        """The part of a step that has passed since the last one."""

    @abstractmethod
    def _perform(self) -> Script:
        """Act out `_events`, until none is left."""

    @abstractmethod
    def _step_stage(self) -> bool:
        """False during a hit-stop, which holds the script."""

    @abstractmethod
    def _show(self, state: S) -> None: ...

    @abstractmethod
    def skip(self) -> None:
        """To the end of what is under way."""

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def rate(self) -> float:
        """Seconds on the stage for each real one. Men at rest are never hurried."""
        return self.speed * self.slowed if self.busy else min(self.speed, 1)

    def ahead(self, between: float) -> float:
        """The stage's steps since its last, in a frame that is drawn `between` two steps of the loop."""
        return self._owed + between * self.rate

    def play(self, events: Iterable[E]) -> None:
        """After any that are still to be shown."""
        self._events.extend(events)
        if self._script is None:
            self._script, self._wait = self._perform(), STEP

    def run(self, script: Script) -> None:
        """One that acts out no event."""
        self._script, self._wait = script, STEP

    def seek(self, state: S) -> None:
        """Drop what is under way, and show this state."""
        self._events.clear()
        self._script, self.slowed = None, 1
        self._show(state)

    def step(self) -> None:
        """One step of the loop."""
        self.camera.step(max(1, self.speed))
        # A fraction left over from a slower speed would otherwise stay for ever.
        self._owed = self._owed + self.rate if self.rate % 1 or not self.rate else self.rate
        while self._owed >= 1:
            self._owed -= 1
            self._tick()

    def _tick(self) -> None:
        if self._step_stage() and self._script:
            self._wait -= STEP
            try:
                while self._wait < STEP / 2:
                    self._wait += next(self._script)
            except StopIteration:
                self._script = None
