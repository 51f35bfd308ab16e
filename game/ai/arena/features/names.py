"""What each feature is. All are scaled to about 1."""

from msgspec import Struct

Row = tuple[float, ...]

USUAL_DAMAGE = 8
"""In a turn."""


class Condition(Struct, gc=False):
    health: float
    near_death: float
    bleeding: float
    ap: float
    exposure: float
    favour: float
    shots: float
    rallied: float
    savings: float
    """How much of the price of a second wind he has, if it is still to come."""


class Body(Struct, gc=False):
    wounds: float
    lame: float
    crippled: float
    chink: float
    prone: float
    netted: float
    holding: float
    chokes: float
    strength: float
    agility: float
    perception: float
    constitution: float
    armour: float
    shield: float
    reach: float
    bare_hands: float
    one_armed: float
    loaded: float
    parrying: float
    giving_ground: float
    taunting: float
    staggered: float


class LongRun(Struct, gc=False):
    """What he can do to this foe over the rest of the bout."""

    power: float
    """Damage a turn, with the best that he carries."""
    log_power: float
    unready: float
    """How much of that needs a change of weapon."""
    accuracy: float
    blows: float
    shooting: float
    snaring: float
    aimed_power: float
    wounding: float
    maiming: float
    can_expose: float
    chink_wounding: float
    wrestling: float
    pushing: float
    flank_blow: float
    slipping: float


class Position(Struct, gc=False):
    """How he is placed against this foe."""

    approach: float
    trek: float
    """How far he is beyond doing any harm next turn."""
    in_reach: float
    outreached: float
    """The free attack that he must take to close."""
    hazard_behind: float
    """What the ground does to him if he is pushed, and below if he is driven back."""
    cornered: float
    marked_behind: float
    danger_about: float
    on_marked: float
    flanking: float
    slamming: float
    riposte: float
    way_round: float
    """How near he is to the foe's flank."""
    in_cover: float


class NextRound(Struct, gc=False):
    """The coming round, over all his foes."""

    threat: float
    threat_share: float
    """Of his victim's health."""
    kill: float
    charge: float
    incoming: float
    health_left: float
    death: float
    pinned: float
    """The free attacks that a step would cost him."""
    outnumbered: float
    salvage: float
    """What he would gain from a weapon that lies near."""
    wind: float
    """What his second wind would give him, as far as he can pay for it."""
    gift: float
    """He can call for a weapon."""
    ready_wind: float
    """His second wind, if he has its whole price."""
    rearming: float
    """He is reckoned with a weapon that he must first take up."""


class Overall(Struct, gc=False):
    """The pair's distance, and the whole bout as the first man's side sees it."""

    health_edge: float
    power_edge: float
    race: float
    """How much longer his side would last than theirs, against the luck that so long a fight allows."""
    numbers: float
    crowd: float
    beside: float
    two_metres: float
    apart: float
    hidden: float
    round_ends: float
    """Between their turns."""
    closing_favour: float
    closing: float
    holding_out: float
    holding_out_soon: float
    team_health: float
    """These three are nought in a duel. They let teams be judged more by their totals than by pairs."""
    team_power: float
    team_tempo: float


FOE = "foe's "
MAN_FEATURES = [
    name for it in (Condition, Body, LongRun, Position, NextRound) for name in it.__struct_fields__
]
FEATURES = (*MAN_FEATURES, *(FOE + name for name in MAN_FEATURES), *Overall.__struct_fields__)
_SIGNED = (
    "health_edge",
    "power_edge",
    "race",
    "numbers",
    "closing_favour",
    "holding_out",
    "holding_out_soon",
    "team_health",
    "team_power",
    "team_tempo",
)


def column(name: str, first: bool) -> tuple[int, int]:
    """Where a row holds this feature of its first man or of its second, and the sign that it has there."""
    if first or name in Overall.__struct_fields__:
        return FEATURES.index(name), 1 if first or name not in _SIGNED else -1
    return FEATURES.index(name.removeprefix(FOE) if name.startswith(FOE) else FOE + name), 1


def squashed(value: float) -> float:
    return value / (1 + abs(value))
