"""The panel that shows the odds of an order before it is given."""
