"""The look and place of a tooltip. Its words are the `Tip` that a screen gives its widget."""

from game.engine.page import page
from game.engine.theme import (
    GOLD,
    INK,
    RED,
    TEXT,
    Box,
)
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import Runs, text_height
from game.engine.widgets.widget import Widget, face

TIP_WIDTH = 330


@face
def _tooltip(pen: Pen, title: str, text: Runs) -> None:
    pen.panel(ground=INK, edge=GOLD)
    pen.text(title, (14, 21), 21, GOLD, fit=TIP_WIDTH - 28)
    pen.prose(text, Box(14, 35, TIP_WIDTH - 28, 0))


def tooltip(of: Widget, zoom: float, room: Box) -> Widget:
    """Below what it explains, or else above it, and always on the page."""
    title, text = of.tip or (of.caption or "Not now", "")
    runs = ((text, TEXT), (("\n" if text else "") + of.refusal, RED)) if of.refusal else ((text, TEXT),)
    width, height = TIP_WIDTH * zoom, (text_height(runs, TIP_WIDTH - 28) + 47) * zoom
    x = min(max(room.x + 6, of.box.centre[0] - width / 2), room.right - width - 6)
    below = of.box.bottom + 6
    y = below if below + height < page().height else max(6, of.box.y - height - 6)
    return Widget(_tooltip(title, runs), box=Box(x, y, width, height), zoom=zoom)
