"""A hint in words: the move, what it is for, and why it beats the next best."""

from msgspec.structs import asdict

from game.grid.facing import Arc, arc
from game.grid.terrain import Tile, distance
from game.narration.arena.wording import percent
from game.narration.english import listed, sentence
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
    "victory": ("The aim is to win the bout.", "That would do less to win the bout."),
    "finish": ("The aim is to put {foe} down.", "That would do less to put {foe} down."),
    "survival": ("The aim is to stay on his feet.", "That would do less to stay on his feet."),
    "damage": ("The aim is to wear {foe} down.", "That would do less to wear {foe} down."),
    "wounds": (
        "The aim is to leave {foe} a lasting wound.",
        "That would do less to leave {foe} a lasting wound.",
    ),
    "chink": ("The aim is to lay {foe}’s armour open.", "That would do less to lay {foe}’s armour open."),
    "hampering": ("The aim is to spoil {foe}’s next turn.", "That would do less to spoil {foe}’s next turn."),
    "hold": ("The aim is to keep {foe} in his grip.", "That would do less to keep {foe} in his grip."),
    "health": ("The aim is to keep up his own health.", "That would do less to keep up his own health."),
    "lash": ("The aim is to escape the lash.", "That would do less to escape the lash."),
    "guard": ("The aim is to be on his guard.", "That would do less to keep him on his guard."),
    "kit": (
        "The aim is to have the right thing in hand.",
        "That would do less to have the right thing in hand.",
    ),
    "recovery": ("The aim is to be free to fight.", "That would do less to free him to fight."),
    "favour": ("The aim is to win the crowd.", "That would do less to win the crowd."),
}
_GROUND = {
    "ground": ("The aim is to better his ground.", "That would do less to better his ground."),
    "reach": (
        "The aim is to make {foe} take a free attack to close.",
        "That would do less to make {foe} take a free attack to close.",
    ),
    "cover": ("The aim is to get behind cover.", "That would do less to get behind cover."),
    "hiding": ("The aim is to keep a wall between them.", "That would do less to keep a wall between them."),
    "distance": ("The aim is to blunt {foe}’s reply.", "That would do less to blunt {foe}’s reply."),
    "closing": ("The aim is to get nearer to {foe}.", "That would do less to get nearer to {foe}."),
    "opening": (
        "The aim is to be placed for a better blow.",
        "That would do less to place him for a better blow.",
    ),
    "pinning": (
        "The aim is to pin {foe} where he stands.",
        "That would do less to pin {foe} where he stands.",
    ),
    "cornering": (
        "The aim is to put spikes or fire at {foe}’s back.",
        "That would do less to put spikes or fire at {foe}’s back.",
    ),
    "footing": (
        "The aim is to keep his back clear of spikes and fire.",
        "That would do less to keep his back clear of spikes and fire.",
    ),
    "warning": ("The aim is to get off the marked tile.", "That would do less to get off the marked tile."),
    "flanks": (
        "The aim is to keep {foe} from his flank.",
        "That would do less to keep {foe} from his flank.",
    ),
    "salvage": (
        "The aim is to get nearer to a weapon on the sand.",
        "That would do less to get nearer to a weapon on the sand.",
    ),
}
PURPOSES = _STATE | _GROUND
"""For each term of the computer's evaluation: as the aim, and as where the next best falls short."""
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
    "end turn": "ending the turn",
}
"""Captions, which are never part of a sentence. Any other action goes by its name."""
_ATTACKS = {
    Style.BASIC: ("basic {item} attack", "basic punch"),
    Style.AGGRESSIVE: ("aggressive {item} attack", "aggressive punch"),
    Style.RESTRAINED: ("restrained {item} attack", "restrained punch"),
    Style.TARGETED: ("{item} attack at the {part}", "punch at the {part}"),
    Style.CHARGE: ("charge", "charge"),
}
"""With a weapon, and with none."""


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
        words = [_waiting(bout, gain)]
    else:
        first = deed(bout, action)
        if ahead.odds.chance:
            first = f"{first} ({percent(ahead.odds.chance)})"
        words = [sentence(first)]
        if then:
            words.append("Then the same again." if then == action else f"Then: {deed(ahead.then, then)}.")
        words.append(_aim(bout, action, ahead.then, then, gain, foe))
    # Where neither moves anybody, better ground comes of later actions and explains nothing about these.
    shifts = isinstance(action, Move | Hostile) or isinstance(rival, Move | Hostile)
    if rival and edge and edge != "ground" and (shifts or edge not in _GROUND):
        other = "another tile" if isinstance(rival, Move) and isinstance(action, Move) else deed(bout, rival)
        shortfall = "That would do it less well." if edge == gain else PURPOSES[edge][1]
        if other != "another tile" or edge != gain:
            words += f"Next best: {other}.", shortfall.format(foe=foe)
    if ahead.provokes:
        names = listed([bout.fighters[it.foe].name for it in ahead.provokes])
        words.append(f"He accepts a free attack from {names}.")
    return " ".join(filter(None, words))


def _aim(bout: Bout, action: Action, after: Bout, then: Action | None, gain: str | None, foe: str) -> str:
    """The words for the gain, made more exact where the plan shows how it is had."""
    if isinstance(action, SecondWind):
        return f"The aim is to win back {wind_left(bout, bout.turn.fighter)} health."
    if isinstance(action, Move) and isinstance(then, Attack) and gain in ("damage", "opening", "ground"):
        man = after.fighters[then.target]
        if arc(man.at, man.facing, action.to) is not Arc.FRONT:
            return f"The aim is to take {foe} in the flank."
    return PURPOSES[gain][0].format(foe=foe) if gain else ""


def _foe(bout: Bout, at: Tile, *actions: Action | None) -> str:
    """Whom he strikes or holds, or else the nearest to that tile."""
    targets = [*(getattr(action, "target", None) for action in actions), bout.actor.holding]
    nearest = min(bout.foes(bout.turn.fighter), key=lambda it: distance(bout.fighters[it].at, at))
    return bout.fighters[next((it for it in targets if it is not None), nearest)].name


def deed(bout: Bout, action: Action) -> str:
    if isinstance(action, Move):
        # An old replay may hold a walk that today's rules have no route for.
        return f"moving {len(action.route(bout).path) or distance(bout.actor.at, action.to)} m"
    if isinstance(action, Attack):
        return _ATTACKS[action.style][action.item == bout.unarmed.name].format_map(asdict(action))
    return _DEEDS.get(action.name, action.name).format_map(asdict(action))


def _waiting(bout: Bout, gain: str | None) -> str:
    if gain == "victory":
        return "Ending the turn wins the bout."
    if lash_due(bout):
        return "The lash costs him less than anything that would escape it."
    return f"Nothing that {bout.turn.ap} AP can buy would help." if bout.turn.ap else "He has no AP left."
