"""Before a team fight, a person stands his men where he likes in his side's starting zone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.input import Input, Moved, Pressed, Released, direction, with_keys
from game.engine.theme import DIM, GOLD, TEXT, Box, colour_of, livery_of
from game.engine.widgets.layout import SPRING, Node, Slot, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, pressable, prose
from game.engine.widgets.widget import Widget
from game.figures.sprites import portrait
from game.grid.starting_zones import starting_zones
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.screens.base import App, Screen
from game.screens.common.arena_hud.cards import bust, head_of
from game.screens.common.small_widgets import name_plate
from game.stage.arena.actor import centre
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.camera_control import CameraControl
from game.stage.projection import View

_HELP = "Drag a man to a shaded tile. Or choose him with {focus next}, and move him with {arrows}."


def choose_places(
    app: App, setup: Setup, arena: Path, sides: Collection[int], then: Callable[[Setup], object]
) -> None:
    """Goes straight on, unless one of these sides has more than one man."""
    if teams := [side for side in sides if sum(man.side == side for man in setup.fighters) > 1]:
        app.open(StartingPlaces(app, setup, arena, teams, then))
    else:
        then(setup)


class _Zones:
    """Each side's zone, shaded on the sand."""

    def __init__(self, tiles: Mapping[int, frozenset[Tile]], men: Iterable[Fighter]) -> None:
        self._grounds = {man.side: livery_of(man).ground for man in men}
        self._tiles = [(side, tile) for side in tiles for tile in tiles[side]]

    def area(self, view: View) -> pygame.Rect:
        first, *rest = (view.area(*tile) for _, tile in self._tiles)
        return first.unionall(rest)

    def draw(self, picture: pygame.Surface, view: View) -> None:
        gap = round(3 * view.scale)
        for side, tile in self._tiles:
            area = view.area(*tile).inflate(-gap, -gap)
            shade = pygame.Surface(area.size, pygame.SRCALPHA)
            shade.fill((*self._grounds[side], 105))
            pygame.draw.rect(shade, (*TEXT, 190), shade.get_rect(), max(1, gap // 2))
            picture.blit(shade, area)


class StartingPlaces(Screen):
    def __init__(
        self, app: App, setup: Setup, arena: Path, sides: Collection[int], then: Callable[[Setup], object]
    ) -> None:
        super().__init__(app)
        self.setup = self._marks = setup
        self._then = then
        ones, twos = ([man.at for man in setup.fighters if man.side == side] for side in (1, 2))
        zones, lying = starting_zones(setup.grid, ones, twos), {it.at for it in setup.sand} - {*ones, *twos}
        self._tiles = {side: zones[side - 1] - lying for side in sides}
        self._all_tiles = zones[0] | zones[1]
        self.zones = _Zones(self._tiles, reversed(setup.fighters))
        self._men = [who for who, man in enumerate(setup.fighters) if man.side in sides]
        self.stage = Stage(setup.bout, backdrop_for(setup.grid, arena), app.sprites)
        self._camera_control = CameraControl(self.stage.camera)
        self._room, self._framed = Slot(), Box(0, 0, 0, 0)
        self._drag: tuple[Setup, Tile] | None = None
        """How they stood when he was taken hold of, and the way from the pointer's tile to his."""
        self._choose(self._men[0])
        self.focus = Cmd.GO_ON

    def _choose(self, who: int) -> None:
        self._chosen = who
        self._show(self.setup)

    def _show(self, setup: Setup) -> None:
        self.setup = setup
        # The man whose turn it is has the gold ring.
        self.stage.cut_to(setup.bout.with_turn(fighter=self._chosen))

    @property
    def _zone(self) -> frozenset[Tile]:
        return self._tiles[self.setup.fighters[self._chosen].side]

    def _move(self, setup: Setup, to: Tile) -> None:
        """He changes places with whoever is there."""
        left = setup.fighters[self._chosen].at
        swapped = {left: to, to: left}
        men = tuple(replace(man, at=swapped.get(man.at, man.at)) for man in setup.fighters)
        self._show(replace(setup, fighters=men))

    def _nudge(self, across: int, down: int) -> None:
        """To the nearest free tile that way."""
        x, y = self.setup.fighters[self._chosen].at
        ahead = [
            (abs((it[0] - x) * down + (it[1] - y) * across), far, it)
            for it in self._zone - self.setup.bout.blocked()
            if (far := (it[0] - x) * across + (it[1] - y) * down) > 0
        ]
        if ahead:
            self._move(self.setup, to := min(ahead)[-1])
            self.stage.camera.keep_in_view(centre(to))

    def _fight(self) -> None:
        self.back()
        self._then(self.setup)

    def handle(self, given: Input) -> None:
        if way := direction(given):
            self._nudge(*way)
        else:
            super().handle(given)
        if (who := next((it for it in self._men if self.focus == f"man {it}"), self._chosen)) != self._chosen:
            self._choose(who)

    def take(self, given: Input) -> None:
        men, (x, y) = self.setup.fighters, self.stage.tile_at(self.app.pointer)
        if isinstance(given, Pressed) and (who := self._pointed_at()) in self._men:
            self._choose(who)
            self.focus, self._drag = Cmd.GO_ON, (self.setup, (men[who].at[0] - x, men[who].at[1] - y))
        elif isinstance(given, Pressed) and (x, y) in self._zone:
            self._drag = self.setup, (0, 0)
            self._move(self.setup, (x, y))
        elif self._drag and isinstance(given, Moved):
            before, (across, down) = self._drag
            if (to := (x + across, y + down)) in self._zone and to != men[self._chosen].at:
                self._move(before, to)
        elif self._drag and isinstance(given, Released):
            self._drag = None
        elif self._camera_control.take(given, self.app.pointer):
            self.app.notify("He must start on one of his side’s shaded tiles.")

    def _pointed_at(self) -> int | None:
        """By his body, or the tile that he stands on."""
        if (who := self.stage.fighter_at(self.app.pointer)) is not None:
            return who
        tile = self.stage.tile_at(self.app.pointer)
        return next((who for who, man in enumerate(self.setup.fighters) if man.at == tile), None)

    def step(self) -> None:
        self.stage.camera.steer(self.app.controls.held)
        self.stage.camera.step()
        self.stage.step()

    def layout(self) -> Iterator[Node]:
        heading = label("Starting places", 26, GOLD, "centre", title=True)
        foot = row(
            row(map(self._card, self._men), gap=4),
            SPRING,
            button("Back", self.back, Cmd.BACK, size=20).sized(104),
            button("Reset", partial(self._show, self._marks), "reset", command=Cmd.UNDO, size=20).sized(104),
            button("Fight", self._fight, Cmd.GO_ON, size=28, primary=True).sized(184),
            gap=6,
        )
        told = panel(heading, prose(with_keys(_HELP), colour=DIM, align="centre"), pad=(16, 6), gap=0)
        page_of = column(told.sized(780).anchored(), self._room, panel(foot.sized(height=52), pad=(10, 7)))
        yield page_of.padded(16, 8)

    def _card(self, who: int) -> Node:
        man = self.setup.fighters[who]
        names = column(label(man.name, 19), label(man.type.capitalize(), 16, DIM), gap=0)
        head = bust(self.app.sprites.get(portrait, head_of(man), 44), livery_of(man)).sized(44)
        card = Widget(
            pressable(who == self._chosen), f"man {who}", partial(self._choose, who), caption=man.name
        )
        parts = row(head, names.sized(100) if len(self._men) < 6 else None, gap=4)
        return card.holding(parts.grown(), pad=(4,))

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if self.widgets and self._framed != self._room.box:
            self._framed = self._room.box
            (left, right), (top, bottom) = (
                (min(it), max(it) + 1) for it in zip(*self._all_tiles, strict=True)
            )
            self.stage.camera.fit(Box(left, top - 1.5, right - left, bottom - top + 1.5), self._framed, 1.6)
        self.stage.list_on(canvas, between, between, self)

    @property
    def target(self) -> int:
        return self._chosen

    @property
    def pointed_at(self) -> Tile:
        return self.setup.fighters[self._chosen].at

    def draw_underfoot(self, canvas: Canvas, view: View) -> None:
        tile = self.stage.tile_at(self.app.pointer)
        if tile in self._zone and not (self.app.by_keyboard or self._drag) and self._pointed_at() is None:
            area = view.area(*tile)
            canvas.shape(area, pygame.draw.rect, GOLD, tuple(area), max(2, round(3 * view.scale)))

    def draw_overhead(self, canvas: Canvas, view: View, page_scale: float, figures: object) -> None:
        man = self.setup.fighters[self._chosen]
        above = self.stage.camera.on_page((man.at[0] + 0.5, man.at[1] - 2.2))
        canvas.blits(name_plate(man.name, colour_of(man), True, above).blits(Pen(canvas.picture, page_scale)))
