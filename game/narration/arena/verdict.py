"""A review's verdict: what decided the bout, and its biggest swing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_CLEAR = 15
"""Over a whole bout, fewer points than this may be only the evaluation's error."""
_FAVOURITE = 70


class Swing(NamedTuple):
    """One turn, in whole points of chance for the side that moved."""

    round: int
    side: int
    dice: int
    choices: int


def verdict(
    swings: Sequence[Swing], names: Mapping[int, str], start: Mapping[int, int], winner: int | None
) -> tuple[str, str]:
    """Two sentences, of which the second may be empty. `names` and the chance at the `start` are by side."""
    side = winner or 1
    dice = sum(it.dice if it.side == side else -it.dice for it in swings)
    skill = sum(it.choices if it.side == side else -it.choices for it in swings)
    cause = _why_he_won(start[side], dice, skill) if winner else _with_no_winner(dice, skill)
    return cause.format(he=names[side], other=names[3 - side]), _biggest(swings, names)


def _why_he_won(start: int, dice: int, skill: int) -> str:
    if skill <= -_CLEAR:
        if dice < _CLEAR:
            return "{other} chose better, but {he} began too far ahead."
        return "{other} chose better, but the dice gave it to {he}."
    if skill >= _CLEAR:
        if dice <= -_CLEAR:
            return "{he} won against the dice, by choosing better."
        return "{he} won by choosing better." if skill >= dice else "{he} chose better, and had the dice too."
    if start >= _FAVOURITE:
        return "{he} began as the favourite, and neither dice nor choices upset that."
    return "There was little between their choices, and the dice gave it to {he}."


def _with_no_winner(dice: int, skill: int) -> str:
    if abs(skill) >= max(_CLEAR, abs(dice)):
        return "{he} has chosen better." if skill > 0 else "{other} has chosen better."
    if abs(dice) >= _CLEAR:
        return "The dice have favoured {he}." if dice > 0 else "The dice have favoured {other}."
    return "There is little between them, in dice or in choices."


def _biggest(swings: Sequence[Swing], names: Mapping[int, str]) -> str:
    number, side, dice, choices = max(swings, key=lambda it: max(abs(it.dice), abs(it.choices)))
    if (points := max(abs(dice), abs(choices))) < _CLEAR:
        return ""
    if points == abs(dice):
        words = "The biggest swing came in round {}, when the dice gave {} {} points."
        return words.format(number, names[side if dice > 0 else 3 - side], points)
    if choices > 0:
        return f"The biggest swing came in round {number}, when good play won {names[side]} {points} points."
    return f"The biggest swing came in round {number}, when poor play cost {names[side]} {points} points."
