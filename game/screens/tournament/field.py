"""Making up the field: the computers, each entrant's gladiator, and the arena."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.ai.arena.levels import LEVELS
from game.ai.pairing import fair_pairing
from game.engine.theme import Colour, livery_of, mix
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, turned
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.grid.terrain import Grid, Tile
from game.input_map import Cmd
from game.narration.arena.temperaments import SKILLS, TEMPERAMENTS
from game.narration.tournament import byes
from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.rules.arena.terms import Temperament
from game.rules.dice import SeededDice
from game.rules.tournament import FEWEST, MOST, Bracket, drawn, pairings
from game.screens import routes
from game.screens.base import App
from game.screens.common.arenas.arena_cards import doorway
from game.screens.common.arenas.arena_list import ArenaList
from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.common.contest import OpenContest
from game.screens.common.seeds import new_seed
from game.screens.common.type_picker import TypePicker
from game.screens.tournament import brushwork as brush
from game.screens.tournament.brushwork import BLACK, FADED, GLOW, RED, SKETCH, WHITEWASH
from game.screens.tournament.plaster import WallScreen
from game.screens.tournament.screen import Wall
from game.stage.arena.actor import look_of
from game.storage.contests import contest_times
from game.storage.errors import FileError
from game.storage.person import Person, spare_colour
from game.storage.replays.library import latest_first
from game.storage.replays.replay import HUMAN, plain
from game.storage.tiled.layout import read_layout
from game.storage.tiled.playability import vet_spawns
from game.storage.tournament import Entrant, Tournament, TournamentFile
from game.tip import Tip

_NAMES = (
    *("Hilarus", "Celadus", "Crescens", "Auctus", "Severus", "Albanus"),
    *("Oceanus", "Pugnax", "Murranus", "Tigris", "Nobilior", "Faustus"),
)
"""From the walls of Pompeii."""
_USUAL = 4
_CHOICES = 158
"""The width of a card's buttons, with their margin."""


class _Pick(Struct):
    name: str
    colour: str
    type: str
    player: str
    person: Person | None = None
    temperament: Temperament = Temperament.PLAIN

    def man(self, content: Content, kind: str = "") -> Fighter:
        kind = kind or self.type
        man = content.equip(self.name, 1, (0, 0), kind, content.types[kind].build)
        return replace(man, colour=self.colour, temperament=self.temperament)


@face
def _heading(pen: Pen, text: str, under: str) -> None:
    middle = pen.box.width / 2
    brush.letter(pen, text, (middle, 28), 62, RED, pen.box.width)
    brush.letter(pen, under, (middle, 70), 22, BLACK, pen.box.width)
    brush.weather(pen)


def _frame(pen: Pen, colour: Colour, width: float) -> None:
    box = pen.box.inset(4)
    if pen.lit:
        pen.fill(box, mix(GLOW, WHITEWASH, 0.5))
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom), (box.x, box.y)
    brush.stroke(pen, corners, colour, width)


@face
def _portrait(pen: Pen, name: str, colour: Colour, sprite: Sprite | None, by_lot: bool) -> None:
    _frame(pen, colour, 3.5)
    x, height = (pen.box.width - _CHOICES) / 2, pen.box.height
    brush.letter(pen, name, (pen.box.width / 2, 30), 34, BLACK, pen.box.width - 36)
    if by_lot:
        brush.letter(pen, "?", (x, height / 2 + 16), 100, FADED, 100)
    else:
        brush.stand(pen, sprite, (x, height - 22), min(height - 72, 2.7 * x))
    brush.weather(pen)


@face
def _vacancy(pen: Pen, text: str) -> None:
    _frame(pen, mix(SKETCH, WHITEWASH, 0.4), 1.6)
    if text:
        x, y = pen.box.centre
        brush.letter(pen, "+", (x, y - 22), 70, RED, 60)
        brush.letter(pen, text, (x, y + 24), 26, RED, pen.box.width - 40)
    brush.weather(pen)


@face
def _note(pen: Pen, text: str) -> None:
    brush.letter(pen, text, pen.box.centre, 22, RED, pen.box.width)


def _handicap(handicap: int, name: str) -> Node | None:
    text = f"Handicap +{handicap}"
    tip = Tip(
        text, "So much more chance to hit, and so much less to be hit. It is set on the Hotseat screen."
    )
    return Widget(_note(text), f"{name} handicap", tip=tip).sized(height=32) if handicap else None


class Field(WallScreen):
    def __init__(self, app: App, people: tuple[Person, ...], clock: int, types: tuple[str, ...]) -> None:
        super().__init__(app)
        app.read_players_content()
        self._clock, self._dice, self._by_lot = clock, SeededDice(new_seed()), False
        self._arenas = ArenaList(app)
        self._arena = self._arenas.shipped[0]
        self._earlier = latest_first(contest_times("tournament"))[:1]
        self.picks: list[_Pick] = []
        for person, kind in zip(people[:MOST], chain(types, repeat("")), strict=False):
            self._enter(person, kind)
        while len(self.picks) < _USUAL:
            self._enter()
        self.focus = Cmd.GO_ON

    def _enter(self, person: Person | None = None, kind: str = "") -> None:
        picks, dice = self.picks, self._dice
        kind = kind or dice.pick(
            [it for it in self.app.content.types if it not in {pick.type for pick in picks}]
        )
        colour = spare_colour([it.colour for it in picks])
        if person:
            person = replace(person, colour=person.colour or colour)
            picks.append(_Pick(person.name, person.colour, kind, HUMAN, person))
        else:
            name = dice.pick(
                [it for it in _NAMES if it.casefold() not in {pick.name.casefold() for pick in picks}]
            )
            level = picks[-1].player if picks and not picks[-1].person else "veteran"
            seen = {it.temperament for it in picks if not it.person}
            temperament = dice.pick([it for it in Temperament if it not in seen] or list(Temperament))
            picks.append(_Pick(name, colour, kind, level, None, temperament))
            self.focus = "add" if len(picks) < MOST else Cmd.GO_ON

    def _remove(self, pick: _Pick) -> None:
        self.picks.remove(pick)
        self.focus = "add"
        self.app.double_click.spend()

    def _choose_type(self, pick: _Pick) -> None:
        heading, done = f"A gladiator for {pick.name}", partial(setattr, pick, "type")
        self.app.open(TypePicker(self.app, self.app.players_content, heading, pick.colour, done, pick.type))

    def _choose_arena(self) -> None:
        self.app.open(ArenaPicker(self.app, self._arenas, self._arena, (1, 1), self._move_to))

    def _move_to(self, arena: Path) -> None:
        self._arena = arena

    def _turn_types(self, _: int) -> None:
        self._by_lot = not self._by_lot

    def step(self) -> None:
        if self._arenas.work_on([self._arena]):
            self.refresh()

    def _lots(self, grid: Grid, spawns: tuple[Tile, Tile]) -> list[str]:
        """A type for each place. Two who meet in their first bout are evenly matched."""
        kinds: dict[int, str] = {}
        for pairing in pairings(len(self.picks)):
            if min(pairing.places) < len(self.picks):
                pair = fair_pairing(self.app.players_content, grid, spawns, self._dice)
                kinds |= zip(pairing.places, pair, strict=True)
        return [kinds[it] for it in range(len(self.picks))]

    def _begin(self) -> None:
        content, seed = self.app.players_content, new_seed()
        try:
            vet_spawns(layout := read_layout(self._arena), (1, 1))
            ground = Setup(layout.grid, content.unarmed, (), sand=layout.sand(content))
        except FileError as error:
            self.app.notify(str(error))
            return
        picks, spawns = drawn(self.picks, seed), (layout.spawns[0][0], layout.spawns[1][0])
        kinds = self._lots(layout.grid, spawns) if self._by_lot else [it.type for it in picks]
        entrants = (
            Entrant(it.man(content, kind), it.player, it.person)
            for it, kind in zip(picks, kinds, strict=True)
        )
        map = plain(self._arena.stem if self._arena in self._arenas.shipped else self._arena.name)
        bracket = Bracket(len(picks), seed)
        state = Tournament(tuple(entrants), bracket, plain(layout.title), map, ground, spawns, self._clock)
        self.app.replace(self, Wall(OpenContest(self.app, TournamentFile(), state)))

    def _computer(self, pick: _Pick, name: str) -> Iterator[Node]:
        def turn_level(way: int) -> None:
            pick.player = turned(list(LEVELS), pick.player, way)

        def turn_temperament(way: int) -> None:
            pick.temperament = turned(list(Temperament), pick.temperament, way)

        for what, value, turn, about in (
            ("level", pick.player, turn_level, SKILLS[pick.player]),
            ("temperament", pick.temperament, turn_temperament, TEMPERAMENTS[pick.temperament]),
        ):
            shown = value.capitalize()
            yield dial("", shown, turn, name=f"{name} {what}", size=18, tip=Tip(shown, about))

    def _card(self, place: int) -> Node:
        if place == len(self.picks):
            return Widget(_vacancy("Add a computer"), "add", self._enter, caption="Add a computer")
        if place > len(self.picks):
            return _vacancy("")
        pick, name = self.picks[place], f"entrant {place + 1}"
        man, choose = pick.man(self.app.players_content), partial(self._choose_type, pick)
        sprite = self.app.sprites.art(brush.painted, look_of(man), "idle", 0, 1)
        tip = Tip("His gladiator", "Press to choose another type.")
        few = "A tournament needs three entrants. Add a computer first." * (len(self.picks) <= FEWEST)
        choices = column(
            None
            if self._by_lot
            else button(pick.type.capitalize(), choose, f"{name} type", size=19, tip=tip),
            _handicap(pick.person.handicap, name) if pick.person else self._computer(pick, name),
            button(
                "Sit out" if pick.person else "Remove",
                partial(self._remove, pick),
                f"{name} remove",
                size=17,
                refusal=few,
            ),
            gap=4,
        )
        look = _portrait(pick.name, livery_of(man).ground, sprite, self._by_lot)
        card = Widget(look, press=None if self._by_lot else choose)
        return stack(card, choices.sized(_CHOICES - 14).anchored(1, 0).padded(14, 54, 14, 12))

    def layout(self) -> Iterator[Node]:
        halves = (row((self._card(it).sized(270) for it in range(at, at + 4)), even=True) for at in (0, 4))
        field = column(
            _heading("Who will fight?", byes(len(self.picks))).sized(height=86),
            column((it.sized(height=222) for it in halves), even=True).grown(),
        )
        found = self._arenas[self._arena]
        arena = doorway(self._arenas.title(self._arena), found.thumbnail if found else None)
        lots = Tip(
            "Types",
            "By lot, each is given a type at random, and two who meet at the start are evenly matched.",
        )
        yield self.on_the_wall(
            field.at_most(1500, 700).grown(),
            button("Back", self.back, Cmd.BACK).sized(120),
            (
                button("The last wall", partial(self.app.go, routes.Continue(it)), "last", size=20)
                for it in self._earlier
            ),
            SPRING,
            dial(
                "Types", "By lot" if self._by_lot else "Chosen", self._turn_types, name="types", tip=lots
            ).sized(220),
            Widget(arena, "arena", self._choose_arena).sized(250),
            button("Draw the lots", self._begin, Cmd.GO_ON, size=24, primary=True).sized(240),
        )
