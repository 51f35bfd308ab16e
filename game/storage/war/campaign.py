"""A war's later battles. They are made from the one before and the shipped ones, and need no other file."""

from msgspec.structs import replace

from game.rules.dice import SeededDice
from game.rules.phalanx.scenario import Notes, Scenario
from game.rules.phalanx.terms import Pace
from game.rules.war.placing import SPARTA, held_back, levies
from game.rules.war.war import War
from game.storage.battles import on_its_ground, read_battle

_FIELDS = {
    "sparta": ("plain", "The Barley Plain"),
    "nemea": ("riverbed", "The Dry River"),
    "mantinea": ("mantinea", "The Border Stones"),
    "coronea": ("coronea", "The Mountain Road"),
    "leuctra": ("meadow", "The Long Meadow"),
}
"""The shipped battles against Sparta: the field of each, and what it is called in a war."""


def next_battle(war: War) -> tuple[Scenario, int]:
    """It is on a field that the war has not seen, and comes with the index of his contingent."""
    seen = {it.map for it in war.fought}
    fresh = [name for name, (field, _) in _FIELDS.items() if field not in seen]
    name = SeededDice(war.seed, f"war field {len(war.fought)}").pick(fresh)
    (field, title), shipped = _FIELDS[name], read_battle(name)
    foes = {it.city for side, it in levies(war.scenario) if side != war.side}
    if SPARTA in foes and all(it.city != war.levy.city for it in shipped.armies[1].levies):
        scenario, contingent = _among(shipped, war)
    else:
        scenario, contingent = on_its_ground(replace(war.scenario, map=field)), war.contingent
    plain = replace(scenario, title=title, briefing="", seed=None, notes=Notes(), locked=False)
    return plain, contingent


def _among(shipped: Scenario, war: War) -> tuple[Scenario, int]:
    """His contingent takes the place of its own city's, or else of the largest that is in the line."""
    (allies, enemy), his = shipped.armies, war.levy
    raised = list(allies.levies)
    at = raised.index(
        max(raised, key=lambda it: (it.name == his.name, not held_back(it.plan), it.city == his.city, it.men))
    )
    raised[at] = replace(raised[at], name=his.name, city=his.city)
    if raised[at].plan.pace is Pace.HANG_BACK:
        raised[at] = replace(raised[at], plan=replace(raised[at].plan, pace=Pace.WALK))
    own, theirs = war.armies
    armies = (
        replace(allies, name=own, levies=tuple(raised), general=""),
        replace(enemy, name=theirs, general=""),
    )
    return replace(shipped, armies=armies), at
