"""The arithmetic of one strike: its chance, its force and its dice."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from game.grid.facing import Arc, arc
from game.grid.sight import has_cover
from game.grid.terrain import distance
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import LIMBS, OUT_OF_TURN, Part, Purpose, Reason, Refusal, Style
from game.rules.arena.trait import Trait
from game.rules.dice import Dice, Roll

BASE_CHANCE = 80
LEAST_CHANCE, MOST_CHANCE = 5, 95
SMALL_PART_TO_HIT = -40
TO_HIT_PER_POINT = 5
"""Of DEX or PER."""
FLANK_TO_HIT = {Arc.SIDE: 10, Arc.REAR: 20}
FLANK_DAMAGE = 3
GANGING_UP_TO_HIT = 10
COVER_TO_HIT = -20
CLOSE_RANGE = 5
TO_HIT_PER_METRE = -2
"""Past close range."""
WOUND_CHANCE_PER_PERCEPTION = 6
RANDOM_WOUND_PARTS = (Part.HEAD, *LIMBS)
SMALL_PARTS = frozenset(Part) - {*LIMBS, Part.CHINK}
BOLD_STYLES = Style.AGGRESSIVE, Style.CHARGE
_FORCELESS = Purpose.GRAPPLE, Purpose.NET


class StyleFigures(NamedTuple):
    ap: int
    to_hit: int
    damage: int


STYLES = {
    Style.BASIC: StyleFigures(0, 0, 0),
    Style.AGGRESSIVE: StyleFigures(1, -10, 1),
    Style.RESTRAINED: StyleFigures(1, 20, -1),
    Style.TARGETED: StyleFigures(2, -25, 0),
    Style.CHARGE: StyleFigures(2, -10, 1),
}


class Force(Struct, frozen=True, array_like=True):
    """What turns a damage roll into damage, or into metres pushed."""

    low: int
    high: int
    strength: int
    percent: int
    defence: int
    bonus: int = 0
    """From a flank, and from traits."""

    def raw(self, rolled: int) -> int:
        return (rolled + self.strength + self.bonus) * self.percent // 100

    def past_defence(self, rolled: int) -> int:
        return max(0, self.raw(rolled) - self.defence)


class Blow(Struct, frozen=True, omit_defaults=True):
    """A strike, weighed but not yet rolled."""

    attacker: int
    target: int
    weapon: str
    purpose: Purpose
    style: Style
    modifiers: tuple[tuple[str, int], ...]
    """Reasons with their points, which add up to the chance of hitting."""
    force: Force | None = None
    part: Part | None = None
    wound_chance: int = 0
    arc: Arc = Arc.FRONT
    """Of the target."""

    @property
    def chance(self) -> int:
        return sum([points for _, points in self.modifiers])


class Landing(Struct, frozen=True, omit_defaults=True):
    """How a blow's dice fell."""

    to_hit: Roll
    rolled: int = 0
    effect: int = 0
    """Damage, or a push's metres."""
    to_wound: Roll | None = None
    wounds: Part | None = None


@dataclass(slots=True)
class BlowDraft:
    """A blow while traits adjust it: first the target's, then the attacker's, then the weapon's."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    style: Style
    part: Part | None
    purpose: Purpose
    modifiers: dict[str, int]
    armour: int
    """The target's, as it counts against this blow."""
    arc: Arc = Arc.FRONT
    bonus: int = 0
    """Added to its raw damage."""
    drives: bool = False
    """A melee hit on the attacker's own turn staggers the target and drives him back."""
    wound_penalty: int = 0
    """What the attacker's wounds have taken off its chance so far."""
    damage_percent: int = 100
    ignored_percent: int = 0
    """Of the target's defence."""
    favour_percent: int = 100
    severs: bool = False


class AdjustsBlows(Trait):
    """A weapon's traits get the first two only for an attack that is made with it."""

    def refuse_target(self, foe: Fighter) -> Refusal | None:
        """Why the weapon cannot be used on this man."""
        return None

    def adjust_attack(self, blow: BlowDraft) -> None:
        """Change a blow that its bearer is about to strike."""

    def adjust_defence(self, blow: BlowDraft) -> None:
        """Change a blow that is about to be struck at its bearer."""


def weigh(
    bout: Bout,
    attacker: int,
    target: int,
    weapon: Weapon,
    style: Style = Style.BASIC,
    part: Part | None = None,
    purpose: Purpose | None = None,
) -> Blow:
    """With no purpose given, the blow that an attack with that weapon would strike."""
    return finish_blow(draft_blow(bout, attacker, target, weapon, style, part, purpose), attacker, target)


def draft_blow(
    bout: Bout,
    attacker: int,
    target: int,
    weapon: Weapon,
    style: Style,
    part: Part | None,
    purpose: Purpose | None,
) -> BlowDraft:
    man, foe = bout.fighters[attacker], bout.fighters[target]
    mine, his, handling = man.stats, foe.stats, weapon.handling
    aim, skill = (Reason.PERCEPTION, mine.perception) if weapon.range else (Reason.DEXTERITY, mine.dexterity)
    terms: tuple[tuple[str, int], ...] = (
        (Reason.BASE, BASE_CHANCE),
        (aim, TO_HIT_PER_POINT * (skill - his.dexterity)),
        (Reason.WEAPON, weapon.to_hit),
        (Reason.STYLE, SMALL_PART_TO_HIT if part in SMALL_PARTS else STYLES[style].to_hit),
        (Reason.EXPOSURE, foe.exposure),
    )
    purpose = purpose or handling.purpose
    # The man whose turn it is looks all about him.
    side = Arc.FRONT if purpose in OUT_OF_TURN else arc(foe.at, foe.facing, man.at)
    if side is not Arc.FRONT:
        terms += ((Reason.FLANK if side is Arc.SIDE else Reason.REAR, FLANK_TO_HIT[side]),)
    elif purpose is not Purpose.PUSH:
        terms += ((Reason.SHIELD, -his.shield),)
    if weapon.range:
        terms += (
            (Reason.RANGE, TO_HIT_PER_METRE * max(0, distance(man.at, foe.at) - CLOSE_RANGE)),
            (Reason.COVER, COVER_TO_HIT * has_cover(bout.grid, man.at, foe.at, bout.blocked())),
        )
    elif len(bout.fighters) > 2 and _ganging_up(bout, attacker, foe):
        terms += ((Reason.GANGING_UP, GANGING_UP_TO_HIT),)
    modifiers = {reason: points for reason, points in terms if points}
    armour = his.armour - (part is Part.CHINK)
    bonus, bold = FLANK_DAMAGE * (side is not Arc.FRONT), style in BOLD_STYLES
    blow = BlowDraft(man, foe, weapon, style, part, purpose, modifiers, armour, side, bonus, bold)
    for trait in bout.traits_of(target):
        if isinstance(trait, AdjustsBlows):
            trait.adjust_defence(blow)
    for trait in mine.own_traits + handling.traits:
        if isinstance(trait, AdjustsBlows):
            trait.adjust_attack(blow)
    return blow


def _ganging_up(bout: Bout, attacker: int, foe: Fighter) -> bool:
    for who, man in enumerate(bout.fighters):
        if man.side != foe.side and who != attacker and foe.at in bout.threatened_by(who):
            return True
    return False


def finish_blow(blow: BlowDraft, attacker: int, target: int) -> Blow:
    """Keep the chance within its limits, and sum up the force."""
    weapon, purpose, modifiers = blow.weapon, blow.purpose, tuple(blow.modifiers.items())
    total = sum(blow.modifiers.values())
    if not LEAST_CHANCE <= total <= MOST_CHANCE:
        modifiers += ((Reason.LIMIT, (MOST_CHANCE if total > MOST_CHANCE else LEAST_CHANCE) - total),)
    if purpose in _FORCELESS:
        return Blow(
            attacker, target, weapon.name, purpose, blow.style, modifiers, None, blow.part, 0, blow.arc
        )
    stats, constitution = blow.attacker.stats, blow.target.constitution
    if purpose is Purpose.PUSH:
        # Armour is dead weight to a man who is shoved.
        defence, wound_chance, bonus = max(0, constitution - blow.target.armour), 0, 0
    else:
        defence, wound_chance = constitution + blow.armour, WOUND_CHANCE_PER_PERCEPTION * stats.perception
        defence -= (defence * blow.ignored_percent + 50) // 100
        bonus = blow.bonus
    (low, high), shift = weapon.damage, STYLES[blow.style].damage
    strength = 0 if weapon.bow else stats.strength
    force = Force(low + shift, high + shift, strength, blow.damage_percent, defence, bonus)
    return Blow(
        attacker,
        target,
        weapon.name,
        purpose,
        blow.style,
        modifiers,
        force,
        blow.part,
        wound_chance,
        blow.arc,
    )


def land(blow: Blow, dice: Dice) -> Landing:
    """Roll to hit, then for damage, then for a wound, then for where it is."""
    to_hit = dice.check(blow.chance)
    if not to_hit.passed or blow.force is None:
        return Landing(to_hit)
    rolled = dice.roll(blow.force.low, blow.force.high)
    effect = blow.force.past_defence(rolled)
    if not effect or not blow.wound_chance:
        return Landing(to_hit, rolled, effect)
    if blow.part:
        return Landing(to_hit, rolled, effect, wounds=blow.part)
    to_wound = dice.check(blow.wound_chance)
    return Landing(
        to_hit, rolled, effect, to_wound, dice.pick(RANDOM_WOUND_PARTS) if to_wound.passed else None
    )
