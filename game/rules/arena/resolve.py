"""The one way that a bout moves on, for people, computers and forecasts alike."""

from collections.abc import Callable, Iterable

from game.rules.arena.action import Action, Acts, Scene
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Push, attacks_in_reach, charges
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import PickUp, kit_changes
from game.rules.arena.events import Event
from game.rules.arena.footwork import Disengage, Move, reachable
from game.rules.arena.grapple import Grapple
from game.rules.arena.guards import GiveGround, Parry, Taunt
from game.rules.arena.terms import Refusal
from game.rules.arena.turns import EndTurn, Yield, advance
from game.rules.dice import Dice


def offered_by_traits(bout: Bout) -> list[Action]:
    traits = bout.traits_of(bout.turn.fighter)
    return [action for trait in traits if isinstance(trait, Acts) for action in trait.offer(bout)]


ACTIONS: tuple[Callable[[Bout], Iterable[Action]], ...] = (
    charges,
    Disengage.choices,
    offered_by_traits,
    Push.choices,
    Grapple.choices,
    kit_changes,
    PickUp.choices,
    SecondWind.choices,
    CallForWeapon.choices,
    Parry.choices,
    GiveGround.choices,
    Taunt.choices,
    Yield.choices,
    EndTurn.choices,
)
"""All that a man may try, besides a move or a plain attack. Each lists those that may be legal now."""


class IllegalActionError(ValueError):
    def __init__(self, action: Action, refusal: Refusal) -> None:
        super().__init__(action, refusal)
        self.refusal = refusal


def resolve(bout: Bout, action: Action, dice: Dice) -> list[Event]:
    return enact(bout, action, dice).events


def enact(bout: Bout, action: Action, dice: Dice) -> Scene:
    """The events of an action, and the bout that they lead to."""
    if refusal := action.refusal(bout):
        raise IllegalActionError(action, refusal)
    return enact_legal(bout, action, dice)


def enact_legal(bout: Bout, action: Action, dice: Dice) -> Scene:
    """For a search, which plays one action under many falls of the dice and asks only once."""
    scene = Scene(bout, dice)
    action.perform(scene)
    advance(scene, turn_over=isinstance(action, EndTurn))
    return scene


def legal_actions(bout: Bout) -> list[Action]:
    return [*map(Move, reachable(bout)), *legal_in_place(bout)]


def legal_in_place(bout: Bout) -> list[Action]:
    """Every legal action but the moves: the plain attacks, the rest against each foe, and then all else."""
    if bout.over:
        return []
    ap, nobody = bout.turn.ap, len(bout.fighters)
    others = [it for kind in ACTIONS for it in kind(bout) if it.ap(bout) <= ap and it.obstacle(bout) is None]
    others.sort(key=lambda action: getattr(action, "target", nobody))
    return [*attacks_in_reach(bout), *others]
