"""A war's file. It holds the battle to come whole, and the battle in hand is a replay beside it."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.rules.phalanx.battle import Man
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up, refusal
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import SIDES
from game.rules.war.deeds import FOR_ANOTHER
from game.rules.war.placing import has_room, levies
from game.rules.war.war import HOMES, HONOUR, MOST_BATTLES, TRADES, Soldier, Stage, War
from game.storage import migrations
from game.storage.battles import LARGEST_SEED, MOST_MEN, WIDEST_FIELD
from game.storage.contests import LARGEST, ContestFile
from game.storage.envelope import Format
from game.storage.errors import FileError
from game.storage.reading import read_bytes
from game.storage.replays.replay import LONGEST_TITLE, of_battle
from game.storage.replays.vetting import at, require, require_text
from game.storage.replays.vetting_battles import vet_battle

GENERALS = "veteran", "veteran"
_FEWEST_NAMES = 50
_LARGEST_NUMBER = 10_000


class SavedWar(Struct, frozen=True):
    war: War
    seen: int = 0
    """How much of the battle in hand he has been shown."""
    used: tuple[int, ...] = ()
    """The sentences that earlier battles have used up."""

    @property
    def finished(self) -> bool:
        return self.war.stage is Stage.OVER


FORMAT: Format[SavedWar] = Format("war", SavedWar, migrations.WAR, "Use another copy of it.", sealed=True)


class WarFile(ContestFile[SavedWar]):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(FORMAT, path)
        self._written = b""

    def check(self) -> None:
        # It is saved after every die, which is too often to vet it.
        with suppress(FileError):
            if read_bytes(self.path, LARGEST) == self._written:
                return
        super().check()

    def _write(self, state: SavedWar) -> None:
        super()._write(state)
        self._written = read_bytes(self.path, LARGEST)

    def _vet(self, state: SavedWar) -> None:
        war = state.war
        require(abs(war.seed) <= LARGEST_SEED and state.seen >= 0, "a number is out of range")
        with at("the battle"):
            _vet_scenario(war.scenario)
            require(war.contingent >= 0 and has_room(war.levy) and war.rank in HONOUR, "he has no place")
        over = war.stage is Stage.OVER or (war.stage is Stage.ENDING and war.decided)
        begun = war.fought or war.stage is not Stage.ENDING
        require(len(war.fought) <= MOST_BATTLES and begun and over == war.decided, "the battles do not tally")
        require(war.stage is Stage.ARMING or all(war.friends), "a friend is missing")
        _vet_soldier(war.soldier)
        _vet_men(*filter(None, war.friends))
        for number, it in enumerate(war.fought, 1):
            with at(f"battle {number}"):
                deeds = it.deeds
                _vet_soldier(it.soldier)
                _vet_men(*(friend.man for friend in deeds.friends))
                _vet_numbers(deeds.renown, deeds.spoils, deeds.rank, *deeds.dead)
                require_text(it.title, LONGEST_TITLE)
                require(all(choice in FOR_ANOTHER for choice, _ in deeds.helped), "a deed is unknown")
                killer = deeds.death.killer if deeds.death else ""
                for name in killer, *deeds.slain, *(name for _, name in deeds.helped):
                    require_text(name)


def _vet_numbers(*numbers: int) -> None:
    require(all(abs(it) <= _LARGEST_NUMBER for it in numbers), "a number is out of range")


def _vet_men(*men: Man) -> None:
    for man in men:
        require(man.name.strip(), "a man has no name")
        require_text(man.name)
        require_text(man.father)


def _vet_soldier(it: Soldier) -> None:
    _vet_men(it.man)
    _vet_numbers(it.purse, it.renown, it.number)
    require(it.story.trade in TRADES and it.story.home in HOMES, "a trade or a relative is unknown")


def _vet_scenario(scenario: Scenario) -> None:
    raised = [it for _, it in levies(scenario)]
    sized = all(it.men > 0 and it.plan.depth > 0 for it in raised) and scenario.men <= MOST_MEN
    require(sized and 0 < scenario.width <= WIDEST_FIELD, "the armies are impossible")
    require(len(set(scenario.names)) >= _FEWEST_NAMES, "there are too few names")
    for name in scenario.names:
        require(name.strip(), "a man has no name")
        require_text(name)
    require_text(scenario.map, 255)
    setup = scenario.setup(0)
    vet_battle(of_battle(Match(setup, 0), GENERALS))
    faults = (refusal(setup.battle, side, as_drawn_up(setup.battle, side)) for side in SIDES)
    require(not any(faults), "an army cannot be drawn up")
