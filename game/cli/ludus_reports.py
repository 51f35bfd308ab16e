"""The career's part of `harena sim` and `harena check`."""

import json
from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.ai.batch import play_games
from game.ai.ludus.careers import MANAGERS, STAND_IN, manage
from game.cli.arguments import CommandError, seed_from
from game.cli.tables_and_progress import with_progress
from game.narration.ludus.stories import ENDINGS, standing
from game.rules.ludus.bill import opponent_level
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.road import found
from game.rules.ludus.terms import Ending
from game.storage.content import load_content
from game.storage.ludus.after_tuning import fitted
from game.storage.ludus.career_folder import bout_path
from game.storage.ludus.circuit import arena_path, load_circuit
from game.storage.ludus.file import SUFFIX, read_career, record_career
from game.storage.replays.file import record_replay
from game.storage.replays.replay import of_bout

_HEADINGS = {
    "random": "Careers: {count}, from seed {seed}, under a careless manager on {difficulty}",
    "veteran": "Careers: {count}, from seed {seed}, under a sensible manager on {difficulty}",
}


class _Played(NamedTuple):
    career: Career
    actions: int
    """Every order, and every decision in a bout."""


def describe_career(name: str) -> str:
    circuit = load_circuit(load_content())
    circuit, career = fitted(circuit, read_career(Path(name), circuit))
    return f"a usable career of {career.name}. {standing(circuit, career)}."


def sim_careers(arguments: Namespace) -> None:
    circuit, manager, seed = load_circuit(load_content()), arguments.p1, seed_from(arguments.seed)
    difficulty = arguments.difficulty or circuit.usual_difficulty
    if manager not in MANAGERS:
        raise CommandError("a career has two managers. Give --p1 random (careless) or veteran (sensible).")
    if difficulty not in circuit.difficulties:
        raise CommandError(f"that difficulty is unknown. Use one of: {', '.join(circuit.difficulties)}.")
    stem = arguments.record and arguments.record / f"ludus-{manager}-{difficulty}-{seed}"
    games = play_games(partial(_play, circuit, manager, difficulty, stem), arguments.n, seed, arguments.jobs)
    played = list(with_progress(games, arguments.n))
    careers = [it.career for it in played]
    endings = Counter(career.ending for career in careers)
    won = endings[Ending.WOODEN_SWORD]
    medians = {
        "rounds": _median([len({it.festival for it in career.chronicle}) for career in careers]),
        "bouts": _median([len(career.chronicle) for career in careers]),
        "deaths": _median([len(career.graves) for career in careers]),
        "fame": _median([career.fame for career in careers]),
    }
    if arguments.json:
        summary = {
            "games": len(careers),
            "wins": {"1": won, "2": len(careers) - won},
            "draws": 0,
            **{f"median_{name}": value for name, value in medians.items()},
            "actions": sum(it.actions for it in played),
            "endings": {ending.value: endings[ending] for ending in Ending},
            "seed": seed,
        }
        print(json.dumps(summary))
        return
    print(_HEADINGS[manager].format(count=len(careers), seed=seed, difficulty=difficulty))
    for ending, words in ENDINGS.items():
        print(f"{words}: {endings[ending]} ({endings[ending] / len(careers):.0%})")
    print("Median festivals {}, bouts {}, deaths {}, fame {}".format(*medians.values()))


def _median(values: list[int]) -> float:
    middle = median(values)
    return int(middle) if middle == int(middle) else middle


def _play(
    circuit: Circuit, manager: str, difficulty: str, stem: Path | None, number: int, seed: int
) -> _Played:
    path = stem and stem.with_name(f"{stem.name}-{number + 1:04}{SUFFIX}")
    start = career = found(circuit, f"School {number + 1}", difficulty, seed)
    actions, replays = 0, []
    for career, match in manage(circuit, start, MANAGERS[manager](circuit)):
        actions += 1 + (match.decided if match else 0)
        if path and match:
            level, offer = opponent_level(circuit, career), career.offers[career.chronicle[-1].offer]
            players = tuple(STAND_IN if man.side == 1 else level for man in match.setup.fighters)
            replays.append(of_bout(match, arena_path(offer.arena), players))
    if path:
        path = record_career(path, career)
        for place, replay in enumerate(replays):
            record_replay(bout_path(path, place), replay)
    return _Played(career, actions)
