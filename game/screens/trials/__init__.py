"""Trials: set positions with a goal, marked on the exact chance of the plan."""
