"""The blocks on their ground: who has room to move, and who is fighting whom."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.terms import DOWN, LEFT, OPPOSITE, RIGHT, UP, Face, Facing
from game.rules.phalanx.terrain import WALL, Area, surveyed

REACH = 3
"""Files step out this many metres to keep a foe at their spear points, so a line can bend."""
NEAR = 6
"""Metres within which a general steadies, and a rout frightens."""
FRONT, FLANK, REAR = Face


class Field:
    def __init__(self, battle: Battle) -> None:
        self.blocks = [Block.of(index, it) for index, it in enumerate(battle.contingents)]
        self.standing = [block for block in self.blocks if not block.fled]
        self.terrain, self.survey = battle.terrain, surveyed(battle.terrain)
        self.round, self.statuses = battle.round, battle.statuses
        self.over, self.winner = battle.over, battle.winner
        self.contacts: list[Contact] = []
        self.find_contacts()

    def ahead(self, block: Block, way: Facing, limit: int) -> tuple[Block | None, int]:
        """The nearest block that way, if one is within the limit, and the metres to it or else the limit."""
        nearest = None
        upright = way <= DOWN
        for it in self.standing:
            if upright:
                if it.left >= block.right or it.right <= block.left:
                    continue
                gap = block.top - it.bottom if way is UP else it.top - block.bottom
            else:
                if it.top >= block.bottom or it.bottom <= block.top:
                    continue
                gap = block.left - it.right if way is LEFT else it.left - block.right
            if 0 <= gap <= limit:
                nearest, limit = it, gap
        return nearest, limit

    def room(self, block: Block, way: Facing, wanted: int) -> int:
        """As many of these metres as men and walls allow."""
        metres = self.ahead(block, way, wanted)[1]
        while metres and self.survey.count(WALL, *block.strip(way, 0, metres)):
            metres -= 1
        return metres

    def is_clear(self, area: Area, but_for: Block) -> bool:
        left, top, right, bottom = area
        for it in self.standing:
            if (
                it.left < right
                and left < it.right
                and it.top < bottom
                and top < it.bottom
                and it is not but_for
            ):
                return False
        return not self.survey.count(WALL, left, top, right, bottom)

    def is_led(self, block: Block) -> bool:
        """Whether its general is with it, or near."""
        for it in self.standing:
            if it.general and it.side == block.side:
                return it is block or it.distance(block) <= NEAR
        return False

    def attacks_by(self, block: Block) -> list[Contact]:
        return [it for it in self.contacts if it.attacker is block]

    def attacks_on(self, block: Block) -> list[Contact]:
        return [it for it in self.contacts if it.target is block]

    def fighting(self) -> set[Block]:
        return {block for it in self.contacts for block in (it.attacker, it.target)}

    def is_fighting(self, block: Block) -> bool:
        return any(it.attacker is block or it.target is block for it in self.contacts)

    def find_contacts(self) -> None:
        self.contacts = contacts = []
        for one in self.standing:
            if one.side == 2:
                break
            left, top, right, bottom = (
                one.left - REACH,
                one.top - REACH,
                one.right + REACH,
                one.bottom + REACH,
            )
            for two in self.standing:
                if (
                    two.side == 2
                    and two.left <= right
                    and left <= two.right
                    and two.top <= bottom
                    and top <= two.bottom
                ):
                    self._note_contact(one, two)
                    self._note_contact(two, one)
        for block in self.standing:
            if block.lapping:
                laps = list(self.laps(block))
                block.lapping = bool(laps)
                contacts += laps

    def _note_contact(self, block: Block, foe: Block) -> None:
        way = block.facing
        (low, high), (start, end) = block.span(way), foe.span(way)
        if low < end and start < high and 0 <= (gap := block.gap(way, foe)) <= REACH:
            start, end = max(low, start), min(high, end)
            if not gap or self.is_clear(foe.beside(way, start, end, gap), block):
                face = FRONT if foe.facing is OPPOSITE[way] else REAR if foe.facing is way else FLANK
                self.contacts.append(Contact(block, foe, face, way, start, end, gap))

    def laps(self, block: Block) -> Iterator[Contact]:
        """What its overlapping files would attack if they wheeled. They need room to stand."""
        fronts = []
        for it in self.contacts:
            if it.target is block and it.face is not FRONT and not it.lapped:
                return
            if it.attacker is block and not it.lapped:
                fronts.append(it)
        if not fronts:
            return
        fronts.sort(key=lambda it: it.low)
        low, high = block.span(block.facing)
        rising, falling = (RIGHT, LEFT) if block.facing <= DOWN else (DOWN, UP)
        overlaps = [(fronts[0], fronts[0].low - low, rising), (fronts[-1], high - fronts[-1].high, falling)]
        for one, two in pairwise(fronts):
            free = two.low - one.high
            overlaps.append((one, free, falling) if one.files >= two.files else (two, free, rising))
        for front, free, way in overlaps:
            if free > 0 and front.face is FRONT:
                foe = front.target
                lap = Contact(
                    block, foe, FLANK, way, *from_the_front(foe, way, min(free, foe.depth)), 0, True
                )
                lap.crowded = not self._has_room(lap)
                if not lap.crowded or self._has_room(lap):
                    yield lap

    def _has_room(self, lap: Contact) -> bool:
        area = lap.area
        others = (it.area for it in self.contacts if it.lapped and it.attacker is not lap.attacker)
        return self.is_clear(area, lap.attacker) and not any(map(area.overlaps, others))


def from_the_front(block: Block, way: Facing, metres: int) -> tuple[int, int]:
    """So many rows or columns along the flank that men facing `way` would meet, from its front rank back."""
    start, end = block.span(way)
    return (start, start + metres) if block.facing in (UP, LEFT) else (end - metres, end)
