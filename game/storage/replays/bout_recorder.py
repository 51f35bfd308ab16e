"""Saving and resuming a bout of a career or a contest."""

import os
from pathlib import Path

from game.rules.arena.match import Match, Setup
from game.storage.content import load_content
from game.storage.errors import DamagedError
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder
from game.storage.replays.replay import LONGEST_TITLE, BoutReplay, Replay
from game.storage.replays.updating import up_to_date
from game.storage.writing import set_aside


class BoutRecorder(Recorder):
    """Keeps a bout in a file that every copy of the game with its career or contest open would write."""

    def __init__(self, path: Path, title: str, setup: Setup, seed: int) -> None:
        super().__init__(title[:LONGEST_TITLE])
        self.path = path
        self._setup, self._seed = setup, seed
        self._steps: object = None
        """The play that the file holds, as far as this recorder knows."""

    def resume(self) -> tuple[Match, str]:
        """The bout as far as its file has got. If it must begin again, also why."""
        why = ""
        try:
            # In a folder that cannot be read the bout is played unsaved, and its first save says so.
            match = self._found().resumed() if os.path.isfile(self.path) else None  # noqa: PTH113
        except DamagedError:
            kept = set_aside(self.path, "unused")
            match, why = None, f"Its file was damaged or held another bout, and is kept as {kept.name}."
        match = match or Match(self._setup, self._seed)
        self._steps = match.steps
        return match, why

    def _found(self) -> BoutReplay:
        """Known by its dice and its men. Their gear and the ground may have been tuned since."""
        found = read_replay(self.path)
        if isinstance(found, BoutReplay) and found.seed == self._seed:
            men = [[(it.name, it.side) for it in setup.fighters] for setup in (found.setup, self._setup)]
            if men[0] == men[1]:
                self._began = found.began
                return up_to_date(found, load_content)
        raise DamagedError(self.path, "it holds some other bout.")

    def _heed_change(self, replay: Replay) -> None:
        assert isinstance(replay, BoutReplay)
        try:
            self.overtaken = self._found().steps not in (self._steps, replay.steps)
        except DamagedError:
            set_aside(self.path, "unused")

    def _put(self, replay: Replay) -> None:
        assert isinstance(replay, BoutReplay)
        if not self.overtaken:
            super()._put(replay)
            self._steps = replay.steps
