"""The standard behind each contingent: where it flies, and the news that it gives."""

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
from game.stage.phalanx.positions import AHEAD, EAST, NORTH, WEST, Floats, Ids, Mask, Ranks
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

_NEWS, _FALL, _GLIDE, _RETHINK = 2.2, 0.8, 0.12, 0.3
"""Seconds: that news is shown, a pip falls, a flag takes to change its place, and it keeps to one."""
_SHIFTS = np.array(list(product((0, -0.5, 0.5, -1.05, 1.05), (0, -0.6, 0.6, -1.2, 1.2, -2.4, 2.4))))
"""The places that a flag may take, in its own widths and heights from the best."""
_SAMPLE = 150
_LONGEST_POLE = 150


class _News(NamedTuple):
    born: float
    contingent: int
    text: str
    colour: Colour
    pips: range
    """Those that fall."""


class _Post(NamedTuple):
    bearers: Ids
    """Men of its last rank. The pole stands behind them, wherever they go."""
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
        self._shifts: dict[int, int] = {}
        self._eased: dict[int, Floats] = {}
        self._chosen_for: object = None
        self._drawn_at = self._scale = 0.0

    def clear(self) -> None:
        self._news, self._eased, self._shifts, self._chosen_for, self.lowered = [], {}, {}, None, False

    def plant(self, men: Ranks) -> None:
        self._posts, self._fighters = {}, men.ids[~self._actors.shaded[men.ids] & men.fighting]
        lasts = np.append(men.ranks[1:] == 0, True)[: len(men.ids)]
        for index in np.unique(men.contingents).tolist():
            ours = men.contingents == index
            heading = int(np.bincount(men.headings[ours]).argmax())
            rear = men.ids[ours & lasts & (men.headings == heading)]
            if np.mean(self._actors.heading[rear] == heading ^ 1) > 0.3:
                # The enemy is where it would stand.
                rear, heading = men.ids[ours & (men.ranks == 0)], heading ^ 1
            middle = len(rear) // 2
            self._posts[index] = _Post(rear[max(0, middle - 2) : middle + 2], heading, men.ids[ours])

    def tell(self, contingent: int, text: str, colour: Colour = TEXT, pips: range = range(0)) -> None:
        now = self._actors.now
        self._news = [it for it in self._news if now < it.born + _NEWS]
        self._news.append(_News(now, contingent, text, colour, pips))

    def _flag(self, battle: Battle, index: int, now: float) -> Flag:
        it, heading = battle.contingents[index], self._posts[index].heading
        alarmed = it.cohesion <= WAVERING and not battle.over and now % 1 < 0.6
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

    def draw(self, picture: pygame.Surface, view: View, battle: Battle, room: Box, ahead: float) -> None:
        self.boxes = {}
        if not self.shown or self.lowered:
            return
        pen, now = Pen(picture, picture.width / page().width), self._actors.now + ahead
        feet, zoom = self._actors.feet(view, ahead) / pen.scale, view.scale / pen.scale
        chests = feet - (0, 40 * zoom)
        across, down = abs(chests - room.centre).T
        seen = (across < room.width / 2) & (down < room.height / 2)
        flags = {
            index: self._flag(battle, index, now)
            for index, post in self._posts.items()
            if not battle.contingents[index].fled and seen[post.men].any()
        }
        metre, poles, spots = np.array((TILE_WIDTH, TILE_HEIGHT)) * zoom, {}, {}
        for index, flag in flags.items():
            post, (width, height) = self._posts[index], flag.size
            poles[index] = feet[post.bearers].mean(0) - AHEAD[post.heading] * (
                metre * 1.5 + (6, 44 if post.heading == NORTH else 4)
            )
            best = poles[index] - (width * flag.flies_left, max(height + 26, 100 * zoom))
            least, most = (room.x + 2, room.y + 2), (room.right - width - 2, room.bottom - height - 22)
            spots[index] = np.clip(np.clip(best, least, most) + _SHIFTS * flag.size, least, most)
        occasion = (
            now // _RETHINK,
            view.scale,
            room,
            self.labelled,
            tuple(flags),
            view.left // 32,
            view.top // 32,
        )
        if occasion != self._chosen_for:
            self._chosen_for = occasion
            self._choose(flags, spots, chests, seen, 30 * zoom)
        # A flag moves with its men, and glides only from one choice of place to another.
        passed = now - self._drawn_at
        left = np.exp(-passed / _GLIDE) if passed > 0 and view.scale == self._scale else 0
        self._drawn_at, self._scale = now, view.scale
        for index, flag in flags.items():
            shift = spots[index][self._shifts[index]] - spots[index][0]
            self._eased[index] = shift + (self._eased.get(index, shift) - shift) * left
            x, y = (spots[index][0] + self._eased[index]).tolist()
            self.boxes[index] = Box(x, y, *flag.size)
            _pole(pen, self.boxes[index], flag.flies_left, tuple(poles[index].tolist()), room)
        for index, flag in flags.items():
            _put(pen, cloth(flag), self.boxes[index])
        taken = [pygame.FRect(box) for box in self.boxes.values()]
        for index, flag in flags.items():
            note = self.notes.get(index) or (film.PURSUING if battle.contingents[index].pursuing else "")
            self._draw_news(pen, index, flag, note, now, taken, room)

    def _choose(
        self, flags: dict[int, Flag], spots: dict[int, Floats], chests: Floats, seen: Mask, girth: float
    ) -> None:
        """Each takes the nearest place that hides no other flag and no fighting, and few men."""
        fighters, others = self._fighters[seen[self._fighters]], np.flatnonzero(seen & ~self._actors.down)
        fighters, others = (it[:: len(it) // _SAMPLE + 1] for it in (fighters, others))
        sample = np.concatenate([fighters, others])
        points = chests[sample]
        weights = np.repeat((40.0, 0.6), (len(fighters), len(others)))
        taken: list[tuple[Floats, Floats]] = []
        for index, flag in flags.items():
            # With room for a line of words below it.
            half = np.add(flag.size, (2, 20)) / 2
            middles = spots[index] + half
            across, down = (abs(middles[:, None, it] - points[:, it]) < half[it] + girth for it in (0, 1))
            ours = self._posts[index].men
            strangers = (sample < ours[0]) | (sample > ours[-1])
            costs = (across & down) @ (weights + strangers) + np.hypot(
                *(spots[index] - spots[index][0]).T
            ) / 20
            for middle, reach in taken:
                costs += np.maximum(0, half + reach - abs(middles - middle)).prod(1) / 10
            costs[self._shifts.get(index, 0)] -= 1
            self._shifts[index] = int(costs.argmin())
            taken.append((middles[self._shifts[index]], half))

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
