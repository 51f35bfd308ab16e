"""Tables and progress bars. Import this on use: rich is slow to load."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, track

T = TypeVar("T")


def console(stderr: bool = False) -> Console:
    """It prints text as it stands, because a fighter may be called "[bold]" or ":fire:"."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def with_progress(results: Iterable[T], count: int) -> Iterator[T]:
    """The bar is on standard error, and only if that is a terminal."""
    errors = console(stderr=True)
    yield from track(
        results, "Playing", count, console=errors, transient=True, disable=not errors.is_terminal
    )


def show_progress(doing: str, shares: Iterable[float]) -> None:
    """Works through them, each from 0 to 1, behind the same bar."""
    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task(doing, total=1)
        for share in shares:
            progress.update(task, completed=share)
