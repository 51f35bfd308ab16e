"""Making a fighter of one's own."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, RED, livery_of
from game.engine.widgets.layout import Node, column, grid, row
from game.engine.widgets.standard import button, dial, dialog, field, label, prose, turned
from game.engine.widgets.widget import Entry
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item, describe_traits
from game.narration.arena.tooltips import ATTRIBUTES
from game.rules.arena.content import ATTRIBUTE_POINTS, LEAST_ATTRIBUTE, MOST_ATTRIBUTE, Build
from game.rules.arena.fighter import BELT_PLACES, Attributes
from game.rules.arena.gear import Weapon
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.fighter_details import plinth
from game.screens.common.held_art import HeldArt
from game.screens.duel_setup.roster import LONGEST_NAME
from game.stage.arena.actor import look_of
from game.storage.own_fighter import OwnFighter
from game.tip import Tip

_MAIN, _OFF = 0, 1
_PLACES = "Weapon hand", "Other hand", *(f"Belt {place + 1}" for place in range(BELT_PLACES))


class FighterEditor(Dialog):
    def __init__(self, app: App, start: OwnFighter, side: int, done: Callable[[OwnFighter], None]) -> None:
        super().__init__(app)
        self._side, self._done = side, done
        self._name, self._costume = start.name[:LONGEST_NAME], start.costume
        self._attributes = list(start.build.attributes)
        man = app.players_content.equip(start.name, side, (0, 0), start.costume, start.build)
        self._kit = [item.name if item else "" for item in (man.main, man.off, *man.belt)]
        self._kit += [""] * (len(_PLACES) - len(self._kit))
        self._worn = set(start.build.armour)
        self._art = HeldArt(app.sprites)
        self.focus = "name"

    @property
    def _build(self) -> Build:
        hands, belt = (tuple(filter(None, it)) for it in (self._kit[:2], self._kit[2:]))
        worn = tuple(piece for piece in self.app.players_content.armour if piece in self._worn)
        return Build(Attributes(*self._attributes), hands, belt, worn)

    def _train(self, place: int, way: int) -> None:
        if way > 0 and sum(self._attributes) >= ATTRIBUTE_POINTS:
            self.app.notify(f"All {ATTRIBUTE_POINTS} points are spent. Lower another attribute first.")
        else:
            self._attributes[place] = min(MOST_ATTRIBUTE, max(LEAST_ATTRIBUTE, self._attributes[place] + way))

    def _arm(self, place: int, way: int) -> None:
        items, kit = self.app.players_content.items, self._kit
        fits = (
            name for name, it in items.items() if (it.hands == 1 if place == _OFF else isinstance(it, Weapon))
        )
        kit[place] = turned(["", *fits], kit[place], way)
        if kit[_MAIN] and kit[_OFF] and items[kit[_MAIN]].hands == 2:
            kit[_OFF if place == _MAIN else _MAIN] = ""

    def _dress(self, way: int) -> None:
        self._costume = turned(list(self.app.players_content.types), self._costume, way)

    def _training(self, spare: int) -> Iterator[Node]:
        entry = Entry(self._name, partial(setattr, self, "_name"), LONGEST_NAME)
        yield field("name", entry, "His name")
        tip = Tip("Costume", "He looks like this type, and has its trait.")
        yield dial("Costume", self._costume.capitalize(), self._dress, name="costume", size=21, tip=tip)
        yield label(f"{spare} of {ATTRIBUTE_POINTS} points to spend", 20, GOLD if spare else DIM).padded(
            0, 13, 0, 0
        )
        for place, (tip, value) in enumerate(zip(ATTRIBUTES, self._attributes, strict=True)):
            train = partial(self._train, place)
            yield dial(tip.title, str(value), train, name=f"attribute {place}", size=21, tip=tip)

    def _arms(self, armour: int) -> Iterator[Node]:
        content = self.app.players_content
        for place, (where, item) in enumerate(zip(_PLACES, self._kit, strict=True)):
            about = Tip(item.capitalize(), describe_item(content.items[item])) if item else None
            arm = partial(self._arm, place)
            yield dial(where, item.capitalize() or "Nothing", arm, name=f"kit {place}", size=21, tip=about)
        yield label(f"Armour {armour}", 20, DIM).padded(0, 13, 0, 0)
        pieces = []
        for piece in content.armour.values():
            name = piece.name.capitalize()
            toggle = partial(self._worn.symmetric_difference_update, {piece.name})
            tip = Tip(name, describe_item(piece))
            pieces.append(
                button(name, toggle, f"wear {piece.name}", size=20, chosen=piece.name in self._worn, tip=tip)
            )
        yield grid(pieces, min(4, len(pieces)), gap=4)

    def layout(self) -> Iterator[Node]:
        man = self.app.players_content.equip(self._name, self._side, (0, 0), self._costume, self._build)
        spare = ATTRIBUTE_POINTS - sum(self._attributes)
        refusal = "" if self._name.strip() else "He needs a name."
        if spare < 0:
            refusal = f"He may have only {ATTRIBUTE_POINTS} points."
        trait = ("His costume’s trait. ", GOLD), (describe_traits(man.traits), DIM)
        choices = column(
            row(column(self._training(spare)).sized(300), column(self._arms(man.armour)).grown(), gap=20),
            prose(trait) if man.traits else None,
            gap=12,
        )
        picture = plinth(self._art("him", showcase, look_of(man), 160), livery_of(man)).sized(290, 420)
        own = OwnFighter(self._name.strip(), self._costume, self._build)
        foot = row(
            button("Cancel", self.back, Cmd.BACK).sized(200),
            label(refusal, 20, RED, "right").grown(),
            button(
                "Keep him", self.closing(self._done, own), "keep him", primary=True, refusal=refusal
            ).sized(240),
            gap=16,
        )
        yield dialog("Your own fighter", row(picture, choices.grown(), gap=20), foot, width=1028, gap=16)
