"""Workers that die, and signals. Every process here is the test's own, and a hang ends in a time-out."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from game.storage.replays.file import read_replay
from game.storage.replays.timeline import timeline_of

PATIENCE = 60

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it signals process groups")


def soon(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, "it hangs"
        time.sleep(0.02)
    return result


def _heed_signals():
    """A run in a shell's background, or under nohup, inherits a deafness to these."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def python():
    """Starts Python in a process group of its own."""
    started = []

    def start(*arguments):
        command, pipe = [sys.executable, *map(str, arguments)], subprocess.PIPE
        options = {"stdout": pipe, "stderr": pipe, "start_new_session": True, "preexec_fn": _heed_signals}
        started.append(subprocess.Popen(command, text=True, **options))
        return started[-1]

    yield start
    for program in started:
        with program:
            if not program.stderr.closed:
                os.killpg(program.pid, signal.SIGKILL)


@pytest.fixture
def harena(python):
    return partial(python, "-m", "game")


def ending(program):
    """This waits for the workers too, because they share the pipes."""
    out, err = program.communicate(timeout=PATIENCE)
    return program.returncode, out, err


def kill_workers(program):
    killed = 0
    for child in psutil.Process(program.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                child.kill()
                killed += 1
    return killed


def saved_events(home):
    return sum(len(timeline_of(read_replay(path)).events) for path in home.glob("replays/[!.]*"))


def test_the_computer_plays_on_after_its_workers_are_killed(harena, home):
    game = harena("duel", "--p1", "novice", "--p2", "novice", "--seed", 1)
    soon(lambda: saved_events(home))
    assert kill_workers(game) >= 2
    # One answer may have been on its way already.
    for _ in range(2):
        before = saved_events(home)
        soon(lambda before=before: saved_events(home) > before)
    game.terminate()
    assert ending(game) == (143, "", "")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_to_the_group_saves_the_game_and_ends_every_process(harena, home, name):
    game = harena("duel", "--p2", "human", "--seed", 1)
    soon(lambda: len(psutil.Process(game.pid).children()) >= 4)
    assert not list(home.glob("replays/*"))
    os.killpg(game.pid, signal.Signals[name])
    assert ending(game) == (128 + signal.Signals[name], "", "")
    (save,) = home.glob("replays/*")
    assert read_replay(save).seed == 1


@pytest.fixture
def sim(harena, tmp_path):
    """Starts a batch, and waits until its workers are playing."""

    def start(games, folder):
        options = "--p1", "random", "--p2", "random", "--seed", 1, "--jobs", 2, "--json"
        program = harena("sim", "-n", games, *options, "--record", tmp_path / folder)
        soon(lambda: list(tmp_path.glob(f"{folder}/[!.]*")))
        return program

    return start


def test_a_sim_that_loses_its_workers_gives_the_same_result(sim):
    troubled = sim(40, "troubled")
    assert kill_workers(troubled)
    status, out, err = ending(troubled)
    assert (status, err, json.loads(out)["games"]) == (0, "", 40)
    assert out == ending(sim(40, "calm"))[1]


def test_a_sim_whose_workers_keep_dying_says_so(sim):
    program = sim(100_000, "replays")

    def gave_up():
        kill_workers(program)
        return program.poll() is not None

    soon(gave_up)
    status, out, err = ending(program)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "worker processes in a row died" in err


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_sigterm_ends_a_sim_and_its_workers_quietly(sim, send):
    program = sim(100_000, "replays")
    send(program.pid, signal.SIGTERM)
    assert ending(program) == (143, "", "")


def test_a_busy_worker_does_not_outlive_a_killed_game(python):
    work = "print('busy', flush=True); import time; time.sleep(600)"
    game = python(
        "-c", f"from game.engine.worker import Worker; w = Worker(); w.start(exec, {work!r}).result()"
    )
    assert game.stdout.readline() == "busy\n"
    game.kill()
    assert ending(game) == (-signal.SIGKILL, "", "")
