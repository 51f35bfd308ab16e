"""The set-up screen."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.ai.arena.levels import LEVELS
from game.engine.theme import DIM, GOLD, PANEL, SIDE_COLOUR, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, field, label, panel, plate, pressable, prose, turned
from game.engine.widgets.widget import Entry, Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_traits
from game.narration.arena.temperaments import TEMPERAMENTS
from game.rules.arena.content import LARGEST_SIDE, FighterType
from game.rules.arena.terms import Temperament
from game.screens import routes
from game.screens.base import App
from game.screens.common.arena_hud.cards import SIDE_NAMES, bust, likeness
from game.screens.common.arena_hud.fighter_details import figures, kit_words, plinth, word_rows
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.seeds import SeedField
from game.screens.common.small_widgets import player_name
from game.screens.duel_setup.arena_cards import doorway
from game.screens.duel_setup.arena_list import ArenaList
from game.screens.duel_setup.arena_picker import ArenaPicker
from game.screens.duel_setup.carousel import Carousel
from game.screens.duel_setup.fighter_editor import FighterEditor
from game.screens.duel_setup.own_fighter_file import OwnFighterFile
from game.screens.duel_setup.roster import LONGEST_NAME, Entrant, book, recruit, unfit
from game.stage.arena.actor import look_of
from game.storage.errors import FileError
from game.storage.own_fighter import OwnFighter
from game.storage.replays.replay import HUMAN
from game.tip import Tip

PLAYERS = HUMAN, *LEVELS
_TYPES_IN_VIEW = 11


@face
def _type_card(pen: Pen, name: str, sprite: Sprite | None, chosen: bool, unmade: bool = False) -> None:
    plate(pen, chosen=chosen)
    if sprite:
        (width, height), (left, top) = sprite.size, sprite.offset
        pen.sprite(sprite, (pen.box.width / 2 - 6 + left + width / 2, 134 + top + height / 2))
    elif unmade:
        pen.text("+", (pen.box.width / 2, 76), 64, GOLD, "centre")
    pen.frame(pen.box.inset(1), GOLD if chosen or pen.lit else PANEL)
    pen.text(name, (pen.box.width / 2, 156), 19, TEXT, "centre", fit=pen.box.width - 8)


class DuelSetup(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Read afresh, so that an edit to the player's files needs no restart.
        app.read_players_content()
        self._carousel = Carousel(_TYPES_IN_VIEW)
        self.roster: dict[int, list[Entrant]] = {1: [], 2: []}
        self._add(2, "veteran")
        self._add(1, HUMAN)
        self._arena_list = ArenaList(app)
        self._arena = self._arena_list.shipped[0]
        self._seed = SeedField(
            app, "The same seed and the same choices give the same dice. Leave it empty for new ones."
        )
        self._keeper = OwnFighterFile(app)
        self.focus = Cmd.GO_ON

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

    def _add(self, side: int, player: str) -> None:
        self.roster[side].append(recruit(self.app.players_content, self.roster, side, player))
        self._pick(side, len(self.roster[side]) - 1)
        self.focus = f"{side}.{len(self.roster[side])}"

    def _remove(self, side: int, place: int) -> None:
        del self.roster[side][place]
        self._pick(side, 0)
        self.focus = f"{side}.1"

    def _pick(self, side: int, place: int) -> None:
        self._side, self._entrant = side, self.roster[side][place]
        if not self._entrant.own:
            self._carousel.reveal(list(self.app.players_content.types).index(self._entrant.type))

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

        try:
            self.app.go(
                routes.Duel(book(self.app.players_content, self.roster, self._arena, self._seed.seed()))
            )
        except FileError as error:
            self.app.notify(str(error))
        self.focus = Cmd.GO_ON

    # Layout

    def layout(self) -> Iterator[Node]:
        teams = row(self._team(1).grown(33), self._chosen().grown(57), self._team(2).grown(33))
        yield full_page(self._types().sized(height=176), teams.grown(), self._foot())

    def _types(self) -> Node:
        content, entrant, own = self.app.players_content, self._entrant, self._keeper.fighter

        def picture(man: Entrant) -> Sprite | None:
            return self.app.sprites.art(showcase, look_of(man.fighter(content, self._side)), 122)

        def card(kind: FighterType) -> Node:
            name, chosen = kind.name.capitalize(), kind.name == entrant.type and not entrant.own
            drawn = _type_card(name, picture(Entrant(name, kind.name, kind.build, HUMAN)), chosen)
            return Widget(
                drawn,
                f"type {kind.name}",
                partial(self._cast_as, kind.name),
                tip=_type_tip(kind),
                caption=name,
            )

        made = picture(Entrant(own.name, own.costume, own.build, HUMAN)) if own else None
        yours = Widget(
            _type_card("Your own", made, entrant.own, unmade=not own),
            "your own",
            partial(self._cast_own, own) if own else self._forge,
            tip=Tip("Your own", "A fighter that you name, train and arm. The game remembers him."),
        )
        return row(
            self._carousel.layout(list(content.types.values()), card, "types").grown(),
            yours.sized(110),
            gap=4,
        )

    def _team(self, side: int) -> Node:
        entrants = self.roster[side]
        lines = [self._line(side, place, entrant) for place, entrant in enumerate(entrants)]
        if len(entrants) < LARGEST_SIDE:
            lines.append(
                button("Add a fighter", partial(self._add, side, entrants[-1].player), name=f"add to {side}")
            )
        return panel(lines, heading=SIDE_NAMES[side], edge=SIDE_COLOUR[side], gap=6).sized(0)

    def _line(self, side: int, place: int, entrant: Entrant) -> Node:
        name, chosen = f"{side}.{place + 1}", entrant is self._entrant
        who = player_name(entrant.player)
        remove = button("×", partial(self._remove, side, place), name=f"{name} remove")
        heading = row(
            label(entrant.name, 22, TEXT if chosen else SIDE_COLOUR[side]).grown(),
            label(
                "Your own" if entrant.own else entrant.type.capitalize(), 17, TEXT if chosen else DIM, "right"
            ).grown(),
            remove.sized(28, 28) if len(self.roster[side]) > 1 else None,
            gap=4,
        )
        player = dial("", who, partial(_next_player, entrant), name=f"{name} player").sized(height=32)
        art = likeness(self.app.sprites, entrant.fighter(self.app.players_content, side), 70)
        parts = row(bust(art, side).sized(70, 70), column(heading, SPRING, player, gap=0).grown(), gap=6)
        return Widget(pressable(chosen), name, partial(self._pick, side, place)).holding(parts, pad=(6,))

    def _chosen(self) -> Node:
        entrant, content = self._entrant, self.app.players_content
        man = entrant.fighter(content, self._side)
        left = [plinth(self.app.sprites.art(showcase, look_of(man), 138), man.side).grown()]
        if entrant.player != HUMAN:
            name, change = entrant.temperament.capitalize(), partial(_next_temperament, entrant)
            tip = Tip(f"Temperament: {entrant.temperament}", TEMPERAMENTS[entrant.temperament])
            left.append(dial("", name, change, name="temperament", tip=tip).sized(height=44))
        entry = Entry(entrant.name, partial(setattr, entrant, "name"), LONGEST_NAME)
        about = "A fighter of your own making." if entrant.own else content.types[entrant.type].about
        trait = Tip("His trait", describe_traits(man.traits)) if man.traits else None
        right = column(
            field("name", entry, "His name"),
            stack(Node().sized(height=69), Widget(prose(about, 20), "trait" if trait else "", tip=trait)),
            figures(man),
            column(word_rows(kit_words(man)), gap=4).grown(),
            button("Change your own" if self._keeper.fighter else "Make your own", self._forge, "edit own"),
        )
        return panel(row(column(left).sized(230), right.grown(), gap=12).grown(), pad=(14,)).sized(0)

    def _foot(self) -> Node:
        people = {entrant.player == HUMAN for entrant in self.roster[2]}
        opponents = (
            button(
                name,
                partial(self._play_blue, player),
                f"against {player}",
                size=20,
                chosen=people == {player == HUMAN},
            ).sized(130, 44)
            for name, player in (("Computer", "veteran"), ("Second player", HUMAN))
        )
        found = self._arena_list[self._arena]
        drawn = doorway(self._arena_list.title(self._arena), found.thumbnail if found else None)
        fight = button("Fight", self._fight, Cmd.GO_ON, size=28, primary=True, refusal=unfit(self.roster))
        parts = row(
            button("Back", self.back, Cmd.BACK).sized(120).anchored(),
            label("Opponent", colour=DIM, align="right").grown(),
            row(opponents, gap=2).anchored(),
            Widget(drawn, "arena", partial(self.choose_arena, self._arena)).sized(276, 60).padded(8, 0),
            label("Seed", colour=DIM),
            self._seed.widget().sized(126, 44).anchored(0).grown(),
            fight.sized(230).anchored(),
        )
        return panel(parts, pad=(14, 10))


def _type_tip(kind: FighterType) -> Tip:
    return Tip(kind.name.capitalize(), f"{kind.about}\n{describe_traits(kind.traits)}".strip())


def _next_player(entrant: Entrant, way: int) -> None:
    entrant.player = turned(PLAYERS, entrant.player, way)


def _next_temperament(entrant: Entrant, way: int) -> None:
    entrant.temperament = turned(list(Temperament), entrant.temperament, way)
