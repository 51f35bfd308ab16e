"""The status of the battle, after every fifth round: it tries nerve, and shows who is winning."""

from game.rules.phalanx.block import Block
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.events import Counted, Nerve, StatusCalled, Stood
from game.rules.phalanx.field import Field
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.rout import break_the_spent
from game.rules.phalanx.terms import SIDES, Reason

ROUNDS_TO_A_STATUS = 5
STEADY = 6
WORST_GROUND = 4
NERVE_FAILED = -1


def nerve(field: Field, block: Block, roll: int) -> Nerve:
    """With its 2d6. Items that come to nothing are left out."""
    amounts = {
        Reason.DICE: roll,
        Reason.GROUND_LOST: max(-WORST_GROUND, min(0, block.ground)),
        Reason.GENERAL: int(field.is_led(block)),
    }
    return Nerve(block.index, tuple(Modifier(*item) for item in amounts.items() if item[1]), STEADY)


def heart(field: Field, side: int) -> float:
    """The share of its cohesion that an army has left, man for man."""
    army = [it for it in field.blocks if it.side == side]
    left = sum(it.size * max(0, it.cohesion) / it.full_cohesion for it in army if not it.fled)
    return left / sum(it.size for it in army)


def leader(field: Field) -> int | None:
    first, second = (heart(field, side) for side in SIDES)
    return None if first == second else 1 if first > second else 2


def take_status(fray: Fray) -> None:
    fray.statuses += 1
    fray.tell(StatusCalled())
    nerves = tuple(nerve(fray, it, fray.d6() + fray.d6()) for it in fray.standing if fray.is_fighting(it))
    fray.tell(Counted(nerves))
    for block in fray.standing:
        # Each status costs more than the last, so that every battle ends.
        fray.sway(block, Reason.WEARINESS, 1 - fray.statuses)
    for it in nerves:
        if it.shaken:
            fray.sway(fray.blocks[it.contingent], Reason.NERVE_FAILED, NERVE_FAILED)
    break_the_spent(fray)
    if not fray.over:
        fray.tell(Stood(leader(fray)))
