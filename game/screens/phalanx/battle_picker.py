"""Choosing a battle, and who commands each side."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.ai.phalanx.generals import LEVELS
from game.engine.canvas import Canvas
from game.engine.input import Input
from game.engine.theme import DIM
from game.engine.timestep import STEP
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, dial, label, panel, turned
from game.input_map import CHOICES, Cmd
from game.narration.english import commas
from game.rules.phalanx.scenario import Scenario
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.company import remembered
from game.screens.common.seeds import SeedField
from game.screens.common.small_widgets import player_name
from game.screens.phalanx.battle_draft import from_nothing
from game.screens.phalanx.battle_editor import BattleEditor
from game.screens.phalanx.briefing import briefing
from game.screens.phalanx.start import begin
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.stage.phalanx.presenter import likely_clips
from game.stage.phalanx.stage import Stage
from game.storage.battles import DEFAULT_BATTLE, own_folder, read_battle, shipped_battles
from game.storage.errors import FileError
from game.storage.person import People, Person
from game.storage.reading import listed
from game.storage.replays.library import CHARGE, shipped_replays
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_COMMANDERS = (HUMAN, *LEVELS)
_LISTED = len(CHOICES)
_MAKE = Tip("Make a battle", "Raise two armies of your own, and save them as a battle file.")
_EDIT = Tip("Edit this battle", "Change its armies, field and briefing. A shipped battle is saved as a copy.")
_COMMAND = Tip(
    "Commander",
    "A person, or the computer at one of its levels. Two people share the screen; with none, you watch.",
)


def _order(entry: tuple[str, Scenario]) -> tuple[bool, int]:
    """The first battle, then those with a date from the earliest, and then the rest."""
    name, scenario = entry
    year = re.search(r"(\d+) BC", scenario.title)
    return name != DEFAULT_BATTLE, -int(year[1]) if year else 0


class BattlePicker(Screen):
    def __init__(self, app: App, pair: tuple[Person, Person] | None = None) -> None:
        super().__init__(app)
        self._pair = pair or remembered(app).pair
        self._shipped = dict(sorted(((name, read_battle(name)) for name in shipped_battles()), key=_order))
        self._own: dict[Path, Scenario] = {}
        faults: list[FileError] = []
        for path in listed(own_folder(), "*.toml"):
            try:
                self._own[path] = read_battle(str(path))
            except FileError as error:
                faults.append(error)
        if faults:
            others = commas(Path(it.path).name for it in faults[1:])
            app.notify(f"{faults[0]} Also left out: {others}." if others else str(faults[0]))
        self._players = {1: HUMAN, 2: HUMAN if pair else "veteran"}
        self._seed = SeedField(
            app,
            "The same seed raises the same men and rolls the same dice. Leave it empty for a new one.",
            19,
        )
        self._scroll = ScrollingList(_LISTED)
        self._choose(self._shipped[DEFAULT_BATTLE])
        self.focus = Cmd.GO_ON

    @property
    def _battles(self) -> list[Scenario]:
        return [*self._shipped.values(), *self._own.values()]

    def _path(self, scenario: Scenario) -> Path | None:
        """That of one of the player's own."""
        return next((path for path, it in self._own.items() if it is scenario), None)

    def _edit(self, scenario: Scenario) -> None:
        self.app.open(BattleEditor(self, scenario, self._path(scenario), self._saved, self._begin))

    def _saved(self, path: Path) -> None:
        self._own[path] = read_battle(str(path))
        self._choose(self._own[path])
        self._scroll.sought = ""
        self._scroll.top = len(self._shipped) + list(self._own).index(path) + 1 - _LISTED
        self.refresh()

    def _choose(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._setup = scenario.setup(0)
        try:
            field = read_field(scenario.map)
        except FileError:
            field = read_field(DEFAULT_FIELD)
        self._stage = Stage(self._setup.battle, field, self.app.sprites)
        self._stage.standards.shown = False
        self._stage.hoplite_sprites.foresee(likely_clips())
        # The enemy's front rank stands in the room that the panels leave.
        files = max(self._setup.battle.army(2).values(), key=lambda it: it.drill).files
        along, across = self._stage.actors.place(files[len(files) // 2].men[0].id)
        self._stage.look((along + 3, across - 1.5), 2)

    def step(self) -> None:
        self._stage.advance(STEP)

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self._stage.draw(canvas.bare())

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _command(self, side: int, by: int) -> None:
        self._players[side] = turned(_COMMANDERS, self._players[side], by)

    @property
    def _people(self) -> People:
        return self._pair if set(self._players.values()) == {HUMAN} else ()

    def _change_sides(self) -> None:
        self._pair = self._pair[1], self._pair[0]

    def _begin(self) -> None:
        players = self._players[1], self._players[2]
        try:
            begin(self.app, self._scenario, players, self._seed.seed(self._scenario.seed), self._people)
        except FileError as error:
            self.app.notify(str(error))

    def layout(self) -> Iterator[Node]:
        scenario = self._scenario
        swap = button("Change sides", self._change_sides, "change sides", size=18) if self._people else None
        locked = label("Fought as drawn up", 18, DIM) if scenario.locked else None
        about = panel(
            briefing(self._setup, self._commander),
            row(label("Seed", 20, DIM), self._seed.widget().sized(240, 36), SPRING, locked, swap, gap=16),
            heading=scenario.title,
            pad=(24, 16),
        )
        go = "To the muster" if HUMAN in self._players.values() else "Watch the battle"
        onward = button(go, self._begin, Cmd.GO_ON, primary=True)
        back = button("Back", self.back, Cmd.BACK)
        charge = button(
            "Watch a charge", partial(self.app.go, routes.Watch(shipped_replays()[CHARGE])), "charge"
        )
        new = button("Make a battle", lambda: self._edit(from_nothing()), "make", size=20, tip=_MAKE)
        edit = button("Edit this battle", partial(self._edit, scenario), "edit", size=20, tip=_EDIT)
        left = column(self._list(), SPRING, row(back.grown(), charge)).sized(330)
        foot = row(new.grown(), edit.grown(), onward.sized(300, 52))
        yield row(left, SPRING, column(about.sized(720, 616).anchored(y=0).grown(), foot, gap=12)).padded(20)

    def _commander(self, side: int) -> Node:
        who = self._pair[side - 1].name if self._people else player_name(self._players[side])
        turn = partial(self._command, side)
        return dial("", who, turn, name=f"commander {side}", size=21, tip=_COMMAND).padded(0, 2, 0, 4)

    def _lines(self) -> Iterator[Node]:
        headed = False
        for place, it in enumerate(self._scroll.shown(self._battles, lambda it: it.title)):
            if (path := self._path(it)) and not headed:
                headed = True
                yield label("Your own", 18, DIM, "centre")
            yield button(
                it.title,
                partial(self._choose, it),
                f"battle {place}",
                command=CHOICES[place],
                size=20,
                chosen=it is self._scenario,
                tip=Tip(it.title, str(path)) if path else None,
            )

    def _list(self) -> Node:
        lines = column(self._lines(), gap=3)
        return panel(self._scroll.with_bar(lines), self._scroll.filter_field(), heading="The phalanx")
