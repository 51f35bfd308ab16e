"""The animation of each kind of event in a bout."""
