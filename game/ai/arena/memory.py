"""What the computer has worked out is kept, and is of little use in another bout."""

from game.ai.arena import ground, menace, outlook, pairing, planner, race, volleys, worth


def forget() -> None:
    """No choice depends on it: this only keeps an evening's play from filling the memory."""
    for module in ground, menace, outlook, pairing, planner, race, volleys, worth:
        for it in vars(module).values():
            if hasattr(it, "cache_clear"):
                it.cache_clear()
