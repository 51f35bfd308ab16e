"""Branches a replay at one moment, so that it can be played on."""

import secrets

from game.screens import routes
from game.screens.base import App
from game.storage.replays.library import Recorder
from game.storage.replays.replay import LONGEST_TITLE
from game.storage.replays.timeline import Timeline

_SEEDS = 1_000_000
_TAKEN_OVER = ", taken over"


def take_over(app: App, timeline: Timeline, decision: int, players: tuple[str, str]) -> None:
    title = timeline.replay.title.removesuffix(_TAKEN_OVER)[: LONGEST_TITLE - len(_TAKEN_OVER)]
    # Any seed but the old one, whose rolls the player has seen.
    seed = (timeline.replay.seed + 1 + secrets.randbelow(_SEEDS - 1)) % _SEEDS
    replay, recorder = timeline.branch(decision, players, seed), Recorder(title + _TAKEN_OVER)
    recorder.keep(replay)
    app.go(routes.PlayOn(replay, recorder))
