"""A replay laid out for seeking. Moment n is the state after n events, and every one is kept.

States share all that an event leaves alone, so this costs little, and going back is as cheap as going on.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from msgspec.structs import replace

from game.rules.arena import events as arena
from game.rules.arena.bout import Bout
from game.rules.phalanx import events as phalanx
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.match import Sealed
from game.storage.person import People
from game.storage.replays.replay import HUMAN, BattleReplay, BoutReplay, Replay
from game.storage.replays.updating import up_to_date

State = TypeVar("State", Bout, Battle)
Event = TypeVar("Event")


class _Timeline(Generic[State, Event]):
    def __init__(
        self,
        events: Sequence[Event],
        states: list[State],
        stops: list[int],
        decisions: list[int],
        rounds: dict[int, int],
    ) -> None:
        self.events: Sequence[Event] = events
        self.states: list[State] = states
        self.stops = stops
        """The moments that a viewer steps between, from the first worth seeing to the last."""
        self.decisions = decisions
        """The moments from which play can go on."""
        self.rounds = rounds
        """The stop at which each begins."""

    def round_at(self, moment: int) -> int:
        """The one that is being played, or about to be."""
        return max(number for number, start in self.rounds.items() if start <= max(moment, self.stops[0]))

    def span(self, first: int, last: int) -> tuple[int, int]:
        """The stops between which these rounds are played."""
        return self.rounds[first], self.rounds.get(last + 1, self.stops[-1])

    def stop_after(self, moment: int) -> int:
        return self.stops[min(bisect_right(self.stops, moment), len(self.stops) - 1)]

    def stop_before(self, moment: int) -> int:
        return self.stops[max(bisect_left(self.stops, moment) - 1, 0)]

    def decision_at(self, moment: int) -> int:
        """The latest that is not after it."""
        return self.decisions[max(bisect_right(self.decisions, moment) - 1, 0)]

    def happenings(self) -> Iterator[tuple[State, Event]]:
        """Each event, after the state that it found."""
        return zip(self.states, self.events, strict=False)


class BoutTimeline(_Timeline[Bout, arena.Event]):
    def __init__(self, replay: BoutReplay) -> None:
        self.replay = replay
        events: list[arena.Event] = [event for step in replay.steps for event in step]
        states = list(accumulate(events, lambda bout, event: event.apply(bout), initial=replay.setup.bout))
        stops = list(accumulate(map(len, replay.steps)))
        decisions = [stop for stop in stops if not states[stop].over]
        rounds = {states[stop].round: stop for stop in reversed(stops)}
        super().__init__(events, states, stops, decisions, rounds)

    def branch(self, decision: int, players: tuple[str, str], seed: int) -> BoutReplay:
        """The replay as far as that, to be played on with new dice. `players` are by side."""
        steps = self.replay.steps[: self.stops.index(decision) + 1]
        each = tuple(players[man.side - 1] for man in self.replay.setup.fighters)
        people = _off_the_record(self.replay.people, each)
        return up_to_date(replace(self.replay, steps=steps, players=each, people=people, seed=seed, rolls=0))


class BattleTimeline(_Timeline[Battle, phalanx.Event]):
    def __init__(self, replay: BattleReplay) -> None:
        self.replay = replay
        events: list[phalanx.Event] = list(replay.events)
        states = list(accumulate(events, lambda it, event: event.apply(it), initial=replay.setup.battle))
        rounds = {it.round: at for at, it in enumerate(events) if isinstance(it, phalanx.RoundBegan)}
        end = len(events)
        decisions = [*rounds.values(), *[end] * (not replay.finished)]
        rounds = rounds or {states[end].round + 1: end}
        super().__init__(events, states, [*_scenes(events), end], decisions, rounds)

    def branch(self, decision: int, players: tuple[str, str], seed: int) -> BattleReplay:
        """The replay as far as that, to be played on with new dice."""
        events = self.replay.events[:decision]
        replay = replace(self.replay, players=players, people=_off_the_record(self.replay.people, players))
        return replace(replay, events=events, sealed=Sealed(), seed=seed, rolls=0)


def _off_the_record(people: People, players: tuple[str, ...]) -> People:
    """A game that is taken over has been counted already, or may yet be."""
    each = zip(people, players, strict=False)
    return tuple(replace(it, id="") if it and player == HUMAN else None for it, player in each)


def _scenes(events: Sequence[phalanx.Event]) -> Iterator[int]:
    """Where each begins: a round, the strikes of lines that have just met, a shove, a status or a rout."""
    met = False
    for at, event in enumerate(events):
        match event:
            case phalanx.Met():
                met = True
            case phalanx.Struck(rout=False) if not met:
                pass
            case (
                phalanx.RoundBegan()
                | phalanx.Struck(rout=False)
                | phalanx.Shoved()
                | phalanx.StatusCalled()
                | phalanx.Broke(spent=True)
            ):
                met = False
                yield at


Timeline = BoutTimeline | BattleTimeline


def timeline_of(replay: Replay) -> Timeline:
    return BoutTimeline(replay) if isinstance(replay, BoutReplay) else BattleTimeline(replay)
