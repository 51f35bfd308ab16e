import errno
import io
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest

from game.cli import main

PROGRAM = sys.executable, "-m", "game"


def test_the_version(harena):
    status, out, _ = harena("--version")
    assert status == 0
    assert out.startswith("harena 0.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fight"], "invalid choice: 'fight'"),
        (["odds"], "BOUT"),
        (["odds", "absent.toml", "--json"], "absent.toml: there is no such file"),
        (["check", "absent.tmx"], "absent.tmx"),
        (["sim", "-n", "0"], "argument -n: give a whole number from 1"),
        (["sim", "--jobs", "many"], "argument --jobs: give a whole number"),
        (["sim", "--p1", "human"], "veteran"),
        (["duel", "--map", "ruins"], 'Did you mean "ruin"?'),
    ],
)
def test_bad_input_gives_status_2_and_one_line(harena, arguments, message):
    status, out, err = harena(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_redirected_output_is_utf_8_whatever_the_code_page(bout_file):
    command = *PROGRAM, "odds", bout_file("..", 1, name="Σπάρτακος")
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert "Against Σπάρτακος" in ran.stdout.decode() and b"?" not in ran.stdout


def test_a_terminal_that_cannot_show_a_name_still_gets_the_table(bout_file, monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen := Terminal(), "ascii"))
    assert main(["odds", str(bout_file("..", 1, name="Σπάρτακος"))]) == 0
    assert b"Against ?????????" in screen.getvalue()


PRINTERS = ["--help"], ["odds", "duel"], ["odds", "duel", "--json"], ["replay", "duel", "--text"]


@pytest.mark.parametrize("arguments", PRINTERS)
@pytest.mark.parametrize(
    ("failure", "status", "said"),
    [(errno.EPIPE, 141, ""), (errno.EINVAL, 141, ""), (errno.ENOSPC, 2, "the output cannot be written")],
)
def test_output_that_fails_gives_a_status(capsys, monkeypatch, tmp_path, arguments, failure, status, said):
    class Failing(io.FileIO):
        def write(self, data):
            raise OSError(failure, os.strerror(failure))

    with Failing(tmp_path / "out", "w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(file, write_through=True))
        assert main(arguments) == status
    err = capsys.readouterr().err
    assert said in err and err.count("\n") == bool(said)


@pytest.mark.parametrize(("stream", "bout", "status"), [("stdout", "duel", 141), ("stderr", "absent", 2)])
def test_a_closed_pipe_is_no_error_to_report(stream, bout, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: pipe}
        ran = subprocess.run((*PROGRAM, "odds", bout), **pipes)
    assert ran.returncode == status
    assert not (ran.stdout or ran.stderr)


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_ends_a_sim_and_its_workers_quietly(bout_file):
    command = *PROGRAM, "sim", bout_file("..", 1), "-n", "100000", "--jobs", "2"
    terminal = os.environ | {"FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "TERM": "xterm"}
    # A run in a shell's background inherits a deafness to Ctrl-C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, env=terminal, start_new_session=True, preexec_fn=listen
    ) as sim:
        # The bar can only guess at the time left once games have come back.
        seen = b""
        while not re.search(rb"\d:\d\d:\d\d", seen):
            seen += (more := os.read(sim.stderr.fileno(), 4096))
            assert more, seen
        os.killpg(sim.pid, signal.SIGINT)
        # This waits for the workers too, because they share the pipe.
        _, err = sim.communicate(timeout=60)
    assert sim.returncode == 130
    assert b"Traceback" not in err
