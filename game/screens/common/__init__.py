"""Dialogs, panels and helpers that several screens use."""
