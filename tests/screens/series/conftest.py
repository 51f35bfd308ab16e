import pytest

from game.rules.arena.turns import EndTurn, Yield
from game.rules.series import Picks
from game.screens.series.screen import SeriesScreen
from game.screens.title.screen import Title
from game.storage.person import Person
from game.storage.series import SavedSeries, SeriesFile
from tests.series import begun


class Player:
    """Somebody at a window, with a series in the player's folder."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.app.adjust(speed="instant")
        self.app.open(Title(self.app))

    @property
    def screen(self):
        return next(it for it in self.app.screens if isinstance(it, SeriesScreen))

    @property
    def series(self):
        return self.screen.series

    def click(self, *names):
        for name in names:
            self.pilot.wait(0.45)
            self.pilot.click(name)

    def take_up(self, series=None, players=("human", "human")):
        people = Person("Ada", "green", handicap=10, id="a"), Person("Bo", "yellow", id="b")
        (file := SeriesFile()).keep(SavedSeries(series or begun(Picks.DRAFT), people, players, 30))
        self.relaunch()
        return file

    def relaunch(self):
        """As if the game had been killed, with no chance to save."""
        self.app.screens[:] = [Title(self.app)]
        self.click("Continue")

    def give_up(self, name):
        """That person's man yields, and the verdict is left to the crowd. The screen has not yet seen it."""
        self.pilot.give_word()
        runner = self.app.screen.runner
        while runner.match.bout.actor.owner != name:
            runner.give([EndTurn()])
        runner.give([Yield()])
        if runner.match.asked:
            runner.plead(None)
        runner.recorder.flush()

    def lose(self, name):
        self.give_up(name)
        self.pilot.until(lambda: self.pilot.find("go on"))


@pytest.fixture
def player(pilot):
    return Player(pilot)
