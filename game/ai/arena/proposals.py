"""Whole turns that look promising, found cheaply.

A turn is sketched along the line on which every roll fails, where most actions lead to the same few bouts.
What an action stands to gain from the dice is worked out once, and added on as log odds.
"""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai.arena.branches import Branches
from game.ai.arena.evaluation import SUREST, log_odds_of
from game.ai.arena.levels import Level
from game.ai.arena.lookahead import Lookahead, Plan, reluctance
from game.ai.arena.rearming import changes_of_kit
from game.ai.arena.tiles import Tiles
from game.grid.prices import Price
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Drop, Notch, Sheathe
from game.rules.arena.footwork import Move, reachable
from game.rules.arena.guards import GUARDS
from game.rules.arena.turns import EndTurn, Yield
from game.rules.arena.victory import LAST_ROUND

POOR_TRADE = 0.25
"""A change of kit that loses more log odds than this is not thought through."""
SPARE_AP = 0.4
"""What one is worth toward a guard, in damage."""
_HARM = "health", "wounds", "bleeding", "dazed", "favour"
_GIVING_UP = EndTurn, Yield, Sheathe, Drop


class Proposal(NamedTuple):
    score: float
    """The log odds of winning, roughly."""
    plan: Plan | None


class Step(Struct, frozen=True, gc=False):
    actions: tuple[Action, ...]
    failed: Bout
    """Afterwards, if every roll fails."""
    upside: float = 0.0
    opening: tuple[Bout, float] | None = None
    """What a success changes besides wounds, such as a hold or a stagger, and its chance."""


class Proposer:
    """For one decision."""

    def __init__(self, bout: Bout, ahead: Lookahead, tiles: Tiles, level: Level) -> None:
        self._bout, self._budget, self._aims = bout, level.budget(bout), level.aims(bout)
        self._ahead, self._tiles, self._level = ahead, tiles, level
        self._crowded = len(bout.foes(bout.turn.fighter)) > 1
        self._thorough = bout.round == LAST_ROUND
        """Favour may now decide at a stroke, so he tries every tile, and every guard on it."""
        self._best: dict[tuple[Bout, bool], Proposal] = {}
        self._upsides: dict[object, float] = {}
        self._guards: dict[object, Proposal] = {}
        self._gains: dict[Action, tuple[float, int]] = {}
        """What each action gained and the AP that it cost, where it was last tried."""

    def proposals(self) -> list[Proposal]:
        """One for each way to start, best first."""
        return sorted(self._options(self._bout, 0, just_moved=False), key=attrgetter("score"), reverse=True)

    def _options(self, bout: Bout, depth: int, just_moved: bool) -> Iterator[Proposal]:
        steps = [self._step(bout, action) for action in self._candidates(bout, depth)]
        if self._thorough and not depth:
            steps += [self._step(bout, Move(tile)) for tile in reachable(bout)]
        elif not just_moved:
            steps += [self._move(bout, tile, price) for tile, price in self._tiles.worth_trying(bout)]
        if not depth:
            least = self._ahead.score(bout) - POOR_TRADE
            steps += [Step(*it) for it in changes_of_kit(bout) if self._ahead.score(it[1]) > least]
        self._budget -= len(steps) * (bool(depth) or self._crowded)
        width = self._level.widths[depth]
        if width:
            steps.sort(key=self._promise, reverse=True)
        if not depth:
            steps = _varied(steps, (width + 1) // 2)
        followed = 0
        while followed < min(width, len(steps)) and self._budget > 0:
            step, followed = steps[followed], followed + 1
            # Notching is no decision of its own, and an archer would see half as far if it counted.
            yield self._proposal(step, max(1, depth + (not isinstance(step.actions[-1], Notch))))
        rest = sorted(steps[followed:], key=lambda it: self._ahead.score(it.failed) + it.upside, reverse=True)
        guarded = len(rest) if self._thorough else self._level.guarded
        for place, step in enumerate(rest):
            yield self._proposal(step, len(self._level.widths) + (place >= guarded))

    def _best_from(self, bout: Bout, depth: int, just_moved: bool) -> Proposal:
        """At his last depth he thinks only of a guard, and past it of nothing."""
        if depth > len(self._level.widths):
            return Proposal(self._ahead.score(bout), None)
        stop = self._stop(bout)
        if depth == len(self._level.widths) or not bout.turn.ap or not self._ahead.goes_on(bout):
            return stop
        if (key := (bout, just_moved)) not in self._best:
            self._best[key] = max((stop, *self._options(bout, depth, just_moved)), key=attrgetter("score"))
        return self._best[key]

    def _stop(self, bout: Bout) -> Proposal:
        """Ending the turn here, on the best guard. Its gain is found once a place."""
        ahead = self._ahead
        if not bout.turn.ap or not ahead.goes_on(bout):
            return Proposal(ahead.score(bout), None)
        place = min(2, bout.turn.ap), bout.actor.helpless, *[man.at for man in bout.fighters]
        key = bout if self._thorough else place
        if key not in self._guards:
            best = Proposal(0.0, None)
            for guard in GUARDS:
                if not guard.refusal(bout):
                    gain = ahead.score(ahead.failure(bout, guard)[0]) - ahead.score(bout)
                    best = Proposal(gain, Plan(guard)) if gain > best.score else best
            self._guards[key] = best
        gain, plan = self._guards[key]
        return Proposal(ahead.score(bout) + gain, plan)

    def _proposal(self, step: Step, depth: int) -> Proposal:
        moved = isinstance(step.actions[-1], Move)
        score, if_it_fails = self._best_from(step.failed, depth, moved)
        then = if_it_fails
        if step.opening:
            opened, chance = step.opening
            further, then = self._best_from(opened, depth, moved)
            score += chance * (further - self._ahead.score(opened) - score + self._ahead.score(step.failed))
        if step.upside:
            # Hopes can add up to more than a certainty, but must not outrank one.
            score = min(score + step.upside, SUREST + (score + step.upside) / 100)
        plan = Plan(step.actions[-1], then, if_it_fails)
        for action in reversed(step.actions[:-1]):
            plan = Plan(action, plan, plan)
        return Proposal(score - sum(map(reluctance, step.actions)), plan)

    def _promise(self, step: Step) -> tuple[bool, float]:
        """Whether there is more to find after it, and a guess at the best turn that starts so."""
        moved = isinstance(step.actions[-1], Move)
        rest, strikes = self._potential(step.failed, moved)
        if step.opening:
            opened, chance = step.opening
            rest += chance * (self._potential(opened, moved)[0] - rest)
        return strikes or not moved, self._ahead.score(step.failed) + step.upside + rest

    def _potential(self, bout: Bout, in_place: bool) -> tuple[float, bool]:
        """What his AP might still gain, going by damage alone, and whether he can strike at all."""
        if not bout.turn.ap or not self._ahead.goes_on(bout):
            return 0.0, False
        best, strikes = SPARE_AP * min(2, bout.turn.ap), False
        for foe in bout.foes(bout.turn.fighter):
            threat = self._ahead.evaluation.features.threat(bout, foe, in_place)
            if threat.damage:
                best, strikes = max(best, threat.damage + SPARE_AP * min(2, threat.spare_ap)), True
        return best * self._point_of_damage, strikes

    @cached_property
    def _point_of_damage(self) -> float:
        """In log odds, to the nearest foe."""
        bout, men = self._bout, self._bout.fighters
        foe = min(bout.foes(bout.turn.fighter), key=lambda it: distance(men[it].at, bout.actor.at))
        sound = bout.with_fighter(foe, health=men[foe].health + 3)
        return max(0.01, (self._ahead.score(bout) - self._ahead.score(sound)) / 3)

    def _choices(self, bout: Bout) -> list[Action]:
        """What he can do where he stands, but for giving up the turn, the bout or what he holds."""
        if not self._ahead.goes_on(bout) or not bout.turn.ap:
            return []
        legal = self._ahead.legal(bout)
        return [it for it in legal if not isinstance(it, _GIVING_UP) and not self._overlooked(bout, it)]

    def _overlooked(self, bout: Bout, action: Action) -> bool:
        if not isinstance(action, Attack) or action.part is None:
            return False
        # Aimed punches are most of the list, and an armed man has better to do.
        return action.part not in self._aims or (
            action.item == bout.unarmed.name and bool(bout.actor.weapons)
        )

    def _candidates(self, bout: Bout, depth: int) -> list[Action]:
        """After the first action, he weighs only the aimed and plain attacks that did best for the AP."""
        choices = self._choices(bout)
        tried = [it for it in choices if depth and isinstance(it, Attack) and it in self._gains]
        tried.sort(key=lambda it: self._gains[it][0] / self._gains[it][1], reverse=True)
        aimed, plain = [it for it in tried if it.part], [it for it in tried if not it.part]
        dropped = {*aimed[self._level.attacks :], *plain[self._level.attacks + 1 :]}
        return [it for it in choices if it not in dropped]

    def _step(self, bout: Bout, action: Action) -> Step:
        ahead, opening = self._ahead, None
        failed, blows = ahead.failure(bout, action)
        key = action, blows, *[bout.fighters[blow.target] for blow in blows]
        if (upside := self._upsides.get(key)) is None:
            outcomes = ahead.branches(bout, action, self._level.sketch)
            upside = log_odds_of(ahead.mean(outcomes)) - ahead.score(failed)
            opening = _opening(outcomes, failed)
            if not opening and isinstance(action, Attack):
                self._upsides[key] = upside
        # A gain that needs no roll, such as escaping the lash, cannot be had twice.
        gain = upside + min(0.0, ahead.score(failed) - ahead.score(bout))
        self._gains[action] = gain, max(1, action.ap(bout))
        return Step((action,), failed, upside, opening)

    def _move(self, bout: Bout, tile: Tile, price: Price) -> Step:
        """He is put on the tile, which is far quicker than walking. Each risk on the way is walked once."""
        turn, move = bout.turn, Move(tile)
        there = bout.with_fighter(turn.fighter, at=tile)
        there = there.with_turn(ap=turn.ap - price.ap, passed=turn.passed | price.provokes)
        if not price.provokes and not price.hazards:
            return Step((move,), there)
        if (key := (price.provokes, price.hazards)) not in self._upsides:
            walked = self._ahead.mean(self._ahead.branches(bout, move, self._level.sketch))
            self._upsides[key] = min(0.0, log_odds_of(walked) - self._ahead.score(there))
        return Step((move,), there, self._upsides[key])


def _varied(steps: list[Step], kept: int) -> list[Step]:
    """After the first few comes the best of each other kind, or the many attacks would crowd out the rest."""
    firsts = {step.actions[-1].name: step for step in reversed(steps)}
    return steps[:kept] + sorted(steps[kept:], key=lambda step: firsts[step.actions[-1].name] is not step)


def _opening(outcomes: Branches, failed: Bout) -> tuple[Bout, float] | None:
    chances: Branches = {}
    for then, chance in outcomes.items():
        if then is not failed and not then.over:
            men = [
                man if man == was else replace(man, **{it: getattr(was, it) for it in _HARM})
                for man, was in zip(then.fighters, failed.fighters, strict=True)
            ]
            if (unhurt := replace(then, fighters=tuple(men))) != failed:
                chances[unhurt] = chances.get(unhurt, 0.0) + chance
    return max(chances.items(), key=itemgetter(1), default=None)
