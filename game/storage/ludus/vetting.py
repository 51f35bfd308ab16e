"""Whether a career holds together. No figure of the shipped content is asked, since those are tuned."""

from game.rules.arena.content import LARGEST_SIDE, LEAST_ATTRIBUTE, MOST_ATTRIBUTE
from game.rules.arena.gear import Weapon
from game.rules.ludus.career import Career, Engagement
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Man
from game.rules.ludus.terms import WORN, Ending, Slot
from game.storage.ludus.circuit import FIND
from game.storage.replays.vetting import require, require_text
from game.storage.tiled.layout import shipped_maps

_LARGEST_SEED = 2**65


def vet_career(circuit: Circuit, career: Career) -> None:
    """Only the names of gear, types and arenas are looked up, and no release drops one of those."""
    kinds = {it.kind for it in career.offers} | {it.kind for it in career.chronicle}
    for text in career.name, career.difficulty, *career.road, *kinds, *(it.against for it in career.rivals):
        require_text(text)
    require(abs(career.seed) < _LARGEST_SEED, "the dice are out of range")
    visited = [it.festival for it in career.chronicle] + [it.festival for it in career.rivals]
    require(max([career.festival, *visited]) < len(career.road), "a festival is not on its road")
    require(career.offers and all(it < len(career.offers) for it in career.today), "the bill is impossible")
    living = *career.men, *career.recruits
    require(len({man.name for man in living}) == len(living), "two men share a name")
    require(len({it.item for it in career.market}) == len(career.market), "the market lists an item twice")
    for name in sorted(career.goods):
        require(name in circuit.content.armour or _held(circuit, name), f"no gear is called {name[:64]!a}")
    for man in career.everyone:
        _vet_man(circuit, man)
    for offer in career.offers:
        known = offer.arena in circuit.grounds or offer.arena in shipped_maps()
        require(known, f"no arena is called {offer.arena[:64]!a}")
    foes = [it.foes for it in career.offers]
    sides = [side for it in career.chronicle for side in (it.ours, it.theirs)]
    require(all(0 < len(it) <= LARGEST_SIDE for it in (*foes, *sides)), "the sides are impossible")
    opponents = *(man for side in foes for man in side), *(it.man for it in career.rivals)
    require(all(man.fit for man in opponents), "an opponent is unfit to fight")
    if career.engagement:
        require(_can_be_fought(career, career.engagement), "the booked bout is impossible")
    if career.ending is Ending.WOODEN_SWORD:
        require(career.festival == len(career.road) - 1 and career.today, "the final was never fought")


def _held(circuit: Circuit, name: str) -> object:
    """The weapon or shield of that name. A find may have left the market since it was bought."""
    items = circuit.content.items
    model = items.get(name.removeprefix(FIND))
    return items.get(name, model if isinstance(model, Weapon) else None)


def _vet_man(circuit: Circuit, man: Man) -> None:
    require_text(man.name)
    require(man.type in circuit.content.types, f"no type of fighter is called {man.type[:64]!a}")
    require(
        all(LEAST_ATTRIBUTE <= it <= MOST_ATTRIBUTE for it in man.attributes), "an attribute is impossible"
    )
    require(len({it.part for it in man.injuries}) == len(man.injuries), "a wound is listed twice")
    require(all(it.mends_in != 0 for it in man.injuries), "a wound has mended and not gone")
    for slot, name in man.kit.items():
        item = _held(circuit, name)
        fits = name == slot if slot in WORN else item if slot is Slot.OFF else isinstance(item, Weapon)
        require(fits, "a kit is impossible")


def _can_be_fought(career: Career, booking: Engagement) -> bool:
    men = [man for man in career.men if man.name in booking.men and man.fit]
    on_the_bill = booking.offer < len(career.offers) and booking.offer not in career.today
    return on_the_bill and not career.ending and 0 < len(men) == len(booking.men) <= LARGEST_SIDE
