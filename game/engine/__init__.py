"""The loop, window, input, widgets, sound device, workers and caches. It imports no rule of the game."""
