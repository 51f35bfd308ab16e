"""Pictures for widgets that are never missing."""

from collections.abc import Callable, Hashable

from game.figures.sprite_spec import Sprite
from game.stage.sprite_cache import SpriteCache


class HeldArt:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._held: dict[Hashable, Sprite] = {}

    def __call__(self, place: Hashable, make: Callable[..., Sprite], *args: object) -> Sprite:
        """Until it is made, the last one that was in this place. The first is made on the spot."""
        if place not in self._held:
            self._held[place] = self._sprites.get(make, *args)
        self._held[place] = self._sprites.art(make, *args) or self._held[place]
        return self._held[place]
