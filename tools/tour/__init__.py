"""Saves a screenshot of every screen."""
