"""The roster against itself: the match-up chart, and how often each action is used.

python -m tools.balance [--level LEVEL] [-n BOUTS] [--write]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations_with_replacement
from statistics import fmean, median
from typing import NamedTuple

from game.ai.arena.players import PLAYERS
from game.ai.batch import play_games
from game.rules.arena.attacks import Attack
from game.rules.arena.match import Match
from game.rules.arena.terms import Style
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duels import add_options, duel, fight, roster, score

Pair = tuple[str, str]
MIRROR_TIMES = 3
"""There are few mirrors, and they alone measure what the first turn is worth."""


class Record(NamedTuple):
    score: float
    """Of the pair's first type."""
    first_mover: float
    rounds: int
    at_limit: bool
    actions: Counter[str]
    styles: Counter[str]
    parts: Counter[str]


Results = Mapping[Pair, list[Record]]


def record(match: Match, side: int) -> Record:
    bout, actions = match.bout, [decision.action for decision in match.decisions]
    attacks = [action for action in actions if isinstance(action, Attack)]
    return Record(
        score(match, side),
        score(match, bout.fighters[bout.order[0]].side),
        bout.round,
        all(man.fighting for man in bout.fighters),
        Counter(action.name for action in actions),
        Counter(attack.style.value for attack in attacks),
        Counter(attack.part.value for attack in attacks if attack.part),
    )


def _play(level: str, card: list[Pair], number: int, seed: int) -> Record:
    (one, other), swapped = card[number], number % 2
    match = fight(duel((other, one) if swapped else (one, other)), (level, level), seed)
    return record(match, 1 + swapped)


def tournament(level: str, each: int, seed: int, jobs: int) -> Results:
    pairs = list(combinations_with_replacement(roster().types, 2))
    card = [pair for pair in pairs for _ in range(each * (MIRROR_TIMES if pair[0] == pair[1] else 1))]
    results: dict[Pair, list[Record]] = {pair: [] for pair in pairs}
    for pair, found in zip(card, play_games(partial(_play, level, card), len(card), seed, jobs), strict=True):
        results[pair].append(found)
    return results


def shares(results: Results) -> dict[str, dict[str, float]]:
    """What each type wins against each other type."""
    found: dict[str, dict[str, float]] = {kind: {} for pair in results for kind in pair}
    for (one, other), records in results.items():
        if one != other:
            found[one][other] = fmean(it.score for it in records)
            found[other][one] = 1 - found[one][other]
    return found


def chart(results: Results) -> str:
    won = shares(results)
    rows = (
        [kind, *(f"{100 * row[foe]:.0f}" if foe in row else "" for foe in won), _bold(fmean(row.values()))]
        for kind, row in won.items()
    )
    return table(["wins % against", *(kind[:3] for kind in won), "all"], rows)


def _bold(share: float) -> str:
    return f"**{100 * share:.0f}**"


def _checks(results: Results) -> Iterator[tuple[str, str, str, bool]]:
    """Each measure, its figure, its target, and whether that is met."""
    records = [it for each in results.values() for it in each]
    rounds = median(it.rounds for it in records)
    yield "median duel", f"{rounds:g} rounds", "5–10", 5 <= rounds <= 10
    won = shares(results)
    overall = [fmean(row.values()) for row in won.values()]
    yield "types win", _span(overall), "40–60%", min(overall) >= 0.4 and max(overall) <= 0.6
    mildest = max(min(row.values()) for row in won.values())
    yield "each type's worst match-up", f"{percent(mildest)} or less", "40% or less", mildest <= 0.4
    lead = fmean(it.first_mover for (one, other), each in results.items() if one == other for it in each)
    yield "the first mover wins, in mirrors", percent(lead, 1), "45–55%", 0.45 <= lead <= 0.55
    stalls, pair = max((fmean(it.at_limit for it in each), pair) for pair, each in results.items())
    where = f" ({' and '.join(pair)})" if stalls else ""
    yield "round limit, in the worst pairing", percent(stalls, 1) + where, "5% or less", stalls <= 0.05
    styles = sum((it.styles for it in records), Counter[str]())
    used = [styles[style] / styles.total() for style in Style]
    yield "each style's share of attacks", _span(used), "3–50%", min(used) >= 0.03 and max(used) <= 0.5


def _span(figures: list[float]) -> str:
    return f"{100 * min(figures):.1f}–{percent(max(figures), 1)}"


def checks(results: Results) -> str:
    rows = ([name, it, target, "yes" if met else "**no**"] for name, it, target, met in _checks(results))
    return table(["measure", "found", "target", "met"], rows)


def usage(results: Results) -> str:
    records = [it for each in results.values() for it in each]
    actions, styles, parts = Counter[str](), Counter[str](), Counter[str]()
    for it in records:
        actions.update(it.actions)
        styles.update(it.styles)
        parts.update(it.parts)

    def split(counts: Counter[str]) -> str:
        return ", ".join(f"{name} {percent(it / counts.total(), 1)}" for name, it in counts.most_common())

    uses = ", ".join(f"{name} {100 * count / len(records):,.1f}" for name, count in actions.most_common())
    rows = [
        ["actions in 100 bouts", uses],
        ["styles of attack", split(styles)],
        ["parts aimed at", split(parts)],
    ]
    return table(["usage", ""], rows)


def main() -> None:
    parser = ArgumentParser(description="Play every type against every other.")
    parser.add_argument("--level", choices=PLAYERS, default="champion")
    add_options(parser, 40, "for each pairing")
    options = parser.parse_args()
    results = tournament(options.level, options.n, options.seed, options.jobs)
    method = (
        f"{sum(map(len, results.values())):,} bouts, {options.n} a pairing and {MIRROR_TIMES * options.n} a "
        f"mirror: `python -m tools.balance --level {options.level} -n {options.n} --seed {options.seed}`."
    )
    publish("roster", "\n\n".join([chart(results), checks(results), usage(results), method]), options.write)
