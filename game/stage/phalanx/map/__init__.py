"""A battle as a history atlas would draw it: blocks, names and arrows."""
