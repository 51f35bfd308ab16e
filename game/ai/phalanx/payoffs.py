"""What the next round is worth under every pair of orders, counted in men.

A point of nerve costs a contingent a twentieth of its men, which prices ground and flanking too.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from math import exp

from game.rules.phalanx.battle import Battle, Contingent, File, Kit
from game.rules.phalanx.blow import odds
from game.rules.phalanx.clash import ORDERS, backer, gain, half_weight
from game.rules.phalanx.line import facing_pairs, file_at, free_files
from game.rules.phalanx.rounds import acts_next_round, rounds_to_status
from game.rules.phalanx.status import DEAD_PER_POINT, FLANKERS_PER_POINT, WORST_FLANKING
from game.rules.phalanx.terms import SIDES, Order, Weapon
from game.rules.phalanx.wheel import nearest_enemy

Matrix = list[list[float]]
"""Side 1's advantage: a row for each of its orders, and a column for each of side 2's."""

WHEELING_EARLY = 0.2
"""Flankers count only at the status, so before the last round a wheel can usually wait."""


@cache
def _kills(weapon: Weapon, kit: Kit, drunk: bool, backed: bool) -> float:
    return float(odds(weapon, kit, drunk, backed).dead)


def _threat(file: File, to: File) -> float:
    return _kills(file.men[0].weapon, to.men[0].kit, to.men[0].drunk, backer(file, 0) is not None)


@cache
def _metres(half_lead: int, mine: Order, theirs: Order) -> float:
    """The ground that a file may expect to win."""
    one, two = ORDERS[mine], ORDERS[theirs]
    leads = (half_lead + 2 * (a + one.weight - b - two.weight) for a, b in product(range(6), repeat=2))
    return sum(gain(lead, one, two) for lead in leads) / 36


def _point(contingent: Contingent) -> float:
    return contingent.size * float(DEAD_PER_POINT)


def _a_metre(contingent: Contingent, fighting: int) -> float:
    """Ground matters only to a contingent that will have lost some by the status."""
    files = max(fighting, sum(file.fought for file in contingent.files))
    return _point(contingent) / files / (1 + exp(min(20, contingent.ground / files + 0.5)))


def fronts(battle: Battle) -> dict[tuple[int, int], Matrix]:
    """For each two contingents that will fight each other, side 1's first."""
    acts = [acts_next_round(battle, contingent) for contingent in battle.contingents]
    meetings: dict[tuple[int, int], list[tuple[File, File]]] = defaultdict(list)
    fighting: Counter[int] = Counter()
    for one, two in facing_pairs(battle):
        if acts[one.contingent] and acts[two.contingent]:
            meetings[one.contingent, two.contingent].append((file_at(battle, one), file_at(battle, two)))
            fighting.update((one.contingent, two.contingent))
    metre = {index: _a_metre(battle.contingents[index], files) for index, files in fighting.items()}
    return {(one, two): _matrix(files, metre[one] + metre[two]) for (one, two), files in meetings.items()}


def _matrix(files: list[tuple[File, File]], metre: float) -> Matrix:
    threats = [(_threat(one, two), _threat(two, one)) for one, two in files]
    even = sum(mine - theirs for mine, theirs in threats)
    forestalled = sum(mine * theirs for mine, theirs in threats)
    leads = Counter(half_weight(one) - half_weight(two) for one, two in files)

    def worth(mine: Order, theirs: Order) -> float:
        sooner = (ORDERS[mine].tempo < ORDERS[theirs].tempo) - (ORDERS[mine].tempo > ORDERS[theirs].tempo)
        ground = sum(count * _metres(lead, mine, theirs) for lead, count in leads.items())
        return even + sooner * forestalled + metre * ground

    return [[worth(mine, theirs) for theirs in Order] for mine in Order]


def wheels(battle: Battle) -> dict[int, float]:
    """What each contingent's free files would gain by wheeling now."""
    urgency = 1 if rounds_to_status(battle) == 1 else WHEELING_EARLY
    worths = {}
    for side in SIDES:
        for index, free in free_files(battle, side).items():
            files = battle.contingents[index].files
            targets = Counter(nearest_enemy(battle, side, files[at].column) for at in free)
            worths[index] = urgency * sum(
                _flanking(battle, target, count) for target, count in targets.items() if target is not None
            )
    return worths


def _flanking(battle: Battle, target: int, files: int) -> float:
    there = sum(1 for _ in battle.flankers(target))
    before, then = (min(WORST_FLANKING, count // FLANKERS_PER_POINT) for count in (there, there + files))
    return (then - before) * _point(battle.contingents[target])
