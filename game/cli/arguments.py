"""The arguments that several commands share."""

import secrets
from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from game.ai.arena.levels import LEVELS
from game.storage.bouts import LARGEST_SEED

Commands: TypeAlias = "_SubParsersAction[Any]"

COMPUTERS = ("random", *LEVELS)
BOUT_HELP = "a shipped bout's name, or the path of a bout file"


class CommandError(Exception):
    """Says, in words fit to show a player, why a command cannot be carried out."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"give a whole number from {least} to {most}")

    return parse


def add_players(parser: ArgumentParser, choices: Sequence[str], defaults: tuple[str, str]) -> None:
    for side, default in enumerate(defaults, start=1):
        parser.add_argument(
            f"--p{side}",
            metavar="WHO",
            type=str.lower,
            choices=choices,
            default=default,
            help=f"who plays side {side}: {', '.join(choices)} (default: {default})",
        )


def add_seed(parser: ArgumentParser) -> None:
    seed = whole_number(-LARGEST_SEED, LARGEST_SEED)
    parser.add_argument(
        "--seed", metavar="N", type=seed, help="fixes the dice, and overrides the file's seed"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def seed_from(*wishes: int | None) -> int:
    """The first that is given, or else a fresh one short enough to type again."""
    return next((seed for seed in wishes if seed is not None), secrets.randbelow(1_000_000))
