"""The kit menu: what he can do with what is in his hands, on his belt and on the sand."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.theme import DIM, Box
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item
from game.narration.arena.wording import REFUSALS
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.gear import Item
from game.rules.arena.terms import Refusal
from game.screens.base import App, Screen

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


class KitMenu(Screen):
    overlay = True

    def __init__(self, app: App, bout: Bout, commit: Callable[[Action], None]) -> None:
        super().__init__(app)
        self._bout, self._commit = bout, commit
        self._shelves = list(_shelves(bout))
        # Never on Drop, where a hasty Enter would cost him a weapon.
        safe = [it for *_, actions in self._shelves for it in actions if not isinstance(it, Drop)]
        likely = sorted(safe, key=lambda it: isinstance(it, Sheathe))
        self.focus = next((_name(it) for it in likely if not it.refusal(bout)), Cmd.KIT)

    def _choose(self, action: Action) -> None:
        self.back()
        self._commit(action)

    def layout(self) -> Iterator[Widget]:
        pitch = min(46, 540 / max(1, len(self._shelves)))
        box = Box.around((640, 360), 640, 140 + pitch * max(1, len(self._shelves)))
        yield Widget(box, panel(f"Kit: {self._bout.turn.ap} AP left"))
        if not self._shelves:
            yield Widget(
                box.part(24, 70, 592, 40), label("He has nothing, and nothing lies near.", 21, DIM, "centre")
            )
        for row, (where, item, actions) in enumerate(self._shelves):
            y, name = 70 + pitch * row, item.name.capitalize()
            yield Widget(box.part(24, y, 116, pitch - 6), label(where, colour=DIM))
            yield Widget(
                box.part(144, y, 140, pitch - 6),
                label(name, 22),
                f"item {row}",
                tip=Tip(name, describe_item(item)),
            )
            for column, action in enumerate(actions):
                refusal = action.refusal(self._bout)
                yield button(
                    box.part(292 + 166 * column, y, 158, pitch - 6),
                    f"{action.name.capitalize()}, {action.cost} AP",
                    partial(self._choose, action),
                    _name(action),
                    size=20,
                    refusal=REFUSALS[refusal] if refusal else "",
                )
        yield button(box.part(220, box.height - 60, 200, 42), "Close", self.back, Cmd.KIT)
