"""Loading and saving the player's own fighter, and telling him what came of it."""

from game.narration.english import listed
from game.screens.base import App
from game.storage.errors import FileError
from game.storage.own_fighter import OwnFighter, as_playable, load_own_fighter, save_own_fighter
from game.storage.replays.replay import plain

_LONGEST = 120


class OwnFighterFile:
    def __init__(self, app: App) -> None:
        self._app = app
        self.fighter: OwnFighter | None = None
        news = ""
        try:
            if stored := load_own_fighter():
                self.fighter, left = as_playable(stored, app.players_content)
                if left:
                    name, gone = plain(stored.name)[:_LONGEST], plain(listed(left))[:_LONGEST]
                    news = f"{name} is without his {gone}: the gear or the types have changed."
                    news += " His file is as it was."
        except FileError as error:
            news = str(error)
        if news:
            # A fault in the gear comes first: it may be why he cannot carry his.
            app.notify(f"{app.notice} {news}".strip())
        self._saved = self.fighter

    def keep(self, fighter: OwnFighter) -> None:
        self.fighter = fighter
        try:
            if copy := save_own_fighter(fighter, self._saved):
                self._app.notify(f"He is saved. The fighter that was saved before is kept as {copy}.")
            self._saved = fighter
        except FileError as error:
            self._app.notify(f"He can fight, but will not be remembered. {error}")

    def flush(self) -> bool:
        """Whether he is on the disk, after one more try if he was not."""
        if self.fighter and self.fighter != self._saved:
            self.keep(self.fighter)
        return self.fighter == self._saved
