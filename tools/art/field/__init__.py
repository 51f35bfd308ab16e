"""Models what grows and stands on the fields. The game paints the ground, and the maps are drawn in Tiled."""
