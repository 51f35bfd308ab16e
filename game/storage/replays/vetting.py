"""What the vetting of bouts and of battles share.

Events apply without rules, so a forged one could leave a state that nothing can draw. Vetting asks only
whether a replay holds together, never whether today's rules would have played it so.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.replays.replay import LONGEST_TITLE, PLAYERS, Replay, plain

LONGEST_NAME = 64
_LARGEST_SEED = 2**65
_YEARS = range(2000, 3000)


class ImpossibleError(Exception):
    """Says what a replay holds that no game could have."""


def require(truth: object, otherwise: str) -> None:
    if not truth:
        raise ImpossibleError(otherwise)


def require_text(text: str, longest: int = LONGEST_NAME) -> None:
    seen = text.isprintable() or plain(text) == text
    require(seen and len(text) <= longest, "a name is too long, or has an unseen character")


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except ImpossibleError as error:
        raise ImpossibleError(f"in {place}, {error}") from error
    except (LookupError, ValueError) as error:
        raise ImpossibleError(f"in {place}, something is named that is not there") from error


def vet_recording(replay: Replay, players: int, map: str) -> None:
    require_text(replay.title, LONGEST_TITLE)
    require_text(map, 255)
    require(replay.began.year in _YEARS, "the date is out of range")
    require(max(abs(replay.seed), replay.rolls) < _LARGEST_SEED, "the dice are out of range")
    require(len(replay.players) == players and set(replay.players) <= set(PLAYERS), "a player is unknown")
    require(len(replay.people) in (0, players), "the people do not match the players")
    for person in filter(None, replay.people):
        require_text(person.name)
        require_text(person.device)
