"""The fighter that the player has made, kept between games."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.rules.arena.content import LEAST_ATTRIBUTE, MOST_ATTRIBUTE, Build, Content, KitError
from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import DamagedError
from game.storage.places import home
from game.storage.reading import exists, read_bytes
from game.storage.writing import locked, spare_name, write_whole

_CURE = "Mend it, or make a new fighter: this file will be kept."


class OwnFighter(Struct, frozen=True):
    name: str
    costume: str
    build: Build


_FORMAT: Format[OwnFighter] = Format("fighter", OwnFighter, migrations.FIGHTER, _CURE)


def _path() -> Path:
    return home() / "fighter.json"


def load_own_fighter() -> OwnFighter | None:
    """As he was saved, with gear that the game may no longer have."""
    path = _path()
    if not exists(path):
        return None
    fighter = _FORMAT.decode(path, read_bytes(path))
    if not all(LEAST_ATTRIBUTE <= value <= MOST_ATTRIBUTE for value in fighter.build.attributes):
        raise DamagedError(path, f"attributes run from {LEAST_ATTRIBUTE} to {MOST_ATTRIBUTE}. {_CURE}")
    return fighter


def as_playable(fighter: OwnFighter, content: Content) -> tuple[OwnFighter, list[str]]:
    """With as much of his kit as exists and can be carried today, and the names of the rest."""
    costume = fighter.costume if fighter.costume in content.types else next(iter(content.types))
    build, left = (
        Build(fighter.build.attributes),
        [f"{fighter.costume} costume"] * (costume != fighter.costume),
    )
    for place in "hands", "belt", "armour":
        for item in getattr(fighter.build, place):
            fuller = replace(build, **{place: (*getattr(build, place), item)})
            try:
                content.equip(fighter.name, 1, (0, 0), costume, fuller)
                build = fuller
            except (KeyError, KitError):
                left.append(item)
    return OwnFighter(fighter.name, costume, build), left


def save_own_fighter(fighter: OwnFighter, seen: OwnFighter | None) -> Path | None:
    """A file that holds anything but what the player has `seen` is copied first. Returns the copy."""
    with locked(path := _path()):
        copy: Path | None = spare_name(path, "earlier")
        with suppress(DamagedError):
            copy = None if load_own_fighter() in (None, seen, fighter) else copy
        if copy:
            write_whole(copy, path.read_bytes())
        write_whole(path, msgspec.json.format(_FORMAT.encode(fighter)))
    return copy
