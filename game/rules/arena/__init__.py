"""The gladiators' rules. `resolve.resolve` is the one way that a bout moves on."""

# State names its traits, so they are all registered before any rule can ask for one.
from game.rules.arena import traits

__all__ = ["traits"]
