"""The gauntlet: setting out, the road between bouts, and how a run ends."""
