"""New seeds, and the field in which a player types his own."""

import secrets

from game.engine.widgets.standard import field
from game.engine.widgets.widget import Entry, Widget
from game.screens.base import App
from game.tip import Tip

SEEDS = 1_000_000


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


class SeedField:
    def __init__(self, app: App, about: str, digits: int = 9) -> None:
        self._app, self._tip, self._digits = app, Tip("Seed", about), digits
        self.text = ""

    def seed(self, usual: int | None = None) -> int:
        """What is typed, or else the `usual` one, or else a new one."""
        return int(self.text) if self.text else new_seed() if usual is None else usual

    def _type(self, text: str) -> None:
        if text.isascii() and (text.isdigit() or not text):
            self.text = text
        else:
            self._app.notify("A seed is a whole number.")

    def widget(self) -> Widget:
        return field("seed", Entry(self.text, self._type, self._digits), "Any", self._tip)
