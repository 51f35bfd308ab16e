"""Every trait. Importing a module here registers its classes."""

from game.rules.arena.traits import conditions, guarding, knacks, net, qualities, reactions, wound_effects

__all__ = ["conditions", "guarding", "knacks", "net", "qualities", "reactions", "wound_effects"]
