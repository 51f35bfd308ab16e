"""The log: its last lines on the HUD, and the whole of it with every sum."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.engine import live_settings
from game.engine.input import Input, key_name, keyed
from game.engine.theme import BRASS, DIM, GOLD, RAISED, TEXT, Box, colour_of, mix
from game.engine.widgets.layout import SPRING, Deferred, Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.scrolling import BAR_ROOM, ScrollingList
from game.engine.widgets.standard import button, dialog
from game.engine.widgets.text import Runs, leading, text_width, wrap
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.narration.arena.account import Line, in_percent
from game.rules.arena.bout import Bout
from game.screens.base import App, Dialog
from game.tip import Tip

_KEY_ROOM = 48
_CORNER_ROWS = 4
_OPENING = Line(("The gates are open.",), minor=True)


def coloured(bout: Bout, line: Line, in_full: bool = False) -> Runs:
    tone = GOLD if line.heading else DIM if line.minor else TEXT
    words = tuple(
        (bout.fighters[it].name, colour_of(bout.fighters[it])) if isinstance(it, int) else (it, tone)
        for it in line.worded(live_settings.current.gore)
    )
    if (roll := line.roll) is None:
        return words
    if in_full:
        return (*words, (f" ({'; '.join(filter(None, (line.dice, line.detail)))})", DIM))
    return (*words, (f" ({in_percent(roll)})", DIM))


@face
def _rows(pen: Pen, shown: tuple[Runs, ...]) -> None:
    pen.lines(shown, pen.box, 19)


@face
def _corner(pen: Pen, shown: tuple[Runs, ...], key: str) -> None:
    pen.panel()
    pen.lines(shown, Box(13, 9, pen.box.width - 20 - _KEY_ROOM, 0), 18)
    tab = Box(pen.box.width - _KEY_ROOM - 7, pen.box.height - 30, _KEY_ROOM, 22)
    pen.fill(tab, mix(RAISED, GOLD, 0.16 * pen.lit))
    pen.frame(tab, GOLD if pen.lit else BRASS)
    if text_width(key, 16) > 14:
        # A longer name than a letter is left to the tooltip.
        key = ""
    pen.lines(((("Log  ", TEXT), (key, GOLD)),), tab._replace(y=tab.y + 1), 16, "centre")


def rows(shown: Sequence[Runs], room: int = 0) -> Node:
    """Lines that are wrapped already, with `room` for at least so many."""
    return _rows(tuple(shown)).sized(height=max(room, len(shown)) * leading(19))


def last_lines(lines: Sequence[Runs], open_log: Callable[[], None], tip: str) -> Node:
    """A panel for a corner of the HUD."""

    def made(width: float, height: float) -> Node:
        shown: tuple[Runs, ...] = ()
        for line in reversed(lines):
            wrapped = tuple(wrap(line, width - 20 - _KEY_ROOM, 18))
            # The tail of an older line would mean nothing without its head.
            if shown and len(wrapped + shown) > _CORNER_ROWS:
                break
            shown = (wrapped + shown)[-_CORNER_ROWS:]
        return Widget(
            _corner(shown, key_name(Cmd.LOG)),
            Cmd.LOG,
            open_log,
            Cmd.LOG,
            tip=Tip(keyed("The log", Cmd.LOG), tip),
        )

    return Deferred(made).sized(372, 100).at_most(372, x=0)


def log_corner(bout: Bout, log: Sequence[Line], open_log: Callable[[], None]) -> Node:
    lines = [coloured(bout, line) for line in (_OPENING, *log[-12:]) if not line.heading]
    tip = "In brackets: the roll out of 100, then the chance that it had to stay within. Press for every sum."
    return last_lines(lines, open_log, tip)


class LogPage(Dialog):
    """Wrapped lines that scroll."""

    commands = Cmd.START, Cmd.END
    WIDTH = 1000

    def show(self, lines: Iterable[Runs], at_end: bool = False) -> None:
        self._rows = [it for line in lines for it in wrap(line, self.WIDTH - 56 - BAR_ROOM, 19)]
        self._scroll = ScrollingList(22, rows_a_notch=3, top=len(self._rows) * at_end)

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def page(self, heading: str, *buttons: Node) -> Node:
        scroll = self._scroll
        shown = scroll.with_bar(rows(scroll.shown(self._rows), scroll.rows))
        close = button("Close", self.back, Cmd.LOG).sized(160)
        foot = row(scroll.page_buttons("Earlier", "Later"), SPRING, buttons, SPRING, close)
        return dialog(heading, shown, foot, width=self.WIDTH)


class FullLog(LogPage):
    def __init__(self, app: App, bout: Bout, log: Sequence[Line]) -> None:
        super().__init__(app)
        self.show((coloured(bout, line, in_full=True) for line in log), at_end=True)
        self.focus = Cmd.LOG

    def layout(self) -> Iterator[Node]:
        yield self.page("The log")
