"""What a run of strokes does to a man, kept as odds so that it can be weighed in more ways than one."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.arena.worth import Effect

Stake = Callable[[int, float], float]
"""What a man is worth with this health, and this share left by his wounds."""


class Toll(NamedTuple):
    """A man partway through a foe's turn."""

    stake: Stake
    states: dict[tuple[int, float], float]
    """The chance of each health that he may be left with, and of each share that his wounds leave."""
    delay: float = 0.0
    standing: float = 1.0

    @property
    def worth(self) -> float:
        return sum([chance * self.stake(*state) for state, chance in self.states.items()]) - self.delay

    def after(self, hit: float, effects: tuple[Effect, ...]) -> "Toll":
        """One more stroke, with this chance of these effects."""
        states = {state: odds * (1 - hit) for state, odds in self.states.items()}
        delayed = 0.0
        for (health, left), odds in self.states.items():
            for chance, damage, share, delay in effects:
                if damage < health:
                    state, part = (health - damage, round(left * share, 3)), odds * hit * chance
                    states[state] = states.get(state, 0.0) + part
                    delayed += part * delay
        standing = sum(states.values())
        return Toll(self.stake, states, self.delay * standing / (self.standing or 1) + delayed, standing)
