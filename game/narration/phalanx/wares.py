"""What each thing on sale does for a hoplite. Every figure is read from the rules."""

from collections.abc import Mapping
from typing import Any

from game.narration.numbers import number
from game.rules.phalanx.hoplite import needs
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet


def _in_six(amount: int) -> str:
    return f"{number(amount, plus=True)} in 6"


_SLIGHT = "Short and slender together, you suffer more from every blow: +1 to its die."
WARES: dict[str, Mapping[Any, str]] = {
    "height": {
        Height.SHORT: f"Short arms: {_in_six(needs.REACH[Height.SHORT])} to get in a strike, and no thrust "
        f"from the second rank. {_SLIGHT}",
        Height.MIDDLING: f"You get in a strike {needs.OPENING} times in 6, and can thrust from the second "
        "rank.",
        Height.TALL: f"Long arms: {_in_six(needs.REACH[Height.TALL])} to get in a strike, and yours lands "
        "first. A dead man does not answer.",
    },
    "build": {
        Build.SLENDER: f"Light in the shove, at {_in_six(needs.SHOULDER[Build.SLENDER])}, but quick: "
        f"{_in_six(needs.SLOWNESS[Build.SLENDER])} to be caught if you run. {_SLIGHT}",
        Build.MIDDLING: f"Your shoulder tells in the shove {needs.HEAVE} times in 6.",
        Build.STOUT: f"Heavy in the shove, at {_in_six(needs.SHOULDER[Build.STOUT])}, but slow: "
        f"{_in_six(needs.SLOWNESS[Build.STOUT])} to be caught if you run.",
    },
    "helmet": {
        Helmet.NONE: f"Nothing turns a high blow, and an arrow is {_in_six(needs.BARE_HEAD)} to kill you.",
        Helmet.PILOS: f"It leaves you your eyes and ears: {_in_six(needs.PILOS_SEES)} to be struck at when "
        "you leave your place, pursue or run.",
        Helmet.CORINTHIAN: "It softens a spear or sword aimed high: the enemy’s die counts 1 less. Bronze "
        "does the same, and the two do not add.",
    },
    "cuirass": {
        Cuirass.NONE: "A tunic turns nothing, and weighs nothing.",
        Cuirass.LINEN: "Its flaps soften a spear aimed low: the enemy’s die counts 1 less.",
        Cuirass.BRONZE: "It softens a high blow as a Corinthian helmet does, but not a low one. It is "
        f"{_in_six(needs.BRONZE_GUARD)} to be struck at in front and {_in_six(needs.BRONZE_SHOULDER)} in the "
        f"shove, but {_in_six(needs.BRONZE_SLOWNESS)} to be caught if you run.",
    },
}
"""By the field of `Kit`, since terms with the same number are equal as keys."""
BRONZE_WITH_HELMET = (
    "Bronze softens only the high blows that your helmet already does, and has no flaps for low ones."
)
WINE = (
    f"Bold: {_in_six(needs.WINE)} to strike, to shove and to be heard. Slow: it adds 1 to the enemy’s die "
    "for any spear, and for a sword aimed high."
)
