"""A bout between computer players."""

from game.ai.arena.players import Computer
from game.rules.arena.match import Match, Setup


def play_out(setup: Setup, levels: tuple[str, str], seed: int) -> Match:
    """`levels` are side 1's and side 2's."""
    return play_on(Match(setup, seed), levels)


def play_on(match: Match, levels: tuple[str, str]) -> Match:
    """From wherever it has got to."""
    computer = Computer(match.bout)
    while not match.bout.over:
        level = levels[match.bout.actor.side - 1]
        match.play(computer.choose(level, match.bout, match.dice.seed, match.decided))
    return match
