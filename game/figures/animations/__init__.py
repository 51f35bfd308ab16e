"""A gladiator's poses through each animation."""
