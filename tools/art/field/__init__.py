"""Paints the fields that battles are fought on."""
