"""The coach's panel, and the marker with which he points."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.engine.input import key_name, keyed
from game.engine.page import page
from game.engine.theme import DIM, GOLD, GREEN, INK, RAISED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Tip, Widget, face
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.screens.base import Screen
from game.screens.lessons.course import Course

_LEFT, _WIDTH, _INNER = 382, 516, 484
_HEAD, _FOOT = 42, 58
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)
_MARKER = 150, 240, 110
_TRY_AGAIN = "try again"


class Prompt(NamedTuple):
    task: str
    mouse: str = ""
    keys: str = ""
    widget: str = ""
    """The name of the one to point at."""
    tile: Tile | None = None
    pointing: bool = False
    """The tile is to be pointed at, and not clicked."""
    ends_turn: bool = False


def restart(task: str) -> Prompt:
    return Prompt(task, "click Restart", key_name(Cmd.RESTART_DRILL), "restart")


def try_again(task: str) -> Prompt:
    return Prompt(task, "click Try again", key_name(Cmd.RESTART_DRILL), _TRY_AGAIN)


@face
def _heading(pen: Pen, title: str, done: int, steps: int) -> None:
    middle = pen.box.height / 2
    width = pen.text(title, (0, middle), 20, GOLD, fit=pen.box.width - 14 * steps - 10)
    for step in range(steps):
        centre = width + 16 + 14 * step, middle + 1
        pen.disc(centre, 5, GOLD if step <= done else DIM)
        if step >= done:
            pen.disc(centre, 3.6, RAISED)


@face
def _prompt(pen: Pen, task: str, mouse: str, keys: str) -> None:
    pen.fill(pen.box, INK)
    pen.fill(Box(0, 0, 3, pen.box.height), GOLD)
    pen.text(task, (12, 14 if mouse else pen.box.height / 2), 21, GOLD, fit=pen.box.width - 20)
    x = 12.0
    for text, colour in ("Mouse: ", DIM), (mouse, TEXT), ("    Keys: ", DIM), (keys, TEXT):
        x += pen.text(text * bool(mouse), (x, 37), 18, colour, fit=pen.box.width - x - 4)


def coach(course: Course, top: float, prompt: Prompt) -> Iterator[Widget]:
    """Between the side panels of either screen. `prompt` is not shown once the drill is done."""
    height = text_height(course.words, _INNER)
    box = Box(_LEFT, top, _WIDTH, _HEAD + height + _FOOT + 8)
    yield Widget(box, panel(edge=GOLD))
    heading = _heading(f"{course.number + 1}. {course.lesson.title}", *course.progress)
    yield Widget(box.part(16, 9, 292, 28), heading)
    yield Widget(box.part(16, _HEAD, _INNER, height), prose(course.words))
    foot = box.part(10, box.height - _FOOT - 2, _WIDTH - 20, _FOOT - 8)
    name, text, act, about = "restart", "Restart", course.restart, "Sets this drill up again, with new dice."
    if course.step and prompt.widget == _TRY_AGAIN:
        name, text, act, about = (
            _TRY_AGAIN,
            "Try again",
            course.try_again,
            "Takes back what went wrong, and gives new dice.",
        )
    tip = Tip(keyed(text, Cmd.RESTART_DRILL), about)
    again = button(box.part(314, 10, 92, 26), text, act, name, size=18, tip=tip)
    again.command = Cmd.RESTART_DRILL
    yield again
    corner = box.part(410, 10, 96, 26)
    if course.step:
        tip = Tip("Skip the drill", "On to the next, without doing this one.")
        yield button(corner, "Skip drill", course.go_on, "skip drill", size=18, tip=tip)
        yield Widget(foot, _prompt(prompt.task, prompt.mouse, prompt.keys))
        return
    yield button(corner, "Leave", course.leave, "leave", size=18)
    last = course.number == len(course.lessons) - 1
    onward = "Go on" if not course.last_drill else "Finish" if last else "Next lesson"
    if course.last_drill and not course.learnt:
        yield Widget(
            foot.part(6, 3, 270, 46), prose("You skipped a part, so the lesson is not ticked off.", 18, DIM)
        )
    else:
        well_done = "Lesson learnt." if course.last_drill else "Well done."
        yield Widget(foot.part(6, 10, 250, 32), prose(well_done, 24, GREEN))
    place = foot.part(foot.width - 210, 6, 210, 42)
    yield button(place, onward, course.go_on, Cmd.CONFIRM, primary=True)


def point(screen: Screen, picture: pygame.Surface, at: Box, ringed: bool = True) -> None:
    """A ring, and a bobbing arrow on a side where it will not seem to mark another button."""
    pen = Pen(picture, picture.width / page().width)
    if ringed:
        pen.frame(at.inset(-5), INK, 6)
        pen.frame(at.inset(-4), _MARKER, 4)
    middle = pygame.Vector2(at.centre)
    for way in map(pygame.Vector2, _SIDES):
        edge = middle + pygame.Vector2(way.x * at.width / 2, way.y * at.height / 2)
        x, y = edge + 16 * way
        taken = ringed and any(it.live and it.box.holds((x, y)) for it in screen.widgets)
        if page().inset(12).holds((x, y)) and not taken:
            _arrow(pen, edge + way * (8 + 3 * math.sin(screen.app.steps / 8)), way)
            return


def _arrow(pen: Pen, tip: pygame.Vector2, way: pygame.Vector2) -> None:
    for grown, colour in (2.5, INK), (0, _MARKER):
        back, half = tip + way * (16 + grown), way.rotate(90) * (11 + 1.8 * grown)
        corners = tip - way * 1.6 * grown, back - half, back + half
        pen.polygon([(it.x, it.y) for it in corners], colour)
