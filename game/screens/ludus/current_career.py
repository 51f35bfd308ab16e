"""The career that is open: every screen gives its orders here, and each is saved as it is given."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.ai.ludus.bookmaker import Bookmaker
from game.engine.widgets.standard import button
from game.engine.widgets.widget import Widget
from game.narration.english import counted, listed
from game.narration.ludus.wording import REFUSALS
from game.rules.ludus.career import Career
from game.rules.ludus.order import SchoolOrder, carry_out
from game.screens import routes
from game.screens.base import App
from game.storage.errors import FileError
from game.storage.ledger import OvertakenError
from game.storage.ludus.after_tuning import fitted
from game.storage.ludus.career_folder import CareerFile, bout_path
from game.storage.replays.bout_recorder import BoutRecorder
from game.tip import Tip

_OVERTAKEN = "This career has been played on in another window. This is where it stands now."


class CurrentCareer:
    def __init__(self, app: App, career: Career, ledger: CareerFile) -> None:
        self.app, self.ledger, self.bookmaker = app, ledger, Bookmaker()
        self.circuit, self.career = fitted(ledger.circuit, career)
        self.unsaved_bouts: list[BoutRecorder] = []
        self._unsaved = False
        if put_down := Counter(self.career.store) - Counter(career.store):
            why = "A weapon now takes more hands than it did."
            app.notify(f"{why} Put in the store: {listed([counted(n, it) for it, n in put_down.items()])}.")

    def keep(self, career: Career) -> bool:
        """False if another window had got further, in which case its career is taken up."""
        try:
            self.ledger.keep(career)
            self._unsaved = False
        except OvertakenError:
            self._take_up()
            return False
        except FileError as error:
            self._unsaved = True
            self.app.notify(f"Play goes on, but this career is not being saved. {error}")
        self.career = career
        return True

    def flush(self) -> bool:
        """Whether the career and its bouts are all on the disk, after one more try at those that are not."""
        if self._unsaved:
            self.keep(self.career)
        self.unsaved_bouts = [it for it in self.unsaved_bouts if not it.flush()]
        return not (self._unsaved or self.unsaved_bouts)

    def catch_up(self) -> None:
        """With another window, which has played the booked bout on and may have settled it."""
        self.app.notify(_OVERTAKEN)
        try:
            self.ledger.check()
        except OvertakenError:
            self._take_up()
        except FileError as error:
            self.app.notify(str(error))

    def _take_up(self) -> None:
        assert self.ledger.saved is not None
        self.circuit, self.career = fitted(self.ledger.circuit, self.ledger.saved)
        self._unsaved = False
        self.app.notify(_OVERTAKEN)

    def refusal(self, order: SchoolOrder) -> str:
        refusal = order.refusal(self.circuit, self.career)
        return REFUSALS[refusal] if refusal else ""

    def price(self, order: SchoolOrder) -> int:
        return abs(order.price(self.circuit, self.career))

    def give(self, order: SchoolOrder) -> bool:
        if refusal := self.refusal(order):
            self.app.notify(refusal)
            return False
        self.app.double_click.spend()
        return self.keep(carry_out(self.circuit, self.career, order))

    def button(
        self,
        text: str,
        order: SchoolOrder,
        name: str,
        tip: Tip,
        press: Callable[[], object] | None = None,
    ) -> Widget:
        press = press or partial(self.give, order)
        return button(text, press, name, size=19, tip=tip, refusal=self.refusal(order))

    def watch(self, number: int) -> None:
        self.app.go(routes.Watch(bout_path(self.ledger.path, number)))

    def review(self, number: int) -> None:
        self.app.go(routes.Review(bout_path(self.ledger.path, number)))

    def watch_highlights(self, number: int) -> None:
        self.app.go(routes.Highlights(bout_path(self.ledger.path, number)))
