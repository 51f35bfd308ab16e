"""What befell each contingent in a battle, and what cost it its cohesion. `why.py` puts it in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.field import Field
from game.rules.phalanx.terms import Effect, Face, Order, Reason


class Cause(Enum):
    DEPTH = auto()
    RESERVE = auto()
    RUN = auto()
    SHOVING = auto()
    BREATH = auto()
    SLOPE = auto()
    STREAM = auto()
    ROUGH = auto()
    ARMOUR = auto()
    DICE = auto()
    DRILL = auto()
    SPEARS = auto()
    FLANK = auto()
    REAR = auto()
    ARROWS = auto()
    GENERAL = auto()
    PANIC = auto()
    DISORDER = auto()
    NERVE = auto()
    WEARINESS = auto()


_USUAL_ROLL = 7
"""Of two dice."""
_OF_WEIGHT = {
    Reason.DEPTH: Cause.DEPTH,
    Reason.BACKED: Cause.RESERVE,
    Reason.WINDED: Cause.BREATH,
    Reason.UPHILL: Cause.SLOPE,
    Reason.STREAM: Cause.STREAM,
    Reason.ROUGH: Cause.ROUGH,
    Reason.LIGHTLY_ARMED: Cause.ARMOUR,
    Reason.DICE: Cause.DICE,
}
_OF_LOSS = {
    Reason.FLANKED: Cause.FLANK,
    Reason.TAKEN_IN_REAR: Cause.REAR,
    Reason.ARROWS: Cause.ARROWS,
    Reason.STREAM: Cause.STREAM,
    Reason.ROUGH: Cause.ROUGH,
    Reason.GENERAL_LOST: Cause.GENERAL,
    Reason.FRIENDS_FLED: Cause.PANIC,
    Reason.RAGGED: Cause.DISORDER,
    Reason.WEARINESS: Cause.WEARINESS,
}


@dataclass
class Fortunes:
    """One contingent's battle, up to its breaking. Other contingents are given by index."""

    index: int
    lost: Counter[Reason] = field(default_factory=Counter)
    """Cohesion."""
    outweighed: defaultdict[Cause, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """In the shoves that it lost: by how much, on each count, and by whom."""
    driven: Counter[int] = field(default_factory=Counter)
    """Metres, by whom."""
    dice: tuple[int, int] = 0, 0
    """Its own and its foes', summed over every shove."""
    bad_roll: int = 0
    """For nerve: the last that failed where a usual one would have passed."""
    struck: Counter[int] = field(default_factory=Counter)
    """The blows aimed at it, by whom."""
    killed: Counter[int] = field(default_factory=Counter)
    """Its dead, by whom."""
    flankers: list[ev.Met] = field(default_factory=list)
    first_met: dict[int, int] = field(default_factory=dict)
    """The round in which each foe first came at it."""
    archers: Counter[int] = field(default_factory=Counter)
    """Volleys at it, by whom."""
    frightened_by: list[int] = field(default_factory=list)
    routed: list[int] = field(default_factory=list)
    """Those that broke with its spears at them."""
    fought: int | None = None
    """The last round in which it did, routs apart."""
    pursued: int | None = None
    """The round in which it last set off."""
    broke: Battle | None = None
    """As things stood then."""
    spent: bool = False
    general_fell: int | None = None
    """The round, if that was before it broke."""


def fortunes(battle: Battle, events: Iterable[ev.Event]) -> tuple[Battle, list[Fortunes]]:
    """The last state, and each contingent's story: those that broke in that order, and then the rest."""
    each = [Fortunes(index) for index in range(len(battle.contingents))]
    broken: list[Fortunes] = []
    for event in events:
        match event:
            case ev.Swayed(index, reason, amount) if amount < 0:
                each[index].lost[reason] -= amount
                if reason is Reason.FRIENDS_FLED and broken:
                    each[index].frightened_by.append(broken[-1].index)
            case ev.Met(attacker, target, face):
                each[attacker].fought = each[target].fought = battle.round
                each[target].first_met.setdefault(attacker, battle.round)
                each[target].flankers += [event] * (face is not Face.FRONT)
            case ev.Struck(strikes, rout=False):
                for strike in strikes:
                    attacker, target = strike.attacker.contingent, strike.target.contingent
                    each[target].struck[attacker] += 1
                    each[target].killed[attacker] += strike.blow.effect is Effect.DEAD
                    each[attacker].fought = each[target].fought = battle.round
            case ev.Shot(archers, target):
                each[target].archers[archers] += 1
            case ev.Shoved(heaves):
                _weigh(battle, {it.contingent: it for it in heaves}, each)
            case ev.Counted(nerves):
                for nerve in nerves:
                    roll = sum(it.amount for it in nerve.items if it.reason is Reason.DICE)
                    if nerve.shaken and nerve.total - roll + _USUAL_ROLL >= nerve.need:
                        each[nerve.contingent].bad_roll = roll
            case ev.Pursued(index, pursuing=True):
                each[index].pursued = battle.round
            case ev.GeneralFell(index) if not each[index].broke:
                each[index].general_fell = battle.round
            case ev.Broke(index, spent) if not each[index].broke:
                each[index].broke, each[index].spent = battle, spent
                broken.append(each[index])
                for victor in {
                    it.attacker.index for it in Field(battle).contacts if it.target.index == index
                }:
                    each[victor].routed += [index] * spent
        battle = event.apply(battle)
    return battle, broken + [it for it in each if not it.broke]


def _weigh(battle: Battle, heaves: dict[int, ev.Heave], each: list[Fortunes]) -> None:
    """Each is compared with the foe who has most files at its front."""
    contacts = sorted(Field(battle).contacts, key=lambda it: it.files)
    foes = {it.attacker.index: it.target.index for it in contacts if it.face is Face.FRONT}
    for index, foe in foes.items():
        if index not in heaves or foe not in heaves:
            continue
        it = each[index]
        ours, theirs = (Counter({x.reason: x.amount for x in heaves[who].items}) for who in (index, foe))
        it.dice = it.dice[0] + ours[Reason.DICE], it.dice[1] + theirs[Reason.DICE]
        if heaves[index].gain < 0 < heaves[foe].gain:
            it.driven[foe] -= heaves[index].gain
            for reason, cause in _OF_WEIGHT.items():
                it.outweighed[cause][foe] += theirs[reason] - ours[reason]
            ran = battle.contingents[foe].orders[-1:] == (Order.RUN,)
            it.outweighed[Cause.RUN if ran else Cause.SHOVING][foe] += (
                theirs[Reason.ORDER] - ours[Reason.ORDER]
            )


def chief(counts: Counter[int]) -> int | None:
    return next((who for who, count in counts.most_common(1) if count > 0), None)


def blame(battle: Battle, it: Fortunes) -> dict[Cause, float]:
    """Points of cohesion, the most first. Ground lost is shared among the reasons for which it was lost."""
    points: defaultdict[Cause, float] = defaultdict(float)
    for reason, cause in _OF_LOSS.items():
        points[cause] += it.lost[reason]
    points[Cause.NERVE] = it.lost[Reason.NERVE_FAILED] * bool(it.bad_roll)
    # The foe grew as weary, so it explains less.
    points[Cause.WEARINESS] -= it.lost[Reason.WEARINESS] / 2
    edges = {cause: max(0, by.total()) for cause, by in it.outweighed.items()}
    # Any shove that is lost is likely to have had a bad die. Luck is what the good ones did not make up for.
    edges[Cause.DICE] = min(edges.get(Cause.DICE, 0), max(0, it.dice[1] - it.dice[0]))
    for cause, edge in edges.items():
        points[cause] += it.lost[Reason.GROUND_LOST] * edge / max(1, sum(edges.values()))
    foe, better = chief(it.struck), 0
    if foe is not None and not (it.broke or battle).contingents[foe].fled:
        # Each point of drill is one of cohesion, and more strikes. At a flank, any file strikes.
        points[Cause.DRILL] = better = max(
            0, battle.contingents[foe].drill - battle.contingents[it.index].drill
        )
    if it.killed.total():
        points[Cause.DRILL if better and not it.flankers else Cause.SPEARS] += it.lost[Reason.DEAD]
    return dict(sorted((item for item in points.items() if item[1] > 0), key=lambda item: -item[1]))
