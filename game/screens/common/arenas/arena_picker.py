"""Choosing the arena."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.engine.input import Input, gives
from game.engine.theme import DIM, GOLD, INK, RED, TEXT, Colour
from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.layout import Node, Slot, column, row, stack
from game.engine.widgets.standard import button, label, panel, prose, turned
from game.engine.widgets.widget import Widget
from game.grid.terrain import Fixture
from game.input_map import Cmd
from game.narration.english import commas
from game.screens.base import App
from game.screens.common.arenas import arena_cards as faces
from game.screens.common.arenas.arena_list import SHIPPED, ArenaList, legible
from game.screens.common.arenas.map_summary import MapSummary
from game.screens.common.carousel import Carousel
from game.screens.common.menu_screen import MenuScreen, full_page
from game.storage.errors import FileError
from game.storage.places import home
from game.storage.tiled.layout import Layout
from game.storage.tiled.starter_map import copy_map
from game.tip import Tip

CARDS = 6
_MOST_WARNINGS, _LONGEST_PATH = 3, 56
_CHANGES = {
    Fixture.TRAPDOOR: (
        "Trapdoors",
        "The trapdoor nearest each man rattles for a round, then springs its spikes.",
    ),
    Fixture.FIRE: ("Fire", "The fire creeps towards each man. A tile smoulders for a round before it burns."),
}
"""For the ground that changes in a bout: a card's badge, and how it changes."""


class ArenaPicker(MenuScreen):
    def __init__(
        self, app: App, arena_list: ArenaList, start: Path, men: Sequence[int], done: Callable[[Path], None]
    ) -> None:
        """`men` are how many are booked on each side."""
        super().__init__(app)
        self._arena_list, self._men, self._done = arena_list, men, done
        self._carousel = Carousel(CARDS)
        # A tileset or an image may have been mended, which a map's own date does not show.
        for path in arena_list.paths[len(arena_list.shipped) :]:
            arena_list.forget(path)
        self.show(start)

    def show(self, path: Path) -> None:
        self._arena_list.look_again()
        paths = self._arena_list.paths
        self.shown = path if path in paths else paths[0]
        self._carousel.reveal(paths.index(self.shown))
        self.focus = self._name(self.shown)
        self.refresh()

    def _name(self, path: Path) -> str:
        return path.stem if path in self._arena_list.shipped else str(path)

    def _turn(self, focused: Path, way: int) -> None:
        self.show(turned(self._arena_list.paths, focused if self.app.by_keyboard else self.shown, way))

    def take(self, given: Input) -> None:
        if gives(given, Cmd.START, Cmd.END):
            self.show(self._arena_list.paths[-1 if gives(given, Cmd.END) else 0])

    def _press_card(self, path: Path) -> None:
        if path != self.shown:
            self.show(path)
        elif self._refusal:
            self.app.notify(self._refusal)
        else:
            self._choose()

    @property
    def _refusal(self) -> str:
        found = self._arena_list[self.shown]
        return "Mend this map in Tiled and save it, or choose another." if found and found.fault else ""

    def _choose(self) -> None:
        self.back()
        self._done(self.shown)

    def _new_map(self) -> None:
        try:
            self.show(copy_map().absolute())
        except FileError as error:
            self.app.notify(str(error))

    def step(self) -> None:
        arena_list = self._arena_list
        # So that a map saved in Tiled shows here without a click.
        if self.app.steps % STEPS_A_SECOND == 0 and arena_list.look_again():
            focus = self.focus
            self.show(self.shown)
            self.focus = focus if self.named(focus) else self.focus
        if arena_list.work_on([self.shown, *self._carousel.shown(arena_list.paths)]):
            self.refresh()

    def layout(self) -> Iterator[Node]:
        found, placard = self._arena_list[self.shown], Slot()
        vista = faces.vista(found.picture if found else None, "" if found else "Reading the map…")
        notes = column(self._notes(found.layout if found else None), gap=4).sized(432)
        tip = Tip("New map", "Copies the starter map and its tilesets to your folder, to edit in Tiled.")
        folder = (
            label("Drop a Tiled map on this window, or keep it in", colour=DIM),
            label(legible(str(home() / "maps"))),
        )
        foot = row(
            button("Back", self.back, Cmd.BACK).sized(120).anchored(),
            button("New map", self._new_map, "new map", tip=tip).sized(130).anchored(),
            column(folder, gap=0).anchored(None).grown(),
            button("Choose", self._choose, Cmd.GO_ON, size=28, primary=True, refusal=self._refusal).sized(
                270
            ),
            gap=12,
        )
        yield full_page(
            panel(row(stack(vista, placard.padded(16)).grown(), notes, gap=18).grown(), pad=(14,)).grown(),
            self._carousel.layout(self._arena_list.paths, self._card, "arenas").sized(height=144),
            panel(foot),
        )
        if found and (words := _warning(found)):
            heading, text, edge = words
            told = label(heading, 22, edge), prose(legible(text), 20)
            yield placard.fill(panel(told, edge=edge, ground=INK, pad=(16, 10), gap=2).anchored(None, 1))

    def _notes(self, layout: Layout | None) -> Iterator[Node]:
        path = self.shown
        yield label(self._arena_list.title(path), 30, GOLD, "centre", title=True)
        if path in self._arena_list.shipped:
            yield prose(SHIPPED.get(path.stem, ""), 21, align="centre").sized(height=52)
        else:
            yield column(
                label(legible(path.name), 21, align="centre"),
                label(_tail(path.parent), 17, DIM, "centre"),
                gap=0,
            )
        if layout is None:
            return
        yield faces.plan(layout).padded(0, 4).grown()
        yield faces.legend().sized(height=42).padded(24, 0, 0, 0)
        floor, (ones, twos) = faces.floor_of(layout.grid), map(len, layout.spawns)
        yield label(
            f"{floor.width} × {floor.height} metres, with room for {ones} against {twos}", 21, TEXT, "centre"
        )
        if ones < self._men[0] or twos < self._men[1]:
            remark, colour = f"Too few spawns for your {self._men[0]} against {self._men[1]}", RED
        else:
            lying = list(dict.fromkeys(name for _, name in layout.weapons))
            words = "On the ground: {}, and more" if len(lying) > 3 else "On the ground: {}"
            remark, colour = words.format(legible(commas(lying[:3]))) if lying else "", DIM
        yield label(remark, 20, colour, "centre")

    def _card(self, path: Path) -> Node:
        arena_list = self._arena_list
        found = arena_list[path] or MapSummary()
        badges = ["Yours"] * (path not in arena_list.shipped) + [badge for badge, _ in _changes(found)]
        badge = "Needs mending" if found.fault else " · ".join(badges)
        drawn = faces.card(
            arena_list.title(path), found.thumbnail, badge, bool(found.fault), path == self.shown
        )
        return Widget(
            drawn, self._name(path), partial(self._press_card, path), adjust=partial(self._turn, path)
        )


def _changes(found: MapSummary) -> list[tuple[str, str]]:
    present = found.layout.grid.fixtures if found.layout else {}
    return [words for fixture, words in _CHANGES.items() if fixture in present]


def _warning(found: MapSummary) -> tuple[str, str, Colour] | None:
    """The most pressing thing to know about a map, if there is any."""
    if found.fault:
        return "This map cannot be played yet", found.fault, RED
    if found.warnings:
        more = len(found.warnings) - _MOST_WARNINGS
        text = " ".join(found.warnings[:_MOST_WARNINGS]) + f" “harena check” lists {more} more." * (more > 0)
        return "It plays, but not quite as Tiled shows it", text, GOLD
    changes = _changes(found)
    return ("This ground changes", " ".join(how for _, how in changes), GOLD) if changes else None


def _tail(folder: Path) -> str:
    text = legible(str(folder))
    return text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
