"""A man's face and kit, large, for a card."""

from game.engine import live_settings
from game.figures.closeup import drawing
from game.figures.sprite_spec import Sprite
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import find
from game.stage.closeup.men import likeness
from game.stage.sprite_cache import SpriteCache


def portrait(sprites: SpriteCache, battle: Battle, man: int, size: int, whole: bool = False) -> Sprite | None:
    """Head and shoulders on a square of `size` pixels, or the `whole` man as tall. None until it is made."""
    spot = find(battle, man)
    who = likeness(battle, spot.contingent, spot.man)
    who = who._replace(kit=who.kit._replace(gore=live_settings.current.gore))
    return sprites.art(drawing.portrait, who, size, whole)
