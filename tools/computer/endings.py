"""Endings with a sure win this turn, and whether the computer takes it.

python -m tools.computer.endings [--level LEVEL] [-n ENDINGS]
"""

from argparse import ArgumentParser
from collections import Counter
from functools import cache, partial
from random import Random

from msgspec.structs import replace

from game.ai.arena.branches import EXACT, branches, failure
from game.ai.arena.levels import LEVELS
from game.ai.arena.players import Computer, random_action
from game.ai.batch import play_games
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout
from game.rules.arena.match import Match
from game.rules.arena.resolve import legal_actions
from game.rules.arena.turns import EndTurn
from game.rules.arena.victory import LAST_ROUND
from game.rules.dice import SeededDice
from tools.balance.duels import add_batch_options, roster
from tools.random_play import random_setup

DEPTH = 3
"""A win is sure if this many actions force it, ending the turn included."""


def random_ending(chance: Random) -> Bout:
    """A bout of random play, put in its last round or in a hold, with hurt men. It may have no sure win."""
    setup = random_setup(roster(), chance)
    men = [
        man
        for side in (1, 2)
        for man in [it for it in setup.fighters if it.side == side][: chance.choice((1, 1, 2))]
    ]
    match, dice = Match(replace(setup, fighters=tuple(men)), 0), SeededDice(chance.getrandbits(32))
    bout = match.bout
    for _ in range(chance.randint(0, 25)):
        match.play(random_action(match.bout, dice))
        if match.bout.over:
            break
        bout = match.bout
    me = bout.turn.fighter
    for who, man in enumerate(bout.fighters):
        if man.fighting:
            health, bleeding = chance.randint(1, 9), chance.choice((0, 0, 0, 1, 2))
            bout = bout.with_fighter(who, health=health, bleeding=bleeding, favour=chance.randint(0, 6))
    order = (*(who for who in bout.order if who != me), me)
    bout = replace(bout, order=order).with_turn(ap=chance.randint(0, 8), attacked=chance.random() < 0.3)
    kind, foe = chance.random(), bout.foes(me)[0]
    if kind < 0.35:
        return replace(bout, round=5, hold=5)
    if kind < 0.7:
        return replace(bout, round=LAST_ROUND)
    if (
        len(bout.actor.free_hands) == 2
        and foe in _beside(bout)
        and not any(it.grappling for it in bout.fighters)
    ):
        return bout.with_fighter(me, holding=foe, prone=False).with_fighter(foe, held_by=me)
    return bout


def _beside(bout: Bout) -> list[int]:
    reached = bout.threatened_by(bout.turn.fighter)
    return [who for who, man in enumerate(bout.fighters) if man.at in reached]


def sure_win(bout: Bout) -> list[Action]:
    """One way to force it, by brute force. Only the first action is sure to be legal whatever the dice do."""
    me, side = bout.turn.fighter, bout.actor.side

    @cache
    def forced(now: Bout, depth: int) -> list[Action] | None:
        if now.over or now.turn.fighter != me:
            return [] if now.over and now.winner == side else None
        for action in [EndTurn()] if depth == 1 else reversed(legal_actions(now)):
            failed, blows = failure(now, action)
            # The outcomes of several blows are too many to walk.
            if len(blows) > 1 or (rest := forced(failed, depth - 1)) is None:
                continue
            if all(forced(then, depth - 1) is not None for then in branches(now, action, EXACT)):
                return [action, *rest]
        return None

    return next((way for depth in range(1, DEPTH + 1) if (way := forced(bout, depth))), [])


def always_wins(bout: Bout, level: str) -> bool:
    """Whether he wins this turn under every fall of the dice."""
    computer, me = Computer(bout), bout.turn.fighter

    @cache
    def wins(now: Bout) -> bool:
        if now.over or now.turn.fighter != me:
            return now.over and now.winner == bout.actor.side
        return all(map(wins, branches(now, computer.choose(level, now, 0, 0), EXACT)))

    return wins(bout)


def _try(level: str, _: int, seed: int) -> tuple[str, bool]:
    chance = Random(seed)
    while True:
        way = sure_win(bout := random_ending(chance))
        # Most need only the turn to be ended, and would crowd out the rest.
        if way and (way != [EndTurn()] or chance.random() < 0.3):
            return way[0].name, always_wins(bout, level)


def main() -> None:
    parser = ArgumentParser(description="Count the sure wins that the computer throws away.")
    parser.add_argument("--level", choices=LEVELS, default="champion")
    add_batch_options(parser, 2000, "to end")
    options = parser.parse_args()
    found = list(play_games(partial(_try, options.level), options.n, options.seed, options.jobs))
    starts = ", ".join(f"{name} {count}" for name, count in Counter(name for name, _ in found).most_common())
    lost = [number for number, (_, won) in enumerate(found) if not won]
    print(f"Thrown away: {len(lost)} of {options.n}", *lost)
    print(f"The wins start with: {starts}")


if __name__ == "__main__":
    main()
