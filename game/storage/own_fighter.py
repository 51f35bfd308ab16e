"""The fighter that the player has made, kept between games."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.rules.arena.content import LEAST_ATTRIBUTE, MOST_ATTRIBUTE, Build, Content, KitError
from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import FileError
from game.storage.places import home
from game.storage.reading import read_bytes
from game.storage.writing import write_whole

_CURE = "Mend it, or move it away to make a new fighter."


class OwnFighter(Struct, frozen=True):
    name: str
    costume: str
    build: Build


_FORMAT: Format[OwnFighter] = Format("fighter", OwnFighter, migrations.FIGHTER, _CURE)


def _path() -> Path:
    return home() / "fighter.json"


def load_own_fighter(content: Content) -> OwnFighter | None:
    path = _path()
    if not path.exists():
        return None
    fighter = _FORMAT.decode(path, read_bytes(path))
    try:
        content.equip(fighter.name, 1, (0, 0), fighter.costume, fighter.build)
    except (KeyError, KitError) as error:
        raise FileError(path, f'he cannot carry "{error.args[-1]}". {_CURE}') from error
    if not all(LEAST_ATTRIBUTE <= value <= MOST_ATTRIBUTE for value in fighter.build.attributes):
        raise FileError(path, f"attributes run from {LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}. {_CURE}")
    return fighter


def save_own_fighter(fighter: OwnFighter, content: Content) -> None:
    # A file that cannot be read is not written over: loading it says why.
    load_own_fighter(content)
    write_whole(_path(), msgspec.json.format(_FORMAT.encode(fighter)))
