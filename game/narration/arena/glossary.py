"""What each term on screen means. Figures that may be tuned are read from the rules."""

from game.grid.movement import CHARGE_METRES
from game.grid.terrain import Terrain
from game.narration.arena.wording import sentence, signed
from game.rules.arena import blow, crowd, wounds
from game.rules.arena.blow import STYLES, TO_HIT_PER_POINT
from game.rules.arena.fighter import HEALTH
from game.rules.arena.grapple import LAST_CHOKE, BreakBone, Choke, Gouge, Throw
from game.rules.arena.strikes import WINDED_AP, exposure, exposure_styles
from game.rules.arena.terms import Reason, Style
from game.rules.arena.trait import CONDITIONS, TRAITS
from game.rules.arena.turns import LASH_DAMAGE, TURN_AP
from game.rules.arena.victory import LAST_ROUND

TERMS = {
    "STR": "Strength. Added to damage, except a bow’s. It also decides grapples and lengthens a push.",
    "DEX": f"Dexterity. Each point is {TO_HIT_PER_POINT} on his melee chance, and {TO_HIT_PER_POINT} off any "
    "chance to hit him.",
    "PER": "Perception. It aims missiles and catches men who disengage. Each point gives a damaging hit a "
    f"{blow.WOUND_CHANCE_PER_PERCEPTION}% chance to wound.",
    "CON": "Constitution. Taken off all damage, along with armour.",
    "Armour": "Taken off all damage, along with CON. It counts against him when he is pushed.",
    "Health": f"Every man starts with {HEALTH}. At 0 he is down and out of the bout.",
    "AP": f"Action points. A turn brings {TURN_AP}, a metre costs 1, and what is not spent is lost.",
    "Favour": f"The crowd gives 1 for each point of damage, more with a weapon that it honours, and "
    f"{crowd.FEAT} for a feat. Favour spares a beaten man, and decides a bout that outlasts round "
    f"{LAST_ROUND}.",
    "Round": f"Each man has one turn a round. After round {LAST_ROUND} the side with more favour wins.",
    "Damage": "The weapon’s roll plus STR, less the target’s CON and armour. The bars show how likely each "
    "amount is, if the blow lands.",
    "Wound": "A targeted hit that does damage always wounds, and other damaging hits sometimes do. "
    f"At {wounds.GRAVE_DAMAGE} damage or more the wound is grave.",
    "Knockout": "The chance, misses included, that he goes down. He then dies unless the crowd spares him.",
    "Harm": "The chance, misses included, that this costs him health, and how much.",
    "Counter-blow": "The chance that this blow is answered before the turn goes on.",
    "Reply": "His chance to hit you with a basic attack on his next turn, if your rolls fail. It counts your "
    "exposure, and lets him stand or untangle himself first if he has the AP for both.",
    "Breaking free": "If this leaves him held, his turn starts with STR against STR. The chance counts any "
    "STR that a choke may take from him.",
    "Threat": "A man threatens the tiles beside him, and as far as a spear in his hand reaches. They "
    "are hatched in red.",
    "The lash": f"Ending a turn without attacking or coming nearer a foe costs {LASH_DAMAGE} health and some "
    "favour, unless he is next to a foe, prone or netted.",
    "Exposure": "Changes every chance to hit him until his next turn starts. Bold attacks raise it, and "
    "restrained ones lower it.",
    "Dazed": "A head wound takes AP from the turn that follows. This is all that he will lose.",
    "Winded": "A charge that hits takes this many AP from the turn that follows.",
    "Chink": "A gap in his armour. Anyone can target it, at armour − 1.",
    "Arrows": "What is left in the quiver. Each must be notched before it is shot.",
    "No quarter": "The crowd may spare nobody today. If he yields or goes down, he dies.",
    "Down": "He is out of the bout. The crowd decides his fate at the end.",
    "Yielded": "He has given up. The crowd decides his fate at the end.",
    **{name.capitalize(): sentence(it.about) for name, it in CONDITIONS.items()},
}


def _exposure(style: Style) -> str:
    points = exposure(exposure_styles(style))
    return f"You are {abs(points)} {'easier' if points > 0 else 'harder'} to hit until your next turn."


def _trade(style: Style) -> str:
    figures = STYLES[style]
    return f"{signed(figures.to_hit)} to hit and {signed(figures.damage)} damage. {_exposure(style)}"


COMMANDS = {
    "Basic": "A plain attack, at the weapon’s own cost.",
    "Aggressive": _trade(Style.AGGRESSIVE),
    "Restrained": _trade(Style.RESTRAINED),
    "Targeted": "Choose a part of the body. Any damage wounds it.",
    "Charge": f"Run {CHARGE_METRES} m into an aggressive attack. A hit winds him: {WINDED_AP} AP fewer next "
    f"turn. {_exposure(Style.CHARGE)}",
    "Push": "Kick a man straight back. If something stops him short he falls. Armour makes it easier.",
    "Disengage": "His DEX, raised by half, against each foe’s PER. One he slips gets no free attack.",
    "Grapple": "With both hands free: an attack roll, then STR against STR to take hold.",
    "Expose": "A dagger attack that opens a chink in armour, for anyone to target.",
    "Notch": "Set an arrow to the string. It stays there between turns.",
    "Stand": "Get up. It provokes nothing.",
    "Untangle": "Get out of the net.",
    "Break": f"{BreakBone.damage} damage and a wound to a limb. One that is already wounded breaks.",
    "Choke": f"{Choke.damage} damage and STR −1. He goes down after {LAST_CHOKE} in one hold.",
    "Gouge": f"{Gouge.damage} damage and a wound to the eyes, which spoils his aim for good.",
    "Throw": f"{Throw.damage} damage with no roll. He lands prone, and the hold ends.",
    "Let go": "End the hold.",
    "Draw": "Take a weapon from his belt.",
    "Pick up": "Take a weapon from the sand.",
    "Kit": "Draw, sheathe, drop or pick up.",
}

REASONS: dict[str, str] = {
    Reason.BASE: f"Every attack starts at {blow.BASE_CHANCE}.",
    Reason.DEXTERITY: f"{TO_HIT_PER_POINT} for each point by which the attacker’s DEX differs from the "
    "target’s.",
    Reason.PERCEPTION: f"{TO_HIT_PER_POINT} for each point by which the shooter’s PER differs from the "
    "target’s DEX.",
    Reason.WEAPON: "Some weapons are handier than others.",
    Reason.STYLE: "Each way of attacking trades accuracy for something else.",
    Reason.EXPOSURE: TERMS["Exposure"],
    Reason.SHIELD: "It counts unless he is prone, netted, held or wounded in the shield arm.",
    Reason.GANGING_UP: "A friend threatens the same man.",
    Reason.RANGE: f"A missile loses {-blow.TO_HIT_PER_METRE} for each metre past {blow.CLOSE_RANGE}.",
    Reason.COVER: "A barrier or another man is in the line.",
    Reason.LIMIT: "No blow is certain, and none is hopeless.",
    **{trait.reason: trait.why for trait in TRAITS.values() if trait.reason},
}

TERRAINS = {
    Terrain.FLOOR: "",
    Terrain.WALL: "A wall stops steps, sight and missiles.",
    Terrain.LOW: "A barrier stops steps and gives cover. A spear reaches over it.",
    Terrain.ROUGH: "Rough ground costs 1 AP more to enter.",
    Terrain.HAZARD: f"A hazard deals {wounds.HAZARD_DAMAGE} damage to whoever enters it, and ends a push.",
}
