"""Where Tab and the arrows take the focus. Only a named widget can have it."""

from functools import partial

from game.engine.theme import Box
from game.engine.widgets.widget import Widget


def by_tab(widgets: list[Widget], focus: str, way: int) -> str:
    """What can be pressed comes before what can only be read."""
    names = [widget.name for widget in sorted(widgets, key=lambda it: not it.live) if widget.name]
    if not names:
        return focus
    place = names.index(focus) + way if focus in names else min(way, 0)
    return names[place % len(names)]


def by_arrow(widgets: list[Widget], start: Widget, across: int, down: int) -> str:
    named, here = [widget for widget in widgets if widget.name], start.box
    if ahead := [widget for widget in named if _beyond(here, widget.box, across, down)]:
        return min(ahead, key=partial(_remoteness, here, across)).name
    # Off one end of a column, and on at the other.
    column = (it for it in named if down and it.box.x < here.right and here.x < it.box.right)
    return min(column, key=lambda it: down * it.box.y, default=start).name


def _beyond(here: Box, there: Box, across: int, down: int) -> bool:
    x, y = there.centre
    if here.holds(there.centre) or there.holds(here.centre):
        # One lies on the other, as a dial does on a card.
        here = Box(*here.centre, 0, 0)
    ways = {(1, 0): x > here.right, (-1, 0): x < here.x, (0, 1): y > here.bottom, (0, -1): y < here.y}
    return ways[across, down]


def _remoteness(here: Box, across: int, widget: Widget) -> float:
    there = widget.box
    gap_x = max(0, there.x - here.right, here.x - there.right)
    gap_y = max(0, there.y - here.bottom, here.y - there.bottom)
    aside = gap_y if across else gap_x
    return 4 * aside + gap_x + gap_y + 0.01 * (abs(there.x - here.x) + abs(there.y - here.y))
