"""Makes the shipped scenery, sounds and replays, and sheets of the animations."""
