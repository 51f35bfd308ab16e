"""The record: a small file for each game that named people have finished, which outlives its replay."""

from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.arena.blow import LEAST_CHANCE, MOST_CHANCE
from game.rules.arena.events import Ended, Struck
from game.rules.arena.terms import Purpose, Reason
from game.rules.arena.traits.conditions import Handicap
from game.rules.phalanx.events import Ended as BattleEnded
from game.storage import migrations
from game.storage.envelope import Format
from game.storage.errors import FileError
from game.storage.person import Person
from game.storage.places import home
from game.storage.reading import exists, listed, read_bytes
from game.storage.replays.replay import BattleReplay, BoutReplay, Replay
from game.storage.writing import write_whole


class Side(Struct, frozen=True):
    men: tuple[tuple[Person | None, str], ...]
    """Each fighter's person and type, or the commander and his army."""
    dealt: int = 0
    """The damage of its blows in a bout."""
    promised: float = 0
    """What they were worth, by their odds."""
    earned: float = 0
    """What they would have been worth with no handicaps."""

    @property
    def people(self) -> list[Person]:
        return list({it.id: it for it, _ in self.men if it and it.id}.values())


class Game(Struct, frozen=True):
    kind: Literal["bout", "battle"]
    began: Annotated[datetime, Meta(tz=True)]
    replay: Annotated[str, Meta(pattern=r"^[\w.-]+$")]
    """The name of its file in the library."""
    sides: tuple[Side, Side]
    winner: Annotated[int, Meta(ge=1, le=2)] | None


_FORMAT: Format[Game] = Format("game", Game, migrations.GAME, "It is left out of the record.", sealed=True)


def _folder() -> Path:
    return home() / "record"


def count(replay: Replay, file_name: str) -> None:
    """A game is known by its start and its seed, so it counts once however often it is resumed."""
    if replay.finished and any(it and it.id for it in replay.people):
        path = _folder() / f"{replay.began.astimezone(UTC):%Y-%m-%d-%H%M%S}-{replay.seed}.json"
        if not exists(path):
            write_whole(path, _FORMAT.encode(_summed_up(replay, file_name)))


def _summed_up(replay: Replay, file_name: str) -> Game:
    if isinstance(replay, BattleReplay):
        first, second = (Side((it,)) for it in zip(replay.people, replay.sides, strict=True))
        winner = next(it.winner for it in reversed(replay.events) if isinstance(it, BattleEnded))
        return Game("battle", replay.began, file_name, (first, second), winner)
    winner = next(it.winner for step in replay.steps for it in step if isinstance(it, Ended))
    return Game("bout", replay.began, file_name, (_side(replay, 1), _side(replay, 2)), winner)


def _side(replay: BoutReplay, side: int) -> Side:
    men, dealt, promised, earned = replay.setup.fighters, 0, 0.0, 0.0
    for struck in (it for step in replay.steps for it in step if isinstance(it, Struck)):
        blow = struck.blow
        if (force := blow.force) and blow.purpose is not Purpose.PUSH and men[blow.attacker].side == side:
            worth = fmean(map(force.past_defence, range(force.low, force.high + 1))) / 100
            unaided = sum(it for why, it in blow.modifiers if why not in (Handicap.reason, Reason.LIMIT))
            dealt += struck.landing.effect
            promised += worth * blow.chance
            earned += worth * min(max(unaided, LEAST_CHANCE), MOST_CHANCE)
    own = tuple((it, man.type) for it, man in zip(replay.people, men, strict=True) if man.side == side)
    return Side(own, dealt, round(promised, 2), round(earned, 2))


@lru_cache(maxsize=8192)
def _read(path: Path) -> Game:
    """A game's file never changes."""
    return _FORMAT.decode(path, read_bytes(path))


def read_record() -> tuple[list[Game], list[FileError]]:
    """The latest first, and what is wrong with any that cannot be read."""
    games, faults = [], []
    for path in reversed(listed(_folder(), "*.json")):
        try:
            games.append(_read(path))
        except FileError as error:
            faults.append(error)
    return games, faults
