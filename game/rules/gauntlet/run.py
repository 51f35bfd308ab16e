"""A run of the gauntlet. It holds its whole road, so it plays on alike after the content is tuned."""

from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import Grid, Tile
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.carrying_over import carried_over
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.match import Setup
from game.rules.arena.terms import Harm
from game.rules.arena.wound_table import Wounds
from game.rules.dice import SeededDice
from game.rules.gauntlet.rewards import SURGEON, Reward, rewarded


class Arena(Struct, frozen=True):
    name: str
    title: str
    grid: Grid
    spawns: tuple[Tile, Tile]
    sand: tuple[Lying, ...] = ()


class Foe(Struct, frozen=True):
    man: Fighter
    epithet: str
    line: str
    level: str


class Stop(Struct, frozen=True):
    """One bout of the road."""

    foe: Foe
    arena: Arena
    offer: tuple[Reward, ...]
    """What may be taken before it. There is nothing before the first."""


class Outcome(Struct, frozen=True):
    won: bool
    rounds: int
    damage: int
    """How far below full health he ended."""
    wounds: Wounds
    fell: bool
    spared_foe: bool


class Run(Struct, frozen=True):
    seed: int
    recruit: Fighter
    """The man as he began."""
    unarmed: Weapon
    rest: int
    """Health that comes back between bouts."""
    road: tuple[Stop, ...]
    choices: tuple[int, ...] = ()
    """Its place in the offer, for each reward taken."""
    outcomes: tuple[Outcome, ...] = ()

    @property
    def wins(self) -> int:
        return sum(it.won for it in self.outcomes)

    @property
    def rounds(self) -> int:
        return sum(it.rounds for it in self.outcomes)

    @property
    def freed(self) -> bool:
        return self.wins == len(self.road)

    @property
    def finished(self) -> bool:
        return self.freed or self.wins < len(self.outcomes)

    @property
    def stop(self) -> Stop:
        """The next, or the one at which the run ended."""
        return self.road[min(self.wins, len(self.road) - 1)]

    @property
    def offer(self) -> tuple[Reward, ...]:
        """What he must choose from now, if anything."""
        return self.stop.offer if len(self.choices) < self.wins and not self.finished else ()

    @property
    def rewards(self) -> list[Reward]:
        return [stop.offer[it] for stop, it in zip(self.road[1:], self.choices, strict=False)]

    @property
    def man(self) -> Fighter:
        """As he would walk into the next bout."""
        rewards = self.rewards
        fresh = reduce(rewarded, rewards, self.recruit)
        if not self.outcomes:
            return fresh
        last = self.outcomes[-1]
        spent = replace(fresh, health=fresh.full_health - last.damage, wounds=last.wounds)
        if len(rewards) == len(self.outcomes) and rewards[-1].kind == SURGEON:
            return carried_over(fresh, spent, last.damage, len(Harm))
        return carried_over(fresh, spent, self.rest)

    @property
    def setup(self) -> Setup:
        return self.against(self.stop, self.man)

    def against(self, stop: Stop, man: Fighter) -> Setup:
        arena = stop.arena
        men = replace(man, at=arena.spawns[0]), replace(stop.foe.man, at=arena.spawns[1])
        return Setup(arena.grid, self.unarmed, men, sand=arena.sand)

    @property
    def dice_seed(self) -> int:
        """Of the next bout."""
        return SeededDice(self.seed, f"bout {self.wins}").roll(0, 999_999)

    def choosing(self, place: int) -> "Run":
        if place not in range(len(self.offer)):
            raise ValueError("no such reward is on offer")
        return replace(self, choices=(*self.choices, place))

    def after(self, bout: Bout) -> "Run":
        """Anything but a win ends it."""
        if self.offer or self.finished or not bout.over:
            raise ValueError("no bout has just been fought")
        man, foe = bout.fighters
        damage, won = man.full_health - man.health, bout.winner == man.side
        outcome = Outcome(won, bout.round, damage, man.wounds, not man.fighting, foe.spared is not False)
        return replace(self, outcomes=(*self.outcomes, outcome))


def merit(run: Run) -> tuple[int, int]:
    """The greater, the better: more wins, and then fewer rounds taken over them."""
    return run.wins, -sum(it.rounds for it in run.outcomes if it.won)
