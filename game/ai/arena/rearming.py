"""Emptying a man's hands, which is worth nothing until he has filled them again or taken hold."""

from collections.abc import Iterator
from itertools import combinations

from game.grid.terrain import distance
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.resolve import enact
from game.rules.dice import ScriptedDice

Change = tuple[tuple[Action, ...], Bout]


def changes_of_kit(bout: Bout) -> Iterator[Change]:
    """Each way to take up what he has no hand for, putting away no more than he must; and bare hands."""
    man = bout.actor
    held = [item.name for item in (man.main, man.off) if item]
    wanted: list[Action] = [Draw(item.name) for item in man.belt if not man.hand_of(item.name)]
    wanted += [PickUp(it.item.name, it.at) for it in bout.sand if distance(it.at, man.at) <= 1]
    wanted = [it for it in dict.fromkeys(wanted) if it.refusal(bout)]
    for count in range(1, len(held) + 1):
        emptied = [change for items in combinations(held, count) if (change := _without(bout, items))]
        ways = [taken for change in emptied for take in wanted if (taken := _then(change, take))]
        yield from ways
        if count == len(held):
            yield from emptied
        wanted = [it for it in wanted if all(actions[-1] != it for actions, _ in ways)]


def _without(bout: Bout, items: tuple[str, ...]) -> Change | None:
    change: Change | None = (), bout
    for item in items:
        change = change and (_then(change, Sheathe(item)) or _then(change, Drop(item)))
    return change


def _then(change: Change, action: Action) -> Change | None:
    actions, bout = change
    return None if action.refusal(bout) else ((*actions, action), enact(bout, action, ScriptedDice()).bout)
