"""A man's face and kit, large, for a card."""

from game.figures.hoplite.dyeing import likeness
from game.figures.sprite_spec import Sprite
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import find
from game.stage.phalanx.colours import hoplite
from game.stage.sprite_cache import SpriteCache


def portrait(sprites: SpriteCache, battle: Battle, man: int, size: int, whole: bool = False) -> Sprite | None:
    """Head and shoulders on a square of `size` pixels, or the `whole` man as tall. None until it is made."""
    spot = find(battle, man)
    return sprites.art(likeness, hoplite(battle, battle.contingents[spot.contingent], spot.man), size // 3)
