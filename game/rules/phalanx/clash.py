"""The exchange and the shove, which make up the charge and every round after it."""

from typing import NamedTuple

from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.events import GeneralFell, Heave, Shoved
from game.rules.phalanx.field import FRONT, NEAR, REACH, Field
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.orders import ADVANCE, FIGHT, HOLD, RUN, SHOVE
from game.rules.phalanx.terms import OPPOSITE, Gait, Reason
from game.rules.phalanx.terrain import ROUGH, STREAM


class Stance(NamedTuple):
    first: bool = False
    """It strikes before those that do not."""
    presses: bool = False
    """Its files look for openings, and find them by their drill."""
    weight: int = 0


STANCES = {
    FIGHT: Stance(first=True, presses=True),
    RUN: Stance(first=True, presses=True, weight=3),
    ADVANCE: Stance(presses=True),
    SHOVE: Stance(weight=3),
    HOLD: Stance(weight=4),
}
BUSY = Stance()
"""Of men who are caught at anything else."""

OPENINGS = {1: 2, 2: 3, 3: 4, 4: 4, 5: 5}
"""By drill, for files that press. Any other strikes only on the chance opening."""
CHANCE_OPENING = 1
RANKS_IN_ROUGH = 8
PUSHING_RANKS, REAR_RANKS_TO_ONE = 16, 3
"""So many ranks weigh in full. Further back, it takes several to add one."""
WINDED, IN_A_STREAM, LIGHTLY_ARMED, UPHILL = -2, -2, -3, 2
LEADS = 2, 6
"""In weight, to drive a foe one metre and two."""
GENERALS_OWN, GENERALS_NEIGHBOURS = -2, -1
"""Cohesion, when he falls."""


def opening(contact: Contact) -> int:
    """Each file strikes if a die shows this or less. A flank or a back is always open."""
    if contact.face is not FRONT:
        return 6
    block = contact.attacker
    return OPENINGS[block.drill] if STANCES.get(block.order, BUSY).presses else CHANCE_OPENING


def is_early(block: Block) -> bool:
    return STANCES.get(block.order, BUSY).first


def exchange(fray: Fray) -> None:
    early: list[tuple[Contact, int]] = []
    late: list[tuple[Contact, int]] = []
    fallen = fray.act_alone()
    for it in fray.contacts:
        (early if is_early(it.attacker) else late).append((it, opening(it)))
    for led in fallen + [block for openings in (early, late) if openings for block in fray.strike(openings)]:
        lose_general(fray, led)
        for block in fray.standing:
            if block.side == led.side and block.distance(led) <= NEAR:
                fray.sway(block, Reason.GENERAL_LOST, GENERALS_OWN if block is led else GENERALS_NEIGHBOURS)


def lose_general(fray: Fray, block: Block) -> None:
    block.general = False
    fray.tell(GeneralFell(block.index))


def weight(field: Field, block: Block, foe: Block) -> list[Modifier]:
    """All but the die. `foe` is the one with whom it shares most files."""
    # A hurt man counts a half.
    ranks = (2 * block.living - block.hurt + block.files) // (2 * block.files)
    items = [Modifier(Reason.DEPTH, _push(ranks))]
    friend = field.ahead(block, OPPOSITE[block.facing], REACH)[0]
    if friend and (backing := _push(ranks + _backing(field, friend, block)) - _push(ranks)):
        items.append(Modifier(Reason.BACKED, backing))
    if bonus := STANCES.get(block.order, BUSY).weight:
        items.append(Modifier(Reason.ORDER, bonus))
    if not block.breath and block.order is not RUN:
        items.append(Modifier(Reason.WINDED, WINDED))
    if block.archers:
        items.append(Modifier(Reason.LIGHTLY_ARMED, LIGHTLY_ARMED))
    if field.terrain.cells:
        front = block.strip(block.facing, -1, 0)
        if field.survey.covers(STREAM, *front):
            items.append(Modifier(Reason.STREAM, IN_A_STREAM))
        if items[0].amount > RANKS_IN_ROUGH and field.survey.covers(ROUGH, *front):
            items.append(Modifier(Reason.ROUGH, RANKS_IN_ROUGH - items[0].amount))
    if field.terrain.heights and _height(field, block) > _height(field, foe):
        items.append(Modifier(Reason.UPHILL, UPHILL))
    return items


def _push(ranks: int) -> int:
    return ranks if ranks <= PUSHING_RANKS else PUSHING_RANKS + (ranks - PUSHING_RANKS) // REAR_RANKS_TO_ONE


def _backing(field: Field, friend: Block, block: Block) -> int:
    """The ranks of a friend at its back, in proportion to the files that they cover."""
    if friend.side != block.side or friend.facing is not block.facing or field.is_fighting(friend):
        return 0
    (low, high), (start, end) = block.span(block.facing), friend.span(block.facing)
    return friend.living * (min(high, end) - max(low, start)) // (friend.files * block.files)


def _height(field: Field, block: Block) -> int:
    return field.terrain.height((block.left + block.right) // 2, (block.top + block.bottom) // 2)


def shove(fray: Fray) -> list[Block]:
    """Returns those who are driven."""
    fronts: dict[Block, list[Contact]] = {}
    for it in fray.contacts:
        if it.face is FRONT:
            fronts.setdefault(it.attacker, []).append(it)
    if not fronts:
        return []
    items, totals = {}, {}
    for block, contacts in fronts.items():
        foe = contacts[0].target if len(contacts) == 1 else max(contacts, key=lambda it: it.files).target
        items[block] = (
            Modifier(Reason.DICE, fray.shove_die(block)),
            *weight(fray, block, foe),
            *fray.lent_weight(block),
        )
        totals[block] = sum([it.amount for it in items[block]])
    gains = {block: _gain(block, contacts, totals) for block, contacts in fronts.items()}
    fray.tell(Shoved(tuple([Heave(block.index, items[block], gain) for block, gain in gains.items()])))

    driven = [block for block, gain in gains.items() if gain < 0]
    for block, gain in gains.items():
        block.ground += gain
        if block.order is SHOVE:
            fray.breathe(block, -1)
    for block in driven:
        back = OPPOSITE[block.facing]
        block.step(back, fray.room(block, back, -gains[block]))
    if driven:
        for block, gain in gains.items():
            if gain >= 0:
                block.step(block.facing, fray.room(block, block.facing, len(LEADS)))
        fray.moved({block.index: Gait.SHOVE for block in gains})
    for block in driven:
        fray.sway(block, Reason.GROUND_LOST, gains[block])
    return driven


def _gain(block: Block, contacts: list[Contact], totals: dict[Block, int]) -> int:
    """From its lead over its foes, file for file. Where they cover under half its front, in proportion."""
    lead = files = 0
    for it in contacts:
        ahead, shared = totals[block] - totals[it.target], it.high - it.low
        if (block if ahead > 0 else it.target).order is not HOLD:
            lead += ahead * shared
        files += shared
    mean = 2 * abs(lead) // max(2 * files, block.files)
    metres = (mean >= LEADS[0]) + (mean >= LEADS[1])
    return metres if lead > 0 else -metres
