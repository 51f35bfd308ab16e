"""Where the game's own files are, and where the player's go."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["assets", "maps"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The player's folder. It may not exist yet."""
    return Path(os.environ.get("HARENA_HOME") or platformdirs.user_data_dir("harena", appauthor=False))


def shipped_fields() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("maps") / "fields").glob("*.tmx"))}
