"""What the duel's screen shows until the player gives the word to begin."""

from collections.abc import Callable, Iterator

from game.engine.theme import GOLD, SIDE_COLOUR
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.standard import button, label, panel, prose
from game.input_map import Cmd
from game.rules.arena.fighter import Fighter
from game.screens.base import App
from game.screens.common.hud import GAP, hud
from game.screens.common.small_widgets import menu_button
from game.screens.duel.bout_runner import BoutRunner

_BILL_WIDTH, _WORD_WIDTH = 420, 300


class Opening:
    def __init__(self, app: App, runner: BoutRunner) -> None:
        self._types = app.players_content.types
        self._runner = runner

    def layout(self, begin: Callable[[], None], pause: Callable[[], None]) -> Iterator[Node]:
        menu = row(SPRING, menu_button(pause, 20).sized(84, 36))
        left, right = (column(SPRING, self._bill(side), gap=0).sized(_BILL_WIDTH) for side in (1, 2))
        word = column(SPRING, self._word(begin), gap=0).sized(_WORD_WIDTH)
        yield hud((), (), menu, _BILL_WIDTH, row(left, SPRING, word, SPRING, right, gap=GAP / 2))

    def _word(self, begin: Callable[[], None]) -> Node:
        bout = self._runner.match.bout
        if self._runner.match.decisions:
            news, word = f"Round {bout.round}: {bout.actor.name} is to move", "Fight on"
        else:
            news, word = f"{bout.actor.name} moves first", "Begin"
        return panel(
            label(news, 21, SIDE_COLOUR[bout.actor.side], "centre"),
            button(word, begin, Cmd.CONFIRM, size=26, primary=True),
            edge=GOLD,
            gap=4,
        )

    def _bill(self, side: int) -> Node:
        men = [man for man in self._runner.match.bout.fighters if man.side == side and man.fighting]
        lines = (self._announcement(man, alone=len(men) == 1) for man in men)
        return panel(lines, edge=SIDE_COLOUR[side], pad=(16, 10), gap=2)

    def _announcement(self, man: Fighter, alone: bool) -> Node:
        name = label(man.name, 34 if alone else 20, SIDE_COLOUR[man.side], title=True)
        kind = label(man.type.capitalize(), 23 if alone else 18, GOLD, "right")
        about = self._types[man.type].about if man.type in self._types else "He fights in a way of his own."
        return column(row(name.grown(), kind), prose(about, 20) if alone else label(about, 16), gap=0)
