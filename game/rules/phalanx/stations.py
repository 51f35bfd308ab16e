"""From blocks to files: where each file stands, and at whom it strikes."""

from typing import NamedTuple

from game.rules.phalanx.battle import Contingent, Station
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.field import FLANK, FRONT, Field
from game.rules.phalanx.terms import DOWN, LEFT, OPPOSITE, RIGHT, UP, Facing


class Pairing(NamedTuple):
    """Files by their places in their blocks, counted from the lowest column or row."""

    attacker: int
    target: int
    rank: int
    """Of the man struck: -1 for the last."""


def _place(block: Block, side: Facing, at: int, out: int) -> tuple[int, int]:
    """So many metres beyond one of the block's sides, in one column or row. At -1 it is just inside."""
    left, top, _, _ = block.strip(side, out, out + 1)
    return (at, top) if side <= DOWN else (left, at)


def pairings(contact: Contact) -> list[Pairing]:
    """One for each of its columns or rows, from the lowest."""
    block, foe, way = contact.attacker, contact.target, contact.way
    pairs = []
    for at in range(contact.low, contact.high):
        if contact.face is not FLANK:
            target, rank = at - foe.span(way)[0], 0 if contact.face is FRONT else -1
        else:
            start, end = foe.span(way)
            target = 0 if way in (RIGHT, DOWN) else foe.files - 1
            rank = at - start if foe.facing in (UP, LEFT) else end - 1 - at
        if not contact.lapped:
            attacker = at - block.span(way)[0]
        else:
            # The file next to the fighting takes the front rank, and the others go further round.
            (start, end), low = foe.span(block.facing), block.span(block.facing)[0]
            attacker = start - 1 - rank - low if way in (RIGHT, DOWN) else end + rank - low
        pairs.append(Pairing(attacker, target, rank))
    return pairs


def stations(field: Field, block: Block) -> list[Station]:
    """From the lowest column or row."""
    way = block.facing
    line = [Station(*_place(block, way, at, -1), way) for at in range(*block.span(way))]
    for it in field.attacks_by(block):
        foe = it.target
        # Across a gap between two fronts, it is the one that has been winning that steps out.
        yields = it.face is FRONT and (block.ground, block.side) < (foe.ground, foe.side)
        for at, pair in enumerate(pairings(it), start=it.low):
            place = _place(foe, OPPOSITE[it.way], at, it.gap * yields)
            line[pair.attacker] = Station(*place, it.way, fighting=True, crowded=it.crowded)
    return line


def is_mirrored(contingent: Contingent, line: list[Station]) -> bool:
    """Whether its files are nearer to these stations if they take them from the last to the first."""

    def way_to(stations: list[Station]) -> int:
        return sum(
            (file.station.column - it.column) ** 2 + (file.station.row - it.row) ** 2
            for file, it in zip(contingent.files, stations, strict=True)
        )

    return way_to(line[::-1]) < way_to(line)
