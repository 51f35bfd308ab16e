"""A series' file. It holds the men and the ground whole, so no later change to content alters it."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.arena.fighter import Attributes, Fighter
from game.rules.series import LENGTHS, PLAYERS, Both, Ground, Picks, Series, Step
from game.storage import migrations
from game.storage.contests import ContestFile
from game.storage.envelope import Format
from game.storage.person import Person
from game.storage.replays import replay
from game.storage.replays.vetting import at, require, require_text
from game.storage.replays.vetting_bouts import vet_setup

_LARGEST_SEED = 2**65 - 2**32
_LONGEST_PATH = 4096
_BLANK = Fighter("", 1, (0, 0), Attributes())


class SavedSeries(Struct, frozen=True):
    series: Series
    people: Both[Person]
    players: Both[str]
    """Each is `HUMAN`, or a computer level."""
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0

    @property
    def finished(self) -> bool:
        return self.series.victor is not None


FORMAT: Format[SavedSeries] = Format(
    "series", SavedSeries, migrations.SERIES, "Use another copy of it, or begin a new series.", sealed=True
)


class SeriesFile(ContestFile[SavedSeries]):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(FORMAT, path)

    def _vet(self, saved: SavedSeries) -> None:
        series = saved.series
        require(set(saved.players) <= set(replay.PLAYERS), "a player is unknown")
        require(series.best_of in LENGTHS and series.opener in PLAYERS, "its terms are impossible")
        require(abs(series.seed) < _LARGEST_SEED, "the dice are out of range")
        require(all(it.winner in (None, *PLAYERS) for it in series.results), "a victor is unknown")
        require(min(map(series.wins, PLAYERS)) < series.wins_needed, "both players have won")
        require(not series.ground_due or series.results, "an arena is chosen out of turn")
        words = (text for it in saved.people for text in (it.name, it.colour, it.device, it.id))
        for text in *words, *series.bans, *(it.arena for it in series.results):
            require_text(text)
        with at("the stables"):
            _vet_stables(series)
        with at("the arena"):
            for ground in series.first_ground, series.ground:
                _vet_ground(series, ground)


def _vet_stables(series: Series) -> None:
    for player, stable in enumerate(series.stables):
        for sent in series.sent[player], *(it.sent[player] for it in series.results):
            require(all(it in range(len(stable)) for it in sent), "a man is unknown")
            require(len(sent) <= 1 if series.picks else sent == tuple(range(len(stable))), "a team is wrong")
        require(all(it.sent[player] for it in series.results), "a bout had no man")
        require(series.captains[player] in range(1 if series.picks else len(stable)), "a captain is unknown")
    drafted = series.picks is Picks.DRAFT
    require(len(series.bans) <= len(PLAYERS) * drafted, "there are too many bans")
    require(not drafted or max(map(len, series.stables)) <= series.stable_size, "a stable is overfull")
    require(series.due.step is not Step.PAIR or not any(series.sent), "half a pair has been drawn")


def _vet_ground(series: Series, ground: Ground) -> None:
    """By the bouts that each man could fight there. Before there are any, by one between two blanks."""
    require_text(ground.title)
    require_text(ground.map, _LONGEST_PATH)
    there = replace(series, chosen_ground=ground, results=())
    if series.picks:
        men = [(man,) for stable in series.stables for man in (*stable, _BLANK)]
        bouts = [replace(there, stables=(man, man), sent=((0,), (0,))) for man in men]
    else:
        bouts = [there]
    for bout in bouts:
        for ends in bout, replace(bout, results=series.results):
            vet_setup(setup := ends.setup)
            require(len(setup.bout.blocked()) == sum(map(len, bout.sent)), "a man has no mark of his own")
