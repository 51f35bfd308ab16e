"""Measures the phalanx. These are the figures in docs/players/phalanx-rules.md.

python tools/battle_figures.py [SECTION ...] [-n BATTLES] [--jobs N]
"""

import argparse
import gc
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from typing import NamedTuple, TypeVar

import msgspec
from game.rules.phalanx.line import facing_pairs, free_files
from msgspec.structs import replace

from game.ai.phalanx.generals import choose_orders, play_out
from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle, Plan, Tally
from game.rules.phalanx.invariants import faults
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import SIDES, Order, Pace
from game.storage.battles import read_battle, shipped_battles
from tools.balance.random_battles import random_scenario

T = TypeVar("T")
Run = Callable[[Callable[[int], T]], list[T]]

PLAIN_ORDERS = Order.FIGHT, Order.HOLD, Order.SHOVE


class Outcome(NamedTuple):
    winner: int | None
    statuses: int
    tallies: tuple[Tally, ...]


def plain_line(drill: int = 3, men: int = 96) -> Army:
    levies = (Levy("", "", men, drill, Plan(2 + at * men // 8)) for at in range(3))
    return Army("", tuple(levies))


def oblique_line(men: int = 96, closed_up: int = 0) -> Army:
    """`men` are in the wing, and the rest move `closed_up` columns towards it."""
    left, *rest = plain_line().levies
    waiting = (
        replace(it, plan=replace(it.plan, column=it.plan.column - closed_up, pace=Pace.HANG_BACK))
        for it in rest
    )
    return Army("", (replace(left, men=men, plan=replace(left.plan, depth=16)), *waiting))


def trial(first: Army, second: Army) -> Scenario:
    return Scenario("", "", "", 4 + sum(it.men for it in second.levies) // 8, (first, second), ("",))


def orders_of(general: str, battle: Battle, side: int, seed: int) -> tuple[Order, ...]:
    """A computer level, or "plain" for any of the three fighting orders, or the one order to give.

    The last two wheel a contingent that has three free files or no enemy ahead. "dogged" is "plain",
    except that files which have wheeled still count as free, so their contingent wheels ever after.
    """
    by_lot = general in ("plain", "dogged")
    if not by_lot and general.upper() not in Order.__members__:
        return choose_orders(general, battle, side, seed)
    dice = SeededDice(seed, f"trial {side} {battle.round}")
    choices = PLAIN_ORDERS if by_lot else (Order[general.upper()],)
    faced = {place.contingent for pair in facing_pairs(battle) for place in pair}
    wheeled = Counter(
        index
        for index, it in battle.army(side).items()
        for file in it.files
        if file.flank and general == "dogged"
    )
    return tuple(
        Order.WHEEL if len(free) + wheeled[index] >= 3 or index not in faced else dice.pick(choices)
        for index, free in free_files(battle, side).items()
    )


def mustered(scenario: Scenario, seed: int) -> Match:
    match = Match(scenario.setup(seed), seed)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    return match


def give_orders(match: Match, generals: tuple[str, str], seed: int) -> None:
    for side in match.waiting_for:
        match.order(side, orders_of(generals[side - 1], match.battle, side, seed))


def outcome(battle: Battle) -> Outcome:
    return Outcome(battle.winner, battle.statuses, tuple(map(battle.tally, SIDES)))


def fight(scenario: Scenario, generals: tuple[str, str], seed: int) -> Outcome:
    match = mustered(scenario, seed)
    while not match.battle.over:
        give_orders(match, generals, seed)
        match.advance()
    return outcome(match.battle)


def veterans(scenario: Scenario, seed: int) -> Outcome:
    return outcome(play_out(scenario.setup(seed), ("veteran", "veteran"), seed).battle)


def audit(seed: int) -> tuple[int, list[str]]:
    levels = "random", "veteran" if seed % 4 == 0 else "random"
    match = play_out(random_scenario(seed).setup(seed), levels, seed)
    return match.battle.round, [f"seed {seed}: {fault}" for fault in faults(match.setup.battle, match.events)]


def wins(outcomes: list[Outcome]) -> str:
    return f"{mean(it.winner == 1 for it in outcomes):.1%}"


def rules(run: Run[Outcome]) -> Iterator[str]:
    mirror, plain = trial(plain_line(), plain_line()), ("plain", "plain")
    outcomes = run(partial(fight, mirror, plain))
    yield f"mirror armies: side 1 wins {wins(outcomes)}, {mean(not it.winner for it in outcomes):.1%} drawn"
    for statuses, count in sorted(Counter(it.statuses for it in outcomes).items()):
        yield f"  decided at status {statuses}: {count / len(outcomes):.1%}"
    decided = [(it.tallies[it.winner - 1], it.tallies[2 - it.winner]) for it in outcomes if it.winner]
    winner, loser = (mean(it.dead / it.men for it in tallies) for tallies in zip(*decided, strict=True))
    yield f"  dead: winner {winner:.1%}, loser {loser:.1%}"
    for name, first, second in (
        ("drill 5 against drill 3", plain_line(5), plain_line()),
        ("drill 3 against drill 5", plain_line(), plain_line(5)),
        ("the same, with a deep left wing and the rest hanging back", oblique_line(), plain_line(5)),
    ):
        yield f"{name}: wins {wins(run(partial(fight, trial(first, second), plain)))}"
    for orders in (("shove", "fight"), ("hold", "shove"), ("fight", "hold")):
        yield f"always {' against always '.join(orders)}: wins {wins(run(partial(fight, mirror, orders)))}"


def wing(run: Run[Outcome]) -> Iterator[str]:
    """The deep left wing, under each reading of what its target leaves unsaid."""
    for name, army, general in (
        ("the others closed up on it", oblique_line(closed_up=6), "plain"),
        ("dogged orders", oblique_line(), "dogged"),
        ("dogged orders, and no deep wing", plain_line(), "dogged"),
        ("a wing of 192, on its old front", oblique_line(192), "plain"),
    ):
        yield f"{name}: wins {wins(run(partial(fight, trial(army, plain_line(5)), (general, general))))}"


def computer(run: Run[Outcome]) -> Iterator[str]:
    mirror = trial(plain_line(), plain_line())
    for foe in ("random", "plain", "fight", "hold", "shove", "novice"):
        yield f"veteran against {foe}: wins {wins(run(partial(fight, mirror, ('veteran', foe))))}"


def battles(run: Run[Outcome]) -> Iterator[str]:
    for name in shipped_battles():
        scenario = read_battle(name)
        yield f"{name}, {scenario.men} men: side 1 wins {wins(run(partial(veterans, scenario)))}"


def armies(run: Run[tuple[int, list[str]]]) -> Iterator[str]:
    audits = run(audit)
    found = [fault for _, its_faults in audits for fault in its_faults]
    yield f"{len(audits)} battles of random armies ended, by round {max(audits)[0]}, with {len(found)} faults"
    yield from found


def _round_times(men: int, seeds: Iterable[int]) -> Iterator[float]:
    """Processor seconds for the charge and each of the five rounds up to the first status."""
    army = plain_line(men=men)
    for seed in seeds:
        match = mustered(trial(army, army), seed)
        for _ in range(6):
            give_orders(match, ("plain", "plain"), seed)
            gc.collect()
            start = time.process_time()
            match.advance()
            yield time.process_time() - start


def speed(_: object) -> Iterator[str]:
    small, large = [], []
    for seed in range(20):
        small += list(_round_times(88, [seed]))
        large += list(_round_times(880, [seed]))
    yield f"528 men: median round {median(small) * 1000:.1f} ms, slowest {max(small) * 1000:.1f} ms"
    yield f"5,280 men: median round {median(large) * 1000:.1f} ms, slowest {max(large) * 1000:.1f} ms"
    yield f"ten times the men takes {sum(large) / sum(small):.1f} times as long"
    matches = (play_out(read_battle().setup(seed), ("veteran", "veteran"), seed) for seed in range(50))
    largest = max(len(msgspec.json.encode((it.setup, it.events))) for it in matches)
    yield f"the default battle's set-up and events as JSON: {largest / 1000:.0f} KB at most, of 50"


def main() -> None:
    sections = {it.__name__: it for it in (rules, wing, computer, battles, armies, speed)}
    parser = argparse.ArgumentParser(description="Measure the phalanx rules and the computer general.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(sections)}")
    parser.add_argument("-n", type=int, default=1000, help="battles for each line")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    with ProcessPoolExecutor(options.jobs) as pool:

        def run(play: Callable[[int], T]) -> list[T]:
            return list(pool.map(play, range(options.n), chunksize=25))

        for name in options.sections or sections:
            for line in sections[name](run):
                print(line, flush=True)
