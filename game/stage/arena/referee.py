"""The referee on the sand. He is no part of the rules, and nothing can be pointed at or hit in his place.

He watches from a post with his back to the far wall, where his body covers no tile that is fought on.
"""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.engine.theme import Point
from game.engine.timestep import STEP
from game.figures.referee import REFEREE_CLIPS, draw_referee
from game.grid.terrain import STEPS, Grid, Terrain, Tile
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.stage.arena.actor import bearing, centre
from game.stage.arena.ways import Way, path, safe, tile_of
from game.stage.projection import View
from game.stage.scenery.backdrop import Prop
from game.stage.sprite_cache import Figure, SpriteCache, faded

Errand = Iterator[None]
"""It yields once for each step of the stage."""

_SOUTH = 0, 1
_WALK, _RUN = 2.2, 8
"""Metres a second."""
_FURTHEST_PATH, _FURTHEST_RUN = 14, 5
_FAINT, _FADE = 0.3, 0.1
_ELBOW_ROOM = 2.6


def _posts(grid: Grid) -> dict[Tile, Point]:
    """If he can help it, not at a fence in mid-floor, behind a pillar or before a brazier."""
    edge = [
        (x, y)
        for x, y in grid.tiles()
        if [safe(grid, (x, y - it)) for it in range(3)] == [True, False, False]
    ]
    top = dict(reversed(edge))
    walled = [(x, y) for x, y in edge if y == top[x] or grid[x, y - 1] is Terrain.WALL]
    clear = [(x, y) for x, y in walled if safe(grid, (x, y + 1)) and not grid.fixture((x, y - 1))]
    return {(x, y): (x + 0.5, y + 0.1) for x, y in clear or edge}


class Referee:
    def __init__(self, bout: Bout, sprites: SpriteCache) -> None:
        self._sprites, self._figure = sprites, Figure(sprites)
        self._posts = _posts(bout.grid)
        self.place = self._before = centre(bout.actor.at)
        self.toward, self.clip, self._time = _SOUTH, "stand", 0.0
        self.in_the_way = False
        self.cut_to(bout)

    def cut_to(self, bout: Bout) -> None:
        self._bout = bout
        self._watched: Bout | None = bout
        """The moment for which he chose his post."""
        self._errand: Errand | None = None
        self.awaited = False
        """The bout waits for him."""
        self.presence = 1.0
        self.place = self._before = self._post(loyalty=0)
        self._act("stand", _SOUTH)

    # What he is called on to do

    def stand_between(self) -> None:
        """Where he starts a bout from."""
        men = [centre(man.at) for man in self._bout.fighters if man.fighting]
        x, y = (sum(it) / len(men) for it in zip(*men, strict=True))
        grid, taken = self._bout.grid, self._taken()

        def cost(tile: Tile) -> float:
            near = ((tile[0], tile[1] + south) for south in (-1, 0, 1))
            return math.dist(centre(tile), (x, y - 0.1)) + 4 * sum(
                it in taken or not safe(grid, it) for it in near
            )

        free = (it for it in grid.tiles() if safe(grid, it) and it not in taken)
        self.place = self._before = centre(min(free, key=cost, default=tile_of(self.place)))
        self._errand = self._wait()

    def raise_staff(self) -> None:
        self._act("raise", _SOUTH)

    def start_bout(self) -> None:
        self._errand, self.awaited = self._lower_staff(), True

    def lash(self, who: int) -> None:
        self._errand, self.awaited = self._lash(self._bout.fighters[who]), True

    def stop_bout(self, *men: int) -> None:
        """Between a man of each side."""
        pair = sorted((self._bout.fighters[who] for who in men), key=lambda man: not man.fighting)
        self._errand = self._stop(*(centre(man.at) for man in pair))

    def _wait(self) -> Errand:
        while True:
            yield

    def _lower_staff(self) -> Errand:
        yield from self._perform("lower", _SOUTH)
        yield from self._go(self._post(), _RUN / 2)

    def _lash(self, idler: Fighter) -> Errand:
        man = centre(idler.at)
        behind = -(idler.facing or _SOUTH)[0] or math.copysign(1, self.place[0] - man[0])
        spot = self._free_beside(man, (man[0] + behind, man[1] - 0.3))
        self._foresee("lash", bearing(spot, man))
        yield from self._go(spot, _RUN, _FURTHEST_RUN)
        yield from self._perform("lash", bearing(spot, man))
        yield from self._go(self._post(), _RUN * 0.7)

    def _stop(self, victor: Point, beaten: Point) -> Errand:
        """He stands on the far side of the gap between them, so as to hide neither, and bars it."""
        gap = pygame.Vector2(beaten).move_towards(victor, min(1, math.dist(victor, beaten) / 2))
        aside = (gap - beaten).rotate(90).normalize() * 1.4 if victor != beaten else pygame.Vector2()
        spots = sorted(((x, y) for x, y in (gap + aside, gap - aside)), key=lambda it: it[1])
        free = (it for it in spots if safe(self._bout.grid, tile_of(it)) and tile_of(it) not in self._taken())
        spot = next(free, None) or self._free_beside(beaten, spots[0])
        toward = bearing(spot, (gap.x, gap.y))
        self._foresee("stop", toward)
        yield from self._go(spot, _RUN, _FURTHEST_RUN)
        yield from self._perform("stop", toward)
        for _ in range(round(0.8 / STEP)):
            yield
        yield from self._go(self._post(), _WALK)

    # Getting about

    def _taken(self) -> set[Tile]:
        return {man.at for man in self._bout.fighters}

    def _free_beside(self, man: Point, wished: Point) -> Point:
        (x, y), taken, grid = tile_of(man), self._taken(), self._bout.grid
        tiles = ((x + east, y + south) for east, south in STEPS)
        return centre(
            min(tiles, key=lambda it: (it in taken, not safe(grid, it), math.dist(centre(it), wished)))
        )

    def _post(self, loyalty: float = 0.7) -> Point:
        """Near the man to move, and clear of everyone. `loyalty` keeps him from pacing up and down."""
        men, mover = [centre(it) for it in self._taken()], centre(self._bout.actor.at)

        def cost(post: Point) -> float:
            crowding = sum(max(0, _ELBOW_ROOM - math.dist(post, man)) for man in men)
            return 20 * crowding + math.dist(post, mover) + loyalty * math.dist(post, self.place)

        return min(self._posts.values(), key=cost, default=self.place)

    def _go(self, to: Point, speed: float, furthest: float = math.inf) -> Errand:
        """From too far away, or with no way through, he fades in for the last of it."""
        if to == self.place:
            return
        tiles = path(self._bout.grid, tile_of(self.place), tile_of(to), self._taken(), _FURTHEST_PATH)
        between = [self._posts.get(it, centre(it)) for it in tiles[1:-1]]
        way = Way([self.place, *between, to] if tiles else [to])
        metres = way.length - furthest if way.length > 1.4 * furthest else 0
        if metres or not tiles:
            for share in 0.75, 0.5, 0.25, 0:
                self.presence = min(self.presence, share)
                yield
            self._before = way.place(metres)
        while metres < way.length:
            self.place = way.place(metres)
            self._act("run" if speed > _WALK else "walk", way.heading(metres))
            metres += speed * STEP
            yield
        self.place = to

    def _foresee(self, clip: str, toward: Tile) -> None:
        self._sprites.foresee((draw_referee, clip, it, toward) for it in range(REFEREE_CLIPS[clip].frames))

    def _act(self, clip: str, toward: Tile) -> None:
        if (clip, toward) != (self.clip, self.toward):
            self._foresee(clip, toward)
        self._time *= clip == self.clip
        self.clip, self.toward = clip, toward

    def _perform(self, clip: str, toward: Tile) -> Errand:
        self._act(clip, toward)
        while self._time < REFEREE_CLIPS[clip].frames:
            self.awaited &= self._time < (REFEREE_CLIPS[clip].impact or 0)
            yield

    def step(self, bout: Bout) -> None:
        self._bout, self._before = bout, self.place
        self._time += REFEREE_CLIPS[self.clip].fps * STEP
        goal = _FAINT if self.in_the_way else 1
        self.presence += min(max(goal - self.presence, -_FADE), _FADE)
        if self._errand:
            if next(self._errand, True):
                self._errand = self._watched = None
        elif bout is not self._watched:
            self._watched = bout
            if (post := self._post()) != self.place:
                self._errand = self._go(post, _WALK)
            else:
                self._act("stand", _SOUTH)

    def prop(self, view: View, ahead: float, men: Sequence[Point], marked: bool) -> Prop:
        """He fades over a man. While tiles are `marked`, he fades unless he is at a post that hides none."""
        x, y = pygame.Vector2(self._before).lerp(self.place, min(ahead, 1))
        covers = any(abs(x - man_x) < 0.7 and 0 < y - man_y < 2.2 for man_x, man_y in men)
        tile, behind = tile_of((x, y)), tile_of((x, y - 1))
        hides_tiles = tile not in self._posts or behind in self._bout.grid.hazards
        self.in_the_way = covers or (marked and hides_tiles)
        clip, frame = REFEREE_CLIPS[self.clip], int(self._time)
        frame = frame % clip.frames if clip.loops else min(frame, clip.frames - 1)
        cutout = faded(
            self._figure.cutout((draw_referee, self.clip, frame, self.toward), view.scale), self.presence
        )
        return Prop(y - 0.02, cutout.image, cutout.at(view.point(x, y)))
