"""Archers, who shoot while they stand with nobody at their shields."""

from game.rules.phalanx.block import Block
from game.rules.phalanx.field import Field
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.terms import Feat, Order, Reason

BOWSHOT = 60
RUNNING_IN = 3
"""Added to the drill of men who run through the arrows."""
FILES_TO_A_KILL = 12, 24
"""Of archers, for a target that walks or stands, and for one that runs."""


def mark(field: Field, archers: Block) -> Block | None:
    foe = field.ahead(archers, archers.facing, BOWSHOT)[0]
    return foe if foe and foe.side != archers.side and not field.is_fighting(foe) else None


def volleys(fray: Fray) -> None:
    tested = set()
    for block in fray.standing:
        shooting = block.archers and block.order is Order.HOLD and not fray.is_fighting(block)
        if shooting and (target := mark(fray, block)):
            running = target.order is Order.RUN
            files = FILES_TO_A_KILL[running]
            # The die rounds up or down, in proportion.
            killed = (6 * block.files + files * (fray.d6() - 1)) // (6 * files)
            fray.shoot(block, target, min(killed, max(0, target.living - 1)))
            if target.index not in tested and not fray.passes(target, Feat.BEAR_ARROWS, RUNNING_IN * running):
                fray.sway(target, Reason.ARROWS, -1)
            tested.add(target.index)
