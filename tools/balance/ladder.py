"""Each level against the one below it, and the champion against a man who stands still, from both sides.

python -m tools.ladder [-n BOUTS] [--rows N ...] [--write]
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.batch import play_games
from game.rules.arena.content import FighterType
from game.rules.arena.match import Match, Setup
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duels import WALKER, Player, add_options, duel, fight, roster, score, walk_up
from tools.computer.luck import luck
from tools.computer.post import post
from tools.computer.random_bouts import lined_up, random_build, shipped_ground

TYPES, BUILDS = "shipped types", "random builds"
PAIRINGS, SWORDS = "any two types", "murmillos"
POST = "post"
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
    Rung("champion", POST, PAIRINGS, 0.68),
    Rung("champion", POST, SWORDS, 0.62),
    Rung("champion", "veteran", TYPES, 0.62),
    Rung("champion", "veteran", BUILDS, 0.62),
    Rung("veteran", "novice", TYPES, 0.70),
    Rung("veteran", "novice", BUILDS, 0.70),
    Rung("veteran", WALKER, TYPES, 0.65),
)


class Result(NamedTuple):
    score: float
    without_luck: float


def mirror(bouts: str, number: int, seed: int) -> Setup:
    """The same men on both sides, but for `PAIRINGS`. Each line-up is used for all the seatings."""
    content, (line_up, seating) = roster(), divmod(number, SEATINGS)
    chance, types = Random(f"{bouts} {seed} {line_up}"), list(content.types.values())
    if bouts == TYPES:
        return duel((types[line_up % len(types)].name,) * 2, first=seating // 2)
    if bouts in (PAIRINGS, SWORDS):
        one, other = [it.name for it in chance.choices(types, k=2)] if bouts == PAIRINGS else ["murmillo"] * 2
        return duel((one, other), first=seating // 2)
    men = [FighterType("", "", random_build(content, chance))]
    setup = lined_up(content, shipped_ground(content, chance.choice(UNSEEN_ARENAS)), [men, men])
    return replace(setup, first=seating // 2)


def result(match: Match, side: int) -> Result:
    return Result(score(match, side), score(match, side) - luck(match, side))


def cells(results: Sequence[Result]) -> list[str]:
    """The share won, as it fell and without the luck, each with its 95% interval."""
    columns = zip(*results, strict=True)
    return [f"{percent(fmean(it), 1)} ± {196 * stdev(it) / sqrt(len(it)):.1f}" for it in columns]


def _player(name: str, setup: Setup) -> str | Player:
    return post(setup.bout) if name == POST else walk_up if name == WALKER else name


def _play(rung: Rung, batch: int, number: int, seed: int) -> Result:
    setup, seat = mirror(rung.bouts, number, batch), number % 2
    better, worse = _player(rung.better, setup), _player(rung.worse, setup)
    return result(fight(setup, (worse, better) if seat else (better, worse), seed), seat + 1)


def main() -> None:
    parser = ArgumentParser(description="Play each level against the one below it.")
    add_options(parser, 400, "a row")
    numbers = range(1, len(RUNGS) + 1)
    parser.add_argument("--rows", type=int, nargs="+", choices=numbers, default=numbers, help="only these")
    options = parser.parse_args()
    rows = []
    for rung in (RUNGS[number - 1] for number in options.rows):
        count = options.n // SEATINGS * SEATINGS
        results = list(play_games(partial(_play, rung, options.seed), count, options.seed, options.jobs))
        rows.append([*rung[:3], str(count), *cells(results), percent(rung.target)])
        print(*rows[-1], sep=", ", flush=True)
    heads = ["player", "against", "with", "bouts", "wins", "without luck", "target"]
    method = f"`python -m tools.ladder -n {options.n} --seed {options.seed}`."
    publish("ladder", f"{table(heads, rows)}\n\n{method}", options.write)


if __name__ == "__main__":
    main()
