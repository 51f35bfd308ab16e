"""Dyes and scales the sprite cache's hoplites, and numbers the pictures so that arrays can look them up.

A `ClipKey` names a clip for hoplites and archers alike. It is made for whichever of them have been
numbered, so dress the men before foreseeing their clips. Only archers have "shoot", whose arrow leaves at
`clips.LOOSE`; "shields up" is for men under arrows. Both loop.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product, repeat
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.engine import live_settings
from game.engine.theme import Colour
from game.figures.hoplite.clips import CLIPS
from game.figures.hoplite.dyeing import BUILDS, FULL_LIGHT, HEIGHTS, Hoplite, dyed
from game.figures.hoplite.undyed import HEADINGS, UndyedFrame, undyed_clip
from game.figures.palette import MATERIALS, PALETTE, TONES
from game.figures.sprite_spec import Sprite
from game.stage.phalanx.positions import EAST, WEST, Ids
from game.stage.sprite_cache import SpriteCache, SpriteRequest

CLIP_NAMES = tuple(CLIPS)
LONGEST_CLIP = 8
_RIM = 2
"""Pixels of outline round a marked man."""
_POSES = len(CLIPS) * len(HEADINGS) * LONGEST_CLIP
_MADE_A_FRAME = 20
"""Beyond these, a man keeps his last picture for a frame more, or borrows a commoner one."""
_MADE_AT_A_CUT = 50
_MOST_PIXELS = 48_000_000
_DETAIL = 1.2, 0.6, 0.22
"""The zooms below which men share a picture though they differ in build, in height, and in kit."""
_ONE_SIZE, _ONE_KIT = 2, 3
"""The levels of detail at which men differ only in kit and city, and only in city."""
_ON_THE_MOVE = np.array(
    [
        clip in ("march", "level", "advance", "run", "follow", "flee", "heave", "shoot", "shields up")
        for clip in CLIPS
    ]
)
"""Whole armies go through these at once, in too tight a press for a build to be seen."""
_DYING = np.array([name.startswith("die") for name in CLIP_NAMES])
_LOOPS = np.array([clip.loops for clip in CLIPS.values()])
_CLEAR = 0, 0, 0
"""What a clear pixel is without its alpha. No material is quite black."""
_SMOOTHED_BELOW = 0.85
_PALLOR = 196, 178, 176
_SHADE = 190, 180, 194
_GENERALS_SIZE = 1.16
_FIGURES_SHOW = 0.09
"""The scale below which a figure would blur to mud, and a dot of his colour says more."""


class ClipKey(NamedTuple):
    """Names one clip, as the worker draws it."""

    clip: str
    weapon: str
    heading: int
    gore: bool = True


class Look(NamedTuple):
    hoplite: Hoplite
    height: str = "middling"
    build: str = "middling"


def pose_number(clip: Ids, heading: Ids, frame: Ids) -> Ids:
    return (clip * len(HEADINGS) + heading) * LONGEST_CLIP + frame


class HopliteSprites:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._frames: dict[tuple[ClipKey, bool], tuple[UndyedFrame, ...]] = {}
        """Those that this battle has used, unpacked: hoplites' and archers'."""
        self._archers: list[bool] = []
        """False if the battle has hoplites, and True if it has archers."""
        self.looks: list[Look] = []
        self._numbers: dict[Look, int] = {}
        self._discarded: list[pygame.Surface] = []
        """Freed a few at a time, since all at once would cost a frame or two."""
        self._empty()

    def _empty(self) -> None:
        self._slots: dict[float, dict[int, int]] = {}
        self.images = [pygame.Surface((1, 1), pygame.SRCALPHA)]
        """By slot. Slot 0 shows nothing."""
        self.offsets = np.zeros((1024, 2), np.intp)
        self._outlined: dict[tuple[int, Colour], int] = {}
        self._pixels = 0
        self._scale = 0.0
        self._gore = live_settings.current.gore

    def numbers(self, look: Look) -> list[int]:
        """What he is known by at each level of detail."""
        archer = look.hoplite.archer
        if archer not in self._archers:
            self._archers.append(archer)
            # A tenth of a second, once. A busy machine can take many seconds to start the worker.
            for heading in EAST, WEST:
                self.frames(ClipKey("stand", "spear", heading), archer)
        helmet = "none" if archer else "corinthian"
        plain = look.hoplite._replace(helmet=helmet, cuirass="none", weapon="spear", hurt=False)
        return [
            self._number(it)
            for it in (look, Look(look.hoplite, look.height), Look(look.hoplite), Look(plain))
        ]

    def _number(self, look: Look) -> int:
        if look not in self._numbers:
            self._numbers[look] = len(self.looks)
            self.looks.append(look)
        return self._numbers[look]

    def foresee(self, keys: Iterable[ClipKey]) -> None:
        """Have these made in this order, ahead of any asked for before."""
        self._sprites.foresee(self._requests(keys, self._archers))

    def ready(self, keys: Iterable[ClipKey], archer: bool | None = None) -> bool:
        """For one kind of soldier, or else for all that the battle has."""
        return self._sprites.ready(self._requests(keys, self._archers if archer is None else [archer]))

    def _requests(self, keys: Iterable[ClipKey], archers: Iterable[bool]) -> Iterator[SpriteRequest]:
        for key, archer in product(keys, archers):
            if (key, archer) not in self._frames and (archer or key.clip != "shoot"):
                yield undyed_clip, *key, archer

    def frames(self, key: ClipKey, archer: bool = False) -> tuple[UndyedFrame, ...]:
        if (key, archer) not in self._frames:
            self._frames[key, archer] = self._sprites.get(undyed_clip, *key, archer)
        return self._frames[key, archer]

    def slots(
        self, looks: Ids, shaded: NDArray[np.bool_], poses: Ids, last: Ids, scale: float, zoom: float
    ) -> Ids:
        """The slots of these men's pictures. `last` holds those that they had in the frame before."""
        # A change of zoom needs new pictures anyway, so that is the time to throw out the old.
        full = self._pixels > _MOST_PIXELS * (0.4 if scale != self._scale else 1)
        if full or self._gore != live_settings.current.gore:
            self._discarded += self.images
            self._empty()
        del self._discarded[-2 * _MADE_A_FRAME :]
        if scale != self._scale:
            self._scale, last = scale, np.zeros_like(last)
        known, men = self._slots.setdefault(scale, {}), np.arange(len(poses))
        clips = poses // (len(HEADINGS) * LONGEST_CLIP)
        detail = np.maximum(
            np.where(shaded, _ONE_SIZE, _ON_THE_MOVE[clips]), sum(zoom < it for it in _DETAIL)
        )

        def fetch(keys: Ids, allowance: int = 0) -> Ids:
            wanted = keys.tolist()
            for key, _ in Counter(wanted).most_common(allowance) if allowance else ():
                if key not in known and (slot := self._make(key, scale)):
                    known[key] = slot
            return np.fromiter(map(known.get, wanted, repeat(0)), np.intp, len(keys))

        keys = (2 * looks[men, detail] + shaded) * _POSES + poses
        slots = fetch(keys)
        # A cut has every man's picture to make, and the ground to bake as well.
        if last.any() and not slots.all():
            bare = np.flatnonzero(slots == 0)
            made = fetch(keys[bare], _MADE_A_FRAME)
            slots[bare] = np.where(made, made, last[bare])
        if not slots.all():
            # His own kit on a middling body, and the first frame of whatever he does over and over.
            bare = np.flatnonzero(slots == 0)
            pose = poses[bare] - poses[bare] % LONGEST_CLIP * _LOOPS[clips[bare]]
            for level in _ONE_SIZE, _ONE_KIT:
                keys = (2 * looks[bare, np.maximum(detail[bare], level)] + shaded[bare]) * _POSES + pose
                if len(set(keys.tolist()) - known.keys()) <= _MADE_AT_A_CUT:
                    break
            slots[bare] = fetch(keys, len(bare))
        if not slots.all():
            # Better that the living stand idle than vanish while the worker catches up.
            bare = np.flatnonzero((slots == 0) & ~_DYING[clips])
            west = poses[bare] // LONGEST_CLIP % len(HEADINGS) == WEST
            pose = pose_number(
                np.full_like(bare, CLIP_NAMES.index("stand")), np.where(west, WEST, EAST), 0 * bare
            )
            slots[bare] = fetch((2 * looks[bare, _ONE_KIT] + shaded[bare]) * _POSES + pose, len(bare))
        return slots

    def outlined(self, slot: int, colour: Colour) -> int:
        """The slot of the same picture with a rim round it."""
        if (slot, colour) not in self._outlined:
            image = self.images[slot]
            rim = pygame.mask.from_surface(image).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
            ringed = pygame.Surface((image.width + 2 * _RIM, image.height + 2 * _RIM), pygame.SRCALPHA)
            ringed.fblits([(rim, (x * _RIM, y * _RIM)) for x in range(3) for y in range(3)])
            ringed.blit(image, (_RIM, _RIM))
            self._outlined[slot, colour] = self._add(ringed, self.offsets[slot] - _RIM)
        return self._outlined[slot, colour]

    def _make(self, key: int, scale: float) -> int:
        (number, shaded), (rest, frame) = divmod(key // _POSES, 2), divmod(key % _POSES, LONGEST_CLIP)
        look, clip = self.looks[number], CLIP_NAMES[rest // len(HEADINGS)]
        man = look.hoplite._replace(gore=self._gore)
        if scale < _FIGURES_SHOW:
            return self._add(_dot(man, scale, clip.startswith("die"), bool(shaded)), (0, -1))
        wanted = clip_key(clip, man.weapon, rest % len(HEADINGS))
        if not self.ready([wanted], man.archer):
            return 0
        size = scale * _GENERALS_SIZE if man.general else scale
        across, down = BUILDS[look.build] * size, HEIGHTS[look.height] * size
        # The dead are duller than the living, who must be told from them at a glance.
        dead = clip.startswith("die") and frame == CLIPS[clip].length - 1
        light = _PALLOR if dead else _SHADE if shaded and not man.general else FULL_LIGHT
        sprite = dyed(self.frames(wanted, man.archer)[frame], man, light)
        offset = round(sprite.offset[0] * across), round(sprite.offset[1] * down)
        return self._add(_cut_out(sprite, across, down), offset)

    def _add(self, image: pygame.Surface, offset: ArrayLike) -> int:
        if len(self.images) == len(self.offsets):
            self.offsets = np.concatenate([self.offsets, self.offsets])
        self.offsets[len(self.images)] = offset
        self.images.append(image)
        self._pixels += image.width * image.height + 200
        return len(self.images) - 1


def _cut_out(sprite: Sprite, across: float, down: float) -> pygame.Surface:
    """Keyed and run-length coded, which blits twice as fast as any picture with alpha."""
    size = max(1, round(sprite.size[0] * across)), max(1, round(sprite.size[1] * down))
    if min(across, down) < _SMOOTHED_BELOW:
        soft = pygame.transform.smoothscale(
            pygame.image.frombuffer(sprite.rgba, sprite.size, "RGBA").convert_alpha(), size
        )
        art = pygame.mask.from_surface(soft, 100).to_surface(setsurface=soft, unsetcolor=_CLEAR).convert()
    else:
        art = pygame.transform.scale(
            pygame.image.frombuffer(sprite.rgba, sprite.size, "RGBX").convert(), size
        )
    art.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return art


def _dot(man: Hoplite, scale: float, dead: bool, shaded: bool) -> pygame.Surface:
    """An archer's is half wicker, and a general's is large and of the colour of his cloak."""
    general = man.general and not dead
    dot = pygame.Surface([max(1, round(44 * scale)) * (1 + general)] * 2, depth=32)
    material = "violet" if general else man.colour if not dead else "blood" if man.gore else "black"
    tone = 1 if dead else 2 if shaded and not general else 3
    dot.fill(PALETTE[MATERIALS[material] * TONES + tone].tolist())
    if man.archer and not (dead or general):
        dot.fill(PALETTE[MATERIALS["sand"] * TONES + tone].tolist(), (0, 0, dot.width // 2, dot.height))
    return dot


@lru_cache(maxsize=32)
def shadow(scale: float, colour: Colour) -> tuple[pygame.Surface, tuple[int, int]]:
    """One serves every man on his feet. Returns its offset too."""
    art = pygame.Surface((68, 26), depth=32)
    art.fill(_CLEAR)
    for blob in (0, 14, 34, 11), (17, 8, 30, 13), (27, 3, 26, 14), (50, 2, 15, 8):
        pygame.draw.ellipse(art, colour, blob)
    art = pygame.transform.scale_by(art, scale)
    art.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return art, (round(-16 * scale), round(-20 * scale))


def clip_key(clip: str, weapon: str, heading: int) -> ClipKey:
    """A man who has dropped his weapon looks the same whatever it was."""
    if clip.startswith("die"):
        return ClipKey(clip, "spear", heading, live_settings.current.gore)
    return ClipKey(clip, "spear" if clip in ("flee", "shoot") else weapon, heading)
