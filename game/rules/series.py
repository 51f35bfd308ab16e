"""A series of bouts between two players, 0 and 1: whose choice is next, and what follows from each."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import Grid, Tile
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.carrying_over import can_fight, carried_over
from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.match import Setup
from game.rules.dice import SeededDice

T = TypeVar("T")
Both = tuple[T, T]
"""One for each player."""

LENGTHS = 3, 5, 7
PLAYERS = 0, 1
SMALLEST_STABLE = 3
HISTORICAL_PAIRS = (
    ("retiarius", "secutor"),
    ("murmillo", "thraex"),
    ("murmillo", "hoplomachus"),
    ("thraex", "hoplomachus"),
    ("retiarius", "murmillo"),
)
_NAMES = (
    "Verus", "Priscus", "Flamma", "Tetraites", "Spiculus", "Hermes", "Triumphus", "Celadus", "Crescens",
    "Attilius", "Columbus", "Astyanax", "Kalendio", "Urbicus", "Pugnax", "Hilarus", "Felix",
)  # fmt: skip


class Picks(StrEnum):
    CHOOSE = "choose"
    DRAFT = "draft"
    RANDOM = "random"
    HISTORICAL = "historical"


class Step(Enum):
    BAN = auto()
    PICK = auto()
    """A type for his stable."""
    ARENA = auto()
    CHOOSE = auto()
    """A type for one bout."""
    SEND = auto()
    """A man of his stable."""
    PAIR = auto()
    """Both types are drawn by lot."""
    FIGHT = auto()
    OVER = auto()


class Due(NamedTuple):
    step: Step
    player: int | None = None


class Ground(Struct, frozen=True):
    title: str
    map: str
    """A shipped map's name, or another's path. Empty for a grid that a bout file draws."""
    grid: Grid
    marks: tuple[tuple[Tile, ...], tuple[Tile, ...]]
    """Side 1's, then side 2's."""
    sand: tuple[Lying, ...] = ()


class Result(Struct, frozen=True):
    winner: int | None
    sent: Both[tuple[int, ...]]
    arena: str


class Series(Struct, frozen=True):
    best_of: int
    picks: Picks | None
    """With none, the same men fight every bout."""
    seed: int
    opener: int
    """Who bans, picks and names his man first, and has the first turn of the first bout."""
    unarmed: Weapon
    first_ground: Ground
    stables: Both[tuple[Fighter, ...]] = (), ()
    """Every man whom each has had, as he would walk in now."""
    sent: Both[tuple[int, ...]] = (), ()
    """Their places in the stable, for the next bout."""
    captains: Both[int] = 0, 0
    """Which man of a team moves first, when it has the first turn."""
    bans: tuple[str, ...] = ()
    chosen_ground: Ground | None = None
    ground_due: bool = False
    results: tuple[Result, ...] = ()

    @property
    def ground(self) -> Ground:
        return self.chosen_ground or self.first_ground

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def stable_size(self) -> int:
        """In a draft. Each loss costs a man, so a best of three leaves one in reserve."""
        return max(SMALLEST_STABLE, self.wins_needed)

    def wins(self, player: int) -> int:
        return sum(it.winner == player for it in self.results)

    @property
    def victor(self) -> int | None:
        return next((it for it in PLAYERS if self.wins(it) >= self.wins_needed), None)

    @property
    def first_mover(self) -> int:
        return (self.opener + len(self.results)) % 2

    @property
    def by_side(self) -> tuple[int, int]:
        """The players of sides 1 and 2. They change ends, unless a team would find too few marks."""
        fits = all(len(self.sent[1 - it]) <= len(self.ground.marks[it]) for it in PLAYERS)
        return (1, 0) if len(self.results) % 2 and fits else (0, 1)

    @property
    def due(self) -> Due:
        if self.victor is not None:
            return Due(Step.OVER)
        if self.picks is Picks.DRAFT and len(self.bans) < len(PLAYERS):
            return Due(Step.BAN, (self.opener + len(self.bans)) % 2)
        if self.picks is Picks.DRAFT and (picked := sum(map(len, self.stables))) < 2 * self.stable_size:
            # One pick, then two each in turn.
            return Due(Step.PICK, (self.opener + (picked + 1) // 2) % 2)
        winner = self.results[-1].winner if self.results else None
        first = self.first_mover if winner is None else winner
        if self.ground_due:
            return Due(Step.ARENA, 1 - first)
        for player in first, 1 - first:
            if not self.sent[player]:
                step = {Picks.DRAFT: Step.SEND, Picks.CHOOSE: Step.CHOOSE}.get(self.picks or Picks.RANDOM)
                return Due(step, player) if step else Due(Step.PAIR)
        return Due(Step.FIGHT)

    @property
    def taken(self) -> dict[str, int]:
        """The types that a draft has banned or picked, and by whom."""
        banned = {kind: (self.opener + place) % 2 for place, kind in enumerate(self.bans)}
        picked = {man.type: player for player in PLAYERS for man in self.stables[player]}
        return banned | picked if self.picks is Picks.DRAFT else {}

    def unbeaten(self, player: int) -> list[int]:
        beaten = {place for it in self.results if it.winner == 1 - player for place in it.sent[player]}
        return [place for place in range(len(self.stables[player])) if place not in beaten]

    def team(self, player: int) -> tuple[Fighter, ...]:
        return tuple(self.stables[player][place] for place in self.sent[player])

    @property
    def historical_pair(self) -> Both[str]:
        """Each is fought twice, and the players change men."""
        pairs, dice, (times, swapped) = (
            list(HISTORICAL_PAIRS),
            self.dice("pairs"),
            divmod(len(self.results), 2),
        )
        shuffled = [pairs.pop(dice.roll(0, len(pairs) - 1)) for _ in HISTORICAL_PAIRS]
        one, other = shuffled[times % len(shuffled)]
        return (other, one) if swapped else (one, other)

    def dice(self, purpose: str) -> SeededDice:
        return SeededDice(self.seed, f"series {purpose}")

    @property
    def bout_seed(self) -> int:
        return self.seed + len(self.results)

    @property
    def setup(self) -> Setup:
        """Of the next bout. Side 1's men come first."""
        ground, left = self.ground, self.by_side[0]
        men = tuple(
            replace(man, side=side, at=at)
            for side, player, marks in zip((1, 2), self.by_side, ground.marks, strict=True)
            for man, at in zip(self.team(player), marks, strict=False)
        )
        first = self.captains[self.first_mover] + (0 if self.first_mover == left else len(self.sent[left]))
        return Setup(ground.grid, self.unarmed, men, first, sand=ground.sand)


def _with(both: Both[T], player: int, his: T) -> Both[T]:
    return (both[0], his) if player else (his, both[1])


def _fresh_name(series: Series) -> str:
    """The next that nobody in either stable has, while there is one."""
    names = [man.name for stable in series.stables for man in stable]
    start = (series.seed + len(names)) % len(_NAMES)
    return min(_NAMES[start:] + _NAMES[:start], key=names.count)


def recruit(content: Content, kind: str, name: str = "") -> Fighter:
    return content.equip(name, 1, (0, 0), kind, content.types[kind].build)


def send(series: Series, player: int, place: int) -> Series:
    return replace(series, sent=_with(series.sent, player, (place,)))


def engage(series: Series, player: int, content: Content, kind: str) -> Series:
    """A new man joins his stable. Outside a draft, he fights the next bout."""
    stable = *series.stables[player], recruit(content, kind, _fresh_name(series))
    series = replace(series, stables=_with(series.stables, player, stable))
    return series if series.picks is Picks.DRAFT else send(series, player, len(stable) - 1)


def name_type(series: Series, content: Content, kind: str) -> Series:
    """The ban, pick or choice that is due."""
    step, player = series.due
    if player is None or step not in (Step.BAN, Step.PICK, Step.CHOOSE) or kind in series.taken:
        raise ValueError(f"{kind} cannot be named now")
    if step is Step.BAN:
        return replace(series, bans=(*series.bans, kind))
    return engage(series, player, content, kind)


def move_to(series: Series, ground: Ground) -> Series:
    if not series.results:
        return replace(series, first_ground=ground)
    return replace(series, chosen_ground=ground, ground_due=False)


def settle(series: Series, end: Bout) -> Series:
    """A draw counts for nobody, and both men fight on where they are."""
    sides = series.by_side
    winner = None if end.winner is None else sides[end.winner - 1]
    results = *series.results, Result(winner, series.sent, series.ground.title)
    series = replace(series, results=results, ground_due=winner is not None)
    if series.picks is not Picks.DRAFT:
        return replace(series, sent=((), ())) if series.picks else series
    for player, spent in zip(sides, end.fighters, strict=True):
        if winner != 1 - player:
            series = _tended(series, player, spent)
        else:
            left = series.unbeaten(player)
            series = replace(series, sent=_with(series.sent, player, tuple(left) if len(left) == 1 else ()))
    return series


def _tended(series: Series, player: int, spent: Fighter) -> Series:
    """He regains half of the health that he lacks. If he cannot fight again, a substitute stands in."""
    stable, (place,) = list(series.stables[player]), series.sent[player]
    if not can_fight(spent):
        stable[place], spent = replace(stable[place], name=_fresh_name(series)), replace(spent, wounds=())
    stable[place] = carried_over(stable[place], spent, (spent.full_health - spent.health) // 2)
    return replace(series, stables=_with(series.stables, player, tuple(stable)))


def again(series: Series) -> Series:
    """From the start, with new dice, and the other player opening."""
    fresh = Series(
        series.best_of, series.picks, series.bout_seed, 1 - series.opener, series.unarmed, series.first_ground
    )
    return (
        fresh
        if series.picks
        else replace(fresh, stables=series.stables, sent=series.sent, captains=series.captains)
    )
