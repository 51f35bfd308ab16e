"""A fighter's figure on the stage: where he stands, which way he faces and what he is acting out."""

import math
import zlib
from collections.abc import Iterator
from functools import lru_cache

import pygame
from msgspec.structs import replace

from game.engine import live_settings
from game.engine.theme import Point
from game.engine.timestep import STEP
from game.figures import sprite_spec
from game.figures.clips import CLIPS, STANCES
from game.figures.sprite_spec import Look, Shot
from game.figures.sprites import draw
from game.grid.facing import DIRECTIONS, Arc
from game.grid.terrain import Tile
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Harm
from game.stage.sprite_cache import Cutout, Figure, SpriteCache, SpriteRequest, faded

COLOURS = {1: "red", 2: "blue"}
_HARM: dict[Harm, sprite_spec.Harm] = {
    Harm.WOUNDED: "wounded",
    Harm.GRAVE: "grave",
    Harm.BROKEN: "broken",
    Harm.SEVERED: "severed",
}


def look_of(man: Fighter) -> Look:
    return Look(
        man.look or man.type,
        COLOURS[man.side],
        man.main.shape if man.main else None,
        man.off.shape if man.off else None,
        tuple(item.shape for item in man.belt),
        tuple(piece.name for piece in man.worn),
        tuple((part.value, _HARM[harm]) for part, harm in man.wounds),
        netted=man.net is not None,
        notched=man.notched,
        # The same name always has the same face.
        variant=zlib.crc32(man.name.encode()) % 60,
        bandaged=bool(man.wounds) and not live_settings.current.gore,
    )


def centre(tile: Tile) -> Point:
    return tile[0] + 0.5, tile[1] + 0.5


@lru_cache(maxsize=64)
def bearing(start: Point, end: Point) -> Tile:
    """The nearest of the eight facings."""
    eighths = round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4))
    return round(math.cos(eighths * math.pi / 4)), round(math.sin(eighths * math.pi / 4))


def _part_turned(start: Tile, end: Tile, share: float) -> Tile:
    """By the shorter way round."""
    first, count = DIRECTIONS.index(start), len(DIRECTIONS)
    eighths = (DIRECTIONS.index(end) - first + count // 2) % count - count // 2
    return DIRECTIONS[(first + round(eighths * min(share, 1))) % count]


class Actor:
    def __init__(self, man: Fighter, sprites: SpriteCache) -> None:
        self.sprites = sprites
        self.look = look_of(man)
        self.place = self._before = centre(man.at)
        self.toward: Tile = (1, 0)
        self.resting = "idle"
        """The clip that he goes back to. One that does not loop stays on its last frame."""
        self.low = False
        self.flash = 0
        self.struck_from = self.toward
        """The bearing of the last man who struck at him."""
        self.struck_in = Arc.FRONT
        self._wheels_from = self.toward
        self._act: Shot | None = None
        self._keeps_look = False
        self._time = 0.0
        self._asked: Shot | None = None
        self._figure = Figure(sprites)
        self.presence = 1.0
        """Less while he is still coming out of the dark."""

    def act(self, clip: str, *, low: bool = False, left: bool = False, keep_look: bool = False) -> None:
        """With `keep_look`, the clip itself shows the change: a javelin leaving his hand, say."""
        if not (self._act and self._act.clip == clip and CLIPS[clip].loops):
            self._time = 0
        self._act, self._keeps_look = Shot(self.look, clip, 0, self.toward, low, left), keep_look

    def wheel(self, toward: Tile) -> None:
        self._wheels_from, self.toward = bearing((0, 0), self.toward), toward
        self.act("wheel")

    def prepare(self, clip: str) -> None:
        """Have the frames made of a clip that he is about to act."""
        shot = Shot(self.look, clip, 0, self.toward, stance=self._stance(clip))
        self.sprites.foresee((draw, replace(shot, frame=frame)) for frame in range(CLIPS[clip].frames))

    def rest(self) -> None:
        self._act = None

    @property
    def busy(self) -> bool:
        return self._act is not None and not CLIPS[self._act.clip].loops

    @property
    def acting(self) -> str | None:
        return self._act.clip if self._act else None

    @property
    def past_impact(self) -> bool:
        return self._act is None or self._time >= (CLIPS[self._act.clip].impact or 0)

    @property
    def frame(self) -> float:
        return self._time

    @property
    def progress(self) -> float:
        """How much of the way to its impact his clip has run, from 0 to 1."""
        return 1 if self.past_impact else self._time / (CLIPS[self.acting or self.resting].impact or 1)

    def _stance(self, clip: str) -> str:
        return self.resting if self.resting in STANCES and not CLIPS[clip].loops else ""

    def _at_rest(self, frame: int) -> Shot:
        clip = CLIPS[self.resting]
        frame = frame % clip.frames if clip.loops else clip.frames - 1
        return Shot(self.look, self.resting, frame, bearing((0, 0), self.toward), self.low)

    def _shot(self, frame: int) -> Shot:
        if (act := self._act) is None:
            return self._at_rest(frame)
        clip, toward = CLIPS[act.clip], act.toward
        seen, frame = act.look if self._keeps_look else self.look, frame % clip.frames
        if act.clip == "wheel":
            toward = _part_turned(self._wheels_from, toward, (frame + 1) / (clip.impact or 1))
        return Shot(seen, act.clip, frame, toward, act.low, act.left, self._stance(act.clip))

    def _frames(self) -> Iterator[SpriteRequest]:
        count = CLIPS[self.acting or self.resting].frames
        return ((draw, self._shot(int(self._time) + ahead)) for ahead in range(count))

    def step(self, frozen: bool, patient: bool) -> None:
        """A `patient` actor holds his pose until the next is made, so that no frame of a blow is lost."""
        self._before = self.place
        self.flash = max(0, self.flash - 1)
        if (first := self._shot(0)) != self._asked:
            self._asked = first
            # The latest foreseen is made first, so the pose that he ends in comes after his clip.
            self.sprites.foresee([(draw, self._at_rest(0))])
            self.sprites.foresee(self._frames())
        clip = CLIPS[self.acting or self.resting]
        later = self._time + clip.fps * STEP
        if frozen or (patient and self.busy and not self.sprites.ready([(draw, self._shot(int(later)))])):
            return
        self._time = later
        if self.busy and later >= clip.frames:
            self._act, self._time = None, 0

    def seen_at(self, between: float) -> Point:
        (x, y), (to_x, to_y) = self._before, self.place
        return x + (to_x - x) * between, y + (to_y - y) * between

    def cutout(self, scale: float) -> Cutout | None:
        """None only before he has come in."""
        if not self.presence:
            return None
        cutout = faded(self._figure.cutout((draw, self._shot(int(self._time))), scale), self.presence)
        if self.flash:
            pale = cutout.image.copy()
            pale.fill((120, 90, 80), special_flags=pygame.BLEND_RGB_ADD)
            return cutout._replace(image=pale)
        return cutout
