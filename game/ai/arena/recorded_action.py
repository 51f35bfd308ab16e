"""Finds the action behind one step of a replay, which holds only events."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import astuple

from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.events import Downed, Event, Halted, Stepped, Struck, Worked
from game.rules.arena.footwork import Move
from game.rules.arena.resolve import enact_legal, legal_actions, legal_in_place
from game.rules.dice import Dice, Roll


class _LoadedDice(Dice):
    def __init__(self, passing: bool) -> None:
        self._passing = passing

    def roll(self, low: int, high: int) -> int:
        return low if self._passing else high


def recorded_action(bout: Bout, events: Sequence[Event], likely: Action | None = None) -> Action:
    """The legal action whose events are most like these.

    They may not show all that he meant, as when a free attack stops him. Then it is the `likely` one if
    that fits, or else the shortest.
    """
    seen, me = _without_dice(events), bout.turn.fighter
    path = tuple(it.to for it in events if isinstance(it, Stepped) and it.fighter == me)
    stopped = any(isinstance(it, Halted | Downed) and it.fighter == me for it in events)
    walks = [Move(path[-1]), Move(path[-1], path[:-1])] if path else []
    actions = [it for it in (likely, *walks) if it and not it.refusal(bout)]
    actions += legal_actions(bout) if stopped else legal_in_place(bout)
    # Work on a held man shows what it was only by what it does.
    dice = _LoadedDice(passing=any(isinstance(it, Worked) and it.succeeded for it in events))

    def likeness(action: Action) -> tuple[int, int]:
        made = _without_dice(enact_legal(bout, action, dice).events)
        return (made & seen).total(), 0 if stopped and action == likely else -(made - seen).total()

    return max(actions, key=likeness)


def _without_dice(events: Iterable[Event]) -> Counter[Hashable]:
    found = Counter[Hashable]()
    for event in events:
        if isinstance(event, Struck):
            blow = event.blow
            # A blow says more about the action than what follows from it.
            found[blow.attacker, blow.target, blow.weapon, blow.purpose, blow.style, blow.part] += 3
        else:
            found[type(event), *(it for it in astuple(event) if not isinstance(it, Roll))] += 1
    return found
