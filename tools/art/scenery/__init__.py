"""Paints the tilesets and lays out the maps."""
