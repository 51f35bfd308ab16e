"""The log of an unexpected error, for a bug report."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game.storage.places import home
from game.storage.writing import write_whole


def write_log(error: BaseException) -> Path:
    from importlib.metadata import version

    path = home() / "logs" / f"error-{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    heading = f"Harena {version('harena')}, Python {platform.python_version()}, {platform.platform()}\n\n"
    write_whole(path, "".join([heading, *traceback.format_exception(error)]).encode(errors="replace"))
    return path
