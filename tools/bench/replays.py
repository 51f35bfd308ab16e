"""What replays cost to keep, to save and to seek in."""

import statistics
import time
from collections.abc import Iterator

import pygame

from game.ai.arena import playout
from game.ai.phalanx import generals
from game.engine.timestep import STEP
from game.rules.dice import SeededDice
from game.screens.replay.screen import ReplayScreen
from game.storage.battles import read_battle
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder, recordings
from game.storage.replays.replay import Replay, of_battle, of_bout
from tools.bench.measure import Measure, milliseconds
from tools.pilot import Pilot

_LARGEST_BATTLE = "hellas"
_VETERANS = "veteran", "veteran"
_FRAME = STEP * 1000
_GAMES, _SEEKS = 10, 60


def _duel(seed: int) -> Replay:
    billing = read_bout(None, load_content())
    return of_bout(playout.play_out(billing.setup, _VETERANS, seed), billing.map, _VETERANS)


def _battle(seed: int, name: str | None = None) -> Replay:
    return of_battle(generals.play_out(read_battle(name).setup(seed), _VETERANS, seed), _VETERANS)


def _saved(replay: Replay) -> Recorder:
    recorder = Recorder()
    recorder.keep(replay)
    recordings()
    return recorder


def files() -> list[Measure]:
    """It writes in the player's folder, so `HARENA_HOME` should be a scratch one."""
    measures = []
    for name, play, limit in ("a duel", _duel, 100), ("the default battle", _battle, 500):
        sizes = [_saved(play(seed)).path.stat().st_size / 1000 for seed in range(_GAMES)]
        note = f"The largest of {_GAMES}; median {statistics.median(sizes):.1f}."
        measures.append(Measure(f"The replay of {name}", max(sizes), limit, "KB", note=note))
    largest, recorder, stalls = _battle(1, _LARGEST_BATTLE), Recorder(), []
    for _ in range(_GAMES):
        stalls.append(_stall(recorder, largest))
    opening = milliseconds(lambda: read_replay(recorder.path))
    note = f"The median of {_GAMES}. The file is {recorder.path.stat().st_size / 1000:.0f} KB"
    note += f", and takes {opening:.0f} ms to read and vet."
    name = "The longest that autosaving the 5,000-man battle holds the drawing thread up"
    return [*measures, Measure(name, statistics.median(stalls), _FRAME, "ms", note=note)]


def _stall(recorder: Recorder, replay: Replay) -> float:
    """The most CPU time that the saving thread takes between two turns of this one."""
    written = recorder.path.stat().st_mtime_ns if recorder.path.exists() else None
    longest, last = 0.0, time.process_time()
    recorder.keep(replay)
    while not recorder.path.exists() or recorder.path.stat().st_mtime_ns == written:
        longest, last = max(longest, time.process_time() - last), time.process_time()
    return longest * 1000


def seeking() -> list[Measure]:
    pilot = Pilot()
    replays = {"a duel": _duel(1), "the default battle": _battle(1)}
    replays["the 5,000-man battle"] = _battle(1, _LARGEST_BATTLE)
    try:
        return [_seeks(pilot, name, replay) for name, replay in replays.items()]
    finally:
        pilot.app.shut()


def _seeks(pilot: Pilot, name: str, replay: Replay) -> Measure:
    """From a click on the timeline to the end of the frame that shows it, with spells of play between."""

    def seek(share: float) -> None:
        pilot.click(pilot.along("timeline", share))
        pilot.app.frame(STEP)

    def costs() -> Iterator[float]:
        pilot.app.screens[:] = [ReplayScreen(pilot.app, replay)]
        pilot.app.frame(STEP)
        dice = SeededDice(1, "seeks")
        for number in range(1, _SEEKS + 1):
            yield milliseconds(lambda: seek(dice.roll(0, 999) / 1000))
            if number % 10 == 0:
                pilot.key(pygame.KSCAN_SPACE)
                for _ in range(10):
                    pilot.app.frame(4 * STEP)

    # In play a worker renders the figures, and no seek waits for one. A rehearsal stands in for it.
    list(costs())
    found = list(costs())
    note = f"The slowest of {_SEEKS}, drawing included; median {statistics.median(found):.1f}."
    return Measure(f"A seek in {name}", max(found), 3 * _FRAME, "ms", note=note)
