"""The picture of a standard's cloth: blazon, name, cohesion, breath and general."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.theme import BRASS, FAINT, GOLD, INK, TEXT, Box, Colour, Point, font, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.figures.hoplite.dyeing import badge
from game.rules.phalanx.battle import FULL_BREATH
from game.stage.phalanx.bearing import WAVERING

ALARM = 255, 92, 48
AIR = 150, 226, 232
_LINE, _PIP, _TAIL, _BADGE, _BREATH = 17, 9, 8, 25, 7
_NAME_SIZE, _WIDEST_NAME = 16, 124


class Flag(NamedTuple):
    name: str
    """Empty for none."""
    blazon: str
    dye: str
    ground: Colour
    cohesion: int
    full_cohesion: int
    breath: int
    general: bool
    flies_left: bool
    edge: Colour

    @property
    def size(self) -> Point:
        return _size(self.name, self.full_cohesion, self.general)

    @property
    def _left(self) -> float:
        return _TAIL * self.flies_left + _BADGE + 5

    def pip_at(self, number: int) -> Point:
        """From the flag's corner. The first is 0."""
        return self._left + 2 + (number + 0.5) * _PIP, self.size[1] - 10.5


@lru_cache(maxsize=64)
def _size(name: str, full_cohesion: int, general: bool) -> Point:
    pips, breath, star = full_cohesion * _PIP + 4, FULL_BREATH * _BREATH, 16 * general
    letters = min(_WIDEST_NAME, font(_NAME_SIZE).size(name)[0] + 2)
    inner = max(letters + star, pips + breath + 2) if name else max(pips, breath + star)
    return _BADGE + inner + _TAIL + 9, 2 * _LINE + (3 if name else -1)


def pip(pen: Pen, at: Point, colour: Colour) -> None:
    pen.fill(Box.around(at, _PIP - 2, 9), colour)


@face
def cloth(pen: Pen, flag: Flag) -> None:
    (width, height), left = flag.size, flag._left
    wavering = flag.cohesion <= WAVERING
    # A swallow's tail, or rags.
    tail = (0, 1, 0.2, 1, 0.5, 0.9, 0) if wavering else (0, 0.9, 0)
    for inset, colour in (0, INK), (1, flag.edge), (2.5, mix(flag.ground, INK, 0.15)):
        top, tall = inset, height - 2 - 2 * inset
        fly = [
            (width - 1 - 1.6 * inset - _TAIL * it, top + tall * at / (len(tail) - 1))
            for at, it in enumerate(tail)
        ]
        shape = [(inset, top), *fly, (inset, top + tall)]
        pen.polygon([(width - 1 - x if flag.flies_left else x, y) for x, y in shape], colour)
    shield = badge(flag.blazon, flag.dye)
    pen.sprite(shield, (left - 1 - _BADGE / 2, height / 2), (_BADGE - 1) / shield.size[0])

    right, low = width - 4 - _TAIL * (not flag.flies_left), flag.pip_at(0)[1]
    marks = flag.full_cohesion * _PIP + 4
    pen.fill(Box(left, low - 6.5, right - left if flag.name else marks, 13), INK)
    for number in range(flag.full_cohesion):
        if number < flag.cohesion:
            pip(pen, flag.pip_at(number), ALARM if wavering else TEXT)
        else:
            pen.frame(Box.around(flag.pip_at(number), _PIP - 2, 9), mix(FAINT, INK, 0.25))
    x, y = (right - FULL_BREATH * _BREATH - 1, low) if flag.name else (left + 1, 9.5)
    for number in range(FULL_BREATH):
        at = x + (number + 0.5) * _BREATH, y
        pen.disc(at, 3, AIR if number < flag.breath else FAINT)
        if number >= flag.breath:
            pen.disc(at, 2, INK)
    if flag.name:
        pen.text(flag.name, (left + 1, 10.5), _NAME_SIZE, fit=right - left - 16 * flag.general)
    if flag.general:
        _star(pen, (right - 7, 10.5 if flag.name else 9.5))


def _star(pen: Pen, at: Point) -> None:
    rays = (0, -7), (1.8, -2.3), (6.7, -2.2), (2.8, 1), (4.1, 5.7), (0, 3)
    pen.polygon([(at[0] + x, at[1] + y) for x, y in (*rays, *((-x, y) for x, y in rays[::-1]))], GOLD)


@lru_cache(maxsize=64)
def tab_size(text: str) -> Point:
    return font(_NAME_SIZE).size(text)[0] + 12, _LINE + 2


@face
def tab(pen: Pen, text: str, colour: Colour) -> None:
    """A few words that hang from a standard."""
    pen.fill(pen.box, INK)
    pen.frame(pen.box, mix(colour, BRASS, 0.5))
    pen.text(text, pen.box.centre, _NAME_SIZE, colour, "centre", fit=pen.box.width - 6)
