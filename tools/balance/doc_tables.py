"""Tables of measured figures, and their places on the manual's page about balance."""

from collections.abc import Iterable, Sequence
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "players" / "balance.md"


def percent(share: float, places: int = 0) -> str:
    return f"{share:.{places}%}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def filled(page: str, name: str, text: str) -> str:
    """The page with new text between the two comments that bear this name."""
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    return f"{page[: page.index(opening)]}{opening}\n{text}\n{page[page.index(closing) :]}"


def publish(name: str, text: str, write: bool) -> None:
    print(text)
    if write:
        PAGE.write_text(filled(PAGE.read_text("utf-8"), name, text), "utf-8", newline="\n")
