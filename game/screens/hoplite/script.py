"""A battle's events as the steps in which one man learns of them.

How many steps there are depends on the events alone, and not on the words, so a count of them is a place
to resume from.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.narration.hoplite import teller
from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.teller import Teller, his_strikes
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Ended, Event, RoundBegan, Strike, Struck
from game.rules.phalanx.hoplite.events import Threw, Throw
from game.rules.phalanx.positions import find, spots_in
from game.screens.common.phalanx_hud.man_panels import opposite
from game.screens.hoplite import rolls
from game.screens.hoplite.rolls import Roll
from game.stage.closeup.closeup import Part

_NAME_A_FOE = Threw, Struck


class Step(NamedTuple):
    """A die to throw, or else something to see and to read."""

    before: Battle
    event: Event
    known: Battle
    """As far as he knows, once this step is over."""
    foe: int | None
    roll: Roll | None = None
    lines: tuple[str, ...] = ()
    blow: tuple[Strike, Part] | None = None
    """What is acted, if it is only a part of the event."""


class Script:
    def __init__(self, start: Battle, man: int, told_by: Teller) -> None:
        """`start` is the set-up."""
        self.battle, self.man, self.teller = start, man, told_by
        self.steps: list[Step] = []
        self.gone = False
        """He is dead, or has fled. Only the end is left to tell."""
        self._read = 0
        self._foe: int | None = None

    def extend(self, events: Sequence[Event]) -> None:
        """From the battle's first event. Those that it has had already are passed over."""
        for event in events[self._read :]:
            before, self.battle = self.battle, event.apply(self.battle)
            if self.gone:
                if isinstance(event, Ended):
                    self._tell(before, event, self.steps[-1].known)
            elif self.steps or isinstance(event, RoundBegan):
                self._live(before, event)
        self._read = len(events)

    def _live(self, before: Battle, event: Event) -> None:
        after = self.battle
        if isinstance(event, Threw) and before.hoplite and before.hoplite.man == self.man:
            if event.other is not None and event.throw is not Throw.NEIGHBOUR:
                self._foe = event.other
            self._throw(Step(before, event, before, self._foe), rolls.of_throw(event))
        elif isinstance(event, Struck):
            his = his_strikes(event, self.man)
            for done, strike in enumerate(his):
                known, then = (Struck(tuple(his[:it])).apply(before) for it in (done, done + 1))
                self._strike(Step(before, event, known, None), strike, then)
        spot = find(after, self.man)
        self.gone = spot.dead or after.contingents[spot.contingent].fled
        # A man who has just fallen to him stays on the card until another steps up, or the round is out.
        fallen = self._foe is not None and not isinstance(event, RoundBegan) and find(after, self._foe).dead
        if not self.gone and (fallen or not isinstance(event, _NAME_A_FOE)):
            foe = opposite(after, next(spots_in(after, spot.contingent, spot.file)))
            if fallen and not foe and (aside := Outlook(after, self.man).opposite()):
                foe = aside.man
            self._foe = foe.id if foe else self._foe if fallen else None
        self._tell(before, event, after)

    def _tell(self, before: Battle, event: Event, known: Battle) -> None:
        lines = tuple(self.teller.tell(before, event, self.man))
        self.steps.append(Step(before, event, known, self._foe, lines=lines))

    def _throw(self, step: Step, roll: Roll | None) -> None:
        if roll and not roll.certain:
            if isinstance(step.event, Struck) and step.foe is not None and find(step.known, step.foe).dead:
                roll = roll._replace(
                    reasons=("He struck as you did, and his blow still lands.", *roll.reasons)
                )
            self.steps.append(step._replace(roll=roll))

    def _strike(self, step: Step, strike: Strike, then: Battle) -> None:
        before, his = step.before, strike.attacker.man == self.man
        self._foe = (strike.target if his else strike.attacker).man
        step, sequel = step._replace(foe=self._foe), rolls.of_follow_up(before, strike, his)

        def act(part: Part, known: Battle, *parts: teller.Part) -> None:
            lines = tuple(filter(None, (self.teller.blow(before, strike, self.man, it) for it in parts)))
            self.steps.append(step._replace(known=known, lines=lines, blow=(strike, part)))

        # The pose shows the aim, and so waits for its die.
        self._throw(step, rolls.of_aim(before, strike, his))
        act(Part.POISED, step.known)
        self._throw(step, rolls.of_table(before, strike, his))
        act(Part.LINE, step.known if sequel else then, teller.Part.TABLE, teller.Part.CHANCE)
        if sequel:
            self._throw(step, sequel)
            act(Part.FOLLOW_UP, then, teller.Part.FOLLOW_UP)
