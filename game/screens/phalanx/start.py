"""Opens a battle's screens in turn: each side's muster, and then the field."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial

from game.ai.phalanx.generals import choose_muster
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import label, panel
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import Muster
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import Phase
from game.screens.base import App
from game.screens.common.replay_maps import field_of
from game.screens.common.seeds import new_seed
from game.screens.phalanx.base_screen import FieldScreen
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.briefing import Briefing
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.muster_screen import MusterScreen
from game.storage.person import People
from game.storage.replays.library import Recorder
from game.storage.replays.replay import HUMAN, BattleReplay

Thoughts = Mapping[int, Future[Muster]]
"""By side, the muster that each computer general is choosing."""


def begin(
    app: App,
    scenario: Scenario,
    players: tuple[str, str],
    seed: int,
    people: People = (),
    brief: bool = False,
) -> None:
    """Raises `FileError`, with no screen opened, if the battle's field cannot be read."""

    def again() -> None:
        begin(app, scenario, players, new_seed(), people)

    match = Match(scenario.setup(seed), seed)
    _open(app, CurrentBattle(app, match, scenario.map, players, Recorder(), again, people))
    if brief:
        app.open(Briefing(app, match.setup, watched=HUMAN not in players))


def resume_battle(app: App, replay: BattleReplay, recorder: Recorder) -> None:
    """A rematch raises the same men, since a recording does not hold the battle's file."""
    field = field_of(replay)

    def engage(match: Match, recorder: Recorder) -> None:
        _open(app, CurrentBattle(app, match, field, replay.players, recorder, again, replay.people))

    def again() -> None:
        engage(Match(replay.setup, new_seed()), Recorder())

    match = replay.resumed()
    match.release()
    engage(match, recorder)


def _open(app: App, current_battle: CurrentBattle) -> None:
    match, players = current_battle.match, current_battle.players
    thoughts = {
        side: app.ai_worker.start(choose_muster, players[side], match.battle, side, current_battle.seed)
        for side in current_battle.computers
        if match.battle.phase is Phase.MUSTER and side in match.waiting_for
    }
    _go_on(app, current_battle, thoughts)


def _go_on(app: App, current_battle: CurrentBattle, thoughts: Thoughts) -> None:
    match, then = current_battle.match, partial(_go_on, app, current_battle, thoughts)
    for side, thought in thoughts.items():
        if match.battle.phase is Phase.MUSTER and side in match.waiting_for and thought.done():
            match.muster(side, thought.result())
    current_battle.autosave()
    if match.battle.phase is not Phase.MUSTER:
        app.open(BattleScreen(app, current_battle))
    elif people := [side for side in match.waiting_for if side in current_battle.people]:
        app.open(MusterScreen(app, current_battle, people[0], then))
        if current_battle.hotseat:
            app.open(HandOver(app, current_battle, people[0], "Draw up your army."))
    else:
        app.open(Forming(app, current_battle, thoughts, then))


class Forming(FieldScreen):
    """The field, until every computer general has chosen his muster."""

    def __init__(
        self, app: App, current_battle: CurrentBattle, thoughts: Thoughts, then: Callable[[], object]
    ) -> None:
        super().__init__(app, current_battle)
        self._thoughts, self._then = thoughts, then

    def clicked(self, man: int | None) -> None:
        pass

    def step(self) -> None:
        super().step()
        if all(it.done() for it in self._thoughts.values()):
            self.app.close(self)
            self._then()

    def layout(self) -> Iterator[Node]:
        yield panel(label("The lines are forming…", 22), pad=(20, 10)).anchored(y=0).padded(8)
        yield self.tools().anchored(y=1).padded(8)
