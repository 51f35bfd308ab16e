"""The exact chance of a trial's goal when side 1 plays its best for it, and side 2 its best against it.

This is expectimax over the real rules, in fractions. It leaves out only what provably cannot matter:

- A move is tried a step at a time. Steps make up every path, and a man may think again after each.
- A branch is cut once it cannot change the choice above it (alpha-beta, and Ballard's Star1 at the dice).
- In the last turn, a man who has too few AP to get at the goal is not followed further (`bounds.py`).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from game.ai.trials.bounds import ap_needed
from game.grid.disengage import provoked
from game.grid.movement import steps_from
from game.rules.arena.action import Action, Scene
from game.rules.arena.attacks import Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.footwork import Disengage, Move, reachable
from game.rules.arena.goal import Trial
from game.rules.arena.grapple import FromHold
from game.rules.arena.resolve import enact_legal, legal_in_place
from game.rules.arena.turns import EndTurn, Yield
from game.rules.dice import outcomes

MOST_WORK = 60_000
"""Outcomes of actions that solving one trial may take."""
NEVER, SURE = Fraction(0), Fraction(1)
_GUESSES = Fraction(94, 100), Fraction(84, 100), Fraction(3, 4), Fraction(3, 5), Fraction(1, 3), NEVER
"""Asking first whether a chance is high cuts most lines at their first miss."""
_RARE = Fraction(1, 40)
_HAIR = Fraction(1, 10**60)
"""Less than any two chances can differ by."""
_PREPARING, _ENDING = Drop | Sheathe | Disengage, EndTurn | Yield
"""Neither kind lowers `ap_needed`."""

_Bounds = tuple[Fraction, Fraction]
"""The least and the most that a position may be worth."""
_OPEN, _MET, _FAILED = (NEVER, SURE), (SURE, SURE), (NEVER, NEVER)


@dataclass(slots=True)
class _Way:
    """One outcome of an action."""

    then: Bout
    share: Fraction
    least: Fraction = NEVER
    most: Fraction = SURE


class TooLargeError(Exception):
    def __str__(self) -> str:
        return (
            f"it has too many ways to go: solving a trial may take {MOST_WORK:,} outcomes of actions. "
            'Give it fewer "ap", "turns" or men.'
        )


class Search:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.work, self.most_work = 0, MOST_WORK
        self._known: dict[Bout, _Bounds] = {}

    def chance(self, bout: Bout) -> Fraction:
        for guess in _GUESSES:
            if (found := self._value(bout, guess, SURE)) > guess:
                break
        return found

    def is_best(self, bout: Bout, action: Action) -> bool:
        """Whether it gives nothing away."""
        best = self.chance(bout)
        if bout.actor.side == 1:
            return self._after(bout, action, best - _HAIR, best) >= best
        return self._after(bout, action, best, best + _HAIR) <= best

    def best_step(self, bout: Bout) -> Action:
        """Of the best actions, one that is still best with the fewest AP, so that none is wasted."""
        best, lean = self.chance(bout), bout
        while lean.turn.ap and self._is_worth(less := lean.with_turn(ap=lean.turn.ap - 1), best):
            lean = less
        if best == (NEVER if bout.actor.side == 1 else SURE):
            return EndTurn()
        return next(it for it in self._choices(lean) if self.is_best(lean, it))

    def outcomes(self, bout: Bout, action: Action) -> Iterator[tuple[Scene, Fraction]]:
        for outcome in outcomes(partial(enact_legal, bout, action), failures_first=True):
            self.work += 1
            if self.work > self.most_work:
                raise TooLargeError
            yield outcome

    def _is_worth(self, bout: Bout, best: Fraction) -> bool:
        """Fewer AP can only make it worse for the man who is to move."""
        if bout.actor.side == 1:
            return self._value(bout, best - _HAIR, best) >= best
        return self._value(bout, best, best + _HAIR) <= best

    def _value(self, bout: Bout, low: Fraction, high: Fraction) -> Fraction:
        """Exact if it is between `low` and `high`. Otherwise the true value is as far out, or further."""
        least, most = self._bounds(bout)
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        if bout.actor.side == 1:
            best = least
            for action in self._choices(bout):
                best = max(best, self._after(bout, action, max(low, best), high))
                if best >= high or best == most:
                    break
        else:
            best = most
            for action in self._choices(bout):
                best = min(best, self._after(bout, action, low, min(high, best)))
                if best <= low or best == least:
                    break
        self._known[bout] = least if best <= low else best, most if best >= high else best
        return best

    def _after(self, bout: Bout, action: Action, low: Fraction, high: Fraction) -> Fraction:
        """As `_value`. Each outcome is first asked only what is cheap to answer, and the rare ones last."""
        least, most = NEVER, SURE

        def narrow(way: _Way, bounds: _Bounds) -> None:
            nonlocal least, most
            if bounds[0] > way.least:
                least, way.least = least + way.share * (bounds[0] - way.least), bounds[0]
            if bounds[1] < way.most:
                most, way.most = most - way.share * (way.most - bounds[1]), bounds[1]

        def ask(way: _Way, cheaply: bool) -> None:
            if way.least < way.most and low < most and least < high:
                floor, ceiling = way.most - (most - low) / way.share, way.least + (high - least) / way.share
                if cheaply and floor <= 0:
                    floor = low
                if cheaply and ceiling >= 1:
                    ceiling = high
                if floor < ceiling:
                    self._value(way.then, floor, ceiling)
                    narrow(way, self._bounds(way.then))

        unsure = []
        for scene, share in self.outcomes(bout, action):
            if share == 1:
                return self._value(scene.bout, low, high)
            narrow(way := _Way(scene.bout, share), self._bounds(scene.bout))
            if share > _RARE:
                ask(way, cheaply=True)
            if most <= low or least >= high:
                break
            unsure.append(way)
        else:
            unsure.sort(key=lambda it: -it.share)
            for cheaply in True, False:
                for way in unsure:
                    ask(way, cheaply)
        return most if most <= low else least

    def _bounds(self, bout: Bout) -> _Bounds:
        met = self.trial.verdict(bout)
        if met is None and (known := self._known.get(bout)):
            return known
        if met is None and ap_needed(self.trial, bout, bout.actor.at) > bout.turn.ap:
            met = bout.actor.side == 2
        return _OPEN if met is None else _MET if met else _FAILED

    def _choices(self, bout: Bout) -> list[Action]:
        """Every legal action and step, but those that leave too few AP. The likeliest come first."""
        trial, at, ap = self.trial, bout.actor.at, bout.turn.ap
        spare, near = ap - ap_needed(trial, bout, at), reachable(bout)
        steps = [it for it in steps_from(bout.grid, at) if it.to in near and it.ap <= ap]
        useful = [it.to for it in steps if it.ap + ap_needed(trial, bout, it.to) <= ap]
        aims = trial.goal.reach or [bout.fighters[foe].at for foe in bout.foes(bout.turn.fighter)]
        useful.sort(key=lambda to: min((to[0] - x) ** 2 + (to[1] - y) ** 2 for x, y in aims))
        if steps and not useful and provoked(bout.threats, at):
            # A wound would stop him with his AP unspent, whichever way he had meant to go.
            useful = [steps[0].to]
        others = [
            it
            for it in legal_in_place(bout)
            if spare == ap
            or (it.cost <= spare if isinstance(it, _PREPARING) else not isinstance(it, _ENDING))
        ]
        wary = trial.goal.only_to_last and bout.actor.side == 1
        return sorted([*map(Move, useful), *others], key=partial(_promise, wary))


def _promise(wary: bool, action: Action) -> int:
    if isinstance(action, Hostile | FromHold):
        return 2 * wary
    return 3 if isinstance(action, Yield) else 2 * (not wary) if isinstance(action, EndTurn) else 1
