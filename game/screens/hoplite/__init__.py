"""A battle as one man lives it: his dice, his choices and his story."""
