"""What each temperament likes more than it should. `tools.computer.temperaments` measures what that costs."""

from game.ai.arena.evaluation import Leanings
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Temperament
from game.rules.dice import SeededDice

EAGERNESS: Leanings = {"trek": -0.8}
"""Everyone's. Two men who wait far apart are lashed alike, which is as fair as fighting and much duller."""
LEANINGS: dict[Temperament, Leanings] = {
    Temperament.PLAIN: {},
    Temperament.BRAWLER: {"foe's health": -1.5, "exposure": 0.3, "beside": 0.08},
    Temperament.COUNTER_FIGHTER: {"exposure": -0.35, "incoming": -0.2, "foe's outreached": 0.2},
    Temperament.CRIPPLER: {"foe's wounds": 3.5},
    Temperament.SHOWMAN: {"favour": 2.0, "foe's ap": -0.8, "foe's prone": 0.4, "beside": -0.28},
}


def leanings_of(bout: Bout, moodiness: float, seed: int) -> Leanings:
    """The actor's own, and on top of them a mood: any temperament, overdone, for this turn alone."""
    leanings = {**EAGERNESS, **LEANINGS[bout.actor.temperament]}
    if moodiness:
        mood = SeededDice(seed, stream=f"mood {bout.round} {bout.turn.fighter}").pick(list(Temperament))
        for name, weight in LEANINGS[mood].items():
            leanings[name] = leanings.get(name, 0.0) + moodiness * weight
    return leanings
