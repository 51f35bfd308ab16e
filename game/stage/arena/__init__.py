"""A bout as seen and heard."""
