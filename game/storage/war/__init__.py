"""A war's file, and its later battles."""
