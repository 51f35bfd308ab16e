"""The battle as one man lives it: his choices, his own dice, and what they win him."""
