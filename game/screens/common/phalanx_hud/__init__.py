"""The panels that lie over the field."""
