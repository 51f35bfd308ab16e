"""A muster being edited. Every change leaves the army standing somewhere that the rules allow."""

from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Kit, Plan
from game.rules.phalanx.muster import Muster, OwnMan, file_lengths, frontage, plan_refusal
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet, Refusal

_FIRST_KIT = Kit(Height.MIDDLING, Build.MIDDLING, Helmet.PILOS, Cuirass.LINEN)


class MusterEditor:
    def __init__(self, battle: Battle, side: int, name: str) -> None:
        self._width, self._terrain, self._side = battle.width, battle.terrain, side
        army = battle.army(side)
        self._sizes = {index: it.size for index, it in army.items()}
        self.plans = {index: it.plan for index, it in army.items()}
        middle = self.line[len(army) // 2]
        self.own = OwnMan(name, _FIRST_KIT, middle, self.files(middle) // 2)

    @property
    def muster(self) -> Muster:
        return Muster(tuple(self.plans.values()), self.own)

    @property
    def line(self) -> list[int]:
        """The contingents, in order of column."""
        return sorted(self.plans, key=lambda index: self.plans[index].column)

    def files(self, index: int) -> int:
        return frontage(self._sizes[index], self.plans[index].depth)

    def change(self, index: int, plan: Plan) -> Refusal | None:
        """Its neighbours make way, if the field has room."""
        line, plans = self.line, self.plans | {index: plan}
        widths = [frontage(self._sizes[it], max(1, plans[it].depth)) for it in line]
        at, columns = line.index(index), [plans[it].column for it in line]
        columns[at] = max(sum(widths[:at]), min(columns[at], self._width - sum(widths[at:])))
        for later in range(at + 1, len(line)):
            columns[later] = max(columns[later], columns[later - 1] + widths[later - 1])
        for earlier in reversed(range(at)):
            columns[earlier] = min(columns[earlier], columns[earlier + 1] - widths[earlier])
        plans |= {it: replace(plans[it], column=column) for it, column in zip(line, columns, strict=True)}
        if fault := plan_refusal(
            self._width, self._terrain, self._side, list(self._sizes.values()), list(plans.values())
        ):
            return fault[0]
        self.plans = plans
        self.place_own(self.own.contingent, self.own.file, self.own.rank)
        return None

    def swap(self, index: int) -> None:
        """With the next one down the line; or, for the last, with the one before."""
        at = min(self.line.index(index), len(self.line) - 2)
        upper, lower = self.line[at : at + 2]
        start, end = self.plans[upper].column, self.plans[lower].column + self.files(lower)
        self.plans[lower] = replace(self.plans[lower], column=start)
        self.plans[upper] = replace(self.plans[upper], column=end - self.files(upper))

    def place_own(self, index: int, file: int, rank: int) -> None:
        """There, or at the nearest place that the contingent has."""
        lengths = file_lengths(self._sizes[index], self.plans[index].depth)
        file = min(max(file, 0), len(lengths) - 1)
        self.own = replace(self.own, contingent=index, file=file, rank=min(max(rank, 0), lengths[file] - 1))
