"""The muster in words: its refusals, its sums and its ground. Every figure is read from the rules."""

from game.narration.english import commas
from game.narration.numbers import number
from game.rules.phalanx import clash, muster
from game.rules.phalanx.arrows import BOWSHOT
from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.terms import Reason, Refusal, Troops, other
from game.rules.phalanx.terrain import ROUGH, STREAM, WALL, surveyed
from game.tip import Tip

REFUSALS = {
    Refusal.TOO_SHALLOW: f"A file is at least {muster.LEAST_DEPTH} deep.",
    Refusal.TOO_DEEP: f"A file is at most {muster.GREATEST_DEPTH} deep.",
    Refusal.OFF_THE_FIELD: "The field is not wide enough for so long a line.",
    Refusal.ON_A_WALL: "That would put men where nobody can stand.",
    Refusal.LOCKED: "This battle is fought as it was drawn up.",
    Refusal.BAD_NAME: "Give your man a name.",
    Refusal.TOO_DEAR: "Your man’s kit costs more than his purse holds.",
}
TROOPS = {
    Troops.HOPLITES: Tip("Hoplites", "Heavy foot, with spear and shield."),
    Troops.ARCHERS: Tip(
        "Archers",
        f"Persian foot. While they stand they shoot, up to {BOWSHOT} m. "
        f"In a shove they have weight {number(clash.LIGHTLY_ARMED)}.",
    ),
}
GROUND = Tip(
    "The ground",
    "Blue is water, speckled is rough, dark cannot be crossed, and paler is higher. "
    "Drag a contingent to move it.",
)
_PARTS = {Reason.DRILL: "drill", Reason.DEPTH: "depth", Reason.WINE: "wine", Reason.GENERAL: "general"}
_IN_ITS_WAY = {
    STREAM: f"Water lies ahead: wading costs cohesion, and weight {number(clash.IN_A_STREAM)}.",
    ROUGH: f"Rough ground lies ahead: it costs cohesion, and only {clash.RANKS_IN_ROUGH} ranks push.",
}


def cohesion_sum(it: Contingent) -> str:
    parts = muster.cohesion_parts(it.size, it.drill, it.plan).items()
    added = (f"{_PARTS[reason]} {number(amount, plus=True)}" for reason, amount in parts if amount)
    return commas([f"Base {muster.BASE_COHESION}", *added])


def ground_ahead(battle: Battle, it: Contingent) -> list[str]:
    """What lies in its columns between it and the enemy's line."""
    terrain, (left, top, right, bottom) = battle.terrain, it.area
    survey = surveyed(terrain)
    rows = range(-muster.FRONT_LINE, top) if it.side == 1 else range(bottom, muster.FRONT_LINE)
    sentences = [
        words
        for kind, words in _IN_ITS_WAY.items()
        if any(survey.covers(kind, left, row, right, row + 1) for row in rows)
    ]
    if survey.count(WALL, left, rows.start, right, rows.stop):
        sentences.append("Its way ahead is barred.")
    # Lines that come on at one pace meet in the middle.
    half, column = muster.USUAL_DEPTH // 2, (left + right) // 2
    heights = {1: terrain.height(column, half), 2: terrain.height(column, -half)}
    if rise := heights[it.side] - heights[other(it.side)]:
        sentences.append(
            f"In mid-field it will stand higher, with weight +{clash.UPHILL}."
            if rise > 0
            else f"In mid-field its foe will stand higher, with weight +{clash.UPHILL}."
        )
    return sentences or ["The ground ahead of it is open."]
