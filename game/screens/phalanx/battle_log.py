"""The battle's log so far, in words and dice."""

from game.engine import live_settings
from game.engine.theme import DIM, GOLD, RED, TEXT
from game.engine.widgets.text import Runs
from game.narration.phalanx.account import tell
from game.narration.phalanx.stories import story
from game.narration.phalanx.strikes import strike_words
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import Phase
from game.screens.common.phalanx_hud.dice import Roll, roll_of

_KEPT = 150
_INKS = {ev.RoundBegan: GOLD, ev.Ordered: DIM, ev.Broke: RED, ev.Ended: GOLD}


class BattleLog:
    def __init__(self, first: Battle, events: list[ev.Event], seed: int) -> None:
        """`events` lead from the `first` state to the one on the stage."""
        self._first, self._seed, self._gore = first, seed, live_settings.current.gore
        self._events: list[ev.Event] = []
        self.log: list[Runs] = []
        self.rolls: list[Roll] = []
        """The own men's, in the latest round."""
        self.sways: dict[int, list[ev.Swayed]] = {}
        """Each contingent's, in the latest round."""
        self._stories: dict[int, list[str]] = {}
        self._fates: dict[int, str] = {}
        battle = first
        for event in events:
            if battle.phase is Phase.MUSTER:
                self._events.append(event)
            else:
                self.told(battle, event)
            battle = event.apply(battle)

    def as_set(self) -> "BattleLog":
        """Itself, or all of it told afresh if the gore setting has changed."""
        same = self._gore == live_settings.current.gore
        return self if same else BattleLog(self._first, self._events, self._seed)

    def told(self, before: Battle, event: ev.Event) -> None:
        self._events.append(event)
        self._stories.clear()
        self._fates.clear()
        if isinstance(event, ev.RoundBegan):
            self.sways, self.rolls = {}, []
        if isinstance(event, ev.Swayed):
            self.sways.setdefault(event.contingent, []).append(event)
        if isinstance(event, ev.Struck):
            for strike in event.strikes:
                self.landed(before, strike)
            if deadly := next((it for it in event.strikes if it.killer is not None), None):
                self.log.append(((strike_words(before, deadly, self._seed, self._gore), DIM),))
        if not isinstance(event, ev.Counted):
            self.log += [((line, _INKS.get(type(event), TEXT)),) for line in tell(before, event, self._seed)]
        del self.log[:-_KEPT]

    def landed(self, before: Battle, strike: ev.Strike) -> bool:
        """Whether it adds to `rolls`."""
        own = [it for it in (strike.attacker, strike.target) if it.man in before.own]
        if not own or any(roll.strike is strike for roll in self.rolls):
            return False
        self.rolls += [roll_of(before, strike, it is strike.attacker, self._seed) for it in own]
        return True

    def rolls_of(self, side: int) -> list[Roll]:
        """Those of one player's man, told from his side."""
        return [it for it in self.rolls if self._first.contingents[it.post.contingent].side == side]

    def fate(self, man: int) -> str:
        """How he stands, by name."""
        if man not in self._fates:
            self._fates[man] = story(self._first, self._events, man, named=True)[-1]
        return self._fates[man]

    def story(self, man: int) -> list[str]:
        if man not in self._stories:
            self._stories[man] = story(self._first, self._events, man, self._seed, self._gore)
        return self._stories[man]
