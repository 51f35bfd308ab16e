"""How large a map may be. Each limit is checked before the work that it guards is begun."""

MAX_SIDE = 100
"""Tiles each way."""
MAX_FIELD_SIDE = 500
"""The same for a battle's field, if its ground is marked."""
MAX_TILE_PIXELS = 512
MAX_LAYERS = 200
MAX_CELLS = 250_000
"""In all of its tile layers together."""
MAX_OBJECTS = 10_000
MAX_WEAPONS = 24
MAX_TILESETS = 100
MAX_TILES = 100_000
"""In all of the sheets that it uses."""
MAX_REPEATS = 10_000
"""Of an image layer's picture."""
MAX_CORNERS = 1_000
"""Of all the polygons that set terrain."""
MAX_FIELD_CORNERS = 4_000

MAX_XML_BYTES = 8_000_000
MAX_XML_PARTS = 200_000
"""Tags and attributes. These two are for the map, its tilesets and its templates together."""

MAX_IMAGE_BYTES = 64_000_000
MAX_IMAGE_SIDE = 8192
"""In pixels, for a file or a stretched tile."""
MAX_PIXELS = 64_000_000
"""In all of its images together; and as many again in all that is flipped, stretched or tinted from them."""
