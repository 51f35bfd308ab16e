"""Synthesises `assets/sounds`."""
