"""A battle as seen and heard."""
