"""The phalanx on screen. `stage` shows any battle, `presenter` performs events on it, and screens play."""
