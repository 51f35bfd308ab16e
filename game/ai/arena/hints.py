"""The champion's move, with its reason. Every figure in it comes from the forecast."""

from fractions import Fraction

from msgspec import Struct

from game.ai.arena.players import choose
from game.grid.sight import has_cover, in_sight
from game.grid.terrain import Terrain, distance
from game.rules.arena import crowd
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Expose, Push, arms
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.fighter import Fighter
from game.rules.arena.footwork import Disengage, Move, Stand, Untangle
from game.rules.arena.forecast import Odds, forecast
from game.rules.arena.grapple import LAST_CHOKE, BreakBone, Choke, FromHold, Gouge, Grapple, LetGo, Throw
from game.rules.arena.strikes import EXPOSURE, WINDED_AP
from game.rules.arena.terms import LEGS, Fate, Part, Style
from game.rules.arena.turns import LASH_DAMAGE, Yield, lash_due

LIKELY = Fraction(1, 4)
"""An outcome is given as the reason once it is this likely."""
_WOUND_DOES = {
    Part.HEAD: "daze him",
    Part.EYES: "half blind him",
    Part.WEAPON_ARM: "spoil his aim",
    Part.HAND: "disarm him",
    Part.SHIELD_ARM: "wound it",
    Part.CHINK: "set him bleeding",
    Part.GROIN: "floor him, bleeding",
    **dict.fromkeys(LEGS, "lame him"),
}


class Hint(Struct, frozen=True):
    action: Action
    reason: str


def hint(bout: Bout) -> Hint:
    """The bout must not be over."""
    action = _champion(bout)
    return Hint(action, reason_for(bout, action))


def _champion(bout: Bout) -> Action:
    return choose("champion", bout, 0, 0)


def reason_for(bout: Bout, action: Action) -> str:
    """The action must be legal."""
    ahead = forecast(bout, action)
    price = " and ".join(bout.fighters[it.foe].name for it in ahead.provokes)
    gain = _gain(bout, action, ahead.odds, ahead.then)
    return f"{gain} He accepts a free attack from {price}." if price else gain


def _gain(bout: Bout, action: Action, odds: Odds, then: Bout) -> str:
    match action:
        case Move():
            return _moving(bout, then)
        case Attack():
            return _attacking(bout, action, odds)
        case Push():
            return _pushing(bout, odds)
        case Expose():
            return f"Opens a chink to aim at afterwards: {_percent(odds.chance)} to hit."
        case Grapple():
            return f"Takes hold, {_percent(odds.chance)} of the time: armour is no help in a grapple."
        case FromHold():
            return _working(bout, action, odds)
        case LetGo():
            return "Lets go, to be free to move and strike."
        case Disengage():
            return f"Disengages first: {_percent(odds.chance)} to step or shoot with no free attack."
        case Stand():
            return "Gets up: a man on the ground is easy to hit, and hits badly."
        case Untangle():
            return "Gets out of the net: in it he cannot move, and is easy to hit."
        case Notch():
            return "Notches an arrow, ready for the next shot."
        case Draw() | PickUp():
            verb = "Draws" if isinstance(action, Draw) else "Picks up"
            rival = " or ".join(weapon.name for weapon in bout.actor.weapons) or "fists"
            return f"{verb} the {action.item}, which will serve him better here than his {rival} alone."
        case Sheathe() | Drop():
            verb = "Puts away" if isinstance(action, Sheathe) else "Drops"
            following = _champion(then)
            wanted = f"the {following.item}" if isinstance(following, Draw | PickUp) else "something better"
            return f"{verb} the {action.item}, to free a hand for {wanted}."
        case Yield():
            yielded, down = (crowd.mercy(bout.actor, fate) for fate in (Fate.YIELDED, Fate.DOWN))
            return f"Yields a lost fight: {yielded}% to be spared, against {down}% if he goes down."
    return _waiting(bout)


def _percent(chance: Fraction | None) -> str:
    return f"{float(chance or 0):.0%}"


def _nearest_foe(bout: Bout) -> tuple[int, Fighter]:
    foes = [bout.fighters[foe] for foe in bout.foes(bout.turn.fighter)]
    foe = min(foes, key=lambda it: distance(it.at, bout.actor.at))
    return distance(foe.at, bout.actor.at), foe


def _at_spears_length(bout: Bout) -> bool:
    metres, foe = _nearest_foe(bout)
    shoots = any(weapon.missile for weapon in foe.weapons)
    covered = foe.at in bout.threatened_by(bout.turn.fighter)
    return covered and metres == 2 and foe.threat < 2 and not shoots


def _moving(bout: Bout, then: Bout) -> str:
    if not then.actor.fighting:
        return "Crosses the hazard: there is no other way."
    metres, foe = _nearest_foe(then)
    before = distance(bout.actor.at, foe.at)
    following = _champion(then)
    if _at_spears_length(then):
        return f"Goes to spear's length: {foe.name} must take a free attack to close."
    if isinstance(following, PickUp):
        return f"Goes to pick up the {following.item}."
    if isinstance(following, Push):
        return f"Lines up a push on {then.fighters[following.target].name}."
    if isinstance(following, Attack | Expose | Grapple):
        target, chance = then.fighters[following.target].name, _percent(forecast(then, following).odds.chance)
        if isinstance(following, Attack) and following.style is Style.CHARGE:
            return f"Finds room to charge {target}, at {chance} to hit."
        deed = "a hold" if isinstance(following, Grapple) else "a blow"
        if isinstance(following, Attack) and arms(then)[following.item].missile:
            deed = "a shot"
        if isinstance(following, Attack) and following.part:
            target += f"’s {following.part}"
        return f"Moves for {deed} at {target}, {chance} to land, with {then.turn.ap} AP left."
    if any(weapon.missile for weapon in foe.weapons):
        if not in_sight(then.grid, foe.at, then.actor.at):
            return f"Keeps a wall between himself and {foe.name}."
        if has_cover(then.grid, foe.at, then.actor.at, then.blocked()):
            return f"Takes cover from {foe.name}, {metres} m off."
    if metres == 1:
        return f"Gets beside {foe.name}, who cannot then step or shoot without a free attack."
    if any(weapon.bow for weapon in then.actor.weapons) and not in_sight(bout.grid, bout.actor.at, foe.at):
        return f"Works round for a shot at {foe.name}, {metres} m off."
    if metres > before:
        return f"Backs off to {metres} m: {foe.name} must spend AP to follow."
    if foe.helpless or len(then.order) > 2 or any(weapon.missile for weapon in foe.weapons):
        return f"Closes to {metres} m, to get at {foe.name} next turn."
    return f"Stops {metres} m off: {foe.name} must spend AP to come to him."


def _attacking(bout: Bout, attack: Attack, odds: Odds) -> str:
    his = odds.on(odds.target)
    foe, chance = bout.fighters[attack.target].name, _percent(odds.chance)
    if not arms(bout)[attack.item].damaging:
        return f"Nets {foe}, {chance} of the time: it costs him {Untangle.cost} AP to get out."
    if his.downs >= LIKELY:
        return f"Goes for the finish: {_percent(his.downs)} to put {foe} down."
    if attack.part:
        if his.downs * 2 >= his.wounds > 0:
            return f"Aims at {foe}’s {attack.part}: {_percent(his.downs)} to put him down at once."
        if his.maims * 2 >= his.wounds > 0 and attack.part not in (Part.EYES, Part.GROIN):
            return f"Aims at {foe}’s {attack.part}: {_percent(his.maims)} to cost him the use of it."
        again = bout.fighters[attack.target].wounded(attack.part)
        does = "wound it again" if again else _WOUND_DOES[attack.part]
        return f"Aims at {foe}’s {attack.part}: {_percent(his.wounds)} to {does}."
    least, most, guard = min(odds.damage), max(odds.damage), -EXPOSURE[Style.RESTRAINED]
    if not most and attack.style is Style.RESTRAINED:
        return f"Jabs only to raise his guard: it cannot hurt {foe}, but takes {guard} off the reply."
    if not most and attack.style is Style.BASIC and lash_due(bout):
        return f"Attacks only to escape the lash: it cannot hurt {foe}."
    figures = f"{chance} for {least if least == most else f'{least}–{most}'} damage"
    return {
        Style.BASIC: f"Attacks {foe} plainly, which spends the fewest AP: {figures}.",
        Style.AGGRESSIVE: f"Hits {foe} harder, and accepts the opening: {figures}.",
        Style.RESTRAINED: f"Plays safe with {foe}: {figures}, and {guard} off the reply.",
        Style.CHARGE: f"Charges {foe}: {figures}, and a hit takes {WINDED_AP} AP from his next turn.",
    }[attack.style]


def _pushing(bout: Bout, odds: Odds) -> str:
    his = odds.on(odds.target)
    burns = sum(share for tile, share in his.lands.items() if bout.grid[tile] is Terrain.HAZARD)
    if burns:
        return f"Pushes him at the hazard: {_percent(Fraction(burns))} to land him in it."
    if floors := his.conditions.get("prone"):
        return f"Pushes him against what is at his back: {_percent(floors)} to floor him."
    return f"Pushes him off, so that he must close again: {_percent(odds.chance)} to hit."


def _working(bout: Bout, work: FromHold, odds: Odds) -> str:
    his = odds.on(odds.target)
    if his.downs:
        return f"Finishes it with a {work.name}: {_percent(his.downs)} to put him down."
    chance = _percent(odds.chance)
    match work:
        case BreakBone():
            return f"Works on the {work.part}: {chance} to {'break' if his.maims else 'wound'} it."
        case Choke():
            return f"Chokes him, {chance} of the time: {LAST_CHOKE} chokes in one hold put him down."
        case Gouge():
            return f"Gouges the eyes: {chance} to half blind him."
    return f"Throws him before he can break free: {Throw.damage} damage for certain."


def _waiting(bout: Bout) -> str:
    if _at_spears_length(bout):
        return f"Stays at spear's length: {_nearest_foe(bout)[1].name} must take a free attack to close."
    if lash_due(bout):
        return f"Takes the lash: {LASH_DAMAGE} health costs less than anything else he can do."
    if not bout.turn.ap:
        return "Ends the turn: he has no AP left."
    return f"Ends the turn: nothing that {bout.turn.ap} AP can buy would help."
