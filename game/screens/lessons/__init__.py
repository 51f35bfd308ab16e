"""The lessons: short drills on the real screens, with a coach."""
