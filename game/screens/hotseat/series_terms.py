"""The terms of a series: its length, how the men are picked, and who the opponent is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ai.arena.levels import LEVELS
from game.engine.theme import DIM
from game.engine.widgets.layout import SPRING, Node, row
from game.engine.widgets.standard import button, dial, label, turned
from game.narration.series import PICKS
from game.rules.series import LENGTHS, Picks
from game.screens import routes
from game.screens.common.small_widgets import player_name
from game.screens.hotseat.evening import Evening
from game.storage.contests import unfinished
from game.storage.person import Person
from game.storage.replays.replay import HUMAN
from game.tip import Tip


class SeriesTerms:
    def __init__(self, evening: Evening, go: Callable[[routes.Route], None]) -> None:
        self._evening, self._go = evening, go
        self._opponent = HUMAN
        self._unfinished: Path | None = None

    def look_again(self) -> None:
        self._unfinished = unfinished("series")

    @property
    def _chosen(self) -> tuple[int, Picks]:
        company = self._evening.company
        picks = next((it for it in Picks if it == company.picks), Picks.DRAFT)
        return company.best_of if company.best_of in LENGTHS else LENGTHS[0], picks

    def route(self, arena: Path) -> routes.Series:
        company = self._evening.company
        one, other = company.pair
        if self._opponent != HUMAN:
            other = Person(self._opponent.capitalize(), other.colour)
        return routes.Series((one, other), *self._chosen, company.clock, (HUMAN, self._opponent), arena)

    def _turn_opponent(self, way: int) -> None:
        self._opponent = turned((HUMAN, *LEVELS), self._opponent, way)

    def layout(self) -> Node:
        (best_of, picks), choose = self._chosen, self._evening.choose
        lengths = (
            button(
                str(it), partial(choose, best_of=it), f"best of {it}", size=20, chosen=it == best_of
            ).sized(44)
            for it in LENGTHS
        )
        ways = (
            button(tip.title, partial(choose, picks=it.value), it.value, size=20, chosen=it is picks, tip=tip)
            for it, tip in PICKS.items()
        )
        human = self._opponent == HUMAN
        opponent = self._evening.company.pair[1].name if human else player_name(self._opponent)
        resume = None
        if path := self._unfinished:
            tip = Tip("Resume", "The series that you left unfinished. Beginning another does not end it.")
            resume = button("Resume", partial(self._go, routes.Continue(path)), "resume", size=20, tip=tip)
        return row(
            label("Best of", colour=DIM),
            row(lengths, gap=2),
            SPRING,
            row(ways, gap=2),
            SPRING,
            label("Against", colour=DIM),
            dial("", opponent, self._turn_opponent, name="opponent").sized(230),
            resume,
        )
