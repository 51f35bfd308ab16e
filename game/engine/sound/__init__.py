"""What is heard: the cues, the desk that rations them, and the device that plays them."""
