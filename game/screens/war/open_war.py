"""The war that is being played: it saves each step, draws up each battle, and is that battle's host."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import lru_cache

from msgspec.structs import replace

from game.ai.phalanx.generals import choose_muster
from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.events import Draft, Post
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import Muster
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import SIDES
from game.rules.war.deeds import deeds_in
from game.rules.war.placing import placed
from game.rules.war.war import War
from game.screens import routes
from game.screens.base import App
from game.screens.common.contest import OpenContest
from game.storage.errors import FileError
from game.storage.replays.file import read_replay, write_replay
from game.storage.replays.replay import BattleReplay, of_battle
from game.storage.war.file import GENERALS, SavedWar, WarFile

_setup = lru_cache(maxsize=1)(Scenario.setup)


def paraded(war: War, men: Sequence[Man]) -> tuple[Battle, list[int]]:
    """The armies before any muster, with these men in his contingent, and their ids. It is for pictures."""
    draft = Draft(_setup(war.scenario, war.battle_seed).battle)
    files = enumerate(draft.files[war.contingent])
    posts = [Post(man.id, war.contingent, at, rank) for at, it in files for rank, man in enumerate(it.men)]
    for post, man in zip(posts, men, strict=False):
        draft.change_man(post, name=man.name, father=man.father, kit=man.kit, hurt=man.hurt)
    return draft.done(), [post.man for post in posts[: len(men)]]


class OpenWar:
    players = GENERALS

    def __init__(self, app: App, war: War | OpenContest[SavedWar], show: Callable[["OpenWar"], None]) -> None:
        """A new war has no file until it is first kept. `show` opens the screen for the stage it is at."""
        self.app, self._show = app, show
        self._contest = None if isinstance(war, War) else war
        self._state = SavedWar(war) if isinstance(war, War) else war.state
        self._overtaken = False
        """Another window has played the battle in hand on, so nothing more of it is written."""
        self._written: object = None
        self._failing = False
        self._mustered_for: int | None = None
        self._musters: list[Future[Muster]] = []

    @property
    def war(self) -> War:
        return self._state.war

    @property
    def seen(self) -> int:
        return self._state.seen

    @property
    def used(self) -> tuple[int, ...]:
        return self._state.used

    def _keep(self, state: SavedWar) -> bool:
        if self._contest is None:
            self._contest, kept = OpenContest(self.app, WarFile(), state), True
        else:
            kept = self._contest.keep(state)
        self._state = self._contest.state
        return kept

    def keep(self, war: War) -> None:
        self._keep(replace(self._state, war=war, seen=0))

    def show(self) -> None:
        self._overtaken = False
        self._show(self)

    def formed(self) -> bool:
        """The generals begin to think when this is first asked, which is while he arms."""
        if self._mustered_for != (seed := self.war.battle_seed):
            self._mustered_for, battle = seed, _setup(self.war.scenario, seed).battle
            self._musters = [
                self.app.ai_worker.start(choose_muster, level, battle, side, seed)
                for side, level in zip(SIDES, GENERALS, strict=True)
            ]
        return all(it.done() for it in self._musters)

    def drawn_up(self) -> tuple[Match, Recruit]:
        """Once the lines are `formed`."""
        war, musters = self.war, [it.result() for it in self._musters]
        return placed(_setup(war.scenario, war.battle_seed), war.battle_seed, musters, war.recruit)

    def resume(self) -> bool:
        """Open the battle in hand, if it has a recording that can be played on."""
        assert self._contest
        path, war = self._contest.file.bout_in_hand(len(self.war.fought)), self.war
        try:
            replay = read_replay(path) if path.exists() else None
        except FileError as error:
            self.app.notify(f"The battle begins again, with the same dice. {error}")
            return False
        if not (isinstance(replay, BattleReplay) and replay.seed == war.battle_seed):
            return False
        if (match := replay.resumed()).battle.hoplite:
            self.app.go(routes.Line(match, self))
        return bool(match.battle.hoplite)

    def fight(self) -> None:
        match, recruit = self.drawn_up()
        match.join(recruit)
        self.save(match, 0)
        self.app.go(routes.Line(match, self))

    def save(self, match: Match, seen: int) -> None:
        assert self._contest
        progress = match.dice.seed, len(match.events), match.sealed
        if not self._overtaken and (seen, progress) != (self.seen, self._written):
            self._overtaken = not self._keep(replace(self._state, seen=seen))
            if self._overtaken:
                self.app.notify("This war has been played on in another window. Leave, and Continue it.")
        if self._overtaken or progress == self._written:
            return
        try:
            write_replay(self._contest.file.bout_in_hand(len(self.war.fought)), of_battle(match, GENERALS))
        except FileError as error:
            if not self._failing:
                self.app.notify(f"Play goes on, but it is not being saved. {error}")
            self._failing = True
        else:
            self._written, self._failing = progress, False

    def unsaved(self) -> str:
        saved = self._contest is None or (self._contest.flush() and not self._failing)
        return "" if saved else "Your latest progress in the war"

    def ended(self, match: Match, used: Sequence[int]) -> None:
        assert self._contest
        self.app.sprites.forget()
        number, self._failing = len(self.war.fought), False
        if not self._overtaken:
            self._keep(SavedWar(self.war.after(deeds_in(match.battle, match.events)), 0, tuple(used)))
            if self._contest.file.saved == self._state and len(self.war.fought) > number:
                self._contest.file.clear(number)
        self.show()
