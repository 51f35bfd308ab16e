"""A hoplite's chance of living through a battle, reckoned at once from what he buys and where he stands.

It is for a man who takes the safest offer each time. `tools/balance/hoplite_figures.py` sets it beside the
share who live in played battles.
"""

from game.rules.phalanx.battle import Hoplite, Kit, Man, Story
from game.rules.phalanx.blow import odds
from game.rules.phalanx.hoplite import needs
from game.rules.phalanx.hoplite.offers import Intent
from game.rules.phalanx.terms import Choice, Height, Weapon

ROUNDS_IN_FRONT = 10.0, 3.8, 1.2, 0.35, 0.1
"""That a man of each rank would fight there if he lived. The last is for all the ranks behind."""
BREAKS = 0.3
"""The share of battles in which his contingent runs with the enemy at its back."""
_OPPONENTS = (
    (Intent.STABS, 5, 0.13), (Intent.STABS, 4, 0.14), (Intent.STABS, 3, 0.15),
    (Intent.SHOVES, 1, 0.25), (Intent.WAITS, 1, 0.33),
)  # fmt: skip
"""What the man opposite does, what he usually needs, and in what share of rounds."""
_IN_FRONT = Choice.STRIKE_HIGH, Choice.COVER, Choice.LEAN
_KILLED_BY_A_STRIKE = 0.3


def chance_of_living(kit: Kit, drunk: bool, rank: int) -> float:
    """The front rank is 0."""
    hoplite, man = Hoplite(0, (0, 0, 0), Story()), Man(0, "", "", kit, drunk)
    deadly = float(odds(Weapon.SPEAR, kit, drunk).dead) / 6
    first = (kit.height is Height.TALL) * needs.to_strike(hoplite, man).face / 6 * _KILLED_BY_A_STRIKE

    def risk(intent: Intent, usual: int, choice: Choice) -> float:
        need = needs.in_the_line(hoplite, man, usual, choice, intent, open_side=False)
        return need.face * deadly * (1 - first * (choice is Choice.STRIKE_HIGH))

    a_round = sum(share * min(risk(does, usual, it) for it in _IN_FRONT) for does, usual, share in _OPPONENTS)
    rout = BREAKS * needs.out_of_line(hoplite, man, Choice.FLEE).face * deadly
    return float((1 - a_round) ** ROUNDS_IN_FRONT[min(rank, len(ROUNDS_IN_FRONT) - 1)] * (1 - rout))
