"""Solving a trial exactly, and judging a plan against the solution."""
