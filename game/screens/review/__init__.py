"""The review of a bout: the chance of winning, what moved it, and where to try again."""
