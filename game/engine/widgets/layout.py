"""Rows, columns and anchors. Each node says how little room it needs, and is then given its box.

Lengths are page units at the normal interface size. A box is on the page itself, and `zoom` lies between.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from game.engine.theme import Box

NOWHERE = Box(0, 0, 0, 0)


class Node:
    """On its own, it is empty space."""

    grow: float = 0
    """Its share of a row or column, among those that have one."""

    @property
    def least_width(self) -> float:
        return 0

    def least_height(self, width: float) -> float:
        return 0

    def place(self, box: Box, zoom: float) -> Iterator["Node"]:
        """Yields the widgets in it, back to front, each with its box."""
        return iter(())

    def sized(self, width: float | None = None, height: float | None = None) -> "Node":
        """It asks for this much, whatever is in it."""
        return _Sized(self, width, height)

    def grown(self, share: float = 1) -> "Node":
        grown = _Wrapper(self)
        grown.grow = share
        return grown

    def padded(self, *sides: float) -> "Node":
        """One length all round; or across and down; or left, top, right and bottom."""
        return _Padded(self, (sides * 4)[:4])

    def anchored(self, x: float | None = 0.5, y: float | None = 0.5) -> "Node":
        """It takes only the room that it needs, from 0 (left or top) to 1 along its box. None stretches."""
        return _Anchored(self, x, y)

    def at_most(
        self, width: float = math.inf, height: float = math.inf, x: float = 0.5, y: float = 0.5
    ) -> "Node":
        """It stretches this far, and is then anchored."""
        return _Capped(self, width, height, x, y)


Items = Node | Iterable[Node | None] | None


def _nodes(items: Iterable[Items]) -> list[Node]:
    lists = ([it] if isinstance(it, Node) else it or () for it in items)
    return [node for nodes in lists for node in nodes if node]


def fitted(node: Node, box: Box, zoom: float) -> Iterator[Node]:
    """Place it at that zoom, or at the greatest for which the box has room."""
    zoom = min(zoom, box.width / max(1, node.least_width))
    return node.place(box, min(zoom, box.height / max(1, node.least_height(box.width / zoom))))


def _aligned(box: Box, width: float, height: float, x: float, y: float) -> Box:
    width, height = min(width, box.width), min(height, box.height)
    return box.part((box.width - width) * x, (box.height - height) * y, width, height)


class _Wrapper(Node):
    def __init__(self, inner: Node) -> None:
        self._inner, self.grow = inner, inner.grow

    @property
    def least_width(self) -> float:
        return self._inner.least_width

    def least_height(self, width: float) -> float:
        return self._inner.least_height(width)

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        return self._inner.place(box, zoom)


class _Sized(_Wrapper):
    def __init__(self, inner: Node, width: float | None, height: float | None) -> None:
        super().__init__(inner)
        self._width, self._height = width, height

    @property
    def least_width(self) -> float:
        return self._inner.least_width if self._width is None else self._width

    def least_height(self, width: float) -> float:
        return self._inner.least_height(width) if self._height is None else self._height


class _Padded(_Wrapper):
    def __init__(self, inner: Node, sides: Sequence[float]) -> None:
        super().__init__(inner)
        self._left, self._top, right, bottom = sides
        self._across, self._down = self._left + right, self._top + bottom

    @property
    def least_width(self) -> float:
        return self._inner.least_width + self._across

    def least_height(self, width: float) -> float:
        return self._inner.least_height(width - self._across) + self._down

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        size = box.width - self._across * zoom, box.height - self._down * zoom
        return self._inner.place(box.part(self._left * zoom, self._top * zoom, *size), zoom)


class _Anchored(_Wrapper):
    def __init__(self, inner: Node, x: float | None, y: float | None) -> None:
        super().__init__(inner)
        self._x, self._y = x, y

    def _width(self, room: float) -> float:
        return room if self._x is None else min(room, self.least_width)

    def least_height(self, width: float) -> float:
        return self._inner.least_height(self._width(width))

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        width = self._width(box.width / zoom)
        height = box.height if self._y is None else self._inner.least_height(width) * zoom
        return self._inner.place(_aligned(box, width * zoom, height, self._x or 0, self._y or 0), zoom)


class _Capped(_Wrapper):
    def __init__(self, inner: Node, width: float, height: float, x: float, y: float) -> None:
        super().__init__(inner)
        self._width, self._height, self._at = width, height, (x, y)

    def least_height(self, width: float) -> float:
        return self._inner.least_height(min(width, self._width))

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        return self._inner.place(_aligned(box, self._width * zoom, self._height * zoom, *self._at), zoom)


def _lengths(nodes: list[Node], least: list[float], room: float) -> list[float]:
    """Those that grow share what the rest leave. If there is too little, they are the first to shrink."""
    growing = [place for place, node in enumerate(nodes) if node.grow]
    wanted = sum(least[place] for place in growing)
    left = room - sum(least) + wanted
    if left < 0:
        return [
            0 if node.grow else it * max(0, room) / (room - left)
            for node, it in zip(nodes, least, strict=True)
        ]
    lengths, shares = least[:], sum(nodes[place].grow for place in growing)
    if left < wanted:
        return [it * left / wanted if node.grow else it for node, it in zip(nodes, least, strict=True)]
    for place in sorted(growing, key=lambda it: -least[it] / nodes[it].grow):
        lengths[place] = max(least[place], left * nodes[place].grow / shares)
        left, shares = left - lengths[place], shares - nodes[place].grow
    return lengths


class _Group(Node):
    def __init__(self, items: Iterable[Items], gap: float = 0, even: bool = False) -> None:
        self._nodes = [it.grown() if even else it for it in _nodes(items)]
        self._gap, self._gaps = gap, gap * max(0, len(self._nodes) - 1)
        self._heights: dict[float, list[float]] = {}

    @cached_property
    def least_width(self) -> float:
        return max((it.least_width for it in self._nodes), default=0)

    def _widths(self, width: float) -> list[float]:
        return [width] * len(self._nodes)

    def _least_heights(self, width: float) -> list[float]:
        if (width := round(width, 3)) not in self._heights:
            each = zip(self._nodes, self._widths(width), strict=True)
            self._heights[width] = [node.least_height(its) for node, its in each]
        return self._heights[width]

    def least_height(self, width: float) -> float:
        return max(self._least_heights(width), default=0)

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        for node in self._nodes:
            yield from node.place(box, zoom)


class _Row(_Group):
    @cached_property
    def least_width(self) -> float:
        return sum(it.least_width for it in self._nodes) + self._gaps

    def _widths(self, width: float) -> list[float]:
        return _lengths(self._nodes, [it.least_width for it in self._nodes], width - self._gaps)

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        x = box.x
        for node, width in zip(self._nodes, self._widths(box.width / zoom), strict=True):
            yield from node.place(Box(x, box.y, width * zoom, box.height), zoom)
            x += (width + self._gap) * zoom


class _Column(_Group):
    def least_height(self, width: float) -> float:
        return sum(self._least_heights(width)) + self._gaps

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        y, least = box.y, self._least_heights(box.width / zoom)
        for node, height in zip(
            self._nodes, _lengths(self._nodes, least, box.height / zoom - self._gaps), strict=True
        ):
            yield from node.place(Box(box.x, y, box.width, height * zoom), zoom)
            y += (height + self._gap) * zoom


class _Flow(Node):
    def __init__(self, items: Iterable[Items], gap: float, x: float | None) -> None:
        self._nodes, self._gap, self._x = _nodes(items), gap, x

    def _lines(self, width: float) -> Node:
        lines: list[list[Node]] = []
        used = math.inf
        for node in self._nodes:
            if used + node.least_width > width + 0.01:
                lines.append([])
                used = 0
            lines[-1].append(node)
            used += node.least_width + self._gap
        return column((row(it, gap=self._gap).anchored(self._x, 0) for it in lines), gap=self._gap)

    def least_height(self, width: float) -> float:
        return self._lines(width).least_height(width)

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        return self._lines(box.width / zoom).place(box, zoom)


class Deferred(Node):
    """What cannot be made until its width and height are known. It asks for no room."""

    def __init__(self, make: Callable[[float, float], Node]) -> None:
        self._make = make

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        return self._make(round(box.width / zoom, 3), round(box.height / zoom, 3)).place(box, zoom)


class Slot(Node):
    """Spare room in one layer of a screen, which a later layer may fill."""

    grow = 1
    box, zoom = NOWHERE, 1.0

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        self.box, self.zoom = box, zoom
        return iter(())

    def fill(self, node: Node) -> Node:
        return _Filling(self, node)


class _Filling(Node):
    def __init__(self, slot: Slot, node: Node) -> None:
        self._slot, self._node = slot, node

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        return fitted(self._node, self._slot.box, self._slot.zoom)


SPRING = Node().grown()
"""Space that pushes its neighbours apart."""


def row(*items: Items, gap: float = 8, even: bool = False) -> Node:
    """Left to right, each as tall as the row. With `even`, they all grow alike."""
    return _Row(items, gap, even)


def column(*items: Items, gap: float = 8, even: bool = False) -> Node:
    """Top to bottom, each as wide as the column."""
    return _Column(items, gap, even)


def stack(*items: Items) -> Node:
    """Back to front, in one box."""
    return _Group(items)


def flow(*items: Items, gap: float = 3, x: float | None = 0) -> Node:
    """Like words, on as many lines as they take. Each line is anchored by `x`."""
    return _Flow(items, gap, x)


def grid(items: Iterable[Node], columns: int, gap: float = 8) -> Node:
    """Row by row, in columns of one width."""
    cells = [it.sized(0) for it in items]
    cells += [Node()] * (-len(cells) % columns)
    return column(
        (row(cells[at : at + columns], gap=gap, even=True) for at in range(0, len(cells), columns)), gap=gap
    )
