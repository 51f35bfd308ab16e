"""Short names for figures, wounds, modifiers and refusals."""

from fractions import Fraction

from game.grid.facing import Arc
from game.narration.numbers import number
from game.rules.arena.blow import FLANK_DAMAGE, MOST_CHANCE, STYLES, Blow, Force
from game.rules.arena.bout import Bout
from game.rules.arena.guards import TAUNT_METRES
from game.rules.arena.terms import Harm, Part, Purpose, Reason, Refusal, Style
from game.rules.arena.traits.conditions import Helpless
from game.rules.arena.traits.guarding import Parrying, Taunting
from game.rules.arena.traits.reactions import FreeAttack

REFUSALS = {
    Refusal.OVER: "The bout is over.",
    Refusal.NO_AP: "Not enough AP left.",
    Refusal.PRONE: "He is on the ground. Stand up first.",
    Refusal.NETTED: "He is caught in a net.",
    Refusal.HELD: "A held man can only use a dagger or his fists, or change kit.",
    Refusal.HOLDING: "He has a man in his grip. Let go first.",
    Refusal.HALTED: "A wound has stopped him: no more moving this turn.",
    Refusal.LAME: "His wounded leg will not do it.",
    Refusal.NO_ROUTE: "He cannot get there with the AP he has left.",
    Refusal.NO_RUN: "A charge needs 3 m of plain floor toward the foe, ending in reach.",
    Refusal.NOT_A_FOE: "Choose an opponent who is still fighting.",
    Refusal.OUT_OF_REACH: "Out of reach with the AP he has left.",
    Refusal.OUT_OF_RANGE: "Out of range.",
    Refusal.NO_LINE: "A wall is in the way.",
    Refusal.NOT_IN_HAND: "He is not holding the weapon for it.",
    Refusal.WRONG_STYLE: "This weapon cannot be used that way.",
    Refusal.NO_SUCH_PART: "That part is past harming.",
    Refusal.NO_CHINK: "Open a chink with a dagger first.",
    Refusal.NO_ARMOUR: "He wears no armour to open.",
    Refusal.NOT_NOTCHED: "Notch an arrow first.",
    Refusal.NO_ARROWS: "The quiver is empty.",
    Refusal.NOT_THREATENED: "Nobody has a free attack on him here.",
    Refusal.TRIED: "Only one try a turn.",
    Refusal.NEEDLESS: "That is so already.",
    Refusal.HANDS_FULL: "His hands are full. Sheathe or drop something first.",
    Refusal.ARM_LOST: "He has lost the arm for it.",
    Refusal.BELT_FULL: "His belt is full.",
    Refusal.TOO_BIG: "A shield does not go on a belt.",
    Refusal.NOT_THERE: "It is not there.",
    Refusal.NO_HOLD: "He has hold of nobody.",
    Refusal.ENTANGLED: "That man is already in a grapple.",
    Refusal.NO_FOE_NEAR: f"The crowd sees no courage in a taunt from further than {TAUNT_METRES} m.",
    Refusal.NO_FAVOUR: "Not enough favour. Blows and taunts win it.",
    Refusal.NOT_BEHIND: "He is not far enough behind on health for a second wind.",
    Refusal.RALLIED: "He has had his second wind.",
    Refusal.NO_ROOM: "Choose a free tile beside the thrower.",
}


def percent(chance: Fraction | float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{int(chance * 100 + Fraction(1, 2))}%"


def signed(points: int) -> str:
    return number(points, plus=True)


def span(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)}–{number(high)}"


def damage_sum(
    force: Force, style: Style, rolled: int | None = None, arc: Arc | None = None, free: bool = False
) -> str:
    """How damage is reached from one roll, or from the whole spread. Given the arc, it names the bonus."""
    shift = STYLES[style].damage
    low, high = (force.low, force.high) if rolled is None else (rolled, rolled)
    raw = span(low - shift, high - shift)
    if shift:
        raw += f" {'+' if shift > 0 else '−'} {abs(shift)} {style}"
    if force.strength:
        raw += f" + {force.strength} STR"
    source, figure = ("free attack", FreeAttack.bonus) if free else ("flank", FLANK_DAMAGE)
    # An old replay may have been fought with another figure.
    named = min(force.bonus, figure) if free or arc in (Arc.SIDE, Arc.REAR) else 0
    if named:
        raw += f" + {named} {source}"
    if force.bonus != named:
        raw += f" + {force.bonus - named} {'trait' if arc else 'bonus'}"
    if force.percent != 100:
        raw = f"({raw}) × {force.percent / 100:g}"
    return f"{raw} − {force.defence} defence"


_WOUNDS = {
    Harm.WOUNDED: "{part} wounded",
    Harm.GRAVE: "{part} gravely wounded",
    Harm.BROKEN: "{part} broken",
    Harm.SEVERED: "{part} severed",
}
_BLOODLESS_WOUNDS = _WOUNDS | {Harm.SEVERED: "{part} lost"}


def wound_name(part: Part, harm: Harm, gore: bool) -> str:
    if part is Part.CHINK and harm is Harm.GRAVE:
        return "run through the chink" if gore else "gravely wounded at the chink"
    if part is Part.CHINK:
        return "stabbed through the chink" if gore else "wounded at the chink"
    return (_WOUNDS if gore else _BLOODLESS_WOUNDS)[harm].format(part=part)


def reason_name(bout: Bout, blow: Blow, reason: str) -> str:
    man, foe = bout.fighters[blow.attacker], bout.fighters[blow.target]
    yours = blow.target == bout.turn.fighter
    match reason:
        case Reason.DEXTERITY:
            return f"DEX {man.dexterity} against {foe.dexterity}"
        case Reason.PERCEPTION:
            return f"PER {man.perception} against DEX {foe.dexterity}"
        case Reason.WEAPON:
            return blow.weapon.capitalize()
        case Reason.STYLE if blow.part:
            return f"Aiming at the {blow.part}"
        case Reason.STYLE:
            return "Push" if blow.purpose is Purpose.PUSH else blow.style.capitalize()
        case Reason.EXPOSURE:
            return "Your exposure" if yours else "His exposure"
        case Reason.SHIELD:
            return "Your shield" if yours else "His shield"
        case Reason.FLANK:
            return "From your side" if yours else "From his side"
        case Reason.REAR:
            return "From behind"
        case Parrying.reason:
            return "Your parry" if yours else "His parry"
        case Taunting.reason:
            return "You are taunting" if yours else "He is taunting"
        case Helpless.reason if foe.prone:
            return "You are prone" if yours else "He is prone"
        case Helpless.reason if foe.net:
            return "You are netted" if yours else "He is netted"
        case Helpless.reason:
            return "You are held" if yours else "He is held"
        case Reason.LIMIT:
            return (
                f"Limit: {blow.chance} at most"
                if blow.chance == MOST_CHANCE
                else f"Limit: {blow.chance} at least"
            )
    return reason.capitalize()
