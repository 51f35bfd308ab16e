"""One folder for each screen. A screen reaches another through `routes`."""
