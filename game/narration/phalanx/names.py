"""What the player calls each term of the phalanx."""

from game.rules.phalanx import muster
from game.rules.phalanx.battle import APPROACH_MOVES
from game.rules.phalanx.terms import Feat, Order, Pace, Reason, Refusal

ORDERS = {
    Order.FIGHT: "fight",
    Order.HOLD: "hold",
    Order.SHOVE: "shove",
    Order.WHEEL: "wheel",
    Order.ADVANCE: "advance",
    Order.RUN: "run",
    Order.EDGE_LEFT: "edge left",
    Order.EDGE_RIGHT: "edge right",
    Order.FACE_ABOUT: "face about",
    Order.RALLY: "rally",
}
PACES = {Pace.WALK: "walk", Pace.RUN: "run", Pace.HANG_BACK: "hang back", Pace.RESERVE: "reserve"}
FEATS = {
    Feat.RUN: "arrive in order",
    Feat.WHEEL: "wheel",
    Feat.FACE_ABOUT: "face about",
    Feat.KEEP_RANKS: "keep ranks",
    Feat.RALLY: "rally",
    Feat.BEAR_ARROWS: "bear the arrows",
}
REASONS = {
    Reason.SHORT_AND_SLENDER: "short and slender",
    Reason.HEAD_ARMOUR: "bronze",
    Reason.LINEN_FLAPS: "linen flaps",
    Reason.DRUNK: "drunk",
    Reason.DICE: "dice",
    Reason.DRILL: "drill",
    Reason.WINE: "wine",
    Reason.HUNG_BACK: "hung back",
    Reason.DEAD: "dead",
    Reason.GROUND_LOST: "ground lost",
    Reason.FLANKED: "flanked",
    Reason.FRIENDS_FLED: "friends fled",
    Reason.WEARINESS: "weariness",
    Reason.TAKEN_IN_REAR: "taken in the rear",
    Reason.RAGGED: "ragged",
    Reason.ARROWS: "arrows",
    Reason.STREAM: "stream",
    Reason.ROUGH: "rough ground",
    Reason.GENERAL: "general",
    Reason.GENERAL_LOST: "general lost",
    Reason.NERVE_FAILED: "nerve failed",
    Reason.ROUTED_A_FOE: "routed a foe",
    Reason.RESTED: "rested",
    Reason.CAUGHT_PURSUING: "caught pursuing",
    Reason.DEPTH: "depth",
    Reason.ORDER: "order",
    Reason.WINDED: "winded",
    Reason.ONE_MAN: "one man",
    Reason.UPHILL: "higher ground",
    Reason.LIGHTLY_ARMED: "lightly armed",
    Reason.BACKED: "friends behind",
}
REFUSALS = {
    Refusal.NOT_NOW: "It is not the time for that.",
    Refusal.ONE_FOR_EACH_CONTINGENT: "Every contingent needs its orders.",
    Refusal.TOO_SHALLOW: f"A file is at least {muster.LEAST_DEPTH} deep.",
    Refusal.TOO_DEEP: f"A file is at most {muster.GREATEST_DEPTH} deep.",
    Refusal.OFF_THE_FIELD: "The field is not wide enough for so thin a line.",
    Refusal.OVERLAP: "Two contingents cannot stand on the same ground.",
    Refusal.NO_SUCH_PLACE: "There is no such place in the ranks.",
    Refusal.BAD_NAME: "Give your man a name.",
    Refusal.TOO_DEAR: "Your man’s kit costs more than his purse holds.",
    Refusal.NOBODY_TO_FOLLOW: "There is nobody left to follow.",
    Refusal.ON_A_WALL: "A contingent cannot stand on a wall.",
    Refusal.LOCKED: "This battle is fought as it was drawn up.",
    Refusal.CANNOT_OBEY: "The contingent cannot obey that order now.",
}


def round_name(number: int) -> str:
    if number < -APPROACH_MOVES:
        return "The muster"
    if number < 0:
        return f"The approach, move {APPROACH_MOVES + 1 + number}"
    return f"Round {number}" if number else "The charge"
