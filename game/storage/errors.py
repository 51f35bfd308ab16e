"""The errors that reading or writing a file gives."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class FileError(Exception):
    """Says, in words fit to show a player, which file is wrong, where, and what to change."""

    def __init__(self, path: Path | str, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.path}: {self.problem}"


class DamagedError(FileError):
    """A file of the game's own was read, and makes no sense."""


class NewerError(FileError):
    """A later release wrote the file, so this one must leave it alone."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: the nearest right one, or else all of them."""
    words = list(known)
    near = [it for it in get_close_matches(word, words) if _misspelt(word, it)]
    return f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(words)}."


def _misspelt(given: str, known: str) -> bool:
    """Names that share a word, as `ignores_shield` and `ignores_percent` do, must be alike in the rest."""
    mine, theirs = (re.split("[ _-]", name) for name in (given, known))
    my_rest, their_rest = (
        "".join(it for it in a if it not in b) for a, b in ((mine, theirs), (theirs, mine))
    )
    return not (my_rest and their_rest) or bool(get_close_matches(my_rest, [their_rest]))
