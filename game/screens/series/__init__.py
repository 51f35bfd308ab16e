"""A series of bouts between two players."""
