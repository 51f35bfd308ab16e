"""The standard widgets: panel, label, button, dial, text field and notice."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.engine.input import key_name
from game.engine.page import page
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
    font,
    mix,
)
from game.engine.widgets.pen import Align, Pen, Sprite
from game.engine.widgets.text import Runs, text_height, text_width
from game.engine.widgets.widget import Entry, Face, Tip, Widget, face
from game.input_map import Cmd

T = TypeVar("T")
_FIELD_MARGIN = 10


@face
def panel(pen: Pen, heading: str = "", edge: Colour = BRASS) -> None:
    pen.panel(edge=edge)
    if heading:
        pen.text(heading, (pen.box.width / 2, 32), 26, GOLD, "centre", title=True, fit=pen.box.width - 40)
        pen.line((24, 56), (pen.box.width - 24, 56), mix(PANEL, BRASS, 0.6))


@face
def label(
    pen: Pen, text: str, size: float = BODY, colour: Colour = TEXT, align: Align = "left", title: bool = False
) -> None:
    x = {"left": 1, "centre": pen.box.width / 2, "right": pen.box.width - 1}[align]
    pen.text(text, (x, pen.box.height / 2), size, colour, align, title=title, fit=pen.box.width - 2)


@face
def prose(
    pen: Pen, text: str | Runs, size: float = BODY, colour: Colour = TEXT, align: Align = "left"
) -> None:
    pen.prose(text, pen.box, size, colour, align)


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
def _button(pen: Pen, text: str, key: str, size: float, primary: bool, chosen: bool, enabled: bool) -> None:
    plate(pen, BLOOD if primary else RAISED, chosen, enabled)
    width, middle = pen.box.width, pen.box.height / 2
    colour = TEXT if enabled else FAINT
    if key:
        margin = min(14, pen.box.height / 3)
        room = pen.text(key, (width - margin, middle), min(size, 17), GOLD if enabled else FAINT, "right")
        pen.text(text, (margin, middle), size, colour, fit=width - room - 2 * margin - 4)
    else:
        pen.text(text, (width / 2, middle), size, colour, "centre", fit=width - 10)


def button(
    box: Box,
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
    look = _button(text, key_name(command) if command else "", size, primary, chosen, not refusal)
    return Widget(box, look, name, press, command, tip=tip, refusal=refusal, caption=text)


def term(box: Box, tip: Tip, name: str) -> Widget:
    """A place on a panel that explains itself to the pointer or the focus."""
    return Widget(box, name=name, tip=tip)


@face
def _dial(pen: Pen, caption: str, value: str, size: float) -> None:
    plate(pen, PANEL)
    width, height = pen.box.width, pen.box.height
    left = width * 0.4 if caption else 0
    pen.text(caption, (10, height / 2), size, DIM, fit=max(1, left - 12))
    pen.text(value, ((left + width) / 2, height / 2), size, TEXT, "centre", fit=width - left - 52)


@face
def _arrow(pen: Pen, way: int) -> None:
    x, y = pen.box.centre
    pen.polygon([(x + 5 * way, y), (x - 4 * way, y - 6), (x - 4 * way, y + 6)], TEXT if pen.lit else GOLD)


def turned(options: Sequence[T], now: T, way: int) -> T:
    """The next or previous option, round and round."""
    return options[(options.index(now) + way) % len(options)] if now in options else options[0]


def dial(
    box: Box,
    caption: str,
    value: str,
    adjust: Callable[[int], object],
    *,
    name: str,
    size: float = BODY,
    tip: Tip | None = None,
) -> Iterator[Widget]:
    """A value between two arrows."""
    yield Widget(
        box, _dial(caption, value, size), name, lambda: adjust(1), adjust=adjust, tip=tip, caption=caption
    )
    left = box.width * 0.4 if caption else 0
    yield Widget(box.part(left, 0, 28, box.height), _arrow(-1), press=lambda: adjust(-1), adjust=adjust)
    yield Widget(
        box.part(box.width - 28, 0, 28, box.height), _arrow(1), press=lambda: adjust(1), adjust=adjust
    )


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
    return 21 * min(1, (width - 2 * _FIELD_MARGIN) / max(1, text_width(text, 21)))


def field(box: Box, name: str, entry: Entry, placeholder: str = "", tip: Tip | None = None) -> Widget:
    command = name if isinstance(name, Cmd) else None
    return Widget(box, _field(entry.text, placeholder), name, command=command, entry=entry, tip=tip)


def with_caret(look: Face, anchor: int, caret: int) -> Face:
    """A field's face while it has the focus."""
    return look._replace(options=(("anchor", anchor), ("caret", caret)))


def place_in_field(text: str, width: float, x: float) -> int:
    """The gap between two letters that is nearest to `x` from the field's left edge."""
    letters = font(round(_field_size(text, width)))
    return min(range(len(text) + 1), key=lambda it: abs(_FIELD_MARGIN + letters.size(text[:it])[0] - x))


@face
def _notice(pen: Pen, text: str) -> None:
    pen.panel(ground=INK, edge=RED)
    pen.prose(text, pen.box.inset(10), 21, align="centre")


def notice(text: str) -> Widget:
    width = min(760, text_width(text, 21) + 48)
    height = text_height(text, width - 20, 21) + 20
    return Widget(Box((page().width - width) / 2, 142, width, height), _notice(text))
