"""A tournament: its field, its wall, and the crowning of its champion."""
