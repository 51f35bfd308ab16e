"""Hoplites by the thousand: each frame is rendered once, undyed, and then dyed for every man."""
