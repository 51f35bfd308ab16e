"""The field and the men on it. Nothing here knows who is playing, or decides anything."""
