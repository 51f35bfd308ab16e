"""The set-up screen."""

import secrets
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.ai.arena.levels import LEVELS
from game.engine.theme import DIM, GOLD, PANEL, SIDE_COLOUR, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, field, label, panel, plate, prose, turned
from game.engine.widgets.widget import Entry, Tip, Widget, face
from game.figures.look import Sprite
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
from game.screens.common.menu_screen import MenuScreen
from game.screens.duel_config import HUMAN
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

PLAYERS = HUMAN, *LEVELS
_SIDES = {1: Box(16, 196, 330, 424), 2: Box(934, 196, 330, 424)}
_MIDDLE = Box(354, 196, 572, 424)
_TYPES, _OWN = Box(16, 12, 1134, 176), Box(1154, 12, 110, 176)
_TYPES_IN_VIEW = 11
_LONGEST_SEED = 9


@face
def _type_card(pen: Pen, name: str, sprite: Sprite | None, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    if sprite:
        (width, height), (left, top) = sprite.size, sprite.offset
        pen.sprite(sprite, (pen.box.width / 2 - 6 + left + width / 2, 134 + top + height / 2))
    elif name == "Your own":
        pen.text("+", (pen.box.width / 2, 76), 64, GOLD, "centre")
    pen.frame(pen.box.inset(1), GOLD if chosen or pen.lit else PANEL)
    pen.text(name, (pen.box.width / 2, 156), 19, TEXT, "centre", fit=pen.box.width - 8)


@face
def _entrant_row(pen: Pen, name: str, kind: str, side: int, chosen: bool) -> None:
    plate(pen, PANEL, chosen)
    pen.text(kind, (pen.box.width - 40, 22), 17, TEXT if chosen else DIM, "right", fit=80)
    pen.text(name, (84, 21), 22, TEXT if chosen else SIDE_COLOUR[side], fit=pen.box.width - 208)


class DuelSetup(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Read afresh, so that an edit to the player's files needs no restart.
        app.read_players_content()
        self._carousel = Carousel(_TYPES_IN_VIEW, "types")
        self.roster: dict[int, list[Entrant]] = {1: [], 2: []}
        self._add(2, "veteran")
        self._add(1, HUMAN)
        self._arena_list = ArenaList(app)
        self._arena = self._arena_list.shipped[0]
        self._seed = ""
        self._keeper = OwnFighterFile(app)
        self.focus = Cmd.GO_ON

    def step(self) -> None:
        # The other arenas too, to have them ready. A scripted run would only be held up by that.
        if self._arena_list.work_on([self._arena, *([] if self.app.inline else self._arena_list.shipped)]):
            self.refresh()

    def unsaved(self) -> str:
        return "" if self._keeper.flush() else "Your own fighter"

    def back(self) -> None:
        self.app.leave(self, "Leave", partial(self.app.close, self))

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

    def _type_seed(self, text: str) -> None:
        if text.isascii() and (text.isdigit() or not text):
            self._seed = text
        else:
            self.app.notify("A seed is a whole number.")

    def _fight(self) -> None:
        seed = int(self._seed) if self._seed else secrets.randbelow(1_000_000)
        try:
            self.app.go(routes.Duel(book(self.app.players_content, self.roster, self._arena, seed)))
        except FileError as error:
            self.app.notify(str(error))
        self.focus = Cmd.GO_ON

    # Layout

    def layout(self) -> Iterator[Widget]:
        yield from self._types()
        yield from self._team(1)
        yield from self._chosen()
        yield from self._team(2)
        yield from self._foot()

    def _types(self) -> Iterator[Widget]:
        content, entrant, own = self.app.players_content, self._entrant, self._keeper.fighter
        kinds = list(content.types.values())

        def picture(man: Entrant) -> Sprite | None:
            return self.app.sprites.art(showcase, look_of(man.fighter(content, self._side)), 122)

        yield from self._carousel.arrows(kinds, _TYPES)
        for kind, box in self._carousel.places(kinds, _TYPES):
            name, chosen = kind.name.capitalize(), kind.name == entrant.type and not entrant.own
            drawn = _type_card(name, picture(Entrant(name, kind.name, kind.build, HUMAN)), chosen)
            yield Widget(
                box,
                drawn,
                f"type {kind.name}",
                partial(self._cast_as, kind.name),
                tip=_type_tip(kind),
                caption=name,
            )
        yield Widget(
            _OWN,
            _type_card(
                "Your own",
                picture(Entrant(own.name, own.costume, own.build, HUMAN)) if own else None,
                entrant.own,
            ),
            "your own",
            partial(self._cast_own, own) if own else self._forge,
            tip=Tip("Your own", "A fighter that you name, train and arm. The game remembers him."),
        )

    def _team(self, side: int) -> Iterator[Widget]:
        box, entrants = _SIDES[side], self.roster[side]
        yield Widget(box, panel(SIDE_NAMES[side], SIDE_COLOUR[side]))
        for place, entrant in enumerate(entrants):
            row, name = box.part(12, 64 + 88 * place, box.width - 24, 82), f"{side}.{place + 1}"
            kind = "Your own" if entrant.own else entrant.type.capitalize()
            drawn = _entrant_row(entrant.name, kind, side, entrant is self._entrant)
            yield Widget(row, drawn, name, partial(self._pick, side, place))
            face_art = likeness(self.app.sprites, entrant.fighter(self.app.players_content, side), 70)
            yield Widget(row.part(6, 6, 70, 70), bust(face_art, side), solid=False)
            who = "A person" if entrant.player == HUMAN else f"Computer: {entrant.player}"
            change = partial(_next_player, entrant)
            yield from dial(row.part(82, 44, row.width - 88, 32), "", who, change, name=f"{name} player")
            if len(entrants) > 1:
                remove = partial(self._remove, side, place)
                yield button(row.part(row.width - 34, 7, 28, 28), "×", remove, f"{name} remove")
        if len(entrants) < LARGEST_SIDE:
            row = box.part(12, 64 + 88 * len(entrants), box.width - 24, 42)
            yield button(
                row, "Add a fighter", partial(self._add, side, entrants[-1].player), f"add to {side}"
            )

    def _chosen(self) -> Iterator[Widget]:
        box, entrant, content = _MIDDLE, self._entrant, self.app.players_content
        man = entrant.fighter(content, self._side)
        yield Widget(box, panel())
        yield Widget(
            box.part(14, 14, 230, 396 if entrant.player == HUMAN else 346),
            plinth(self.app.sprites.art(showcase, look_of(man), 138), man.side),
        )
        if entrant.player != HUMAN:
            name, change = entrant.temperament.capitalize(), partial(_next_temperament, entrant)
            tip = Tip(f"Temperament: {entrant.temperament}", TEMPERAMENTS[entrant.temperament])
            yield from dial(box.part(14, 368, 230, 42), "", name, change, name="temperament", tip=tip)
        entry = Entry(entrant.name, partial(setattr, entrant, "name"), LONGEST_NAME)
        yield field(box.part(256, 14, 302, 40), "name", entry, "His name")
        about = "A fighter of your own making." if entrant.own else content.types[entrant.type].about
        trait = Tip("His trait", describe_traits(man.traits)) if man.traits else None
        yield Widget(box.part(256, 62, 302, 70), prose(about, 20), "trait" if trait else "", tip=trait)
        yield from figures(man, box.part(256, 134, 302, 52))
        yield from word_rows(kit_words(man), box.part(256, 200, 302, 0))
        yield button(
            box.part(256, 368, 302, 42),
            "Change your own" if self._keeper.fighter else "Make your own",
            self._forge,
            "edit own",
        )

    def _foot(self) -> Iterator[Widget]:
        box = Box(16, 628, 1248, 80)
        yield Widget(box, panel())
        yield button(box.part(14, 17, 120, 46), "Back", self.back, Cmd.BACK)
        yield Widget(box.part(146, 17, 92, 46), label("Opponent", colour=DIM, align="right"))
        people = {entrant.player == HUMAN for entrant in self.roster[2]}
        for left, name, player in (246, "Computer", "veteran"), (378, "Second player", HUMAN):
            chosen = people == {player == HUMAN}
            yield button(
                box.part(left, 17, 130, 46),
                name,
                partial(self._play_blue, player),
                f"against {player}",
                size=20,
                chosen=chosen,
            )
        found = self._arena_list[self._arena]
        drawn = doorway(self._arena_list.title(self._arena), found.thumbnail if found else None)
        yield Widget(box.part(526, 10, 276, 60), drawn, "arena", partial(self.choose_arena, self._arena))
        yield Widget(box.part(806, 17, 50, 46), label("Seed", colour=DIM, align="right"))
        tip = Tip(
            "Seed", "The same seed and the same choices give the same dice. Leave it empty for new ones."
        )
        entry = Entry(self._seed, self._type_seed, _LONGEST_SEED)
        yield field(box.part(862, 17, 126, 46), "seed", entry, "Any", tip)
        fight = box.part(1004, 12, 230, 56)
        yield button(
            fight, "Fight", self._fight, Cmd.GO_ON, size=28, primary=True, refusal=unfit(self.roster)
        )


def _type_tip(kind: FighterType) -> Tip:
    return Tip(kind.name.capitalize(), f"{kind.about}\n{describe_traits(kind.traits)}".strip())


def _next_player(entrant: Entrant, way: int) -> None:
    entrant.player = turned(PLAYERS, entrant.player, way)


def _next_temperament(entrant: Entrant, way: int) -> None:
    entrant.temperament = turned(list(Temperament), entrant.temperament, way)
