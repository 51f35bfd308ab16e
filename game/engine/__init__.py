"""The loop, the window, input, widgets and screens."""
