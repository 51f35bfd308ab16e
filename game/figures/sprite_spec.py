"""The plain values that describe a sprite, and the sprite itself. Importing this costs no numpy."""

from typing import Literal, NamedTuple

from msgspec import Struct

Harm = Literal["wounded", "grave", "broken", "severed"]


class Look(Struct, frozen=True, cache_hash=True):
    """Everything that shows on a gladiator. Items and parts go by their names in the rules."""

    costume: str = ""
    """His type, such as "murmillo". Any other word gives a plain fighter."""
    colour: str = "red"
    main: str | None = None
    """What his weapon hand (the right) holds. A two-handed weapon is here, with nothing in the other."""
    off: str | None = None
    belt: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()
    harm: tuple[tuple[str, Harm], ...] = ()
    netted: bool = False
    notched: bool = False
    variant: int = 0
    """Picks skin, hair and beard."""
    bandaged: bool = False
    """Linen shows wherever blood would."""
    gashes: int = 0
    """Cuts on his trunk, up to two."""


class Mark(NamedTuple):
    """Where a blow lands, in the figures' metres from the centre of his foe's tile."""

    east: float
    north: float
    up: float
    firm: bool = False
    """It is a shield or a blade, and the blow rebounds from it."""


class Shot(Struct, frozen=True, cache_hash=True):
    """One frame of one figure."""

    look: Look
    clip: str
    frame: int = 0
    toward: tuple[int, int] = (1, 0)
    """Columns and rows from him to what he faces. A blow lands on that very tile, up to 2 m away."""
    low: bool = False
    """His blow is for a man on the ground."""
    left: bool = False
    """He strikes or throws with what his off hand holds."""
    stance: str = ""
    """The loop that this clip goes back to, if that is one of `clips.STANCES`."""
    mark: Mark | None = None
    """With none, his blow lands in the middle of the tile, as high as the swing takes it."""


class Sprite(Struct, frozen=True):
    rgba: bytes
    size: tuple[int, int]
    offset: tuple[int, int]
    """Its top left corner, from the centre of the tile that he stands on."""
    depth: bytes = b""
    """For a grappler: how far each pixel is from the camera, in a byte."""
