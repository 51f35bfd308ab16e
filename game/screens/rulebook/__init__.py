"""The rulebook, whose figures are read from the rules and the content in play."""
