"""Breaking, the rout, pursuit and victory."""

from fractions import Fraction

from game.rules.phalanx.block import Block
from game.rules.phalanx.clash import lose_general
from game.rules.phalanx.events import Broke, Ended, Fled
from game.rules.phalanx.field import FRONT, NEAR, Field
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.marches import chase
from game.rules.phalanx.orders import HOLD
from game.rules.phalanx.terms import Feat, Gait, Reason, other

BEATEN = Fraction(1, 2)
NEIGHBOUR_FLED, GENERAL_FLED, ROUTED_A_FOE = -1, -1, 2
"""Cohesion."""
RANKS_THAT_STRIKE = {True: 8, False: 2}
"""At the backs of the routed, by whether the victors pursue."""


def break_the_spent(fray: Fray) -> None:
    """The worst off goes first: its flight may save its foe, or carry off a friend."""
    pursuers: list[Block] = []
    standing = len(fray.standing)
    while not fray.over and (spent := [block for block in fray.standing if block.cohesion <= 0]):
        worst = min(map(_plight, spent))
        tied = [block for block in spent if _plight(block) == worst]
        while len(tied) > 1:
            tied = [block for block in tied if fray.d6() > 3] or tied
        pursuers += _break(fray, tied[0])
        _settle(fray)
    if len(fray.standing) < standing and not fray.over:
        gaits = {block.index: Gait.PURSUE for block in pursuers if not block.fled}
        for index in gaits:
            fray.set_pursuing(fray.blocks[index], True)
            chase(fray, fray.blocks[index])
        fray.moved(gaits)


def _plight(block: Block) -> tuple[int, float]:
    return block.cohesion, block.living / block.size


def _break(fray: Fray, block: Block) -> list[Block]:
    """Returns those who pursue."""
    fray.tell(Broke(block.index, spent=True))
    victors = list(dict.fromkeys(it.attacker for it in fray.attacks_on(block)))
    ends_it = lost(fray, block.side, block) >= BEATEN
    pursuers = [it for it in victors if ends_it or _gives_chase(fray, it, block)]
    _rout(fray, block, pursuers)
    for it in victors:
        fray.sway(it, Reason.ROUTED_A_FOE, ROUTED_A_FOE)
    for it in fray.standing:
        if it.side == block.side:
            if it.distance(block) <= NEAR:
                fray.sway(it, Reason.FRIENDS_FLED, NEIGHBOUR_FLED)
            if block.general:
                fray.sway(it, Reason.GENERAL_LOST, GENERAL_FLED)
    return pursuers


def _gives_chase(fray: Fray, victor: Block, beaten: Block) -> bool:
    for it in fray.contacts:
        if victor in (it.attacker, it.target) and beaten not in (it.attacker, it.target):
            return False
    from_the_front = any(it.face is FRONT for it in fray.attacks_by(victor))
    return from_the_front and victor.order is not HOLD and not fray.passes(victor, Feat.KEEP_RANKS)


def _rout(fray: Fray, block: Block, pursuers: list[Block]) -> None:
    ranks = [(it, RANKS_THAT_STRIKE[it.attacker in pursuers]) for it in fray.attacks_on(block)]
    for led in fray.cut_down(ranks):
        lose_general(fray, led)
    block.fled, block.pursuing = True, False
    fray.standing = [it for it in fray.standing if it is not block]
    fray.contacts = [it for it in fray.contacts if block not in (it.attacker, it.target)]
    fray.tell(Fled(block.index))


def lost(field: Field, side: int, running: Block | None = None) -> Fraction:
    """The share of an army that is dead or has fled, or will have with this block."""
    men = sum([it.size for it in field.blocks if it.side == side])
    return Fraction(
        men - sum([it.living for it in field.standing if it.side == side and it is not running]), men
    )


def _settle(fray: Fray) -> None:
    """End the battle if an army is beaten."""
    first, second = lost(fray, 1), lost(fray, 2)
    if max(first, second) < BEATEN:
        return
    if first != second:
        loser = 1 if first > second else 2
        for block in fray.standing:
            if block.side == loser:
                fray.tell(Broke(block.index, spent=False))
                _rout(fray, block, fray.standing)
        fray.winner = other(loser)
    fray.over = True
    fray.moved({})
    fray.tell(Ended(fray.winner))
