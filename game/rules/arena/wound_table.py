"""The traits that a wound to each part brings. They come from `assets/wounds.toml`."""

from msgspec import Struct

from game.rules.arena.terms import Harm, Part
from game.rules.arena.trait import Trait, Traits, created

Wounds = tuple[tuple[Part, Harm], ...]


class WoundRow(Struct, frozen=True, array_like=True):
    part: Part
    light: Traits
    grave: Traits
    """All of a grave, broken or severed part's, not only those that it adds."""

    def traits(self, harm: Harm) -> tuple[Trait, ...]:
        return created(self.light if harm is Harm.WOUNDED else self.grave)


class WoundTable(Struct, frozen=True, cache_hash=True):
    rows: tuple[WoundRow, ...] = ()

    def lasting(self, wounds: Wounds) -> tuple[Trait, ...]:
        """In the table's order, whatever order he took them in."""
        harms = dict(wounds)
        return tuple(trait for row in self.rows if row.part in harms for trait in row.traits(harms[row.part]))

    def traits(self, part: Part, harm: Harm) -> tuple[Trait, ...]:
        return self.lasting(((part, harm),))
