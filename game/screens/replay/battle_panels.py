"""The panels of a battle's replay: the armies, the log, and the dice of the man who is followed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.engine import live_settings
from game.engine.theme import DIM, GOLD, RED, TEXT
from game.engine.widgets.layout import SPRING, Node, Slot
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.text import Runs
from game.input_map import Cmd
from game.narration.luck import chance_to_kill
from game.narration.phalanx.account import tell, workings
from game.narration.phalanx.names import round_name
from game.narration.phalanx.strikes import dice_line, strike_words
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Effect
from game.screens.base import App
from game.screens.common.arena_hud.log import LogPage, last_lines
from game.screens.common.phalanx_hud import army_panels, man_panels
from game.screens.common.phalanx_hud.dice import roll_of, roll_panels
from game.screens.replay.base_playback import Panels
from game.storage.replays.timeline import BattleTimeline

_LOG_LINES = 8
_INKS = {ev.RoundBegan: GOLD, ev.Ordered: DIM, ev.Counted: DIM, ev.Broke: RED, ev.Ended: GOLD}


def _told(timeline: BattleTimeline, number: int) -> list[Runs]:
    event = timeline.events[number]
    lines = tell(timeline.states[number], event, timeline.replay.seed)
    return [((line, _INKS.get(type(event), TEXT)),) for line in lines]


def _odds(before: Battle, strike: ev.Strike) -> str:
    return f"{float(chance_to_kill(before, strike)):.0%} to kill"


def heading(words: str) -> Node:
    return panel(label(words, 20, GOLD, "centre", True).grown(), pad=(10, 4))


def battle_panels(
    timeline: BattleTimeline,
    app: App,
    moment: int,
    round: int,
    charging: bool,
    man: int | None,
    landing: list[tuple[Battle, ev.Strike]],
    open_log: Callable[[], None],
) -> Panels:
    battle = timeline.states[moment]
    words = "The battle is over" if battle.over else round_name(round)
    title = heading(timeline.replay.title if charging else words)
    left: list[Node] = []
    right: list[Node] = []
    if not charging:
        lines = (line for number in reversed(range(moment)) for line in reversed(_told(timeline, number)))
        latest = list(islice(lines, _LOG_LINES))[::-1]
        log = last_lines(
            latest, open_log, "Press for every strike of this round, with its dice and its odds."
        )
        left, right = (
            [army_panels.army_plate(battle, 1), SPRING, log],
            [army_panels.army_plate(battle, 2)],
        )
    if man is None:
        return Panels(army_panels.SIDE_WIDTH, left, title, None, right)
    strikes, dice = (landing or _strikes(timeline, moment, man))[-2:], Slot()
    rolls = [roll_of(before, it, it.attacker.man == man, timeline.replay.seed) for before, it in strikes]
    chances = [
        f"{'His strike' if it.attacker.man == man else 'At him'}: {_odds(before, it)}"
        for before, it in strikes
    ]
    odds = label(" · ".join(chances) or "He has not come to blows.", 18, GOLD if chances else DIM, "centre")
    right += man_panels.own_card(app, battle, find(battle, man), odds), dice
    return Panels(army_panels.SIDE_WIDTH, left, title, None, right, [dice.fill(roll_panels(rolls))])


def _strikes(timeline: BattleTimeline, moment: int, man: int) -> list[tuple[Battle, ev.Strike]]:
    """His, and those at him, in the latest round that had any."""
    found: list[tuple[Battle, ev.Strike]] = []
    for number in reversed(range(moment)):
        before, event = timeline.states[number], timeline.events[number]
        if isinstance(event, ev.Struck):
            found[:0] = [(before, it) for it in event.strikes if man in (it.attacker.man, it.target.man)]
        elif found and isinstance(event, ev.RoundBegan):
            break
    return found


class RoundLog(LogPage):
    """One round in full. A whole battle's would run to thousands of strikes."""

    def __init__(self, app: App, timeline: BattleTimeline, moment: int) -> None:
        super().__init__(app)
        self._timeline = timeline
        self._turn_to(timeline.round_at(moment - 1))
        self.focus = Cmd.LOG

    def _turn_to(self, round: int) -> None:
        self._round = round
        lines = [line for number in range(*self._timeline.span(round, round)) for line in self._lines(number)]
        self.show(lines)

    def _lines(self, number: int) -> Iterator[Runs]:
        before, event = self._timeline.states[number], self._timeline.events[number]
        yield from _told(self._timeline, number)
        if not isinstance(event, ev.Struck):
            yield from (((line, DIM),) for line in workings(before, event, self._timeline.replay.seed))
        for strike in event.strikes if isinstance(event, ev.Struck) else ():
            words = strike_words(before, strike, self._timeline.replay.seed, live_settings.current.gore)
            ink = RED if strike.blow.effect is Effect.DEAD else TEXT
            yield (f"{_odds(before, strike)}. ", GOLD), (words, ink), (f" ({dice_line(before, strike)})", DIM)

    def layout(self) -> Iterator[Node]:
        rounds = (
            button(
                name,
                partial(self._turn_to, to),
                key,
                refusal="There is no such round." * (to not in self._timeline.rounds),
            ).sized(180)
            for name, to, key in (
                ("Round before", self._round - 1, Cmd.PREVIOUS),
                ("Round after", self._round + 1, Cmd.NEXT),
            )
        )
        yield self.page(f"{round_name(self._round)}: every roll", *rounds)
