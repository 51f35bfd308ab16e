"""What the duel should be like, and whether a tournament's bouts were."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean, median
from typing import NamedTuple

from game.rules.arena.guards import GUARDS
from game.rules.arena.terms import Style
from tools.balance.doc_tables import percent

Pair = tuple[str, str]
DEFAULT_DUEL = "murmillo", "hoplomachus"


class Record(NamedTuple):
    score: float
    """Of the pair's first type. This and the next are without the dice's luck."""
    first_mover: float
    rounds: int
    at_limit: bool
    counts: Counter[str]


Results = Mapping[Pair, list[Record]]


class Check(NamedTuple):
    measure: str
    found: str
    target: str
    met: bool


def shares(results: Results) -> dict[str, dict[str, float]]:
    """What each type wins against each other type."""
    found: dict[str, dict[str, float]] = {kind: {} for pair in results for kind in pair}
    for (one, other), records in results.items():
        if one != other:
            found[one][other] = fmean(it.score for it in records)
            found[other][one] = 1 - found[one][other]
    return found


def evenly(results: Results) -> list[Record]:
    """As many bouts of each pairing."""
    fewest = min(map(len, results.values()))
    return [it for records in results.values() for it in records[:fewest]]


def total(records: Iterable[Record]) -> Counter[str]:
    return sum((it.counts for it in records), Counter[str]())


def checks(results: Results, champions: bool) -> Iterator[Check]:
    """Any lesser level has fewer targets, and wider ones."""
    records, won = evenly(results), shares(results)
    counts, margin = total(records), 0.06 if champions else 0.1
    yield _within(
        "turns that end with a man on another tile", _moving(records), least=0.55 if champions else 0.45
    )
    yield _within(
        "types win", *(fmean(row.values()) for row in won.values()), least=0.5 - margin, most=0.5 + margin
    )
    default = fmean(it.score for it in results[DEFAULT_DUEL])
    yield _within(f"the {DEFAULT_DUEL[0]} wins the default duel", default, least=0.42, most=0.58)
    if not champions:
        return
    # Two archers may never come close enough for a turn to count.
    share, pair = min((_moving(each), pair) for pair, each in results.items() if total(each)["turns"])
    yield _within(f"such turns in the stillest pairing ({' and '.join(pair)})", share, least=0.35)
    share, one, other = min((it, one, other) for one, row in won.items() for other, it in row.items())
    yield _within(f"the worst match-up ({one} against {other})", share, least=0.3)
    lead = fmean(it.first_mover for (one, other), each in results.items() if one == other for it in each)
    yield _within("the first mover wins, in mirrors", lead, least=0.46, most=0.54)
    rounds = median(it.rounds for it in records)
    yield Check("median rounds", f"{rounds:g}", "6–9", 6 <= rounds <= 9)
    yield _within("bouts that reach the round limit", fmean(it.at_limit for it in records), most=0.01)

    def of(part: str, whole: str) -> float:
        return counts[part] / max(1, counts[whole])

    yield _within("turns that stand and repeat his last", of("repeated turns", "turns"), most=0.1)
    yield _within("blows that do nothing", of("empty blows", "blows"), most=0.38)
    yield _within("won by whoever gave the first wound", of("first wound wins", "wounded"), most=0.63)
    yield _within("won from a third of his health behind", of("comebacks", "led"), least=0.27)
    yield _within("each style's share of attacks", *(of(it, "action attack") for it in Style), least=0.08)
    guards = [counts[f"action {it.name}"] for it in GUARDS]
    yield _within("each guard's share of guards", *(it / max(1, sum(guards)) for it in guards), least=0.08)
    yield _within("turns with a disengage", of("disengaging turns", "turns"), least=0.05)
    yield _within("turns with a push", of("pushing turns", "turns"), least=0.05)


def _moving(records: Iterable[Record]) -> float:
    counts = total(records)
    return counts["moving turns"] / max(1, counts["turns"])


def _within(measure: str, *figures: float, least: float | None = None, most: float | None = None) -> Check:
    low, high = min(figures), max(figures)
    found = percent(high, 1) if len(figures) == 1 else f"{100 * low:.1f}–{percent(high, 1)}"
    if least is None or most is None:
        target = f"{percent(most)} or less" if most else f"{percent(least or 0)} or more"
    else:
        target = f"{100 * least:.0f}–{percent(most)}"
    return Check(measure, found, target, (least is None or low >= least) and (most is None or high <= most))
