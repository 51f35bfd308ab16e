"""What every file that the game writes has round its contents: a format, a version, and perhaps a seal.

A seal is of the contents as they were stored, so it is checked before they are migrated.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.storage.errors import DamagedError, NewerError
from game.storage.migrations import Step

T = TypeVar("T")


class _Stamp(Struct, kw_only=True):
    """The part that no version may change."""

    format: str | None = None
    """The first settings and fighters were written without it."""
    version: int


class _Seal(Struct):
    sha256: str


@dataclass(frozen=True)
class Format(Generic[T]):
    noun: str
    contents: Any
    """Today's type of what it holds."""
    steps: Mapping[int, Step]
    cure: str
    """What to do about a damaged file."""
    sealed: bool = False
    nested: bool = True
    """As one JSON object, the contents are under the key `noun`, and not beside the label's keys."""

    @property
    def version(self) -> int:
        return max(self.steps, default=1)

    def label(self, body: bytes, **more: object) -> dict[str, object]:
        seal = {"sha256": sha256(body).hexdigest()} if self.sealed else {}
        return {"format": f"harena {self.noun}", "version": self.version, **more, **seal}

    def version_in(self, path: Path, label: bytes) -> int:
        """Only one that this game can read."""
        stamp = msgspec.json.decode(label, type=_Stamp)
        if stamp.format not in (f"harena {self.noun}", None) or stamp.version < 1:
            raise self.foreign(path)
        if stamp.version > self.version:
            versions = f"its format is {stamp.version}, and this one reads up to {self.version}"
            raise NewerError(path, f"a newer Harena wrote it: {versions}. Update the game.")
        return stamp.version

    def opened(self, path: Path, label: bytes, body: bytes) -> T:
        """The contents in today's structs, whichever version stored them."""
        with self._damage_named(path):
            version = self.version_in(path, label)
            if self.sealed and sha256(body).hexdigest() != msgspec.json.decode(label, type=_Seal).sha256:
                raise DamagedError(path, f"it has been edited since it was saved. {self.cure}")
            if version < self.version:
                body = self._migrated(body, version)
            contents: T = msgspec.json.decode(body, type=self.contents)
            return contents

    def encode(self, contents: T, **more: object) -> bytes:
        """The label and the contents as one JSON object."""
        body = msgspec.json.encode(contents)
        inside = {self.noun: Raw(body)} if self.nested else msgspec.json.decode(body)
        return msgspec.json.encode(self.label(body, **more) | inside)

    def decode(self, path: Path, data: bytes) -> T:
        """The reverse of `encode`. An editor may have laid the text out afresh, which changes nothing."""
        with self._damage_named(path):
            whole = body = data.decode("utf-8-sig").encode()
            self.version_in(path, whole)
            if self.nested:
                body = bytes(msgspec.json.decode(whole, type=dict[str, Raw]).get(self.noun, b"null"))
            return self.opened(path, whole, msgspec.json.format(body, indent=-1))

    def foreign(self, path: Path) -> DamagedError:
        return DamagedError(path, f"it is not a Harena {self.noun} file. Give one just as the game wrote it.")

    def _migrated(self, body: bytes, version: int) -> bytes:
        data = msgspec.json.decode(body)
        try:
            for reached in range(version + 1, self.version + 1):
                self.steps[reached](data)
        except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
            raise msgspec.ValidationError(f"not what version {version} held") from error
        return msgspec.json.encode(data)

    @contextmanager
    def _damage_named(self, path: Path) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:
            raise DamagedError(path, f"it is not UTF-8 text. {self.cure}") from error
        except (msgspec.DecodeError, RecursionError) as error:
            how = "damaged" if isinstance(error, msgspec.ValidationError) else "damaged or cut short"
            raise DamagedError(path, f"it is {how}: {str(error)[:200]!a}. {self.cure}") from error
