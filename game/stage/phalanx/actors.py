"""Every man's place and animation, in arrays by id. Both follow from the time, so a step costs nothing."""

from collections.abc import Mapping
from itertools import repeat

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.engine.theme import INK, TEXT, Colour, Point
from game.figures.hoplite.clips import CLIPS
from game.stage.phalanx.hoplite_sprites import CLIP_NAMES, HopliteSprites, pose_number, shadow
from game.stage.phalanx.positions import AHEAD, Floats, Ids, in_world
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

Men = Ids | int
CLIP = {name: number for number, name in enumerate(CLIP_NAMES)}
_LENGTHS = np.array([clip.length for clip in CLIPS.values()])
_RATES = np.array([clip.rate for clip in CLIPS.values()], float)
_LOOPS = np.array([clip.loops for clip in CLIPS.values()])
_AT_EASE = np.array([name in ("stand", "pant", "waver") for name in CLIPS])
_TO_ART = np.array((in_world(1.0, 0.0), in_world(0.0, 1.0))) * (TILE_WIDTH, TILE_HEIGHT)
_POINTER = np.array(((0, 0), (-10, -17), (10, -17)))
_POINTER_RIM = np.array(((0, 8), (-17, -21), (17, -21)))
"""Dark and wide, since bronze is all about it."""
_ALL = slice(None)
_SHADOWS_SHOW = 0.25
_SHUFFLE = 0.7
"""Seconds in which a man strays from his place, or comes back to it."""
_GLANCES = 0.23
"""Times a second that a wary man may turn to the rear."""
_REACH = 95
"""Art pixels from a man's feet to the furthest part of him."""


class Actors:
    def __init__(self, size: int, hoplite_sprites: HopliteSprites) -> None:
        self._hoplite_sprites = hoplite_sprites
        self.now = 0.0
        self.looks = np.zeros((size, 4), np.intp)
        self.heading = np.zeros(size, np.intp)
        self.rest = np.zeros(size, np.intp)
        """The clip that he returns to."""
        self.gone = np.zeros(size, bool)
        self.down = np.zeros(size, bool)
        """He lies on the ground, and others are drawn over him."""
        self.shaded = np.zeros(size, bool)
        """He is drawn darker, so that the eye goes to others."""
        self.wary = np.zeros(size)
        """The share of his idle time for which he has his back to the enemy."""
        self.goal = np.zeros((size, 2))
        self._start = np.zeros((size, 2))
        self._departs, self._takes = np.zeros(size), np.ones(size)
        self._bend, self._bent_until = np.zeros(size), 0.0
        self.astray, self._was_astray, self._strayed_at = np.zeros((size, 2)), np.zeros((size, 2)), -np.inf
        """Metres from his place at which he is drawn, in ragged ranks."""
        self._shuffling = np.zeros(size, bool)
        self._gait, self._act = np.zeros(size, np.intp), np.zeros(size, np.intp)
        self._act_begins, self._act_ends = np.zeros(size), np.zeros(size)
        self._last_slots = np.zeros(size, np.intp)
        luck = np.random.default_rng(size)
        self.quirk = luck.random(size)
        """From 0 to 1, and his own, so that no two men move quite together."""
        self.whim = luck.uniform(-1, 1, (size, 2))
        """The way in which he strays."""
        self._slouch = np.column_stack([luck.normal(0, 2.2, size), np.zeros(size)])

    def stand(self, men: Men, places: ArrayLike) -> None:
        """At once, and doing nothing."""
        self._start[men] = self.goal[men] = places
        self._departs[men], self._takes[men] = self.now - 1, 1
        self._act[men], self._act_ends[men] = CLIP["stand"], self.now - 1
        self.gone[men] = self.down[men] = self.shaded[men] = False
        self.astray[men] = self._was_astray[men] = self.wary[men] = 0

    def stray(self, men: Ids, by: Floats, at_once: bool = False) -> None:
        if not np.array_equal(self.astray[men], by):
            self._was_astray, self._strayed_at = self._strayed(), self.now - _SHUFFLE * at_once
            self.astray[men] = by
            self._shuffling = abs(self.astray - self._was_astray).sum(1) > 0.35

    def _strayed(self, men: Ids | slice = _ALL, ahead: float = 0) -> Floats:
        left, astray = 1 - (self.now + ahead - self._strayed_at) / _SHUFFLE, self.astray[men]
        return astray + (self._was_astray[men] - astray) * left if left > 0 else astray.copy()

    def move(
        self,
        men: Men,
        to: ArrayLike,
        seconds: ArrayLike,
        gait: ArrayLike,
        delay: ArrayLike = 0,
        bend: Floats | None = None,
    ) -> None:
        """With a `bend`, along an arc that turns by so many radians. Men who share one swing as a body."""
        self._start[men] = self.places(men)
        self.goal[men] = to
        self._departs[men], self._takes[men] = np.add(self.now, delay), np.maximum(seconds, 1e-3)
        self._gait[men], self._bend[men] = gait, 0 if bend is None else bend
        if bend is not None and bend.any():
            self._bent_until = float((self._departs + self._takes)[self._bend != 0].max())

    def act(self, men: Men, clip: str, delay: ArrayLike = 0, seconds: float | None = None) -> None:
        """Played once, over whatever else he is doing. Given more `seconds`, it holds its last frame."""
        self.shaded[men] = False
        self._act[men], self._act_begins[men] = CLIP[clip], np.add(self.now, delay)
        self._act_ends[men] = self._act_begins[men] + (seconds or CLIPS[clip].seconds)

    def still_in(self, men: Ids) -> float:
        """The seconds until all of them have arrived."""
        return float((self._departs[men] + self._takes[men]).max(initial=self.now) - self.now)

    def is_dying(self, man: int) -> bool:
        return bool(self._act_ends[man] == np.inf)

    def places(self, men: Men | slice, ahead: float = 0) -> Floats:
        share = np.minimum(np.maximum((self.now + ahead - self._departs[men]) / self._takes[men], 0), 1)
        start, way = self._start[men], self.goal[men] - self._start[men]
        if self.now >= self._bent_until:
            return np.asarray(start + way * np.asarray(share)[..., None])
        # The chord to a point of an arc is the whole chord, shortened and turned.
        half = self._bend[men] / 2 + 1e-9
        length, turn = np.sin(half * share) / np.sin(half), half * (share - 1)
        ahead_by, aside_by = (np.asarray(length * it(turn))[..., None] for it in (np.cos, np.sin))
        return np.asarray(start + way * ahead_by + way[..., ::-1] * (-1, 1) * aside_by)

    def place(self, man: int, forward: float = 0) -> Point:
        along, across = (self.places(man) + AHEAD[self.heading[man]] * forward).tolist()
        return along, across

    def clips(self, men: Ids, ahead: float = 0) -> tuple[Ids, Ids]:
        """The clip that each is in, and its frame."""
        now = self.now + ahead
        since, departed = now - self._act_begins[men], now - self._departs[men]
        acting = (since >= 0) & (now < self._act_ends[men])
        moving = (departed >= 0) & (departed < self._takes[men])
        clip = np.where(acting, self._act[men], np.where(moving, self._gait[men], self.rest[men]))
        if now < self._strayed_at + _SHUFFLE:
            clip[self._shuffling[men] & ~acting & ~moving & _AT_EASE[clip]] = CLIP["march"]
        # A spear that has come down stays down.
        clip[(self._act[men] == CLIP["level"]) & (since > 0) & (clip == CLIP["march"])] = CLIP["advance"]
        frame = (np.where(acting, since, now + self.quirk[men] * 2) * _RATES[clip]).astype(np.intp)
        length = _LENGTHS[clip]
        return clip, np.where(_LOOPS[clip], frame % length, np.minimum(frame, length - 1))

    def feet(self, view: View, ahead: float = 0, men: Ids | slice = _ALL) -> Floats:
        """In the picture."""
        art = (self.places(men, ahead) + self._strayed(men, ahead)) @ _TO_ART + self._slouch[men]
        return np.asarray(art * view.scale + (view.left, view.top))

    def draw(
        self,
        picture: pygame.Surface,
        view: View,
        page_scale: float,
        ahead: float,
        shade: Colour,
        marked: Mapping[int, Colour],
    ) -> None:
        """Those `marked` are outlined, and have a pointer over their heads."""
        feet, reach = self.feet(view, ahead), _REACH * view.scale
        (x, y), window = feet.T, picture.get_clip()
        seen = (
            (abs(x - window.centerx) < window.width / 2 + reach)
            & (y > window.top - reach / 5)
            & (y < window.bottom + reach)
        )
        men = np.flatnonzero(seen & ~self.gone)
        # The fallen first, then from the back, and within a file from the left.
        men = men[np.argsort(y[men] + x[men] * 1e-4 - self.down[men] * 1e6)]
        clip, frame = self.clips(men, ahead)
        hoplite_sprites = self._hoplite_sprites
        turned = _AT_EASE[clip] & ((self.now * _GLANCES + self.quirk[men] * 31) % 1 < self.wary[men])
        # Opposite headings differ in their last bit.
        poses = pose_number(clip, self.heading[men] ^ turned, frame)
        zoom = view.scale / page_scale
        shaded = self.shaded.copy()
        shaded[list(marked)] = False
        slots = hoplite_sprites.slots(
            self.looks[men], shaded[men], poses, self._last_slots[men], view.scale, zoom
        )
        self._last_slots[:] = 0
        self._last_slots[men] = slots
        for man, colour in marked.items():
            for at in np.flatnonzero(men == man).tolist():
                slots[at] = hoplite_sprites.outlined(int(slots[at]), colour)
        soles = np.floor(feet[men]).astype(np.intp)
        if zoom > _SHADOWS_SHOW:
            image, offset = shadow(view.scale, shade)
            left, top = (soles[~self.down[men] & (slots > 0)] + offset).T.tolist()
            picture.fblits(zip(repeat(image), zip(left, top, strict=True)))
        left, top = (soles + hoplite_sprites.offsets[slots]).T.tolist()
        images = map(hoplite_sprites.images.__getitem__, slots.tolist())
        picture.fblits(zip(images, zip(left, top, strict=True), strict=True))
        for man, colour in marked.items():
            if seen[man] and not self.gone[man]:
                tip = np.floor(feet[man]) - (0, (20 if self.down[man] else 86) * view.scale)
                rim, pointer = (
                    (tip + (it - (0, 6)) * page_scale).tolist() for it in (_POINTER_RIM, _POINTER)
                )
                pygame.draw.polygon(picture, INK, rim)
                pygame.draw.aalines(picture, TEXT, True, rim)
                pygame.draw.polygon(picture, colour, pointer)
