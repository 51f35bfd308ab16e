"""A bout at one moment. It never changes: applying an event gives the next one."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.grid.disengage import Threats
from game.grid.reach import within_reach
from game.grid.terrain import Grid, Tile
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.trait import Trait


class Turn(Struct, frozen=True):
    fighter: int = 0
    ap: int = 0
    start: Tile = (0, 0)
    attacked: bool = False
    halted: bool = False
    """A free attack wounded him, so he moves no more."""
    disengaged: bool = False
    passed: frozenset[int] = frozenset()
    """Opponents who have had their free attack, or whom he has slipped."""


class Lying(Struct, frozen=True):
    at: Tile
    item: Item


class Bout(Struct, frozen=True):
    """Fighters go by their place in `fighters`."""

    grid: Grid
    unarmed: Weapon
    fighters: tuple[Fighter, ...]
    order: tuple[int, ...] = ()
    round: int = 0
    turn: Turn = Turn()
    sand: tuple[Lying, ...] = ()
    over: bool = False
    winner: int | None = None
    """The side that won; none in a draw."""
    hold: int = 0
    """If any, the round that side 1 wins by outlasting."""
    marked: tuple[Tile, ...] = ()
    """Ground that turns dangerous when this round ends."""
    brought: tuple[tuple[Weapon, ...], ...] = ()
    """Each kind of weapon that each man walked in with."""

    @property
    def actor(self) -> Fighter:
        """The fighter whose turn it is."""
        return self.fighters[self.turn.fighter]

    def foes(self, of: int) -> list[int]:
        side = self.fighters[of].side
        return [who for who, other in enumerate(self.fighters) if other.side != side and other.fighting]

    def is_foe(self, who: int) -> bool:
        """Of the actor, and still fighting."""
        men = self.fighters
        return 0 <= who < len(men) and men[who].side != men[self.turn.fighter].side and men[who].fighting

    def blocked(self, but: int | None = None) -> frozenset[Tile]:
        return frozenset([man.at for who, man in enumerate(self.fighters) if who != but and man.fighting])

    def threatened_by(self, who: int) -> frozenset[Tile]:
        fighter = self.fighters[who]
        return within_reach(self.grid, fighter.at, fighter.threat)

    @property
    def threats(self) -> Threats:
        """The free attacks that the actor can still provoke."""
        side, passed = self.actor.side, self.turn.passed
        return tuple(
            [
                (who, within_reach(self.grid, man.at, man.threat))
                for who, man in enumerate(self.fighters)
                if man.side != side and man.fighting and who not in passed
            ]
        )

    def traits_of(self, who: int) -> tuple[Trait, ...]:
        """All that he bears, those of his fists included."""
        return self.fighters[who].stats.traits + self.unarmed.handling.traits

    def favour(self, side: int) -> int:
        return sum(fighter.favour for fighter in self.fighters if fighter.side == side)

    def with_fighter(self, who: int, **changes: Any) -> "Bout":
        fighters = list(self.fighters)
        fighters[who] = fighters[who].changed(changes)
        return replace(self, fighters=tuple(fighters))

    def with_turn(self, **changes: Any) -> "Bout":
        return replace(self, turn=replace(self.turn, **changes))
