"""One gladiator: what he is, what he carries, and what has been done to him."""

from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.grid.facing import Direction
from game.grid.terrain import Tile
from game.rules.arena.gear import Armour, Item, Weapon
from game.rules.arena.stats import Stats, stats_of
from game.rules.arena.terms import Fate, Guard, Hand, Harm, Part, Style, Temperament
from game.rules.arena.trait import Traits
from game.rules.arena.wound_table import Wounds, WoundTable

HEALTH = 40
BELT_PLACES = 3
_FIGHTING = Fate.FIGHTING
_LOST = Harm.BROKEN, Harm.SEVERED
_NEEDS = {Hand.MAIN: (Part.WEAPON_ARM, Part.HAND), Hand.OFF: (Part.SHIELD_ARM,)}
PASSING: dict[str, Any] = {
    "name": "", "side": 0, "at": (0, 0), "belt": (), "health": 0, "dazed": 0,
    "styles": frozenset(), "exposure": 0, "notched": False, "favour": 0,
    "facing": None, "rallied": False, "full_health": 0,
}  # fmt: skip
"""Fields that have no bearing on a man's stats or conditions, each with a blank value."""


class Attributes(NamedTuple):
    strength: int = 3
    dexterity: int = 3
    perception: int = 3
    constitution: int = 3


class Fighter(Struct, frozen=True, cache_hash=True, dict=True, omit_defaults=True):
    name: str
    side: int
    at: Tile
    attributes: Attributes
    """As he walked in. The properties below give them as they are now."""
    type: str = ""
    main: Item | None = None
    """A two-handed weapon is here, with nothing in the off hand."""
    off: Item | None = None
    belt: tuple[Item, ...] = ()
    worn: tuple[Armour, ...] = ()

    health: int = HEALTH
    wounds: Wounds = ()
    """The worst harm done to each part."""
    bleeding: int = 0
    dazed: int = 0
    """AP that his next turn lacks."""
    chink: bool = False
    styles: frozenset[Style] = frozenset()
    """Those that have changed his exposure since his turn began."""
    exposure: int = 0
    prone: bool = False
    notched: bool = False
    net: Weapon | None = None
    """The net that he is caught in."""
    holding: int | None = None
    held_by: int | None = None
    chokes: int = 0
    favour: int = 0
    fate: Fate = Fate.FIGHTING
    spared: bool | None = None
    """The crowd's verdict, once he is beaten and the bout is over."""
    quarter: bool = True
    """Without it, the crowd may not spare him."""
    look: str = ""
    """The shipped type that he is dressed as, if his own is the player's."""
    traits: Traits = ()
    """His type's."""
    wound_table: WoundTable = WoundTable()
    """What wounds do to him."""
    temperament: Temperament = Temperament.PLAIN
    full_health: int = HEALTH
    facing: Direction | None = None
    """Until he first turns, he has no flank."""
    guard: Guard | None = None
    staggered: bool = False
    rallied: bool = False
    """He has had his second wind."""

    @cached_property
    def stats(self) -> Stats:
        return stats_of(replace(self, **PASSING))

    def changed(self, changes: dict[str, Any]) -> "Fighter":
        """A copy. Most changes leave his stats as they are, which saves looking them up again."""
        man = replace(self, **changes)
        if changes.keys() <= PASSING.keys():
            man.__dict__["stats"] = self.stats
        return man

    @property
    def fighting(self) -> bool:
        return self.fate is _FIGHTING

    @property
    def strength(self) -> int:
        return self.stats.strength

    @property
    def dexterity(self) -> int:
        return self.stats.dexterity

    @property
    def perception(self) -> int:
        return self.stats.perception

    @property
    def constitution(self) -> int:
        return self.attributes.constitution

    @property
    def armour(self) -> int:
        return self.stats.armour

    def harm(self, part: Part) -> Harm | None:
        for hurt, harm in self.wounds:
            if hurt is part:
                return harm
        return None

    def wounded(self, part: Part) -> bool:
        return self.harm(part) is not None

    def lost(self, part: Part) -> bool:
        return self.harm(part) in _LOST

    @property
    def lame(self) -> bool:
        return self.stats.lame

    @property
    def grappling(self) -> bool:
        return self.holding is not None or self.held_by is not None

    @property
    def helpless(self) -> bool:
        return self.prone or self.net is not None or self.held_by is not None

    def usable(self, hand: Hand) -> bool:
        return not self.wounds or not any(map(self.lost, _NEEDS[hand]))

    def held(self, hand: Hand) -> Item | None:
        return self.main if hand is Hand.MAIN else self.off

    def hand_of(self, item: str) -> Hand | None:
        if self.main and self.main.name == item:
            return Hand.MAIN
        return Hand.OFF if self.off and self.off.name == item else None

    @property
    def free_hands(self) -> list[Hand]:
        return list(self.stats.free_hands)

    @property
    def weapons(self) -> list[Weapon]:
        return [item for item in (self.main, self.off) if isinstance(item, Weapon)]

    @property
    def shield(self) -> int:
        """What his shield takes off the chance of hitting him."""
        return self.stats.shield

    @property
    def threat(self) -> int:
        """How many metres around him he threatens."""
        return self.stats.threat
