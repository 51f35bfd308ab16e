"""The list of sounds, the choice of which are heard, and the device that plays them."""
