"""The player's careers, and founding another."""

import secrets
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine.theme import DIM, GOLD, RED, TEXT, Box
from game.engine.widgets.standard import button, field, label, panel, prose
from game.engine.widgets.widget import Entry, Tip, Widget
from game.input_map import Cmd
from game.narration.ludus.stories import standing
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import fighter
from game.rules.ludus.road import found
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.dialogs import Confirm
from game.screens.common.menu_screen import MenuScreen
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.screen import CareerHelp, School
from game.screens.ludus.shared_widgets import Pages, shade
from game.storage.errors import FileError
from game.storage.ludus import career_folder
from game.storage.ludus.circuit import load_circuit
from game.storage.ludus.file import read_career
from game.storage.ludus.fitting import fitted
from game.storage.replays.replay import plain

_NEW, _OLD = Box(40, 60, 440, 600), Box(492, 60, 748, 600)
_LONGEST_NAME, _LONGEST_SEED = 28, 9
_OWNERS = "Batiatus", "Aurelius", "Festus", "Lentulus", "Scaurus", "Ampliatus", "Mestrius", "Salvius"


def open_career(app: App, path: Path, circuit: Circuit | None = None) -> None:
    try:
        circuit = circuit or load_circuit(app.content)
        career = read_career(path, circuit)
        app.open(School(CurrentCareer(app, career, career_folder.Ledger(path, circuit, career))))
    except FileError as error:
        app.notify(str(error))


class CareerList(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._circuit = load_circuit(app.content)
        self._pages: Pages[Path] = Pages("page", 4)
        self._name, self._seed, self._difficulty = "", "", self._circuit.usual_difficulty
        self.focus = "open 1"

    @property
    def _usual_name(self) -> str:
        return f"The School of {_OWNERS[len(career_folder.careers()) % len(_OWNERS)]}"

    def _type_seed(self, text: str) -> None:
        if text.isascii() and (text.isdigit() or not text):
            self._seed = text
        else:
            self.app.notify("A seed is a whole number.")

    def _found(self) -> None:
        seed = int(self._seed) if self._seed else secrets.randbelow(1_000_000)
        career = found(self._circuit, plain(self._name).strip() or self._usual_name, self._difficulty, seed)
        current = CurrentCareer(
            self.app, career, career_folder.Ledger(career_folder.new_path(), self._circuit, None)
        )
        current.keep(career)
        self._name, self._seed, self.focus = "", "", "open 1"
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

    def layout(self) -> Iterator[Widget]:
        paths = career_folder.careers()
        yield from self._founding(first=not paths)
        yield Widget(_OLD, panel("Your careers"))
        if not paths:
            words = "Take three men from a provincial yard to the great games in Rome. A career saves itself."
            yield Widget(_OLD.part(120, 250, 508, 80), prose(words, 24, DIM, "centre"))
            self.focus = "found" if self.focus.startswith(("open", "delete")) else self.focus
        for place, path in enumerate(self._pages.shown(paths)):
            yield from self._entry(_OLD.part(20, 70 + 114 * place, 708, 108), path, place + 1)
        yield from self._pages.turner(_OLD.part(20, 538, 170, 42), paths)
        yield button(_OLD.part(558, 536, 170, 46), "Back", self.back, Cmd.BACK)

    def _founding(self, first: bool) -> Iterator[Widget]:
        yield Widget(_NEW, panel("A new school", GOLD))
        entry = Entry(self._name, partial(setattr, self, "_name"), _LONGEST_NAME)
        yield field(_NEW.part(24, 76, 392, 44), "name", entry, self._usual_name)
        for place, name in enumerate(self._circuit.difficulties):
            box, choose = (
                _NEW.part(24 + 133 * place, 136, 126, 44),
                partial(setattr, self, "_difficulty", name),
            )
            yield button(
                box, name.capitalize(), choose, f"difficulty {name}", chosen=name == self._difficulty
            )
        it = self._circuit.difficulties[self._difficulty]
        yield Widget(_NEW.part(24, 194, 392, 54), prose(it.about, 21, align="centre"))
        for row, (caption, value) in enumerate(
            {
                "Coin to start": str(it.coin),
                "Purses": f"{it.purse_percent}%",
                "Fame for Rome": str(it.fame),
                "Opponents": f"{it.levels[0].capitalize()} to {it.levels[-1]}",
                "Their attributes": f"{it.grade:+} point".replace("-", "−") if it.grade else "As usual",
                "The dice": "Always honest",
            }.items()
        ):
            line = _NEW.part(40, 256 + 32 * row, 360, 30)
            yield Widget(line, label(caption, 20, DIM))
            yield Widget(line, label(value, 21, TEXT, "right"))
        tip = Tip(
            "Seed", "The same seed and the same choices give the same career. Leave it empty for a new one."
        )
        yield Widget(_NEW.part(40, 462, 200, 40), label("Seed", 20, DIM))
        entry = Entry(self._seed, self._type_seed, _LONGEST_SEED)
        yield field(_NEW.part(260, 462, 140, 40), "seed", entry, "Any", tip)
        yield button(
            _NEW.part(24, 526, 392, 56), "Found the school", self._found, "found", size=26, primary=first
        )

    def _entry(self, box: Box, path: Path, number: int) -> Iterator[Widget]:
        yield Widget(box, shade())
        read = self._career(path)
        name = plain(path.name) if isinstance(read, FileError) else read[1].name
        if isinstance(read, FileError):
            yield Widget(box.part(14, 6, 540, 30), label(name, 22, RED))
            yield Widget(box.part(14, 38, 540, 66), prose(read.problem[0].upper() + read.problem[1:], 18))
        else:
            circuit, career = read
            yield Widget(box.part(14, 4, 540, 32), label(name, 25, GOLD))
            yield Widget(box.part(14, 34, 540, 24), label(standing(circuit, career), 19, DIM))
            for place, man in enumerate(career.men):
                art = likeness(self.app.sprites, fighter(circuit, man), 42)
                yield Widget(box.part(15 + 46 * place, 60, 42, 42), bust(art, 1))
            text, go = (
                "Look back" if career.ending else "Continue",
                partial(open_career, self.app, path, self._circuit),
            )
            yield button(box.part(568, 10, 130, 46), text, go, f"open {number}", primary=not career.ending)
        gone = f"“{name}” and the replays of its bouts will be gone for good."
        ask = partial(
            self.app.open, Confirm(self.app, "Delete it?", gone, "Delete", partial(self._delete, path))
        )
        yield button(box.part(568, 62, 130, 36), "Delete", ask, f"delete {number}", size=19)
