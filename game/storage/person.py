"""Somebody who plays at this machine."""

from msgspec import Struct


class Person(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    """With none, he has his side's."""
    device: str = ""
    """The one that is his own: "mouse", "keys", "pad 1" and so on. With none, he shares."""


People = tuple[Person | None, ...]
"""For each fighter of a bout or side of a battle, who plays it. Empty if nobody has given a name."""
