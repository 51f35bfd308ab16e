"""The steps that bring an older file's contents up to date, by the version that each one reaches.

A step changes plain decoded JSON in place. It uses no struct and no shipped content, since those move on and
it must not. A format's version is that of its last step.
"""

from collections.abc import Callable
from typing import Any

from game.storage.battle_migration import give_battles_cohesion

Step = Callable[[Any], None]


def _name_the_road(career: Any) -> None:
    """Festivals were known only by their places on the one road that there was."""
    career["road"] = [
        "Glanum", "Arelate", "Nemausus", "Genua", "Verona", "Ariminum",
        "Pompeii", "Capua", "Praeneste", "Ostia", "Rome",
    ]  # fmt: skip


def _attach_traits(replay: Any) -> None:
    """A weapon's qualities were keys of its own, and the wound table was in the code."""
    if replay["kind"] != "bout":
        return
    _gather_qualities(replay)
    for fighter in replay["setup"]["fighters"]:
        rows = [[part, _pairs(light), _pairs(light | grave)] for part, light, grave in _FIRST_WOUNDS]
        fighter["wound_table"] = {"rows": rows}


def _pairs(figures: dict[str, int]) -> list[list[Any]]:
    return [[name, figure] for name, figure in sorted(figures.items()) if figure]


def _gather_qualities(value: Any) -> None:
    if isinstance(value, dict):
        # Only a weapon has these keys, wherever it lies, and each was left out when it did nothing.
        if traits := [[key, int(value.pop(key))] for key in sorted(value.keys() & _FIRST_QUALITIES)]:
            value["traits"] = traits
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            _gather_qualities(part)


_FIRST_QUALITIES = {
    "severs", "entangles", "exposes", "close",
    "armour_counts", "targeted_percent", "ignores_percent", "favour_percent",
}  # fmt: skip
_FIRST_WOUNDS: tuple[tuple[str, dict[str, int], dict[str, int]], ...] = (
    ("head", {"per_penalty": 1, "dazes": 5}, {"downs": 1}),
    ("weapon arm", {"arm_penalty": 20}, {}),
    ("hand", {"hand_penalty": 20, "disarms": 1}, {}),
    ("shield arm", {"lowers_shield": 1, "two_handed_penalty": 20}, {}),
    ("eyes", {"per_penalty": 2, "sight_penalty": 30}, {"bleeds": 1}),
    ("chink", {"bleeds": 2}, {"bleeds": 0, "downs": 1}),
    ("groin", {"floors": 1, "bleeds": 1}, {"bleeds": 3}),
    ("left leg", {"dex_penalty": 1, "lames": 1}, {}),
    ("right leg", {"dex_penalty": 1, "lames": 1}, {}),
)


def _keep_the_first_health(replay: Any) -> None:
    """Full health was 25, and went without saying. A wound could put a man down, as its events still show."""
    if replay["kind"] != "bout":
        return
    replay["outdated"] = True
    for fighter in replay["setup"]["fighters"]:
        fighter.setdefault("health", 25)
        fighter["full_health"] = 25
        for row in fighter.get("wound_table", {}).get("rows", ()):
            row[1:] = [[trait for trait in traits if trait[0] != "downs"] for traits in row[1:]]


def _scale_health(career: Any) -> None:
    """Full health went from 25 to 30. A man who has it all stores none."""
    fought = [it for report in career.get("chronicle", ()) for it in report["ours"] + report["theirs"]]
    men = [*career.get("men", ()), *career.get("recruits", ())]
    men += [man for offer in career.get("offers", ()) for man in offer["foes"]]
    men += [it["man"] for it in (*career.get("rivals", ()), *fought)]
    for man in men:
        if "health" in man:
            man["health"] = (man["health"] * 30 + 12) // 25


def _name_the_commands(settings: Any) -> None:
    """Two keys changed places for every command on them. Now each command has an id, and a key of its own."""
    swaps = {int(usual): key for usual, key in settings.get("keys", {}).items()}
    if sorted(swaps) != sorted(swaps.values()):
        raise ValueError("the keys do not change places with one another")
    settings["keys"] = {
        command: swaps[usual]
        for usual in swaps.keys() & _FIRST_KEYS
        for command in _FIRST_KEYS[usual].split(", ")
    }


_FIRST_KEYS = {
    4: "look left",
    5: "second wind",
    6: "call for weapon, own man, camera",
    7: "look right",
    8: "kit, run on, export, next",
    9: "parry, step up, follow, fight",
    10: "give ground, export gif",
    11: "hint, aim high, controls",
    12: "inspect",
    15: "aim low, log",
    16: "summary",
    18: "whole field, fight at once",
    19: "yield, export png",
    20: "change weapon, skip, previous",
    21: "rearm, aim by die, rematch",
    22: "look down",
    23: "taunt, take over, travel",
    25: "waypoint, watch",
    26: "look up",
    27: "expose unarmed, speed, leave battle, faster",
    28: "yes",
    29: "undo, halt, slower",
    30: "basic, choice 1",
    31: "aggressive, choice 2",
    32: "restrained, choice 3",
    33: "targeted, choice 4",
    34: "charge, break, choice 5",
    35: "push, throw, choice 6",
    36: "disengage, gouge, choice 7",
    37: "grapple, expose, notch, choke, choice 8",
    38: "stand, let go, choice 9",
    39: "untangle",
    44: "end turn, play, go on",
    45: "zoom out",
    46: "zoom in",
    74: "restart drill, start",
    75: "page up, round back",
    77: "end",
    78: "page down, round on",
}

REPLAY: dict[int, Step] = {2: _attach_traits, 3: _keep_the_first_health, 4: give_battles_cohesion}
"""Bouts and battles alike: `kind` says which."""
CAREER: dict[int, Step] = {2: _name_the_road, 3: _scale_health}
SETTINGS: dict[int, Step] = {2: _name_the_commands}
FIGHTER: dict[int, Step] = {}
PEOPLE: dict[int, Step] = {}
GAME: dict[int, Step] = {}
GAUNTLET: dict[int, Step] = {}
TOURNAMENT: dict[int, Step] = {}
SERIES: dict[int, Step] = {}
WAR: dict[int, Step] = {}
