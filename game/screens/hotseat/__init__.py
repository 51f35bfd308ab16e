"""Two to eight people at one machine: who they are, what they play, and their record."""
