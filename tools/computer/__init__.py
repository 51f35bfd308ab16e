"""Fitting the arena's computer player, and putting it to the test."""
