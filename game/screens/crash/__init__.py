"""The screen after an unexpected error."""
