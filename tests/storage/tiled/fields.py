"""Small fields, 40 tiles each way, with places given in tiles."""

import PIL.Image

MAGENTA = 255, 0, 255


def _properties(properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f"<properties>{listed}</properties>"


def shape(x, y, width=0, height=0, inside="", kind="", **properties):
    place = f'x="{x * 10}" y="{y * 10}" width="{width * 10}" height="{height * 10}"'
    thing = f'<object id="1" type="{kind}" {place}>{_properties(properties)}{inside}</object>'
    return f'<objectgroup name="shapes">{thing}</objectgroup>'


def tiles(cells, visible=1, **properties):
    """A layer of magenta tiles."""
    data = ",".join(str(int((x, y) in cells)) for y in range(40) for x in range(40))
    inside = f'{_properties(properties)}<data encoding="csv">{data}</data>'
    return f'<layer name="tiles" width="40" height="40" visible="{visible}">{inside}</layer>'


def field(folder, *layers):
    PIL.Image.new("RGB", (10, 10), MAGENTA).save(folder / "tile.png")
    size = 'tilewidth="10" tileheight="10"'
    tileset = f'<tileset firstgid="1" name="tile" {size}><image source="tile.png"/></tileset>'
    path = folder / "field.tmx"
    path.write_text(f'<map width="40" height="40" {size}>{tileset}{"".join(layers)}</map>', "utf-8")
    return str(path)


FIELD = shape(10, 5, 20, 30, kind="field")
