"""Paints a field from its ground and its levels, a square at a time, as far as the eye goes."""
