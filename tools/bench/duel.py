"""What a bout costs to draw, in time and memory, and how long the game takes to start."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import pygame

from game.engine.timestep import STEP
from game.screens.duel_config import HUMAN
from game.stage.arena.actor import centre
from tools.bench.measure import Measure, megabytes, milliseconds, reference_frame
from tools.pilot import Pilot

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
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


def _frames(pilot: Pilot, rate: int = 60) -> Iterator[float]:
    """Whole frames, `rate` to a second. At 0 they follow one another with no sleep."""
    clock = pygame.Clock()
    while True:
        yield milliseconds(lambda: pilot.app.frame(STEP))
        clock.tick(rate)


def _fight(pilot: Pilot, rate: int) -> list[float]:
    """A person's side sweeps the pointer over the sand for a second, then attacks or advances."""
    screen, frames, waited = pilot.open_bout("duel", (HUMAN, "veteran"), 3), [], 0
    for frame in _frames(pilot, rate):
        frames.append(frame)
        if screen.match.bout.over:
            break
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
    return frames


def frame_cost(size: str) -> list[Measure]:
    """Back to back, as the reference is drawn. Sprites and thinking are paid for inside the frames."""
    pilot = Pilot(SIZES[size])
    frames = _fight(pilot, 0)
    median, reference = statistics.median(frames), reference_frame(pilot.app.window.picture())
    pilot.app.shut()
    note = f"{median:.2f} ms against {reference:.2f}; the mean is {statistics.fmean(frames):.2f} ms"
    return [Measure(f"median duel frame, {size}", median / reference, 4, "×", note)]


def duel(size: str) -> list[Measure]:
    """At the game's own pace and with real workers. A frame that follows a sleep finds cold caches."""
    pilot = Pilot(SIZES[size], inline=False)
    frames = _fight(pilot, 60)
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[98]
    times = median / reference_frame(pilot.app.window.picture())
    note = f"{len(frames)} frames, median {median:.2f} ms, {times:.1f} times the reference"
    found = [
        Measure(f"99th centile duel frame in play, {size}", slow, _FRAME, "ms", note),
        Measure(f"memory in a duel, {size}", megabytes(), 400, "MB", "workers included"),
    ]
    pilot.app.shut()
    return found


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
    return [Measure("launch to the title", title / bare, 6, "×", note)]
