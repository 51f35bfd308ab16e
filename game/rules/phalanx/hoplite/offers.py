"""What the hoplite may do. The round is played from an `Offer`, and its odds are read from the same."""

from typing import NamedTuple

from msgspec import Struct

from game.rules.phalanx.battle import Hoplite, Man
from game.rules.phalanx.events import Post
from game.rules.phalanx.hoplite.events import Because, Need
from game.rules.phalanx.terms import Aim, Build, Choice, Cuirass, Height, Helmet, Term, Weapon

REACH = {Height.SHORT: -1, Height.MIDDLING: 0, Height.TALL: 1}
SHOULDER = {Build.SLENDER: -1, Build.MIDDLING: 0, Build.STOUT: 2}
OPENING, HEAVE, VOICE, THRUST = 5, 3, 1, 3
"""What each usually needs."""
BREATHED = 2
RENOWN_TO_A_POINT = 4
"""Of his voice."""
OWN_GUARD = {Choice.STRIKE_HIGH: 2, Choice.STRIKE_LOW: 2, Choice.COVER: 1, Choice.LEAN: -2}
"""Added to what the man opposite needs."""
LEANING_AWAY = 1
"""Added to what is needed against the man on his left."""
OUT_OF_LINE = {Choice.THRUST: 2, Choice.DRAG: 3, Choice.PURSUE: 2, Choice.FLEE: 3}
"""What an enemy usually needs, to strike at him there."""
GOING_BACK, STANDING = 4, 5
RENOWN = {
    Choice.COVER: 1, Choice.PASS_SPEAR: 1, Choice.DRAG: 2, Choice.STEP_UP: 2,
    Choice.STAND: 5, Choice.GO_BACK: 1, Choice.FLEE: -3, Choice.KEEP_PLACE: 1,
}  # fmt: skip
RENOWN_FOR_A_KILL, RENOWN_FOR_STEADYING, SPOILS_OF_PURSUIT = 3, 1, 2


class Ask(Term):
    FRONT = 1
    BEHIND = 2
    WAITING = 3
    """Nobody is at his file's spear points."""
    WE_BREAK = 4
    THEY_BREAK = 5


class Thrust(Struct, frozen=True):
    """A strike that may be made."""

    attacker: Post
    target: Post
    need: Need
    tempo: int = 1
    """The lower lands first. 1 and 2 are the exchange's two; 0 is before it."""


class Offer(Struct, frozen=True):
    choice: Choice
    own: Thrust | None = None
    aim: Aim | None = None
    against: tuple[Thrust, ...] = ()
    at_neighbour: Thrust | None = None
    effort: Need | None = None
    """For his shoulder to add to the shove, or his voice to the cohesion."""
    other: Post | None = None
    """The man whom he covers, drags, arms or relieves."""

    @property
    def renown(self) -> int:
        return RENOWN.get(self.choice, 0)


class Question(Struct, frozen=True):
    ask: Ask
    offers: tuple[Offer, ...]
    neighbours_own: Thrust | None = None
    """The strike of the man on his left, which may come first."""


class Place(NamedTuple):
    """How things stand about him, before any choice."""

    hoplite: Hoplite
    man: Man
    post: Post
    friends: tuple[bool, ...]
    """Which are alive."""
    own: Thrust | None = None
    """His file's front man's, whoever that is."""
    against_file: Thrust | None = None
    """From the man opposite his file."""
    from_aside: tuple[Thrust, ...] = ()
    """At him, from a flank or from behind."""
    at_neighbour: Thrust | None = None
    neighbours_own: Thrust | None = None
    shoving: bool = False
    """His contingent is front to front with a foe."""
    shaken: bool = False
    """It has lost some cohesion."""
    front_man: tuple[Post, Man] | None = None
    wounded: tuple[Post, Thrust] | None = None
    """A hurt man at the front of his file or the next, and the strike that is meant for him."""


def _own_die(place: Place, usual: int, changes: dict[Because, int]) -> Need:
    breathed = BREATHED * (place.hoplite.last is Choice.BREATHE)
    state = {Because.WINE: int(place.man.drunk), Because.HURT: -place.man.hurt, Because.BREATHED: breathed}
    return Need.of(usual, changes | state)


def _heave(place: Place) -> Need:
    kit = place.man.kit
    return _own_die(
        place, HEAVE, {Because.BUILD: SHOULDER[kit.build], Because.BRONZE: int(kit.cuirass is Cuirass.BRONZE)}
    )


def _strike(place: Place, at: Thrust, usual: int, tempo: int) -> Thrust:
    need = _own_die(place, usual, {Because.HEIGHT: REACH[place.man.kit.height]})
    guarded = any(because is Because.GENERAL for because, _ in at.need.items)
    return Thrust(place.post, at.target, at.need if guarded else need, tempo)


def _exposed(place: Place, by: Post, usual: int, changes: dict[Because, int], tempo: int = 0) -> Thrust:
    """Out of the line. A pilos leaves him his eyes and ears, and still turns a blow."""
    sees = {Because.HELMET: -(place.man.kit.helmet is Helmet.PILOS), Because.HURT: int(place.man.hurt)}
    return Thrust(by, place.post, Need.of(usual, changes | sees), tempo)


def _changed(thrust: Thrust, changes: dict[Because, int]) -> Thrust:
    items = *thrust.need.items, *(item for item in changes.items() if item[1])
    return Thrust(thrust.attacker, thrust.target, Need(items), thrust.tempo)


def _opposite(place: Place, choice: Choice) -> tuple[Thrust, ...]:
    """He is read if he does the same twice, and his right is open once his friend there is dead."""
    if not place.against_file:
        return place.from_aside
    changes = {
        Because.CHOICE: OWN_GUARD.get(choice, 0),
        Because.SAME_AGAIN: int(choice is place.hoplite.last),
        Because.OPEN_SIDE: int(not place.friends[1]),
    }
    it = _changed(place.against_file, changes)
    return Thrust(it.attacker, place.post, it.need, it.tempo), *place.from_aside


def in_the_round(place: Place) -> Question:
    if place.own and place.post.rank == 0:
        return Question(Ask.FRONT, _in_front(place, place.own), place.neighbours_own)
    return Question(Ask.BEHIND if place.own else Ask.WAITING, _behind(place))


def _in_front(place: Place, own: Thrust) -> tuple[Offer, ...]:
    strike = _strike(place, own, OPENING, 0 if place.man.kit.height is Height.TALL else own.tempo)
    left = place.at_neighbour
    offers = [
        Offer(choice, strike, aim, _opposite(place, choice), left)
        for choice, aim in ((Choice.STRIKE_HIGH, Aim.HEAD), (Choice.STRIKE_LOW, Aim.GROIN))
    ]
    if left:
        offers.append(Offer(Choice.COVER, against=_opposite(place, Choice.COVER), other=left.target))
    bared = left and _changed(left, {Because.CHOICE: LEANING_AWAY})
    effort = _heave(place) if place.shoving else None
    return *offers, Offer(
        Choice.LEAN, against=_opposite(place, Choice.LEAN), at_neighbour=bared, effort=effort
    )


def _behind(place: Place) -> tuple[Offer, ...]:
    man, aside, offers = place.man, place.from_aside, []
    if place.shoving:
        offers.append(Offer(Choice.PUSH, against=aside, effort=_heave(place)))
    if (
        place.own
        and place.post.rank == 1
        and man.weapon is Weapon.SPEAR
        and man.kit.height is not Height.SHORT
    ):
        answer = _exposed(place, place.own.target, OUT_OF_LINE[Choice.THRUST], {}, tempo=0)
        offers.append(Offer(Choice.THRUST, _strike(place, place.own, THRUST, -1), Aim.HEAD, (answer, *aside)))
    if place.front_man:
        post, front_man = place.front_man
        if man.weapon is Weapon.SPEAR and front_man.weapon is not Weapon.SPEAR:
            offers.append(Offer(Choice.PASS_SPEAR, against=aside, other=post))
        offers.append(
            Offer(
                Choice.STEP_UP, against=_opposite(place._replace(from_aside=()), Choice.STEP_UP), other=post
            )
        )
    if place.wounded:
        post, meant = place.wounded
        risk = _exposed(place, meant.attacker, OUT_OF_LINE[Choice.DRAG], {})
        offers.append(Offer(Choice.DRAG, against=(risk, *aside), other=post))
    if place.shaken and not place.hoplite.steadied:
        voice = _own_die(place, VOICE, {Because.RENOWN: max(0, place.hoplite.renown) // RENOWN_TO_A_POINT})
        offers.append(Offer(Choice.STEADY, against=aside, effort=voice))
    return *offers, Offer(Choice.BREATHE, against=aside)


def when_we_break(place: Place, chasers: list[Post]) -> Question:
    """`chasers` are the nearest enemies, one at least. Unless he flees, his friends are spared."""
    kit, first = place.man.kit, Thrust(place.post, chasers[0], Need.of(OPENING, {}))
    speed = {
        Because.BUILD: (kit.build is Build.STOUT) - (kit.build is Build.SLENDER),
        Because.BRONZE: int(kit.cuirass is Cuirass.BRONZE),
    }
    together = {Because.FRIENDS: -sum(place.friends)}
    stand = tuple(_exposed(place, it, STANDING, {}) for it in chasers[:3])
    offers = (
        Offer(Choice.STAND, _strike(place, first, OPENING, -1), against=stand),
        Offer(Choice.GO_BACK, against=tuple(_exposed(place, it, GOING_BACK, together) for it in chasers[:2])),
        Offer(Choice.FLEE, against=(_exposed(place, chasers[0], OUT_OF_LINE[Choice.FLEE], speed),)),
    )
    return Question(Ask.WE_BREAK, offers)


def when_they_break(place: Place, quarry: Post, at_bay: Post) -> Question:
    chase = _strike(place, Thrust(place.post, quarry, Need.of(OPENING, {})), OPENING, -1)
    turned = _exposed(place, at_bay, OUT_OF_LINE[Choice.PURSUE], {})
    return Question(
        Ask.THEY_BREAK, (Offer(Choice.PURSUE, chase, against=(turned,)), Offer(Choice.KEEP_PLACE))
    )
