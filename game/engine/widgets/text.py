"""Measuring and wrapping text, in page units."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.engine.theme import BODY, TEXT, Colour, font

Run = tuple[str, Colour]
Runs = tuple[Run, ...]
"""Text in several colours. There is no markup, so a player's name is only ever text."""

_MEASURED_AT = 80
# Small sizes round each letter's width, so a line can come out a little longer than measured.
_SLACK = 1.03


@lru_cache(maxsize=8192)
def text_width(text: str, size: float = BODY, title: bool = False) -> float:
    return font(_MEASURED_AT, title).size(text)[0] * size / _MEASURED_AT * _SLACK


def shortened(text: str, width: float) -> str:
    """With an ellipsis, if it is too wide."""
    cuts = (text, *(f"{text[:end].rstrip()}…" for end in reversed(range(len(text)))))
    return next((it for it in cuts if text_width(it) <= width), "…")


def leading(size: float = BODY) -> float:
    return round(size * 1.16)


def _words(text: str, width: float, size: float) -> Iterator[tuple[str, bool]]:
    """One that is wider than a line, such as a path, comes in pieces. True for each of those."""
    for word in re.findall(r"\n|[^ \n]+ *| +", text):
        if text_width(word.rstrip(), size) <= width:
            yield word, False
            continue
        for part in re.findall(r"[^/\\]*[/\\]|[^/\\]+", word):
            yield from ((it, True) for it in ([part] if text_width(part, size) <= width else part))


@lru_cache(maxsize=1024)
def wrap(text: str | Runs, width: float, size: float = BODY, colour: Colour = TEXT) -> tuple[Runs, ...]:
    lines: list[list[Run]] = [[]]
    used = 0.0
    for words, tint in ((text, colour),) if isinstance(text, str) else text:
        for word, cut in _words(words, width, size):
            starts_word = bool(lines[-1]) and (cut or lines[-1][-1][0].endswith(" "))
            if word == "\n" or (starts_word and used + text_width(word.rstrip(), size) > width):
                lines.append([])
                used = 0
            if word == "\n":
                continue
            line = lines[-1]
            joins = bool(line) and line[-1][1] == tint
            line.append((line.pop()[0] + word if joins else word, tint))
            used += text_width(word, size)
    return tuple(map(tuple, lines))


def text_height(text: str | Runs, width: float, size: float = BODY) -> float:
    return len(wrap(text, width, size)) * leading(size)
