"""The rulebook's own words."""

from enum import StrEnum


class Hand(StrEnum):
    MAIN = "main"
    OFF = "off"


class Style(StrEnum):
    BASIC = "basic"
    AGGRESSIVE = "aggressive"
    RESTRAINED = "restrained"
    TARGETED = "targeted"
    CHARGE = "charge"


class Purpose(StrEnum):
    """What an attack roll is for."""

    HARM = "harm"
    FREE = "free"
    RIPOSTE = "riposte"
    PUSH = "push"
    GRAPPLE = "grapple"
    EXPOSE = "expose"
    NET = "net"


OUT_OF_TURN = Purpose.FREE, Purpose.RIPOSTE


class Guard(StrEnum):
    """How a man waits for his next turn."""

    PARRY = "parry"
    GIVE_GROUND = "give ground"
    TAUNT = "taunt"


class Part(StrEnum):
    HEAD = "head"
    EYES = "eyes"
    WEAPON_ARM = "weapon arm"
    HAND = "hand"
    SHIELD_ARM = "shield arm"
    CHINK = "chink"
    GROIN = "groin"
    LEFT_LEG = "left leg"
    RIGHT_LEG = "right leg"


LEGS = (Part.LEFT_LEG, Part.RIGHT_LEG)
LIMBS = (Part.WEAPON_ARM, Part.SHIELD_ARM, *LEGS)


class Harm(StrEnum):
    """From least to worst. Only a limb or the hand can be broken or severed."""

    WOUNDED = "wounded"
    GRAVE = "grave"
    BROKEN = "broken"
    SEVERED = "severed"


class Work(StrEnum):
    """What a holder can do to the man he holds."""

    BREAK = "break"
    CHOKE = "choke"
    GOUGE = "gouge"
    THROW = "throw"


class Cause(StrEnum):
    """What cost a man health."""

    BLOW = "blow"
    HOLD = "hold"
    HAZARD = "hazard"
    WALL = "wall"
    BLEEDING = "bleeding"
    LASH = "lash"


class Fate(StrEnum):
    FIGHTING = "fighting"
    DOWN = "down"
    YIELDED = "yielded"


class Plea(StrEnum):
    """What a victor asks of the crowd."""

    SPARE = "spare"
    KILL = "kill"


class Temperament(StrEnum):
    """How a man likes to fight when the computer plays him. No rule reads it."""

    PLAIN = "plain"
    BRAWLER = "brawler"
    COUNTER_FIGHTER = "counter-fighter"
    CRIPPLER = "crippler"
    SHOWMAN = "showman"


class Reason(StrEnum):
    """Why a chance to hit is what it is. Traits add reasons of their own."""

    BASE = "base"
    DEXTERITY = "dexterity"
    PERCEPTION = "perception"
    WEAPON = "weapon"
    STYLE = "style"
    EXPOSURE = "exposure"
    SHIELD = "shield"
    FLANK = "flank"
    REAR = "rear"
    GANGING_UP = "ganging up"
    RANGE = "range"
    COVER = "cover"
    LIMIT = "limit"


class Refusal(StrEnum):
    """Why an action is not allowed now."""

    OVER = "over"
    NO_AP = "no ap"
    PRONE = "prone"
    NETTED = "netted"
    HELD = "held"
    HOLDING = "holding"
    HALTED = "halted"
    LAME = "lame"
    NO_ROUTE = "no route"
    NO_RUN = "no run"
    NOT_A_FOE = "not a foe"
    OUT_OF_REACH = "out of reach"
    OUT_OF_RANGE = "out of range"
    NO_LINE = "no line"
    NOT_IN_HAND = "not in hand"
    WRONG_STYLE = "wrong style"
    NO_SUCH_PART = "no such part"
    NO_CHINK = "no chink"
    NO_ARMOUR = "no armour"
    NOT_NOTCHED = "not notched"
    NO_ARROWS = "no arrows"
    NOT_THREATENED = "not threatened"
    TRIED = "tried"
    NEEDLESS = "needless"
    HANDS_FULL = "hands full"
    ARM_LOST = "arm lost"
    BELT_FULL = "belt full"
    TOO_BIG = "too big"
    NOT_THERE = "not there"
    NO_HOLD = "no hold"
    ENTANGLED = "entangled"
    NO_FOE_NEAR = "no foe near"
    NO_FAVOUR = "no favour"
    NOT_BEHIND = "not behind"
    RALLIED = "rallied"
    NO_ROOM = "no room"
