"""The ground of a field, in words."""

from game.narration.numbers import number
from game.rules.phalanx import clash
from game.rules.phalanx.terrain import ROUGH, STREAM, WALL
from game.tip import Tip

_TITLES = {
    "stream": "A stream",
    "marsh": "Marsh",
    "rough": "Stony scrub",
    "grove": "An olive grove",
    "shingle": "A dry river bed",
    "wall": "A wall",
    "crag": "Crags",
    "building": "A building",
    "sea": "The sea",
}
_EFFECTS = {
    STREAM: f"Wading in costs cohesion, and a front rank in it has weight {number(clash.IN_A_STREAM)}.",
    ROUGH: f"Rough ground. Entering costs cohesion, and depth counts only to {clash.RANKS_IN_ROUGH}.",
    WALL: "No contingent can cross it or stand on it.",
}


def ground_tip(ground: str, symbol: str, level: int) -> Tip | None:
    """`ground` is the map's word for it, and `symbol` the rules'."""
    sentences = [_EFFECTS[symbol]] if symbol in _EFFECTS else []
    if level and symbol != WALL:
        sentences.append(
            f"This is level {level}, and a contingent higher than its foe has weight +{clash.UPHILL}."
        )
    return Tip(_TITLES.get(ground, "Rising ground"), " ".join(sentences)) if sentences else None
