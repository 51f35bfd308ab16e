"""Choosing a battle, and who commands each side."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.ai.phalanx.generals import LEVELS
from game.engine.theme import DIM, Box
from game.engine.timestep import STEP
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, field, label, panel, turned
from game.engine.widgets.text import text_height
from game.engine.widgets.widget import Entry, Tip, Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import CHOICES, Cmd
from game.rules.phalanx.scenario import Levy, Scenario
from game.rules.phalanx.terms import SIDES
from game.screens.base import App, Screen
from game.screens.phalanx.current_battle import HUMAN
from game.screens.phalanx.start import SEEDS, begin
from game.stage.phalanx import colours
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.stage.phalanx.presenter import repertoire
from game.stage.phalanx.stage import Stage
from game.storage.battles import read_battle, shipped_battles
from game.storage.errors import FileError
from game.storage.places import home
from game.storage.reading import listed

_COMMANDERS = (HUMAN, *LEVELS)
_LISTED = 7
_BRIEFING_WIDTH = 644
"""Less than its box, since letters run wide in a small window."""
_COMMAND = Tip(
    "Commander",
    "A person, or the computer at one of its levels. Two people share the screen; with none, you watch.",
)
_SEED = Tip(
    "Seed", "The same seed raises the same men and rolls the same dice. Leave it empty for a new one."
)


@face
def _levy(pen: Pen, levy: Levy, dye: str) -> None:
    pen.sprite(badge(levy.city, dye), (14, 14), 0.54)
    room = pen.text(f"{levy.men} men, drill {levy.drill}", (pen.box.width - 2, 14), 17, DIM, "right")
    pen.text(levy.name, (34, 14), 19, fit=pen.box.width - room - 44)


@face
def _briefing(pen: Pen, text: str, size: int) -> None:
    pen.prose(text, pen.box._replace(width=_BRIEFING_WIDTH), size)


class BattlePicker(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._battles: list[Scenario] = []
        shipped = sorted(shipped_battles(), key=lambda name: (name != "sparta", name == "hellas", name))
        faults: list[FileError] = []
        for name in (*shipped, *map(str, listed(home() / "battles", "*.toml"))):
            try:
                self._battles.append(read_battle(name))
            except FileError as error:
                faults.append(error)
        if faults:
            others = ", ".join(Path(it.path).name for it in faults[1:])
            app.notify(f"{faults[0]} Also left out: {others}." if others else str(faults[0]))
        self._players = {1: HUMAN, 2: "veteran"}
        self._seed = ""
        self._page = 0
        self._choose(self._battles[0])
        self.focus = Cmd.GO_ON

    def _choose(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._battle = scenario.setup(0).battle
        self._stage = Stage(self._battle, read_field(DEFAULT_FIELD), self.app.sprites)
        self._stage.hoplite_sprites.foresee(repertoire())
        # The enemy's front rank stands in the room that the panels leave.
        files = max(self._battle.army(2).values(), key=lambda it: it.drill).files
        along, across = self._stage.actors.place(files[len(files) // 2].men[0].id)
        self._stage.look((along + 3, across - 1.5), 2)

    def step(self) -> None:
        self._stage.advance(STEP)

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        self._stage.draw(picture)

    def _command(self, side: int, by: int) -> None:
        self._players[side] = turned(_COMMANDERS, self._players[side], by)

    def _type_seed(self, text: str) -> None:
        self._seed = "".join(digit for digit in text if digit in "0123456789")

    def _begin(self) -> None:
        seed = int(self._seed) if self._seed else self._scenario.seed
        players = self._players[1], self._players[2]
        try:
            begin(self.app, self._scenario, players, random.randrange(SEEDS) if seed is None else seed)
        except FileError as error:
            self.app.notify(str(error))

    def layout(self) -> Iterator[Widget]:
        yield from self._list()
        scenario, box = self._scenario, Box(540, 20, 720, 616)
        yield Widget(box, panel(scenario.title))
        size = next(
            (size for size in (22, 20, 18) if text_height(scenario.briefing, _BRIEFING_WIDTH, size) <= 196),
            16,
        )
        yield Widget(box.part(28, 72, 684, 200), _briefing(scenario.briefing, size))
        for side, army, x in zip(SIDES, scenario.armies, (28, 372), strict=True):
            name = label(army.name, 22, colours.ink(self._battle, side), title=True)
            yield Widget(box.part(x, 280, 320, 30), name)
            who = "a person" if self._players[side] == HUMAN else f"computer: {self._players[side]}"
            command = partial(self._command, side)
            yield from dial(
                box.part(x, 316, 320, 38), "", who, command, name=f"commander {side}", size=21, tip=_COMMAND
            )
            for row, levy in enumerate(army.levies):
                yield Widget(
                    box.part(x, 368 + row * 33, 320, 30), _levy(levy, colours.dye(self._battle, side))
                )
        yield Widget(box.part(28, 556, 60, 36), label("Seed", 20, DIM))
        entry = Entry(self._seed, self._type_seed, 19)
        yield field(box.part(88, 556, 260, 36), "seed", entry, "any", _SEED)
        watching = HUMAN not in self._players.values()
        go = "Watch the battle" if watching else "To the muster"
        yield button(Box(960, 648, 300, 52), go, self._begin, Cmd.GO_ON, primary=True)
        yield button(Box(20, 656, 160, 44), "Back", self.back, Cmd.BACK)

    def _list(self) -> Iterator[Widget]:
        pages = -(-len(self._battles) // _LISTED)
        listed = self._battles[self._page * _LISTED :][:_LISTED]
        box = Box(20, 20, 330, 78 + 44 * (len(listed) + (pages > 1)))
        yield Widget(box, panel("The phalanx"))
        for row, scenario in enumerate(listed):
            choose, chosen = partial(self._choose, scenario), scenario is self._scenario
            place, key = box.part(12, 68 + 44 * row, 306, 40), CHOICES[row]
            yield button(place, scenario.title, choose, f"battle {row}", command=key, size=21, chosen=chosen)
        if pages > 1:
            yield from dial(
                box.part(12, 68 + 44 * len(listed), 306, 40),
                "Page",
                f"{self._page + 1} of {pages}",
                lambda by: setattr(self, "_page", (self._page + by) % pages),
                name="page",
            )
