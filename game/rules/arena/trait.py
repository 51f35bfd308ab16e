"""A trait: one small named rule that a weapon, a wound or a man carries.

State holds only its name and its figure, so a bout stays frozen and can be stored. The classes are in
`traits/`. Each takes its hooks from one or more of `AdjustsHandling`, `AdjustsStats`, `AdjustsBlows`,
`AdjustsWounds` and `Acts`, which are declared beside what they work on. A weapon's or a shield's traits act
while it is in hand.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

Traits = tuple[tuple[str, int], ...]
"""Names with their figures, as state holds them. A trait that is only on or off has the figure 1."""

TRAITS: dict[str, type[Trait]] = {}
"""Every trait by name, in the order of their classes, which is also the order in which they act."""


class Carrier(Enum):
    """A kind of TOML table that can name a trait."""

    WEAPON = auto()
    SHIELD = auto()
    ARMOUR = auto()
    TYPE = auto()
    WOUND = auto()


class Need(Enum):
    """What a weapon must be for a trait to have any effect on it."""

    DAMAGING = auto()
    SWUNG = auto()
    THROWN = auto()


class Trait:
    name: ClassVar[str]
    """Its key in TOML. A class that sets one is registered."""
    about: ClassVar[str] = ""
    """Its part of a tooltip, where `{figure}` stands for its figure."""
    reason: ClassVar[str] = ""
    """Its line in a forecast, if it changes a chance to hit."""
    why: ClassVar[str] = ""
    """The tooltip of that line."""

    carriers: ClassVar[tuple[Carrier, ...]] = ()
    needs: ClassVar[Need | None] = None
    limits: ClassVar[tuple[int, int] | None] = None
    """Of its figure. With none, it is true or false."""
    neutral: ClassVar[int] = 0
    """The figure at which it does nothing, and is left off."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            assert cls.name not in TRAITS, f"two traits are named {cls.name}"
            TRAITS[cls.name] = cls
            # A misspelt hook, or one without its base class, would never be called.
            for hook in (it for it in vars(cls) if it.startswith(("adjust_", "on_", "refuse_", "offer"))):
                assert hasattr(super(cls, cls), hook), f"no base of {cls.__name__} has the hook {hook}"

    def __init__(self, figure: int = 1, item: str = "") -> None:
        self.figure = figure
        self.item = item
        """The name of the gear that carries it, if any does."""

    @property
    def description(self) -> str:
        return self.about.format(figure=self.figure)


def carried_by(carrier: Carrier) -> dict[str, type[Trait]]:
    return {name: kind for name, kind in TRAITS.items() if carrier in kind.carriers}


def stored(figures: Mapping[str, int]) -> Traits:
    """In one order, so that equal gear compares equal, and without those that do nothing."""
    return tuple(sorted((name, int(it)) for name, it in figures.items() if it != TRAITS[name].neutral))


def created(traits: Traits, item: str = "") -> tuple[Trait, ...]:
    figures = dict(traits)
    return tuple(kind(figures[name], item) for name, kind in TRAITS.items() if name in figures)
