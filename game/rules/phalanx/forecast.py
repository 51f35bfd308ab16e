"""What an order is likely to come to, from rehearsing the next round many times."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec import Struct

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.block import Block
from game.rules.phalanx.events import Broke, Event, Met, Pursued, Shoved, Swayed, Tested
from game.rules.phalanx.field import Field
from game.rules.phalanx.orders import options, usual
from game.rules.phalanx.rehearsal import Rehearsal
from game.rules.phalanx.rounds import play_round
from game.rules.phalanx.terms import Face, Feat, Order, Reason

REHEARSALS = 400
"""Chances are then right to within about 5 points."""


class Forecast(Struct, frozen=True):
    """Means and chances for one contingent in the coming round."""

    breaks: float
    routs: float
    """That a contingent which it is fighting breaks."""
    drives: float
    driven: float
    """That it wins ground, and that it loses some."""
    kills: float
    dead: float
    """Men, before any rout. The kills are all the dead of its foes, whoever else strikes them."""
    cohesion: float
    foes_cohesion: float
    """The change. Its foe's is that of the one with whom it shares most files."""
    breath: float
    """The change."""
    pursues: float
    reasons: tuple[tuple[Reason, float], ...]
    """Its change of cohesion item by item, the worst first."""
    meets: tuple[tuple[int, Face, float], ...]
    """Each contingent that it may newly attack, where, and the chance, the likeliest first."""
    feats: tuple[tuple[Feat, int], ...]
    """The drill rolls that it may have to make, and what each needs."""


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
    sums: Counter[str] = Counter()
    reasons: Counter[Reason] = Counter()
    meets: Counter[tuple[int, Face]] = Counter()
    feats: dict[Feat, int] = {}
    was = start.blocks[index]
    known = {(it.target.index, it.face) for it in start.attacks_by(was)}
    for _ in range(rehearsals):
        trial = start.branch(dice.random)
        trial.events = []
        play_round(trial, [dice.choice(it) for it in guesses])
        attacks = {
            (it.target, it.face): it.files
            for it in trial.events
            if isinstance(it, Met) and it.attacker == index
        }
        meets.update(attacks.keys() - known)
        shared = {it.target.index: it.files for it in start.attacks_by(was)}
        shared |= {foe: files for (foe, _), files in attacks.items() if foe not in shared}
        _count(
            sums,
            was,
            trial.blocks[index],
            [(start.blocks[it], trial.blocks[it]) for it in sorted(shared, key=shared.__getitem__)],
        )
        for event in trial.events:
            match event:
                case Swayed(who, reason, amount) if who == index:
                    reasons[reason] += amount
                case Tested(who, feat, _, need) if who == index:
                    feats[feat] = need
                case Pursued(who, True) if who == index:
                    sums["pursues"] += 1
                case Shoved(heaves):
                    gain = next((it.gain for it in heaves if it.contingent == index), 0)
                    sums.update(drives=gain > 0, driven=gain < 0)
        broken = {it.contingent for it in trial.events if isinstance(it, Broke) and it.spent}
        sums.update(breaks=index in broken, routs=bool(broken & shared.keys()))
    means = {name: sums[name] / rehearsals for name in Forecast.__struct_fields__[:-3]}
    return Forecast(
        **means,
        reasons=tuple((reason, total / rehearsals) for reason, total in reversed(reasons.most_common())),
        meets=tuple((*where, times / rehearsals) for where, times in meets.most_common()),
        feats=tuple(feats.items()),
    )


def _likely(field: Field, block: Block) -> list[Order]:
    return options(field, block) if field.is_fighting(block) else [usual(field, block)]


def _count(sums: Counter[str], was: Block, now: Block, foes: list[tuple[Block, Block]]) -> None:
    """`foes` are each before and after, with the chief one last."""
    sums.update(
        dead=was.living - now.living, cohesion=now.cohesion - was.cohesion, breath=now.breath - was.breath
    )
    sums["kills"] += sum(before.living - after.living for before, after in foes)
    if foes:
        sums["foes_cohesion"] += foes[-1][1].cohesion - foes[-1][0].cohesion
