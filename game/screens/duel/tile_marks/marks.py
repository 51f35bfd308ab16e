"""What is drawn on the sand to show where a plan leads."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame

from game.engine.canvas import Blit, Canvas
from game.engine.theme import BLOOD, EMBER, GOLD, INK, NAVY, PANEL, TEXT, Colour
from game.engine.widgets.standard import chip
from game.engine.widgets.text import text_width
from game.grid.terrain import Terrain, Tile, distance
from game.narration.arena.wording import percent, signed
from game.rules.arena.attacks import Attack, arms
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.guards import GiveGround
from game.rules.arena.reply import reply
from game.rules.arena.terms import Style
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import HAZARD_DAMAGE
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import SlamArrow
from game.screens.duel.intent import Intent
from game.screens.duel.tile_marks.flanks import Flanks
from game.screens.duel.tile_marks.zones import IVORY, THREAT, zones
from game.stage.arena.actor import centre
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

Tag = tuple[Tile, str, Colour]
_NEAREST_FIRST = sorted(
    product(range(-20, 21), repeat=2), key=lambda it: math.hypot(it[0], it[1] + 1) + math.hypot(*it)
)


class Marks:
    """The paths, outlines and tags of one plan. They are worked out once, and drawn every frame."""

    def __init__(self, intent: Intent, plan: Plan | None, advised: bool = False) -> None:
        """An `advised` plan is the hint's, which owes nothing to the player's own choices."""
        bout, waypoints = intent.bout, () if advised else intent.waypoints
        self._cursor, self._waypoints = intent.cursor, waypoints
        self.target = plan.target if plan and plan.action and not isinstance(plan.action, EndTurn) else None
        self._aimed_at = None if self.target is None else bout.fighters[self.target].at
        self.pointed_at = self._aimed_at or self._cursor
        weapon = arms(bout)[intent.weapon]
        self.flanks = None if bout.actor.grappling else Flanks(bout, intent.target, weapon.reach or 1)
        self.zones = zones(bout, waypoints)
        self._trails: list[tuple[list[Tile], Colour]] = []
        self._outlined = [(tile, IVORY) for tile in intent.landings if not advised]
        self._stands: Tile | None = None
        """Where a walk ends that leads up to a blow."""
        self.tags: list[Tag] = []
        self._tag_areas: dict[int, tuple[View, pygame.Rect]] = {}
        self.slam: SlamArrow | None = None
        self._view: View | None = None
        self._chevrons: list[Blit] = []
        self._beads: list[Blit] = []
        if plan and not plan.refusal:
            self._chart(plan)
        elif waypoints:
            self._trails.append(([bout.actor.at, *reachable(bout, waypoints)[waypoints[-1]].path], IVORY))

    def _chart(self, plan: Plan) -> None:
        bout, arrived = plan.bout, plan.arrived
        if plan.move:
            route = plan.move.route(bout)
            left = {attack.at for attack in plan.provokes}
            for step in pairwise((bout.actor.at, *route.path)):
                self._trails.append((list(step), THREAT if step[0] in left else IVORY))
            if plan.action:
                self._stands = plan.move.to
            for tile in route.path:
                if bout.grid[tile] is Terrain.HAZARD:
                    self._tag(tile, signed(-HAZARD_DAMAGE), BLOOD)
        # A walk has one tag. What leads up to a blow has none, and is left to the forecast.
        if plan.move and not plan.action:
            if plan.provokes[1:]:
                self._tag(plan.provokes[0].at, f"{len(plan.provokes)} free attacks", BLOOD)
            elif plan.provokes:
                attack = plan.provokes[0]
                self._tag(attack.at, f"Free attack {percent(attack.odds.chance or 0)}", BLOOD)
            else:
                self._tag(plan.move.to, f"{plan.ap} AP", PANEL)
        if isinstance(plan.action, GiveGround) and (answer := reply(bout, plan.action)):
            blow = answer.openings.front or answer.openings.charge
            if blow and blow.retreat:
                self._outlined.append((blow.retreat, IVORY))
                self._tag(blow.retreat, "Step back", NAVY)
        if not plan.action or plan.target is None:
            return
        target, odds = bout.fighters[plan.target].at, forecast(arrived, plan.action).odds
        if isinstance(plan.action, Attack) and plan.action.style is Style.CHARGE:
            self._trails.append(([arrived.actor.at, *(plan.action.run(arrived) or ())], GOLD))
        elif isinstance(plan.action, Attack) and arms(arrived)[plan.action.item].missile:
            self._trails.append(([arrived.actor.at, target], GOLD))
        effects = odds.on(plan.target)
        for tile, share in effects.shoved.items():
            self._outlined.append((tile, GOLD))
            if all(slam.into != tile for slam in effects.slams):
                self._tag(tile, percent(share), EMBER)
        for slam, share in effects.slams.items():
            self._outlined.append((slam.into, THREAT))
            self._tag(slam.into, f"Slam {signed(-slam.damage)}: {percent(share)}", BLOOD)
        for tile in effects.gives_ground:
            self._outlined.append((tile, IVORY))
            self._tag(tile, "Gives ground", NAVY)

    def show_slam(self, slam: SlamArrow) -> None:
        """The foe's slam bears on where to stand, and not on a blow that is being aimed."""
        if self.target is None:
            self.slam = slam

    def show_goal(self, tiles: Sequence[Tile]) -> None:
        self._outlined += [(tile, GOLD) for tile in tiles]
        if tiles and not any(tile in tiles for tile, *_ in self.tags):
            self._tag(tiles[len(tiles) // 2], "Goal", EMBER)

    def _tag(self, tile: Tile, text: str, ground: Colour) -> None:
        self.tags.append((tile, text, ground))

    @property
    def _trodden(self) -> set[Tile]:
        return {tile for tiles, _ in self._trails for tile in tiles}

    def draw_underfoot(self, canvas: Canvas, view: View) -> None:
        if self._view != view:
            self._view = view
            self._chevrons = list(self.flanks.blits(view, self._trodden)) if self.flanks else []
            self._beads = [(bead, bead.get_rect(center=at).topleft) for bead, at in self._string_beads(view)]
        canvas.blits(self._chevrons)
        thick = max(1, round(2 * view.scale))
        for tile, colour in self._outlined:
            area = view.area(*tile).inflate(-thick, -thick)
            canvas.shape(area, pygame.draw.rect, colour, tuple(area), thick * 3 // 2)
        canvas.blits(self._beads)
        if slam := self.slam:
            canvas.shape(view.area(*slam.start).union(view.area(*slam.into)), _draw_slam, view, slam)
        if self._cursor and self._cursor != self._aimed_at:
            area = view.area(*self._cursor).inflate(4 * thick + 4, 4 * thick + 4)
            canvas.shape(area, _draw_cursor, view, self._cursor)

    def _string_beads(self, view: View) -> Iterator[tuple[pygame.Surface, pygame.Vector2]]:
        for tiles, colour in self._trails:
            for start, end in pairwise(pygame.Vector2(view.point(*centre(tile))) for tile in tiles):
                count = max(2, round(start.distance_to(end) / (14 * view.scale)))
                for bead in range(1, count + 1):
                    yield _bead(3 * view.scale, colour), start.lerp(end, bead / count)
        if self._stands:
            yield _bead(6 * view.scale, IVORY), pygame.Vector2(view.point(*centre(self._stands)))
        for tile in self._waypoints:
            yield _bead(8 * view.scale, GOLD), pygame.Vector2(view.point(*centre(tile)))

    def draw_overhead(
        self, canvas: Canvas, view: View, page_scale: float, figures: Iterable[pygame.Rect]
    ) -> None:
        """Each tag takes the nearest room to its tile, and moves only if a man comes to touch it."""
        tags, heads = self.tags, []
        if slam := self.slam:
            tags, head = [*tags, (slam.start, slam.label, BLOOD)], pygame.Rect(0, 0, *[20 * view.scale] * 2)
            heads = [head.move_to(center=tip) for tip in _slam_tips(view, slam)]
        taken = [*figures, *heads] if tags else []
        for number, (tile, text, ground) in enumerate(tags):
            size = round((text_width(text, 17) + 10) * page_scale), round(20 * page_scale)
            seen, area = self._tag_areas.get(number, (None, pygame.Rect()))
            if seen != view or area.collidelist(taken) >= 0:
                area = _room_for(size, view.area(*tile), taken, canvas.area)
                self._tag_areas[number] = view, area
            taken.append(area)
            canvas.blit(chip(text, TEXT, INK, ground).picture(size, page_scale), area.topleft)


def _room_for(
    size: tuple[int, int], tile: pygame.Rect, taken: list[pygame.Rect], window: pygame.Rect
) -> pygame.Rect:
    """At the foot of the tile if it can be, with a margin for a man's breathing."""
    first = pygame.Rect((0, 0), size).move_to(center=tile.midbottom)
    step, margin = tile.height // 4, tile.height // 5
    areas = (first.move(across * step, down * step) for across, down in _NEAREST_FIRST)
    free = (it for it in areas if it.inflate(margin, margin).collidelist(taken) < 0)
    return next(free, first.move_to(top=window.bottom))


@lru_cache(maxsize=16)
def _bead(radius: float, colour: Colour) -> pygame.Surface:
    half = round(radius * 1.2) + 3
    bead = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    pygame.draw.aacircle(bead, INK, (half, half), radius * 1.2 + 1)
    pygame.draw.aacircle(bead, colour, (half, half), radius)
    return bead


def _slam_tips(view: View, slam: SlamArrow) -> list[pygame.Vector2]:
    """Where he would leave each tile. The first is in sight even if what he hits is not."""
    start, end = (pygame.Vector2(view.point(*centre(tile))) for tile in (slam.start, slam.into))
    steps = distance(slam.start, slam.into)
    return [start.lerp(end, (step + 0.5) / steps) for step in range(steps)]


def _draw_slam(picture: pygame.Surface, view: View, slam: SlamArrow) -> None:
    """A chain of arrows to what his man would hit."""
    for tail, tip in pairwise([pygame.Vector2(view.point(*centre(slam.start))), *_slam_tips(view, slam)]):
        along = (tip - tail).normalize() * view.scale
        across, neck = along.rotate(90), tip - 10 * along
        side = (tail + 4 * along, 1), (neck, 1), (neck, 6)
        points = [*(at + by * across for at, by in side), tip, *(at - by * across for at, by in side[::-1])]
        pygame.draw.polygon(picture, THREAT, points)
        pygame.draw.aalines(picture, THREAT, True, points)


def _draw_cursor(picture: pygame.Surface, view: View, tile: Tile) -> None:
    """Four corners, which show to either side of a man."""
    area, thick = view.area(*tile), max(2, round(2 * view.scale))
    across, down = TILE_WIDTH * view.scale / 5, TILE_HEIGHT * view.scale / 4
    for colour, width in (INK, thick + 2), (IVORY, thick):
        for x, inwards in (area.left, across), (area.right, -across):
            for y, upwards in (area.top, down), (area.bottom, -down):
                pygame.draw.lines(picture, colour, False, [(x + inwards, y), (x, y), (x, y + upwards)], width)
