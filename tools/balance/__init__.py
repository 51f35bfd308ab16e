"""Plays many games to measure the rules, and writes the tables in the manual."""
