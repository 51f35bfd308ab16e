"""A battle being made. It is always one that a battle file can hold; a change that is not is refused."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.narration.phalanx.muster import REFUSALS
from game.rules.phalanx.battle import Battle, Contingent, Plan
from game.rules.phalanx.muster import LEAST_DEPTH, areas, frontage, with_a_general
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import SIDES, Pace, forward
from game.rules.phalanx.terrain import Terrain
from game.screens.phalanx.muster_editor import Deployment
from game.storage import battles
from game.storage.battles import LONGEST_NAME, LONGEST_TITLE, MOST_CONTINGENTS, MOST_MEN, WIDEST_FIELD

UNTITLED, UNNAMED, ARMIES = "A new battle", "Hoplites", ("The first army", "The second army")
"""For whatever is left blank."""
_USUAL_MEN, _USUAL_DRILL, _USUAL_WIDTH = 96, 3, 56
_RIVAL_KIT = {"corinthian": "pilos", "pilos": "corinthian", "bronze": "linen", "linen": "bronze"}


class DraftError(Exception):
    """Says why, in words fit to show a player."""


def from_nothing() -> Scenario:
    first, second = (
        Army("", (Levy("", city, _USUAL_MEN, _USUAL_DRILL, Plan(22)),)) for city in ("athens", "sparta")
    )
    return Scenario("", "", battles.DEFAULT_MAP, _USUAL_WIDTH, (first, second), battles.greek_names())


def _tidy(text: str, longest: int) -> str:
    """As the reader would have it."""
    return " ".join(unicodedata.normalize("NFC", text)[:longest].split())


def _capitalised(city: str) -> str:
    return city.title() if city.title().lower() == city else city


def _length(levies: Sequence[Levy]) -> int:
    """In files, of the front line or the reserve, whichever is longer."""
    return max(
        sum(frontage(it.men, it.plan.depth) for it in levies if (it.plan.pace is Pace.RESERVE) == behind)
        for behind in (False, True)
    )


def _finished(typed: Scenario) -> Scenario:
    def levy(it: Levy) -> Levy:
        name = _tidy(it.name, LONGEST_NAME) or UNNAMED
        city = _tidy((it.city.strip() or name).lower(), LONGEST_NAME)
        return replace(it, name=name, city=city, names=battles.names_for(it.troops))

    first, second = (
        Army(
            _tidy(it.name, LONGEST_NAME) or usual,
            tuple(map(levy, it.levies)),
            _tidy(it.general, LONGEST_NAME),
        )
        for it, usual in zip(typed.armies, ARMIES, strict=True)
    )
    title, briefing = _tidy(typed.title, LONGEST_TITLE), _tidy(typed.briefing, battles.LONGEST_BRIEFING)
    return replace(typed, title=title or UNTITLED, briefing=briefing, armies=(first, second))


def _outline(scenario: Scenario) -> Battle:
    contingents = []
    for side, army in zip(SIDES, scenario.armies, strict=True):
        held = areas(side, [it.men for it in army.levies], [it.plan for it in army.levies])
        for it, area in zip(army.levies, held, strict=True):
            who = it.name, it.city, side, it.drill, (0, it.men)
            contingents.append(Contingent(*who, it.plan, (), area, forward(side), 0, 0, it.troops))
    one, two = scenario.armies
    return Battle(scenario.width, (one.name, two.name), tuple(contingents), scenario.terrain)


def _with_levies(scenario: Scenario, side: int, levies: Sequence[Levy]) -> Scenario:
    plans = with_a_general(side, [it.drill for it in levies], [it.plan for it in levies])
    return _with_army(
        scenario, side, levies=tuple(replace(it, plan=plan) for it, plan in zip(levies, plans, strict=True))
    )


def _with_army(scenario: Scenario, side: int, **changes: Any) -> Scenario:
    first, second = scenario.armies
    armies = (replace(first, **changes), second) if side == 1 else (first, replace(second, **changes))
    return replace(scenario, armies=armies)


def _with_plans(scenario: Scenario, side: int, deployment: Deployment) -> Scenario:
    levies = zip(scenario.armies[side - 1].levies, deployment.plans.values(), strict=True)
    return _with_levies(scenario, side, [replace(it, plan=plan) for it, plan in levies])


class BattleDraft:
    """Contingents go by their index in the battle: side 1's, then side 2's."""

    def __init__(self, scenario: Scenario) -> None:
        for side, army in zip(SIDES, scenario.armies, strict=True):
            levies = [replace(it, city=_capitalised(it.city)) for it in army.levies]
            scenario = _with_levies(scenario, side, levies)
        self._keep(scenario)

    def _keep(self, typed: Scenario) -> None:
        self.typed = typed
        """With its words as they stand in the fields."""
        self._uncounted: tuple[int, Scenario] | None = None
        """The contingent whose men were the last change, and the battle before that."""
        self.scenario = _finished(typed)
        self.outline = _outline(self.scenario)
        """Where each contingent stands. It has no men, who would be slow to raise at every change."""

    def levy(self, index: int) -> Levy:
        return [it for army in self.typed.armies for it in army.levies][index]

    def side(self, index: int) -> int:
        return self.outline.contingents[index].side

    def tell(self, **changes: Any) -> None:
        """Changes that move nobody, such as the title."""
        self._keep(replace(self.typed, **changes))

    def name_army(self, side: int, **changes: str) -> None:
        self._keep(_with_army(self.typed, side, **changes))

    def _replaced(self, index: int, *levies: Levy) -> Scenario:
        side = self.side(index)
        army = [new for at in self.outline.army(side) for new in (levies if at == index else [self.levy(at)])]
        return _with_levies(self.typed, side, army)

    def describe(self, index: int, **changes: Any) -> None:
        """Changes to a contingent that do not move it."""
        self._keep(self._replaced(index, replace(self.levy(index), **changes)))

    def equip(self, index: int, kind: str, share: int) -> None:
        """The other kind of helmet, or of cuirass, gives way."""
        share, rival = min(max(share, 0), 100), _RIVAL_KIT[kind]
        self.describe(index, **{kind: share, rival: min(getattr(self.levy(index), rival), 100 - share)})

    def raise_men(self, index: int, men: int) -> None:
        """Each try starts from where everyone stood before the first, so a slip in typing moves nobody."""
        if men < LEAST_DEPTH:
            raise DraftError(f"A contingent has at least {LEAST_DEPTH} men.")
        before = self._uncounted[1] if self._uncounted and self._uncounted[0] == index else self.typed
        side = self.side(index)
        army = zip(self.outline.army(side), before.armies[side - 1].levies, strict=True)
        levies = [replace(it, men=men) if at == index else it for at, it in army]
        self._make_room(_with_levies(before, side, levies), side)
        self._uncounted = index, before

    def add(self, side: int) -> int:
        """At the end of its line. Returns its index."""
        army, levies = self.outline.army(side), self.typed.armies[side - 1].levies
        if len(army) >= MOST_CONTINGENTS:
            raise DraftError(f"An army has at most {MOST_CONTINGENTS} contingents.")
        plan = Plan(max(it.area.right for it in army.values()))
        new = replace(levies[-1], name="", men=_USUAL_MEN, drill=_USUAL_DRILL, plan=plan)
        self._make_room(_with_levies(self.typed, side, [*levies, new]), side)
        return max(army) + 1

    def remove(self, index: int) -> None:
        if len(self.outline.army(self.side(index))) == 1:
            raise DraftError("An army has at least one contingent.")
        self._keep(battles.on_its_ground(self._replaced(index)))

    def deploy(self, side: int, deployment: Deployment) -> None:
        self._keep(battles.on_its_ground(_with_plans(self.typed, side, deployment)))

    def move_to(self, field: str) -> None:
        self._keep(battles.on_its_ground(replace(self.typed, map=field)))

    def widen(self, by: int) -> None:
        """At both ends alike."""
        width, scenario = self.typed.width + by, self.typed
        if width > WIDEST_FIELD:
            raise DraftError(f"A field is at most {WIDEST_FIELD} columns wide.")
        if width < max(_length(army.levies) for army in scenario.armies):
            raise DraftError("The field is already as narrow as the longer line.")
        for side, army in zip(SIDES, scenario.armies, strict=True):
            moved = [
                replace(it, plan=replace(it.plan, column=it.plan.column + by // 2)) for it in army.levies
            ]
            scenario = _with_levies(scenario, side, moved)
        self._make_room(replace(scenario, width=width), *SIDES)

    def _make_room(self, scenario: Scenario, *sides: int) -> None:
        """Each contingent is moved clear of the one before it, and the field grows if it must."""
        if scenario.men > MOST_MEN:
            raise DraftError(f"A battle has at most {MOST_MEN:,} men.")
        width = max(scenario.width, *(_length(army.levies) for army in scenario.armies))
        if width > WIDEST_FIELD:
            raise DraftError(f"A line is at most {WIDEST_FIELD} files long. Draw it up deeper.")
        scenario = replace(scenario, width=width, terrain=Terrain())
        for side in sides:
            deployment = Deployment(_outline(scenario), side)
            if refused := deployment.close_up():
                raise DraftError(REFUSALS[refused])
            scenario = _with_plans(scenario, side, deployment)
        self._keep(battles.on_its_ground(scenario))
