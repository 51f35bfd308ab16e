"""Soldiers modelled to be seen from a few metres away."""
