"""Buttons, headings and labels that several screens have alike."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.engine.input import key_name, keyed
from game.engine.theme import BRASS, DIM, EMBER, GOLD, RED, TEXT, Box, Colour, Point
from game.engine.widgets.layout import Node, column
from game.engine.widgets.standard import button, chip, label, prose
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.storage.errors import FileError
from game.storage.replays.replay import HUMAN
from game.tip import Tip


def menu_button(pause: Callable[[], None], size: float) -> Widget:
    tip = Tip(keyed("Menu", Cmd.BACK), "Pause, see the controls, or leave.")
    return button("Menu", pause, "menu", size=size, tip=tip)


def zoom_buttons(zoom: Callable[[int], None]) -> Iterator[Widget]:
    for command, sign, notches in (Cmd.ZOOM_OUT, "−", -1), (Cmd.ZOOM_IN, "+", 1):
        tip = Tip(command.caption, f"Press {key_name(command)}, or turn the wheel.")
        yield button(sign, partial(zoom, notches), command.value, tip=tip)


def column_heads(tips: Iterable[Tip], width: float, size: float = 17) -> Iterator[Node]:
    for place, tip in enumerate(tips):
        yield Widget(label(tip.title, size, DIM, "centre"), f"column {place}", tip=tip).sized(width)


def unreadable(name: str, error: FileError) -> Node:
    """In a list, in place of a file that cannot be read."""
    return column(label(name, 22, RED), prose(error.problem[0].upper() + error.problem[1:], 18), gap=0)


def name_plate(name: str, colour: Colour, chosen: bool, middle: Point, zoom: float = 1) -> Widget:
    """To draw by a man who stands in the world."""
    look = chip(name, TEXT, GOLD, EMBER) if chosen else chip(name, colour, BRASS)
    return Widget(look, box=Box.around(middle, (text_width(name, 17) + 24) * zoom, 24 * zoom), zoom=zoom)


def player_name(player: str) -> str:
    return "A person" if player == HUMAN else f"Computer: {player}"
