"""Choosing a battle, and who commands each side."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.ai.phalanx.generals import LEVELS
from game.engine.canvas import Canvas
from game.engine.input import Input
from game.engine.theme import DIM
from game.engine.timestep import STEP
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, dial, label, panel, prose, turned
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import face
from game.figures.hoplite.dyeing import badge
from game.input_map import CHOICES, Cmd
from game.narration.english import commas
from game.rules.phalanx.scenario import Levy, Scenario
from game.rules.phalanx.terms import SIDES
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.company import remembered
from game.screens.common.seeds import SeedField
from game.screens.common.small_widgets import player_name
from game.screens.phalanx.start import begin
from game.stage.phalanx import colours
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.stage.phalanx.presenter import likely_clips
from game.stage.phalanx.stage import Stage
from game.storage.battles import read_battle, shipped_battles
from game.storage.errors import FileError
from game.storage.person import People, Person
from game.storage.places import home
from game.storage.reading import listed
from game.storage.replays.library import CHARGE, shipped_replays
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_COMMANDERS = (HUMAN, *LEVELS)
_LISTED = 7
_COMMAND = Tip(
    "Commander",
    "A person, or the computer at one of its levels. Two people share the screen; with none, you watch.",
)


@face
def _levy(pen: Pen, levy: Levy, blazon: str, dye: str) -> None:
    pen.sprite(badge(blazon, dye), (14, 14), 0.54)
    room = pen.text(f"{levy.men} men, drill {levy.drill}", (pen.box.width - 2, 14), 17, DIM, "right")
    pen.text(levy.name, (34, 14), 19, fit=pen.box.width - room - 44)


class BattlePicker(Screen):
    def __init__(self, app: App, pair: tuple[Person, Person] | None = None) -> None:
        super().__init__(app)
        self._pair = pair or remembered(app).pair
        self._battles: list[Scenario] = []
        shipped = sorted(shipped_battles(), key=lambda name: (name != "sparta", name == "hellas", name))
        faults: list[FileError] = []
        for name in (*shipped, *map(str, listed(home() / "battles", "*.toml"))):
            try:
                self._battles.append(read_battle(name))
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
        self._choose(self._battles[0])
        self.focus = Cmd.GO_ON

    def _choose(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._battle = scenario.setup(0).battle
        self._stage = Stage(self._battle, read_field(DEFAULT_FIELD), self.app.sprites)
        self._stage.hoplite_sprites.foresee(likely_clips())
        # The enemy's front rank stands in the room that the panels leave.
        files = max(self._battle.army(2).values(), key=lambda it: it.drill).files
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
        size = next((it for it in (22, 20, 18) if text_height(scenario.briefing, 660, it) <= 196), 16)
        swap = button("Change sides", self._change_sides, "change sides", size=18) if self._people else None
        about = panel(
            prose(scenario.briefing, size).padded(0, 6).grown(),
            row(map(self._army, SIDES), gap=24, even=True).sized(height=256),
            row(label("Seed", 20, DIM), self._seed.widget().sized(260, 36), SPRING, swap, gap=16),
            heading=scenario.title,
            pad=(28, 20),
        )
        go = "To the muster" if HUMAN in self._players.values() else "Watch the battle"
        onward = button(go, self._begin, Cmd.GO_ON, primary=True)
        back = button("Back", self.back, Cmd.BACK)
        charge = button(
            "Watch a charge", partial(self.app.go, routes.Watch(shipped_replays()[CHARGE])), "charge"
        )
        left = column(self._list(), SPRING, row(back.grown(), charge)).sized(330)
        right = column(about.sized(720, 600).anchored(y=0).grown(), onward.sized(300, 52).anchored(1), gap=12)
        yield row(left, SPRING, right).padded(20)

    def _army(self, side: int) -> Node:
        army, dye = self._scenario.armies[side - 1], colours.dye(self._battle, side)
        who = self._pair[side - 1].name if self._people else player_name(self._players[side])
        return column(
            label(army.name, 22, colours.ink(self._battle, side), title=True),
            dial(
                "", who, partial(self._command, side), name=f"commander {side}", size=21, tip=_COMMAND
            ).padded(0, 4, 0, 8),
            (
                _levy(levy, colours.blazon(self._battle, it), dye).sized(height=30)
                for levy, it in zip(army.levies, self._battle.army(side).values(), strict=True)
            ),
            gap=3,
        ).sized(0)

    def _list(self) -> Node:
        lines: list[Node] = [
            button(
                it.title,
                partial(self._choose, it),
                f"battle {place}",
                command=CHOICES[place],
                size=21,
                chosen=it is self._scenario,
            )
            for place, it in enumerate(self._scroll.shown(self._battles, lambda it: it.title))
        ]
        return panel(
            self._scroll.with_bar(column(lines, gap=4)), self._scroll.filter_field(), heading="The phalanx"
        )
