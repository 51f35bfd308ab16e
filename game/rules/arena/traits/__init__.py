"""Every trait. Importing a module here registers its classes."""

from game.rules.arena.traits import conditions, net, qualities, reactions, wound_effects

__all__ = ["conditions", "net", "qualities", "reactions", "wound_effects"]
