"""A pupil's way through the lessons: where he has got to, and what comes next."""

from collections.abc import Callable
from functools import partial

from game.engine import live_settings
from game.rules.arena.events import Event
from game.screens.base import App, Screen
from game.screens.common.dialogs import Choices
from game.screens.common.seeds import new_seed
from game.screens.lessons.lesson_file import Drill, Lesson, Step
from game.screens.lessons.quoted_numbers import figures
from game.storage.content import load_content
from game.storage.settings import Settings


def _commands(lessons: list[Lesson]) -> set[str]:
    return {step.command for lesson in lessons for drill in lesson.drills for step in drill.steps}


class Course:
    def __init__(self, home: Screen, lessons: list[Lesson], stage: Callable[["Course"], Screen]) -> None:
        """Drills open over `home`, on the screen that `stage` makes."""
        self.app: App = home.app
        self._home, self.lessons, self._stage = home, lessons, stage
        # The shipped gear, since a player's own may have changed what a drill relies on.
        self.content = load_content()
        self._figures = figures(self.content)
        self.number = self._drill = self._step = self.seed = 0
        self._seen: set[Step] = set()
        self.so_far: tuple[tuple[Event, ...], ...] = ()
        """The bout up to the last moment from which this step could be done, if there has been one."""

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    @property
    def drill(self) -> Drill:
        return self.lesson.drills[self._drill]

    @property
    def step(self) -> Step | None:
        """None once the drill is done."""
        return self.drill.steps[self._step] if self._step < len(self.drill.steps) else None

    @property
    def words(self) -> str:
        return (self.step.say if self.step else self.drill.moral).format_map(self._figures)

    @property
    def progress(self) -> tuple[int, int]:
        """The lesson's steps that are behind him, and how many it has."""
        lengths = [len(drill.steps) for drill in self.lesson.drills]
        return sum(lengths[: self._drill]) + self._step, sum(lengths)

    @property
    def untaught(self) -> set[str]:
        """The commands that a newcomer has yet to meet. The later lessons hold none back."""
        if not self.lesson.first:
            return set()
        return _commands(self.lessons) - _commands(self.lessons[: self.number + 1])

    @property
    def last_drill(self) -> bool:
        return self._drill == len(self.lesson.drills) - 1

    @property
    def learnt(self) -> bool:
        """Every step of the lesson has been seen to happen."""
        return all(step in self._seen for drill in self.lesson.drills for step in drill.steps)

    def begin(self, number: int, drill: int = 0) -> None:
        self.number, self._drill, self._step, self.so_far = number, drill, 0, ()
        self.try_again()

    def try_again(self) -> None:
        """From `so_far`, with new dice."""
        self.seed = new_seed()
        self.leave()
        self.app.open(self._stage(self))

    def pass_step(self, seen: bool = True) -> None:
        if seen and self.step:
            self._seen.add(self.step)
        self._step, self.so_far = self._step + 1, ()
        if self.step is None and self.learnt and self.lesson.name not in live_settings.current.lessons_done:
            self.app.change(partial(Settings.with_lesson_done, name=self.lesson.name), "A finished lesson")

    def restart(self) -> None:
        self.begin(self.number, self._drill)

    def go_on(self) -> None:
        if self.last_drill:
            self.next_lesson()
        else:
            self.begin(self.number, self._drill + 1)

    def next_lesson(self) -> None:
        if self.number + 1 < len(self.lessons):
            self.begin(self.number + 1)
        else:
            self.leave()

    def leave(self) -> None:
        if above := self.app.screens[self.app.screens.index(self._home) + 1 :]:
            self.app.close(above[0])

    @property
    def pause_choices(self) -> Choices:
        return {
            "again": ("Restart the drill", self.restart),
            "skip": ("Skip the lesson", self.next_lesson),
            "leave": ("Leave the lesson", self.leave),
        }
