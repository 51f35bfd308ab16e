"""The panels that both a duel and its replay show."""
