"""The words of the phalanx. Replays store their numbers, so add to these lists and never reorder them."""

from enum import IntEnum

SIDES = (1, 2)


def other(side: int) -> int:
    return 3 - side


def rightward(side: int) -> int:
    """Side 1 faces up the field, so its right is the higher column. Side 2 faces down."""
    return 1 if side == 1 else -1


class Term(IntEnum):
    @property
    def word(self) -> str:
        """As battle files and `--json` spell it."""
        return self.name.lower().replace("_", " ")


class Height(Term):
    SHORT = 1
    MIDDLING = 2
    TALL = 3


class Build(Term):
    SLENDER = 1
    MIDDLING = 2
    STOUT = 3


class Helmet(Term):
    CORINTHIAN = 1
    PILOS = 2
    NONE = 3


class Cuirass(Term):
    BRONZE = 1
    LINEN = 2
    NONE = 3


class Weapon(Term):
    SPEAR = 1
    SWORD = 2
    UNARMED = 3


class Aim(Term):
    HEAD = 1
    GROIN = 2


class Troops(Term):
    HOPLITES = 1
    ARCHERS = 2


class Pace(Term):
    """Where a contingent is drawn up, and how it comes on unless it is told otherwise."""

    WALK = 1
    RUN = 2
    HANG_BACK = 3
    RESERVE = 4


class Order(Term):
    FIGHT = 1
    HOLD = 2
    SHOVE = 3
    WHEEL = 4
    ADVANCE = 5
    RUN = 6
    EDGE_LEFT = 7
    EDGE_RIGHT = 8
    FACE_ABOUT = 9
    RALLY = 10


class Choice(Term):
    """What the hoplite does."""

    STRIKE_HIGH = 1
    STRIKE_LOW = 2
    COVER = 3
    LEAN = 4

    PUSH = 5
    PASS_SPEAR = 6
    DRAG = 7
    STEP_UP = 8
    THRUST = 9
    """Over the front man's shoulder."""
    STEADY = 10
    BREATHE = 11

    STAND = 12
    GO_BACK = 13
    FLEE = 14

    PURSUE = 15
    KEEP_PLACE = 16

    STRIP = 17
    """A dead enemy, in a lull."""


class Phase(Term):
    """What the battle waits for."""

    MUSTER = 1
    ORDERS = 3
    OVER = 4


class Gait(Term):
    """How a contingent came to be somewhere else."""

    WALK = 1
    RUN = 2
    WHEEL = 3
    """All of it, or the files that overlap its foe."""
    FACE_ABOUT = 4
    SHOVE = 5
    """Forward or back."""
    PURSUE = 6
    DRESS = 7
    """It stayed where it was, and some files found or lost a foe."""


class Face(Term):
    """The side of a contingent on which it is attacked."""

    FRONT = 1
    FLANK = 2
    REAR = 3


class Feat(Term):
    """What a drill roll is for."""

    RUN = 1
    WHEEL = 2
    FACE_ABOUT = 3
    KEEP_RANKS = 4
    """Not to pursue."""
    RALLY = 5
    BEAR_ARROWS = 6


class Result(Term):
    """A line of one of the six tables."""

    CLEAN_MISS = 1
    GLANCES_OFF = 2
    STUCK_IN_SHIELD = 3
    HELMET_KNOCKED_ROUND = 4
    CHEST_PIERCED = 5
    FACE_SPLIT = 6

    RINGS_OFF = 7
    LODGED_IN_SHIELD = 8
    SHOULDER_CUT = 9
    SKULL_CLEFT = 10

    BRUISED_FISTS = 11
    HELMET_PUNCHED_ROUND = 12

    STRUCK_GROUND = 13
    LOW_MISS = 14
    LEG_GOUGED = 15
    LEG_BROKEN = 16
    GROIN_SPEARED = 17

    WEAK_THRUST = 18
    GROIN_STABBED = 19

    SHIELD_IN_THE_WAY = 20
    ANKLE_SWEPT = 21
    KNEED_AND_THROWN = 22


class FollowUp(Term):
    """What a follow-up roll came to."""

    SPEAR_PULLED_FREE = 1
    SPEAR_SMASHED = 2
    SIGHT_REGAINED = 3
    THROAT_SPEARED = 4
    CHEST_HURT = 5
    CHEST_MORTAL = 6
    SWORD_PULLED_FREE = 7
    SWORD_BENT = 8
    SHOULDER_HURT = 9
    ARM_HEWN_OFF = 10
    WRESTLED_DOWN = 11
    SPEAR_LIFTED = 12
    SPEAR_TRODDEN = 13
    SPEAR_DRAWN_BACK = 14
    SPEAR_CHOPPED = 15
    BACK_ON_HIS_FEET = 16
    SPEARED_FROM_SECOND_RANK = 17
    STAMPED = 18


class Effect(Term):
    NONE = 1
    HURT = 2
    DEAD = 3
    RUINED = 4
    """The attacker's weapon."""


class Reason(Term):
    """Why a roll, a weight or a contingent's cohesion is higher or lower."""

    SHORT_AND_SLENDER = 1
    HEAD_ARMOUR = 2
    LINEN_FLAPS = 3
    DRUNK = 4

    DICE = 5
    DRILL = 6
    WINE = 7
    HUNG_BACK = 8
    DEAD = 9
    GROUND_LOST = 10
    FLANKED = 11
    FRIENDS_FLED = 12
    WEARINESS = 13
    TAKEN_IN_REAR = 14
    RAGGED = 15
    ARROWS = 16
    STREAM = 17
    ROUGH = 18
    GENERAL = 19
    GENERAL_LOST = 20
    NERVE_FAILED = 21
    ROUTED_A_FOE = 22
    RESTED = 23
    CAUGHT_PURSUING = 24

    DEPTH = 25
    ORDER = 26
    WINDED = 27
    UPHILL = 28
    LIGHTLY_ARMED = 29
    BACKED = 30
    ONE_MAN = 31
    """The hoplite's shoulder, or his voice."""


class Facing(Term):
    """On the field as drawn: up is toward the lower rows."""

    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4


UP, DOWN, LEFT, RIGHT = Facing
AHEAD = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
"""A metre that way, in columns and rows."""
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}
RIGHT_HAND = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}


def forward(side: int) -> Facing:
    return UP if side == 1 else DOWN


class Refusal(Term):
    NOT_NOW = 1
    ONE_FOR_EACH_CONTINGENT = 2
    TOO_SHALLOW = 3
    TOO_DEEP = 4
    OFF_THE_FIELD = 5
    OVERLAP = 6
    NO_SUCH_PLACE = 7
    BAD_NAME = 8
    TOO_DEAR = 9
    NOBODY_TO_FOLLOW = 10
    ON_A_WALL = 11
    LOCKED = 12
    CANNOT_OBEY = 13


class RefusedError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
