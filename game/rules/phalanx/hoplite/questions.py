"""What the hoplite may do, from where he stands."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.rules.phalanx.events import Post
from game.rules.phalanx.hoplite import needs
from game.rules.phalanx.hoplite.events import Because, Need
from game.rules.phalanx.hoplite.offers import RENOWN, Ask, Offer, Question, Thrust
from game.rules.phalanx.hoplite.place import Place
from game.rules.phalanx.terms import Aim, Choice, Height, Weapon

CHASERS = {Choice.STAND: 3, Choice.GO_BACK: 2, Choice.FLEE: 1}
"""How many may strike at him when his line breaks."""


def _question(place: Place, ask: Ask, offers: Iterable[Offer]) -> Question:
    def priced(it: Offer) -> Offer:
        unseen = ask is Ask.WAITING and it.choice is Choice.BREATHE
        renown = 0 if unseen else RENOWN.get(it.choice, 0)
        return replace(it, renown=renown, winded=needs.winded_after(place.hoplite, it.choice))

    return Question(ask, tuple(map(priced, offers)), place.neighbours_own, place.intent)


def _strike(place: Place, at: Thrust, usual: int, tempo: int) -> Thrust:
    """A general is as well guarded against him as against any man."""
    guarded = any(because is Because.GENERAL for because, _ in at.need.items)
    need = at.need if guarded else needs.to_strike(place.hoplite, place.man, usual)
    return Thrust(place.post, at.target, need, tempo)


def _exposed(place: Place, by: Post, choice: Choice) -> Thrust:
    friends = sum(it is not None for it in place.friends)
    need = needs.out_of_line(place.hoplite, place.man, choice, friends, place.intent)
    return Thrust(by, place.post, need, 0)


def _opposite(place: Place, choice: Choice) -> tuple[Thrust, ...]:
    if not (place.intent and (it := place.against_file)):
        return ()
    open_side = place.friends[1] is None
    need = needs.in_the_line(place.hoplite, place.man, it.need.face, choice, place.intent, open_side)
    return (Thrust(it.attacker, place.post, need, it.tempo),)


def in_the_round(place: Place) -> Question:
    if place.own and place.post.rank == 0:
        return _question(place, Ask.FRONT, _in_front(place, place.own))
    return _question(place, Ask.BEHIND if place.own else Ask.WAITING, _behind(place))


def _in_front(place: Place, own: Thrust) -> Iterator[Offer]:
    def against(choice: Choice) -> tuple[Thrust, ...]:
        return _opposite(place, choice) + place.from_aside

    strike = _strike(place, own, needs.OPENING, 0 if place.man.kit.height is Height.TALL else own.tempo)
    left = place.at_neighbour
    for choice, aim in (Choice.STRIKE_HIGH, Aim.HEAD), (Choice.STRIKE_LOW, Aim.GROIN):
        yield Offer(choice, strike, aim, against(choice), left)
    if left:
        yield Offer(Choice.COVER, against=against(Choice.COVER), other=left.target, meant=left)
        left = replace(left, need=Need((*left.need.items, (Because.CHOICE, needs.LEANING_AWAY))))
    if place.shoving:
        heave = needs.to_heave(place.hoplite, place.man)
        yield Offer(Choice.LEAN, against=against(Choice.LEAN), at_neighbour=left, effort=heave)


def _behind(place: Place) -> Iterator[Offer]:
    hoplite, man, aside = place.hoplite, place.man, place.from_aside
    has_spear = man.weapon is Weapon.SPEAR
    if place.shoving:
        yield Offer(Choice.PUSH, against=aside, effort=needs.to_heave(hoplite, man))
    if place.own and place.post.rank == 1 and has_spear and man.kit.height is not Height.SHORT:
        answer = _exposed(place, place.own.target, Choice.THRUST)
        yield Offer(Choice.THRUST, _strike(place, place.own, needs.THRUST, -1), Aim.HEAD, (answer, *aside))
    if place.spearless and has_spear:
        yield Offer(Choice.PASS_SPEAR, against=aside, other=place.spearless)
    if meant := place.wounded:
        risk = _exposed(place, meant.attacker, Choice.DRAG)
        left_in_front = meant is place.against_file and place.post.rank == 1
        then = _opposite(place, Choice.DRAG) if left_in_front else aside
        yield Offer(Choice.DRAG, against=(risk, *then), other=meant.target, meant=meant)
    if place.front_man:
        against = _opposite(place, Choice.STEP_UP)
        yield Offer(Choice.STEP_UP, against=against, other=place.front_man, meant=place.against_file)
    if place.shaken and not hoplite.steadied:
        yield Offer(Choice.STEADY, against=aside, effort=needs.to_be_heard(hoplite, man))
    if place.enemy_dead and not place.own:
        yield Offer(Choice.STRIP, against=aside)
    # In the press, only a man who is blown is let off.
    if hoplite.winded or not place.shoving:
        yield Offer(Choice.BREATHE, against=aside)


def when_we_break(place: Place, chasers: Sequence[Post]) -> Question:
    """`chasers` are the nearest enemies, one at least. Unless he flees, his friends are spared."""
    against = {it: tuple(_exposed(place, by, it) for by in chasers[:most]) for it, most in CHASERS.items()}
    at_bay = Thrust(place.post, chasers[0], needs.to_strike(place.hoplite, place.man), -1)
    left = place.friends[0]
    abandoned = Thrust(chasers[:2][-1], left, Need.of(needs.ABANDONED, {}), 0) if left else None
    offers = (
        Offer(Choice.STAND, at_bay, against=against[Choice.STAND]),
        Offer(Choice.GO_BACK, against=against[Choice.GO_BACK]),
        Offer(Choice.FLEE, against=against[Choice.FLEE], at_neighbour=abandoned),
    )
    return _question(place, Ask.WE_BREAK, offers)


def when_they_break(place: Place, quarry: Post, at_bay: Post) -> Question:
    chase = Thrust(place.post, quarry, needs.to_strike(place.hoplite, place.man), -1)
    pursue = Offer(Choice.PURSUE, chase, against=(_exposed(place, at_bay, Choice.PURSUE),))
    return _question(place, Ask.THEY_BREAK, (pursue, Offer(Choice.KEEP_PLACE)))
