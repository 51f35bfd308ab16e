"""A booked bout, played by hand or fought at once. Either way it is recorded, and can only go forward."""

from collections.abc import Callable, Iterator

from game.ai.ludus.careers import STAND_IN, fight_out
from game.engine.theme import GOLD
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import dialog, label
from game.rules.arena.match import Match, Setup
from game.rules.ludus.aftermath import settle
from game.rules.ludus.bill import booked
from game.screens import routes
from game.screens.base import Dialog
from game.screens.common.replay_maps import arena_of
from game.screens.duel_config import DuelConfig, Host
from game.screens.ludus.current_career import CurrentCareer
from game.storage.ludus.career_folder import bout_path
from game.storage.ludus.circuit import arena_path
from game.storage.replays.bout_recorder import BoutRecorder
from game.storage.replays.replay import HUMAN, of_bout


class BookedBout(Host):
    """The booked bout, as far as its recording has got."""

    shows_result = False

    def __init__(
        self,
        current: CurrentCareer,
        settled: Callable[[], None],
        leave: Callable[[], None],
        placed: Setup | None,
    ) -> None:
        """`placed` has the men where the player stood them, if the bout has only now been booked."""
        self.current, self.leave, self._settled = current, leave, settled
        career = current.career
        bout = booked(current.circuit, career)
        self.bout = bout._replace(setup=placed or bout.setup)
        town = current.circuit.festivals[career.festival].town
        title = f"{town}: {current.circuit.kinds[self.bout.offer.kind].title}"
        self.recorder = BoutRecorder(
            bout_path(current.ledger.path, len(career.chronicle)), title, self.bout.setup, self.bout.seed
        )
        self.match, why = self.recorder.resume()
        if why:
            current.app.notify(f"The bout begins again, with the same dice. {why}")

    def config(self, player: str) -> DuelConfig:
        players = tuple(player if man.side == 1 else self.bout.level for man in self.match.setup.fighters)
        # If the map has changed since the bout began, the default tiles show the ground that it is fought on.
        scenery = arena_of(of_bout(self.match, arena_path(self.bout.offer.arena), players))
        return DuelConfig(self.match.setup, scenery, players, self.bout.seed)

    def play(self, at_once: bool) -> None:
        if self.match.bout.over and not self.match.asked:
            self.ended(self.match)
        elif at_once:
            self.current.app.open(InstantBout(self))
        else:
            self.current.app.go(routes.Duel(self.config(HUMAN), self.match, self.recorder, self))

    def overtaken(self) -> None:
        self.current.catch_up()

    def pause_choices(self, close: Callable[[], None]) -> dict[str, tuple[str, Callable[[], object]]]:
        def hand_over() -> None:
            close()
            self.play(at_once=True)

        return {"at once": ("Fight the rest at once", hand_over), "leave": ("Save and leave", self.leave)}

    def ended(self, match: Match) -> None:
        current = self.current
        if not self.recorder.flush():
            current.unsaved_bouts.append(self.recorder)
        current.app.report_trouble(self.recorder)
        if self.recorder.overtaken:
            current.catch_up()
        elif current.keep(settle(current.circuit, current.career, match.events, match.setup)):
            self._settled()


class InstantBout(Dialog):
    def __init__(self, engaged: BookedBout) -> None:
        super().__init__(engaged.current.app)
        self._engaged = engaged
        self._job = self.app.ai_worker.start(fight_out, engaged.match, engaged.bout.level)

    def back(self) -> None:
        """The gates are shut."""

    def unsaved(self) -> str:
        return "" if self._engaged.recorder.flush() else "Your latest progress in this bout"

    def step(self) -> None:
        if self._job.done():
            engaged = self._engaged
            engaged.match = self._job.result()
            while engaged.match.asked:
                engaged.match.plead(None)
            config = engaged.config(STAND_IN)
            engaged.recorder.keep(of_bout(engaged.match, config.map, config.players))
            self.app.close(self)
            engaged.ended(engaged.match)

    def layout(self) -> Iterator[Node]:
        yield dialog(
            "", label("The gates open…", 28, GOLD, "centre", title=True).padded(12), width=460, edge=GOLD
        )
