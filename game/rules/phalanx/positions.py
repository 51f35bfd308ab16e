"""Where every man is, in metres. Columns run across the field and rows along it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.terms import Facing


class Spot(NamedTuple):
    man: Man
    contingent: int
    file: int
    rank: int | None
    """None for the dead."""
    column: int
    row: int
    facing: Facing

    @property
    def dead(self) -> bool:
        return self.rank is None


def spots_in(battle: Battle, index: int, number: int) -> Iterator[Spot]:
    """The living of one file, front man first, and then its dead."""
    file = battle.contingents[index].files[number]
    for rank, man in enumerate(file.men):
        yield Spot(man, index, number, rank, *file.station.of_rank(rank), file.station.facing)
    for corpse in file.dead:
        yield Spot(corpse.man, index, number, None, corpse.column, corpse.row, corpse.facing)


def spots(battle: Battle) -> Iterator[Spot]:
    """Every man, living or dead. Those of a contingent that has fled are where they turned to run."""
    for index, contingent in enumerate(battle.contingents):
        for number in range(len(contingent.files)):
            yield from spots_in(battle, index, number)


def find(battle: Battle, man: int) -> Spot:
    for index, contingent in enumerate(battle.contingents):
        if man in range(*contingent.ids):
            # Ids are dealt file by file, and nobody changes his file.
            rest = man - contingent.ids[0]
            for number, file in enumerate(contingent.files):
                rest -= len(file.men) + len(file.dead)
                if rest < 0:
                    return next(spot for spot in spots_in(battle, index, number) if spot.man.id == man)
    raise KeyError(man)


def heir(battle: Battle, side: int) -> Spot | None:
    """Who steps up for the player's dead man: the front of his file, or else of the nearest still there."""
    own = battle.own_man(side)
    if own is None or not (fallen := find(battle, own)).dead:
        return None
    files = [
        (
            (index, number) != (fallen.contingent, fallen.file),
            abs(file.station.column - fallen.column) + abs(file.station.row - fallen.row),
            index,
            number,
        )
        for index, contingent in battle.army(side).items()
        if not contingent.fled
        for number, file in enumerate(contingent.files)
        if file.men
    ]
    return next(spots_in(battle, *min(files)[2:])) if files else None
