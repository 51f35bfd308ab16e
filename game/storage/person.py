"""Somebody who plays at this machine."""

from msgspec import Struct


class Person(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    """With none, he has his side's."""


People = tuple[Person | None, ...]
"""For each fighter of a bout or side of a battle, who plays it. Empty if nobody has given a name."""
