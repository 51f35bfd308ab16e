"""Starts the game, and joins the screens to one another."""
