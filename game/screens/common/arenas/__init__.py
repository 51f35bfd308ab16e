"""Choosing an arena, and showing men in it before a bout."""
