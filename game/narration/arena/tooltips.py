"""The tooltips of the arena's terms and commands, by id. Their figures are read from the rules."""

from game.grid.facing import Arc
from game.grid.movement import CHARGE_METRES
from game.grid.terrain import Fixture, Grid, Terrain, Tile
from game.narration.arena.wording import signed
from game.narration.english import sentence
from game.rules.arena import blow, crowd, wounds
from game.rules.arena.appeals import WIND_PERCENT, CallForWeapon, SecondWind
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT, STYLES, TO_HIT_PER_POINT
from game.rules.arena.fighter import CONDITIONS, HEALTH, RETREAT
from game.rules.arena.grapple import LAST_CHOKE, BreakBone, Choke, Gouge, Throw
from game.rules.arena.guards import TAUNT_METRES
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.strikes import WINDED_AP, exposure, exposure_styles
from game.rules.arena.terms import Cause, Reason, Style
from game.rules.arena.trait import TRAITS
from game.rules.arena.traits.guarding import Parrying, Taunting
from game.rules.arena.turns import LASH_DAMAGE, TURN_AP
from game.rules.arena.victory import LAST_ROUND
from game.tip import Tip

_FLANKING = f"His shield and his guard do not count, and it does {signed(FLANK_DAMAGE)} damage."

TERMS = {
    "str": Tip(
        "STR", "Strength. Added to damage, except a bow’s. It also decides grapples and lengthens a push."
    ),
    "dex": Tip(
        "DEX",
        f"Dexterity. Each point is {TO_HIT_PER_POINT} on his melee chance, and {TO_HIT_PER_POINT} off any "
        "chance to hit him.",
    ),
    "per": Tip(
        "PER",
        "Perception. It aims missiles and catches men who disengage. Each point gives a damaging hit a "
        f"{blow.WOUND_CHANCE_PER_PERCEPTION}% chance to wound.",
    ),
    "con": Tip("CON", "Constitution. Taken off all damage, along with armour."),
    "armour": Tip("Armour", "Taken off all damage, along with CON. It counts against him when he is pushed."),
    "health": Tip(
        "Health",
        f"A fresh man has {HEALTH}. At 0 he is down and out of the bout. Only a second wind gives any back.",
    ),
    "ap": Tip(
        "AP",
        f"Action points. A turn brings {TURN_AP}, and a metre costs 1. What is left over can buy a guard, "
        "and is otherwise lost.",
    ),
    "favour": Tip(
        "Favour",
        "The crowd gives 1 for each point of damage, and more for feats and taunts. Spend it on a "
        "second wind or a weapon. What is left spares a beaten man, and decides a bout that outlasts round "
        f"{LAST_ROUND}.",
    ),
    "facing": Tip(
        "Facing",
        "The three tiles ahead of a man are his front, and the rest are his flanks. He turns to whom "
        "he strikes, to whoever strikes him, and to his nearest foe as his turn ends.",
    ),
    "flank": Tip(
        "Flank",
        f"A blow gets {signed(FLANK_TO_HIT[Arc.SIDE])} to hit from a man’s side, and "
        f"{signed(FLANK_TO_HIT[Arc.REAR])} from his rear. {_FLANKING} Then he turns to face it.",
    ),
    "stagger": Tip(
        "Stagger",
        "An aggressive hit, a charge or a push staggers a man. Until his next turn he has no guard "
        "and makes no free attack, so you can walk round him.",
    ),
    "drive": Tip(
        "Drive",
        "An aggressive hit or a charge drives a man 1 m straight back. The attacker follows for free, "
        "if he must to stay in reach and the step is safe.",
    ),
    "slam": Tip(
        "Slam",
        f"A man who is pushed, driven or thrown into something falls. A wall, a barrier or another man "
        f"deals {SLAM_DAMAGE[Cause.WALL]} damage, and spikes, fire or a brazier {SLAM_DAMAGE[Cause.HAZARD]}. "
        "No defence reduces it.",
    ),
    "guard": Tip(
        "Guard",
        "Spare AP buy a guard. It ends his turn and lasts until his next, unless he is flanked, "
        "staggered, floored, netted or seized.",
    ),
    "riposte": Tip(
        "Riposte",
        "A parrying man answers the first blow from the front that misses him with a basic attack, if "
        "he can reach. That spends his parry.",
    ),
    "marked": Tip(
        "Marked",
        f"A marked tile turns deadly when the round ends. Whoever is on it then falls, and takes "
        f"{SLAM_DAMAGE[Cause.HAZARD]} damage.",
    ),
    "round": Tip(
        "Round", f"Each man has one turn a round. After round {LAST_ROUND} the side with more favour wins."
    ),
    "damage": Tip(
        "Damage",
        "The weapon’s roll plus STR and any bonus, less the target’s CON and armour. The bars "
        "show how likely each amount is, if the blow lands.",
    ),
    "wound": Tip(
        "Wound",
        "A targeted hit that does damage always wounds, and other damaging hits sometimes do. "
        f"At {wounds.GRAVE_DAMAGE} damage or more the wound is grave, and at "
        f"{wounds.MAIMING_DAMAGE} it costs "
        "a limb or the hand.",
    ),
    "knockout": Tip(
        "Knockout",
        "The chance, misses included, that he goes down. He then dies unless the crowd spares him.",
    ),
    "harm": Tip("Harm", "The chance, misses included, that this costs him health, and how much."),
    "counter-blow": Tip("Counter-blow", "The chance that this blow is answered before the turn goes on."),
    "breaking free": Tip(
        "Breaking free",
        "If this leaves him held, his turn starts with STR against STR. The chance counts any "
        "STR that a choke may take from him.",
    ),
    "threat": Tip(
        "Threat",
        "A man threatens the tiles beside him, and as far as a spear in his hand reaches. They "
        "are hatched in red.",
    ),
    "lash": Tip(
        "The lash",
        f"Ending a turn without attacking or coming nearer a foe costs {LASH_DAMAGE} health and some "
        "favour, unless he is next to a foe, has lost a leg, or is in a net or cutting out of one.",
    ),
    "exposure": Tip(
        "Exposure",
        "Changes every chance to hit him until his next turn starts. Bold attacks raise it, and "
        "restrained ones lower it.",
    ),
    "lost ap": Tip("Dazed or winded", "A head wound, or a charge that hits, takes AP from the next turn."),
    "winded": Tip("Winded", "A charge that hits takes this many AP from the turn that follows."),
    "chink": Tip("Chink", "A gap in his armour. Anyone can target it, at armour − 1."),
    "arrows": Tip("Arrows", "What is left in the quiver. Each must be notched before it is shot."),
    "no quarter": Tip("No quarter", "The crowd may spare nobody today. If he yields or goes down, he dies."),
    "down": Tip("Down", "He is out of the bout. The crowd decides his fate at the end."),
    "yielded": Tip("Yielded", "He has given up. The crowd decides his fate at the end."),
    **{name: Tip(name.capitalize(), sentence(it.about)) for name, it in CONDITIONS.items()},
}
ATTRIBUTES = TERMS["str"], TERMS["dex"], TERMS["per"], TERMS["con"]


def _exposure(style: Style) -> str:
    points = exposure(exposure_styles(style))
    if points > 0:
        return f"You are {points} easier to hit until your next turn."
    return f"You are {-points} harder to hit until your next turn."


def _trade(style: Style) -> str:
    figures = STYLES[style]
    return f"{signed(figures.to_hit)} to hit and {signed(figures.damage)} damage. {_exposure(style)}"


COMMANDS = {
    "basic": Tip("Basic", "A plain attack, at the weapon’s own cost."),
    "aggressive": Tip(
        "Aggressive", f"A hit staggers him and drives him back 1 m. {_trade(Style.AGGRESSIVE)}"
    ),
    "restrained": Tip("Restrained", _trade(Style.RESTRAINED)),
    "targeted": Tip("Targeted", "Choose a part of the body. Any damage wounds it."),
    "charge": Tip(
        "Charge",
        f"Run {CHARGE_METRES} m into an aggressive attack. A hit staggers him, drives him back and "
        f"costs him {WINDED_AP} AP next turn. {_exposure(Style.CHARGE)}",
    ),
    "push": Tip(
        "Push",
        "Kick a man straight back and stagger him, past any shield. If he hits something he is "
        "hurt and falls. Armour makes it easier.",
    ),
    "disengage": Tip(
        "Disengage",
        "His DEX, raised by half, against each foe’s PER. One he slips gets no free attack, so you "
        "can leave him or go round him.",
    ),
    "parry": Tip(
        "Parry",
        f"End the turn on guard. Blows from the front get {signed(-Parrying.penalty)}, and you answer "
        "the first that misses with a riposte. A flank blow or a net gets past it.",
    ),
    "give ground": Tip(
        "Give ground",
        f"End the turn ready to go {RETREAT} m back after his first blow from the front. He must "
        "spend AP to follow, or lose his second blow.",
    ),
    "taunt": Tip(
        "Taunt",
        f"End the turn playing to the crowd, within {TAUNT_METRES} m of a foe. It wins "
        f"{crowd.FOR_TAUNTING} favour, or {crowd.FOR_TAUNTING_FROM_BEHIND} if you are behind on "
        "health. You are "
        f"{Taunting.bonus} easier to hit until your next turn.",
    ),
    "second wind": Tip(
        "Second wind",
        f"Once a bout, spend {SecondWind.price} favour to win back {WIND_PERCENT}% of the health "
        "by which you are behind, stop your bleeding, and shrug off wounds from then on.",
    ),
    "call for weapon": Tip(
        "Call for weapon",
        f"Spend {CallForWeapon.price} favour, and the crowd throws down a weapon like one "
        "that you have lost, thrown or emptied.",
    ),
    "grapple": Tip("Grapple", "With both hands free: an attack roll, then STR against STR to take hold."),
    "expose": Tip("Expose", "A dagger attack that opens a chink in armour, for anyone to target."),
    "notch": Tip("Notch", "Set an arrow to the string. It stays there between turns."),
    "stand": Tip("Stand", "Get up. It provokes nothing."),
    "untangle": Tip("Untangle", "Cut your way out of the net, which ruins it."),
    "break": Tip(
        "Break", f"{BreakBone.damage} damage and a wound to a limb. One that is already wounded breaks."
    ),
    "choke": Tip("Choke", f"{Choke.damage} damage and STR −1. He goes down after {LAST_CHOKE} in one hold."),
    "gouge": Tip("Gouge", f"{Gouge.damage} damage and a wound to the eyes, which spoils his aim."),
    "throw": Tip(
        "Throw",
        f"{Throw.damage} damage with no roll. He lands prone on a tile that you choose beside you, and "
        "the hold ends. Spikes or fire there hurt him more.",
    ),
    "let go": Tip("Let go", "End the hold."),
    "draw": Tip("Draw", "Take a weapon from his belt."),
    "pick up": Tip("Pick up", "Take a weapon from the sand."),
    "kit": Tip("Kit", "Draw, sheathe, drop or pick up."),
}

REASONS: dict[str, str] = {
    Reason.BASE: f"Every attack starts at {blow.BASE_CHANCE}.",
    Reason.DEXTERITY: f"{TO_HIT_PER_POINT} for each point by which the attacker’s DEX differs from the "
    "target’s.",
    Reason.PERCEPTION: f"{TO_HIT_PER_POINT} for each point by which the shooter’s PER differs from the "
    "target’s DEX.",
    Reason.WEAPON: "Some weapons are handier than others.",
    Reason.STYLE: "Each way of attacking trades accuracy for something else.",
    Reason.EXPOSURE: TERMS["exposure"].text,
    Reason.SHIELD: "It covers his front, unless he is prone, netted or held, or a wound has lowered it.",
    Reason.FLANK: f"The blow comes from his side. {_FLANKING}",
    Reason.REAR: f"The blow comes from behind him. {_FLANKING}",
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
    Terrain.HAZARD: f"Spikes and fire deal {wounds.HAZARD_DAMAGE} damage to a man who walks in. One who is "
    f"sent into them falls, and takes {SLAM_DAMAGE[Cause.HAZARD]}.",
}

FIXTURES = {
    Fixture.TRAPDOOR: "A trapdoor is safe while it is shut. Each round the one nearest each man is marked, "
    "and springs its spikes when the round ends.",
    Fixture.OPEN_TRAPDOOR: "The spikes stay up until the round ends.",
    Fixture.FIRE: "Each round the fire spreads a tile toward each man. It also burns one who ends his "
    "turn in it.",
    Fixture.BRAZIER: "A brazier stops steps and gives cover. A man who is sent into it falls, and takes "
    f"{SLAM_DAMAGE[Cause.HAZARD]} damage.",
}
HAZARDS = Fixture.OPEN_TRAPDOOR, Fixture.FIRE


def describe_ground(grid: Grid, tile: Tile) -> str:
    """Empty for plain floor."""
    fixture = grid.fixture(tile)
    if fixture in HAZARDS:
        return f"{FIXTURES[fixture]} {TERRAINS[Terrain.HAZARD]}"
    return FIXTURES[fixture] if fixture else TERRAINS[grid[tile]]
