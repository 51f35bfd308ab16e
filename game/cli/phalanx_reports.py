"""The phalanx's part of `harena odds`, `harena sim` and `harena check`."""

import json
from fractions import Fraction
from itertools import product
from pathlib import Path

from game.ai.phalanx.generals import play_out
from game.cli.sim_result import Result
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.blow import odds
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import SIDES, Build, Cuirass, Height, Helmet, Weapon
from game.storage.replays.file import record_replay
from game.storage.replays.replay import of_battle

_NO_YES = False, True


def _kit(helmet: Helmet, cuirass: Cuirass, short: bool, slender: bool) -> Kit:
    height = Height.SHORT if short else Height.MIDDLING
    return Kit(height, Build.SLENDER if slender else Build.MIDDLING, helmet, cuirass)


def hoplite_odds() -> list[dict[str, str | bool]]:
    """Every weapon against every kind of man, with a spearman behind the attacker."""
    cases: list[dict[str, str | bool]] = []
    for weapon, helmet, cuirass, drunk, short, slender in product(
        Weapon, Helmet, Cuirass, _NO_YES, _NO_YES, _NO_YES
    ):
        chances = odds(weapon, _kit(helmet, cuirass, short, slender), drunk)._asdict()
        cases.append(
            {"weapon": weapon.word, "helmet": helmet.word, "cuirass": cuirass.word}
            | {"drunk": drunk, "short": short, "slender": slender}
            | {effect: str(chance) for effect, chance in chances.items()}
        )
    return cases


def print_hoplite_odds(as_json: bool) -> None:
    if as_json:
        print(json.dumps(hoplite_odds()))
        return
    from rich import box
    from rich.table import Table

    from game.cli.tables_and_progress import console

    out = console()
    out.print("One strike, with a spearman behind the attacker. Ruined: he loses his weapon.")
    out.print("Slight: both short and slender. Either one alone changes nothing.")
    for weapon in Weapon:
        headings = "Helmet", "Cuirass", "Man", "Dead", "Hurt", "Ruined"
        table = Table(*headings, title=weapon.word.capitalize(), box=box.SIMPLE_HEAD, show_edge=False)
        for helmet, cuirass, slight, drunk in product(Helmet, Cuirass, _NO_YES, _NO_YES):
            chances = odds(weapon, _kit(helmet, cuirass, slight, slight), drunk)
            man = f"{'drunk' if drunk else 'sober'}{', slight' * slight}"
            table.add_row(helmet.word, cuirass.word, man, *map(_chance, chances))
        out.print()
        out.print(table)


def _chance(chance: Fraction) -> str:
    return f"{float(chance):3.0%} {chance}" if chance else "  0"


def sim_battle(scenario: Scenario, levels: tuple[str, str], record: Path | None, seed: int) -> Result:
    """Each seed raises new men."""
    match = play_out(scenario.setup(seed), levels, seed)
    if record:
        record_replay(record, of_battle(match, levels))
    battle = match.battle
    orders = sum(len(contingent.orders) for contingent in battle.contingents)
    return Result(battle.winner, battle.round, len(SIDES) + orders)


def describe_battle(scenario: Scenario) -> str:
    """What `harena check` says of a battle that it could read."""
    armies = (f"{army.name} ({sum(it.men for it in army.levies):,} men)" for army in scenario.armies)
    return f"a usable battle of {' against '.join(armies)}."
