"""Weapons, shields and armour. Their figures and their traits come from `assets/gear.toml`."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.arena.terms import Hand, Purpose, Style
from game.rules.arena.trait import Trait, Traits, created

Count = Annotated[int, Meta(ge=0, le=1000)]


@dataclass(slots=True)
class Handling:
    """How a weapon can be used. Only `adjust_handling` may change it."""

    traits: tuple[Trait, ...]
    styles: tuple[Style, ...]
    purpose: Purpose = Purpose.HARM
    """Of an attack with it."""
    hand: Hand = Hand.MAIN
    """Where he takes it, if both hands are free."""
    close: bool = False
    """It can be used in a grapple."""
    exposes: bool = False
    """It can open a chink."""


class AdjustsHandling(Trait):
    def adjust_handling(self, handling: Handling) -> None:
        """Change how the weapon can be used."""


class Weapon(
    Struct, frozen=True, cache_hash=True, dict=True, tag=True, omit_defaults=True, forbid_unknown_fields=True
):
    name: str
    ap: Count
    damage: tuple[Count, Count] = (0, 0)
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    to_hit: int = 0
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    range: Count = 0
    """Metres that a missile flies. A weapon with a range is never swung."""
    arrows: Count | None = None
    """What is left in a bow's quiver, which goes wherever the bow goes."""
    traits: Traits = ()
    look: str = ""
    """The shipped weapon that a player's own is drawn as."""

    @property
    def shape(self) -> str:
        return self.look or self.name

    @property
    def missile(self) -> bool:
        return self.range > 0

    @property
    def bow(self) -> bool:
        return self.arrows is not None

    @property
    def damaging(self) -> bool:
        return self.handling.purpose is Purpose.HARM

    @cached_property
    def handling(self) -> Handling:
        styles = tuple(style for style in Style if style is not Style.CHARGE or not self.missile)
        handling = Handling(created(self.traits, self.name), styles)
        for trait in handling.traits:
            if isinstance(trait, AdjustsHandling):
                trait.adjust_handling(handling)
        return handling

    def has(self, trait: type[Trait]) -> bool:
        return trait.name in dict(self.traits)


class Shield(Struct, frozen=True, cache_hash=True, tag=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    block: Count
    look: str = ""
    traits: Traits = ()

    @property
    def shape(self) -> str:
        return self.look or self.name

    @property
    def hands(self) -> int:
        return 1


class Armour(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    value: Count
    traits: Traits = ()


Item = Weapon | Shield
"""What a hand can hold."""
