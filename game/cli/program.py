"""The `harena` program: it picks the command, and turns every failure into a message and a status.

A command is a module with `add_to(commands)`, which sets `run` on its parser. Whatever is slow to load,
such as pygame and rich, is imported by the function that needs it.
"""

import io
import os
import sys
from argparse import Action, ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from game.cli import check, maps, odds, play, replay, sim
from game.cli.arguments import CommandError
from game.processes import WorkerError
from game.signals import on_ending_signal
from game.storage.errors import FileError

_COMMANDS = play, replay, odds, sim, check, maps
_FAILED, _BAD_INPUT, _SIGNALLED, _PIPE_CLOSED = 1, 2, 128, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that cannot show a fighter's name gets question marks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with on_ending_signal(_unwind):
            status = _run(argv)
        # Flushed here, so that a closed pipe is met here.
        print(end="", flush=True)
    except (FileError, CommandError) as error:
        print(f"harena: {error}", file=sys.stderr)
        return _BAD_INPUT
    except WorkerError as error:
        print(f"harena: {error}", file=sys.stderr)
        return _FAILED
    except _Signalled as signalled:
        return _SIGNALLED + signalled.number
    except BrokenPipeError:
        # Or Python would complain when it flushes again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


class _Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def _unwind(number: int) -> NoReturn:
    """An exception, so that workers are stopped and half-written files removed on the way out."""
    raise _Signalled(number)


def _run(argv: Sequence[str] | None) -> int:
    parser = _Parser(
        prog="harena", description="Turn-based gladiator tactics. With no command, opens the title screen."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=play.title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    try:
        arguments = parser.parse_args(argv)
    except SystemExit:
        # It has printed the help or the version.
        return 0
    arguments.run(arguments)
    return 0


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f'{message}. See "{self.prog} --help".')


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"harena {version('harena')}")
        parser.exit()
