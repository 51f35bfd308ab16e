"""Bouts of the computer against itself, and what each position in them turned out to be worth."""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.levels import Level
from game.ai.arena.lookahead import Plan
from game.ai.arena.network import Network
from game.ai.arena.players import Computer, random_action
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.match import Match
from game.rules.arena.resolve import enact, legal_actions
from game.rules.arena.terms import Part
from game.rules.arena.turns import EndTurn, Yield
from game.rules.arena.victory import LAST_ROUND
from game.rules.dice import SeededDice
from game.storage.content import load_content
from tools.computer.random_bouts import lined_up, random_ground, random_type, shipped_ground, varied

LEVEL = Level(
    widths=(4, 1, 1, 1, 0), parts=len(Part), attacks=2, sketch=0.3, finalists=3, grains=(0.01, 0.3), guarded=3
)
"""Nearly as good as the champion's, in half the time."""
TEAMS = {(1, 1): 80, (2, 1): 3, (1, 2): 3, (2, 2): 7, (3, 2): 1, (2, 3): 1, (3, 3): 4.5, (4, 4): 0.5}
"""How often each is played. Duels are the quickest, and most of what they teach carries over."""
STRAYING = 0.1
"""The share of turns that start with a random action, so that he learns what he would never try."""
TRACE = 0.6
"""How much of a later surprise is put down to the turn before it."""
DECIDED = 0.01


class Sample(NamedTuple):
    bout: Bout
    chance: float
    """Side 1's."""


class _Turn(NamedTuple):
    bout: Bout
    guessed: float
    """By the evaluation alone."""
    searched: float
    strayed: bool


_content = cache(load_content)


def opening(chance: Random) -> Bout:
    """Some start hurt, or near the round limit, or holding out, since few bouts would come to that."""
    content = _content()
    shipped = chance.random() < 0.5
    usual = chance.random() < (0.8 if shipped else 0.2)
    ground = shipped_ground(content, "colosseum") if usual else random_ground(chance)
    (sizes,) = chance.choices(list(TEAMS), list(TEAMS.values()))
    sides = [
        [random_type(content, chance, shipped or chance.random() < 0.2) for _ in range(it)] for it in sizes
    ]
    if sizes[0] == sizes[1] and chance.random() < 0.2:
        sides[1] = sides[0]
    setup = lined_up(content, ground, sides)
    men = list(setup.fighters)
    if chance.random() < 0.25:
        men = [varied(man, chance) for man in men]
    hold = chance.randint(2, 7) if chance.random() < 0.08 else 0
    late = not hold and chance.random() < 0.06
    for who, man in enumerate(men):
        favoured = sizes[man.side - 1] > min(sizes) or (hold and man.side == 1)
        health = chance.randint(man.full_health // 6, man.full_health * 2 // 3) if favoured else man.health
        men[who] = replace(man, health=health, favour=chance.randint(0, 15) if late else 0)
    bout = Match(replace(setup, fighters=tuple(men), hold=hold), chance.getrandbits(32)).bout
    return replace(bout, round=LAST_ROUND - chance.randint(1, 6)) if late else bout


def self_play(network: Network, seed: int) -> list[Sample]:
    """One bout's positions, each as a turn starts."""
    chance, dice = Random(seed), SeededDice(seed)
    bout = opening(chance)
    computer = Computer(bout, network)
    evaluation = computer.evaluation(1, {})
    turns: list[_Turn] = []
    while not bout.over and not _decided(turns):
        me, best = bout.turn.fighter, computer.think(bout, LEVEL, {})[0]
        searched = best.chance if bout.actor.side == 1 else 1 - best.chance
        turns.append(_Turn(bout, evaluation.chance(bout), searched, chance.random() < STRAYING))
        plan = Plan(_stray(bout, chance)) if turns[-1].strayed else best.plan
        while True:
            rolls, bout = dice.rolls, enact(bout, plan.action if plan else EndTurn(), dice).bout
            if plan is None or bout.over or bout.turn.fighter != me:
                break
            # While no die has been rolled, the plan is as good as it was.
            plan = plan.then if dice.rolls == rolls else None
            if plan is None or plan.action.refusal(bout):
                plan = computer.think(bout, LEVEL, {})[0].plan
    return _samples(turns)


def _stray(bout: Bout, chance: Random) -> Action:
    if chance.random() < 0.5:
        action = random_action(bout, SeededDice(chance.getrandbits(32)))
    else:
        action = chance.choice(legal_actions(bout))
    return EndTurn() if isinstance(action, Yield) else action


def _decided(turns: list[_Turn]) -> bool:
    """The rest would teach little."""
    return len(turns) > 4 and not any(DECIDED < turn.searched < 1 - DECIDED for turn in turns[-4:])


def _samples(turns: list[_Turn]) -> list[Sample]:
    """A position is worth what the search found there, plus what later searches found the evaluation to miss.

    Each search averages over the dice, so their luck is left out, and far fewer bouts are needed.
    """
    samples, surprise = [], 0.0
    for turn in reversed(turns):
        worth = turn.searched + (0.0 if turn.strayed else TRACE * surprise)
        surprise = worth - turn.guessed
        samples.append(Sample(turn.bout, min(1.0, max(0.0, worth))))
    return samples
