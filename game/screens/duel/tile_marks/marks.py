"""What is drawn on the sand to show where a plan leads."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame

from game.engine.theme import BLOOD, EMBER, GOLD, INK, NAVY, PANEL, TEXT, Colour, Point
from game.engine.widgets.standard import chip
from game.engine.widgets.text import text_width
from game.grid.terrain import Terrain, Tile
from game.narration.arena.wording import percent, signed
from game.rules.arena.attacks import Attack, arms
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.guards import GiveGround
from game.rules.arena.reply import reply
from game.rules.arena.terms import Style
from game.rules.arena.wounds import HAZARD_DAMAGE
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import SlamArrow
from game.screens.duel.intent import Intent
from game.screens.duel.tile_marks.flanks import Flanks
from game.screens.duel.tile_marks.zones import IVORY, THREAT, zones
from game.stage.arena.actor import centre
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH, View

Tag = tuple[Point, str, Colour]


class Marks:
    """The paths, outlines and tags of one plan. They are worked out once, and drawn every frame."""

    def __init__(self, intent: Intent, plan: Plan | None, advised: bool = False) -> None:
        """An `advised` plan is the hint's, which owes nothing to the player's own choices."""
        bout, waypoints = intent.bout, () if advised else intent.waypoints
        self._cursor, self._waypoints = intent.cursor, waypoints
        weapon = arms(bout)[intent.weapon]
        self.flanks = None if bout.actor.grappling else Flanks(bout, intent.target, weapon.reach or 1)
        self.zones = zones(bout, waypoints)
        self._trails: list[tuple[list[Tile], Colour]] = []
        self._outlined = [(tile, IVORY) for tile in intent.landings if not advised]
        self.tags: list[Tag] = []
        self.slam: SlamArrow | None = None
        self._view: View | None = None
        self._beads: list[tuple[pygame.Surface, pygame.Rect]] = []
        if plan and not plan.refusal:
            self._chart(plan)
        elif waypoints:
            self._trails.append(([bout.actor.at, *reachable(bout, waypoints)[waypoints[-1]].path], IVORY))

    def _chart(self, plan: Plan) -> None:
        bout, arrived = plan.bout, plan.arrived
        if plan.move:
            route = plan.move.route(bout)
            self._trails.append(([bout.actor.at, *route.path], IVORY))
            self._outlined.append((plan.move.to, IVORY))
            self._tag(plan.move.to, f"{route.ap} AP", PANEL)
            for tile in route.path:
                if bout.grid[tile] is Terrain.HAZARD:
                    self._tag(tile, signed(-HAZARD_DAMAGE), BLOOD)
        for attack in plan.provokes:
            self._outlined.append((attack.at, THREAT))
            self._tag(attack.at, f"Free attack {percent(attack.odds.chance or 0)}", BLOOD)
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
        if odds.chance is not None:
            self._outlined.append((target, GOLD))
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
        self.slam = slam
        self._outlined.append((slam.into, THREAT))
        self._tag(slam.into, slam.text, BLOOD)

    def _tag(self, tile: Tile, text: str, ground: Colour) -> None:
        self.tags.append(((tile[0] + 0.5, tile[1] + 0.95), text, ground))

    @property
    def _trodden(self) -> set[Tile]:
        return {tile for tiles, _ in self._trails for tile in tiles}

    def draw_underfoot(self, picture: pygame.Surface, view: View) -> None:
        thick = max(1, round(2 * view.scale))
        if self.flanks:
            self.flanks.draw(picture, view, self._trodden)
        for tile, colour in self._outlined:
            pygame.draw.rect(picture, colour, view.area(*tile).inflate(-thick, -thick), thick * 3 // 2)
        if self._view != view:
            self._view = view
            self._beads = [(bead, bead.get_rect(center=at)) for bead, at in self._string_beads(view)]
        picture.fblits(self._beads)

    def _string_beads(self, view: View) -> Iterator[tuple[pygame.Surface, pygame.Vector2]]:
        for tiles, colour in self._trails:
            for start, end in pairwise(pygame.Vector2(view.point(*centre(tile))) for tile in tiles):
                count = max(2, round(start.distance_to(end) / (14 * view.scale)))
                for bead in range(1, count + 1):
                    yield _bead(3 * view.scale, colour), start.lerp(end, bead / count)
        for tile in self._waypoints:
            yield _bead(8 * view.scale, GOLD), pygame.Vector2(view.point(*centre(tile)))

    def draw_overhead(self, picture: pygame.Surface, view: View, page_scale: float) -> None:
        if self.flanks:
            self.flanks.draw_over_men(picture, view, self._trodden)
        if self.slam:
            _draw_slam(picture, view, self.slam)
        if self._cursor:
            draw_cursor(picture, view, self._cursor)
        taken: list[pygame.Rect] = []
        for place, text, ground in self.tags:
            size = round((text_width(text, 17) + 10) * page_scale), round(20 * page_scale)
            tag = chip(text, TEXT, INK, ground).picture(size, page_scale)
            area = tag.get_rect(center=view.point(*place))
            while area.collidelist(taken) >= 0:
                area.y += area.height
            taken.append(area)
            picture.blit(tag, area)


@lru_cache(maxsize=16)
def _bead(radius: float, colour: Colour) -> pygame.Surface:
    half = round(radius * 1.2) + 3
    bead = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    pygame.draw.aacircle(bead, INK, (half, half), radius * 1.2 + 1)
    pygame.draw.aacircle(bead, colour, (half, half), radius)
    return bead


def _draw_slam(picture: pygame.Surface, view: View, slam: SlamArrow) -> None:
    """A dot where the foe would strike from, and an arrow to what his man would hit."""
    tiles = slam.striker, slam.start, slam.into
    striker, start, end = (pygame.Vector2(view.point(*centre(tile))) for tile in tiles)
    dot = _bead(5 * view.scale, THREAT)
    picture.blit(dot, dot.get_rect(center=striker))
    if start == end:
        return
    along = (end - start).normalize() * view.scale
    across, tail, neck = along.rotate(90), start + 12 * along, end - 15 * along
    side = (tail, 3), (neck, 3), (neck, 10)
    points = [*(at + by * across for at, by in side), end, *(at - by * across for at, by in reversed(side))]
    pygame.draw.polygon(picture, THREAT, points)
    pygame.draw.aalines(picture, IVORY, True, points)


def draw_cursor(picture: pygame.Surface, view: View, tile: Tile) -> None:
    """Four corners, which show over a man without hiding him."""
    area, thick = view.area(*tile), max(2, round(2 * view.scale))
    across, down = TILE_WIDTH * view.scale / 5, TILE_HEIGHT * view.scale / 4
    for colour, width in (INK, thick + 2), (IVORY, thick):
        for x, inwards in (area.left, across), (area.right, -across):
            for y, upwards in (area.top, down), (area.bottom, -down):
                pygame.draw.lines(picture, colour, False, [(x + inwards, y), (x, y), (x, y + upwards)], width)
