"""The `harena` program: it picks the command, and turns every failure into a message and a status.

A command is a module with `add_to(commands)`, which sets `run` on its parser. Whatever is slow to load,
such as pygame, numpy and rich, is imported by the function that needs it.
"""

import sys
from argparse import Action, ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from game.cli import play
from game.cli.arguments import CommandError
from game.cli.output import OutputError, guarded_output
from game.processes import WorkerError
from game.signals import on_ending_signal
from game.storage.errors import FileError

_FAILED, _BAD_INPUT, _SIGNALLED, _PIPE_CLOSED = 1, 2, 128, 141


def main(argv: Sequence[str] | None = None) -> int:
    with guarded_output():
        try:
            with on_ending_signal(_unwind):
                _run(argv)
                # Flushed here, so that a full disk or a closed pipe is met here.
                sys.stdout.flush()
        except (FileError, CommandError) as error:
            return _report(error, _BAD_INPUT)
        except WorkerError as error:
            return _report(error, _FAILED)
        except OutputError as error:
            return _PIPE_CLOSED if error.reader_gone else _report(error, _BAD_INPUT)
        except _Signalled as signalled:
            return _SIGNALLED + signalled.number
    return 0


def _report(error: Exception, status: int) -> int:
    print(f"harena: {error}", file=sys.stderr)
    return status


class _Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def _unwind(number: int) -> NoReturn:
    """An exception, so that workers are stopped and half-written files removed on the way out."""
    raise _Signalled(number)


def _run(argv: Sequence[str] | None) -> None:
    if not (sys.argv[1:] if argv is None else argv):
        # The title opens sooner without the other commands.
        play.title()
        return
    from game.cli import check, map_making, odds, replay, sim

    parser = _Parser(
        prog="harena", description="Turn-based gladiator tactics. With no command, opens the title screen."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=lambda _: play.title())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in play, replay, odds, sim, check, map_making:
        command.add_to(commands)
    try:
        arguments = parser.parse_args(argv)
    except SystemExit:
        # It has printed the help or the version.
        return
    arguments.run(arguments)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f'{message}. See "{self.prog} --help".')


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"harena {version('harena')}")
        parser.exit()
