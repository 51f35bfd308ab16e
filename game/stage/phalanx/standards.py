"""The standard behind each contingent: where it flies, and the news that it gives."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.page import page
from game.engine.theme import BRASS, DIM, GOLD, INK, TEXT, Box, Colour, Point
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Face
from game.narration.phalanx import film
from game.rules.phalanx.battle import Battle
from game.stage.phalanx import colours
from game.stage.phalanx.actors import Actors
from game.stage.phalanx.bearing import WAVERING
from game.stage.phalanx.flag import ALARM, Flag, cloth, pip, tab, tab_size
from game.stage.phalanx.positions import AHEAD, EAST, NORTH, WEST, Floats, Ids, Ranks
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

_NEWS, _FALL, _GLIDE, _RETHINK = 2.2, 0.8, 0.12, 0.3
"""Seconds: that news is shown, a pip falls, a flag takes to change its place, and it keeps to one."""
_SHIFTS = np.array(
    list(product((0, -0.5, 0.5, -1.05, 1.05), (0, -0.6, 0.6, -1.2, 1.2, -2.4, 2.4, -3.6, 3.6)))
)
"""The places that a flag may take, in its own widths and heights from the best."""
_SAMPLE = 120
_BEARERS = 4
_TAB = 20
_LONGEST_POLE = 150


class _News(NamedTuple):
    born: float
    contingent: int
    text: str
    colour: Colour
    pips: range
    """Those that fall."""


class _Post(NamedTuple):
    heading: int
    men: Ids


class Standards:
    def __init__(self, actors: Actors) -> None:
        self._actors = actors
        self.shown = True
        """A screen that uses the field as a backdrop turns this off."""
        self.lowered = False
        """For the first charge."""
        self.labelled = True
        """Each bears its contingent's name."""
        self.notes: dict[int, str] = {}
        """A few words under a contingent's standard, such as its order."""
        self.chosen: int | None = None
        """The contingent whose standard is framed in gold."""
        self.room: Box | None = None
        """The part of the page that no panel covers. They keep to it, and so does the camera."""
        self.boxes: dict[int, Box] = {}
        """Where each contingent's was last drawn, on the page. One that is out of sight is left out."""
        self._posts: dict[int, _Post] = {}
        self._fighters = np.zeros(0, np.intp)
        self._news: list[_News] = []
        self._bearers = np.zeros(0, np.intp)
        """Some men of each post's last rank. Its pole stands behind them, wherever they go."""
        self._flags: dict[int, Flag] = {}
        self._shifts: dict[int, pygame.Vector2] = {}
        self._eased: dict[int, pygame.Vector2] = {}
        self._battle: Battle | None = None
        self._chosen_for: object = None
        self._drawn_at = self._scale = 0.0

    def clear(self) -> None:
        self._news, self._eased, self._shifts, self._chosen_for, self.lowered = [], {}, {}, None, False

    def plant(self, men: Ranks) -> None:
        self._posts, self._fighters = {}, men.ids[~self._actors.shaded[men.ids] & men.fighting]
        bearers: list[int] = []
        lasts = np.append(men.ranks[1:] == 0, True)[: len(men.ids)]
        for index in np.unique(men.contingents).tolist():
            ours = men.contingents == index
            heading = int(np.bincount(men.headings[ours]).argmax())
            rear = men.ids[ours & lasts & (men.headings == heading)]
            if np.mean(self._actors.heading[rear] == heading ^ 1) > 0.3:
                # The enemy is where it would stand.
                rear, heading = men.ids[ours & (men.ranks == 0)], heading ^ 1
            bearers += np.resize(rear[max(0, (len(rear) - _BEARERS) // 2) :], _BEARERS).tolist()
            self._posts[index] = _Post(heading, men.ids[ours])
        self._bearers, self._chosen_for = np.array(bearers, np.intp), None

    def tell(self, contingent: int, text: str, colour: Colour = TEXT, pips: range = range(0)) -> None:
        now = self._actors.now
        self._news = [it for it in self._news if now < it.born + _NEWS]
        self._news.append(_News(now, contingent, text, colour, pips))

    def _sew(self, battle: Battle, blinking: bool) -> dict[int, Flag]:
        def flag(index: int, heading: int) -> Flag:
            it = battle.contingents[index]
            alarmed = blinking and it.cohesion <= WAVERING and not battle.over
            return Flag(
                it.name if self.labelled else "",
                colours.blazon(battle, it),
                colours.dye(battle, it.side),
                colours.ground(battle, it.side),
                it.cohesion,
                it.full_cohesion,
                it.breath,
                it.general,
                heading == EAST or (heading != WEST and it.side == 1),
                GOLD if index == self.chosen else ALARM if alarmed else colours.ink(battle, it.side),
            )

        return {
            it: flag(it, post.heading) for it, post in self._posts.items() if not battle.contingents[it].fled
        }

    def draw(self, picture: pygame.Surface, view: View, battle: Battle, room: Box, ahead: float) -> None:
        self.boxes = {}
        if not self.shown or self.lowered:
            return
        pen, now = Pen(picture, picture.width / page().width), self._actors.now + ahead
        feet, zoom = self._actors.feet(view, ahead, self._bearers) / pen.scale, view.scale / pen.scale
        poles = dict(
            zip(self._posts, (feet.reshape(-1, _BEARERS, 2).sum(1) / _BEARERS).tolist(), strict=True)
        )
        poles = {index: _behind(at, self._posts[index].heading, zoom) for index, at in poles.items()}
        blinking = now % 1 < 0.6
        occasion = now // _RETHINK, blinking, view.scale, view.left // 48, view.top // 48, room
        if (
            wanted := (*occasion, self.labelled, self.chosen)
        ) != self._chosen_for or battle is not self._battle:
            self._chosen_for, self._battle = wanted, battle
            self._choose(self._sew(battle, blinking), poles, self._actors.feet(view) / pen.scale, zoom, room)
        # A flag moves with its men, and glides only from one choice of place to another.
        passed = now - self._drawn_at
        share = 1 - math.exp(-passed / _GLIDE) if passed > 0 and view.scale == self._scale else 1
        self._drawn_at, self._scale = now, view.scale
        for index, flag in self._flags.items():
            shift = self._shifts[index]
            eased = self._eased[index] = self._eased.get(index, shift).lerp(shift, share)
            area = _best(flag, poles[index], zoom, room).move(eased).clamp(_within(room))
            self.boxes[index] = Box(*area)
            _pole(pen, self.boxes[index], flag.flies_left, poles[index], room)
        for index, flag in self._flags.items():
            _put(pen, cloth(flag), self.boxes[index])
        taken = [pygame.FRect(box) for box in self.boxes.values()]
        for index, flag in self._flags.items():
            note = self.notes.get(index) or (film.PURSUING if battle.contingents[index].pursuing else "")
            self._draw_news(pen, index, flag, note, now, taken, room)

    def _choose(
        self, flags: dict[int, Flag], poles: dict[int, Point], feet: Floats, zoom: float, room: Box
    ) -> None:
        """Each takes the nearest place that hides no other flag and no fighting, and few men."""
        chests, limits = feet - (0, 40 * zoom), _within(room)
        across, down = abs(chests - room.centre).T
        seen = (across < room.width / 2) & (down < room.height / 2)
        self._flags = {index: flag for index, flag in flags.items() if seen[self._posts[index].men].any()}
        fighters, others = self._fighters[seen[self._fighters]], np.flatnonzero(seen & ~self._actors.down)
        fighters, others = (it[:: len(it) // _SAMPLE + 1] for it in (fighters, others))
        sample = np.concatenate([fighters, others])
        points, weights = chests[sample], np.repeat((40.0, 0.6), (len(fighters), len(others)))
        taken: list[tuple[Floats, Floats]] = []
        for index, flag in self._flags.items():
            best, ours = _best(flag, poles[index], zoom, room), self._posts[index].men
            spots = np.clip(
                _SHIFTS * flag.size + best.topleft, limits.topleft, np.subtract(limits.bottomright, flag.size)
            )
            # With room for a line of words below it.
            half = np.add(flag.size, (2, _TAB)) / 2
            middles, shifts = spots + half, spots - best.topleft
            across, down = (abs(middles[:, None, it] - points[:, it]) < half[it] + 30 * zoom for it in (0, 1))
            strangers = (sample < ours[0]) | (sample > ours[-1])
            costs = (across & down) @ (weights + strangers) + np.hypot(*shifts.T) / 20
            for middle, reach in taken:
                costs += np.maximum(0, half + reach - abs(middles - middle)).prod(1) / 10
            # It would rather stay where it is.
            costs += np.hypot(*(shifts - tuple(self._shifts.get(index, (0, 0)))).T) > 8
            self._shifts[index] = pygame.Vector2(shifts[costs.argmin()].tolist())
            taken.append((middles[costs.argmin()], half))

    def _draw_news(
        self, pen: Pen, index: int, flag: Flag, note: str, now: float, taken: list[pygame.FRect], room: Box
    ) -> None:
        box = self.boxes[index]
        news = [it for it in self._news if it.contingent == index and now < it.born + _NEWS]
        for it in news:
            for number in it.pips if (fallen := (now - it.born) / _FALL) < 1 else ():
                # It springs clear of the cloth before it drops.
                x, y = flag.pip_at(number)
                at = box.x + x + (20 + 4 * number) * fallen, box.y + y + 260 * fallen * (fallen - 0.8)
                pen.fill(Box.around(at, 11, 13), INK)
                pip(pen, at, ALARM)
        lines = [(it.text, it.colour) for it in news] or [(note, GOLD if index == self.chosen else DIM)]
        top = box.bottom
        # The latest comes first, since there may be no room for the rest.
        for number, (text, colour) in enumerate(lines[::-1] if news or note else ()):
            width, height = tab_size(text)
            x = box.right - width - 3 if flag.flies_left else box.x + 3
            area = pygame.FRect(x, top, width, height).clamp(pygame.FRect(room))
            if number and area.inflate(-2, -2).collidelist(taken) >= 0:
                break
            _put(pen, tab(text, colour), Box(*area))
            top += height - 1


def _behind(feet: Sequence[float], heading: int, zoom: float) -> Point:
    """Where a pole stands. Below men who face up the picture, it needs room for its own height."""
    along, across = AHEAD[heading].tolist()
    clear = 44 if heading == NORTH else 4
    return feet[0] - along * (1.5 * TILE_WIDTH * zoom + 6), feet[1] - across * (
        1.5 * TILE_HEIGHT * zoom + clear
    )


def _within(room: Box) -> pygame.FRect:
    return pygame.FRect(room.x + 2, room.y + 6, room.width - 4, room.height - 6 - _TAB)


def _best(flag: Flag, pole: Point, zoom: float, room: Box) -> pygame.FRect:
    """At the top of its pole, and flying away from the men."""
    width, height = flag.size
    corner = pole[0] - width * flag.flies_left, pole[1] - max(height + 26, 100 * zoom)
    return pygame.FRect(corner, flag.size).clamp(_within(room))


def _put(pen: Pen, look: Face, box: Box) -> None:
    size = round(box.width * pen.scale), round(box.height * pen.scale)
    pen.surface.blit(look.picture(size, pen.scale), pen.pixels(box))


def _pole(pen: Pen, flag: Box, flies_left: bool, foot: Point, room: Box) -> None:
    """From the ground to the flag's hoist. One that cannot reach the ground is cut short."""
    x = flag.right if flies_left else flag.x
    top, knee = (x, flag.y - 4), (x, flag.bottom + 2)
    reaches = room.holds(foot) and pygame.Vector2(foot).distance_to(knee) < _LONGEST_POLE
    for colour, width in (INK, 4), (BRASS, 2):
        pen.line(top, knee, colour, width)
        if reaches:
            pen.line(knee if foot[1] > flag.y else top, foot, colour, width)
    pen.diamond(top, 4, GOLD)
