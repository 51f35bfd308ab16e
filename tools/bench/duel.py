"""What a bout costs to draw, in time and memory, and how long the game takes to start."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from threading import Thread

import pygame

from game.engine.timestep import STEP
from game.screens.title.screen import Title
from game.stage.arena.actor import centre
from game.storage.replays.replay import HUMAN
from tools.bench.measure import Measure, cpu_seconds, megabytes, milliseconds, reference_frame
from tools.pilot import Pilot

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "1440p": (2560, 1440)}
_MOST_FRAMES = 1800
_NOTCHES = {0: 1, 50: 1, 56: 1, 110: -1, 160: -1, 164: -1, 168: -1, 220: 1}
"""The wheel, by the frame of every 270: single notches and quick runs of them."""
_SETTLING, _WATCHED = 6, 5
"""Seconds."""
_FRAME = 1000 * STEP
_BARE_WINDOW = """
import os, pygame
pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()
os._exit(0)
"""
_TITLE = """
import os
from game.cli import main
from game.app.router import Harena
frame = Harena.frame
Harena.frame = lambda app, seconds: (frame(app, seconds), {shown} and os._exit(0))
main([])
"""


def _frames(pilot: Pilot) -> Iterator[float]:
    """Whole frames, 60 to a second, so that each follows a sleep and finds the processor's caches cold."""
    clock = pygame.Clock()
    while True:
        yield milliseconds(lambda: pilot.app.frame(STEP))
        clock.tick(60)


def _fight(pilot: Pilot, zooming: bool = False) -> tuple[list[float], float]:
    """A person's side sweeps the pointer over the sand for a second, then attacks or advances.

    Returns the frames, and the reference, which is taken all through so that both meet the same load.
    """
    references = []
    screen, frames, waited = pilot.open_bout("duel", (HUMAN, "veteran"), 3), [], 0
    for frame in islice(_frames(pilot), _MOST_FRAMES):
        frames.append(frame)
        if len(frames) % 150 == 1:
            references.append(reference_frame(pilot.app.window.picture()))
        if screen.match.bout.over:
            break
        if zooming and (notches := _NOTCHES.get(len(frames) % 270)):
            wheel = {"x": 0, "y": notches, "precise_x": 0, "precise_y": notches, "flipped": False}
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, wheel))
        waited = waited + 1 if screen.taking_orders else 0
        me, foe = (man.at for man in screen.match.bout.fighters)
        if waited and waited % 10 == 0:
            x, y = screen.stage.camera.on_page(centre(foe))
            pygame.event.post(
                pygame.Event(pygame.MOUSEMOTION, pos=pilot.app.window.pixel((x - 180 + 3 * waited, y)))
            )
        if waited == 61 and not pilot.widget("Basic").refusal:
            pilot.click(screen.stage.camera.on_page(centre(foe)))
        elif waited == 61 and foe[0] - me[0] > 4 and screen.match.bout.turn.ap >= 4:
            pilot.click(screen.stage.camera.on_page(centre((me[0] + 4, me[1]))))
        elif waited == 61:
            pilot.key(pygame.KSCAN_SPACE, pygame.KSCAN_Y)
    return frames, statistics.median(references)


def _centile(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=100)[98]


def duel(size: str) -> list[Measure]:
    """Half a minute at the game's own pace, with real workers."""
    pilot = Pilot(SIZES[size], inline=False)
    frames, reference = _fight(pilot)
    median = statistics.median(frames)
    note = f"{median:.2f} ms against {reference:.2f}; the mean is {statistics.fmean(frames):.2f} ms"
    found = [
        Measure(f"99th centile duel frame, {size}", _centile(frames), _FRAME, "ms", f"{len(frames)} frames")
    ]
    if size != "1440p":
        found += [
            Measure(f"median duel frame, {size}", median / reference, 4, "×", note),
            Measure(f"memory in a duel, {size}", megabytes(), 400, "MB", "workers included"),
        ]
    pilot.app.shut()
    return found


def zooming(size: str) -> list[Measure]:
    """The same duel, with the wheel turned about once a second."""
    pilot = Pilot(SIZES[size], inline=False)
    frames, _ = _fight(pilot, zooming=True)
    note = f"median {statistics.median(frames):.1f} ms; {megabytes():.0f} MB"
    pilot.app.shut()
    return [Measure(f"99th centile duel frame while zooming, {size}", _centile(frames), _FRAME, "ms", note)]


def unfocused(screen: str) -> list[Measure]:
    """The game's own loop at 1080p, with its workers and the sound device's process."""
    pilot, shares = Pilot(SIZES["1080p"], inline=False), []
    if screen == "duel":
        pilot.open_bout("duel", (HUMAN, "veteran"), 3, first=0)
    else:
        pilot.app.open(Title(pilot.app))

    def watch() -> None:
        for event in pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST:
            pygame.event.post(pygame.Event(event))
            time.sleep(_SETTLING)
            start = cpu_seconds()
            time.sleep(_WATCHED)
            shares.append(100 * (cpu_seconds() - start) / _WATCHED)
        pygame.event.post(pygame.Event(pygame.QUIT))

    Thread(target=watch, daemon=True).start()
    pilot.app.run()
    pilot.app.shut()
    note = f"workers included; {shares[0]:.0f}% with the focus"
    return [Measure(f"a core's time without the focus, {screen}", shares[1], 5, "%", note)]


def teams() -> list[Measure]:
    """A whole four against four of champions, hurried to four times its speed, from a cold sprite cache."""
    pilot = Pilot(inline=False)
    screen, frames = pilot.open_bout("four-a-side", ("champion", "champion"), 1), []
    # The first frame bakes the arena, before anything moves.
    pilot.app.frame(0)
    for frame in _frames(pilot):
        frames.append(frame)
        screen.runner.hurried = True
        if screen.runner.finished:
            break
    pilot.app.shut()
    late = 100 * sum(frame > _FRAME for frame in frames) / len(frames)
    return [
        Measure("frames over 16.7 ms, 4 against 4", late, 0.5, "%", f"{len(frames)} frames"),
        Measure("slowest frame, 4 against 4", max(frames), 50, "ms"),
    ]


def computer_turns() -> list[Measure]:
    """In the loop's steps at normal speed, so the machine does not count. Nor does the time to think."""
    pilot, turns = Pilot(), []
    for seed, bout in enumerate(("duel", "net-and-trident") * 4 + ("four-a-side",)):
        screen = pilot.open_bout(bout, ("veteran", "veteran"), seed)
        steps: Counter[tuple[int, int]] = Counter()
        while not (shown := screen.stage.bout).over:
            pilot.app.update(STEP)
            steps[shown.round, shown.turn.fighter] += 1
        turns += [it * STEP for it in steps.values()]
    pilot.app.shut()
    note = f"{len(turns)} veterans' turns; the longest took {max(turns):.1f} s"
    return [Measure("the computer's turn on show, median", statistics.median(turns), 4, "s", note)]


def many_bouts() -> list[Measure]:
    """Rematches at 720p, each played out as fast as it can be, with one frame in four drawn."""
    pilot, used = Pilot(inline=False), []
    for seed in range(20):
        screen = pilot.open_bout("duel", ("veteran", "veteran"), seed)
        while not screen.runner.finished:
            pilot.app.frame(4 * STEP)
        used.append(megabytes())
    pilot.app.shut()
    return [
        Measure("memory after 20 bouts", used[-1], 400, "MB", "workers included"),
        Measure(
            "growth since the first bout", 100 * (used[-1] / used[0] - 1), 10, "%", f"from {used[0]:.0f} MB"
        ),
    ]


def launch() -> list[Measure]:
    """From starting Python to the title's first frame, by the clock."""

    def seconds(program: str, bytecode: str) -> float:
        # An installed game is compiled already, so the first run's bytecode is kept for the others.
        settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True, env=settings)
        return time.perf_counter() - start

    programs = _BARE_WINDOW, _TITLE.format(shown=True), _TITLE.format(shown="app.screens[0].background_bout")
    with tempfile.TemporaryDirectory() as bytecode:
        runs = [[seconds(program, bytecode) for program in programs] for _ in range(8)]
    bare, title, arena = map(min, zip(*runs, strict=True))
    note = f"{title:.2f} s against {bare:.2f}; the arena fades in behind the menu at {arena:.2f} s"
    return [Measure("launch to the title", title / bare, 3.5, "×", note)]
