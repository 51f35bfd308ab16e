"""The fighters chosen for each side."""

from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.grid.terrain import Tile
from game.rules.arena.content import Build, Content
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.rules.arena.terms import Temperament
from game.screens.duel_config import DuelConfig
from game.storage.person import People, Person, with_handicaps
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import read_layout
from game.storage.tiled.playability import vet_spawns

LONGEST_NAME = 20
NAMES = {1: ("Verus", "Flamma", "Spiculus", "Triumphus"), 2: ("Priscus", "Tetraites", "Hermes", "Celadus")}
"""Gladiators known from Roman verse and inscriptions."""
USUAL_TYPES = {
    1: ("murmillo", "retiarius", "gallus", "sagittarius"),
    2: ("hoplomachus", "thraex", "malleator", "veles"),
}


class Entrant(Struct):
    name: str
    type: str
    build: Build
    player: str
    own: bool = False
    """He is the player's own make, and `type` is only his costume."""
    temperament: Temperament = Temperament.PLAIN

    def fighter(self, content: Content, side: int, at: Tile = (0, 0)) -> Fighter:
        man = content.equip(self.name.strip(), side, at, self.type, self.build)
        return man if self.player == HUMAN else replace(man, temperament=self.temperament)


Roster = Mapping[int, list[Entrant]]


def recruit(content: Content, roster: Roster, side: int, player: str) -> Entrant:
    taken = {entrant.name for entrants in roster.values() for entrant in entrants}
    name = next(name for name in NAMES[side] + NAMES[3 - side] if name not in taken)
    kind = USUAL_TYPES[side][len(roster[side])]
    return Entrant(name, kind, content.types[kind].build, player)


def unfit(roster: Roster) -> str:
    """Why the bout cannot start, if it cannot."""
    names = [entrant.name.strip() for entrants in roster.values() for entrant in entrants]
    if not all(names):
        return "Every fighter needs a name."
    return next(
        (f"Two fighters are called {name}. Rename one." for name in names if names.count(name) > 1), ""
    )


def people_of(roster: Roster, pair: tuple[Person, Person], together: bool) -> People:
    """If both sides have people, one has each. If they are `together`, they take the men in turn."""
    humans = [(side, it.player == HUMAN) for side in roster for it in roster[side]]
    if (1, True) in humans and (2, True) in humans:
        return tuple(pair[side - 1] if human else None for side, human in humans)
    turns = cycle(pair)
    return tuple(next(turns) if human else None for _, human in humans) if together else ()


def book(content: Content, roster: Roster, arena: Path, seed: int, people: People) -> DuelConfig:
    layout = read_layout(arena)
    vet_spawns(layout, [len(entrants) for entrants in roster.values()])
    fighters, players = [], []
    for side, spawns in zip(roster, layout.spawns, strict=True):
        for entrant, at in zip(roster[side], spawns, strict=False):
            fighters.append(entrant.fighter(content, side, at))
            players.append(entrant.player)
    setup = Setup(layout.grid, content.unarmed, tuple(fighters), sand=layout.sand(content))
    return DuelConfig(with_handicaps(setup, people), arena, tuple(players), seed, people)
