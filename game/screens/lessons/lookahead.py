"""Plays a drill ahead with dice of its own, so that the coach asks only for what can still work."""

from collections.abc import Iterator, Sequence
from math import dist

from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move, reachable
from game.rules.arena.match import Decision
from game.rules.arena.resolve import enact
from game.rules.arena.turns import EndTurn
from game.rules.dice import Dice, SeededDice
from game.screens.lessons.goals import met, shows_his_blow
from game.screens.lessons.lesson_file import PARTNER, Goal, Step
from game.screens.lessons.partner import oblige

_TRIES = 24
"""An outcome with an even chance is missed once in millions."""


def _played(level: str, bout: Bout, actions: Sequence[Action], dice: Dice) -> Iterator[tuple[Decision, Bout]]:
    """The pupil's actions, and then the partner's turn if they end his."""
    left = list(actions)
    while not bout.over and (left or bout.turn.fighter == PARTNER):
        action = left.pop(0) if left else oblige(level, bout, 0, 0)
        if action.refusal(bout):
            return
        scene = enact(bout, action, dice)
        yield Decision(bout, action, scene.events, final=True), scene.bout
        bout = scene.bout


def can_meet(step: Step, level: str, bout: Bout, actions: Sequence[Action]) -> bool:
    for seed in range(_TRIES):
        dice = SeededDice(seed, "rehearsal")
        if any(met(step, decision) for decision, _ in _played(level, bout, actions, dice)):
            return True
        if not dice.rolls:
            break
    return False


def next_turn(level: str, bout: Bout) -> Bout:
    """One way that things may stand when the pupil has ended this one."""
    *_, (_, after) = _played(level, bout, [EndTurn()], SeededDice(0, "rehearsal"))
    return after


def tile_for(step: Step, level: str, bout: Bout) -> Tile | None:
    """Beside the partner, or straight toward him."""
    at, there, routes = bout.actor.at, bout.fighters[PARTNER].at, reachable(bout)
    tiles = [
        tile
        for tile in routes
        if distance(tile, there) == 1 or (tile[1] == at[1] and distance(tile, there) < distance(at, there))
    ]
    # His body hides the tile above him.
    tiles.sort(
        key=lambda it: (
            distance(it, there),
            it[1] < there[1],
            routes[it].hazards,
            routes[it].ap,
            dist(it, at),
        )
    )
    if step.goal is Goal.POINTED:
        return next((tile for tile in reversed(tiles) if shows_his_blow(bout, tile)), None)
    return next((tile for tile in tiles if can_meet(step, level, bout, [Move(tile)])), None)
