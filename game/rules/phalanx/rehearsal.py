"""Rounds tried out: the real rules for blocks, with deaths drawn from the tables' odds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache
from random import Random
from typing import Self

from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Contingent, Kit
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import odds
from game.rules.phalanx.events import Event
from game.rules.phalanx.field import FRONT
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.muster import GENERALS_KIT
from game.rules.phalanx.played import GENERALS_OPENING
from game.rules.phalanx.terms import Gait, Weapon


@cache
def _kills(weapon: Weapon, kit: Kit, drunk: bool) -> float:
    return float(odds(weapon, kit, drunk).dead)


def _deadliness(contingents: Sequence[Contingent]) -> list[list[float]]:
    """The chance that a strike kills, by attacker and target, from their front ranks' weapons and kit."""
    fronts = [[file.men[0] for file in it.files if file.men] for it in contingents]
    weapons = [Counter(man.weapon for man in front) for front in fronts]
    risks = [
        {it: sum(_kills(it, man.kit, man.drunk) for man in front) / max(1, len(front)) for it in Weapon}
        for front in fronts
    ]
    return [
        [sum(risk[it] * men for it, men in held.items()) / max(1, held.total()) for risk in risks]
        for held in weapons
    ]


class Rehearsal(Fray):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.random: Callable[[], float] = Random(0).random
        self._deadly = _deadliness(battle.contingents)
        self._general = _kills(Weapon.SPEAR, GENERALS_KIT, False) * GENERALS_OPENING / 6
        self._stepped_up: tuple[int, dict[Block, int]] = self.round, {}

    def branch(self, random: Callable[[], float]) -> Self:
        """A copy to play on, with dice of its own."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.random = random
        twin.blocks = blocks = [copy(it) for it in self.blocks]
        twin.standing = [blocks[it.index] for it in self.standing]
        twin.contacts = [
            replace(it, attacker=blocks[it.attacker.index], target=blocks[it.target.index])
            for it in self.contacts
        ]
        return twin

    def d6(self) -> int:
        return int(self.random() * 6) + 1

    def tell(self, event: Event) -> None:
        """Nobody is watching."""

    def dress(self, gaits: Mapping[int, Gait]) -> None:
        """It has no files."""

    def deaths(self, contact: Contact, strikes: int, chance: float) -> int:
        return sum(self.random() < chance for _ in range(strikes))

    def strike(self, openings: Sequence[tuple[Contact, int]]) -> list[Block]:
        earlier = self._stepped_up[1] if self._stepped_up[0] == self.round else {}
        killed: dict[Block, int] = {}
        fallen = []
        for it, need in openings:
            files, target = it.high - it.low, it.target
            ready = 1 - earlier.get(it.attacker, 0) / it.attacker.files
            chance = need / 6 * ready * self._deadly[it.attacker.index][target.index]
            dead = min(target.living, self.deaths(it, files, chance))
            target.living -= dead
            if it.face is FRONT:
                killed[target] = killed.get(target, 0) + dead
                if target.general and self.random() < self._general * files / target.files:
                    fallen.append(target)
        self._stepped_up = self.round, killed
        return fallen

    def cut_down(self, ranks: Sequence[tuple[Contact, int]]) -> list[Block]:
        """Those who run are lost to their army alive or dead, so the dead are not counted."""
        return []

    def shoot(self, archers: Block, target: Block, killed: int) -> None:
        target.living -= killed
