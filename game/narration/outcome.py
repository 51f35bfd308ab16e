"""How a bout or a battle stands, in one line."""

from game.rules.arena.bout import Bout
from game.rules.phalanx.battle import Battle


def outcome(state: Bout | Battle) -> str:
    at = state.round
    if at < 0 and not state.over:
        return "Unfinished, before the charge"
    if not state.over:
        return f"Unfinished, in round {at}" if at else "Unfinished, in the charge"
    if state.winner is None:
        return f"Drawn in round {at}" if at > 0 else "Drawn in the charge"
    if isinstance(state, Battle):
        army = state.army_name(state.winner)
        if at < 0:
            return f"Victory for {army} before the charge"
        return f"Victory for {army} in round {at}" if at else f"Victory for {army} in the charge"
    first, *others = (man.name for man in state.fighters if man.side == state.winner)
    return f"{first}’s side won in round {at}" if others else f"{first} won in round {at}"
