"""Begins or resumes a war, and opens the screen for each of its stages."""

from pathlib import Path

from msgspec.structs import replace

from game.rules.phalanx.scenario import Scenario
from game.rules.war.war import Stage, declared
from game.screens.base import App
from game.screens.common.contest import OpenContest
from game.screens.common.seeds import new_seed
from game.screens.war.arming import Arming
from game.screens.war.ending import Ending, Roll
from game.screens.war.morning import Morning
from game.screens.war.open_war import OpenWar
from game.storage.battles import read_battle
from game.storage.replays.replay import plain
from game.storage.war.file import WarFile

_PAGES = {
    Stage.ARMING: Arming,
    Stage.MORNING: Morning,
    Stage.BATTLE: Morning,
    Stage.ENDING: Ending,
    Stage.OVER: Roll,
}


def begin(app: App, battle: Scenario | None, seed: int | None) -> None:
    battle = battle or read_battle()
    # As in a replay, a folder is never recorded.
    battle = replace(battle, map=plain(Path(battle.map).name))
    OpenWar(app, declared(battle, new_seed() if seed is None else seed), _show).show()


def resume(app: App, path: Path) -> None:
    OpenWar(app, OpenContest(app, WarFile(path)), _show).show()


def _show(host: OpenWar) -> None:
    if host.war.stage is Stage.BATTLE and host.resume():
        return
    if host.war.stage is Stage.BATTLE and host.formed():
        host.fight()
    else:
        host.app.open(_PAGES[host.war.stage](host))
