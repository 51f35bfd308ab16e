"""The text of the phalanx's tooltips. Every figure is read from the rules."""

from fractions import Fraction

from game.rules.phalanx import clash, muster, rounds, status
from game.rules.phalanx.terms import Order, Pace, Reason
from game.tip import Tip


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


_WEIGHT = {order: stance.weight for order, stance in clash.ORDERS.items()}

ORDERS = {
    Order.FIGHT: Tip("Fight", "Strikes first, and a man killed first never strikes back. Good against hold."),
    Order.HOLD: Tip(
        "Hold", f"Strikes second. Weight +{_WEIGHT[Order.HOLD]}, but gains no ground. Good against shove."
    ),
    Order.SHOVE: Tip(
        "Shove",
        f"Strikes last. Weight +{_WEIGHT[Order.SHOVE]}: ground that they lose costs them nerve. "
        "Good against fight.",
    ),
    Order.WHEEL: Tip(
        "Wheel",
        "Strikes last. Each free file, with no enemy in its column, marches to the nearest enemy’s flank "
        "and costs him nerve.",
    ),
}
PACES = {
    Pace.WALK: Tip("Pace: walk", "Every file arrives in order, and strikes after any enemy who runs."),
    Pace.RUN: Tip(
        "Pace: run",
        f"Strikes before walkers, with weight +{clash.PACES[Pace.RUN].weight}. "
        "But a file strikes only if a die rolls its drill or less.",
    ),
    Pace.HANG_BACK: Tip(
        "Pace: hang back",
        f"Stays out of it until round {rounds.LATECOMERS_ROUND}, and the files opposite must wait. "
        "It has less nerve all battle.",
    ),
}
NERVE = {
    Reason.DICE: Tip("Dice", "Each army rolls two dice, once, for all its contingents."),
    Reason.DRILL: Tip("Drill", "Its training. It steadies nerve, and keeps files in order at a run."),
    Reason.WINE: Tip("Wine", "Wine at the muster is courage for the whole battle."),
    Reason.HUNG_BACK: Tip("Hung back", "Men who were kept out of the charge never quite find their heart."),
    Reason.DEAD: Tip("Dead", f"−1 for each full {percent(status.DEAD_PER_POINT)} of its men dead."),
    Reason.GROUND_LOST: Tip("Ground lost", "−1 for each full metre that its files have lost, on average."),
    Reason.FLANKED: Tip(
        "Flanked",
        f"−1 for each {status.FLANKERS_PER_POINT} files wheeled on it, to at most −{status.WORST_FLANKING}.",
    ),
    Reason.FRIENDS_FLED: Tip(
        "Friends fled", f"−{status.FRIEND_FLED} for each friendly contingent that has run."
    ),
    Reason.WEARINESS: Tip("Weariness", "−1 for each earlier status."),
}
TOTAL = Tip(
    "Nerve",
    f"Of all contingents below {status.STEADY}, on both sides, the lowest runs. Then nerve is counted again.",
)
STATUS = Tip(
    "The status of the battle",
    f"After every {rounds.ROUNDS_TO_A_STATUS} rounds each contingent’s nerve is tested, and some may run.",
)
ARMY = Tip("Men standing", f"An army with {percent(status.BEATEN)} of its men dead or fled is beaten.")
PLACE = Tip(
    "Place",
    "Where it stands in the line: or drag it on the field. A file fights only the enemy file in its column, "
    "and armies tend to drift to their right.",
)
DEPTH = Tip(
    "Depth",
    f"Men in each file. The first {clash.FULL_RANKS} count in full in a shove, and those up to rank "
    f"{clash.PUSHING_RANKS} count half. A deep line is a short one, and may be outflanked.",
)
WINE = Tip(
    "Wine",
    f"More nerve all battle. But a man who rolls {muster.DRUNK_ON} or less is drunk, and easier to kill.",
)
PURSE = Tip("Purse", "It will not buy the best of everything.")
SURVIVAL = Tip("Surviving a blow", "His exact chance, sober, of living through one strike from each weapon.")
RANK = Tip("Rank", "Only the front man of a file strikes and is struck. The rest step up as men die.")
