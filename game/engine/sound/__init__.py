"""What a sound is, the choice of which are heard, and the device that plays them."""
