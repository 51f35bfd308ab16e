"""The wall: it shows how a tournament stands, and starts its next bout."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.ai.arena.playout import play_on
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, label
from game.input_map import Cmd
from game.narration import tournament as words
from game.rules.arena.match import Match
from game.rules.tournament import Decider
from game.screens.base import App
from game.screens.common.arena_hud.fighter_details import FighterDetails
from game.screens.common.contest import ContestBout, OpenContest
from game.screens.duel_config import DuelConfig
from game.screens.tournament.bracket import BracketPicture
from game.screens.tournament.ceremony import Ceremony
from game.screens.tournament.plaster import WallScreen
from game.storage.person import with_handicaps
from game.storage.reading import exists
from game.storage.tiled.layout import shipped_maps
from game.storage.tournament import Tournament, TournamentFile
from game.tip import Tip


def resume_tournament(app: App, path: Path) -> None:
    app.open(Wall(OpenContest(app, TournamentFile(path))))


class _Bout(ContestBout[Tournament]):
    settle: Callable[["_Bout"], None]

    def pause_choices(self, close: Callable[[], None]) -> dict[str, tuple[str, Callable[[], object]]]:
        def settle() -> None:
            close()
            self.settle(self)

        more = {} if self.config.sides_with_people else {"at once": ("Settle the rest at once", settle)}
        return {**more, **super().pause_choices(close)}


class Wall(WallScreen):
    def __init__(self, contest: OpenContest[Tournament]) -> None:
        super().__init__(contest.app)
        self.contest, self.focus = contest, Cmd.GO_ON
        self._settling: tuple[_Bout, Future[Match]] | None = None
        self._told = len(contest.state.bracket.results)
        """How many results have been announced."""
        self._map = shipped_maps().get(contest.state.map) or Path(contest.state.map)

    def unsaved(self) -> str:
        return "" if self.contest.flush() else "Your latest progress in this tournament"

    def back(self) -> None:
        self.leave()

    @property
    def playing(self) -> bool:
        return self._settling is not None

    @property
    def _names(self) -> list[str]:
        return [it.man.name for it in self.contest.state.entrants]

    def bout(self, number: int) -> _Bout:
        state = self.contest.state
        bracket, men = state.bracket, state.bracket.men(number)
        people = tuple(state.entrants[it].person for it in men)
        players = tuple(state.entrants[it].player for it in men)
        setup = with_handicaps(state.setup(*men), people)
        config = DuelConfig(
            setup, self._map, players, bracket.seed_of(number), people if any(people) else (), state.clock
        )
        title = f"{words.round_name(bracket, number)}: {words.billing(bracket, self._names, number)}"
        return _Bout(
            self.contest,
            number,
            config,
            title,
            lambda it: replace(state, bracket=bracket.after(it.bout)),
            self.leave,
        )

    def _open_bout(self, number: int) -> None:
        if number != self.contest.state.bracket.next:
            self.contest.watch(number)
        elif not self._settling:
            bout = self.bout(number)
            bout.settle = self._settle
            # The bout needs the memory.
            self._wall = None
            bout.play(words.round_name(self.contest.state.bracket, number))

    def _settle(self, bout: _Bout) -> None:
        self._settling = bout, self.app.ai_worker.start(play_on, bout.match, bout.config.players)
        self.app.double_click.spend()

    def _crown(self) -> None:
        self.contest.keep(replace(self.contest.state, finished=True))
        self.app.open(Ceremony(self.contest, self.leave))

    def _inspect(self, who: int) -> None:
        state = self.contest.state
        men = (replace(it.man, handicap=it.person.handicap if it.person else 0) for it in state.entrants)
        self.app.open(FighterDetails(self.app, replace(state.ground, fighters=tuple(men)).bout, who))

    def step(self) -> None:
        if self._settling and self._settling[1].done():
            (bout, job), self._settling = self._settling, None
            bout.ended(job.result())
        state = self.contest.state
        if self._told != len(results := state.bracket.results):
            self._told, self.focus = len(results), Cmd.GO_ON
            if results and results[-1].by is not Decider.VICTORY:
                self.app.notify(words.result(state.bracket, self._names, len(results) - 1))
            self.deafen()
            self.refresh()

    def set_scene(self) -> object:
        return self, len(self.contest.state.bracket.results)

    def _choices(self) -> Iterator[Node]:
        state = self.contest.state
        main = partial(button, name=Cmd.GO_ON, size=24, primary=True)
        if (number := state.bracket.next) is None:
            yield main("The honours" if state.finished else "The crowning", self._crown)
        elif any(state.entrants[it].person for it in state.bracket.men(number)):
            begun = exists(self.contest.file.bout_in_hand(number))
            yield main("Fight on" if begun else "Fight", partial(self._open_bout, number))
        elif self._settling:
            yield label("They are fighting…", 24, align="centre")
        else:
            # Not on the button that has the focus, whose tip would hide this one and the last result.
            tip = Tip("Watch", "The result is the same if it is settled at once, and you can watch it later.")
            yield button("Watch", partial(self._open_bout, number), Cmd.WATCH, tip=tip)
            yield main("Settle at once", lambda: self._settle(self.bout(number)))

    def layout(self) -> Iterator[Node]:
        state = self.contest.state
        picture = BracketPicture(state, self.app.sprites, self._open_bout, self._inspect)
        latest = len(state.bracket.results) - 1
        told = words.result(state.bracket, self._names, latest) if latest >= 0 else "The lots are drawn."
        yield self.on_the_wall(
            picture,
            button("Leave" if state.finished else "Save and leave", self.leave, Cmd.BACK).sized(210),
            label(told, 22, align="centre").sized(380).grown(),
            (it.sized(230) for it in self._choices()),
        )
