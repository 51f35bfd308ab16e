"""From a recording back into play: continuing a save, and taking over a replay."""

import secrets
from pathlib import Path

from game.storage.errors import FileError
from game.storage.replays.library import Recorder
from game.storage.replays.replay import LONGEST_TITLE, BoutReplay, Replay
from game.storage.replays.timeline import Timeline
from game.ui.app import App
from game.ui.duel.fixture import Fixture
from game.ui.replay.grounds import arena_of

_SEEDS = 1_000_000
_TAKEN_OVER = ", taken over"


def continue_from(app: App, save: Path) -> None:
    recorder = Recorder()
    try:
        _play(app, recorder.adopt(save), recorder)
    except FileError as error:
        app.notify(str(error))


def take_over(app: App, timeline: Timeline, decision: int, players: tuple[str, str]) -> None:
    title = timeline.replay.title.removesuffix(_TAKEN_OVER)[: LONGEST_TITLE - len(_TAKEN_OVER)]
    # Any seed but the old one, whose rolls the player has seen.
    seed = (timeline.replay.seed + 1 + secrets.randbelow(_SEEDS - 1)) % _SEEDS
    replay, recorder = timeline.branch(decision, players, seed), Recorder(title + _TAKEN_OVER)
    recorder.keep(replay)
    _play(app, replay, recorder)


def _play(app: App, replay: Replay, recorder: Recorder) -> None:
    # Imported on use, because a game's result leads back to the viewer.
    from game.ui.duel.screen import DuelScreen
    from game.ui.phalanx.start import resume

    if isinstance(replay, BoutReplay):
        fixture = Fixture(replay.setup, arena_of(replay), replay.players, replay.seed)
        app.open(DuelScreen(app, fixture, replay.resumed(), recorder))
    else:
        resume(app, replay, recorder)
