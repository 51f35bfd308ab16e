"""The screens of a phalanx battle: choosing it, the muster, the rounds and the result."""
