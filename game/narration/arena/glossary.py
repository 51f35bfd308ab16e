"""What each term on screen means. Figures that may be tuned are read from the rules."""

from game.grid.terrain import Terrain
from game.narration.arena.wording import signed, span
from game.rules.arena import crowd, wounds
from game.rules.arena.blow import BASE_CHANCE, TRUE_RANGE, WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.fighter import HEALTH
from game.rules.arena.gear import Armour, Item, Shield
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Throw
from game.rules.arena.strikes import WINDING
from game.rules.arena.terms import Harm, Part, Reason
from game.rules.arena.turns import LASH_DAMAGE, LAST_ROUND, TURN_AP

_PINNED = (
    "He cannot move, threatens nothing and attacks at −20. Melee blows get +20 against him, and his shield "
    "does not count."
)
TERMS = {
    "STR": "Strength. Added to damage, except a bow’s. It also decides grapples and lengthens a push.",
    "DEX": "Dexterity. Each point is 5 on his melee chance, and 5 off any chance to hit him.",
    "PER": "Perception. It aims missiles and catches men who disengage. Each point gives a damaging hit a "
    f"{WOUND_CHANCE_PER_PERCEPTION}% chance to wound.",
    "CON": "Constitution. Taken off all damage, along with armour.",
    "Armour": "Taken off all damage, along with CON. It counts against him when he is pushed.",
    "Health": f"Every man starts with {HEALTH}. At 0 he is down and out of the bout.",
    "AP": f"Action points. A turn brings {TURN_AP}, a metre costs 1, and what is not spent is lost.",
    "Favour": f"The crowd gives 1 for each point of damage, half again with a sword, and {crowd.FEAT} "
    f"for a feat. Favour spares a beaten man, and decides a bout that outlasts round {LAST_ROUND}.",
    "Round": f"Each man has one turn a round. After round {LAST_ROUND} the side with more favour wins.",
    "Damage": "The weapon’s roll plus STR, less the target’s CON and armour. The bars show how likely each "
    "amount is, if the blow lands.",
    "Wound": "A targeted hit that does damage always wounds, and other damaging hits sometimes do. "
    f"At {wounds.GRAVE_DAMAGE} damage or more the wound is grave.",
    "Knockout": "The chance, misses included, that he goes down. He then dies unless the crowd spares him.",
    "Reply": "His chance to hit back with a basic attack next round, with your exposure counted.",
    "Free attack": "A step or a shot from a threatened tile gives that opponent one basic attack a turn. "
    "If it wounds, the mover goes no further.",
    "Threat": "A man threatens the tiles within 1 m, or 2 m with a spear. They are hatched in red.",
    "The lash": f"Ending a turn without attacking or coming nearer a foe costs {LASH_DAMAGE} health and some "
    "favour, unless he is next to a foe, prone or netted.",
    "Exposure": "Changes every chance to hit him until his next turn starts. Bold attacks raise it, and "
    "restrained ones lower it.",
    "Bleeding": "He loses this much health at the end of each of his turns.",
    "Dazed": "A head wound takes AP from the turn that follows. This is all that he will lose.",
    "Winded": "A charge that hits takes this many AP from the turn that follows.",
    "Prone": _PINNED,
    "Netted": _PINNED,
    "Held": "He can only use a dagger or his fists, or change kit. Each turn starts with STR against STR to "
    "break free.",
    "Holding": "He can punch, work the hold or let go. The hold ends if he falls or loses an arm.",
    "Choked": "Each choke takes 1 STR while the hold lasts. The third puts him down.",
    "Chink": "A gap in his armour. Anyone can target it, at armour − 1.",
    "Arrows": "What is left in the quiver. Each must be notched before it is shot.",
    "No quarter": "The crowd may spare nobody today. If he yields or goes down, he dies.",
    "Down": "He is out of the bout. The crowd decides his fate at the end.",
    "Yielded": "He has given up. The crowd decides his fate at the end.",
}

COMMANDS = {
    "Basic": "A plain attack, at the weapon’s own cost.",
    "Aggressive": "+1 damage at −10 to hit. You are 15 easier to hit until your next turn.",
    "Restrained": "+20 to hit at −1 damage. You are 10 harder to hit until your next turn.",
    "Targeted": "Choose a part of the body. Any damage wounds it.",
    "Charge": f"Run 3 m into an aggressive attack. A hit winds him: {WINDING} AP fewer next turn. You are 25 "
    "easier to hit until your next turn.",
    "Push": "Kick a man straight back. If something stops him short he falls. Armour makes it easier.",
    "Disengage": "His DEX, raised by half, against each foe’s PER. One he slips gets no free attack.",
    "Grapple": "With both hands free: an attack roll, then STR against STR to take hold.",
    "Expose": "A dagger attack that opens a chink in armour, for anyone to target.",
    "Notch": "Set an arrow to the string. It stays there between turns.",
    "Stand": "Get up. It provokes nothing.",
    "Untangle": "Get out of the net.",
    "Break": f"{BreakBone.damage} damage and a wound to a limb. One that is already wounded breaks.",
    "Choke": f"{Choke.damage} damage and STR −1. The third choke in one hold puts him down.",
    "Gouge": f"{Gouge.damage} damage and the eye wound: −30 to hit for the rest of the bout.",
    "Throw": f"{Throw.damage} damage with no roll. He lands prone, and the hold ends.",
    "Let go": "End the hold.",
    "Draw": "Take a weapon from his belt.",
    "Pick up": "Take a weapon from the sand.",
    "Kit": "Draw, sheathe, drop or pick up.",
}

REASONS = {
    Reason.BASE: f"Every attack starts at {BASE_CHANCE}.",
    Reason.DEXTERITY: "5 for each point by which the attacker’s DEX differs from the target’s.",
    Reason.PERCEPTION: "5 for each point by which the shooter’s PER differs from the target’s DEX.",
    Reason.WEAPON: "Some weapons are handier than others.",
    Reason.STYLE: "Each way of attacking trades accuracy for something else.",
    Reason.EXPOSURE: TERMS["Exposure"],
    Reason.SHIELD: "It counts unless he is prone, netted, held or wounded in the shield arm.",
    Reason.GANGING_UP: "A friend threatens the same man.",
    Reason.HELPLESS: "A prone, netted or held man is easy to hit in melee.",
    Reason.FROM_THE_GROUND: "It is hard to strike while prone.",
    Reason.NETTED: "It is hard to strike from inside a net.",
    Reason.WOUNDED_ARM: "His weapon arm is wounded.",
    Reason.WOUNDED_SHIELD_ARM: "A two-handed weapon needs both arms sound.",
    Reason.WOUNDED_HAND: "His weapon hand is wounded.",
    Reason.OTHER_HAND: "He has lost the use of his weapon arm.",
    Reason.WOUNDED_EYES: "He can hardly see.",
    Reason.RANGE: f"A missile loses 2 for each metre past {TRUE_RANGE}.",
    Reason.COVER: "A barrier or another man is in the line.",
    Reason.LIMIT: "No blow is certain, and none is hopeless.",
}

TERRAINS = {
    Terrain.FLOOR: "",
    Terrain.WALL: "A wall stops steps, sight and missiles.",
    Terrain.LOW: "A barrier stops steps and gives cover. A spear reaches over it.",
    Terrain.ROUGH: "Rough ground costs 1 AP more to enter.",
    Terrain.HAZARD: f"A hazard deals {wounds.HAZARD_DAMAGE} damage to whoever enters it, and ends a push.",
}

_LOST_ARM = "drops what it holds; useless"
_LEG = "DEX −1, 1 AP fewer, no charge", "prone for good"
WOUNDS = {
    Part.HEAD: (f"PER −1, {wounds.DAZE} AP fewer next turn", "down"),
    Part.EYES: ("PER −2, −30 to hit", f"bleeding {wounds.BLEEDING[Part.EYES, Harm.GRAVE]} as well"),
    Part.WEAPON_ARM: ("−20 to hit", _LOST_ARM),
    Part.HAND: ("drops his weapon, −20 to hit", "the arm is useless"),
    Part.SHIELD_ARM: ("no shield, −20 two-handed", _LOST_ARM),
    Part.CHINK: (f"bleeding {wounds.BLEEDING[Part.CHINK, Harm.WOUNDED]}", "down"),
    Part.GROIN: (
        f"falls prone, bleeding {wounds.BLEEDING[Part.GROIN, Harm.WOUNDED]}",
        f"falls prone, bleeding {wounds.BLEEDING[Part.GROIN, Harm.GRAVE]}",
    ),
    Part.LEFT_LEG: _LEG,
    Part.RIGHT_LEG: _LEG,
}
"""What a wound to each part does, and what a grave one does."""
_EACH_TIME = {
    Part.HEAD: f"{wounds.DAZE} AP fewer, ",
    Part.HAND: "drops his weapon, ",
    Part.GROIN: "falls prone, ",
}


def wound_effect(part: Part, harm: Harm) -> str:
    light, grave = WOUNDS[part]
    return (light if harm is Harm.WOUNDED else f"{light}; {grave}" if part is Part.EYES else grave) + "."


def wound_prospect(part: Part, harm: Harm | None) -> str:
    """What a wound would do to a part that has this harm already."""
    light, grave = WOUNDS[part]
    if harm is None:
        return f"Wound: {light}. Grave: {grave}."
    again = f"Wound again: {_EACH_TIME.get(part, '')}bleeding 1 more."
    return f"{again} Grave: {grave}." if harm is Harm.WOUNDED else again


def about(item: Item | Armour) -> str:
    if isinstance(item, Armour):
        return f"Armour {item.value}. {TERMS['Armour']}"
    if isinstance(item, Shield):
        return f"A shield: {signed(-item.block)} to every chance of hitting him."
    figures = {
        f"{item.ap} AP": True,
        f"damage {span(*item.damage)}": not item.entangles,
        f"{signed(item.to_hit)} to hit": item.to_hit != 0,
        f"reach {item.reach} m": item.reach > 1,
        f"range {item.range} m": item.missile,
        "two hands": item.hands == 2,
    }
    qualities = {
        f"{item.arrows} arrows. It adds no STR.": item.bow,
        "Thrown once, then spent.": item.missile and not item.bow and not item.entangles,
        "Ignores shields, and pins a man until he untangles himself.": item.entangles,
        "Opens chinks in armour.": item.exposes,
        "Works in a grapple.": item.close,
        "A grave wound to a limb severs it.": item.severs,
        f"Armour counts {item.armour_counts} times.": item.armour_counts != 1,
        f"Targeted attacks do {item.targeted_percent / 100:g} × damage.": item.targeted_percent != 100,
        f"Ignores {item.ignores_percent}% of defence.": item.ignores_percent > 0,
        "The crowd honours it.": item.favour_percent > 100,
    }
    first = ", ".join(text for text, true in figures.items() if true) + "."
    return " ".join((first, *(text for text, true in qualities.items() if true)))
