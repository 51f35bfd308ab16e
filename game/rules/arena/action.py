"""What every action has in common."""

from collections.abc import Iterable
from typing import ClassVar, Self

from msgspec import Struct

from game.rules.arena.bout import Bout
from game.rules.arena.events import Event, Paid, Struck
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Refusal
from game.rules.arena.trait import Trait
from game.rules.dice import Dice


class Scene:
    """An action as it unfolds: each event is applied as it is told, so the next rule sees its effect."""

    provokes = True
    """A forecast turns this off to see an action without the free attacks that it gives."""

    def __init__(self, bout: Bout, dice: Dice) -> None:
        self.bout = bout
        self.dice = dice
        self.events: list[Event] = []

    def __getitem__(self, who: int) -> Fighter:
        return self.bout.fighters[who]

    @property
    def me(self) -> int:
        return self.bout.turn.fighter

    def tell(self, event: Event) -> None:
        self.events.append(event)
        self.bout = event.apply(self.bout)

    def pay(self, ap: int) -> None:
        if ap:
            self.tell(Paid(self.bout.turn.ap - ap))


class Action(Struct, frozen=True):
    """Something that the fighter whose turn it is may choose to do."""

    name: ClassVar[str]
    cost: ClassVar[int] = 0

    @classmethod
    def choices(cls, bout: Bout) -> Iterable[Self]:
        """Every one of its kind that may be legal now."""
        return (cls(),)

    def ap(self, bout: Bout) -> int:
        return self.cost

    def obstacle(self, bout: Bout) -> Refusal | None:
        """What forbids it, AP aside."""
        return None

    def refusal(self, bout: Bout) -> Refusal | None:
        if bout.over:
            return Refusal.OVER
        return self.obstacle(bout) or (Refusal.NO_AP if self.ap(bout) > bout.turn.ap else None)

    def perform(self, scene: Scene) -> None:
        """Pay for it and tell what comes of it."""
        raise NotImplementedError


class Acts(Trait):
    """Reacts to events, or offers actions. A weapon's traits get `on_attack` only for its own blows."""

    def on_attack(self, scene: Scene, struck: Struck, weapon: Weapon) -> None:
        """Its bearer's blow has been rolled, and has done no damage yet."""

    def on_attacked(self, scene: Scene, struck: Struck) -> None:
        """A blow at its bearer is over, hit or miss, and he is still fighting."""

    def on_provoked(self, scene: Scene, who: int) -> None:
        """The actor tries to step or shoot from a tile that its bearer, `who`, threatens."""

    def on_turn_start(self, scene: Scene) -> None:
        """Its bearer's turn has begun."""

    def on_turn_end(self, scene: Scene) -> None:
        """Its bearer ends his turn."""

    def offer(self, bout: Bout) -> Iterable[Action]:
        """Actions that its bearer may try on his turn. Each still decides whether it is legal."""
        return ()


def rooted(bout: Bout) -> Refusal | None:
    """What keeps the actor from taking a step."""
    return bout.actor.stats.rooted or (Refusal.HALTED if bout.turn.halted else None)
