"""How things stand about the hoplite, before any choice."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.phalanx.battle import Battle, Hoplite, Man
from game.rules.phalanx.block import Contact
from game.rules.phalanx.clash import BUSY, STANCES
from game.rules.phalanx.events import Post
from game.rules.phalanx.field import FRONT
from game.rules.phalanx.hoplite.offers import Intent, Thrust
from game.rules.phalanx.terms import AHEAD, RIGHT_HAND, Order, Weapon, other

PASSING_FILES, DRAGGING_FILES = 3, 5
"""How far to either side he can send a spear from hand to hand, and go for a wounded man."""
STRIPPING_METRES = 20


class Place(NamedTuple):
    hoplite: Hoplite
    man: Man
    post: Post
    friends: tuple[Post | None, ...]
    """None for the dead."""
    own: Thrust | None = None
    """His file's front man's, whoever that is."""
    against_file: Thrust | None = None
    """From the man opposite his file."""
    intent: Intent | None = None
    from_aside: tuple[Thrust, ...] = ()
    """At him, from a flank or from behind."""
    at_neighbour: Thrust | None = None
    neighbours_own: Thrust | None = None
    shoving: bool = False
    """His contingent is front to front with a foe."""
    shaken: bool = False
    """It has lost some cohesion."""
    front_man: Post | None = None
    """Of his file, if he could take that man's place."""
    spearless: Post | None = None
    """The nearest front man who has lost his spear."""
    wounded: Thrust | None = None
    """The strike that is meant for the nearest hurt man in front."""
    enemy_dead: bool = False
    """Some lie near enough to strip."""


def _intent(order: Order) -> Intent:
    return (
        Intent.STABS
        if STANCES.get(order, BUSY).presses
        else Intent.SHOVES
        if order is Order.SHOVE
        else Intent.WAITS
    )


def in_line(battle: Battle, place: Place, thrusts: Sequence[tuple[Thrust, Contact]]) -> Place:
    """`thrusts` are all that may come this round, by or at his contingent."""
    post = place.post
    contingent = battle.contingents[post.contingent]
    files = contingent.files
    ours = {it.attacker.file: it for it, _ in thrusts if it.attacker.contingent == post.contingent}
    frontal = [(it, by) for it, by in thrusts if by.face is FRONT and it.target.contingent == post.contingent]
    theirs = {it.target.file: it for it, _ in frontal}

    def is_on_his_left(file: int) -> bool:
        his, beside = files[post.file].station, files[file].station
        across, along = AHEAD[RIGHT_HAND[his.facing]]
        return (beside.column - his.column) * across + (beside.row - his.row) * along < 0

    def fronts(reach: int) -> list[tuple[Post, Man]]:
        """Nearest first. Nobody pulls the general about."""
        near = (at for at, it in enumerate(files) if it.men and abs(at - post.file) <= reach)
        men = ((at, files[at].men[0]) for at in sorted(near, key=lambda at: abs(at - post.file)))
        return [
            (Post(man.id, post.contingent, at, 0), man)
            for at, man in men
            if man.id not in (post.man, *battle.generals)
        ]

    left = next((it for it in (post.file - 1, post.file + 1) if it in theirs and is_on_his_left(it)), -1)
    wounded = (it.file for it, man in fronts(DRAGGING_FILES) if man.hurt and len(files[it.file].men) > 1)
    return place._replace(
        own=ours.get(post.file),
        against_file=theirs.get(post.file),
        intent=next((_intent(by.attacker.order) for it, by in frontal if it.target.file == post.file), None),
        from_aside=tuple(it for it, by in thrusts if it.target == post and by.face is not FRONT),
        at_neighbour=theirs.get(left),
        neighbours_own=ours.get(left),
        shoving=bool(frontal),
        shaken=contingent.cohesion < contingent.full_cohesion,
        front_man=next((it for it, _ in fronts(0)), None),
        spearless=next((it for it, man in fronts(PASSING_FILES) if man.weapon is not Weapon.SPEAR), None),
        wounded=next((theirs[it] for it in wounded if it in theirs), None),
        enemy_dead=not frontal and _near_their_dead(battle, post),
    )


def _near_their_dead(battle: Battle, post: Post) -> bool:
    his = battle.contingents[post.contingent]
    column, row = his.files[post.file].station.of_rank(post.rank)
    dead = (it for foe in battle.army(other(his.side)).values() for file in foe.files for it in file.dead)
    return any(abs(it.column - column) + abs(it.row - row) <= STRIPPING_METRES for it in dead)
