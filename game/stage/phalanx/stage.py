"""A battle's stage: the ground, the men, the dust and the camera. The presenter steps it."""

import heapq
from collections.abc import Callable
from itertools import count

import numpy as np
import pygame

from game.engine.page import LEAST_HEIGHT, LEAST_WIDTH, inside, page
from game.engine.sound.stage_queue import Speaker
from game.engine.theme import Box, Colour, Point
from game.engine.timestep import STEP
from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.muster import FRONT_LINE, GREATEST_DEPTH
from game.stage.camera import Camera, Framing, showing
from game.stage.cues import Cue
from game.stage.magnifier import Magnifier
from game.stage.phalanx import bearing, colours, positions
from game.stage.phalanx.actors import Actors
from game.stage.phalanx.ground import Field, Ground
from game.stage.phalanx.hoplite_sprites import HopliteSprites, Look
from game.stage.phalanx.marks import Mark, draw_marks
from game.stage.phalanx.particles import Particles
from game.stage.phalanx.positions import HEADING, Ids, Ranks, in_world
from game.stage.phalanx.standards import Standards
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View
from game.stage.sprite_cache import SpriteCache
from game.tip import Tip

ZOOMS = (0.03, 0.045, 0.07, 0.09, 0.11, 0.15, 0.2, 0.27, 0.35, 0.5, 0.72, 1.0, 1.5, 2.0, 3.0)
_OVERVIEWS = (*ZOOMS, 0.037, 0.056, 0.125, 0.175, 0.235, 0.31, 0.42, 0.6, 0.85)
"""With steps between the wheel's, so that an overview wastes little of its room."""

_STATURE = 2
"""Tiles of the ground behind a man that he hides."""
_FOR_STANDARDS = 100
"""Page units left on either side of an overview."""
_CORPSES = "die backwards", "die folding"


def _camera(width: int) -> Camera:
    """It goes out far enough to hold the whole field, and the deepest files, between the side panels."""
    x, y = in_world(0.0, width / 2)
    across, down = in_world(FRONT_LINE + GREATEST_DEPTH, -width / 2)[0], y + 2
    fit = min(LEAST_WIDTH / 2 / TILE_WIDTH / across, 620 / TILE_HEIGHT / down) / 2
    widest = max((zoom for zoom in ZOOMS if zoom <= fit), default=ZOOMS[0])
    # The ground has no edge, so this is only room to fill a window of any usual shape.
    across, down = LEAST_WIDTH / TILE_WIDTH / widest, LEAST_HEIGHT / TILE_HEIGHT / widest
    return Camera((x - across, y - down, x + across, y + down), (x, y), ZOOMS[ZOOMS.index(widest) :])


class Stage:
    def __init__(self, battle: Battle, field: Field, sprites: SpriteCache) -> None:
        size = battle.contingents[-1].ids[1]
        self.hoplite_sprites = HopliteSprites(sprites)
        self.actors = Actors(size, self.hoplite_sprites)
        self.particles = Particles()
        self.speaker = Speaker(Cue.WIND)
        self._ground = Ground(field, battle)
        self.camera = _camera(battle.width)
        self._magnifier = Magnifier()
        self.marked: dict[int, Colour] = {}
        """Men who are to stand out."""
        self.marks: list[Mark] = []
        """Outlines, ghost rectangles and arrows, drawn on the ground until a screen changes the list."""
        self.standards = Standards(self.actors)
        """The stage draws them. `standards.boxes` has their places on the page."""
        self._contingents = np.repeat(
            np.arange(len(battle.contingents)), [it.size for it in battle.contingents]
        )
        self._cues: list[tuple[float, int, Callable[[], object]]] = []
        self._serials = count()
        self._dressed: list[Man | None] = [None] * size
        self._generals = battle.generals
        self.show(battle)
        self.survey()

    def show(self, battle: Battle) -> None:
        """Any state of this battle, at once. Whatever was under way is dropped."""
        self.battle = battle
        """As far as it has been shown."""
        self.trails: list[Mark] = []
        """The marks of the animation under way."""
        self._cues.clear()
        self.particles.clear()
        self.speaker.hush()
        self.camera.tremor = 0
        actors, corpses = self.actors, []
        self.dress_all(battle)
        for contingent in battle.contingents:
            for file in contingent.files:
                corpses += [
                    (it.man.id, HEADING[it.facing], *positions.tile(it.column, it.row, it.facing))
                    for it in file.dead
                ]
        actors.gone[:] = True
        living = positions.ranks(battle)
        actors.stand(living.ids, living.places)
        actors.heading[living.ids] = living.headings
        bearing.pose(actors, battle, living, at_once=True)
        self.standards.clear()
        self.standards.plant(living)
        dead = np.array(corpses).reshape(-1, 4)
        ids = dead[:, 0].astype(np.intp)
        actors.stand(ids, dead[:, 2:] + (actors.quirk[ids, None] - 0.5) * 0.5)
        actors.heading[ids], actors.down[ids] = dead[:, 1], True
        for parity, clip in enumerate(_CORPSES):
            actors.act(ids[ids % 2 == parity], clip, -9, np.inf)

    def dress_all(self, battle: Battle) -> None:
        for general in {*self._generals} ^ {*battle.generals}:
            if general is not None:
                self._dressed[general] = None
        self._generals = battle.generals
        for index, contingent in enumerate(battle.contingents):
            for file in contingent.files:
                for man in (*file.men, *(corpse.man for corpse in file.dead)):
                    if self._dressed[man.id] is not man:
                        self.dress(battle, index, man)

    def dress(self, battle: Battle, contingent: int, man: Man) -> None:
        his = battle.contingents[contingent]
        look = Look(colours.hoplite(battle, his, man), man.kit.height.word, man.kit.build.word)
        self.actors.looks[man.id] = self.hoplite_sprites.numbers(look)
        self._dressed[man.id] = man

    def pose(self, living: Ranks) -> None:
        """Set how each stands when he has nothing else to do."""
        bearing.pose(self.actors, self.battle, living)
        self.standards.plant(living)

    # Time

    def cue(self, delay: float, what: Callable[[], object]) -> None:
        heapq.heappush(self._cues, (self.actors.now + delay, next(self._serials), what))

    def advance(self, seconds: float) -> None:
        self.speaker.advance(seconds)
        end = self.actors.now + seconds
        while self._cues and self._cues[0][0] <= end:
            self.actors.now, _, what = heapq.heappop(self._cues)
            self.particles.now = self.actors.now
            what()
        self.actors.now = end
        self.particles.advance(end)

    # The camera

    def look(self, place: Point, zoom: float | None = None) -> None:
        """Glide to a place, along and across; or cut to it, at a new zoom."""
        self.camera.look_at(in_world(*place), zoom, at_once=bool(zoom))

    @property
    def room(self) -> Box:
        """The part of the page that no panel covers. A screen sets it as `standards.room`."""
        return self.standards.room or inside(20, 54, 20, 54)

    def survey(self, room: Box | None = None, men: Ids | None = None) -> None:
        """Cut to the closest view that fits these men, or else the fighting, in that part of the page."""
        framing = self.overview(self.extent(self.battle, men), room or self.room)
        self.camera.look_at(framing[:2], framing.zoom, at_once=True)

    def overview(self, extent: Box, room: Box) -> Framing:
        across = max(room.width - 2 * _FOR_STANDARDS, 0.9 * room.width) / TILE_WIDTH / extent.width
        most, widest = min(across, room.height / TILE_HEIGHT / extent.height, 1), self.camera.zooms[0]
        return showing(extent.centre, room.centre, max([widest, *(it for it in _OVERVIEWS if it <= most)]))

    def fits(self, room: Box, men: Ids | None = None) -> bool:
        """Whether these men are, or else the fighting is, now in that part of the page."""
        box = self.extent(self.battle, men)
        return all(room.holds(self.camera.on_page(it)) for it in ((box.x, box.y), (box.right, box.bottom)))

    def extent(self, battle: Battle, men: Ids | None = None) -> Box:
        """What they cover of the world, from their feet to their crests."""
        places = np.array(positions.bounds(battle)) if men is None or not len(men) else self.actors.goal[men]
        x, y = in_world(places[:, 0], places[:, 1])
        return Box(float(x.min()) - 1, float(y.min()) - _STATURE, np.ptp(x) + 2, np.ptp(y) + _STATURE)

    def keep_in_view(self, place: Point) -> None:
        # No panel comes near this part of the page.
        if not inside(400, 170, 400, 240).holds(self.camera.on_page(in_world(*place))):
            self.look(place)

    def in_sight(self, place: Point) -> bool:
        return page().inset(-80).holds(self.camera.on_page(in_world(*place)))

    def those_in_sight(self, men: Ids) -> list[int]:
        feet, (_, _, width, height) = self.actors.feet(self.camera.view(1), men=men), page()
        return list(men[(abs(feet - page().centre) < (width / 2 + 80, height / 2 + 80)).all(1)].tolist())

    def ground_tip(self, point: Point) -> Tip | None:
        """Of the ground at a point on the page, unless it is open and low."""
        return self._ground.tip(positions.on_field(self.camera.place_at(point)))

    def man_at(self, point: Point, anywhere: bool = False) -> int | None:
        """Whose chest, or whose body on the ground, is nearest a point on the page, if anyone's is near."""
        actors, zoom = self.actors, self.camera.zoom
        middles = actors.feet(self.camera.view(1)) - np.outer(~actors.down, (0, 44 * zoom))
        distances = np.hypot(*(middles - point).T) + actors.gone * 1e9 + actors.down * 10 * zoom
        return int(distances.argmin()) if anywhere or distances.min() < max(8, 44 * zoom) else None

    def contingent_at(self, point: Point) -> int | None:
        """The contingent whose standard, or one of whose living men, is at a point on the page."""
        for index, box in self.standards.boxes.items():
            if box.holds(point):
                return index
        actors, zoom = self.actors, self.camera.zoom
        fled = np.array([it.fled for it in self.battle.contingents])
        chests = actors.feet(self.camera.view(1)) - (0, 36 * zoom)
        distances = np.hypot(*(chests - point).T) + (fled[self._contingents] | actors.down) * 1e9
        return int(self._contingents[distances.argmin()]) if distances.min() < max(10, 60 * zoom) else None

    def neighbour(self, man: int, way: tuple[int, int]) -> int:
        """The next man, alive or dead, to the right or left or up or down the line; or else himself."""
        apart = self.actors.goal - self.actors.goal[man]
        ahead, aside = apart @ way, abs(apart @ way[::-1])
        remoteness = np.where(
            (ahead > 0.01 + 0.5 * abs(way[1])) & ~self.actors.gone, ahead + 2 * aside, np.inf
        )
        return int(remoteness.argmin()) if np.isfinite(remoteness.min()) else man

    def draw(self, picture: pygame.Surface, between: float = 1, ahead: float = 0) -> None:
        """`between` two steps of the loop, and `ahead` of the stage's last step by so many steps."""
        page_scale = picture.width / page().width
        self.camera.interpolate(between)
        view = self.camera.view(page_scale)

        def paint(canvas: pygame.Surface, seen: View) -> None:
            self._ground.draw(canvas, seen)
            draw_marks(canvas, seen, page_scale, self.marks + self.trails)
            self.actors.draw(canvas, seen, page_scale, ahead * STEP, self._ground.shade, self.marked)

        if self.camera.zooming:
            wider = max((it for it in self.camera.zooms if it <= self.camera.zoom), default=self.camera.zoom)
            self._magnifier.draw(picture, view, page_scale * wider, paint)
        else:
            paint(picture, view)
        self.particles.draw(picture, view, page_scale, ahead * STEP)
        self.standards.draw(picture, view, self.battle, self.room, ahead * STEP)
