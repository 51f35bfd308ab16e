"""The list of lessons."""

from collections.abc import Iterator
from functools import partial

from game.engine import live_settings
from game.engine.theme import DIM, GOLD, GREEN, INK, Box
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label, plate
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import icon
from game.input_map import Cmd
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.menu_screen import MenuScreen
from game.screens.lessons.arena_drill import ArenaDrill
from game.screens.lessons.course import Course
from game.screens.lessons.lesson_file import Lesson, Role, read_lessons
from game.screens.lessons.phalanx_drill import DrillMuster
from game.stage.arena.actor import look_of

_HOPLITE = Role("hoplomachus", (0, 0))


def _stage(course: Course) -> Screen:
    return DrillMuster(course) if course.drill.battle else ArenaDrill(course)


@face
def _card(pen: Pen, title: str, about: str, picture: Sprite | None, done: bool) -> None:
    plate(pen)
    pen.fill(Box(5, 5, 60, 52), INK)
    pen.sprite(picture, (35, 31))
    pen.text(title, (76, 19), 22, GOLD, fit=280)
    pen.text(about, (76, 44), 19, fit=pen.box.width - 86)
    if done:
        right = pen.box.width - 14
        x = right - pen.text("Done", (right, 19), 18, GREEN, "right") - 20
        pen.line((x, 19), (x + 5, 25), GREEN, 2)
        pen.line((x + 5, 25), (x + 14, 12), GREEN, 2)


class Lessons(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.course = Course(self, read_lessons(), _stage)
        self._done: tuple[str, ...] | None = None

    def _picture(self, lesson: Lesson) -> Sprite | None:
        man = (lesson.drills[0].you or _HOPLITE).cast(self.course.content, "Verus", 1)
        return self.app.sprites.art(icon, lesson.picture, look_of(man), (58, 50))

    def _card(self, lesson: Lesson) -> Node:
        number, done = self.course.lessons.index(lesson), lesson.name in live_settings.current.lessons_done
        drawn = _card(f"{number + 1}. {lesson.title}", lesson.about, self._picture(lesson), done)
        return Widget(
            drawn, f"lesson {lesson.name}", partial(self.course.begin, number), caption=lesson.title
        ).sized(height=62)

    def layout(self) -> Iterator[Node]:
        lessons, done = self.course.lessons, live_settings.current.lessons_done
        left = [f"lesson {lesson.name}" for lesson in lessons if lesson.name not in done]
        if self._done != done:
            self._done, self.focus = done, left[0] if left else Cmd.BACK
        columns = (
            column(label(heading, 21, GOLD), (self._card(it) for it in lessons if it.first == first), gap=6)
            for heading, first in (("Before your first bout", True), ("When you want more", False))
        )
        about = "Each takes about a minute, and the dice are real. Take them in any order."
        about = about if left else "You have learnt them all. The sand is waiting."
        foot = row(
            button("Back", self.back, Cmd.BACK).sized(200),
            SPRING,
            button("Rulebook", partial(self.app.go, routes.Rulebook()), "rulebook").sized(200),
        )
        yield dialog(
            "Lessons",
            label(about, 20, DIM, "centre"),
            row(columns, gap=12, even=True),
            foot,
            width=948,
            gap=8,
        )
