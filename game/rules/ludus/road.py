"""Founding a school, and moving it from town to town."""

from msgspec.structs import replace

from game.rules.ludus.arrival import Names, arrive, typical, with_grade
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import rested
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.terms import Ending


def found(circuit: Circuit, name: str, difficulty: str, seed: int) -> Career:
    road = tuple(it.town for it in circuit.festivals)
    career = Career(name, seed, difficulty, circuit.difficulties[difficulty].coin, road)
    names, dice = Names(circuit, career), career.dice("founders")
    men = tuple(
        replace(with_grade(circuit, typical(circuit, next(names), it.type), it.grade, dice), kit=it.kit)
        for it in circuit.founders
    )
    return arrive(circuit, replace(career, men=men, named=names.given))


def in_rome(circuit: Circuit, career: Career) -> bool:
    return career.festival == len(circuit.festivals) - 1


def famous(circuit: Circuit, career: Career) -> bool:
    return career.fame >= circuit.difficulties[career.difficulty].fame


def upkeep(circuit: Circuit, career: Career) -> int:
    """What the next journey costs."""
    if in_rome(circuit, career):
        return 0
    return circuit.festivals[career.festival].toll + circuit.customs.keep * len(career.men)


def next_stop(circuit: Circuit, career: Career) -> int:
    ahead = range(career.festival + 1, len(circuit.festivals))
    return next(it for it in ahead if not (circuit.festivals[it].detour and famous(circuit, career)))


def end_of_the_road(circuit: Circuit, career: Career) -> Ending | None:
    """How the career would end, were the school to leave now."""
    if in_rome(circuit, career):
        return Ending.BEATEN
    if not career.men or career.coin < upkeep(circuit, career):
        return Ending.RUIN
    turned_away = next_stop(circuit, career) == len(circuit.festivals) - 1 and not famous(circuit, career)
    return Ending.UNKNOWN if turned_away else None


class Travel(SchoolOrder, frozen=True):
    """It is never refused, so a career can always come to an end."""

    def perform(self, circuit: Circuit, career: Career) -> Career:
        if ending := end_of_the_road(circuit, career):
            return replace(career, ending=ending)
        stop, men = next_stop(circuit, career), career.men
        for _ in range(circuit.festivals[stop].rest):
            men = tuple(rested(circuit, man) for man in men)
        return arrive(circuit, replace(career.paying(upkeep(circuit, career)), festival=stop, men=men))
