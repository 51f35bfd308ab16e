"""Taking a career up after the shipped content has been tuned. It plays on by today's figures."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.ludus.career import Career
from game.rules.ludus.circuit import BoutKind, Circuit, Festival, Good
from game.rules.ludus.man import Man, refitted
from game.storage.ludus.circuit import FIND, finds, read_ground


def fitted(today: Circuit, career: Career) -> tuple[Circuit, Career]:
    """The circuit gains a stand-in for whatever the career names and it has since lost."""
    kinds = {it.kind: _kind(it.kind, len(it.ours), len(it.theirs)) for it in career.chronicle}
    kinds |= {it.kind: _kind(it.kind, len(it.foes), len(it.foes)) for it in career.offers}
    # No market stocks it again, and none pays for it.
    lost = sorted(career.goods - today.goods.keys())
    goods = {name: Good(0, 0, one_handed=name.removeprefix(FIND) * name.startswith(FIND)) for name in lost}
    arenas = sorted({it.arena for it in career.offers} - today.grounds.keys())
    usual = today.difficulties[today.usual_difficulty]
    circuit = replace(
        today,
        content=replace(today.content, items={**finds(today.content, goods), **today.content.items}),
        goods={**today.goods, **goods},
        kinds={**kinds, **today.kinds},
        festivals=tuple(_road(today, career.road)),
        difficulties={career.difficulty: usual, **today.difficulties},
        grounds={**today.grounds, **{name: read_ground(name) for name in arenas}},
    )
    return circuit, _rearmed(circuit, career)


def _kind(name: str, ours: int, theirs: int) -> BoutKind:
    return BoutKind(name.capitalize(), "", purse=100, fame=0, ours=ours, theirs=theirs)


def _road(today: Circuit, towns: tuple[str, ...]) -> Iterator[Festival]:
    """A town that has gone holds the games of the one that is now in its place."""
    *before, final = today.festivals
    for place, town in enumerate(towns[:-1]):
        nearest = [*before[place:], *reversed(before[:place]), final]
        yield replace(next((it for it in nearest if it.town == town), nearest[0]), town=town)
    yield replace(final, town=towns[-1])


def _rearmed(circuit: Circuit, career: Career) -> Career:
    """A weapon may have come to need both hands. What the school's men must put down goes to the store."""

    def armed(men: tuple[Man, ...]) -> tuple[Man, ...]:
        return tuple(refitted(circuit, man)[0] for man in men)

    put_down = [item for man in career.men for item in refitted(circuit, man)[1]]
    return replace(
        career.storing(*put_down),
        men=armed(career.men),
        recruits=armed(career.recruits),
        offers=tuple(replace(it, foes=armed(it.foes)) for it in career.offers),
        rivals=tuple(replace(it, man=refitted(circuit, it.man)[0]) for it in career.rivals),
    )
