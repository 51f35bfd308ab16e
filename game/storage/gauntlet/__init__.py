"""The gauntlet's content, and its runs."""
