"""A round from start to end. The moves of the approach and the charge are rounds like the rest."""

from collections.abc import Sequence

from game.rules.phalanx.arrows import volleys
from game.rules.phalanx.battle import FULL_BREATH, Battle
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.clash import exchange, shove
from game.rules.phalanx.events import Ordered, RoundBegan
from game.rules.phalanx.field import FRONT, REAR
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.marches import march
from game.rules.phalanx.orders import HOLD, RUN
from game.rules.phalanx.rout import break_the_spent
from game.rules.phalanx.status import ROUNDS_TO_A_STATUS, take_status
from game.rules.phalanx.terms import Feat, Order, Reason

DEAD_TO_A_POINT = 20
"""Each twentieth of its men that dies costs a contingent a point of cohesion."""
FLANKING_FILES = 4, 10
"""To cost it one point a round, and two. It also loses two if they are as many as its own."""


def rounds_to_status(battle: Battle) -> int:
    """Rounds still to play before the next status."""
    return ROUNDS_TO_A_STATUS * (max(0, battle.round) // ROUNDS_TO_A_STATUS + 1) - battle.round


def play_round(fray: Fray, orders: Sequence[Order]) -> None:
    """`orders` has one for each contingent. Those of contingents that have fled are ignored."""
    fray.round += 1
    fray.tell(RoundBegan(fray.round))
    for block in fray.standing:
        block.order = orders[block.index]
    fray.tell(Ordered(tuple([None if it.fled else it.order for it in fray.blocks])))
    mourned = [_mourning(block) for block in fray.blocks]

    # A battle that was saved under other rules may have files out of their stations.
    fray.dress({})
    volleys(fray)
    march(fray)
    contacts, fighting = fray.contacts, fray.fighting()
    _arrive(fray, fighting)
    exchange(fray)
    driven = shove(fray)
    outflanked = _outflanked(fray, contacts)
    for block in fray.standing:
        fray.sway(block, Reason.DEAD, mourned[block.index] - _mourning(block))
        if block.order is HOLD and block not in driven and block not in outflanked:
            _rest(fray, block, block in fighting)
    break_the_spent(fray)
    if fray.round > 0 and fray.round % ROUNDS_TO_A_STATUS == 0 and not fray.over:
        take_status(fray)


def _mourning(block: Block) -> int:
    return DEAD_TO_A_POINT * (block.size - block.living) // block.size


def _arrive(fray: Fray, fighting: set[Block]) -> None:
    for block in fray.standing:
        if block in fighting:
            if block.pursuing:
                fray.set_pursuing(block, False)
                fray.sway(block, Reason.CAUGHT_PURSUING, -1)
            elif block.order is RUN and not fray.passes(block, Feat.RUN):
                fray.sway(block, Reason.RAGGED, -1)


def _outflanked(fray: Fray, contacts: list[Contact]) -> dict[Block, list[Contact]]:
    attacks: dict[Block, list[Contact]] = {}
    for it in contacts:
        if it.face is not FRONT:
            attacks.setdefault(it.target, []).append(it)
    for block, its in attacks.items():
        files = sum(it.files for it in its)
        reason = Reason.TAKEN_IN_REAR if any(it.face is REAR for it in its) else Reason.FLANKED
        enveloped = files >= min(block.files, FLANKING_FILES[1])
        fray.sway(block, reason, -2 if enveloped else -(files >= FLANKING_FILES[0]))
    return attacks


def _rest(fray: Fray, block: Block, fighting: bool) -> None:
    if block.breath < FULL_BREATH:
        fray.breathe(block, 1)
    if not fighting and fray.round > 0 and block.cohesion < block.drill:
        fray.sway(block, Reason.RESTED, 1)
