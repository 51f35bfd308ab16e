"""The Hotseat screen: the players on the sand, their score, and what they will play."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.input import Input, Pressed
from game.engine.theme import BRASS, DIM, GOLD, TEXT, Box, Colour, colour_of
from game.engine.widgets.layout import SPRING, Node, Slot, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, panel, plate, turned
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.narration.english import counted
from game.screens import routes
from game.screens.base import App
from game.screens.common.arenas.arena_list import SHIPPED
from game.screens.common.arenas.face_off import FaceOff, Man
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.seeds import new_seed
from game.screens.duel_config import DuelConfig
from game.screens.hotseat.evening import Evening
from game.screens.hotseat.player_panel import PlayerPanel
from game.screens.hotseat.players import FULL
from game.screens.hotseat.record import Record
from game.screens.hotseat.series_terms import SeriesTerms
from game.screens.hotseat.standings import Score, by_rival, games_of, score
from game.stage.arena.actor import look_of
from game.storage.bouts import read_bout
from game.storage.company import MOST
from game.storage.person import Person, with_handicaps
from game.storage.replays.library import recording_times
from game.storage.replays.record import read_record
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import shipped_maps
from game.tip import Tip

_CLOCKS = 0, 60, 30, 15
_CLOCK = Tip("Clock", "Seconds for each turn of a bout. When they run out, the turn ends.")
_SIDE_WIDTH = 284


class _Game(NamedTuple):
    title: str
    about: str
    start: str
    with_type: bool = True
    with_handicap: bool = True


_GAMES = {
    "bout": _Game("One bout", "Straight to the sand", "Fight"),
    "series": _Game("Series", "Best of 3, 5 or 7", "Begin the series", with_type=False),
    "tournament": _Game("Tournament", "Three to eight, by knockout", "Make up the field"),
    "together": _Game("Together", "Two against the computer", "Choose the foes"),
    "phalanx": _Game("Phalanx", "An army each", "Choose a battle", with_type=False, with_handicap=False),
}


def _billed(person: Person) -> str:
    return f"{person.name} +{person.handicap}" if person.handicap else person.name


@face
def _tab(pen: Pen, game: _Game, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    (x, y), room = pen.box.centre, pen.box.width - 12
    pen.text(game.title, (x, y - 11), 23, GOLD if chosen else TEXT, "centre", title=True, fit=room)
    pen.text(game.about, (x, y + 15), 17, TEXT if chosen else DIM, "centre", fit=room)


@face
def _scoreboard(pen: Pen, so_far: Score, left: Colour, right: Colour) -> None:
    pen.panel(edge=GOLD if pen.lit else BRASS)
    x = pen.box.width / 2
    pen.text(str(so_far.won), (x - 26, 38), 54, left, "right", title=True, fit=x - 40)
    pen.diamond((x, 38), 6, GOLD)
    pen.text(str(so_far.lost), (x + 26, 38), 54, right, title=True, fit=x - 40)
    words = "Head to head" if sum(so_far) else "They have never met"
    pen.text(
        f"{words}, with {counted(so_far.drawn, 'draw')}" if so_far.drawn else words,
        (x, 76),
        17,
        DIM,
        "centre",
    )


class Hotseat(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.read_players_content()
        self.evening = Evening(app)
        self._panels = [PlayerPanel(app, self.evening, seat, self._rest) for seat in (0, 1)]
        self._terms = SeriesTerms(self.evening, self._go)
        self._face_off, self._room = FaceOff(app), Slot()
        self._men: list[Man] = []
        self._shown_arena = self._arena
        self._rest()
        self.uncovered()

    def uncovered(self) -> None:
        # The game that has just ended may still be on its way to the disk.
        recording_times()
        self._games = read_record()[0]
        self._terms.look_again()

    def _rest(self) -> None:
        self.focus = Cmd.GO_ON

    @property
    def _game(self) -> str:
        return game if (game := self.evening.company.game) in _GAMES else "bout"

    @property
    def _arena(self) -> Path:
        maps = shipped_maps()
        return maps.get(self.evening.company.arena, maps["colosseum"])

    # Choices

    def take(self, given: Input) -> None:
        if isinstance(given, Pressed) and (man := self._face_off.man_at(given.at)):
            seat, playing = man.side - 1, self.evening.company.playing
            if (place := 2 * man.place + seat) < len(playing):
                self.evening.bring_forward(playing[place], seat)

    def _add(self) -> None:
        """The newcomer steps to the front, to give his name."""
        self.evening.bring_forward(self.evening.company.newcomer(), 1)
        self.focus = "2 name"

    def _go(self, route: routes.Route) -> None:
        self._rest()
        for it in self._panels:
            it.end_typing()
        self._face_off.release()
        self.app.go(route)

    def _start(self) -> None:
        company = self.evening.company
        match self._game:
            case "series":
                self._go(self._terms.route(self._arena))
            case "together":
                self._set_up(together=True)
            case "tournament":
                types = tuple(map(self.evening.type_of, company.playing))
                self._go(routes.Tournament(tuple(company.playing), company.clock, types))
            case "phalanx":
                self._go(routes.Phalanx(company.pair))
            case _:
                self._go(routes.Duel(self._bout()))

    def _set_up(self, together: bool = False) -> None:
        company, types = self.evening.company, tuple(map(self.evening.type_of, self.evening.company.pair))
        self._go(routes.SetUp(company.pair, types, self._arena, company.clock, together))

    def _bout(self) -> DuelConfig:
        evening, company = self.evening, self.evening.company
        billing = read_bout("duel", self.app.content, self._arena.stem)
        men = (
            replace(evening.man(person), side=man.side, at=man.at)
            for man, person in zip(billing.setup.fighters, company.pair, strict=True)
        )
        setup = with_handicaps(replace(billing.setup, fighters=tuple(men)), company.pair)
        return DuelConfig(setup, billing.map, (HUMAN, HUMAN), new_seed(), company.pair, company.clock)

    # Drawing

    def set_scene(self) -> object:
        return super().set_scene(), self.evening.company.arena

    def kept_clear(self) -> list[Box]:
        return self._face_off.heads

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self.widgets:
            self._face_off.draw(canvas, self._room.box, self._shown_arena, self.colosseum(), self._men)

    def layout(self) -> Iterator[Node]:
        evening, self._shown_arena = self.evening, self._arena
        game = _GAMES[self._game]
        self._men = [
            Man(
                1 + at % 2,
                at // 2,
                _billed(it) if game.with_handicap else it.name,
                look_of(evening.man(it)),
                at < 2,
                False,
                it.colour,
                named=True,
            )
            for at, it in enumerate(evening.company.playing)
        ]
        tabs = (
            Widget(_tab(it, id == self._game), id, partial(evening.choose, game=id), caption=it.title)
            for id, it in _GAMES.items()
        )
        full = FULL * (len(evening.company.playing) == MOST)
        add = button("Add a player", self._add, "add a player", size=20, refusal=full)
        record = button("The record", self._open_record, "record", size=20)
        left, right = (
            column(SPRING, it.layout(self.focus, game.with_type, game.with_handicap), under, gap=6).sized(
                _SIDE_WIDTH
            )
            for it, under in zip(self._panels, (record, add), strict=True)
        )
        middle = row(left, self._room, right).grown()
        yield full_page(row(tabs, gap=4, even=True).sized(height=64), middle, self._foot())
        yield self._room.fill(self._score().sized(232, 94).anchored(y=0))

    def _open_record(self) -> None:
        self.app.open(Record(self.app, self.evening))

    def _score(self) -> Node:
        first, second = self.evening.company.pair
        so_far = score(by_rival(games_of(self._games, first.id)).get(second.id, []))
        return Widget(_scoreboard(so_far, colour_of(first), colour_of(second)), "score", self._open_record)

    def _options(self) -> Iterator[Node]:
        company, choose = self.evening.company, self.evening.choose
        if self._game in ("bout", "series", "together"):
            arena = self._arena.stem
            yield dial(
                "Arena",
                arena.capitalize(),
                lambda way: choose(arena=turned(list(SHIPPED), arena, way)),
                name="arena",
                tip=Tip(arena.capitalize(), SHIPPED.get(arena, "")),
            ).sized(240, 44)
        if self._game != "phalanx":
            yield dial(
                "Clock",
                f"{company.clock} s" if company.clock else "None",
                lambda way: choose(clock=turned(_CLOCKS, company.clock, way)),
                name="clock",
                tip=_CLOCK,
            ).sized(190, 44)
        if self._game == "bout":
            tip = Tip("Set-up", "Teams, your own fighters and maps, and the seed.")
            yield button("Full set-up", self._set_up, "set-up", size=20, tip=tip).sized(140, 44)

    def _foot(self) -> Node:
        start = button(_GAMES[self._game].start, self._start, Cmd.GO_ON, size=26, primary=True)
        back = button("Back", self.back, Cmd.BACK, size=20).sized(104, 44).anchored()
        parts = row(back, SPRING, row(self._options(), gap=6).anchored(), SPRING, start.sized(274, 52))
        return panel(self._terms.layout() if self._game == "series" else None, parts, pad=(10, 7))
