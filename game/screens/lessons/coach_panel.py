"""The coach's panel, and the marker with which he points."""

import math
from typing import NamedTuple

import pygame

from game.engine.input import by_gamepad, keyed, with_keys
from game.engine.page import page
from game.engine.theme import DIM, GOLD, GREEN, INK, RAISED, TEXT, Box
from game.engine.widgets.layout import Node, flow, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget, face
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.screens.base import Screen
from game.screens.common.hud import MIDDLE_WIDTH
from game.screens.lessons.course import Course
from game.tip import Tip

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
    return Prompt(task, "click Restart", with_keys("{restart drill}"), "restart")


def try_again(task: str) -> Prompt:
    return Prompt(task, "click Try again", with_keys("{restart drill}"), _TRY_AGAIN)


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
def _task(pen: Pen) -> None:
    pen.fill(pen.box, INK)
    pen.fill(Box(0, 0, 3, pen.box.height), GOLD)


def _prompt(prompt: Prompt) -> Node:
    ways = (
        prose(((device, DIM), (how, TEXT)), 18).sized(text_width(device + how, 18) + 14)
        for device, how in (
            ("Mouse: ", prompt.mouse),
            ("Gamepad: " if by_gamepad() else "Keys: ", prompt.keys),
        )
        if how
    )
    return Widget(_task()).holding(prose(prompt.task, 21, GOLD), flow(ways, gap=0), pad=(12, 3, 4, 4))


def coach(course: Course, prompt: Prompt) -> Node:
    """For a slot of a HUD. `prompt` is not shown once the drill is done."""
    name, text, act, about = "restart", "Restart", course.restart, "Sets this drill up again, with new dice."
    if course.step and prompt.widget == _TRY_AGAIN:
        name, text, act = _TRY_AGAIN, "Try again", course.try_again
        about = "Takes back what went wrong, and gives new dice."
    again = button(text, act, name, size=18, tip=Tip(keyed(text, Cmd.RESTART_DRILL), about))
    again.command = Cmd.RESTART_DRILL
    tip = Tip("Skip the drill", "On to the next, without doing this one.")
    skip = button("Skip drill", course.go_on, "skip drill", size=18, tip=tip)
    controls = row(again, skip if course.step else button("Leave", course.leave, "leave", size=18), gap=4)
    title, (done, steps) = f"{course.number + 1}. {course.lesson.title}", course.progress
    heading = _heading(title, done, steps).sized(text_width(title, 20) + 14 * steps + 12, 26)
    top = flow(heading.grown(), controls.sized(height=26), x=None)
    foot = _prompt(prompt) if course.step else _farewell(course)
    whole = panel(top, prose(course.words), foot, edge=GOLD, pad=(14, 10), gap=6)
    return whole.at_most(MIDDLE_WIDTH).anchored(None, 0)


def _farewell(course: Course) -> Node:
    last = course.number == len(course.lessons) - 1
    onward = "Go on" if not course.last_drill else "Finish" if last else "Next lesson"
    if course.last_drill and not course.learnt:
        words = prose("You skipped a part, so the lesson is not ticked off.", 18, DIM)
    else:
        words = prose("Lesson learnt." if course.last_drill else "Well done.", 24, GREEN)
    go_on = button(onward, course.go_on, Cmd.CONFIRM, primary=True)
    return flow(words.sized(250).anchored(None).grown(), go_on.sized(190).anchored(1), gap=8, x=None)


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
