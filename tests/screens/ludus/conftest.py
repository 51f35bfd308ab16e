import pytest

from game.screens.duel.screen import DuelScreen
from game.screens.title.screen import Title
from game.storage.ludus import career_folder
from game.storage.ludus.file import read_career, write_career
from tests.school import CIRCUIT


class Lanista:
    def __init__(self, pilot):
        self.pilot, self.app, self.press = pilot, pilot.app, pilot.click
        # No test here looks at a picture, and making them is most of the time.
        pilot.app.sprites.art = lambda *order: None

    def launch(self, career=None):
        if career:
            write_career(career_folder.new_path(), career)
        self.app.screens[:] = [Title(self.app)]
        self.do("Challenges", "Ludus", *["Open 1"] * bool(career_folder.careers()))

    def do(self, *names):
        for name in names:
            self.press(name)
            self.pilot.wait(0.4)

    def wait_for(self, kind):
        self.pilot.until(lambda: isinstance(self.app.screen, kind), 600)
        self.pilot.wait(0.4)
        return self.app.screen

    def his_turn(self):
        screen = self.wait_for(DuelScreen)
        self.pilot.give_word()
        self.pilot.until(lambda: screen.taking_orders)
        self.pilot.wait(0.4)
        return screen

    @property
    def saved(self):
        return read_career(career_folder.careers()[0], CIRCUIT)

    @property
    def words(self):
        self.app.draw()
        return " | ".join(repr((it.face and it.face.args, it.tip)) for it in self.app.screen.widgets)


@pytest.fixture
def lanista(pilot):
    return Lanista(pilot)
