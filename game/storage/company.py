"""The people who play at this machine, and what they last chose, kept between evenings."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import DamagedError, FileError
from game.storage.person import LONGEST_NAME, Person, spare_colour
from game.storage.places import home
from game.storage.reading import exists, read_bytes
from game.storage.replays.record import read_record
from game.storage.replays.replay import plain
from game.storage.writing import locked, set_aside, write_whole

FEWEST, MOST = 2, 8
"""Who play on one evening."""
STOCK_NAMES = "Marcus", "Livia", "Titus", "Julia", "Gaius", "Flavia", "Lucius", "Octavia"
_FIRST = Person(STOCK_NAMES[0], "red", id="first"), Person(STOCK_NAMES[1], "blue", id="second")


class Company(Struct, frozen=True):
    playing: Annotated[tuple[Person, ...], Meta(min_length=FEWEST, max_length=MOST)] = _FIRST
    """The first two meet in whatever is for two."""
    away: tuple[Person, ...] = ()
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0
    game: str = "bout"
    best_of: int = 3
    picks: str = ""
    arena: str = "colosseum"
    types: dict[str, str] = field(default_factory=lambda: {"first": "murmillo", "second": "veles"})
    """What each last chose to fight as, by his id. With a javelin, the first turn can bring a blow."""

    def __post_init__(self) -> None:
        everyone = self.everyone
        if len({it.id for it in everyone} - {""}) < len(everyone):
            raise ValueError("two people have one id")
        if not all(0 < len(it.name) <= LONGEST_NAME and plain(it.name) == it.name for it in everyone):
            raise ValueError("a name is empty, too long, or has an unseen character")

    @property
    def everyone(self) -> tuple[Person, ...]:
        return self.playing + self.away

    @property
    def pair(self) -> tuple[Person, Person]:
        return self.playing[0], self.playing[1]

    def newcomer(self) -> Person:
        names = {it.name for it in self.everyone}
        offered = (
            *STOCK_NAMES,
            *(f"Player {number}" for number in range(len(STOCK_NAMES) + 1, len(names) + 2)),
        )
        colour = spare_colour([it.colour for it in self.playing])
        return Person(next(it for it in offered if it not in names), colour, id=secrets.token_hex(6))

    def joined(self, person: Person) -> "Company":
        """He keeps his colour unless somebody who is playing has it."""
        if len(self.playing) == MOST or any(it.id == person.id for it in self.playing):
            return self
        if person.colour in (taken := [it.colour for it in self.playing]):
            person = replace(person, colour=spare_colour(taken))
        return replace(self, playing=(*self.playing, person), away=_but(person.id, self.away))

    def edited(self, id: str, **changes: object) -> "Company":
        """Whoever is playing in the colour that he takes has his old one."""
        old = next((it.colour for it in self.playing if it.id == id), None)

        def after(person: Person) -> Person:
            if person.id == id:
                return replace(person, **changes)
            swaps = old and person in self.playing and person.colour == changes.get("colour")
            return replace(person, colour=old) if swaps else person

        return replace(self, playing=tuple(map(after, self.playing)), away=tuple(map(after, self.away)))

    def seated(self, id: str, seat: int) -> "Company":
        """He changes places with whoever is there."""
        playing = list(self.playing)
        for place, person in enumerate(self.playing):
            if person.id == id:
                playing[place], playing[seat] = playing[seat], person
        return replace(self, playing=tuple(playing))

    def left(self, id: str) -> "Company":
        """He is remembered for another evening."""
        if len(staying := _but(id, self.playing)) < FEWEST:
            return self
        return replace(self, playing=staying, away=(*(it for it in self.playing if it.id == id), *self.away))

    def forgotten(self, id: str) -> "Company":
        return replace(without := self.left(id), away=_but(id, without.away))


def _but(id: str, people: tuple[Person, ...]) -> tuple[Person, ...]:
    return tuple(it for it in people if it.id != id)


Change = Callable[[Company], Company]

_FORMAT: Format[Company] = Format("people", Company, migrations.PEOPLE, "")


def _path() -> Path:
    return home() / "people.json"


def recovered() -> Company:
    """With no file to go by: everybody in the record, as he last played."""
    played = (it for game in reversed(read_record()[0]) for side in game.sides for it in side.people)
    known = {it.id: replace(it, name=plain(it.name)[:LONGEST_NAME] or STOCK_NAMES[0]) for it in played}
    playing = tuple(known.pop(it.id, it) for it in _FIRST)
    return Company(playing, tuple(known.values()))


def load_company() -> Company:
    """A damaged file is set aside, and the error says where. A newer game's is left as it is."""
    path = _path()
    if not exists(path):
        return recovered()
    try:
        return _FORMAT.decode(path, read_bytes(path))
    except DamagedError as error:
        aside = set_aside(path, "damaged")
        raise FileError(path, f"{error.problem.strip()} It is set aside as {aside.name}.") from error


def change_company(in_force: Company, change: Change) -> Company:
    """The change is made to what the file holds, since another copy of the game may have made others."""
    with locked(path := _path()):
        company = change(load_company() if exists(path) else in_force)
        write_whole(path, msgspec.json.format(_FORMAT.encode(company)))
    return company
