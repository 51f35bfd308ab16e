"""The set-up screen."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.input import Input, Pressed
from game.engine.theme import DIM, GOLD, PANEL, TEXT, Box
from game.engine.widgets.layout import SPRING, Node, Slot, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, plate
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.rules.arena.content import FighterType
from game.screens import routes
from game.screens.base import App
from game.screens.common.arenas.arena_cards import doorway
from game.screens.common.arenas.arena_list import ArenaList
from game.screens.common.arenas.arena_picker import ArenaPicker
from game.screens.common.arenas.face_off import FaceOff, Man
from game.screens.common.carousel import Carousel
from game.screens.common.company import remembered
from game.screens.common.held_art import HeldArt
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.own_fighter_file import OwnFighterFile
from game.screens.common.seeds import SeedField
from game.screens.common.starting_places import choose_places
from game.screens.common.type_picker import type_tip
from game.screens.duel_setup.fighter_editor import FighterEditor
from game.screens.duel_setup.roster import Entrant, book, people_of, recruit, unfit
from game.screens.duel_setup.side_panel import SidePanel
from game.stage.arena.actor import look_of
from game.storage.errors import FileError
from game.storage.own_fighter import OwnFighter
from game.storage.person import People, dressed
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_TYPES_IN_VIEW = 11
_SIDE_WIDTH = 316


@face
def _type_card(pen: Pen, name: str, sprite: Sprite | None, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    middle, foot = pen.box.width / 2, pen.box.height
    if sprite:
        pen.standing(sprite, (middle - 4, foot - 30))
    else:
        pen.text("+", (middle, foot / 2 - 12), 64, GOLD, "centre")
    pen.frame(pen.box.inset(1), GOLD if chosen or pen.lit else PANEL)
    pen.text(name, (middle, foot - 14), 18, TEXT, "centre", fit=pen.box.width - 8)


class DuelSetup(MenuScreen):
    def __init__(self, app: App, hotseat: routes.SetUp | None = None) -> None:
        super().__init__(app)
        self._hotseat, self._pair = hotseat, hotseat.people if hotseat else remembered(app).pair
        # Read afresh, so that an edit to the player's files needs no restart.
        app.read_players_content()
        self._carousel = Carousel(_TYPES_IN_VIEW)
        self._art, self._face_off, self._room = HeldArt(app.sprites), FaceOff(app), Slot()
        self.roster: dict[int, list[Entrant]] = {1: [], 2: []}
        self._panels = {
            side: SidePanel(app, self.roster, side, self._art, self._pick) for side in self.roster
        }
        self._men: list[Man] = []
        for side, player in (2, "veteran"), (1, HUMAN):
            self.roster[side].append(recruit(app.players_content, self.roster, side, player))
            self._pick(side, 0)
        self._arena_list = ArenaList(app)
        self._arena = hotseat.arena if hotseat else self._arena_list.shipped[0]
        if hotseat:
            self._seat(hotseat)
        self._seed = SeedField(
            app, "The same seed and the same choices give the same dice. Leave it empty for new ones."
        )
        self._keeper = OwnFighterFile(app)
        self.focus = Cmd.GO_ON

    def _seat(self, hotseat: routes.SetUp) -> None:
        if hotseat.together:
            for side, (first,) in self.roster.items():
                self.roster[side].append(recruit(self.app.players_content, self.roster, side, first.player))
        else:
            self._play_blue(HUMAN)
        for seat in 1, 0:
            self._pick(*((1, seat) if hotseat.together else (seat + 1, 0)))
            if hotseat.types[seat] in self.app.players_content.types:
                self._cast_as(hotseat.types[seat])

    @property
    def _people(self) -> People:
        return people_of(self.roster, self._pair, bool(self._hotseat and self._hotseat.together))

    def step(self) -> None:
        # The other arenas too, to have them ready. A scripted run would only be held up by that.
        if self._arena_list.work_on([self._arena, *([] if self.app.inline else self._arena_list.shipped)]):
            self.refresh()

    def unsaved(self) -> str:
        return "" if self._keeper.flush() else "Your own fighter"

    def back(self) -> None:
        self.leave()

    # Choices

    def choose_arena(self, start: Path) -> None:
        men = [len(entrants) for entrants in self.roster.values()]
        self.app.open(ArenaPicker(self.app, self._arena_list, start, men, self._move_to))

    def _move_to(self, arena: Path) -> None:
        self._arena, self.focus = arena, Cmd.GO_ON

    def _pick(self, side: int, place: int, focus: str = "") -> None:
        """He steps to the front of his side, and the types along the top are for him."""
        self._side, self._entrant, self._panels[side].shown = side, self.roster[side][place], place
        self.focus = focus or self.focus
        if not self._entrant.own:
            self._carousel.reveal(list(self.app.players_content.types).index(self._entrant.type))

    def take(self, given: Input) -> None:
        if isinstance(given, Pressed) and (man := self._face_off.man_at(given.at)):
            self._pick(man.side, man.place)

    def _cast_as(self, kind: str) -> None:
        entrant = self._entrant
        entrant.type, entrant.build, entrant.own = kind, self.app.players_content.types[kind].build, False

    def _cast_own(self, own: OwnFighter) -> None:
        entrant = self._entrant
        entrant.name, entrant.type, entrant.build, entrant.own = own.name, own.costume, own.build, True

    def _keep_own(self, own: OwnFighter) -> None:
        self._cast_own(own)
        self._keeper.keep(own)

    def _forge(self) -> None:
        entrant = self._entrant
        start = self._keeper.fighter or OwnFighter(entrant.name, entrant.type, entrant.build)
        self.app.open(FighterEditor(self.app, start, self._side, self._keep_own))

    def _play_blue(self, player: str) -> None:
        for entrant in self.roster[2]:
            entrant.player = player

    def _fight(self) -> None:
        self.focus = Cmd.GO_ON
        try:
            config = book(self.app.players_content, self.roster, self._arena, self._seed.seed(), self._people)
            config = replace(config, clock=self._hotseat.clock if self._hotseat else 0)
            self._face_off.release()
            choose_places(
                self.app,
                config.setup,
                self._arena,
                config.sides_with_people,
                lambda setup: self.app.go(routes.Duel(replace(config, setup=setup))),
            )
        except FileError as error:
            self.app.notify(str(error))

    # Drawing

    def set_scene(self) -> object:
        return super().set_scene(), self._arena

    def kept_clear(self) -> list[Box]:
        return self._face_off.heads

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self.widgets:
            self._face_off.draw(canvas, self._room.box, self._arena, self.colosseum(), self._men)

    def layout(self) -> Iterator[Node]:
        content = self.app.players_content
        men = dressed(
            [it.fighter(content, side) for side in self.roster for it in self.roster[side]], self._people
        )
        sides = {side: [man for man in men if man.side == side] for side in self.roster}
        self._men = [
            Man(
                side,
                place,
                it.name,
                look_of(man),
                place == self._panels[side].shown,
                it is self._entrant,
                man.colour,
            )
            for side, entrants in self.roster.items()
            for place, (it, man) in enumerate(zip(entrants, sides[side], strict=True))
        ]
        self._colour = sides[self._side][self._panels[self._side].shown].colour
        beside = {side: Slot() for side in self.roster}
        red, blue = (row(it).sized(_SIDE_WIDTH) for it in beside.values())
        yield full_page(self._types().sized(height=116), row(red, self._room, blue).grown(), self._foot())
        for side, slot in beside.items():
            yield slot.fill(self._panels[side].layout(sides[side], side == self._side).anchored(None, 0))

    def _types(self) -> Node:
        content, entrant, own = self.app.players_content, self._entrant, self._keeper.fighter

        def picture(man: Entrant) -> Sprite:
            look = look_of(replace(man.fighter(content, self._side), colour=self._colour))
            return self._art((man.own, man.type), showcase, look, 90)

        def card(kind: FighterType) -> Node:
            name, chosen = kind.name.capitalize(), kind.name == entrant.type and not entrant.own
            drawn = _type_card(name, picture(Entrant(name, kind.name, kind.build, HUMAN)), chosen)
            return Widget(
                drawn,
                f"type {kind.name}",
                partial(self._cast_as, kind.name),
                tip=type_tip(kind),
                caption=name,
            )

        made = picture(Entrant(own.name, own.costume, own.build, HUMAN, own=True)) if own else None
        yours = Widget(
            _type_card("Your own", made, entrant.own),
            "your own",
            partial(self._cast_own, own) if own else self._forge,
            tip=Tip("Your own", "A fighter that you name, train and arm. The game remembers him."),
        )
        return row(
            self._carousel.layout(list(content.types.values()), card, "types").grown(),
            yours.sized(110),
            gap=4,
        )

    def _foot(self) -> Node:
        people = {entrant.player == HUMAN for entrant in self.roster[2]}
        opponents = (
            button(
                name,
                partial(self._play_blue, player),
                f"against {player}",
                size=20,
                chosen=people == {player == HUMAN},
            ).sized(128, 44)
            for name, player in (("Computer", "veteran"), ("Second player", HUMAN))
        )
        found = self._arena_list[self._arena]
        drawn = doorway(self._arena_list.title(self._arena), found.thumbnail if found else None)
        fight = button("Fight", self._fight, Cmd.GO_ON, size=28, primary=True, refusal=unfit(self.roster))
        own = "Change your own" if self._keeper.fighter else "Make your own"
        parts = row(
            button("Back", self.back, Cmd.BACK, size=20).sized(104, 44).anchored(),
            button(own, self._forge, "edit own", size=20).sized(150, 44).anchored(),
            SPRING,
            label("Opponent", colour=DIM),
            row(opponents, gap=2).anchored(),
            SPRING,
            Widget(drawn, "arena", partial(self.choose_arena, self._arena)).sized(236, 52),
            label("Seed", colour=DIM),
            self._seed.widget().sized(104, 44).anchored(),
            fight.sized(184, 52),
            gap=6,
        )
        return panel(parts, pad=(10, 7))
