"""A fighter's figure on the stage: where he stands, which way he faces and what he is acting out."""

import math
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame

from game.engine import live_settings
from game.engine.cache import Cache
from game.engine.scaling import rescale
from game.engine.theme import Point, livery_of
from game.engine.timestep import STEP
from game.engine.widgets.pen import surface_of
from game.figures import sprite_spec
from game.figures.clips import CLIPS, STANCES
from game.figures.contact import mark_on, on_ground
from game.figures.interleaving import interleaved
from game.figures.pose_choice import BLOWS
from game.figures.sprite_spec import Look, Mark, Shot
from game.figures.sprites import draw
from game.grid.facing import DIRECTIONS, Arc
from game.grid.terrain import Tile
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Harm
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH
from game.stage.sprite_cache import Cutout, Figure, SpriteCache, SpriteRequest, faded

_HARM: dict[Harm, sprite_spec.Harm] = {
    Harm.WOUNDED: "wounded",
    Harm.GRAVE: "grave",
    Harm.BROKEN: "broken",
    Harm.SEVERED: "severed",
}
_JOLT = (0.55, 0.85, 1, 1, 0.97, 0.92, 0.84, 0.72, 0.58, 0.44, 0.3, 0.18, 0.08, 0.02)
"""At each step after a blow, the share of its knock-back by which he is out of his place."""


def tired(man: Fighter) -> bool:
    return 3 * man.health <= man.full_health


def look_of(man: Fighter) -> Look:
    gashes = (4 * man.health <= 3 * man.full_health) + tired(man)
    return Look(
        man.look or man.type,
        livery_of(man).cloth,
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
        gashes=gashes if live_settings.current.gore else 0,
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
        self.struck_at = self.place, 0.0
        """The point of contact of the last blow at him: a place, and art pixels above it."""
        self.struck_with = 0.0
        """Its heft, from 0 for a dagger to 1 for a hammer."""
        self.pace = 1.0
        """Of the clip that he is acting."""
        self.over: Actor | None = None
        """The man whom he grapples, if he is the one drawn in front."""
        self._interleaved: Cache[object, Cutout] = Cache(3_000_000)
        self._leader: Actor | None = None
        self._on_impact: Callable[[], object] | None = None
        self.pinned: Shot | None = None
        self._jolts: list[Point] = []
        self._jolt: Point = 0, 0
        self._wheels_from = self.toward
        self._act: Shot | None = None
        self._keeps_look = False
        self._time = 0.0
        self._asked: Shot | None = None
        self._figure = Figure(sprites)
        self.presence = 1.0
        """Less while he is still coming out of the dark."""

    def act(
        self,
        clip: str,
        *,
        low: bool = False,
        left: bool = False,
        keep_look: bool = False,
        mark: Mark | None = None,
        start: int = 0,
    ) -> None:
        """With `keep_look`, the clip itself shows the change: a javelin leaving his hand, say."""
        if not (self._act and self._act.clip == clip and CLIPS[clip].loops):
            self._time = start
        self._act, self._keeps_look = Shot(self.look, clip, 0, self.toward, low, left, mark=mark), keep_look
        self.pace, self._leader, self._on_impact = 1, None, None

    def keep_time_with(self, leader: "Actor") -> None:
        """Until either begins another clip. Neither can then run ahead while the other waits for a frame."""
        self._leader = leader

    def at_impact(self, then: Callable[[], object]) -> None:
        """Unless he begins another clip first."""
        self._on_impact = then

    def pose(self, clip: str | None = None, frame: int = 0) -> Shot:
        """A frame of a clip that he might act now. With no clip, how he stands at rest."""
        return (
            Shot(self.look, clip, frame, self.toward, stance=self._stance(clip)) if clip else self._at_rest(0)
        )

    def pin(self, pose: Shot) -> None:
        """He is seen like this until the hit-stop ends, so that the blow is seen to touch him."""
        self.pinned = pose

    def point(self, mark: Mark) -> tuple[Point, float]:
        """The place under a mark on him, and its height in art pixels."""
        across, down, height = on_ground(mark)
        return (self.place[0] + across, self.place[1] + down), height

    def mark(self, part: str) -> Mark:
        """On a part of him as he is now."""
        return mark_on(self._shot(int(self._time)), part)

    def spot(self, part: str) -> tuple[Point, float]:
        return self.point(self.mark(part))

    def jolt(self, way: Point, metres: float) -> None:
        """He is knocked back, and recovers his place."""
        across, down = (it * metres / (math.hypot(*way) or 1) for it in way)
        self._jolts = [(across * share, down * share) for share in reversed(_JOLT)]

    def wheel(self, toward: Tile) -> None:
        self._wheels_from, self.toward = bearing((0, 0), self.toward), toward
        self.act("wheel")

    def prepare(self, clip: str) -> None:
        """Have the frames made of a clip that he is about to act."""
        self.sprites.foresee((draw, self.pose(clip, frame)) for frame in range(CLIPS[clip].frames))

    def rest(self) -> None:
        self._act = None

    @property
    def busy(self) -> bool:
        return self._act is not None and not CLIPS[self._act.clip].loops

    @property
    def striking(self) -> bool:
        """Whether he is in a blow that is aimed at a man he does not grapple."""
        return self._act is not None and self._act.mark is not None and self._act.clip in BLOWS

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
        # Blows at different marks share their wind-up and their last frame.
        mark = act.mark if (clip.impact or 0) - 1 <= frame < clip.frames - 1 else None
        return Shot(seen, act.clip, frame, toward, act.low, act.left, self._stance(act.clip), mark)

    def _frames(self) -> Iterator[SpriteRequest]:
        count = CLIPS[self.acting or self.resting].frames
        return ((draw, self._shot(int(self._time) + ahead)) for ahead in range(count))

    def step(self, frozen: bool, patient: bool) -> None:
        """A `patient` actor holds his pose until the next is made, so that no frame of a blow is lost."""
        self._before = self.seen_at(1)
        self.flash = max(0, self.flash - 1)
        if not frozen:
            self.pinned, self._jolt = None, self._jolts.pop() if self._jolts else (0, 0)
        if (first := self._shot(0)) != self._asked:
            self._asked = first
            # The latest foreseen is made first, so the pose that he ends in comes after his clip.
            self.sprites.foresee([(draw, self._at_rest(0))])
            self.sprites.foresee(self._frames())
        clip = CLIPS[self.acting or self.resting]
        later = self._time + clip.fps * self.pace * STEP
        if self._leader and self._leader.busy and self._leader.frame >= self._time:
            later = self._leader.frame
        elif frozen or (patient and self.busy and not self.sprites.ready([(draw, self._shot(int(later)))])):
            return
        else:
            self._leader = None
        self._time = later
        if self._on_impact and self.past_impact:
            then, self._on_impact = self._on_impact, None
            then()
        if self.busy and later >= clip.frames:
            self._act, self._time, self.pace = None, 0, 1

    def seen_at(self, between: float) -> Point:
        (x, y), to_x, to_y = self._before, self.place[0] + self._jolt[0], self.place[1] + self._jolt[1]
        return x + (to_x - x) * between, y + (to_y - y) * between

    def cutout(self, scale: float) -> Cutout | None:
        """None only before he has come in."""
        if not self.presence:
            return None
        cutout = self._figure.cutout((draw, self.pinned or self._shot(int(self._time))), scale)
        cutout = faded(self._among(self.over, cutout, scale) if self.over else cutout, self.presence)
        if self.flash:
            pale = cutout.image.copy()
            pale.fill((64, 36, 28), special_flags=pygame.BLEND_RGB_ADD)
            return cutout._replace(image=pale)
        return cutout

    def _among(self, other: "Actor", whole: Cutout, scale: float) -> Cutout:
        """Without the parts of him that the other man hides."""
        if not (other.cutout(scale) and (own := self._figure.seen) and (his := other._figure.seen)):
            return whole
        (x, y), (to_x, to_y) = self.place, other.place
        apart = round((to_x - x) * TILE_WIDTH), round((to_y - y) * TILE_HEIGHT)
        if (cutout := self._interleaved.get(key := (own, his, apart, scale))) is None:
            art = interleaved(self.sprites.get(*own), self.sprites.get(*his), apart)
            cutout = whole._replace(image=rescale(surface_of(art), whole.image.size))
            self._interleaved.put(key, cutout, 4 * cutout.image.width * cutout.image.height)
        return cutout
