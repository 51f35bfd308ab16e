"""Words in a map that are nearly the game's. Any other property or class is the map maker's own business."""

from collections.abc import Iterator
from difflib import get_close_matches
from xml.etree.ElementTree import Element

from game.storage.toml_table import quoted

_PROPERTIES = "terrain", "upright", "darkness", "vignette", "ground", "breadth"
_CLASSES = "spawn", "weapon"


def slips(map: Element) -> Iterator[str]:
    """A sentence for each."""
    keys = {it.get("name", "") for it in map.iter("property")}
    classes = {it.get("type") or it.get("class", "") for it in map.iter("object")}
    for noun, words, known in ("property", keys, _PROPERTIES), ("class", classes, _CLASSES):
        for word in sorted({word.strip().lower() for word in words}.difference(known)):
            for near in get_close_matches(word, known, n=1, cutoff=0.8):
                yield f'The {noun} {quoted(word)} is ignored. Did you mean "{near}"?'
