"""A battle told to one man, event by event."""

from collections.abc import Iterable
from enum import Enum, auto

from game.narration.hoplite import words
from game.narration.hoplite.picker import Picker, Used
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event, Strike, Struck
from game.rules.phalanx.terms import Effect


class Part(Enum):
    TABLE = auto()
    """The table's line. It does not give the follow-up away."""
    CHANCE = auto()
    """The offer of a quick chance, before its die. Empty unless the chance is his."""
    FOLLOW_UP = auto()
    """Empty where the line has none."""


def his_strikes(event: Struck, man: int) -> list[Strike]:
    """Those by him and at him, in the order to tell them: a death comes last, and his own last of all."""
    his = (it for it in event.strikes if man in (it.attacker.man, it.target.man))
    return sorted(his, key=lambda it: (it.blow.effect is Effect.DEAD, it.target.man == man))


class Teller:
    """The same calls in the same order give the same words. `before` is the state just before the event."""

    def __init__(self, seed: int, gore: bool, used: Iterable[int] = ()) -> None:
        self._picker, self._gore = Picker(seed, used), gore

    @property
    def used(self) -> Used:
        return self._picker.used

    def tell(self, before: Battle, event: Event, man: int) -> list[str]:
        """For every event, once its dice are shown. It leaves `his_strikes` to `blow`, which goes first."""
        return []

    def blow(self, before: Battle, strike: Strike, man: int, part: Part) -> str:
        """One part of a strike by him or at him. It is empty where there is nothing new to say."""
        if part is Part.TABLE:
            return words.RESULTS[strike.blow.result].line
        return words.FOLLOW_UPS[strike.blow.sequel].line if strike.blow.sequel else ""
