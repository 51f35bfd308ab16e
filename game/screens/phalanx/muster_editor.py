"""A muster being edited. Every change leaves the army standing somewhere that the rules allow."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Kit, Plan
from game.rules.phalanx.muster import Muster, OwnMan, file_lengths, frontage, plan_refusal
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet, Pace, Refusal

_FIRST_KIT = Kit(Height.MIDDLING, Build.MIDDLING, Helmet.PILOS, Cuirass.LINEN)


class Deployment:
    """One side's plans, by contingent."""

    def __init__(self, battle: Battle, side: int) -> None:
        self._battle, self._side = battle, side
        self._sizes = {index: it.size for index, it in battle.army(side).items()}
        self.plans = {index: it.plan for index, it in battle.army(side).items()}

    @property
    def line(self) -> list[int]:
        """The contingents in order of column, and the reserve last."""
        return sorted(self.plans, key=lambda it: (self.plans[it].pace is Pace.RESERVE, self.plans[it].column))

    def files(self, index: int) -> int:
        return frontage(self._sizes[index], self.plans[index].depth)

    def abreast(self, index: int, plan: Plan | None = None) -> list[int]:
        """It and the others of the front line, or of the reserve, in order of column."""
        behind = (plan or self.plans[index]).pace is Pace.RESERVE
        line = (it for it in self.plans if it == index or (self.plans[it].pace is Pace.RESERVE) == behind)
        return sorted(line, key=lambda it: 2 * self.plans[it].column + self.files(it))

    def adopt(self, plans: Mapping[int, Plan]) -> Refusal | None:
        """In place of those contingents' own, unless the rules refuse."""
        battle, wanted = self._battle, {**self.plans, **plans}
        if battle.locked and wanted != self.plans:
            return Refusal.LOCKED
        sizes = list(self._sizes.values())
        if fault := plan_refusal(battle.width, battle.terrain, self._side, sizes, list(wanted.values())):
            return fault[0]
        self.plans = wanted
        return None

    def change(self, index: int, plan: Plan) -> Refusal | None:
        """Its neighbours make way, if the field has room. It takes the general from whoever has him."""
        plans = self._making_way(self.plans | {index: plan}, self.abreast(index, plan), index)
        if plan.general:
            plans = {it: replace(its, general=it == index) for it, its in plans.items()}
        return self.adopt(plans)

    def close_up(self) -> Refusal | None:
        """For plans that overlap, or run off the field: each makes way for the one before it."""
        plans = self.plans
        for behind in False, True:
            if line := [it for it in self.line if (plans[it].pace is Pace.RESERVE) == behind]:
                # First down the line, and then back from the far edge.
                plans = self._making_way(self._making_way(plans, line, line[0]), line, line[-1])
        return self.adopt(plans)

    def _making_way(self, plans: dict[int, Plan], line: list[int], index: int) -> dict[int, Plan]:
        widths = [frontage(self._sizes[it], max(1, plans[it].depth)) for it in line]
        at, columns = line.index(index), [plans[it].column for it in line]
        columns[at] = max(sum(widths[:at]), min(columns[at], self._battle.width - sum(widths[at:])))
        for later in range(at + 1, len(line)):
            columns[later] = max(columns[later], columns[later - 1] + widths[later - 1])
        for earlier in reversed(range(at)):
            columns[earlier] = min(columns[earlier], columns[earlier + 1] - widths[earlier])
        return plans | {
            it: replace(plans[it], column=column) for it, column in zip(line, columns, strict=True)
        }

    def step(self, index: int, way: int) -> Refusal | None:
        """A column that way, or as many as take it past a wall."""
        plan = self.plans[index]
        for columns in range(1, self._battle.width + 1):
            refused = self.change(index, replace(plan, column=plan.column + way * columns))
            if refused is not Refusal.ON_A_WALL:
                break
        return refused

    def swap(self, index: int) -> Refusal | None:
        """With the next one down the line; or, for the last, with the one before."""
        line = self.abreast(index)
        if len(line) < 2:
            return None
        at = min(line.index(index), len(line) - 2)
        upper, lower = line[at : at + 2]
        start, end = self.plans[upper].column, self.plans[lower].column + self.files(lower)
        columns = {lower: start, upper: end - self.files(upper)}
        return self.adopt({it: replace(self.plans[it], column=column) for it, column in columns.items()})


class MusterEditor(Deployment):
    """With the player's own man in it."""

    def __init__(self, battle: Battle, side: int, name: str) -> None:
        super().__init__(battle, side)
        middle = self.line[(len(self.line) - sum(it.pace is Pace.RESERVE for it in self.plans.values())) // 2]
        self.own = OwnMan(name, _FIRST_KIT, middle, self.files(middle) // 3)

    @property
    def muster(self) -> Muster:
        return Muster(tuple(self.plans.values()), self.own)

    def adopt(self, plans: Mapping[int, Plan]) -> Refusal | None:
        refused = super().adopt(plans)
        self.place_own(self.own.contingent, self.own.file, self.own.rank)
        return refused

    def place_own(self, index: int, file: int, rank: int) -> None:
        """There, or at the nearest place that the contingent has."""
        lengths = file_lengths(self._sizes[index], self.plans[index].depth)
        file = min(max(file, 0), len(lengths) - 1)
        self.own = replace(self.own, contingent=index, file=file, rank=min(max(rank, 0), lengths[file] - 1))
