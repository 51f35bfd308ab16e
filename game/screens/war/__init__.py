"""A war between its battles: who he is, the morning, and each ending."""
