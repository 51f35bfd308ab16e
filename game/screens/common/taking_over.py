"""Playing on from a moment of a replay, in a new recording."""

import secrets

from game.screens import routes
from game.screens.base import App
from game.screens.common.seeds import SEEDS
from game.storage.replays.library import Recorder
from game.storage.replays.replay import LONGEST_TITLE, BoutReplay
from game.storage.replays.timeline import Timeline


def take_over(app: App, timeline: Timeline, moment: int, players: tuple[str, str], title: str) -> None:
    """`players` are by side, and `title` has a blank for the fight's name."""
    old = timeline.replay
    # Any seed but the old one, whose rolls the player has seen.
    seed = (old.seed + 1 + secrets.randbelow(SEEDS - 1)) % SEEDS
    replay = timeline.branch(moment, players, seed)
    fight = "{} against {}".format(*old.sides) if isinstance(old, BoutReplay) else old.setup.title
    recorder = Recorder(title.format(fight[: LONGEST_TITLE - len(title)]))
    recorder.keep(replay)
    app.go(routes.PlayOn(replay, recorder))
