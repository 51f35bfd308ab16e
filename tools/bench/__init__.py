"""Measures speed and memory against their targets."""
