"""Measures the phalanx. These are the figures in docs/players/phalanx-rules.md.

python tools/battle_figures.py [SECTION ...] [-n BATTLES] [--jobs N] [--battle NAME ...]
"""

import argparse
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import combinations
from statistics import mean, median
from typing import NamedTuple, TypeVar

from game.ai.phalanx.formations import FORMATIONS
from game.ai.phalanx.generals import play_out
from game.rules.phalanx.invariants import faults
from game.rules.phalanx.scenario import Scenario
from game.storage.battles import read_battle, shipped_battles
from tools.balance.random_battles import equal_armies, plain_lines, random_scenario
from tools.balance.trial_battles import HIS_OWN, Contender, Outcome, fight, first_wins

T = TypeVar("T")

_ANSWERED = 0.45
_SCREENING = 16
"""A first look takes this share of the battles, on seeds of its own, to choose what is worth measuring."""


class Runs(NamedTuple):
    pool: Executor
    battles: int
    names: list[str]

    def each(self, play: Callable[[int], T], screening: bool = False) -> list[T]:
        seeds = range(-max(2, self.battles // _SCREENING), 0) if screening else range(self.battles)
        return list(self.pool.map(play, seeds, chunksize=4))

    def wins(
        self, scenario: Callable[[int], Scenario], *contenders: Contender, screening: bool = False
    ) -> float:
        return mean(self.each(partial(first_wins, scenario, (contenders[0], contenders[1])), screening))


def _usual(_: int, drills: tuple[int, int] = (3, 3)) -> Scenario:
    return plain_lines(*([(96, drill)] * 3 for drill in drills))


def _shape(outcomes: list[Outcome]) -> str:
    winners, losers = (mean(dead) for dead in zip(*(it.dead for it in outcomes if it.winner), strict=True))
    return (
        f"side 1 wins {mean(it.winner == 1 for it in outcomes):.1%}, "
        f"median round {median(it.rounds for it in outcomes)}, "
        f"ended in round 5 {mean(it.rounds == 5 for it in outcomes):.1%}, "
        f"dead {winners:.1%} and {losers:.1%}, "
        f"second act {mean(it.second_act for it in outcomes):.1%}"
    )


def shape(runs: Runs) -> Iterator[str]:
    veteran = Contender(muster=HIS_OWN)
    yield f"equal armies: {_shape(runs.each(partial(fight, _usual(0), (veteran, veteran))))}"


def orders(runs: Runs) -> Iterator[str]:
    for foe in "random", "plain", "fight", "shove", "hold":
        yield f"champion against {foe}: {runs.wins(_usual, Contender('champion'), Contender(foe)):.1%}"


def ladder(runs: Runs) -> Iterator[str]:
    for better, worse in ("champion", "veteran"), ("veteran", "novice"):
        for armies, scenario in ("usual", _usual), ("random", equal_armies):
            wins = runs.wins(scenario, Contender(better, HIS_OWN), Contender(worse, HIS_OWN))
            yield f"{better} against {worse}, {armies} armies: {wins:.1%}"


def musters(runs: Runs) -> Iterator[str]:
    seen = {}
    for one, two in combinations(FORMATIONS, 2):
        seen[one, two] = runs.wins(_usual, Contender(muster=one), Contender(muster=two), screening=True)
        seen[two, one] = 1 - seen[one, two]
    for one in FORMATIONS:
        # The first look is rough, so the likeliest answers are measured in turn until one proves to be.
        for _, answer in sorted((seen[one, two], two) for two in FORMATIONS if two != one):
            wins = runs.wins(_usual, Contender(muster=one), Contender(muster=answer))
            yield f"{one} against {answer}: {wins:.1%}"
            if wins <= _ANSWERED:
                break


def drill(runs: Runs) -> Iterator[str]:
    line, better, worse = Contender(), partial(_usual, drills=(5, 3)), partial(_usual, drills=(3, 5))
    yield f"drill 5 against drill 3: {runs.wins(better, line, line):.1%}"
    plans = [Contender(muster=name, wine=wine) for name in FORMATIONS for wine in (False, True)]
    # Of so many first looks the best is mostly lucky, so three are measured.
    leaders = sorted(plans, key=lambda it: -runs.wins(worse, it, line, screening=True))[:3]
    for plan in leaders:
        yield f"drill 3 in {plan.muster}{', with wine' * plan.wine}: {runs.wins(worse, plan, line):.1%}"


def battles(runs: Runs) -> Iterator[str]:
    veteran = Contender(muster=HIS_OWN)
    for name in runs.names:
        scenario = read_battle(name)
        yield f"{name}: {_shape(runs.each(partial(fight, scenario, (veteran, veteran))))}"
        if name == "leuctra":
            outcomes = runs.each(partial(fight, scenario, (Contender(muster="deep"), veteran)))
            yield f"{name}, Thebes twelve deep in a plain line: {_shape(outcomes)}"


def audit(seed: int) -> tuple[int, list[str]]:
    match = play_out(random_scenario(seed).setup(seed), ("random", "random" if seed % 2 else "novice"), seed)
    return match.battle.round, [f"seed {seed}: {fault}" for fault in faults(match.setup.battle, match.events)]


def armies(runs: Runs) -> Iterator[str]:
    audits = runs.each(audit)
    found = [fault for _, its_faults in audits for fault in its_faults]
    yield f"{len(audits)} battles of random armies ended, by round {max(audits)[0]}, with {len(found)} faults"
    yield from found


def main() -> None:
    sections = {it.__name__: it for it in (shape, orders, ladder, musters, drill, battles, armies)}
    parser = argparse.ArgumentParser(description="Measure the phalanx rules and the computer generals.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(sections)}")
    parser.add_argument("-n", type=int, default=400, help="battles for each line")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--battle", nargs="+", default=list(shipped_battles()), help="for `battles`: names or paths"
    )
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.sections or sections:
            for line in sections[name](Runs(pool, options.n, options.battle)):
                print(line, flush=True)
