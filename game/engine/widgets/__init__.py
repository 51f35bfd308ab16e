"""The widget kit. Screens are laid out on a 1280 × 720 page and painted at the window's own resolution."""
