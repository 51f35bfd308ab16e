"""What the hoplite's own dice need, and those against him: body, kit, wine, breath and name.

All of it lies outside the strike tables. It decides whether a strike is made, never what it does.
"""

from game.rules.phalanx.battle import Hoplite, Man
from game.rules.phalanx.hoplite.events import Because, Need
from game.rules.phalanx.hoplite.offers import Intent
from game.rules.phalanx.terms import Build, Choice, Cuirass, Height, Helmet

OPENING, THRUST, HEAVE, VOICE, ARROW, ARROW_BITES = 4, 3, 3, 2, 1, 1
"""What each usually needs."""
OUT_OF_LINE = {
    Choice.THRUST: 2, Choice.DRAG: 2, Choice.PURSUE: 2, Choice.STAND: 4, Choice.GO_BACK: 5, Choice.FLEE: 2,
}  # fmt: skip
"""What an enemy usually needs, to strike at him there."""
REACHING_IN = {Intent.STABS: 1, Intent.SHOVES: -1, Intent.WAITS: -1}
"""Added where he thrusts from behind, or goes for a wounded man."""
ABANDONED = 5
"""What an enemy needs against the friend whom he runs from."""

_STRIKES = {Intent.STABS: 0, Intent.SHOVES: 0, Intent.WAITS: 2}
GUARD = {
    Choice.STRIKE_HIGH: _STRIKES,
    Choice.STRIKE_LOW: _STRIKES,
    Choice.COVER: {Intent.STABS: 0, Intent.SHOVES: 2, Intent.WAITS: 0},
    Choice.LEAN: {Intent.STABS: -3, Intent.SHOVES: 2, Intent.WAITS: 2},
}
"""Added to what the man opposite needs. Each choice is the safest answer to one thing that he does."""
SAME_AGAIN, OPEN_SIDE, LEANING_AWAY = 1, 1, 1
"""Added for a choice that he repeats; once the friend on his right is dead; against the man on his left."""

REACH = {Height.SHORT: -1, Height.MIDDLING: 0, Height.TALL: 1}
SHOULDER = {Build.SLENDER: -1, Build.MIDDLING: 0, Build.STOUT: 2}
SLOWNESS = {Build.SLENDER: -1, Build.MIDDLING: 0, Build.STOUT: 1}
BRONZE_GUARD, BRONZE_SHOULDER, BRONZE_SLOWNESS = -1, 1, 1
PILOS_SEES, BARE_HEAD = -1, 1
WINE, BREATHED = 1, 2
MOST_WINDED = 2
RENOWN_TO_A_POINT = 4
"""Of his voice."""
HONOURED, SHAMED = 12, -3
"""With so much renown others watch his side for him. With so little, they do not trouble to."""


def winded_after(hoplite: Hoplite, choice: Choice) -> int:
    if choice is Choice.BREATHE:
        return 0
    return max(0, min(MOST_WINDED, hoplite.winded + (1 if choice in (Choice.PUSH, Choice.DRAG) else -1)))


def _own(hoplite: Hoplite, man: Man, usual: int, changes: dict[Because, int]) -> Need:
    state = {
        Because.WINE: WINE * man.drunk,
        Because.HURT: -man.hurt,
        Because.BREATHED: BREATHED * (hoplite.last is Choice.BREATHE),
        Because.WINDED: -hoplite.winded,
    }
    return Need.of(usual, changes | state)


def to_strike(hoplite: Hoplite, man: Man, usual: int = OPENING) -> Need:
    return _own(hoplite, man, usual, {Because.HEIGHT: REACH[man.kit.height]})


def to_heave(hoplite: Hoplite, man: Man) -> Need:
    bronze = BRONZE_SHOULDER * (man.kit.cuirass is Cuirass.BRONZE)
    return _own(hoplite, man, HEAVE, {Because.BUILD: SHOULDER[man.kit.build], Because.BRONZE: bronze})


def to_be_heard(hoplite: Hoplite, man: Man) -> Need:
    return _own(hoplite, man, VOICE, {Because.RENOWN: int(hoplite.renown / RENOWN_TO_A_POINT)})


def _wherever(hoplite: Hoplite) -> dict[Because, int]:
    renown = (hoplite.renown <= SHAMED) - (hoplite.renown >= HONOURED)
    return {Because.WINDED: hoplite.winded, Because.RENOWN: renown}


def in_the_line(
    hoplite: Hoplite, man: Man, usual: int, choice: Choice, intent: Intent, open_side: bool
) -> Need:
    """For the man opposite to strike at him."""
    changes = {
        Because.CHOICE: GUARD[choice][intent] if choice in GUARD else 0,
        Because.SAME_AGAIN: SAME_AGAIN * (choice is hoplite.last),
        Because.OPEN_SIDE: OPEN_SIDE * open_side,
        Because.BRONZE: BRONZE_GUARD * (man.kit.cuirass is Cuirass.BRONZE),
    }
    return Need.of(usual, changes | _wherever(hoplite))


def out_of_line(
    hoplite: Hoplite, man: Man, choice: Choice, friends: int = 0, intent: Intent | None = None
) -> Need:
    """For an enemy to strike at him. A pilos leaves him his eyes and ears, and still turns a blow."""
    changes = {Because.HELMET: PILOS_SEES * (man.kit.helmet is Helmet.PILOS), Because.HURT: int(man.hurt)}
    if intent:
        changes[Because.CHOICE] = REACHING_IN[intent]
    if choice is Choice.GO_BACK:
        changes[Because.FRIENDS] = -friends
    elif choice is Choice.FLEE:
        changes[Because.BUILD] = SLOWNESS[man.kit.build]
        changes[Because.BRONZE] = BRONZE_SLOWNESS * (man.kit.cuirass is Cuirass.BRONZE)
    return Need.of(OUT_OF_LINE[choice], changes | _wherever(hoplite))


def to_bite(man: Man) -> Need:
    """For an arrow that has come his way to kill him."""
    return Need.of(ARROW_BITES, {Because.HELMET: BARE_HEAD * (man.kit.helmet is Helmet.NONE)})
