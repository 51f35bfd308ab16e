"""What a player thinks about. All play by the same rules, and see the same bout."""

from msgspec import Struct


class Wits(Struct, frozen=True, cache_hash=True):
    anatomy: bool = False
    """He works out what each wound would do to this fight, where others take one to be much like another."""
    footwork: bool = False
    """He thinks through pushes that only gain ground, and minds what is at his own back."""
    nerve: bool = False
    """He plays safe when he is ahead, and gambles when he is behind."""
    caution: bool = True
    """He remembers free attacks, and that the foe has a turn to come."""


CHAMPION = Wits(anatomy=True, footwork=True, nerve=True)
VETERAN = Wits()
RECKLESS = Wits(caution=False)
