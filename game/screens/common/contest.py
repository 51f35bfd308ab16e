"""The series, tournament or gauntlet that is open: it saves each change, and stages each bout."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from msgspec.structs import replace

from game.rules.arena.match import Match
from game.screens import routes
from game.screens.base import App
from game.screens.common.replay_maps import arena_of
from game.screens.duel_config import DuelConfig, Host
from game.storage.contests import C, ContestFile
from game.storage.errors import FileError
from game.storage.ledger import OvertakenError
from game.storage.replays.bout_recorder import BoutRecorder
from game.storage.replays.replay import LONGEST_TITLE, BoutReplay, Replay

_OVERTAKEN = "This has been played on in another window. This is where it stands now."


class OpenContest(Generic[C]):
    def __init__(self, app: App, file: ContestFile[C], state: C | None = None) -> None:
        """With a `state` it is new. Otherwise the file is read, which may raise `FileError`."""
        self.app, self.file = app, file
        self._unsaved = False
        self._unshelved: dict[int, BoutReplay] = {}
        if state is None:
            self.state = file.saved = file.read()
        else:
            self.keep(state)

    def keep(self, state: C) -> bool:
        """False if another window had got further, in which case its state is taken up."""
        try:
            # First, so that a bout which another window has settled keeps its replay.
            self.file.check()
            for number, replay in self._unshelved.items():
                self.file.shelve(number, replay)
            self.file.keep(state)
        except OvertakenError:
            self._take_up()
            return False
        except FileError as error:
            self._unsaved = True
            self.app.notify(f"Play goes on, but it is not being saved. {error}")
        else:
            for number in self._unshelved:
                self.file.clear(number)
            self._unsaved, self._unshelved = False, {}
        self.state = state
        return True

    def flush(self) -> bool:
        """Whether it is all on the disk, after one more try. It is being left, so Continue will take
        it up, and not a turn of it that was tried again since its last bout."""
        if self._unsaved:
            self.keep(self.state)
        if not self.state.finished:
            self.file.mark_played()
        return not self._unsaved

    def catch_up(self) -> None:
        """With another window, which has played the bout in hand on and may have settled it."""
        self.app.notify(_OVERTAKEN)
        try:
            self.file.check()
        except OvertakenError:
            self._take_up()
        except FileError as error:
            self.app.notify(str(error))

    def _take_up(self) -> None:
        assert self.file.saved is not None
        self.state, self._unsaved, self._unshelved = self.file.saved, False, {}
        self.app.notify(_OVERTAKEN)

    def settle(self, number: int, replay: BoutReplay, state: C) -> None:
        """Put a finished bout in the library, and keep the `state` that follows from it."""
        self._unshelved[number] = replay
        self.keep(state)

    def settled(self, number: int) -> BoutReplay | Path:
        return self._unshelved.get(number) or self.file.settled_bout(number)

    def watch(self, number: int) -> None:
        self.app.go(routes.Watch(self.settled(number)))


class _InHand(BoutRecorder, Generic[C]):
    """It never brings back the file of a bout that has been settled, here or in another window."""

    def __init__(self, file: ContestFile[C], number: int, title: str, config: DuelConfig) -> None:
        super().__init__(file.bout_in_hand(number), title, config.setup, config.seed)
        self._file, self.settled = file, False

    def keep(self, replay: Replay) -> None:
        if not self.settled:
            super().keep(replay)

    def _put(self, replay: Replay) -> None:
        self.overtaken |= not self.path.exists() and self._file.moved_on()
        super()._put(replay)


class ContestBout(Host, Generic[C]):
    """A contest's bout in hand, as far as its recording has got."""

    def __init__(
        self,
        contest: OpenContest[C],
        number: int,
        config: DuelConfig,
        title: str,
        after: Callable[[Match], C],
        leave: Callable[[], None],
    ) -> None:
        """`after` gives the contest's state once the bout is over, and `leave` closes the contest."""
        self._contest, self._number, self._after, self.leave = contest, number, after, leave
        self._title = title[:LONGEST_TITLE]
        self.recorder = _InHand(contest.file, number, title, config)
        self.match, why = self.recorder.resume()
        if why:
            contest.app.notify(f"The bout begins again, with the same dice. {why}")
        config = replace(config, setup=self.match.setup)
        # If the map has changed since the bout began, the default tiles show the ground that it is fought on.
        self.config = replace(config, map=arena_of(config.replay(self.match), config.map))

    def play(self, banner: str) -> None:
        self.banner = banner
        self._contest.app.go(routes.Duel(self.config, self.match, self.recorder, self))

    def ended(self, match: Match) -> None:
        self.recorder.flush()
        if self.recorder.overtaken:
            self.overtaken()
        else:
            replay = replace(self.config.replay(match), title=self._title)
            self._contest.settle(self._number, replay, self._after(match))
            self.recorder.settled = True

    def overtaken(self) -> None:
        self._contest.catch_up()

    def pause_choices(self, close: Callable[[], None]) -> dict[str, tuple[str, Callable[[], object]]]:
        return {"leave": ("Save and leave", self.leave)}
