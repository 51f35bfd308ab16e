"""Writing a battle file, which `battles.py` reads back as the same battle."""

import re
from pathlib import Path
from typing import Any

import tomlkit

from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import SIDES
from game.storage.battles import MOMENTS, VERSION, own_folder

_LONGEST_STEM = 40
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt).")
"""Names that Windows keeps for itself."""


def battle_path(title: str) -> Path:
    """In the player's own folder. Only the title's letters and digits are used."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-") or "battle"
    return own_folder() / f"{stem}{'-battle' * bool(_DEVICE.fullmatch(stem))}.toml"


def battle_bytes(scenario: Scenario, folder: Path) -> bytes:
    """For a file in that folder."""
    notes, field, moments = scenario.notes, Path(scenario.map), {at: word for word, at in MOMENTS.items()}
    keys: dict[str, Any] = {"version": VERSION, "title": scenario.title}
    keys["map"] = (
        field.relative_to(folder) if field.is_relative_to(folder) and field.suffix else field
    ).as_posix()
    keys |= {"width": scenario.width, "armies": [army.name for army in scenario.armies]}
    if scenario.seed is not None:
        keys["seed"] = scenario.seed
    optional = {
        "locked": scenario.locked,
        "briefing": scenario.briefing,
        "history": notes.history,
        "sources": list(notes.sources),
        "contingent": [
            _contingent(side, army, levy)
            for side, army in zip(SIDES, scenario.armies, strict=True)
            for levy in army.levies
        ],
        "caption": [{"round": moments.get(it.round, it.round), "text": it.text} for it in notes.captions],
    }
    return tomlkit.dumps(keys | {key: value for key, value in optional.items() if value}).encode()


def _contingent(side: int, army: Army, levy: Levy) -> dict[str, Any]:
    plan, helmets, cuirasses = levy.plan, tomlkit.inline_table(), tomlkit.inline_table()
    helmets.update(corinthian=levy.corinthian, pilos=levy.pilos)
    cuirasses.update(bronze=levy.bronze, linen=levy.linen)
    keys: dict[str, Any] = {"name": levy.name, "side": side, "city": levy.city, "men": levy.men}
    keys |= {"drill": levy.drill, "troops": levy.troops.word, "helmets": helmets, "cuirasses": cuirasses}
    keys |= {"column": plan.column, "depth": plan.depth, "pace": plan.pace.word, "wine": plan.wine}
    return keys | ({"general": army.general or True} if plan.general else {})
