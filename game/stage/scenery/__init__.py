"""Drawing a map: its ground, crowd, props and light."""
