"""A bout in the arena: what is seen of it, and how a player gives orders."""
