"""The prose, read from the text files in `prose/`.

    [pool]
    A wording, with a {blank}. {Blank} is the same with a capital.
    gore !his-wicker | A wording for when `gore` is a fact and `his-wicker` is not.

A blank that can be filled is a fact too, and a wording needs those that it has. The other facts come from
`Outlook.facts` and `Teller`. A sentence is written once: a test holds that none is in two wordings.
"""

import re
from collections.abc import Set
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Wording(NamedTuple):
    text: str
    needs: frozenset[str]
    bars: frozenset[str]


def _wording(line: str) -> Wording:
    conditions, _, text = line.rpartition("| ")
    facts = {*conditions.split(), *re.findall(r"{(\w+)}", text.lower())}
    bars = {it for it in facts if it.startswith("!")}
    return Wording(text, frozenset(facts - bars), frozenset(it[1:] for it in bars))


@cache
def pools() -> dict[str, list[Wording]]:
    read: dict[str, list[Wording]] = {}
    for file in sorted((files(__package__) / "prose").iterdir(), key=lambda it: it.name):
        for line in file.read_text("utf-8").splitlines() if file.name.endswith(".txt") else ():
            if line.startswith("["):
                pool = read.setdefault(line.strip("[]"), [])
            elif line and not line.startswith("#"):
                pool.append(_wording(line))
    return read


def true_of(pool: str, facts: Set[str]) -> list[str]:
    return [it.text for it in pools()[pool] if it.needs <= facts and it.bars.isdisjoint(facts)]
