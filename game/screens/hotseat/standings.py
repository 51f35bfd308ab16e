"""One person's share of the record, summed up."""

from collections.abc import Iterable
from typing import NamedTuple

from game.storage.replays.record import Game, Side


class Played(NamedTuple):
    """A game, as one who was in it saw it."""

    game: Game
    own: Side
    foe: Side
    won: bool
    lost: bool


class Score(NamedTuple):
    won: int
    drawn: int
    lost: int


class Margin(NamedTuple):
    """Damage dealt less damage taken, in his average bout."""

    skill: float
    luck: float
    handicap: float


def games_of(games: Iterable[Game], id: str) -> list[Played]:
    return [
        Played(game, own, game.sides[2 - side], game.winner == side, game.winner == 3 - side)
        for game in games
        for side, own in enumerate(game.sides, 1)
        if any(it.id == id for it in own.people)
    ]


def by_rival(played: Iterable[Played]) -> dict[str, list[Played]]:
    """By id, the most often met first. The computer's is empty."""
    met: dict[str, list[Played]] = {}
    for it in played:
        for id in [person.id for person in it.foe.people] or [""]:
            met.setdefault(id, []).append(it)
    return dict(sorted(met.items(), key=lambda it: -len(it[1])))


def score(played: list[Played]) -> Score:
    won, lost = sum(it.won for it in played), sum(it.lost for it in played)
    return Score(won, len(played) - won - lost, lost)


def best_types(played: Iterable[Played], id: str) -> dict[str, Score]:
    """A win and a loss are imagined for each, so that one lucky bout does not top the list."""
    bouts: dict[str, list[Played]] = {}
    for it in (it for it in played if it.game.kind == "bout"):
        for kind in dict.fromkeys(kind for person, kind in it.own.men if person and person.id == id):
            bouts.setdefault(kind, []).append(it)
    ranked = sorted(bouts, key=lambda it: -(score(bouts[it]).won + 1) / (len(bouts[it]) + 2))
    return {kind: score(bouts[kind]) for kind in ranked}


def margin(played: Iterable[Played]) -> Margin:
    if not (bouts := [it for it in played if it.game.kind == "bout"]):
        return Margin(0, 0, 0)
    earned = sum(it.own.earned - it.foe.earned for it in bouts) / len(bouts)
    promised = sum(it.own.promised - it.foe.promised for it in bouts) / len(bouts)
    dealt = sum(it.own.dealt - it.foe.dealt for it in bouts) / len(bouts)
    return Margin(earned, dealt - promised, promised - earned)
