"""The player's careers, and founding another."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine.input import Input
from game.engine.theme import DIM, GOLD, TEXT, livery
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, field, label, panel, prose, shade
from game.engine.widgets.widget import Entry, Widget
from game.input_map import Cmd
from game.narration.arena.wording import signed
from game.narration.ludus.stories import standing
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import fighter
from game.rules.ludus.road import found
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.dialogs import Confirm
from game.screens.common.menu_screen import MenuScreen
from game.screens.common.seeds import SeedField
from game.screens.common.small_widgets import unreadable
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.screen import CareerHelp, School
from game.storage.errors import FileError
from game.storage.ludus import career_folder
from game.storage.ludus.after_tuning import fitted
from game.storage.ludus.circuit import load_circuit
from game.storage.ludus.file import read_career
from game.storage.replays.replay import plain

_LONGEST_NAME = 28
_OWNERS = "Batiatus", "Aurelius", "Festus", "Lentulus", "Scaurus", "Ampliatus", "Mestrius", "Salvius"


def open_career(app: App, path: Path, circuit: Circuit | None = None) -> None:
    try:
        circuit = circuit or load_circuit(app.content)
        career = read_career(path, circuit)
        app.open(School(CurrentCareer(app, career, career_folder.CareerFile(path, circuit, career))))
    except FileError as error:
        app.notify(str(error))


class CareerList(MenuScreen):
    commands = Cmd.START, Cmd.END

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._circuit = load_circuit(app.content)
        self._scroll = ScrollingList(4)
        self._names: dict[Path, str] = {}
        self._name, self._difficulty = "", self._circuit.usual_difficulty
        self._seed = SeedField(
            app, "The same seed and the same choices give the same career. Leave it empty for a new one."
        )
        self.focus = "open 1"

    @property
    def _usual_name(self) -> str:
        return f"The School of {_OWNERS[len(career_folder.careers()) % len(_OWNERS)]}"

    def _found(self) -> None:
        seed = self._seed.seed()
        career = found(self._circuit, plain(self._name).strip() or self._usual_name, self._difficulty, seed)
        current = CurrentCareer(
            self.app, career, career_folder.CareerFile(career_folder.new_path(), self._circuit, None)
        )
        current.keep(career)
        self._name, self._seed.text, self.focus = "", "", "open 1"
        self.app.open(School(current))
        self.app.open(CareerHelp(current))

    def _delete(self, path: Path) -> None:
        try:
            career_folder.delete(path)
        except FileError as error:
            self.app.notify(str(error))

    def _career(self, path: Path) -> tuple[Circuit, Career] | FileError:
        try:
            return fitted(self._circuit, read_career(path, self._circuit))
        except FileError as error:
            return error

    def _name_of(self, path: Path) -> str:
        if path not in self._names:
            read = self._career(path)
            self._names[path] = path.name if isinstance(read, FileError) else read[1].name
        return self._names[path]

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def layout(self) -> Iterator[Node]:
        paths = career_folder.careers()
        shown = self._scroll.shown(paths, self._name_of)
        entries = column((self._entry(it, place) for place, it in enumerate(shown, 1)), gap=6)
        if not paths:
            words = "Take three men from a provincial yard to the great games in Rome. A career saves itself."
            entries = prose(words, 24, DIM, "centre").sized(508).anchored()
            self.focus = "found" if self.focus.startswith(("open", "delete")) else self.focus
        foot = row(
            (self._scroll.filter_field() or Node()).grown(), button("Back", self.back, Cmd.BACK).sized(170)
        )
        old = panel(self._scroll.with_bar(entries).grown(), foot, heading="Your careers", pad=(20,))
        new = panel(self._founding(first=not paths), heading="A new school", edge=GOLD, pad=(24, 20), gap=14)
        yield row(new.sized(420), old.sized(720, 600), gap=12).padded(8).anchored()

    def _founding(self, first: bool) -> Iterator[Node]:
        entry = Entry(self._name, partial(setattr, self, "_name"), _LONGEST_NAME)
        yield field("name", entry, self._usual_name).sized(height=44).padded(0, 8, 0, 0)
        levels = (
            button(
                it.capitalize(),
                partial(setattr, self, "_difficulty", it),
                f"difficulty {it}",
                chosen=it == self._difficulty,
            )
            for it in self._circuit.difficulties
        )
        yield row(levels, even=True)
        it = self._circuit.difficulties[self._difficulty]
        yield prose(it.about, 21, align="centre").grown()
        terms = {
            "Coin to start": str(it.coin),
            "Purses": f"{it.purse_percent}%",
            "Fame for Rome": str(it.fame),
            "Opponents": f"{it.levels[0].capitalize()} to {it.levels[-1]}",
            "Their attributes": f"{signed(it.grade)} point" if it.grade else "As usual",
            "The dice": "Always honest",
        }
        lines = (
            row(label(name, 20, DIM), label(value, 21, TEXT, "right").grown())
            for name, value in terms.items()
        )
        seed = self._seed.widget()
        yield column(lines, row(label("Seed", 20, DIM).grown(), seed.sized(140)), gap=4).padded(16, 0)
        yield button("Found the school", self._found, name="found", size=26, primary=first)

    def _entry(self, path: Path, number: int) -> Node:
        read, go_on = self._career(path), Node()
        if isinstance(read, FileError):
            name = plain(path.name)
            words = unreadable(name, read)
        else:
            circuit, career = read
            name = career.name
            men = (
                bust(likeness(self.app.sprites, fighter(circuit, it), 42), livery(1)).sized(42, 42)
                for it in career.men
            )
            words = column(
                label(name, 25, GOLD).sized(height=30),
                label(standing(circuit, career), 19, DIM),
                row(men, gap=4),
                gap=0,
            )
            text = "Look back" if career.ending else "Continue"
            go = partial(open_career, self.app, path, self._circuit)
            go_on = button(text, go, name=f"open {number}", primary=not career.ending)
        gone = f"“{name}” and the replays of its bouts will be gone for good."
        ask = partial(
            self.app.open, Confirm(self.app, "Delete it?", gone, "Delete", partial(self._delete, path))
        )
        choices = column(go_on.grown(), button("Delete", ask, name=f"delete {number}", size=19), gap=6)
        return Widget(shade()).holding(
            row(words.grown(), choices.sized(130).padded(0, 5)).sized(height=98), pad=(12, 5)
        )
