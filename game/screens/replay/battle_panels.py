"""What is told beside a battle's replay: the armies, the log, and the dice of the man who is followed."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine import live_settings
from game.engine.input import Input, Scrolled
from game.engine.theme import DIM, GOLD, RED, TEXT, Box
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.text import Runs, wrap
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.luck import chance_to_kill
from game.narration.phalanx.account import tell
from game.narration.phalanx.strikes import dice_line, signed, strike_words
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Effect
from game.screens.base import App, Screen
from game.screens.common.arena_hud.log import rows
from game.screens.common.phalanx_hud import armies, men
from game.screens.common.phalanx_hud.dice import roll_of, roll_panel
from game.screens.replay.playback import LOG
from game.storage.replays.timeline import BattleTimeline

_INKS = {ev.RoundBegan: GOLD, ev.Ordered: DIM, ev.Counted: DIM, ev.Broke: RED, ev.Ended: GOLD}


def round_name(number: int) -> str:
    return f"Round {number}" if number else "The charge"


def _told(timeline: BattleTimeline, number: int) -> list[Runs]:
    event = timeline.events[number]
    lines = tell(timeline.states[number], event, timeline.replay.seed)
    return [((line, _INKS.get(type(event), TEXT)),) for line in lines]


def _odds(before: Battle, strike: ev.Strike) -> str:
    return f"{float(chance_to_kill(before, strike)):.0%} to kill"


class BattlePanels:
    def __init__(self, timeline: BattleTimeline) -> None:
        self._timeline = timeline

    def heading(self, moment: int, charging: bool) -> Iterator[Widget]:
        timeline, box = self._timeline, Box(500, 8, 280, 36)
        words = (
            "The battle is over" if timeline.states[moment].over else round_name(timeline.round_at(moment))
        )
        yield Widget(box, panel())
        yield Widget(
            box.inset(7), label(timeline.replay.title if charging else words, 20, GOLD, "centre", True)
        )

    def armies(self, moment: int, open_log: Callable[[], None]) -> Iterator[Widget]:
        timeline, battle = self._timeline, self._timeline.states[moment]
        yield from (armies.army_plate(battle, side) for side in SIDES)
        latest = [line for number in range(max(0, moment - 6), moment) for line in _told(timeline, number)]
        shown = [row for line in latest for row in wrap(line, LOG.width - 26, 18)][-4:]
        tip = Tip("The log (L)", "Press for every strike of this round, with its dice and its odds.")
        yield Widget(LOG, rows(tuple(shown), 18, 13), Cmd.LOG, open_log, Cmd.LOG, tip=tip)

    def man(
        self, app: App, moment: int, man: int, landing: list[tuple[Battle, ev.Strike]]
    ) -> Iterator[Widget]:
        battle = self._timeline.states[moment]
        yield from men.own_card(app, battle, find(battle, man))
        strikes = (landing or self._strikes(moment, man))[-2:]
        chances = []
        for row, (before, strike) in enumerate(strikes):
            roll = roll_of(before, strike, strike.attacker.man == man, self._timeline.replay.seed)
            chances.append(f"{'His strike' if roll.his else 'At him'}: {_odds(before, strike)}")
            yield roll_panel(Box(970, 270 + 173 * row, 300, 169), roll, f"dice {row}")
        words = " · ".join(chances) or "He has not come to blows."
        yield Widget(
            men.OWN_CARD.part(10, 142, 280, 33), label(words, 18, GOLD if chances else DIM, "centre")
        )

    def _strikes(self, moment: int, man: int) -> list[tuple[Battle, ev.Strike]]:
        """His, and those at him, in the latest round that had any."""
        found: list[tuple[Battle, ev.Strike]] = []
        for number in reversed(range(moment)):
            before, event = self._timeline.states[number], self._timeline.events[number]
            if isinstance(event, ev.Struck):
                found[:0] = [(before, it) for it in event.strikes if man in (it.attacker.man, it.target.man)]
            elif found and isinstance(event, ev.RoundBegan):
                break
        return found


class RoundLog(Screen):
    """One round in full. A whole battle's would run to thousands of strikes."""

    overlay = True
    _BOX = Box(110, 30, 1060, 660)
    _ROWS = 24

    def __init__(self, app: App, timeline: BattleTimeline, moment: int) -> None:
        super().__init__(app)
        self._timeline = timeline
        self._turn_to(timeline.round_at(moment - 1))
        self.focus = Cmd.LOG

    def _turn_to(self, round: int) -> None:
        self._round, self._top = round, 0
        lines = [line for number in range(*self._timeline.span(round, round)) for line in self._lines(number)]
        self._rows = [row for line in lines for row in wrap(line, self._BOX.width - 56, 19)]

    def _lines(self, number: int) -> Iterator[Runs]:
        before, event = self._timeline.states[number], self._timeline.events[number]
        yield from _told(self._timeline, number)
        if isinstance(event, ev.Shoved):
            dice = (
                f"{before.contingents[at].name} {face} {signed(bonus)}" for at, face, bonus in event.rolls
            )
            yield ((f"Shove dice: {', '.join(dice)}.", DIM),)
        for strike in event.strikes if isinstance(event, ev.Struck) else ():
            words = strike_words(before, strike, self._timeline.replay.seed, live_settings.current.gore)
            ink = RED if strike.blow.effect is Effect.DEAD else TEXT
            yield (f"{_odds(before, strike)}. ", GOLD), (words, ink), (f" ({dice_line(before, strike)})", DIM)

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._top + by, len(self._rows) - self._ROWS))

    def take(self, given: Input) -> None:
        if isinstance(given, Scrolled):
            self._scroll(-3 * given.notches)

    def layout(self) -> Iterator[Widget]:
        box, page = self._BOX, self._ROWS - 2
        yield Widget(box, panel(f"{round_name(self._round)}: every roll"))
        shown = tuple(self._rows[self._top : self._top + self._ROWS])
        yield Widget(box.part(28, 66, box.width - 56, 530), rows(shown, 19))
        at_end = self._top + self._ROWS >= len(self._rows)
        for place, (name, way, key, stuck) in enumerate(
            (
                ("Earlier", -page, Cmd.PAGE_UP, "This is the round's start." * (not self._top)),
                ("Later", page, Cmd.PAGE_DOWN, "This is the round's end." * at_end),
            )
        ):
            yield button(
                box.part(28 + 170 * place, 604, 160, 40), name, partial(self._scroll, way), key, refusal=stuck
            )
        for place, (name, way, key) in enumerate(
            (("Round before", -1, Cmd.PREVIOUS), ("Round after", 1, Cmd.NEXT))
        ):
            there = self._round + way in self._timeline.rounds
            yield button(
                box.part(420 + 190 * place, 604, 180, 40),
                name,
                partial(self._turn_to, self._round + way),
                key,
                refusal="" if there else "There is no such round.",
            )
        yield button(box.part(box.width - 188, 604, 160, 40), "Close", self.back, Cmd.LOG)
