"""Events performed on a stage. Live play and replays share all of it."""
