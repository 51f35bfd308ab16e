"""Choosing who plays on from a moment of a replay."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import DIM
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, dial, dialog, prose, turned
from game.input_map import Cmd
from game.rules.arena.bout import Bout
from game.rules.phalanx.battle import APPROACH_MOVES
from game.screens.base import App, Dialog
from game.screens.common.small_widgets import player_name
from game.screens.common.taking_over import take_over
from game.screens.replay.replay_player import ReplayPlayer
from game.storage.replays.replay import HUMAN, PLAYERS, BoutReplay
from game.tip import Tip


class TakeOver(Dialog):
    def __init__(self, app: App, replay_player: ReplayPlayer) -> None:
        super().__init__(app)
        self._replay_player, self._timeline = replay_player, replay_player.timeline
        replay = self._timeline.replay
        self._moment = self._timeline.decision_at(replay_player.scene)
        state = self._timeline.states[self._moment]
        self._players = [replay.player(1), replay.player(2)]
        if HUMAN not in self._players:
            self._players[state.actor.side - 1 if isinstance(state, Bout) else 0] = HUMAN
        self.focus = Cmd.TAKE_OVER

    def _change(self, place: int, way: int) -> None:
        self._players[place] = turned(PLAYERS, self._players[place], way)

    def _begin(self, moment: int) -> None:
        self._replay_player.playing = False
        self.back()
        take_over(self.app, self._timeline, moment, (self._players[0], self._players[1]), "{}, taken over")

    def _where(self) -> str:
        state, number = self._timeline.states[self._moment], self._timeline.round_at(self._moment)
        if isinstance(state, Bout):
            return f"From round {number}, with {state.actor.name} to move and {state.turn.ap} AP left."
        if state.round < -1:
            return f"From the orders for move {state.round + APPROACH_MOVES + 2} of the approach."
        if state.round == -1:
            return "From before the charge."
        return f"From the orders for round {state.round + 1}."

    def layout(self) -> Iterator[Node]:
        replay = self._timeline.replay
        here, start = (partial(self._begin, it) for it in (self._moment, self._timeline.decisions[0]))
        tip = Tip("Fight it again", "From the start, with the same muster and new dice.")
        if isinstance(replay, BoutReplay):
            tip = Tip("Fight it again", "From the start, with the same fighters and new dice.")
        players = (
            dial(
                name,
                player_name(self._players[place]),
                partial(self._change, place),
                name=f"side {place + 1}",
                size=21,
            )
            for place, name in enumerate(replay.sides)
        )
        yield dialog(
            "Take over",
            prose(self._where(), 21, align="centre").padded(0, 6),
            players,
            prose(
                "The dice are new, and so is the recording. This one stays as it is.", 18, DIM, "centre"
            ).padded(0, 4),
            button("Take over", here, Cmd.TAKE_OVER, primary=True),
            button(tip.title, start, Cmd.REMATCH, tip=tip),
            button("Go back", self.back, Cmd.BACK),
            width=540,
            gap=8,
        )
