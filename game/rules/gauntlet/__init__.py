"""One man against ten in turn, with a reward after each win."""

LARGEST_SEED = 999_999_999
