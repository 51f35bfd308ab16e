"""Drawing up an army, and buying the player's own man his place in it."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Contingent, Kit, Man, Plan
from game.rules.phalanx.events import Appointed, Drank, Enlisted, Event, Formed, Mustered, Post, Scene, after
from game.rules.phalanx.terms import (
    SIDES,
    Build,
    Cuirass,
    Height,
    Helmet,
    Pace,
    Phase,
    Reason,
    Refusal,
    rightward,
)
from game.rules.phalanx.terrain import WALL, Area, Terrain, surveyed

LEAST_DEPTH = 4
GREATEST_DEPTH = 50
LONGEST_NAME = 32
DRUNK_ON = 2

FRONT_LINE = 26
"""Metres from an army's front rank to the middle of the field."""
HANGING_BACK = 8
BEHIND_THE_LINE = 4
"""Metres from the last rank of the line to the reserve."""
BASE_COHESION = 5
USUAL_DEPTH = 8
DEPTHS = {4: -2, 5: -1, 7: 0, 16: 1, 32: 2, 48: 3}
"""Cohesion, from so many ranks."""
GENERALS_KIT = Kit(helmet=Helmet.CORINTHIAN, cuirass=Cuirass.LINEN)

# The safest man wears a Corinthian helmet and linen, and is not both short and slender. He costs 11.
PURSE = 10
HEIGHT_PRICES = {Height.SHORT: 0, Height.MIDDLING: 2, Height.TALL: 3}
BUILD_PRICES = {Build.SLENDER: 0, Build.MIDDLING: 2, Build.STOUT: 3}
HELMET_PRICES = {Helmet.NONE: 0, Helmet.PILOS: 1, Helmet.CORINTHIAN: 5}
CUIRASS_PRICES = {Cuirass.NONE: 0, Cuirass.LINEN: 4, Cuirass.BRONZE: 6}


class OwnMan(Struct, frozen=True):
    name: str
    kit: Kit
    contingent: int
    """Its index in the battle."""
    file: int = 0
    rank: int = 0


class Muster(Struct, frozen=True):
    plans: tuple[Plan, ...]
    """One for each of the side's contingents, in the battle's order."""
    own: OwnMan | None = None


def price(kit: Kit) -> int:
    body = HEIGHT_PRICES[kit.height] + BUILD_PRICES[kit.build]
    return body + HELMET_PRICES[kit.helmet] + CUIRASS_PRICES[kit.cuirass]


def frontage(men: int, depth: int) -> int:
    return -(-men // depth)


def file_lengths(men: int, depth: int) -> tuple[int, ...]:
    """As few files as the depth allows, none more than one man longer than another."""
    files = frontage(men, depth)
    length, longer = divmod(men, files)
    return (length + 1,) * longer + (length,) * (files - longer)


def as_drawn_up(battle: Battle, side: int) -> Muster:
    """The muster that changes nothing."""
    return Muster(tuple(contingent.plan for contingent in battle.army(side).values()))


def areas(side: int, sizes: Sequence[int], plans: Sequence[Plan]) -> list[Area]:
    """Where an army's contingents stand at the muster."""
    ranks = [file_lengths(men, plan.depth)[0] for men, plan in zip(sizes, plans, strict=True)]
    fronts = [FRONT_LINE + HANGING_BACK * (plan.pace is Pace.HANG_BACK) for plan in plans]
    rears = [fronts[at] + ranks[at] for at, plan in enumerate(plans) if plan.pace is not Pace.RESERVE]
    held = []
    for men, plan, front, depth in zip(sizes, plans, fronts, ranks, strict=True):
        back = max(rears, default=front) + BEHIND_THE_LINE if plan.pace is Pace.RESERVE else front
        top = back if side == 1 else -back - depth
        held.append(Area(plan.column, top, plan.column + frontage(men, plan.depth), top + depth))
    return held


def with_a_general(side: int, drills: Sequence[int], plans: Sequence[Plan]) -> tuple[Plan, ...]:
    """One has him: unless a plan says otherwise, the best drilled, and of those the rightmost."""
    led = max(
        range(len(plans)), key=lambda at: (plans[at].general, drills[at], plans[at].column * rightward(side))
    )
    return tuple(replace(plan, general=at == led) for at, plan in enumerate(plans))


def cohesion_parts(men: int, drill: int, plan: Plan) -> dict[Reason, int]:
    """What is added to `BASE_COHESION`."""
    ranks = max(LEAST_DEPTH, file_lengths(men, plan.depth)[0])
    parts = {Reason.DRILL: drill, Reason.DEPTH: DEPTHS[max(it for it in DEPTHS if it <= ranks)]}
    return parts | {Reason.WINE: int(plan.wine), Reason.GENERAL: int(plan.general)}


def cohesion(men: int, drill: int, plan: Plan) -> int:
    return BASE_COHESION + sum(cohesion_parts(men, drill, plan).values())


def plan_refusal(
    width: int, terrain: Terrain, side: int, sizes: Sequence[int], plans: Sequence[Plan]
) -> tuple[Refusal, int] | None:
    """What is wrong with one army's plans, and which of them is at fault."""
    for at, plan in enumerate(plans):
        if plan.depth < LEAST_DEPTH:
            return Refusal.TOO_SHALLOW, at
        if plan.depth > GREATEST_DEPTH:
            return Refusal.TOO_DEEP, at
    held = areas(side, sizes, plans)
    for at, area in enumerate(held):
        if area.left < 0 or area.right > width:
            return Refusal.OFF_THE_FIELD, at
        if surveyed(terrain).count(WALL, *area):
            return Refusal.ON_A_WALL, at
    for one, two in combinations(sorted(range(len(held)), key=held.__getitem__), 2):
        one_line = (plans[one].pace is Pace.RESERVE) == (plans[two].pace is Pace.RESERVE)
        if one_line and held[two].left < held[one].right:
            return Refusal.OVERLAP, two
    return None


def refusal(battle: Battle, side: int, muster: Muster) -> Refusal | None:
    if battle.phase is not Phase.MUSTER:
        return Refusal.NOT_NOW
    army = battle.army(side)
    if len(muster.plans) != len(army):
        return Refusal.ONE_FOR_EACH_CONTINGENT
    if battle.locked and muster.plans != as_drawn_up(battle, side).plans:
        return Refusal.LOCKED
    if fault := plan_refusal(
        battle.width, battle.terrain, side, [it.size for it in army.values()], muster.plans
    ):
        return fault[0]
    own = muster.own
    if own is None:
        return None
    if own.contingent not in army:
        return Refusal.NO_SUCH_PLACE
    plan = muster.plans[list(army).index(own.contingent)]
    lengths = file_lengths(army[own.contingent].size, plan.depth)
    if not (0 <= own.file < len(lengths) and 0 <= own.rank < lengths[own.file]):
        return Refusal.NO_SUCH_PLACE
    if not (own.name.strip() and own.name.isprintable() and len(own.name) <= LONGEST_NAME):
        return Refusal.BAD_NAME
    return Refusal.TOO_DEAR if price(own.kit) > PURSE else None


def _forming(battle: Battle, side: int, muster: Muster) -> list[Event]:
    events: list[Event] = []
    army, own = battle.army(side), muster.own
    plans = with_a_general(side, [it.drill for it in army.values()], muster.plans)
    held = areas(side, [it.size for it in army.values()], plans)
    for (index, it), plan, area in zip(army.items(), plans, held, strict=True):
        lengths = file_lengths(it.size, plan.depth)
        events.append(Formed(index, plan, lengths, area, cohesion(it.size, it.drill, plan)))
        taken = None
        if own and own.contingent == index:
            taken = _post(it, index, lengths, own.file, own.rank)
            events.append(Enlisted(taken, Man(taken.man, own.name.strip(), "", own.kit)))
        if plan.general:
            posts = (_post(it, index, lengths, len(lengths) // 2, rank) for rank in (0, 1))
            post = next(post for post in posts if post != taken)
            events.append(Appointed(post, _general(it, post, battle.general_names[side - 1])))
    return events


def _post(contingent: Contingent, index: int, lengths: Sequence[int], file: int, rank: int) -> Post:
    return Post(contingent.ids[0] + sum(lengths[:file]) + rank, index, file, rank)


def _general(contingent: Contingent, post: Post, name: str) -> Man:
    man = next(man for file in contingent.files for man in file.men if man.id == post.man)
    return Man(man.id, name or man.name, "" if name else man.father, GENERALS_KIT)


def preview(battle: Battle, side: int, muster: Muster) -> Battle:
    """The field as this muster would leave it, before any wine. It may overlap or be too dear."""
    return after(battle, _forming(battle, side, muster))


def draw_up(scene: Scene, musters: Sequence[Muster]) -> None:
    for side, muster in zip(SIDES, musters, strict=True):
        for event in _forming(scene.battle, side, muster):
            scene.tell(event)
    for index, contingent in enumerate(scene.battle.contingents):
        if contingent.plan.wine:
            faces = {man: scene.d6() for man in range(*contingent.ids)}
            drunk = tuple(man for man, face in faces.items() if face <= DRUNK_ON)
            scene.tell(Drank(index, tuple(faces.values()), drunk))
    scene.tell(Mustered())
