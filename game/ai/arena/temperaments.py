"""What each temperament likes more than it should. `tools.computer.temperaments` measures what that costs."""

from game.ai.arena.evaluation import Leanings
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Temperament
from game.rules.dice import SeededDice

EAGERNESS: Leanings = {"trek": -2.0, "foe's health": -0.4}
"""Everyone's. Two men who wait for an opening are lashed alike, which is as fair as fighting and duller."""
LEANINGS: dict[Temperament, Leanings] = {
    Temperament.PLAIN: {},
    Temperament.BRAWLER: {"foe's health": -0.4, "exposure": 0.2, "beside": 0.05},
    Temperament.COUNTER_FIGHTER: {"exposure": -0.2, "parrying": 0.06, "foe's outreached": 0.1},
    Temperament.CRIPPLER: {"foe's wounds": 2.0},
    Temperament.SHOWMAN: {"favour": 1.5, "foe's ap": -0.4, "foe's prone": 0.25, "taunting": 0.05},
}


def leanings_of(bout: Bout, moodiness: float, seed: int) -> Leanings:
    """The actor's own, and on top of them a mood: any temperament, overdone, for this turn alone."""
    leanings = {**EAGERNESS, **LEANINGS[bout.actor.temperament]}
    if moodiness:
        mood = SeededDice(seed, stream=f"mood {bout.round} {bout.turn.fighter}").pick(list(Temperament))
        for name, weight in LEANINGS[mood].items():
            leanings[name] = leanings.get(name, 0.0) + moodiness * weight
    return leanings
