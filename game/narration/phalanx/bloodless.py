"""What is said in place of the gory lines in `phrases`, for a player who has turned gore off."""

from game.rules.phalanx.terms import FollowUp, Result

RESULTS = {
    Result.CHEST_PIERCED: (
        "{a}’s spear gets past the rim of {t}’s shield.",
        "{t}’s shield gives way, and {a}’s spear strikes home.",
    ),
    Result.FACE_SPLIT: ("{a} kills {t} with a high thrust.", "{t} falls dead to {a}’s high thrust."),
    Result.SHOULDER_CUT: (
        "{a}’s sword strikes {t} on the shoulder.",
        "{t} takes {a}’s stroke on the shoulder.",
    ),
    Result.SKULL_CLEFT: ("{a} kills {t} with one stroke of the sword.", "{t} falls dead to {a}’s sword."),
    Result.BRUISED_FISTS: ("{a} beats on {t}’s shield in vain.", "{a} flails, and {t} hardly notices."),
    Result.LEG_GOUGED: ("{a}’s spear grazes {t}’s leg.", "{t} shrugs off a graze from {a}’s spear."),
    Result.LEG_BROKEN: (
        "{a} brings {t} down with a low thrust, and kills him.",
        "{t} loses his footing to {a}’s spear, and then his life.",
    ),
    Result.GROIN_SPEARED: ("{a} kills {t} with a low thrust.", "{t} falls dead to {a}’s low thrust."),
    Result.GROIN_STABBED: (
        "{a} gets his sword under the shield and kills {t}.",
        "{t} falls dead to a low stroke from {a}.",
    ),
    Result.KNEED_AND_THROWN: (
        "{a} throws {t} down and kills him.",
        "{t} is thrown by {a}, and does not rise again.",
    ),
}

BAREHEADED = {
    Result.HELMET_KNOCKED_ROUND: (
        "{a}’s spear catches {t} on the brow, and he cannot see.",
        "A glancing blow from {a} leaves {t} dazed and blind.",
    ),
    Result.HELMET_PUNCHED_ROUND: (
        "{a}’s fist catches {t} on the brow, and he cannot see.",
        "A swing from {a} leaves {t} dazed and blind.",
    ),
}

SEQUELS = {
    FollowUp.THROAT_SPEARED: ("The next thrust kills him.", "He is dead before he can see again."),
    FollowUp.CHEST_HURT: ("{t} is hurt, but keeps his place.", "{t} fights on, hurt."),
    FollowUp.CHEST_MORTAL: ("It kills him.", "{t} falls dead."),
    FollowUp.SHOULDER_HURT: ("{t} is hurt, but keeps his shield up.", "{t} is hurt, and still standing."),
    FollowUp.ARM_HEWN_OFF: ("The stroke kills him.", "{t} falls dead."),
    FollowUp.WRESTLED_DOWN: ("{a} wrestles him down and kills him.", "{a} throws him, and he dies there."),
    FollowUp.STAMPED: ("{a} kills him before he can rise.", "He does not rise again."),
}
