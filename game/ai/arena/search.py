"""The best turn: the likeliest proposals are played through the rules, and the evaluation judges the ends."""

from operator import attrgetter
from typing import NamedTuple

from game.ai.arena.branches import EXACT, Branches
from game.ai.arena.evaluation import SUREST, log_odds_of
from game.ai.arena.levels import Level
from game.ai.arena.lookahead import Lookahead, Plan
from game.ai.arena.proposals import Proposer
from game.ai.arena.tiles import Tiles
from game.rules.arena.bout import Bout
from game.rules.arena.guards import GUARDS

CERTAIN = 1 - 1e-9


class Candidate(NamedTuple):
    score: float
    chance: float
    plan: Plan | None
    ends: Branches


def search(bout: Bout, ahead: Lookahead, tiles: Tiles, level: Level) -> list[Candidate]:
    """Best first. Each way to end the turn is always among them."""
    candidates = [_played_out(bout, None, ahead, level)]
    if bout.turn.ap:
        candidates += [_played_out(bout, Plan(it), ahead, level) for it in GUARDS if not it.refusal(bout)]
        budget = level.budget(bout)
        proposals = Proposer(bout, ahead, tiles, level).proposals()
        for proposal in proposals[: level.finalists]:
            candidates.append(_played_out(bout, proposal.plan, ahead, level))
            if (budget := budget - len(candidates[-1].ends)) < 0:
                break
        # Many proposals may promise a win that the dice can still spoil, and crowd out one that they cannot.
        for score, promising in proposals[level.finalists :]:
            if score < SUREST or any(it.chance > CERTAIN for it in candidates):
                break
            if _wins_without_luck(bout, promising, ahead):
                candidates.append(_played_out(bout, promising, ahead, level))
        # Each start has only one proposal, so the best turn may have come with a needless step before it.
        plan = max(candidates, key=attrgetter("score")).plan
        if plan and (rest := plan.if_it_fails) and not rest.action.refusal(bout):
            candidates.append(_played_out(bout, rest, ahead, level))
    return sorted(candidates, key=attrgetter("score"), reverse=True)


def _wins_without_luck(bout: Bout, plan: Plan | None, ahead: Lookahead) -> bool:
    """If every roll fails."""
    while plan and ahead.goes_on(bout) and not plan.action.refusal(bout):
        bout, plan = ahead.failure(bout, plan.action)[0], plan.if_it_fails
    return ahead.chance(bout) > CERTAIN


def _played_out(bout: Bout, plan: Plan | None, ahead: Lookahead, level: Level) -> Candidate:
    ends, cost = ahead.play(bout, plan, level.grains)
    if ahead.mean(ends) > CERTAIN:
        # The coarse dice may have hidden a way to lose.
        ends, cost = ahead.play(bout, plan, (EXACT,))
    chance = ahead.mean(ends)
    return Candidate(log_odds_of(chance) - cost, chance, plan, ends)
