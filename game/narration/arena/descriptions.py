"""Gear, wounds and conditions in words. The words for what a trait does are the trait's own."""

from collections.abc import Iterable

from game.narration.arena.tooltips import TERMS
from game.narration.arena.wording import signed, span
from game.narration.english import commas, sentence
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Armour, Item, Shield, Weapon
from game.rules.arena.terms import LEGS, LIMBS, Harm, Part
from game.rules.arena.trait import Trait, Traits, created
from game.rules.arena.traits.conditions import OtherHand
from game.rules.arena.traits.wound_effects import Bleeds
from game.rules.arena.wound_table import WoundTable
from game.rules.arena.wounds import MAIMING_DAMAGE, AdjustsWounds, draft_wound


def describe_traits(traits: Traits) -> str:
    return " ".join(sentence(trait.description) for trait in created(traits))


def describe_item(item: Item | Armour) -> str:
    if isinstance(item, Armour):
        figures = f"Armour {item.value}. {TERMS['armour'].text}"
    elif isinstance(item, Shield):
        figures = f"A shield: {signed(-item.block)} to every chance of hitting him from the front."
    else:
        figures = _weapon_figures(item)
    return f"{figures} {describe_traits(item.traits)}".rstrip()


def _weapon_figures(weapon: Weapon) -> str:
    figures = {
        f"{weapon.ap} AP": True,
        f"damage {span(*weapon.damage)}": weapon.damaging,
        f"{signed(weapon.to_hit)} to hit": weapon.to_hit != 0,
        f"reach {weapon.reach} m": weapon.reach > 1,
        f"range {weapon.range} m": weapon.missile,
        "two hands": weapon.hands == 2,
    }
    first = commas(text for text, true in figures.items() if true) + "."
    if weapon.bow:
        return f"{first} {weapon.arrows} arrows. It adds no STR."
    return f"{first} Thrown once, then spent." if weapon.missile and weapon.damaging else first


def _phrases(traits: Iterable[Trait]) -> list[str]:
    return [trait.description for trait in traits]


def _loss(part: Part) -> list[str]:
    """What comes of a part's being broken or severed."""
    if part in LEGS:
        return ["prone for good"]
    return ["the arm is useless"] if part in (*LIMBS, Part.HAND) else []


def _nothing(rallied: bool) -> str:
    return "shrugged off" if rallied else "nothing lasting"


def wound_effects(table: WoundTable, part: Part, rallied: bool = False) -> tuple[str, str]:
    """What any wound to the part does, and what more a grave one does.

    A rallied man suffers only what it does at the moment it is given.
    """
    light, grave = (
        _phrases(it for it in table.traits(part, harm) if not rallied or isinstance(it, AdjustsWounds))
        for harm in (Harm.WOUNDED, Harm.GRAVE)
    )
    more = [phrase for phrase in grave if phrase not in light]
    return commas(light) or _nothing(rallied), commas(more) or "no worse"


def wound_effect(table: WoundTable, part: Part, harm: Harm, rallied: bool = False, now: bool = False) -> str:
    """Of a wound that a man has already. `now` leaves out what it did at the moment it was given."""
    loss = _loss(part) if harm in (Harm.BROKEN, Harm.SEVERED) else []
    if loss and part in (Part.WEAPON_ARM, Part.HAND):
        return f"{loss[0]}, {OtherHand.about}"
    traits = () if rallied else table.traits(part, harm)
    lasting = (it for it in traits if not (now and isinstance(it, AdjustsWounds)))
    return commas([*loss, *_phrases(lasting)]) or _nothing(rallied)


def describe_wound(table: WoundTable, part: Part, harm: Harm, rallied: bool = False) -> str:
    return f"{wound_effect(table, part, harm, rallied)}."


def preview_wound(man: Fighter, part: Part) -> str:
    """What a new wound to that part would do to him."""
    harm, (light, grave) = man.harm(part), wound_effects(man.wound_table, part, man.rallied)
    lost = f" Lost at {MAIMING_DAMAGE} damage." if _loss(part) and not man.lost(part) else ""
    if harm is None:
        return f"Wound: {light}. Grave: {grave}.{lost}"
    # Lasting effects are in force already, and all the bleeding is given as one figure.
    traits = man.wound_table.traits(part, Harm.WOUNDED)
    repeated = (it for it in traits if isinstance(it, AdjustsWounds) and not isinstance(it, Bleeds))
    bleeding = f"bleeding {draft_wound(man, part, Harm.WOUNDED).bleeding} more"
    again = f"Wound again: {commas([*_phrases(repeated), bleeding])}."
    return (f"{again} Grave: {grave}." if harm is Harm.WOUNDED else again) + lost
