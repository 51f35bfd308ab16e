"""The screen between the bouts of a series."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.input import Commanded, Input, Pressed, gives
from game.engine.theme import TEXT, Box
from game.engine.widgets.layout import Node, Slot, column, row
from game.engine.widgets.standard import button, label, panel
from game.input_map import Cmd
from game.narration import series as words
from game.rules import series as rules
from game.rules.arena.content import Content
from game.rules.arena.match import Match
from game.rules.series import PLAYERS, Series, Step
from game.screens.common.arenas.arena_list import ArenaList
from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.common.arenas.face_off import FaceOff, Man
from game.screens.common.contest import ContestBout, OpenContest
from game.screens.common.devices import DeviceChoice, device_name, devices_of
from game.screens.common.dialogs import Choices, Confirm, Pause
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.small_widgets import menu_button
from game.screens.common.type_picker import TypeCards
from game.screens.duel_config import DuelConfig
from game.screens.series.boards import Boards
from game.screens.series.grounds import ground_of, map_of, shipped_grounds
from game.stage.arena.actor import look_of
from game.storage.errors import FileError
from game.storage.person import Person, with_handicaps
from game.storage.reading import exists
from game.storage.replays import library
from game.storage.replays.replay import HUMAN
from game.storage.series import SavedSeries, SeriesFile

_NAMING = {Step.BAN: "Ban him", Step.PICK: "Pick him", Step.CHOOSE: "Choose him"}
_PAUSES = {Step.PAIR: 0, Step.ARENA: 150}
_USUAL_PAUSE = 60
"""Steps before the computer's choice is shown, so that it can be followed."""
_SIDE_WIDTH = 316
_CONTROLS = (
    ("Look at a man", "Click him", "Move to him"),
    ("Choose him", "Click him again", "{confirm}"),
    ("Go on", "The red button", "{go on}"),
)


def _team_sizes(series: Series) -> list[int]:
    return [max(1, len(it)) for it in series.sent]


def _made_for_them(series: Series, content: Content, level: str) -> Series:
    """In a worker: the computer's choice, or the drawing of a pair."""
    from game.ai.series import decided, paired

    if series.due.step is Step.PAIR:
        return paired(series, content)
    grounds = shipped_grounds(content, _team_sizes(series)) if series.due.step is Step.ARENA else []
    return decided(series, content, level, grounds or [series.ground])


class SeriesScreen(MenuScreen):
    def __init__(self, contest: OpenContest[SavedSeries]) -> None:
        super().__init__(contest.app)
        self.contest, self._content = contest, self.app.players_content
        self._cards = TypeCards(self.app, self._content, self._name_type, 138)
        self._face_off, self._room = FaceOff(self.app), Slot()
        self._men: list[Man] = []
        self._catch_up()

    @property
    def series(self) -> Series:
        return self.contest.state.series

    @property
    def bout_begun(self) -> bool:
        in_hand = self.contest.file.bout_in_hand(len(self.series.results))
        return self.series.due.step is Step.FIGHT and exists(in_hand)

    @property
    def playing(self) -> bool:
        step, player = self.series.due
        return step is Step.PAIR or (player is not None and self.contest.state.players[player] != HUMAN)

    def _catch_up(self) -> None:
        """With whatever is due now."""
        series = self._seen = self.series
        self._thought: Future[Series] | None = None
        self._waited, self._begun, self._arena = 0, self.bout_begun, map_of(series.ground)
        self._candidate, self._clicked, self.focus = 0, False, Cmd.GO_ON
        step, player = series.due
        if step in _NAMING:
            free = [it for it in self._content.types if it not in series.taken]
            self.focus = self._cards.show(self._cards.shown if self._cards.shown in free else free[0])
        elif step is Step.SEND and player is not None:
            self._candidate = series.unbeaten(player)[0]
            self.focus = f"{player} man {self._candidate}"
        self.refresh()

    def uncovered(self) -> None:
        self._begun = self.bout_begun
        if self.series is not self._seen:
            self._catch_up()
            self.deafen()

    def _keep(self, series: Series) -> None:
        self.app.double_click.spend()
        self.contest.keep(replace(self.contest.state, series=series))
        self._catch_up()

    def unsaved(self) -> str:
        return "" if self.contest.flush() else "Your latest progress in this series"

    def step(self) -> None:
        if self.series is not self._seen:
            self._catch_up()
        if not self.playing:
            return
        step, player = self.series.due
        if self._thought is None:
            level = self.contest.state.players[player or 0]
            self._thought = self.app.ai_worker.start(_made_for_them, self.series, self._content, level)
        self._waited += 1
        if self._thought.done() and self._waited > _PAUSES.get(step, _USUAL_PAUSE):
            self._keep(self._thought.result())
            self.deafen()

    def devices(self) -> tuple[str, ...]:
        people, player = self.contest.state.people, self.series.due.player
        return () if player is None or self.playing else devices_of(self.app, people[player], people)

    def take_aside(self, given: Input) -> None:
        """The other person may pause, and is otherwise told whose choice it is."""
        under = self.under(given.at) if isinstance(given, Pressed) and self.on_top else None
        if gives(given, Cmd.BACK) or (under and under.name == "menu"):
            self.back()
        elif isinstance(given, Commanded | Pressed) and (player := self.series.due.player) is not None:
            name, device = self.contest.state.people[player].name, device_name(self.app.controls.only[0])
            self.app.notify(f"The choice is {name}’s ({device}). Devices can be changed from the Menu.")

    # Choices

    def _choose_devices(self) -> None:
        for player in reversed(PLAYERS):
            self.app.open(
                DeviceChoice(self.app, self.contest.state.people[player], partial(self._seat, player))
            )

    def _seat(self, player: int, person: Person) -> None:
        one, other = self.contest.state.people
        self.contest.keep(replace(self.contest.state, people=(one, person) if player else (person, other)))

    def _name_type(self, kind: str) -> None:
        if not self.playing:
            self._keep(rules.name_type(self.series, self._content, kind))

    def _press_man(self, player: int, place: int) -> None:
        """One click shows him, and a second sends him in."""
        if self.app.by_keyboard or (self._clicked and place == self._candidate):
            self._send(player, place)
        else:
            self._candidate, self._clicked = place, True

    def _send(self, player: int, place: int) -> None:
        self._keep(rules.send(self.series, player, place))

    def _choose_arena(self) -> None:
        arenas = ArenaList(self.app)
        start, men = self._arena or arenas.shipped[0], _team_sizes(self.series)
        self.app.open(ArenaPicker(self.app, arenas, start, men, self._move_to))

    def _move_to(self, arena: Path) -> None:
        try:
            self._keep(rules.move_to(self.series, ground_of(arena, self._content, _team_sizes(self.series))))
        except FileError as error:
            self.app.notify(str(error))

    def fight(self) -> None:
        saved, series, names = self.contest.state, self.series, Boards(self.app, self.contest.state).names
        setup, number = series.setup, len(series.results)
        owners = [series.by_side[man.side - 1] for man in setup.fighters]
        people, players = tuple(saved.people[it] for it in owners), tuple(saved.players[it] for it in owners)
        setup = with_handicaps(setup, people)
        config = DuelConfig(setup, self._arena, players, series.bout_seed, people, saved.clock)

        def after(match: Match) -> SavedSeries:
            settled = rules.settle(series, match.bout)
            bout.banner = words.score(settled, names, *series.by_side)
            return replace(saved, series=settled)

        title = f"{names[0]} against {names[1]}, bout {number + 1} of a series"
        self._face_off.release()
        try:
            bout = ContestBout(self.contest, number, config, title, after, self.leave)
            bout.play(words.score(series, names, *series.by_side))
        except FileError as error:
            self.app.notify(str(error))

    def _again(self) -> None:
        def begin() -> None:
            saved = replace(self.contest.state, series=rules.again(self.series))
            self.app.replace(self, SeriesScreen(OpenContest(self.app, SeriesFile(), saved)))

        self.app.leave(self, "Start again", begin)

    def back(self) -> None:
        if self.contest.state.finished:
            self.leave()
            return
        warning = "It cannot be continued afterwards. The bouts that are over stay among your replays."
        ask = Confirm(self.app, "Abandon the series?", warning, "Abandon it", self._abandon)
        two_people = self.contest.state.players == (HUMAN, HUMAN)
        choices: Choices = {
            **({"devices": ("Choose devices", self._choose_devices)} if two_people else {}),
            "leave": ("Save and leave", self.leave),
            "abandon": ("Abandon the series", partial(self.app.open, ask)),
        }
        self.app.open(Pause(self.app, _CONTROLS, choices))

    def _abandon(self) -> None:
        try:
            library.delete(self.contest.file.path)
        except FileError as error:
            self.app.notify(str(error))
        self.contest.file.clear(len(self.series.results))
        self.app.close(self)

    # Drawing

    def set_scene(self) -> object:
        return super().set_scene(), self.series.due.step in _NAMING, self._arena

    def kept_clear(self) -> list[Box]:
        return [] if self.series.due.step in _NAMING else self._face_off.heads

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if not self.widgets or self.series.due.step in _NAMING:
            super().draw_world(canvas, between)
        else:
            self._face_off.draw(canvas, self._room.box, self._arena, self.colosseum(), self._men)

    def layout(self) -> Iterator[Node]:
        boards = Boards(self.app, self.contest.state)
        return self._naming(boards) if self.series.due.step in _NAMING else self._between(boards)

    @property
    def _refusal(self) -> str:
        return "The computer is choosing." * self.playing

    def _naming(self, boards: Boards) -> Iterator[Node]:
        series, people, (step, player) = self.series, self.contest.state.people, self.series.due
        taken = {
            kind: ("Banned" if kind in series.bans else people[by].name, people[by].colour)
            for kind, by in series.taken.items()
        }
        cards = self._cards.layout(self.focus, people[player or 0].colour, taken)
        name = partial(self._name_type, self._cards.shown)
        foot = row(
            menu_button(self.back, 20).sized(104, 44).anchored(),
            self._cards.details().grown(),
            button(_NAMING[step], name, Cmd.GO_ON, size=28, primary=True, refusal=self._refusal)
            .sized(240, 56)
            .anchored(),
            gap=16,
        )
        yield full_page(boards.picks(), cards.grown(), panel(foot, pad=(10, 7)))

    def _on_the_sand(self, player: int) -> tuple[int, ...]:
        """The places of his men who are on show."""
        series, (step, chooser) = self.series, self.series.due
        if step in (Step.ARENA, Step.OVER):
            last = series.results[-1]
            return last.sent[player] if last.winner == player else ()
        return (self._candidate,) if player == chooser and not self.playing else series.sent[player]

    def _between(self, boards: Boards) -> Iterator[Node]:
        series, (step, chooser) = self.series, self.series.due
        sending, won = step is Step.SEND and not self.playing, step in (Step.ARENA, Step.OVER)
        if sending and self.app.by_keyboard and chooser is not None:
            focused = (it for it in series.unbeaten(chooser) if self.focus == f"{chooser} man {it}")
            self._candidate = next(focused, self._candidate)
        shown = [self._on_the_sand(it) for it in PLAYERS]
        self._men = [
            Man(man.side, rank, man.name, look_of(man), rank == 0, False, man.colour, cheering=won)
            for player in PLAYERS
            for rank, place in enumerate(shown[player])
            for man in [boards.dressed(player, series.stables[player][place])]
        ]
        sides = Slot(), Slot()
        middle = row(row(sides[0]).sized(_SIDE_WIDTH), self._room, row(sides[1]).sized(_SIDE_WIDTH))
        foot = panel(boards.bouts(self.contest.watch), self._foot(boards), pad=(10, 8))
        yield full_page(boards.score(), middle.grown(), foot)
        for player in PLAYERS if step is not Step.PAIR else ():
            press = partial(self._press_man, player) if sending and player == chooser else None
            stable = boards.stable(player, next(iter(shown[player]), None), press)
            yield sides[player].fill(stable.anchored(None, 0))
        if won:
            yield self._room.fill(boards.placard().sized(270).padded(16).anchored(1 if shown[0] else 0))

    def _foot(self, boards: Boards) -> Node:
        series, (step, player) = self.series, self.series.due
        leave, other = menu_button(self.back, 20), None
        match step:
            case Step.OVER:
                leave, (text, press) = button("Leave", self.leave, Cmd.BACK, size=20), ("Again", self._again)
            case Step.ARENA:
                text, press = "Choose the arena", self._choose_arena
                stay = partial(self._keep, rules.move_to(series, series.ground))
                other = button("Stay here", stay, "stay", size=20, refusal=self._refusal)
            case Step.SEND:
                text, press = "Send him in", partial(self._send, player or 0, self._candidate)
            case _:
                text, press = "Fight on" if self._begun else "Fight", self.fight
        subject = next(it for it in (player, series.victor, series.first_mover) if it is not None)
        news = column(
            label(words.prompt(series, boards.names), 24, boards.colours[subject]),
            label(words.remark(series), 18, TEXT).sized(0),
            gap=0,
        )
        return row(
            leave.sized(104, 44).anchored(),
            news.grown(),
            other.sized(120, 44).anchored() if other else None,
            button(text, press, Cmd.GO_ON, size=26, primary=True, refusal=self._refusal).sized(280, 56),
            gap=14,
        )
