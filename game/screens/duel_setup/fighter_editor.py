"""Making a fighter of one's own."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, RED, Box
from game.engine.widgets.standard import button, dial, field, label, panel, prose, turned
from game.engine.widgets.widget import Entry, Tip, Widget
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item, describe_traits
from game.narration.arena.glossary import TERMS
from game.rules.arena.content import ATTRIBUTE_POINTS, LEAST_ATTRIBUTE, MOST_ATTRIBUTE, Build
from game.rules.arena.fighter import BELT_PLACES, Attributes
from game.rules.arena.gear import Weapon
from game.screens.base import App, Screen
from game.screens.common.arena_hud.fighter_details import plinth
from game.screens.duel_setup.roster import LONGEST_NAME
from game.stage.arena.actor import look_of
from game.storage.own_fighter import OwnFighter

_BOX = Box(130, 70, 1020, 580)
_ATTRIBUTES = "STR", "DEX", "PER", "CON"
_HANDS = "Weapon hand", "Other hand"
_BELT = tuple(f"Belt {place + 1}" for place in range(BELT_PLACES))


class FighterEditor(Screen):
    overlay = True

    def __init__(self, app: App, start: OwnFighter, side: int, done: Callable[[OwnFighter], None]) -> None:
        super().__init__(app)
        self._side, self._done = side, done
        self._name, self._costume = start.name[:LONGEST_NAME], start.costume
        self._attributes = list(start.build.attributes)
        man = app.players_content.equip(start.name, side, (0, 0), start.costume, start.build)
        self._kit = dict.fromkeys(_HANDS + _BELT, "")
        for place, item in zip(self._kit, (man.main, man.off, *man.belt), strict=False):
            self._kit[place] = item.name if item else ""
        self._worn = set(start.build.armour)
        self.focus = "name"

    @property
    def _build(self) -> Build:
        hands, belt = (tuple(self._kit[it] for it in places if self._kit[it]) for places in (_HANDS, _BELT))
        worn = tuple(piece for piece in self.app.players_content.armour if piece in self._worn)
        return Build(Attributes(*self._attributes), hands, belt, worn)

    def _train(self, place: int, way: int) -> None:
        if way > 0 and sum(self._attributes) >= ATTRIBUTE_POINTS:
            self.app.notify(f"All {ATTRIBUTE_POINTS} points are spent. Lower another attribute first.")
        else:
            self._attributes[place] = min(MOST_ATTRIBUTE, max(LEAST_ATTRIBUTE, self._attributes[place] + way))

    def _arm(self, place: str, way: int) -> None:
        items = self.app.players_content.items
        main, off = _HANDS
        fits = (
            name for name, it in items.items() if (it.hands == 1 if place == off else isinstance(it, Weapon))
        )
        self._kit[place] = turned(["", *fits], self._kit[place], way)
        if self._kit[main] and self._kit[off] and items[self._kit[main]].hands == 2:
            self._kit[off if place == main else main] = ""

    def _dress(self, way: int) -> None:
        self._costume = turned(list(self.app.players_content.types), self._costume, way)

    def _keep(self) -> None:
        own = OwnFighter(self._name.strip(), self._costume, self._build)
        self.back()
        self._done(own)

    def layout(self) -> Iterator[Widget]:
        content, box = self.app.players_content, _BOX
        man = content.equip(self._name, self._side, (0, 0), self._costume, self._build)
        yield Widget(box, panel("Your own fighter"))
        yield Widget(
            box.part(24, 72, 290, 420), plinth(self.app.sprites.art(showcase, look_of(man), 160), man.side)
        )

        left, right = box.part(334, 72, 300, 40), box.part(654, 72, 342, 40)
        entry = Entry(self._name, partial(setattr, self, "_name"), LONGEST_NAME)
        yield field(left, "name", entry, "His name")
        tip = Tip("Costume", "He looks like this type, and has its trait.")
        yield from dial(
            left.part(0, 48, 300, 40),
            "Costume",
            self._costume.capitalize(),
            self._dress,
            name="costume",
            tip=tip,
        )
        spare = ATTRIBUTE_POINTS - sum(self._attributes)
        points = label(f"{spare} of {ATTRIBUTE_POINTS} points to spend", 20, GOLD if spare else DIM)
        yield Widget(left.part(0, 108, 300, 32), points)
        for place, (name, value) in enumerate(zip(_ATTRIBUTES, self._attributes, strict=True)):
            row = left.part(0, 144 + 48 * place, 300, 40)
            yield from dial(
                row,
                name,
                str(value),
                partial(self._train, place),
                name=f"attribute {place}",
                size=22,
                tip=Tip(name, TERMS[name]),
            )
        if man.traits:
            trait = ("His costume’s trait. ", GOLD), (describe_traits(man.traits), DIM)
            yield Widget(left.part(0, 340, 662, 48), prose(trait))

        for row_number, (where, item) in enumerate(self._kit.items()):
            row = right.part(0, 48 * row_number, 342, 40)
            about_it = Tip(item.capitalize(), describe_item(content.items[item])) if item else None
            yield from dial(
                row,
                where,
                item.capitalize() or "Nothing",
                partial(self._arm, where),
                name=f"kit {row_number}",
                tip=about_it,
            )
        yield Widget(right.part(0, 252, 342, 32), label(f"Armour {man.armour}", 20, DIM))
        each = 346 / len(content.armour)
        for place, piece in enumerate(content.armour.values()):
            name, toggle = (
                piece.name.capitalize(),
                partial(self._worn.symmetric_difference_update, {piece.name}),
            )
            slot = right.part(each * place, 288, each - 4, 40)
            yield button(
                slot,
                name,
                toggle,
                f"wear {piece.name}",
                size=20,
                chosen=piece.name in self._worn,
                tip=Tip(name, describe_item(piece)),
            )

        refusal = "" if self._name.strip() else "He needs a name."
        if spare < 0:
            refusal = f"He may have only {ATTRIBUTE_POINTS} points."
        yield Widget(box.part(334, 452, 662, 32), label(refusal, 20, RED, "right"))
        yield button(box.part(24, 510, 200, 46), "Cancel", self.back, Cmd.BACK)
        yield button(
            box.part(756, 510, 240, 46), "Keep him", self._keep, "keep him", primary=True, refusal=refusal
        )
