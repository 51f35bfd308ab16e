"""The errors that reading or writing a file gives."""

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
    near = get_close_matches(word, words, n=1)
    return f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(words)}."
