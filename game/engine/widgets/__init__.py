"""The widget kit. Screens are laid out in page units and painted at the window's own resolution."""
