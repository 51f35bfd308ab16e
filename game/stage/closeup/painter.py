"""Draws one view: the landscape, then the men and the debris from the farthest to the nearest."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame

from game.engine import live_settings
from game.engine.page import LEAST_HEIGHT, LEAST_WIDTH
from game.figures.closeup.drawing import Likeness, Stance
from game.figures.closeup.poses import loop
from game.figures.hoplite.dyeing import HEIGHTS, Hoplite
from game.figures.palette import SHADOW
from game.figures.vectors import array
from game.stage.closeup.debris import ARROW, DUST, Debris, Piece, puff
from game.stage.closeup.landscape import Landscape
from game.stage.closeup.men import Men, ahead_of
from game.stage.closeup.pictures import SIZES, Drawing, Light, Pictures, size_for
from game.stage.closeup.shots import BEHIND, DUEL, FACES, FOCAL, View
from game.stage.sprite_cache import Cutout

LOWEST = 70
"""The most page units by which the picture slides up, to show the ground."""
_MOST_MEN = 150
_CUIRASSES = {"corinthian": "bronze", "pilos": "linen", "none": "none"}
_COMPLEXIONS = 5
"""Men in the crowd share so many."""


class Sighting(NamedTuple):
    man: int
    right: float
    depth: float


@lru_cache(maxsize=256)
def _common(kit: Hoplite, size: int) -> Likeness:
    """Men in the crowd share pictures. They differ in helmet, and in the cuirass that goes with it."""
    helmet = kit.helmet if size > SIZES[0] or kit.archer else "corinthian"
    kit = kit._replace(helmet=helmet, cuirass=_CUIRASSES[helmet], hurt=False, weapon="spear")
    return Likeness(kit, face=len(helmet), fine=False)


class Painter:
    def __init__(self, men: Men, debris: Debris, landscape: Landscape, pictures: Pictures) -> None:
        self._men, self._debris, self._landscape, self.pictures = men, debris, landscape, pictures
        self.leads: list[int] = []
        """The men whom the picture is about, its hero first. They are never left out."""
        self.known: set[int] = set()
        """Others who have their own faces."""
        self._half_width = LEAST_WIDTH / 2
        self._kept: dict[int, tuple[object, Cutout]] = {}
        """Each man's picture, with all that it depends on. Most are the same from frame to frame."""
        self.late = 0
        """The men in the last frame who were not in their right pictures."""

    def sightings(self, view: View) -> list[Sighting]:
        """Nearest first."""
        men, shot, places = self._men, view.shot, self._men.places
        right, depth = view.seen(places)
        aside, ahead = ((places - view.subject) @ ahead_of(view.heading + it) for it in (90, 0))
        across = right * shot.distance / np.maximum(depth, 0.1)
        hidden = (
            (aside > (0.2 if shot is DUEL else 0.5))
            & (across > shot.cutaway[0])
            & (across < shot.cutaway[1])
            & (ahead < 12)
        )
        hidden &= bool(shot.cutaway[1])
        if shot is FACES:
            hidden = ahead > 0.55
        elif shot not in (DUEL, BEHIND):
            hidden = (ahead < -0.55) & (across > -2.1) & (across < 2.4)
        seen = men.present & ~(hidden & ~men.dead) & (depth > 3.3) & ~(men.dead & (depth > 14))
        seen &= abs(right) - 1.4 < depth * self._half_width / FOCAL
        # The rear ranks of a distant army add little but their spears.
        seen &= (depth < 13) | (men.ranks < np.where(depth < 20, 5, 3))
        seen[self.leads] = depth[self.leads] > 1.5
        ids = np.flatnonzero(seen)
        order = depth[ids] + men.ranks[ids] * (depth[ids] > 13) * 6
        ids = ids[
            np.argsort(order)[: round(_MOST_MEN * (1 - shot.dust) * self._half_width * 2 / LEAST_WIDTH)]
        ]
        return list(map(Sighting, ids.tolist(), right[ids].tolist(), depth[ids].tolist()))

    def drawing(self, view: View, man: int, stance: Stance, depth: float) -> Drawing:
        men, lead = self._men, man in self.leads
        who, size = men.likeness(man), size_for(FOCAL / max(depth, 1), lead)
        if lead or (man in self.known and size > SIZES[1]):
            who = who._replace(kit=who.kit._replace(weapon="spear"), fine=lead)
            stance = stance._replace(arrows=men.arrows.get(man, 0))
        else:
            who = _common(who.kit, size)
        if man in men.shieldless:
            stance = stance._replace(shielded=False)
        if (stance.blood or stance.maimed or stance.askew or who.kit.hurt) and not live_settings.current.gore:
            who = who._replace(kit=who.kit._replace(gore=False))
        return Drawing(who, stance, view.facing(men.headings[man]), size)

    def needs(self, view: View, doing: str | None = None) -> Iterator[Drawing]:
        """What a view shows now; or all of a loop for the men in it, which is their own if it is ""."""
        men = self._men
        for man, _, depth in self.sightings(view):
            moment = doing is None or men.dead[man]
            for stance in [men.held(man).stance] if moment else men.loop(man, doing or "").stances:
                yield self.drawing(view, man, stance, depth)

    def crowd_like(
        self, view: View, man: int, loops: Iterable[str], sizes: Iterable[int]
    ) -> Iterator[Drawing]:
        """What a view will need of a man's comrades, who may not yet be in it."""
        kit, facing = (
            self._men.likeness(man).kit._replace(general=False),
            view.facing(self._men.headings[man]),
        )
        for name, size, helmet in product(loops, sizes, _CUIRASSES):
            who = _common(kit._replace(helmet=helmet), size)
            yield from (Drawing(who, it, facing, size) for it in loop(name, "spear").stances)

    def _light(self, view: View, man: int, depth: float, face: int) -> Light:
        """The leads are in the sun. Nearer men are in shadow, and those beyond fade into the dust."""
        shot, beyond = view.shot, depth - view.shot.distance
        own_face = face == self._men.likeness(man).face
        if man in self.leads:
            return Light(
                face, 0, False, man == self.leads[0] and shot is not DUEL and not self._men.dead[man]
            )
        haze = max(0, beyond) ** 0.5 * 0.5 + 10 * shot.dust * min(1, max(0, beyond + 0.05) / 0.45)
        shaded = depth < 13 + 20 * shot.dust and not (shot is FACES and own_face)
        return Light(face if own_face else man % _COMPLEXIONS * (depth < 14), min(7, round(haze)), shaded)

    def draw(self, picture: pygame.Surface, view: View, slide: float, shake: float) -> None:
        """`slide` and `shake` are in page units."""
        men, shot = self._men, view.shot
        unit = min(picture.width / LEAST_WIDTH, picture.height / LEAST_HEIGHT)
        self._half_width = picture.width / unit / 2
        horizon = round(shot.horizon * unit + (picture.height - LEAST_HEIGHT * unit) * 0.55)
        size = picture.width, picture.height + math.ceil(LOWEST * unit)
        lift = round(min(LOWEST, slide + abs(shake)) * unit)
        picture.blit(self._landscape.picture(view, size, unit, horizon), (0, -lift))
        middle, horizon = picture.width / 2 + shake * unit, horizon - lift

        self.pictures.begin_frame(men.now)
        self.late, headings = 0, men.headings.tolist()
        setting = shot, view.heading, live_settings.current.gore
        layers: list[tuple[float, pygame.Surface, tuple[float, float]]] = []
        axes = {it: (ahead_of(it) @ view.axes).tolist() for it in range(0, 360, 90)}
        sightings = self.sightings(view)
        self._kept = {it.man: self._kept[it.man] for it in sightings if it.man in self._kept}
        self.pictures.forget_men(but=self._kept)
        for man, right, depth in sightings:
            stance, step = men.held(man)
            lead, (sideways, away) = man in self.leads, axes[headings[man]]
            # He keeps his size through a lunge, and so needs no more pictures for it.
            scale = FOCAL * unit / depth * HEIGHTS[men.man(man).kit.height.word] ** 0.5
            cause = setting, stance, round(scale), lead, men.likeness(man), headings[man], men.arrows.get(man)
            if (kept := self._kept.get(man)) and kept[0] == cause:
                image, (left, top) = kept[1]
            else:
                drawing = self.drawing(view, man, stance, depth)
                light = self._light(view, man, depth, drawing.who.face)
                cutout, on_time = self.pictures.cutout(man, drawing, light, scale, lead)
                image, (left, top) = cutout
                self._kept[man] = cause if on_time else None, cutout
                self.late += not on_time
            metre = FOCAL * unit / (depth + away * step * 0.4)
            x, y = middle + (right + sideways * step) * metre, horizon + shot.height * metre
            lying = abs(stance.pose.pitch) > 60
            layers.append((depth + away * step + lying * 1.3 - lead * 0.45, image, (x + left, y + top)))
            if depth < 11 and not lying:
                shadow = puff(round(scale / 24 + 0.5) * 40, 150, SHADOW[:3], 5)
                picture.blit(shadow, (x - shadow.width * 0.4, y - shadow.height * 0.55))

        streaks = []
        for piece in self._debris.flying(men.now):
            ends = array(piece.at(men.now))
            rights, depths = view.seen(ends[:, :2])
            if depths.min() < 2:
                continue
            metres = FOCAL * unit / depths
            points = np.stack(
                [middle + rights * metres, horizon + (shot.height - ends[:, 2]) * metres], -1
            ).tolist()
            if piece.stuff is DUST:
                strength = math.sin(math.pi * (men.now - piece.born) / (piece.dies - piece.born))
                cloud = puff(
                    min(3, max(1, round(metres[0] / unit / 65))) * round(130 * unit), 17 * round(strength * 4)
                )
                layers.append(
                    (depths[0], cloud, (points[0][0] - cloud.width / 2, points[0][1] - cloud.height / 2))
                )
            else:
                streak = piece, points, max(round(1.6 * unit), round(piece.stuff.width * metres[0]), 1)
                # What has come down is under the men.
                if ends[0, 2] > 0.05:
                    streaks.append(streak)
                else:
                    _streak(picture, *streak)
        layers.sort(key=lambda it: -it[0])
        picture.blits([it[1:] for it in layers], False)
        for streak in streaks:
            _streak(picture, *streak)


def _streak(picture: pygame.Surface, piece: Piece, ends: list[list[float]], width: int) -> None:
    head, tail = map(pygame.Vector2, ends)
    pygame.draw.line(picture, piece.colour, head, tail, width)
    if piece.stuff is ARROW and width > 2:
        pygame.draw.line(picture, (238, 226, 198), tail, tail.lerp(head, 0.16), width * 2)
