"""Each level against the one below it and against its released self, in mirror bouts from both sides.

python -m tools.ladder [-n BOUTS] [--rows N ...] [--write]
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.batch import play_games
from game.rules.arena.match import Match, Setup
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duels import WALKER, Player, add_options, duel, fight, roster, score, walk_up
from tools.computer.luck import luck
from tools.computer.random_bouts import lined_up, random_build, shipped_ground
from tools.computer.released import Released, checkout

TYPES, BUILDS, TEAMS = "shipped types", "random builds", "three a side"
RELEASED = "released "
UNSEEN_ARENAS = "bridge", "night", "pit", "ruin", "yard"
"""Self-play uses none of them."""
SEATINGS = 4
"""He has either side, and either the first turn or the second."""


class Rung(NamedTuple):
    better: str
    worse: str
    bouts: str
    target: float


RUNGS = (
    Rung("champion", RELEASED + "champion", TYPES, 0.55),
    Rung("champion", RELEASED + "champion", BUILDS, 0.62),
    Rung("champion", RELEASED + "champion", TEAMS, 0.62),
    Rung("champion", "veteran", TYPES, 0.62),
    Rung("champion", "veteran", BUILDS, 0.62),
    Rung("veteran", "novice", TYPES, 0.70),
    Rung("veteran", "novice", BUILDS, 0.70),
    Rung("veteran", RELEASED + "veteran", TYPES, 0.50),
    Rung("novice", RELEASED + "novice", TYPES, 0.50),
    Rung("veteran", WALKER, TYPES, 0.65),
)
TEAM_SHARE = 4
"""Team bouts are slow, so there are this many times fewer."""


class Result(NamedTuple):
    score: float
    without_luck: float


def mirror(bouts: str, number: int, seed: int) -> Setup:
    """The same men on both sides. Each line-up is used for all the seatings."""
    content, (line_up, seating) = roster(), divmod(number, SEATINGS)
    chance, types = Random(f"{bouts} {seed} {line_up}"), list(content.types.values())
    if bouts == TYPES:
        return duel((types[line_up % len(types)].name,) * 2, first=seating // 2)
    men = (
        [random_build(content, chance)]
        if bouts == BUILDS
        else [it.build for it in chance.choices(types, k=3)]
    )
    setup = lined_up(content, shipped_ground(content, chance.choice(UNSEEN_ARENAS)), [men, men])
    return replace(setup, first=seating // 2 * len(men))


def result(match: Match, side: int) -> Result:
    return Result(score(match, side), score(match, side) - luck(match, side))


def cells(results: Sequence[Result]) -> list[str]:
    """The share won, as it fell and without the luck, each with its 95% interval."""
    columns = zip(*results, strict=True)
    return [f"{percent(fmean(it), 1)} ± {196 * stdev(it) / sqrt(len(it)):.1f}" for it in columns]


def _player(name: str, released: Path) -> str | Player:
    if name.startswith(RELEASED):
        return Released(released, name.removeprefix(RELEASED))
    return walk_up if name == WALKER else name


def _play(rung: Rung, released: Path, batch: int, number: int, seed: int) -> Result:
    better, worse, seat = _player(rung.better, released), _player(rung.worse, released), number % 2
    match = fight(mirror(rung.bouts, number, batch), (worse, better) if seat else (better, worse), seed)
    return result(match, seat + 1)


def main() -> None:
    parser = ArgumentParser(description="Play each level against the one below it, and the released players.")
    add_options(parser, 400, "a row")
    numbers = range(1, len(RUNGS) + 1)
    parser.add_argument("--rows", type=int, nargs="+", choices=numbers, default=numbers, help="only these")
    options = parser.parse_args()
    rows = []
    with checkout() as released:
        for rung in (RUNGS[number - 1] for number in options.rows):
            count = options.n // (TEAM_SHARE if rung.bouts == TEAMS else 1) // SEATINGS * SEATINGS
            play = partial(_play, rung, released, options.seed)
            results = list(play_games(play, count, options.seed, options.jobs))
            rows.append([*rung[:3], str(count), *cells(results), percent(rung.target)])
            print(*rows[-1], sep=", ", flush=True)
    heads = ["player", "against", "with", "bouts", "wins", "without luck", "target"]
    method = f"`python -m tools.ladder -n {options.n} --seed {options.seed}`."
    publish("ladder", f"{table(heads, rows)}\n\n{method}", options.write)


if __name__ == "__main__":
    main()
