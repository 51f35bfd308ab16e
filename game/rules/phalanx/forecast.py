"""What an order is likely to come to, from rehearsing the next round many times."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec import Struct

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.block import Block
from game.rules.phalanx.events import Broke, Event, Met, Pursued, Swayed, Tested
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import options, usual
from game.rules.phalanx.rehearsal import Rehearsal
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.terms import Face, Feat, Order, Reason

REHEARSALS = 400
"""Chances are then right to within about 5 points."""


class Fate(Struct, frozen=True):
    """What the coming round may do to a contingent."""

    breaks: float
    driven: float
    """The chances."""
    cohesion: float
    """The mean change."""
    dead: float
    """The mean, before any rout."""


class Forecast(Fate, frozen=True):
    """For the contingent whose order it is."""

    routs: float
    """That any contingent which it is fighting breaks."""
    drives: float
    breath: float
    """The change."""
    pursues: float
    reasons: tuple[tuple[Reason, float], ...]
    """Its change of cohesion item by item, the worst first."""
    meets: tuple[tuple[int, Face, float], ...]
    """Each contingent that it may newly attack, where, and the chance, the likeliest first."""
    feats: tuple[tuple[Feat, int], ...]
    """The drill rolls that it may have to make, and what each needs."""
    fates: tuple[Fate, ...]
    """Of every contingent, by index."""


class _Watched(Rehearsal):
    events: list[Event]

    def tell(self, event: Event) -> None:
        self.events.append(event)


def forecast(
    battle: Battle, index: int, orders: Mapping[int, Order], rehearsals: int = REHEARSALS
) -> Forecast:
    """`orders` are those known, by contingent, this one's included.

    An enemy's is not known. One who is fighting is taken to give any that he can, each as likely, and
    any other to do what is usual.
    """
    start, dice = _Watched(battle), Random(0)
    guesses = [[orders[it.index]] if it.index in orders else _likely(start, it) for it in start.blocks]
    totals: list[Counter[str]] = [Counter() for _ in start.blocks]
    reasons: Counter[Reason] = Counter()
    meets: Counter[tuple[int, Face]] = Counter()
    feats: dict[Feat, int] = {}
    own = totals[index]
    known = {(it.target.index, it.face) for it in start.attacks_by(start.blocks[index])}
    for _ in range(rehearsals):
        trial = start.branch(dice.random)
        trial.events = []
        play_round(trial, [dice.choice(it) for it in guesses])
        for total, was, now in zip(totals, start.blocks, trial.blocks, strict=True):
            total["dead"] += was.living - now.living
            total["cohesion"] += now.cohesion - was.cohesion
            total["driven"] += now.ground < was.ground
            total["drives"] += now.ground > was.ground
            total["breath"] += now.breath - was.breath
        met, broken = set(), set()
        for event in trial.events:
            match event:
                case Met(who, foe, face) if who == index:
                    met.add((foe, face))
                case Swayed(who, reason, amount) if who == index:
                    reasons[reason] += amount
                case Tested(who, feat, _, need) if who == index:
                    feats[feat] = need
                case Pursued(who, True) if who == index:
                    own["pursues"] += 1
                case Broke(who, True):
                    totals[who]["breaks"] += 1
                    broken.add(who)
        meets.update(met - known)
        own["routs"] += any(foe in broken for foe, _ in met | known)

    def means(total: Counter[str], *names: str) -> dict[str, float]:
        return {name: total[name] / rehearsals for name in (*Fate.__struct_fields__, *names)}

    return Forecast(
        **means(own, "routs", "drives", "breath", "pursues"),
        reasons=tuple((reason, total / rehearsals) for reason, total in reversed(reasons.most_common())),
        meets=tuple((*where, times / rehearsals) for where, times in meets.most_common()),
        feats=tuple(feats.items()),
        fates=tuple(Fate(**means(total)) for total in totals),
    )


def _likely(field: Field, block: Block) -> list[Order]:
    return options(field, block) if field.is_fighting(block) else [usual(field, block)]
