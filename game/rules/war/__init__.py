"""A short war, as one hoplite lives it, and after him whoever takes up his shield."""
