"""The values of a map's properties."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.storage.errors import FileError
from game.storage.toml_table import quoted


def amount(properties: Mapping[str, str], name: str, most: float, owner: str, path: Path) -> float:
    """A property that is a number from 0 to `most`, and 0 if it is left out."""
    text = properties.get(name, "0")
    with suppress(ValueError):
        if 0 <= float(text) <= most:
            return float(text)
    raise FileError(path, f"{owner}'s {name} is {quoted(text)}. Make it a number from 0 to {most}.")
