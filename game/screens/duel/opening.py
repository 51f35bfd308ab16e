"""The duel's screen until the player gives the word: the ceremony, and each side's announcement."""

from collections.abc import Callable, Iterator

from game.engine import live_settings
from game.engine.theme import GOLD, colour_of, livery_of
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.standard import button, label, panel, prose
from game.input_map import Cmd
from game.rules.arena.fighter import Fighter
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.hud import hud
from game.screens.common.small_widgets import menu_button
from game.screens.duel.bout_runner import BoutRunner
from game.stage.arena.ceremony import Ceremony, frame_everyone
from game.stage.hud_bands import Bands

_BILL_WIDTH, _WORD_WIDTH, _MENU_WIDTH = 444, 240, 240


class Opening:
    def __init__(self, app: App, runner: BoutRunner) -> None:
        """A bout that is already under way has no ceremony."""
        self._app, self._runner, self._stage = app, runner, runner.stage
        fighting = [(who, man) for who, man in enumerate(runner.match.bout.fighters) if man.fighting]
        self._sides = {side: [it for it in fighting if it[1].side == side] for side in (1, 2)}
        camera, most = self._stage.camera, max(map(len, self._sides.values()))
        self._bands, camera.bands = camera.bands, Bands(0, 100, 0, max(120, 28 + 47 * most))
        self._ceremony = None if runner.match.decided else Ceremony(self._stage)
        if self._ceremony:
            runner.presenter.run(self._ceremony.perform())
        else:
            frame_everyone(self._stage, cut=True)
        if live_settings.instant():
            self.skip()
        self._shown = self._announced, self.under_way

    @property
    def under_way(self) -> bool:
        """Whether the ceremony is."""
        return self._runner.presenter.busy

    @property
    def _announced(self) -> int:
        return self._ceremony.announced if self._ceremony else len(self._sides)

    def has_news(self) -> bool:
        before, self._shown = self._shown, (self._announced, self.under_way)
        return before != self._shown

    def skip(self) -> None:
        if self._ceremony and self.under_way:
            self._runner.presenter.seek(self._runner.match.bout)
            self._ceremony.skip()

    def end(self) -> None:
        cut = self.under_way
        self.skip()
        self._stage.camera.bands = self._bands
        frame_everyone(self._stage, cut)
        if self._ceremony:
            self._stage.referee.start_bout()

    def layout(
        self, begin: Callable[[], None], pause: Callable[[], None], banner: Node | None
    ) -> Iterator[Node]:
        skip = button("Skip", self.skip, "skip", command=Cmd.CONFIRM, size=20).sized(130, 36)
        menu = row(SPRING, skip if self.under_way else None, menu_button(pause, 20).sized(84, 36))
        left, right = (column(SPRING, self._bill(side), gap=0).sized(_BILL_WIDTH) for side in self._sides)
        word = column(SPRING, self._word(begin), gap=0).sized(_WORD_WIDTH)
        yield hud((), banner, menu, _MENU_WIDTH, row(left, SPRING, word, SPRING, right, gap=4))

    def _word(self, begin: Callable[[], None]) -> Node:
        if self.under_way:
            return Node()
        bout, resumed = self._runner.match.bout, self._ceremony is None
        man, name = bout.actor, self._runner.config.name(bout.turn.fighter)
        news = f"{name} is to move" if resumed else f"{name} moves first"
        return panel(
            label(news, 21, colour_of(man), "centre").sized(_WORD_WIDTH - 24),
            button("Fight on" if resumed else "Begin", begin, Cmd.CONFIRM, size=26, primary=True),
            edge=GOLD,
            gap=4,
        )

    def _bill(self, side: int) -> Node:
        # Laid out before it is shown, so that the portraits are ready.
        men = [self._announcement(*it, alone=len(self._sides[side]) == 1) for it in self._sides[side]]
        return (
            panel(men, edge=colour_of(self._sides[side][0][1]), gap=3) if side <= self._announced else Node()
        )

    def _announcement(self, who: int, man: Fighter, alone: bool) -> Node:
        size, kind = 80 if alone else 42, self._app.players_content.types.get(man.type)
        about = kind.about if kind else "He fights in a way of his own."
        name, style = self._runner.config.name(who), man.type.capitalize()
        style = style if name == man.name else f"{man.name}, {man.type}"
        heading = row(
            label(name, 30 if alone else 17, colour_of(man), title=True).sized(100).grown(),
            label(style, 22 if alone else 17, GOLD, "right").sized(130 if name == man.name else 170),
        )
        words = column(heading, prose(about, 19) if alone else label(about, 15).sized(100), gap=0)
        face = bust(likeness(self._app.sprites, man, size), livery_of(man)).sized(size, size).anchored(0, 0.5)
        return row(face, words.grown(), gap=10)
