"""One gladiator: what he is, what he carries, what has been done to him, and the stats that follow."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.grid.facing import Direction
from game.grid.terrain import Tile
from game.rules.arena.gear import Armour, Item, Shield, Weapon
from game.rules.arena.terms import Fate, Guard, Hand, Harm, Part, Refusal, Style, Temperament
from game.rules.arena.trait import Trait, Traits, created
from game.rules.arena.wound_table import Wounds, WoundTable

HEALTH = 30
BELT_PLACES = 3
RETREAT = 2
_FIGHTING = Fate.FIGHTING
_LOST = Harm.BROKEN, Harm.SEVERED
_NEEDS = {Hand.MAIN: (Part.WEAPON_ARM, Part.HAND), Hand.OFF: (Part.SHIELD_ARM,)}
PASSING: dict[str, Any] = {
    "name": "", "side": 0, "at": (0, 0), "belt": (), "health": 0, "dazed": 0,
    "styles": frozenset(), "exposure": 0, "notched": False, "favour": 0,
    "facing": None, "full_health": 0, "colour": "", "owner": "",
}  # fmt: skip
"""Fields that have no bearing on a man's stats or conditions, each with a blank value."""
CONDITIONS: dict[str, type["Condition"]] = {}
"""The traits that are conditions."""


class Condition(Trait):
    """A trait that no file attaches: a man has it whenever his state says so."""

    label: ClassVar[str] = ""
    """How a fighter's card shows it, where `{figure}` stands for its figure. With none, it is not shown."""
    effect: ClassVar[str] = ""
    """What it costs or gains him, in the few words that follow its label there."""
    welcome: ClassVar[bool] = False
    """He is the better for it."""
    remedy: ClassVar[Any] = None
    """The `Action` that ends it, which it must also `offer`."""
    inflicted: ClassVar[tuple[str, str, str] | None] = None
    """How a forecast says that it may befall the player, his target, and another man called `{name}`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        CONDITIONS[cls.name] = cls

    @staticmethod
    def level(man: "Fighter") -> int:
        """Its figure for this man, or 0 if he has not got it. The fields in `PASSING` are blank."""
        raise NotImplementedError


@dataclass(slots=True)
class Stats:
    """What a man can do now. Shared by all men in the same state, so only `adjust_stats` may change it."""

    conditions: tuple[Condition, ...]
    own_traits: tuple[Trait, ...]
    """Those that act on his blows whatever the weapon: all but his weapons' own."""
    traits: tuple[Trait, ...]

    strength: int
    dexterity: int
    perception: int
    armour: int
    shield: int
    threat: int
    usable_hands: int
    free_hands: tuple[Hand, ...]
    open_parts: tuple[Part, ...]
    """Those that can be aimed at."""
    ap_lost: int = 0
    """From every turn."""
    slipping: int = 0
    """Added to his DEX when he disengages."""
    retreat: int = RETREAT
    """The metres by which he gives ground."""
    looses_freely: bool = False
    lame: bool = False
    can_be_lashed: bool = True
    in_grapple: Refusal | None = None
    """Why he cannot use any but a close weapon."""
    off_feet: Refusal | None = None
    """Why he cannot push, grapple or disengage."""
    rooted: Refusal | None = None
    """Why he cannot take a step."""


class AdjustsStats(Trait):
    def adjust_stats(self, stats: Stats) -> None:
        """Change what its bearer can do."""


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
    """He has had his second wind, and no wound hinders him that leaves the part usable."""
    handicap: int = 0
    """Points to hit that he is given, and that his foes lose."""
    owner: str = ""
    """The name of the person who plays him, if one was given."""
    colour: str = ""
    """What he wears. With none, his side's."""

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


@lru_cache(maxsize=8192)
def stats_of(man: Fighter) -> Stats:
    shields = [item for item in (man.main, man.off) if isinstance(item, Shield)]
    protection: list[Shield | Armour] = [*shields, *man.worn]
    conditions = tuple(kind(int(level)) for kind in CONDITIONS.values() if (level := kind.level(man)))
    own = (
        *conditions,
        *man.wound_table.lasting(() if man.rallied else man.wounds),
        *created(man.traits),
        *(trait for it in dict.fromkeys(protection) for trait in created(it.traits, it.name)),
    )
    # Two of a kind in his hands act as one.
    of_weapons = (trait for weapon in dict.fromkeys(man.weapons) for trait in weapon.handling.traits)
    reach = max((weapon.reach for weapon in man.weapons if not weapon.missile), default=1)
    two_handed = man.main is not None and man.main.hands == 2
    stats = Stats(
        conditions,
        own,
        (*own, *of_weapons),
        *man.attributes[:3],
        armour=sum(piece.value for piece in man.worn),
        shield=max((shield.block for shield in shields), default=0),
        threat=reach if man.fighting else 0,
        usable_hands=sum(map(man.usable, Hand)),
        free_hands=() if two_handed else tuple(it for it in Hand if man.usable(it) and not man.held(it)),
        open_parts=tuple(part for part in Part if _open(man, part)),
    )
    for trait in stats.traits:
        if isinstance(trait, AdjustsStats):
            trait.adjust_stats(stats)
    stats.strength = max(1, stats.strength)
    stats.dexterity = max(1, stats.dexterity)
    stats.perception = max(1, stats.perception)
    return stats


def _open(man: Fighter, part: Part) -> bool:
    if part is Part.CHINK:
        return man.chink
    return man.usable(Hand.MAIN) if part is Part.HAND else man.harm(part) is not Harm.SEVERED
