"""One table of a hand-written file, read key by key so that every fault can be put in plain words."""

import json
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.storage.errors import FileError, suggestion

_LONGEST_QUOTE = 40


def quoted(text: str) -> str:
    """A player's own words, short and safe to print."""
    return json.dumps(
        text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...", ensure_ascii=False
    )


def plain(word: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", word).split()).lower()


class Table(NamedTuple):
    """Each reader gives None for a key that is left out."""

    path: Path
    place: str
    """Starts every message, as in "fighter 2 (Priscus)". Empty for the top of the file."""
    entries: Mapping[str, object]

    @classmethod
    def of(cls, path: Path, place: str, entries: Mapping[str, object]) -> "Table":
        """With its keys in lower case, and without stray spaces."""
        keys: dict[str, str] = {}
        found: dict[str, object] = {}
        for key, value in entries.items():
            name = plain(key)
            other, before = keys.setdefault(name, key), found.setdefault(name, value)
            if other == key:
                continue
            # [Weapons.falx] and [weapons.spear] are one section.
            if not (isinstance(before, dict) and isinstance(value, dict)) or before.keys() & value.keys():
                both = f"{quoted(other)} and {quoted(key)} are one key"
                raise cls(path, place, {}).fault(
                    f"{both}, spelt in two letter cases or spacings. Use one, and give nothing twice."
                )
            found[name] = before | value
        return cls(path, place, found)

    def fault(self, problem: str) -> FileError:
        return FileError(self.path, f"{self.place}: {problem}" if self.place else problem)

    def allow(self, keys: Collection[str]) -> None:
        for key in self.entries:
            if key not in keys:
                raise self.fault(f"the key {quoted(key)} is unknown. {suggestion(plain(key), keys)}")

    def text(self, key: str) -> str | None:
        value = self.entries.get(key)
        if value is None or isinstance(value, str):
            return value
        raise self.fault(f'"{key}" must be text. Put it in quotes.')

    def line(self, key: str, longest: int) -> str:
        """Text with its line breaks and stray spaces closed up; empty if it is left out."""
        text = " ".join(unicodedata.normalize("NFC", self.text(key) or "").split())
        if len(text) > longest:
            raise self.fault(f'"{key}" is {len(text)} characters long. Keep it to {longest}.')
        if any(unicodedata.category(letter) == "Cc" for letter in text):
            raise self.fault(f'"{key}" has an unseen character in it. Type it again.')
        return text

    def flag(self, key: str) -> bool | None:
        value = self.entries.get(key)
        if value is None or isinstance(value, bool):
            return value
        raise self.fault(f'"{key}" must be true or false, without quotes.')

    def table(self, key: str) -> "Table":
        """Empty if it is left out."""
        value = self.entries.get(key, {})
        if not isinstance(value, dict):
            raise self.fault(f"start each entry with a heading such as [{key}.my_own], in single brackets.")
        return Table.of(self.path, key, value)

    def numbers(self, key: str, example: Sequence[int], least: int, most: int) -> tuple[int, ...] | None:
        """As many as the example has."""
        value = self.entries.get(key)
        if value is None:
            return None
        counted = isinstance(value, list) and len(value) == len(example)
        if (
            isinstance(value, list)
            and counted
            and all(type(it) is int and least <= it <= most for it in value)
        ):
            return tuple(value)
        wanted = f"{len(example)} whole numbers from {least} to {most}"
        raise self.fault(f'"{key}" must be {wanted}, such as {key} = {list(example)}.')

    def number(self, key: str, least: int, most: int) -> int | None:
        value = self.entries.get(key)
        if value is None or (type(value) is int and least <= value <= most):
            return value
        span = f"{least} or {most}" if most == least + 1 else f"a whole number from {least} to {most}"
        raise self.fault(f'"{key}" must be {span}{", without quotes" * isinstance(value, str)}.')

    def word(self, key: str, known: Collection[str]) -> str | None:
        """One of the known words, in any letter case."""
        value = self.text(key)
        return None if value is None else self._known(key, value, known)

    def words(self, key: str, known: Collection[str]) -> tuple[str, ...] | None:
        value = self.entries.get(key)
        if value is None:
            return None
        if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
            raise self.fault(f'"{key}" must be a list of names, such as {key} = ["{next(iter(known))}"].')
        return tuple(self._known(key, word, known) for word in value)

    def _known(self, key: str, word: str, known: Collection[str]) -> str:
        if plain(word) not in known:
            raise self.fault(f'{quoted(word)} is unknown in "{key}". {suggestion(plain(word), known)}')
        return plain(word)
