"""The kit menu: what he can do with what is in his hands, on his belt and on the sand."""

from collections.abc import Callable, Iterator

from game.engine.theme import DIM
from game.engine.widgets.layout import Node, grid, row
from game.engine.widgets.standard import button, buttons, dialog, label
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item
from game.narration.arena.wording import REFUSALS
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.gear import Item
from game.rules.arena.terms import Refusal
from game.screens.base import App, Dialog
from game.tip import Tip

Change = Draw | Sheathe | Drop | PickUp
Shelf = tuple[str, Item, tuple[Change, ...]]


def _name(change: Change) -> str:
    return f"{change.name} {change.item}"


def _shelves(bout: Bout) -> Iterator[Shelf]:
    man = bout.actor
    for item in dict.fromkeys(filter(None, (man.main, man.off))):
        yield "In hand", item, (Sheathe(item.name), Drop(item.name))
    for item in dict.fromkeys(man.belt):
        yield (
            f"On belt, {man.belt.count(item)}" if man.belt.count(item) > 1 else "On belt",
            item,
            (Draw(item.name),),
        )
    near = [it for it in bout.sand if PickUp(it.item.name, it.at).obstacle(bout) is not Refusal.OUT_OF_REACH]
    for lying in {lying.item.name: lying for lying in near}.values():
        yield "On the sand", lying.item, (PickUp(lying.item.name, lying.at),)


class KitMenu(Dialog):
    def __init__(self, app: App, bout: Bout, commit: Callable[[Action], None]) -> None:
        super().__init__(app)
        self._bout, self._commit = bout, commit
        self._shelves = list(_shelves(bout))
        # Never on Drop, where a hasty Enter would cost him a weapon.
        safe = [it for *_, actions in self._shelves for it in actions if not isinstance(it, Drop)]
        likely = sorted(safe, key=lambda it: isinstance(it, Sheathe))
        self.focus = next((_name(it) for it in likely if not it.refusal(bout)), Cmd.KIT)

    def _line(self, number: int, where: str, item: Item, changes: tuple[Change, ...]) -> Node:
        name, choices = item.name.capitalize(), []
        for change in changes:
            text, refusal = f"{change.name.capitalize()}, {change.cost} AP", change.refusal(self._bout)
            why = REFUSALS[refusal] if refusal else ""
            choices.append(
                button(text, self.closing(self._commit, change), name=_name(change), size=20, refusal=why)
            )
        named = Widget(label(name, 22), f"item {number}", tip=Tip(name, describe_item(item)))
        return row(label(where, colour=DIM).sized(112), named.sized(140), grid(choices, 2).grown())

    def layout(self) -> Iterator[Node]:
        lines = [self._line(place, *it) for place, it in enumerate(self._shelves)] or label(
            "He has nothing, and nothing lies near.", 21, DIM, "centre"
        )
        close = buttons(button("Close", self.back, Cmd.KIT))
        yield dialog(f"Kit: {self._bout.turn.ap} AP left", lines, close, width=648, gap=6)
