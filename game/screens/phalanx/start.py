"""Opens a battle's screens in turn: each side's muster, and then the field."""

from functools import partial

from game.ai.phalanx.generals import choose_muster
from game.rules.phalanx.match import Match
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import Phase
from game.screens.base import App
from game.screens.common.replay_maps import field_of
from game.screens.common.seeds import new_seed
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.muster_screen import MusterScreen
from game.storage.person import People
from game.storage.replays.library import Recorder
from game.storage.replays.replay import BattleReplay


def begin(app: App, scenario: Scenario, players: tuple[str, str], seed: int, people: People = ()) -> None:
    """Raises `FileError`, with no screen opened, if the battle's field cannot be read."""

    def again() -> None:
        begin(app, scenario, players, new_seed(), people)

    match = Match(scenario.setup(seed), seed)
    _go_on(app, CurrentBattle(app, match, scenario.map, players, Recorder(), again, people))


def resume_battle(app: App, replay: BattleReplay, recorder: Recorder) -> None:
    """A rematch raises the same men, since a recording does not hold the battle's file."""
    field = field_of(replay)

    def engage(match: Match, recorder: Recorder) -> None:
        _go_on(app, CurrentBattle(app, match, field, replay.players, recorder, again, replay.people))

    def again() -> None:
        engage(Match(replay.setup, new_seed()), Recorder())

    engage(replay.resumed(), recorder)


def _go_on(app: App, current_battle: CurrentBattle) -> None:
    match = current_battle.match
    for side in current_battle.computers:
        if match.battle.phase is Phase.MUSTER and side in match.waiting_for:
            match.muster(
                side, choose_muster(current_battle.players[side], match.battle, side, current_battle.seed)
            )
    current_battle.autosave()
    if match.battle.phase is not Phase.MUSTER:
        app.open(BattleScreen(app, current_battle))
        return
    side = match.waiting_for[0]
    app.open(MusterScreen(app, current_battle, side, partial(_go_on, app, current_battle)))
    if current_battle.hotseat:
        app.open(HandOver(app, current_battle, side, "Draw up your army."))
