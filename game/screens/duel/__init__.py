"""The screen on which a bout is played."""
