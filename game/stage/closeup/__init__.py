"""The battle as one man sees it, from a camera at his shoulder."""
