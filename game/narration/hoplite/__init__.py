"""The battle as it is told to one man in the line."""
