"""A booked bout, played by hand or fought at once. Either way it is recorded, and can only go forward."""

from collections.abc import Callable, Iterator

from game.ai.ludus.careers import STAND_IN, fight_out
from game.rules.ludus.aftermath import settle
from game.rules.ludus.bill import booked
from game.storage.ludus.bout_recorder import BoutRecorder
from game.storage.ludus.circuit import arena_path
from game.storage.ludus.shelf import bout_path
from game.storage.replays.replay import of_bout
from game.ui.duel.dialogs import controls_table
from game.ui.duel.fixture import HUMAN, Fixture
from game.ui.duel.screen import DuelScreen
from game.ui.kit.controls import label, panel
from game.ui.kit.theme import GOLD, Box
from game.ui.kit.widget import Widget
from game.ui.ludus.desk import Desk
from game.ui.menus import Pause
from game.ui.replay.autosave import report_trouble
from game.ui.replay.grounds import arena_of
from game.ui.screen import Screen


class Engaged:
    """The booked bout, as far as its recording has got."""

    def __init__(self, desk: Desk, settled: Callable[[], None], leave: Callable[[], None]) -> None:
        self.desk, self.leave, self._settled = desk, leave, settled
        career = desk.career
        self.bout = booked(desk.circuit, career)
        town = desk.circuit.festivals[career.festival].town
        title = f"{town}: {desk.circuit.kinds[self.bout.offer.kind].title}"
        self.recorder = BoutRecorder(bout_path(desk.ledger.path, len(career.chronicle)), title, self.bout)
        self.match, why = self.recorder.resume()
        if why:
            desk.app.notify(f"The bout begins again, with the same dice. {why}")

    def fixture(self, player: str) -> Fixture:
        players = tuple(player if man.side == 1 else self.bout.level for man in self.match.setup.fighters)
        # If the map has changed since the bout began, the default tiles show the ground that it is fought on.
        scenery = arena_of(of_bout(self.match, arena_path(self.bout.offer.arena), players))
        return Fixture(self.match.setup, scenery, players, self.bout.seed)

    def play(self, at_once: bool) -> None:
        if self.match.bout.over:
            self.settle()
        else:
            self.desk.app.open(AtOnce(self) if at_once else CareerBout(self))

    def settle(self) -> None:
        desk = self.desk
        if not self.recorder.flush():
            desk.unsaved_bouts.append(self.recorder)
        report_trouble(desk.app, self.recorder)
        if self.recorder.overtaken:
            desk.catch_up()
        elif desk.keep(settle(desk.circuit, desk.career, self.match.events, self.match.setup)):
            self._settled()


class CareerBout(DuelScreen):
    def __init__(self, engaged: Engaged) -> None:
        super().__init__(engaged.desk.app, engaged.fixture(HUMAN), engaged.match, engaged.recorder)
        self._engaged = engaged

    def step(self) -> None:
        if self._engaged.recorder.overtaken:
            self.app.close(self)
            self._engaged.desk.catch_up()
        else:
            super().step()

    def _open_result(self) -> None:
        self.app.close(self)
        self._engaged.settle()

    def _hand_over(self) -> None:
        self.app.close(self)
        self._engaged.play(at_once=True)

    def pause(self) -> None:
        self.director.save()
        choices = {"Fight the rest at once": self._hand_over, "Save and leave": self._engaged.leave}
        self.app.open(Pause(self.app, controls_table(), choices))


class AtOnce(Screen):
    overlay = True

    def __init__(self, engaged: Engaged) -> None:
        super().__init__(engaged.desk.app)
        self._engaged = engaged
        self._job = self.app.thinker.start(fight_out, engaged.match, engaged.bout.level)

    def back(self) -> None:
        """The gates are shut."""

    def unsaved(self) -> str:
        return "" if self._engaged.recorder.flush() else "Your latest progress in this bout"

    def step(self) -> None:
        if self._job.ready():
            engaged = self._engaged
            engaged.match = self._job.get()
            fixture = engaged.fixture(STAND_IN)
            engaged.recorder.keep(of_bout(engaged.match, fixture.map, fixture.players))
            self.app.close(self)
            engaged.settle()

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 350), 460, 100)
        yield Widget(box, panel(edge=GOLD))
        yield Widget(box.inset(20), label("The gates open…", 28, GOLD, "centre", title=True))
