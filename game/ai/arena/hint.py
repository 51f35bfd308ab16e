"""The champion's move, and the terms of the evaluation that decided it.

A term's part is found by putting that side of the outcome back as it would have been had he done nothing,
and asking the evaluation again. `narration/arena/hint.py` has the words for each.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.evaluation import Evaluation
from game.ai.arena.features.names import FOE, column
from game.ai.arena.levels import LEVELS
from game.ai.arena.lookahead import Lookahead
from game.ai.arena.players import Computer, wins_by_yielding
from game.ai.arena.search import CERTAIN, Candidate
from game.ai.arena.temperaments import EAGERNESS
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.turns import lash_due


class Aspect(NamedTuple):
    """Fields of a fighter."""

    own: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()


ASPECTS = {
    "damage": Aspect(foes=("health",)),
    "wounds": Aspect(foes=("wounds", "bleeding", "main", "off", "notched")),
    "chink": Aspect(foes=("chink",)),
    "hampering": Aspect(foes=("prone", "net", "dazed", "staggered", "guard")),
    "hold": Aspect(("holding",), ("held_by", "chokes")),
    "health": Aspect(("health", "wounds", "bleeding", "rallied")),
    "guard": Aspect(("exposure", "guard")),
    "kit": Aspect(("main", "off", "belt", "notched")),
    "recovery": Aspect(("prone", "net", "held_by", "chokes"), ("holding",)),
    "favour": Aspect(("favour",)),
    "ground": Aspect(("at", "facing"), ("at", "facing")),
}
GROUND = {
    "reach": (FOE + "outreached", 3),
    "cover": ("in_cover", 1),
    "hiding": ("hidden", 1),
    "distance": ("incoming", -1),
    "closing": ("approach", -1),
    "opening": ("threat", 1),
    "pinning": (FOE + "pinned", 0.5),
    "cornering": (FOE + "hazard_behind", 1),
    "footing": ("hazard_behind", -1),
    "warning": ("on_marked", -3),
    "flanks": (FOE + "flanking", -1),
    "salvage": ("salvage", 2),
}
"""What better ground can mean: a feature, and how much a rise in it counts."""
TERMS = (*ASPECTS, *GROUND, "victory", "finish", "survival", "lash")


class Hint(NamedTuple):
    action: Action
    then: Action | None
    """What he means to do next."""
    gain: str | None
    """The term that it gains most by, over ending the turn."""
    rival: Action | None = None
    """The next best way to start, if that is not to end the turn."""
    edge: str | None = None
    """The term by which it most beats that."""


def hint(bout: Bout) -> Hint:
    """The bout must not be over."""
    computer = Computer(bout)
    best, *others = computer.think(bout, LEVELS["champion"], EAGERNESS)
    action = computer.first_action(bout, best)
    then = best.plan.then.action if best.plan and best.plan.then else None
    if best.chance > CERTAIN or wins_by_yielding(bout):
        return Hint(action, then, "victory")
    ahead = computer.lookahead(bout, EAGERNESS)
    gains = _gains(bout, best, ahead)
    # The same actions in another order are no rival worth naming.
    rival = next((it for it in others if not it.plan or it.plan.action not in (action, then)), None)
    if rival is None or rival.plan is None:
        return Hint(action, then, _greatest(gains))
    edges = gains.copy()
    edges.subtract(_gains(bout, rival, ahead))
    return Hint(action, then, _greatest(gains), rival.plan.action, _greatest(edges))


def _greatest(terms: Counter[str]) -> str | None:
    return next((term for term, _ in terms.most_common(1) if terms[term] > 0), None)


def _gains(bout: Bout, turn: Candidate, ahead: Lookahead) -> Counter[str]:
    """In millionths of the chance of winning."""

    def ended(now: Bout) -> Bout:
        """If any roll as the next turn starts fails, so that like is compared with like."""
        return next(iter(ahead.turn_ended(now)))

    gains, idle = Counter[str](), ended(bout)
    for end, share in turn.ends.items():
        for term, gain in _parts(bout, idle, ended(end), ahead.evaluation):
            lashed = term == "health" and gain > 0 and lash_due(bout)
            gains["lash" if lashed else term] += round(1e6 * share * gain)
    return gains


def _parts(bout: Bout, idle: Bout, then: Bout, evaluation: Evaluation) -> Iterator[tuple[str, float]]:
    chance, side = evaluation.chance(then), bout.actor.side
    fallen = [man for man, was in zip(then.fighters, idle.fighters, strict=True) if man.fate is not was.fate]
    if fallen or then.over or idle.over:
        term = (
            "victory" if not fallen else "finish" if any(man.side != side for man in fallen) else "survival"
        )
        yield term, chance - evaluation.chance(idle)
        return
    for term, aspect in ASPECTS.items():
        men = tuple(
            replace(man, **{it: getattr(was, it) for it in (aspect.own if man.side == side else aspect.foes)})
            for man, was in zip(then.fighters, idle.fighters, strict=True)
        )
        if men != then.fighters:
            without = replace(then, fighters=men)
            named = _ground_gained(bout.turn.fighter, without, then, evaluation) if term == "ground" else term
            yield named, chance - evaluation.chance(without)


def _ground_gained(me: int, before: Bout, after: Bout, evaluation: Evaluation) -> str:
    def level(bout: Bout, feature: str) -> float:
        rows = evaluation.features.rows(bout).items()
        return sum(row[column(feature, first=pair[0] == me)[0]] for pair, row in rows if me in pair)

    rises = {term: weight * (level(after, it) - level(before, it)) for term, (it, weight) in GROUND.items()}
    return max(rises, key=rises.__getitem__) if max(rises.values()) > 0 else "ground"
