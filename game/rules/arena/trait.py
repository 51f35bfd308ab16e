"""A trait: one small named rule that a weapon, a wound or a man carries.

State holds only its name and its figure, so a bout stays frozen and can be stored. The classes are in
`traits/`, and each overrides a hook or two of `Trait`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from game.rules.arena.action import Action, Scene
    from game.rules.arena.blow import BlowDraft
    from game.rules.arena.bout import Bout
    from game.rules.arena.events import Struck
    from game.rules.arena.fighter import Fighter
    from game.rules.arena.gear import Handling, Weapon
    from game.rules.arena.stats import Stats
    from game.rules.arena.terms import Refusal
    from game.rules.arena.wounds import WoundDraft

Traits = tuple[tuple[str, int], ...]
"""Names with their figures, as state holds them. A trait that is only on or off has the figure 1."""

TRAITS: dict[str, type[Trait]] = {}
"""Every trait by name, in the order of their classes, which is also the order in which they act."""
CONDITIONS: dict[str, type[Condition]] = {}
"""Those of them that are conditions."""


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

    def __init__(self, figure: int = 1, item: str = "") -> None:
        self.figure = figure
        self.item = item
        """The name of the gear that carries it, if any does."""

    @property
    def description(self) -> str:
        return self.about.format(figure=self.figure)

    # A weapon's traits get these four only for an attack that is made with it.

    def adjust_handling(self, handling: Handling) -> None:
        """Change how the weapon can be used."""

    def refuse_target(self, foe: Fighter) -> Refusal | None:
        """Why the weapon cannot be used on this man."""
        return None

    def adjust_attack(self, blow: BlowDraft) -> None:
        """Change a blow that its bearer is about to strike."""

    def on_attack(self, scene: Scene, struck: Struck, weapon: Weapon) -> None:
        """Its bearer's blow has been rolled, and has done no damage yet."""

    # The rest act whenever it is borne: for a weapon or a shield, while that is in hand.

    def adjust_stats(self, stats: Stats) -> None:
        """Change what its bearer can do."""

    def adjust_defence(self, blow: BlowDraft) -> None:
        """Change a blow that is about to be struck at its bearer."""

    def adjust_wound(self, wound: WoundDraft) -> None:
        """Change what the wound that carries it does at the moment it is given."""

    def on_attacked(self, scene: Scene, struck: Struck) -> None:
        """A blow at its bearer is over, hit or miss, and he is still fighting."""

    def on_provoked(self, scene: Scene, who: int) -> None:
        """The actor tries to step or shoot from a tile that its bearer, `who`, threatens."""

    def on_turn_start(self, scene: Scene) -> None:
        """Its bearer's turn has begun."""

    def on_turn_end(self, scene: Scene) -> None:
        """Its bearer ends his turn."""

    def offer(self, bout: Bout) -> Iterable[Action]:
        """Actions that its bearer may try on his turn. Each still decides whether it is legal."""
        return ()


class Condition(Trait):
    """A trait that no file attaches: a man has it whenever his state says so."""

    label: ClassVar[str] = ""
    """How a fighter's card shows it, where `{figure}` stands for its figure. With none, it is not shown."""
    welcome: ClassVar[bool] = False
    """He is the better for it."""
    remedy: ClassVar[Action | None] = None
    """The action that ends it."""
    inflicted: ClassVar[str] = ""
    """How a forecast says that it may come about, where `{whom}` is "him" or "you"."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        CONDITIONS[cls.name] = cls

    @staticmethod
    def level(man: Fighter) -> int:
        """Its figure for this man, or 0 if he has not got it. The fields in `fighter.PASSING` are blank."""
        raise NotImplementedError

    def offer(self, bout: Bout) -> Iterable[Action]:
        return (self.remedy,) if self.remedy else ()


def carried_by(carrier: Carrier) -> dict[str, type[Trait]]:
    return {name: kind for name, kind in TRAITS.items() if carrier in kind.carriers}


def stored(figures: Mapping[str, int]) -> Traits:
    """In one order, so that equal gear compares equal, and without those that do nothing."""
    return tuple(sorted((name, int(it)) for name, it in figures.items() if it != TRAITS[name].neutral))


def created(traits: Traits, item: str = "") -> tuple[Trait, ...]:
    figures = dict(traits)
    return tuple(kind(figures[name], item) for name, kind in TRAITS.items() if name in figures)


def conditions_of(man: Fighter) -> tuple[Condition, ...]:
    return tuple(kind(int(level)) for kind in CONDITIONS.values() if (level := kind.level(man)))
