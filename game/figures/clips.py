"""The name, length and pace of every animation. Importing this costs no numpy."""

from typing import NamedTuple


class Clip(NamedTuple):
    frames: int
    fps: float
    impact: int | None
    """The frame at which the blow lands, the missile leaves or the thing changes hands."""
    loops: bool


CLIPS: dict[str, Clip] = {
    "idle": Clip(8, 7, None, True),
    "walk": Clip(8, 16, None, True),
    "run": Clip(8, 20, None, True),
    "lie": Clip(4, 4, None, True),
    "hold": Clip(6, 7, None, True),
    "held": Clip(6, 7, None, True),
    "kneel": Clip(4, 4, None, True),
    "cheer": Clip(8, 9, None, True),
    "salute": Clip(16, 13, 7, False),
    # Stances, and taking them
    "parrying": Clip(6, 6, None, True),
    "giving ground": Clip(4, 8, None, True),
    "taunting": Clip(6, 8, None, True),
    "staggered": Clip(9, 7, None, True),
    "tired": Clip(6, 6, None, True),
    "take parry": Clip(6, 18, 3, False),
    "take ground": Clip(7, 20, 4, False),
    "take taunt": Clip(10, 15, 6, False),
    "stagger": Clip(8, 16, None, False),
    # Footwork. He is on his new tile, or faces his new way, at the impact
    "wheel": Clip(6, 20, 4, False),
    "backstep": Clip(8, 20, 5, False),
    "advance": Clip(7, 20, 4, False),
    "driven": Clip(9, 20, 5, False),
    # Blows
    "basic": Clip(11, 18, 5, False),
    "aggressive": Clip(14, 18, 7, False),
    "restrained": Clip(9, 18, 4, False),
    "targeted": Clip(14, 18, 8, False),
    "charge": Clip(10, 18, 3, False),
    "riposte": Clip(9, 18, 3, False),
    "punch": Clip(9, 18, 4, False),
    "kick": Clip(11, 18, 5, False),
    "expose": Clip(13, 18, 6, False),
    # What a blow does to him
    "block": Clip(7, 18, None, False),
    "dodge": Clip(8, 18, None, False),
    "hit": Clip(7, 18, None, False),
    "deflect": Clip(7, 18, None, False),
    "duck": Clip(7, 18, None, False),
    "hit low": Clip(7, 18, None, False),
    "hit behind": Clip(8, 18, None, False),
    "hit right": Clip(8, 18, None, False),
    "hit left": Clip(8, 18, None, False),
    "slammed": Clip(10, 16, 6, False),
    "tossed": Clip(10, 16, 6, False),
    "knocked": Clip(8, 16, None, False),
    "lashed": Clip(9, 16, 1, False),
    "fall": Clip(9, 16, 5, False),
    "rise": Clip(9, 14, None, False),
    "death": Clip(16, 13, 12, False),
    "death prone": Clip(8, 10, None, False),
    "death kneeling": Clip(10, 12, 6, False),
    "yield": Clip(9, 10, None, False),
    # From the ground
    "lie attack": Clip(11, 16, 5, False),
    "lie hit": Clip(6, 16, None, False),
    "lie use": Clip(7, 14, 3, False),
    # Missiles and kit
    "shoot": Clip(12, 16, 7, False),
    "notch": Clip(8, 16, 5, False),
    "throw": Clip(12, 18, 6, False),
    "untangle": Clip(12, 14, 9, False),
    "cut net": Clip(12, 15, 8, False),
    "catch": Clip(13, 15, 8, False),
    "rally": Clip(12, 14, 6, False),
    "draw": Clip(7, 16, 3, False),
    "sheathe": Clip(7, 16, 3, False),
    "drop": Clip(6, 16, 2, False),
    "pick up": Clip(9, 15, 4, False),
    # Grappling
    "seize": Clip(8, 16, 5, False),
    "let go": Clip(6, 16, None, False),
    "hold punch": Clip(9, 16, 4, False),
    "break": Clip(12, 15, 7, False),
    "choke": Clip(12, 13, 6, False),
    "gouge": Clip(11, 14, 6, False),
    "hurl": Clip(13, 15, 7, False),
    "hurled": Clip(13, 15, 7, False),
    "fling": Clip(9, 16, None, False),
    "flung": Clip(9, 16, 5, False),
    "held strike": Clip(9, 16, 4, False),
    "held hit": Clip(7, 16, None, False),
}

STANCES = "parrying", "giving ground", "taunting", "staggered", "tired"
"""The loops that a `Shot` may name as its stance."""
FALLS = "fall", "hurled", "flung", "slammed", "tossed"
"""These take him from his feet to the sand."""
