"""Setting up a bout: who fights, who plays them, and where."""
