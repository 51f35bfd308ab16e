"""One battle being played: who commands, the match, and the stage that its screens share."""

import gc
from collections.abc import Callable

from msgspec.structs import replace

from game.ai.phalanx.generals import choose_orders
from game.rules.phalanx.match import Match
from game.rules.phalanx.terms import SIDES
from game.screens.base import App
from game.stage.phalanx.ground import read_field
from game.stage.phalanx.presenter import Presenter
from game.stage.phalanx.stage import Stage
from game.storage.person import People, Person
from game.storage.replays.library import Recorder
from game.storage.replays.replay import HUMAN, BattleReplay, of_battle


class CurrentBattle:
    def __init__(
        self,
        app: App,
        match: Match,
        field: str,
        players: tuple[str, ...],
        recorder: Recorder,
        again: Callable[[], object],
        commanders: People = (),
    ) -> None:
        """`again` opens a rematch."""
        # Whatever the last battle froze goes now, however it was left.
        gc.unfreeze()
        gc.collect()
        self.players = dict(zip(SIDES, players, strict=True))
        self.people = [side for side in SIDES if self.players[side] == HUMAN]
        self.computers = [side for side in SIDES if side not in self.people]
        self.commanders = commanders
        self.seed = match.dice.seed
        self.again = again
        self.general = choose_orders
        """It gives the computers' orders. A lesson has its own."""
        self.match = match
        self.recorder = recorder
        self._saved: object = None
        self.stage = Stage(self.match.battle, read_field(field), app.sprites)
        self.presenter = Presenter(self.stage, self.match.battle)

    @property
    def hotseat(self) -> bool:
        return not self.computers

    @property
    def replay(self) -> BattleReplay:
        return replace(of_battle(self.match, tuple(self.players.values())), people=self.commanders)

    def commander(self, side: int) -> Person | None:
        return self.commanders[side - 1] if self.commanders else None

    def autosave(self) -> None:
        """If anything has been decided since the last. A muster that is only looked at leaves no file."""
        events, sealed = len(self.match.events), self.match.sealed
        begun = events or any(sealed.musters[side - 1] for side in self.people)
        if begun and self._saved != (events, sealed):
            self._saved = events, sealed
            self.recorder.keep(self.replay)
