"""Reading small files, and the TOML that people write by hand."""

import io
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.errors import DamagedError, FileError
from game.storage.toml_table import quoted

T = TypeVar("T")

LARGEST_FILE = 256 * 1024
_REPEATED_HEADING = re.compile(r"^[ \t]*\[\[[ \t]*\w+[ \t]*\]\]", re.M)
_SLIPS = (
    (r"= *(True|False|TRUE|FALSE)\b", "Write true and false in small letters."),
    (r"= *\d+ *[-\u2013] *\d", "Write a range as a list, such as [6, 9]."),
    (r'= *"[^"]*\\', "Use / between folders."),
    (r"= *\[? *[^\W\d]", "Put words in quotes."),
    (r"^\[[^\"]*\w +\w", 'Put a name with a space in quotes, as in [weapons."war club"].'),
)
_NETWORK_PATH = re.compile(r"//|/\?\?/")
"""The second is Windows' own prefix, which reaches a host as /??/UNC/host."""
_CURLY_VALUE = re.compile(r"= *\[? *[\u2018-\u201f]")


def listed(folder: Path, pattern: str) -> list[Path]:
    """In order of name. A folder that cannot be read has nothing to offer, like one that is missing."""
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def exists(path: Path) -> bool:
    """Raises `FileError` if there is no telling, so that nothing is written over a file that is not seen."""
    try:
        return path.exists()
    except OSError as error:
        raise FileError(path, f"it cannot be read: {error.strerror}.") from error


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        if path.is_dir():
            raise FileError(path, "it is a folder. Name a file in it.")
        if not path.is_file():
            raise FileError(path, "there is no such file. Check the name and the folder.")
        if path.stat().st_size > largest:
            raise DamagedError(path, f"it is larger than the limit of {largest // 1024} KB.")
        return path.read_bytes()
    except OSError as error:
        raise FileError(path, f"it cannot be read: {error.strerror}.") from error


def refuse_network_path(file: Path, named: str) -> None:
    """Call it before anything looks at a path that `file` names: Windows would connect to the host."""
    if _NETWORK_PATH.match(named.strip().replace("\\", "/")):
        cure = "Copy that file to this computer, and name the copy."
        raise FileError(file, f"It names the network path {quoted(named)}. {cure}")


def read_text(path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise FileError(path, "it is not UTF-8 text. Save it again as UTF-8.") from error


def read_toml(path: Path) -> dict[str, Any]:
    # Text pasted from a web page brings spaces that TOML refuses and nobody can see.
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        # Or [[Fighter]] and [[fighter]] would be two lists, and their order lost.
        return tomllib.loads(_REPEATED_HEADING.sub(lambda heading: heading[0].lower(), text))
    except (ValueError, RecursionError) as error:
        raise FileError(path, f"it is not valid TOML: {error}.{_cure(text, str(error))}") from error


def _cure(text: str, complaint: str) -> str:
    """The parser gives a line's number, but neither its words nor what to do."""
    if not (place := re.search(r"at line (\d+)", complaint)):
        return ""
    line = text.split("\n")[int(place[1]) - 1].strip()
    if _CURLY_VALUE.search(line):
        return ' Type straight quotes (") in place of the curly ones.'
    cure = next((cure for slip, cure in _SLIPS if re.search(slip, line)), "")
    return f" Mend or remove {quoted(line)}. {cure}".rstrip() if line else ""


def convert(path: Path, entry: str, table: object, kind: type[T]) -> T:
    """One entry at a time, because msgspec's errors do not name a table's keys."""
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise FileError(path, f"{entry}: {str(error).replace('$.', '')}.") from error
