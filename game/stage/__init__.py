"""The world behind the HUD: camera, scenery, sprites and effects."""
