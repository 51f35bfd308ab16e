"""The few words that are shown on the field itself: subtitles, and the news under a standard."""

from game.narration.numbers import number
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.order_words import ON_SCREEN, edging
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.terms import Face, Facing, Feat, Gait, Order, Reason

PURSUING = "pursuing"
_REASONS = REASONS | {Reason.DEAD: "losses"}
"""Beside a number, "dead" would read as a count of them."""
_TESTS = {
    (Feat.WHEEL, False): "fails to wheel",
    (Feat.FACE_ABOUT, False): "fails to turn",
    (Feat.RALLY, False): "will not rally",
    (Feat.RALLY, True): "rallies",
    (Feat.KEEP_RANKS, True): "keeps its ranks",
}
_ATTACKS = {Face.FLANK: "strikes the flank", Face.REAR: "strikes the rear"}


def subtitle(battle: Battle, move: ev.Move) -> str:
    name = battle.contingents[move.contingent].name
    if move.gait is Gait.RUN:
        return f"{name}: up goes the war cry, and they run."
    if battle.round == -APPROACH_MOVES:
        return f"{name}: the pipes begin, and the paean goes up."
    if battle.round < 0:
        return f"{name}: shield to shield and in step, the spears come down."
    return f"{name}: the last few yards."


def sidestep(facing: Facing, order: Order) -> str:
    way = ON_SCREEN[edging(facing, order)]
    return f"edges {way}" if order in (Order.EDGE_LEFT, Order.EDGE_RIGHT) else f"drifts {way}"


def fall(battle: Battle, side: int) -> str:
    name = battle.general_names[side - 1]
    return f"{name} falls" if name else "The general falls"


def news(event: ev.Event) -> tuple[int, str] | None:
    """The contingent that it concerns, and what its standard says."""
    match event:
        case ev.Swayed(contingent, reason, amount):
            return contingent, f"{number(amount, plus=True)} {_REASONS[reason]}"
        case ev.Tested(contingent, feat) if (feat, event.passed) in _TESTS:
            return contingent, _TESTS[feat, event.passed]
        case ev.Met(attacker, face=face) if face in _ATTACKS:
            return attacker, _ATTACKS[face]
        case ev.Breathed(contingent, 0):
            return contingent, "winded"
        case ev.GeneralFell(contingent):
            return contingent, "the general falls"
        case ev.Broke(contingent):
            return contingent, "breaks"
    return None
