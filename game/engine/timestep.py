"""The fixed step by which the loop and every animation count time."""

STEPS_A_SECOND = 60
STEP = 1 / STEPS_A_SECOND
