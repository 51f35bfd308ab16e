"""The standard widgets: panel, dialog, label, button, dial, text field and notice. Each sizes to its text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.engine.input import key_name
from game.engine.theme import (
    BLOOD,
    BODY,
    BRASS,
    DIM,
    EMBER,
    FAINT,
    GOLD,
    INK,
    NAVY,
    PANEL,
    RAISED,
    RED,
    TEXT,
    Box,
    Colour,
    Point,
    font,
    mix,
)
from game.engine.widgets.layout import SPRING, Deferred, Items, Node, row, stack
from game.engine.widgets.pen import Align, Pen, Sprite
from game.engine.widgets.text import Runs, leading, text_height, text_width, wrap
from game.engine.widgets.widget import Entry, Face, Widget, face
from game.input_map import Cmd
from game.tip import Tip

T = TypeVar("T")
_FIELD_MARGIN = 10


@face
def _panel(pen: Pen, heading: str, edge: Colour, ground: Colour) -> None:
    pen.panel(ground=ground, edge=edge)
    if heading:
        pen.text(heading, (pen.box.width / 2, 32), 26, GOLD, "centre", title=True, fit=pen.box.width - 40)
        pen.line((24, 56), (pen.box.width - 24, 56), mix(PANEL, BRASS, 0.6))


def panel(
    *content: Items,
    heading: str = "",
    edge: Colour = BRASS,
    ground: Colour = PANEL,
    pad: tuple[float, ...] = (12,),
    gap: float = 8,
) -> Node:
    """A column of things in a frame. `pad` is as for `padded`."""
    left, top, right, bottom = (pad * 4)[:4]
    return Widget(_panel(heading, edge, ground)).holding(
        *content, pad=(left, 66 if heading else top, right, bottom), gap=gap
    )


def dialog(heading: str, *content: Items, width: float, edge: Colour = BRASS, gap: float = 10) -> Node:
    """A panel in the middle of the page, as tall as its content."""
    return (
        panel(*content, heading=heading, edge=edge, pad=(28, 20), gap=gap).sized(width).padded(8).anchored()
    )


def buttons(*choices: Node, width: float = 222) -> Node:
    """The row that ends a dialog. Each is as wide as `width`, if there is room."""
    return row(choices, gap=12, even=True).at_most((width + 12) * len(choices) - 12).padded(0, 6, 0, 0)


@face
def _label(pen: Pen, text: str, size: float, colour: Colour, align: Align, title: bool) -> None:
    x = {"left": 1, "centre": pen.box.width / 2, "right": pen.box.width - 1}[align]
    pen.text(text, (x, pen.box.height / 2), size, colour, align, title=title, fit=pen.box.width - 2)


def label(
    text: str, size: float = BODY, colour: Colour = TEXT, align: Align = "left", title: bool = False
) -> Face:
    """One line. It shrinks if it is given too little room."""
    return replace(
        _label(text, size, colour, align, title), size=(text_width(text, size, title) + 4, size + 7)
    )


def _paint_prose(pen: Pen, text: str | Runs, size: float, colour: Colour, align: Align) -> None:
    pen.prose(text, pen.box, size, colour, align)


class _Prose(Face):
    def least_height(self, width: float) -> float:
        text, size, *_ = self.args
        # Its box may lose a little as it is rounded to pixels, and the last line's tails hang below it.
        return text_height(text, math.floor(width) - 2, size) + 2  # type: ignore[arg-type]


def prose(text: str | Runs, size: float = BODY, colour: Colour = TEXT, align: Align = "left") -> Face:
    """As many lines as its width makes of it."""
    return _Prose(_paint_prose, (text, size, colour, align), ())


def _size_to_fit(text: str, width: float, height: float, largest: int) -> int:
    return next((it for it in range(largest, 10, -1) if text_height(text, width, it) <= height), 10)


def fitted_prose(text: str, largest: int) -> Node:
    """As large as its room allows. It asks for none."""
    return Deferred(lambda width, height: prose(text, _size_to_fit(text, width - 3, height - 2, largest)))


@face
def chip(pen: Pen, text: str, colour: Colour, edge: Colour, ground: Colour = INK) -> None:
    """A word in a small frame."""
    pen.fill(pen.box, ground)
    pen.frame(pen.box, edge)
    pen.text(text, pen.box.centre, 17, colour, "centre")


@face
def figure(pen: Pen, sprite: Sprite | None, zoom: float = 1) -> None:
    pen.sprite(sprite, pen.box.centre, zoom)


def plate(pen: Pen, ground: Colour = RAISED, chosen: bool = False, enabled: bool = True) -> None:
    """The ground of anything that can be pressed."""
    ground = PANEL if not enabled else EMBER if chosen else ground
    if pen.lit:
        ground = mix(ground, GOLD, 0.16 if enabled else 0.05)
    pen.gradient(pen.box, mix(ground, TEXT, 0.06), mix(ground, INK, 0.4))
    pen.frame(pen.box, INK)
    pen.frame(pen.box.inset(1), (GOLD if chosen or pen.lit else BRASS) if enabled else RAISED)


@face
def pressable(pen: Pen, chosen: bool = False, enabled: bool = True) -> None:
    """The ground of a card that can be pressed."""
    plate(pen, PANEL, chosen, enabled)


@face
def shade(pen: Pen) -> None:
    """The ground of a card that is only read."""
    pen.gradient(pen.box, mix(PANEL, RAISED, 0.4), mix(PANEL, INK, 0.3))
    pen.frame(pen.box, mix(PANEL, BRASS, 0.5))


@face
def _button(pen: Pen, text: str, key: str, size: float, primary: bool, chosen: bool, enabled: bool) -> None:
    plate(pen, BLOOD if primary else RAISED, chosen, enabled)
    width, middle = pen.box.width, pen.box.height / 2
    colour = TEXT if enabled else FAINT
    if key:
        margin = min(14, pen.box.height / 3.5)
        room = pen.text(key, (width - margin, middle), min(size, 17), GOLD if enabled else FAINT, "right")
        pen.text(text, (margin, middle), size, colour, fit=width - room - 2 * margin - 4)
    else:
        pen.text(text, (width / 2, middle), size, colour, "centre", fit=width - 10)


def button(
    text: str,
    press: Callable[[], object],
    name: str,
    *,
    command: Cmd | None = None,
    size: float = 22,
    primary: bool = False,
    chosen: bool = False,
    tip: Tip | None = None,
    refusal: str = "",
) -> Widget:
    """If its `name` is a `Cmd`, that is its command too."""
    command = name if isinstance(name, Cmd) else command
    cap = key_name(command) if command else ""
    least = text_width(text, size) + (text_width(cap, 17) + 1.4 * size + 2 if cap else 22), 2 * size
    look = replace(_button(text, cap, size, primary, chosen, not refusal), size=least)
    return Widget(look, name, press, command, tip=tip, refusal=refusal, caption=text)


@face
def _dial(pen: Pen, caption: str, value: str, size: float) -> None:
    plate(pen, PANEL)
    width, height = pen.box.width, pen.box.height
    left = width * 0.4 if caption else 0
    pen.text(caption, (10, height / 2), size, DIM, fit=max(1, left - 12))
    pen.text(value, ((left + width) / 2, height / 2), size, TEXT, "centre", fit=width - left - 58)


@face
def _arrow(pen: Pen, way: int) -> None:
    x, y = pen.box.centre
    pen.polygon([(x + 5 * way, y), (x - 4 * way, y - 6), (x - 4 * way, y + 6)], TEXT if pen.lit else GOLD)


def turned(options: Sequence[T], now: T, way: int) -> T:
    """The next or previous option, round and round."""
    return options[(options.index(now) + way) % len(options)] if now in options else options[0]


def dial(
    caption: str,
    value: str,
    adjust: Callable[[int], object],
    *,
    name: str,
    size: float = BODY,
    tip: Tip | None = None,
) -> Node:
    """A value between two arrows."""
    whole = Widget(
        _dial(caption, value, size), name, lambda: adjust(1), adjust=adjust, tip=tip, caption=caption
    )
    less, more = (Widget(_arrow(way), press=partial(adjust, way), adjust=adjust).sized(28) for way in (-1, 1))
    arrows = row(Node().grown(2) if caption else None, row(less, SPRING, more).grown(3), gap=0)
    return stack(whole, arrows).sized(text_width(caption + value, size) + 80, 2 * size - 2)


@face
def _field(pen: Pen, text: str, placeholder: str, anchor: int | None = None, caret: int = 0) -> None:
    plate(pen, INK)
    middle, size = pen.box.height / 2, _field_size(text, pen.box.width)
    if not text:
        pen.text(placeholder, (_FIELD_MARGIN + 3, middle), BODY, FAINT, fit=pen.box.width - 24)
    letters = font(round(size * pen.scale))
    start, end = (_FIELD_MARGIN + letters.size(text[:it])[0] / pen.scale for it in (anchor or 0, caret))
    if anchor is not None:
        pen.fill(Box(min(start, end), middle - 12, abs(end - start), 24), NAVY)
        pen.line((end, middle - 10), (end, middle + 10), GOLD, 2)
    pen.text(text, (_FIELD_MARGIN, middle), size)


def _field_size(text: str, width: float) -> float:
    return 21 * min(1, (width - 3 * _FIELD_MARGIN) / max(1, text_width(text, 21)))


def _field_lines(text: str, width: float, height: float) -> tuple[list[str], int]:
    """Those of a wrapped field, and their size."""
    width -= 2 * _FIELD_MARGIN
    size = _size_to_fit(text, width, height - _FIELD_MARGIN, BODY)
    return ["".join(words for words, _ in line) for line in wrap(text, width, size)], size


@face
def _wrapped_field(pen: Pen, text: str, placeholder: str, anchor: int | None = None, caret: int = 0) -> None:
    plate(pen, INK)
    lines, size = _field_lines(text, pen.box.width, pen.box.height)
    letters, high, first = font(round(size * pen.scale)), leading(size), 0
    if not text:
        pen.prose(placeholder, pen.box.inset(_FIELD_MARGIN), BODY, FAINT)
    for place, line in enumerate(lines):
        top, last = _FIELD_MARGIN / 2 + place * high, first + len(line)
        ends = (line[: max(0, it - first)] for it in (anchor or 0, caret))
        start, end = (min(_FIELD_MARGIN + letters.size(it)[0] / pen.scale, pen.box.width - 4) for it in ends)
        if anchor is not None:
            pen.fill(Box(min(start, end), top, abs(end - start), high), NAVY)
            if first <= caret < last or caret == last == len(text):
                pen.line((end, top + 2), (end, top + high - 2), GOLD, 2)
        pen.text(line.rstrip(), (_FIELD_MARGIN, top + high / 2), size)
        first = last


def field(name: str, entry: Entry, placeholder: str = "", tip: Tip | None = None) -> Widget:
    command = name if isinstance(name, Cmd) else None
    look, height = (_wrapped_field, 160) if entry.wrapped else (_field, 40)
    sized = replace(look(entry.text, placeholder), size=(120, height))
    return Widget(sized, name, command=command, entry=entry, tip=tip)


def with_caret(look: Face, anchor: int, caret: int) -> Face:
    """A field's face while it has the focus."""
    return replace(look, options=(("anchor", anchor), ("caret", caret)))


def place_in_field(entry: Entry, room: Point, at: Point) -> int:
    """The gap between two letters that is nearest to a point, which is measured from the field's corner."""
    text, first, size = entry.text, 0, _field_size(entry.text, room[0])
    if entry.wrapped:
        lines, size = _field_lines(text, *room)
        place = min(max(0, int((at[1] - _FIELD_MARGIN / 2) // leading(size))), len(lines) - 1)
        text, first = lines[place].rstrip(), sum(map(len, lines[:place]))
    letters = font(round(size))
    gaps = range(len(text) + 1)
    return first + min(gaps, key=lambda it: abs(_FIELD_MARGIN + letters.size(text[:it])[0] - at[0]))


def notice(text: str, raised: bool = False) -> Node:
    """Under the top of a HUD, or `raised` over it."""
    words = panel(prose(text, 21, align="centre"), edge=RED, ground=INK, pad=(10,))
    return (
        words.sized(min(760, text_width(text, 21) + 48)).anchored(y=0).padded(8, 47 if raised else 142, 8, 8)
    )
