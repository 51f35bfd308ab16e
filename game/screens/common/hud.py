"""The frame of every HUD: a column at each side of the window, the world between, and a strip at the foot."""

from game.engine.widgets.layout import Items, Node, column, row
from game.stage.hud_bands import LEAST_HUD

MARGIN, GAP = 8, 6
MIDDLE_WIDTH = 516
"""The most for what stands between the two sides."""


def hud(left: Items, middle: Items, right: Items, side_width: float, foot: Node | None = None) -> Node:
    one, between, other = (column(it, gap=GAP) for it in (left, middle, right))
    columns = row(one.sized(side_width), between.grown(), other.sized(side_width), gap=GAP)
    return column(columns.grown(), foot, gap=GAP).padded(MARGIN).sized(*LEAST_HUD)


def top_strip(left: Node, heading: Node, right: Node) -> Node:
    """A heading between two buttons."""
    strip = row(left.sized(84).grown(2), heading.sized(200).grown(5), right.sized(84).grown(2), gap=GAP)
    return strip.sized(height=36).at_most(MIDDLE_WIDTH)
