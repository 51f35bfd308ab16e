"""The text of the phalanx's tooltips. Every figure is read from the rules."""

from fractions import Fraction

from game.narration.english import capital
from game.narration.phalanx import names
from game.narration.phalanx.strikes import signed
from game.rules.phalanx import arrows, clash, marches, muster, rounds, rout, status
from game.rules.phalanx.battle import APPROACH_MOVES, FULL_BREATH
from game.rules.phalanx.field import NEAR, REACH
from game.rules.phalanx.terms import Order, Pace, Reason
from game.tip import Tip


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


_WEIGHT = {order: signed(stance.weight) for order, stance in clash.STANCES.items()}
_METRES = marches.PACES
_EDGES = f"Goes {_METRES[Order.EDGE_LEFT]} m forward and {marches.EDGING} m to its own {{}}."
_ORDERS = {
    Order.FIGHT: "Strikes first, and with more of its files. A man killed first never strikes back.",
    Order.HOLD: f"Stands, with weight {_WEIGHT[Order.HOLD]}, and gains no ground. It gets a breath back "
    "unless driven or flanked, and does not pursue. Archers shoot.",
    Order.SHOVE: f"Weight {_WEIGHT[Order.SHOVE]}, for a breath and fewer strikes. "
    "Each metre that the foe loses costs him cohesion.",
    Order.WHEEL: f"Marches {marches.MARCHING} m toward an enemy’s flank or rear, and turns on it with a "
    "drill roll. In a fight, only the files that overlap the foe wheel.",
    Order.ADVANCE: f"Walks {_METRES[Order.ADVANCE]} m forward, or twice that in the charge.",
    Order.RUN: f"Runs {_METRES[Order.RUN]} m, or twice that in the charge, for a breath. It strikes first, "
    f"with weight {_WEIGHT[Order.RUN]}, but loses cohesion if it fails a drill roll.",
    Order.EDGE_LEFT: _EDGES.format("left"),
    Order.EDGE_RIGHT: _EDGES.format("right"),
    Order.FACE_ABOUT: "Turns right round, or toward a foe at its flank. Under attack, it takes a drill roll.",
    Order.RALLY: f"Calls pursuers back to their ranks, with a drill roll. If it fails, they run on "
    f"{marches.PURSUIT} m.",
}
ORDERS = {order: Tip(capital(names.ORDERS[order]), text) for order, text in _ORDERS.items()}
_PACES = {
    Pace.WALK: "Stands in the line, and comes on at a walk unless it is told otherwise.",
    Pace.RUN: "Stands in the line, and runs in the charge unless it is told otherwise.",
    Pace.HANG_BACK: f"Stands {muster.HANGING_BACK} m behind the line, and waits for the enemy. "
    "Men who stand still in the charge lose cohesion.",
    Pace.RESERVE: f"Stands {muster.BEHIND_THE_LINE} m behind the last rank, fresh, to fill a gap or "
    "take a flank. It loses nothing by waiting.",
}
PACES = {pace: Tip(f"Pace: {names.PACES[pace]}", text) for pace, text in _PACES.items()}
_FLANKING = "Each round, {} files at its {} cost a point of cohesion. {}, or as many as its own, cost two."
_FEW, _MANY = rounds.FLANKING_FILES
_REASONS = {
    Reason.DICE: "Each contingent rolls one die in a shove, and two for its nerve.",
    Reason.DRILL: "Its training. It adds to cohesion and to the files that strike. A die must roll about "
    "this or less for it to wheel, to run in order, or to keep from pursuing.",
    Reason.WINE: "Wine at the muster adds to cohesion, and takes from every drill roll.",
    Reason.HUNG_BACK: "Hoplites who stand still in the charge lose cohesion, unless they are the reserve.",
    Reason.DEAD: f"Each {percent(Fraction(1, rounds.DEAD_TO_A_POINT))} of its men dead costs a point of "
    "cohesion.",
    Reason.GROUND_LOST: "Each metre that it is driven back costs a point of cohesion, and counts against "
    f"its nerve, to at most {signed(-status.WORST_GROUND)}.",
    Reason.FLANKED: _FLANKING.format(_FEW, "flank", _MANY),
    Reason.TAKEN_IN_REAR: _FLANKING.format(_FEW, "back", _MANY),
    Reason.FRIENDS_FLED: f"Cohesion {signed(rout.NEIGHBOUR_FLED)} when friends break within {NEAR} m.",
    Reason.WEARINESS: "Each status after the first costs everyone cohesion, and more than the last.",
    Reason.RAGGED: "A contingent that runs in and fails its drill roll loses cohesion.",
    Reason.ARROWS: f"Archers who hold shoot {arrows.BOWSHOT} m. Their mark loses cohesion if it fails a "
    f"drill roll, which is easier by {arrows.RUNNING_IN} at a run.",
    Reason.STREAM: "Entering a stream costs cohesion, and more at a run. A front rank that stands in one "
    f"has weight {signed(clash.IN_A_STREAM)}.",
    Reason.ROUGH: "Entering rough ground costs cohesion, and more at a run. Only "
    f"{clash.RANKS_IN_ROUGH} ranks can push there.",
    Reason.GENERAL: f"Contingents within {NEAR} m of their general have better nerve and drill rolls.",
    Reason.GENERAL_LOST: f"If he falls, his own men have cohesion {signed(clash.GENERALS_OWN)}, and those "
    f"within {NEAR} m {signed(clash.GENERALS_NEIGHBOURS)}. If he runs, all have {signed(rout.GENERAL_FLED)}.",
    Reason.NERVE_FAILED: f"Cohesion {signed(status.NERVE_FAILED)} for a nerve below {status.STEADY}.",
    Reason.ROUTED_A_FOE: f"Cohesion {signed(rout.ROUTED_A_FOE)} for breaking an enemy.",
    Reason.RESTED: "After the charge, a contingent that holds out of the fight wins back cohesion, up to "
    "its drill.",
    Reason.CAUGHT_PURSUING: "Pursuers who meet a formed enemy lose cohesion.",
    Reason.DEPTH: f"Each rank adds one to its weight in a shove, up to {clash.PUSHING_RANKS}. "
    f"Behind those, it takes {clash.REAR_RANKS_TO_ONE} ranks to add one.",
    Reason.ORDER: f"Weight {_WEIGHT[Order.SHOVE]} to shove, {_WEIGHT[Order.HOLD]} to hold, and "
    f"{_WEIGHT[Order.RUN]} to run.",
    Reason.BACKED: f"Friends who stand within {REACH} m behind it add their weight.",
    Reason.WINDED: f"With no breath left, weight {signed(clash.WINDED)}.",
    Reason.ONE_MAN: "One hoplite’s shoulder can add to a shove, and his voice can steady those about him.",
    Reason.UPHILL: f"Weight {signed(clash.UPHILL)} for standing higher than the foe.",
    Reason.LIGHTLY_ARMED: f"Archers have weight {signed(clash.LIGHTLY_ARMED)}.",
}
REASONS = {reason: Tip(capital(names.REASONS[reason]), text) for reason, text in _REASONS.items()}
"""For each item of a weight or a nerve, and each change of cohesion."""
TOTAL = Tip("Nerve", f"Two dice, less the ground lost. {_REASONS[Reason.NERVE_FAILED]}")
COHESION = Tip(
    "Cohesion",
    "What holds a contingent together. Its dead, lost ground and a foe at its flank wear it away. "
    "At 0 it breaks, in any round.",
)
BREATH = Tip(
    "Breath",
    f"It has {FULL_BREATH}. To run or to shove costs one, and holding wins one back. "
    f"{_REASONS[Reason.WINDED]}",
)
WEIGHT = Tip(
    "Weight",
    f"Its ranks, its order, the ground and a die. A lead of {clash.LEADS[0]} drives the foe a metre, "
    f"and of {clash.LEADS[1]} two.",
)
GENERAL = Tip(
    "General",
    f"He stands in the front rank, and adds to its cohesion. {_REASONS[Reason.GENERAL]} "
    "His death shakes them.",
)
PURSUIT = Tip(
    "Pursuit",
    "Victors chase the routed unless they hold or pass a drill roll. They kill more, but take no other "
    "order until they rally.",
)
APPROACH = Tip(
    "The approach",
    f"The armies have {APPROACH_MOVES} moves before the charge. Each tends to drift to its right, unless "
    "its right wing is well drilled.",
)
STATUS = Tip(
    "The status of the battle",
    f"After every {status.ROUNDS_TO_A_STATUS} rounds the nerve of those who are fighting is tested. "
    f"{_REASONS[Reason.WEARINESS]}",
)
ARMY = Tip("Men standing", f"An army with {percent(rout.BEATEN)} of its men dead or fled is beaten.")
PLACE = Tip(
    "Place",
    "Where it stands in the line: or drag it on the field. Files that overlap the enemy can wheel on his "
    "flank, and armies tend to drift to their right.",
)
DEPTH = Tip(
    "Depth",
    f"Men in each file. {_REASONS[Reason.DEPTH]} Cohesion rises and falls with depth. "
    "A deep line is a short one, and may be outflanked.",
)
WINE = Tip(
    "Wine",
    f"More cohesion, and worse drill rolls. A man who rolls {muster.DRUNK_ON} or less is drunk, and easier "
    "to kill.",
)
PURSE = Tip("Purse", "It will not buy the best of everything.")
SURVIVAL = Tip("Surviving a blow", "His exact chance, sober, of living through one strike from each weapon.")
RANK = Tip("Rank", "Only the front man of a file strikes. The rest step up as men die.")
