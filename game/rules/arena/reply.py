"""What a foe could do about an action on his next turn, found by beginning that turn."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from game.rules.arena.action import Action, Scene
from game.rules.arena.attacks import out_of_reach, usable_arms
from game.rules.arena.blow import weigh
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Ending
from game.rules.arena.forecast import endings, forecast
from game.rules.arena.turns import begin_turn


class ReturnBlow(Struct, frozen=True):
    """His basic attack on the actor."""

    chance: int
    near: bool
    """He can make it from where he is."""
    first: tuple[Action, ...]
    """What he does to get up or get loose before it."""


class Reply(Struct, frozen=True):
    """`before` and `after` are keyed by whether he is still held. He has no blow if he has not the AP."""

    before: dict[bool, ReturnBlow]
    """Were the action not taken."""
    after: dict[bool, ReturnBlow]
    """If its every roll fails."""
    breaks_free: Fraction | None
    """As his turn starts, given that the action leaves him held."""


@lru_cache(maxsize=256)
def reply(bout: Bout, action: Action, foe: int) -> Reply:
    then = forecast(bout, action).then
    return Reply(_return_blows(bout, foe), _return_blows(then, foe), _breaks_free(bout, action, foe))


def _turn_starts(bout: Bout, foe: int) -> list[Ending]:
    return endings(bout, lambda scene: begin_turn(scene, foe, bout.round))


def _breaks_free(bout: Bout, action: Action, foe: int) -> Fraction | None:
    held = freed = Fraction(0)
    for scene, share in endings(bout, action.perform):
        if scene[foe].held_by is not None:
            held += share
            freed += share * sum(
                odds for it, odds in _turn_starts(scene.bout, foe) if it[foe].held_by is None
            )
    return freed / held if held else None


def _return_blows(bout: Bout, foe: int) -> dict[bool, ReturnBlow]:
    if not bout.fighters[foe].fighting or not bout.actor.fighting:
        return {}
    blows = {}
    for scene, _ in _turn_starts(bout, foe):
        if blow := _return_blow(scene, bout.turn.fighter):
            blows[scene[foe].held_by is not None] = blow
    return blows


def _return_blow(scene: Scene, target: int) -> ReturnBlow | None:
    """With the first weapon that he can hurt with."""
    affordable = (it for it in usable_arms(scene.bout) if it.damaging and it.ap <= scene.bout.turn.ap)
    if (weapon := next(affordable, None)) is None:
        return None
    near = out_of_reach(scene.bout, target, weapon) is None
    first = []
    for remedy in [it.remedy for it in scene.bout.actor.stats.conditions if it.remedy]:
        # To come near he must be up and loose, however many turns that takes.
        in_time = not near or remedy.ap(scene.bout) + weapon.ap <= scene.bout.turn.ap
        if in_time and remedy.obstacle(scene.bout) is None:
            remedy.perform(scene)
            first.append(remedy)
    return ReturnBlow(weigh(scene.bout, scene.me, target, weapon).chance, near, tuple(first))
