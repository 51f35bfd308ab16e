"""The world as seen and heard: camera, scenery, sprites, particles and animations."""
