"""Watching replays: the library, the viewer, playing on from one, and export."""
