"""What can happen in a bout. An event states its outcome, so applying it takes no rule and no die."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.grid.facing import Direction
from game.grid.terrain import Fixture, Tile, with_fixtures
from game.rules.arena.blow import Blow, Landing
from game.rules.arena.bout import Bout, Lying, Turn
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.terms import Cause, Fate, Guard, Hand, Harm, Part, Plea, Purpose, Style, Work
from game.rules.dice import Roll


class Event(Struct, frozen=True, tag=True, tag_field="event"):
    def apply(self, bout: Bout) -> Bout:
        raise NotImplementedError


def after(bout: Bout, events: Iterable[Event]) -> Bout:
    for event in events:
        bout = event.apply(bout)
    return bout


def _holding(bout: Bout, who: int, hand: Hand, item: Item | None) -> Bout:
    if hand is Hand.OFF:
        return bout.with_fighter(who, off=item)
    return bout.with_fighter(who, main=item, notched=False)


# Turns


class Ordered(Event, frozen=True):
    order: tuple[int, ...]

    def apply(self, bout: Bout) -> Bout:
        return replace(bout, order=self.order)


class TurnBegan(Event, frozen=True):
    fighter: int
    round: int
    ap: int

    def apply(self, bout: Bout) -> Bout:
        man = bout.fighters[self.fighter]
        if man.guard or man.staggered:
            bout = bout.with_fighter(self.fighter, guard=None, staggered=False)
        if man.dazed or man.exposure or man.styles:
            bout = bout.with_fighter(self.fighter, dazed=0, exposure=0, styles=frozenset())
        return replace(bout, round=self.round, turn=Turn(self.fighter, self.ap, man.at))


class Paid(Event, frozen=True):
    ap_left: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_turn(ap=self.ap_left)


class Ended(Event, frozen=True):
    winner: int | None
    on_favour: bool

    def apply(self, bout: Bout) -> Bout:
        return replace(bout, over=True, winner=self.winner)


# Footwork


class Stepped(Event, frozen=True):
    fighter: int
    to: Tile
    charging: bool = False

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, at=self.to)


class Turned(Event, frozen=True):
    fighter: int
    facing: Direction

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, facing=self.facing)


class Guarded(Event, frozen=True):
    """With none, his guard is spent or broken."""

    fighter: int
    guard: Guard | None

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, guard=self.guard)


class GaveGround(Event, frozen=True):
    fighter: int
    path: tuple[Tile, ...]

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, at=self.path[-1], guard=None)


class Staggered(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, staggered=True, guard=None)


class Halted(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_turn(halted=True)


class Disengaged(Event, frozen=True):
    """He tried to slip one opponent."""

    fighter: int
    foe: int
    roll: Roll

    def apply(self, bout: Bout) -> Bout:
        passed = bout.turn.passed | {self.foe} if self.roll.passed else bout.turn.passed
        return bout.with_turn(disengaged=True, passed=passed)


class Pushed(Event, frozen=True):
    fighter: int
    path: tuple[Tile, ...]
    stopped_short: bool
    driven: bool = False
    """By a blow, and not by a push or a throw."""

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, at=self.path[-1]) if self.path else bout


class Slammed(Event, frozen=True):
    """He met a hazard, or whatever stopped him short. His fall and the damage follow."""

    fighter: int
    into: Tile

    def apply(self, bout: Bout) -> Bout:
        return bout


class Fell(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, prone=True, guard=None)


class Stood(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, prone=False)


# The ground


class Marked(Event, frozen=True):
    """These tiles turn dangerous when the round that is about to begin ends."""

    tiles: tuple[Tile, ...]

    def apply(self, bout: Bout) -> Bout:
        return replace(bout, marked=self.tiles)


class GroundChanged(Event, frozen=True):
    fixtures: tuple[tuple[Tile, Fixture], ...]

    def apply(self, bout: Bout) -> Bout:
        return replace(bout, grid=with_fixtures(bout.grid, self.fixtures))


# Strikes and wounds


class Struck(Event, frozen=True):
    """An attack was rolled, hit or miss. What it did follows as further events."""

    blow: Blow
    landing: Landing

    @property
    def hit(self) -> bool:
        return self.landing.to_hit.passed

    def apply(self, bout: Bout) -> Bout:
        if self.blow.purpose is Purpose.FREE:
            return bout.with_turn(passed=bout.turn.passed | {self.blow.attacker})
        if self.blow.purpose is Purpose.RIPOSTE:
            return bout
        return bout if bout.turn.attacked else bout.with_turn(attacked=True)


class Exposed(Event, frozen=True):
    fighter: int
    styles: frozenset[Style]
    exposure: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, styles=self.styles, exposure=self.exposure)


class Hurt(Event, frozen=True):
    fighter: int
    cause: Cause
    damage: int
    health: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, health=self.health)


class Wounded(Event, frozen=True):
    """The part's harm, his bleeding and his lost AP, as they now stand."""

    fighter: int
    part: Part
    harm: Harm
    bleeding: int
    dazed: int

    def apply(self, bout: Bout) -> Bout:
        wounds = tuple((dict(bout.fighters[self.fighter].wounds) | {self.part: self.harm}).items())
        return bout.with_fighter(self.fighter, wounds=wounds, bleeding=self.bleeding, dazed=self.dazed)


class Winded(Event, frozen=True):
    """His lost AP, as they now stand."""

    fighter: int
    dazed: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, dazed=self.dazed)


class ChinkOpened(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, chink=True)


class Downed(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, fate=Fate.DOWN, health=0, guard=None, staggered=False)


# Equipment and missiles


class Drew(Event, frozen=True):
    fighter: int
    place: int
    """On his belt."""
    hand: Hand

    def apply(self, bout: Bout) -> Bout:
        belt = bout.fighters[self.fighter].belt
        bout = bout.with_fighter(self.fighter, belt=belt[: self.place] + belt[self.place + 1 :])
        return _holding(bout, self.fighter, self.hand, belt[self.place])


class Sheathed(Event, frozen=True):
    fighter: int
    hand: Hand

    def apply(self, bout: Bout) -> Bout:
        man = bout.fighters[self.fighter]
        bout = bout.with_fighter(self.fighter, belt=(*man.belt, man.held(self.hand)))
        return _holding(bout, self.fighter, self.hand, None)


class Dropped(Event, frozen=True):
    fighter: int
    hand: Hand
    item: Item

    def apply(self, bout: Bout) -> Bout:
        bout = replace(bout, sand=(*bout.sand, Lying(bout.fighters[self.fighter].at, self.item)))
        return _holding(bout, self.fighter, self.hand, None)


class PickedUp(Event, frozen=True):
    fighter: int
    place: int
    """Among the things on the sand."""
    hand: Hand

    def apply(self, bout: Bout) -> Bout:
        rest = replace(bout, sand=bout.sand[: self.place] + bout.sand[self.place + 1 :])
        return _holding(rest, self.fighter, self.hand, bout.sand[self.place].item)


class Notched(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, notched=True)


class Loosed(Event, frozen=True):
    fighter: int
    hand: Hand
    left: Weapon | None
    """What stays in his hand: the bow with an arrow fewer, or nothing."""

    def apply(self, bout: Bout) -> Bout:
        return _holding(bout, self.fighter, self.hand, self.left)


class NetFell(Event, frozen=True):
    fighter: int
    net: Weapon
    caught: bool

    def apply(self, bout: Bout) -> Bout:
        if self.caught:
            return bout.with_fighter(self.fighter, net=self.net, guard=None)
        return replace(bout, sand=(*bout.sand, Lying(bout.fighters[self.fighter].at, self.net)))


class Untangled(Event, frozen=True):
    fighter: int
    net: Weapon
    cut: bool = False
    """It is ruined, and does not fall to the sand. The work spares him the lash, as an attack would."""

    def apply(self, bout: Bout) -> Bout:
        if self.cut:
            bout = bout.with_turn(attacked=True)
        else:
            bout = replace(bout, sand=(*bout.sand, Lying(bout.fighters[self.fighter].at, self.net)))
        return bout.with_fighter(self.fighter, net=None)


# Grapples


class Seized(Event, frozen=True):
    """The trial of strength for a hold."""

    holder: int
    held: int
    roll: Roll

    def apply(self, bout: Bout) -> Bout:
        if not self.roll.passed:
            return bout
        bout = bout.with_fighter(self.holder, holding=self.held)
        return bout.with_fighter(self.held, held_by=self.holder, guard=None)


class Struggled(Event, frozen=True):
    """The held man's try to break free, as his turn starts."""

    holder: int
    held: int
    roll: Roll

    def apply(self, bout: Bout) -> Bout:
        return bout


class Worked(Event, frozen=True):
    holder: int
    held: int
    work: Work
    roll: Roll | None
    chokes: int

    @property
    def succeeded(self) -> bool:
        return self.roll is None or self.roll.passed

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.held, chokes=self.chokes).with_turn(attacked=True)


class Released(Event, frozen=True):
    holder: int
    held: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.holder, holding=None).with_fighter(self.held, held_by=None, chokes=0)


# The crowd


class Favoured(Event, frozen=True):
    fighter: int
    favour: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, favour=self.favour)


class Rallied(Event, frozen=True):
    """His second wind, which also stops his bleeding."""

    fighter: int
    regained: int
    health: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, health=self.health, bleeding=0, rallied=True)


class Gifted(Event, frozen=True):
    """A weapon thrown down from the stands. With no hand for it, it goes on his belt."""

    fighter: int
    item: Weapon
    hand: Hand | None

    def apply(self, bout: Bout) -> Bout:
        if self.hand:
            return _holding(bout, self.fighter, self.hand, self.item)
        return bout.with_fighter(self.fighter, belt=(*bout.fighters[self.fighter].belt, self.item))


class Yielded(Event, frozen=True):
    fighter: int

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, fate=Fate.YIELDED)


class Asked(Event, frozen=True):
    """The verdict on a beaten foe waits for the victor's say."""

    fighter: int
    foe: int

    def apply(self, bout: Bout) -> Bout:
        return bout


class Pleaded(Event, frozen=True):
    """The victor's say, which the roll that follows takes into account."""

    fighter: int
    foe: int
    plea: Plea

    def apply(self, bout: Bout) -> Bout:
        return bout


class Judged(Event, frozen=True):
    fighter: int
    roll: Roll

    def apply(self, bout: Bout) -> Bout:
        return bout.with_fighter(self.fighter, spared=self.roll.passed)
