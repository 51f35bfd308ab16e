"""How each line of the six tables is acted, and what is written beside it."""

from typing import NamedTuple

from game.engine import live_settings
from game.engine.theme import Colour
from game.rules.phalanx.blow import Blow
from game.rules.phalanx.terms import Effect, FollowUp, Result
from game.stage.phalanx.particles import BLOOD, SPLINTERS, STEEL

HEAD, CHEST, LEGS, FEET = 62, 46, 26, 4
"""Art pixels above the ground."""


class Beat(NamedTuple):
    """One clip of the man who moves first, and the other's answer to it as it lands."""

    caption: str
    move: str | None
    answer: str | None
    spray: tuple[Colour, ...] = ()
    height: int = CHEST
    by: str = "attacker"
    """Or "target", or "backer"."""
    bloodless: str = ""
    """In place of a gory caption."""


RESULTS = {
    Result.CLEAN_MISS: Beat("missed", "strike high", "duck"),
    Result.GLANCES_OFF: Beat("glances off", "strike high", "block", STEEL, HEAD),
    Result.STUCK_IN_SHIELD: Beat("stuck in the shield", "tug", "block", SPLINTERS),
    Result.HELMET_KNOCKED_ROUND: Beat("blinded", "strike high", "blinded", STEEL, HEAD),
    Result.CHEST_PIERCED: Beat(
        "chest pierced", "strike high", "wince", BLOOD + SPLINTERS, bloodless="past the shield"
    ),
    Result.FACE_SPLIT: Beat(
        "face split", "strike high", "die backwards", BLOOD, HEAD, bloodless="a high thrust"
    ),
    Result.RINGS_OFF: Beat("rings off", "strike high", "block", STEEL, HEAD),
    Result.LODGED_IN_SHIELD: Beat("lodged in the shield", "tug", "block", SPLINTERS),
    Result.SHOULDER_CUT: Beat(
        "shoulder cut", "strike high", "wince", BLOOD, HEAD, bloodless="shoulder struck"
    ),
    Result.SKULL_CLEFT: Beat(
        "skull cleft", "strike high", "die backwards", BLOOD, HEAD, bloodless="a high stroke"
    ),
    Result.BRUISED_FISTS: Beat("fists on bronze", "strike high", "block"),
    Result.HELMET_PUNCHED_ROUND: Beat("punched blind", "strike high", "blinded", STEEL, HEAD),
    Result.STRUCK_GROUND: Beat("into the ground", "strike ground", "sidestep", SPLINTERS, FEET),
    Result.LOW_MISS: Beat("missed", "strike low", "sidestep"),
    Result.LEG_GOUGED: Beat("leg gouged", "strike low", "reel", BLOOD, LEGS, bloodless="leg grazed"),
    Result.LEG_BROKEN: Beat("leg broken", "strike low", "fall", BLOOD, LEGS, bloodless="brought down"),
    Result.GROIN_SPEARED: Beat(
        "groin speared", "strike low", "die folding", BLOOD, LEGS, bloodless="a low thrust"
    ),
    Result.WEAK_THRUST: Beat("a weak thrust", "strike low", "sidestep"),
    Result.GROIN_STABBED: Beat(
        "groin stabbed", "strike low", "die folding", BLOOD, LEGS, bloodless="a low stroke"
    ),
    Result.SHIELD_IN_THE_WAY: Beat("shield in the way", "strike low", "sidestep"),
    Result.ANKLE_SWEPT: Beat("ankle swept", "strike low", "fall"),
    Result.KNEED_AND_THROWN: Beat("kneed and thrown", "strike low", "fall", bloodless="thrown"),
}

_STAMPED = Beat("stamped on", "strike down", "die lying", BLOOD, FEET, bloodless="on the ground")
_FINISHES = {
    Result.LEG_BROKEN: Beat(
        "butt-spiked", "strike down", "die lying", BLOOD, FEET, bloodless="on the ground"
    ),
    Result.KNEED_AND_THROWN: _STAMPED,
}

SEQUELS = {
    FollowUp.SPEAR_PULLED_FREE: (Beat("spear pulled free", None, None),),
    FollowUp.SPEAR_SMASHED: (Beat("spear smashed", "chop", "lose weapon", SPLINTERS, by="target"),),
    FollowUp.SIGHT_REGAINED: (Beat("clears his eyes", None, None),),
    FollowUp.THROAT_SPEARED: (
        Beat("throat speared", "strike high", "die clutching", BLOOD, HEAD, bloodless="a second thrust"),
    ),
    FollowUp.CHEST_HURT: (Beat("hurt in the chest", None, None),),
    FollowUp.CHEST_MORTAL: (Beat("to the heart", None, "die clutching", BLOOD, bloodless="a deep thrust"),),
    FollowUp.SWORD_PULLED_FREE: (Beat("sword pulled free", None, None),),
    FollowUp.SWORD_BENT: (Beat("sword bent", "chop", "lose weapon", STEEL, by="target"),),
    FollowUp.SHOULDER_HURT: (Beat("hurt in the shoulder", None, None),),
    FollowUp.ARM_HEWN_OFF: (
        Beat("arm hewn off", None, "die maimed", BLOOD, HEAD, bloodless="a heavy stroke"),
    ),
    FollowUp.WRESTLED_DOWN: (Beat("wrestled down", "strike low", "fall"), _STAMPED),
    FollowUp.SPEAR_LIFTED: (Beat("spear snatched up", None, None),),
    FollowUp.SPEAR_TRODDEN: (Beat("spear trodden", "tread", "lose weapon", SPLINTERS, FEET, "target"),),
    FollowUp.SPEAR_DRAWN_BACK: (Beat("only a scratch", None, None),),
    FollowUp.SPEAR_CHOPPED: (Beat("spear chopped", "chop", "lose weapon", SPLINTERS, LEGS, "target"),),
    FollowUp.BACK_ON_HIS_FEET: (Beat("up again", None, "rise"),),
    FollowUp.SPEARED_FROM_SECOND_RANK: (
        Beat("by the second rank", "strike low", "die lying", BLOOD, FEET, "backer"),
    ),
    FollowUp.STAMPED: (_STAMPED,),
}


def caption(beat: Beat, effect: Effect | None) -> str:
    words = beat.caption if live_settings.current.gore else beat.bloodless or beat.caption
    return f"killed: {words}" if effect is Effect.DEAD else words


def beats(blow: Blow) -> tuple[Beat, ...]:
    if blow.sequel:
        return RESULTS[blow.result], *SEQUELS[blow.sequel]
    return (
        (RESULTS[blow.result], _FINISHES[blow.result])
        if blow.result in _FINISHES
        else (RESULTS[blow.result],)
    )
