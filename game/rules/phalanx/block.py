"""A contingent as its general sees it: a rectangle of men, with cohesion and breath."""

from msgspec import Struct

from game.rules.phalanx.battle import Contingent
from game.rules.phalanx.terms import AHEAD, DOWN, LEFT, UP, Face, Facing, Order, Pace, Troops
from game.rules.phalanx.terrain import Area


class Block(Struct, eq=False, gc=False):
    """The rules change it in place, and tell each change as an event. A search copies it cheaply."""

    index: int
    side: int
    drill: int
    pace: Pace
    wine: bool
    archers: bool
    size: int
    files: int
    living: int
    hurt: int
    left: int
    top: int
    right: int
    bottom: int
    facing: Facing
    cohesion: int
    full_cohesion: int
    breath: int
    ground: int
    general: bool
    lapping: bool
    pursuing: bool
    fled: bool
    order: Order = Order.HOLD
    """This round's."""

    @classmethod
    def of(cls, index: int, it: Contingent) -> "Block":
        return cls(
            index, it.side, it.drill, it.plan.pace, it.plan.wine, it.troops is Troops.ARCHERS,
            it.size, len(it.files), it.living, sum(man.hurt for file in it.files for man in file.men),
            *it.area, it.facing, it.cohesion, it.full_cohesion, it.breath, it.ground,
            it.general, it.lapping, it.pursuing, it.fled,
        )  # fmt: skip

    @property
    def area(self) -> Area:
        return Area(self.left, self.top, self.right, self.bottom)

    @property
    def depth(self) -> int:
        """In metres, as it was drawn up."""
        return self.bottom - self.top if self.facing <= DOWN else self.right - self.left

    def span(self, way: Facing) -> tuple[int, int]:
        """The columns, or the rows, that it would sweep if it went that way."""
        return (self.left, self.right) if way <= DOWN else (self.top, self.bottom)

    def strip(self, way: Facing, near: int, far: int) -> tuple[int, int, int, int]:
        """The ground between two distances beyond one of its sides. From -1 to 0 is its own edge."""
        if way is UP:
            return self.left, self.top - far, self.right, self.top - near
        if way is DOWN:
            return self.left, self.bottom + near, self.right, self.bottom + far
        if way is LEFT:
            return self.left - far, self.top, self.left - near, self.bottom
        return self.right + near, self.top, self.right + far, self.bottom

    def beside(self, way: Facing, low: int, high: int, depth: int) -> Area:
        """The ground of men who face `way` into this block, across the columns or rows `low` to `high`."""
        if way is UP:
            return Area(low, self.bottom, high, self.bottom + depth)
        if way is DOWN:
            return Area(low, self.top - depth, high, self.top)
        if way is LEFT:
            return Area(self.right, low, self.right + depth, high)
        return Area(self.left - depth, low, self.left, high)

    def gap(self, way: Facing, to: "Block | Area") -> int:
        """Metres from its side that way to the near side of the other. Less than 0 if that is not beyond."""
        if way is UP:
            return self.top - to.bottom
        if way is DOWN:
            return to.top - self.bottom
        return self.left - to.right if way is LEFT else to.left - self.right

    def distance(self, to: "Block | Area") -> int:
        across = max(0, to.left - self.right, self.left - to.right)
        return across + max(0, to.top - self.bottom, self.top - to.bottom)

    def step(self, way: Facing, metres: int) -> None:
        across, along = AHEAD[way]
        self.left += across * metres
        self.right += across * metres
        self.top += along * metres
        self.bottom += along * metres

    def stand(self, area: Area, facing: Facing) -> None:
        self.left, self.top, self.right, self.bottom = area
        self.facing = facing


class Contact(Struct, gc=False):
    """Files of one block with their spears at another. Front to front, there is one each way."""

    attacker: Block
    target: Block
    face: Face
    way: Facing
    """As those files face."""
    low: int
    high: int
    """The columns or rows in which they meet it."""
    gap: int
    lapped: bool = False
    crowded: bool = False
    """They are in a gap, two men to the metre."""

    @property
    def area(self) -> Area:
        depth = self.attacker.depth
        return self.target.beside(self.way, self.low, self.high, -(-depth // 2) if self.crowded else depth)

    @property
    def files(self) -> int:
        return self.high - self.low
