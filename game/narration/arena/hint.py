"""A hint in words: the move, what it is for, and why it beats the next best."""

from msgspec.structs import asdict

from game.grid.facing import Arc, arc
from game.grid.terrain import Tile, distance
from game.narration.arena.wording import percent, sentence
from game.rules.arena import crowd
from game.rules.arena.action import Action
from game.rules.arena.appeals import SecondWind, wind_left
from game.rules.arena.attacks import Attack, Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move
from game.rules.arena.forecast import forecast
from game.rules.arena.terms import Fate, Style
from game.rules.arena.turns import EndTurn, Yield, lash_due

_STATE = {
    "victory": "win the bout",
    "finish": "put {foe} down",
    "survival": "stay on his feet",
    "damage": "wear {foe} down",
    "wounds": "leave {foe} a lasting wound",
    "chink": "lay {foe}’s armour open",
    "hampering": "spoil {foe}’s next turn",
    "hold": "keep {foe} in his grip",
    "health": "keep up his own health",
    "lash": "escape the lash",
    "guard": "be on his guard",
    "kit": "have the right thing in hand",
    "recovery": "be free to fight",
    "favour": "win the crowd",
}
_GROUND = {
    "ground": "better his ground",
    "reach": "make {foe} take a free attack to close",
    "cover": "get behind cover",
    "hiding": "keep a wall between them",
    "distance": "blunt {foe}’s reply",
    "closing": "get nearer to {foe}",
    "opening": "be placed for a better blow",
    "pinning": "pin {foe} where he stands",
    "cornering": "put a hazard at {foe}’s back",
    "footing": "keep his back clear of hazards",
    "warning": "get off the marked tile",
    "flanks": "keep {foe} from his flank",
    "salvage": "get nearer to a weapon on the sand",
}
PURPOSES = _STATE | _GROUND
"""For each term of the computer's evaluation. Each follows "to"."""
_DEEDS = {
    "draw": "drawing the {item}",
    "sheathe": "putting away the {item}",
    "drop": "dropping the {item}",
    "pick up": "picking up the {item}",
    "notch": "notching an arrow",
    "stand": "getting up",
    "untangle": "getting out of the net",
    "disengage": "disengaging",
    "expose": "opening a chink",
    "break": "working on the {part}",
    "let go": "letting go",
    "give ground": "giving ground",
    "call for weapon": "calling for another {item}",
}
"""Any other action goes by its name, as in "a push"."""


def reason(
    bout: Bout, action: Action, then: Action | None, gain: str | None, rival: Action | None, edge: str | None
) -> str:
    """`gain` is the term that the action gains most by, and `edge` the one by which it beats its `rival`."""
    if isinstance(action, Yield) and gain == "victory":
        return "Yielding ends the last round at once, and wins the bout for his side."
    if isinstance(action, Yield):
        yielded, down = (crowd.mercy(bout.actor, fate) for fate in (Fate.YIELDED, Fate.DOWN))
        return (
            f"His fight is lost. If he yields he is {yielded}% to be spared, against {down}% if he goes down."
        )
    ahead = forecast(bout, action)
    foe = _foe(bout, ahead.then.actor.at, action, then)
    if action == EndTurn():
        words = [sentence(_waiting(bout, gain))]
    else:
        deed = _deed(bout, action)
        if ahead.odds.chance:
            deed = f"{deed} ({percent(ahead.odds.chance)})"
        if then:
            deed = f"{deed} and another" if then == action else f"{deed} and then {_deed(ahead.then, then)}"
        aim = _aim(bout, action, ahead.then, then, gain)
        words = [sentence(f"{deed}, to {aim.format(foe=foe)}" if aim else deed)]
    # Where neither moves anybody, better ground comes of later actions and explains nothing about these.
    shifts = isinstance(action, Move | Hostile) or isinstance(rival, Move | Hostile)
    if rival and edge and edge != "ground" and (shifts or edge not in _GROUND):
        other = "another tile" if isinstance(rival, Move) and isinstance(action, Move) else _deed(bout, rival)
        if edge == gain:
            words.append(sentence(f"{other} would do that less well"))
        else:
            words.append(sentence(f"{other} would do less to {PURPOSES[edge].format(foe=foe)}"))
    if ahead.provokes:
        names = " and ".join(bout.fighters[it.foe].name for it in ahead.provokes)
        words.append(f"He accepts a free attack from {names}.")
    return " ".join(words)


def _aim(bout: Bout, action: Action, after: Bout, then: Action | None, gain: str | None) -> str | None:
    """The words for the gain, made more exact where the plan shows how it is had."""
    if isinstance(action, SecondWind):
        return f"win back {wind_left(bout, bout.turn.fighter)} health"
    if isinstance(action, Move) and isinstance(then, Attack) and gain in ("damage", "opening", "ground"):
        foe = after.fighters[then.target]
        if arc(foe.at, foe.facing, action.to) is not Arc.FRONT:
            return "take {foe} in the flank"
    return PURPOSES[gain] if gain else None


def _foe(bout: Bout, at: Tile, *actions: Action | None) -> str:
    """Whom he strikes or holds, or else the nearest to that tile."""
    targets = [*(getattr(action, "target", None) for action in actions), bout.actor.holding]
    nearest = min(bout.foes(bout.turn.fighter), key=lambda it: distance(bout.fighters[it].at, at))
    return bout.fighters[next((it for it in targets if it is not None), nearest)].name


def _deed(bout: Bout, action: Action) -> str:
    """As a noun."""
    if isinstance(action, Move):
        return f"a move of {distance(bout.actor.at, action.to)} m"
    if action == EndTurn():
        return "ending the turn"
    if not isinstance(action, Attack):
        return _DEEDS.get(action.name, _a(action.name)).format_map(asdict(action))
    noun = "punch" if action.item == bout.unarmed.name else f"{action.item} attack"
    if action.part:
        return f"{_a(noun)} at the {action.part}"
    return "a charge" if action.style is Style.CHARGE else _a(f"{action.style} {noun}")


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _waiting(bout: Bout, gain: str | None) -> str:
    if gain == "victory":
        return "ending the turn wins the bout"
    if lash_due(bout):
        return "the lash costs him less than anything that would escape it"
    return f"nothing that {bout.turn.ap} AP can buy would help" if bout.turn.ap else "he has no AP left"
