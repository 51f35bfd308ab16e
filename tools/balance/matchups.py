"""The roster against itself: the match-up chart, the duel's targets, and how often each action is used.

python -m tools.balance [--level LEVEL] [-n BOUTS] [--write]
"""

from argparse import ArgumentParser
from collections.abc import Iterable
from functools import partial
from itertools import combinations_with_replacement
from statistics import fmean

from game.ai.arena.players import PLAYERS
from game.ai.batch import play_games
from game.rules.arena.match import Match
from game.rules.arena.terms import Part, Style
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duel_figures import tally
from tools.balance.duels import add_options, duel, fight, roster, score
from tools.balance.targets import DEFAULT_DUEL, Pair, Record, Results, checks, evenly, shares, total
from tools.computer.luck import luck

DEFAULT_TIMES = 5
"""The default duel has a target of its own, so it is fought this many times as often."""


def record(match: Match, side: int) -> Record:
    bout, won = match.bout, score(match, side) - luck(match, side)
    first = won if bout.fighters[bout.order[0]].side == side else 1 - won
    return Record(won, first, bout.round, all(man.fighting for man in bout.fighters), tally(match))


def _play(level: str, card: list[Pair], number: int, seed: int) -> Record:
    (one, other), swapped = card[number], number % 2
    match = fight(duel((other, one) if swapped else (one, other)), (level, level), seed)
    return record(match, 1 + swapped)


def tournament(level: str, each: int, seed: int, jobs: int) -> Results:
    pairs = list(combinations_with_replacement(roster().types, 2))
    card = [pair for pair in pairs for _ in range(each * (DEFAULT_TIMES if pair == DEFAULT_DUEL else 1))]
    results: dict[Pair, list[Record]] = {pair: [] for pair in pairs}
    for pair, found in zip(card, play_games(partial(_play, level, card), len(card), seed, jobs), strict=True):
        results[pair].append(found)
    return results


def chart(results: Results) -> str:
    won = shares(results)
    rows = (
        [kind, *(f"{100 * row[foe]:.0f}" if foe in row else "" for foe in won), _bold(fmean(row.values()))]
        for kind, row in won.items()
    )
    return table(["wins % against", *(kind[:3] for kind in won), "all"], rows)


def _bold(share: float) -> str:
    return f"**{100 * share:.0f}**"


def targets(results: Results, champions: bool) -> str:
    rows = ([*it[:3], "yes" if it.met else "**no**"] for it in checks(results, champions))
    return table(["measure", "found", "target", "met"], rows)


def usage(results: Results) -> str:
    counts = total(evenly(results))

    def split(names: Iterable[str], whole: str) -> str:
        most_first = sorted(names, key=counts.__getitem__, reverse=True)
        return ", ".join(f"{name} {percent(counts[name] / max(1, counts[whole]))}" for name in most_first)

    actions = [
        (name.removeprefix("action "), it) for name, it in counts.most_common() if name.startswith("action ")
    ]
    rows = [
        [
            "actions in 100 bouts",
            ", ".join(f"{name} {100 * it / counts['bouts']:,.0f}" for name, it in actions),
        ],
        ["styles of attack", split(Style, "action attack")],
        ["parts aimed at", split(Part, Style.TARGETED)],
    ]
    return table(["usage", ""], rows)


def main() -> None:
    parser = ArgumentParser(description="Play every type against every other.")
    parser.add_argument("--level", choices=PLAYERS, default="champion")
    add_options(parser, 40, "for each pairing")
    options = parser.parse_args()
    if options.write and options.level not in ("champion", "veteran"):
        parser.error("the manual has tables only for champions and veterans")
    results = tournament(options.level, options.n, options.seed, options.jobs)
    method = (
        f"{sum(map(len, results.values())):,} bouts, {options.n} a pairing and {DEFAULT_TIMES * options.n} "
        f"of the default duel: `python -m tools.balance --level {options.level} -n {options.n} "
        f"--seed {options.seed}`."
    )
    parts = [chart(results), targets(results, options.level == "champion"), usage(results), method]
    publish(f"{options.level}s", "\n\n".join(parts), options.write)
