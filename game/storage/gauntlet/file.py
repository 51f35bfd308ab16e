"""A run's file, and the runs that the player has."""

from pathlib import Path

from game.rules.arena.trait import Carrier, carried_by
from game.rules.gauntlet import LARGEST_SEED
from game.rules.gauntlet.road import OFFERED
from game.rules.gauntlet.run import Run
from game.storage import migrations
from game.storage.contests import ContestFile, contest_times
from game.storage.envelope import Format
from game.storage.errors import FileError
from game.storage.gauntlet.content import LONGEST_LINE
from game.storage.replays.library import latest_first
from game.storage.replays.replay import HUMAN, PLAYERS
from game.storage.replays.vetting import at, require, require_text
from game.storage.replays.vetting_bouts import vet_figures, vet_setup

_LONGEST_ROAD = 10

FORMAT: Format[Run] = Format("gauntlet", Run, migrations.GAUNTLET, "Use another copy of it.", sealed=True)


class RunFile(ContestFile[Run]):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(FORMAT, path)

    def _vet(self, state: Run) -> None:
        _vet(state)


def stored_runs() -> dict[Path, Run | FileError]:
    """The last played first."""
    runs: dict[Path, Run | FileError] = {}
    for path in latest_first(contest_times(FORMAT.noun)):
        try:
            runs[path] = RunFile(path).read()
        except FileError as error:
            runs[path] = error
    return runs


def _vet(run: Run) -> None:
    require(0 <= run.seed <= LARGEST_SEED, "the seed is out of range")
    require(0 < len(run.road) <= _LONGEST_ROAD, "the road's length is impossible")
    fought, chosen = len(run.outcomes), len(run.choices)
    in_order = fought <= len(run.road) and all(it.won for it in run.outcomes[:-1])
    require(in_order and fought - 1 <= chosen <= fought - run.finished, "the bouts and rewards do not tally")
    vet_figures((run.rest, run.outcomes))
    require(all(it.damage >= 0 for it in run.outcomes), "a man's health is out of range")
    for number, stop in enumerate(run.road):
        with at(f"bout {number + 1}"):
            foe, arena = stop.foe, stop.arena
            require(foe.level in PLAYERS and foe.level != HUMAN, "a player is unknown")
            require(arena.spawns[0] != arena.spawns[1], "two men stand on one tile")
            require(run.recruit.side == 1, "the sides are impossible")
            for text in foe.epithet, foe.line, arena.name, arena.title:
                require_text(text, LONGEST_LINE)
            vet_setup(run.against(stop, run.recruit))
            require(bool(number) <= len(stop.offer) <= OFFERED, "the offer is impossible")
            require(
                not 0 < number <= chosen or 0 <= run.choices[number - 1] < len(stop.offer),
                "a choice is unknown",
            )
            for reward in stop.offer:
                vet_figures(reward)
                require(dict(reward.traits).keys() <= carried_by(Carrier.TYPE).keys(), "a trait is unknown")
    with at("the next bout"):
        vet_setup(run.setup)
