"""The panels that both a battle and its replay show."""
