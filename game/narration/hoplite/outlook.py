"""How the field looks from one man's place, and the facts that a wording may depend on."""

from collections.abc import Iterable, Iterator

from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.positions import Spot, find, spots_in
from game.rules.phalanx.terms import AHEAD, RIGHT_HAND, Helmet, Troops, other

SPEAR_LENGTH = 4
"""The most metres at which a man counts as opposite."""


class Outlook:
    def __init__(self, battle: Battle, man: int) -> None:
        self.battle, self.me = battle, find(battle, man)
        self.own = battle.contingents[self.me.contingent]
        self.station = self.own.files[self.me.file].station
        self.hoplite = battle.hoplite if battle.hoplite and battle.hoplite.man == man else None
        """None for a man whom no player lives as."""

    @property
    def gone(self) -> bool:
        return self.me.dead or self.own.fled

    @property
    def engaged(self) -> bool:
        """Some file of his contingent is fighting."""
        return any(file.station.fighting for file in self.own.files)

    def is_fighting(self, foe: Contingent) -> bool:
        """Whether some file of his contingent has a man of this one at its spear points."""
        held = {file.station.of_rank(rank) for file in foe.files for rank in range(len(file.men))}
        return any(file.station.fighting and file.station.of_rank(-1) in held for file in self.own.files)

    def offset(self, column: int, row: int) -> tuple[int, int]:
        """Metres to his right, and before him."""
        x, y = column - self.me.column, row - self.me.row
        (right_x, right_y), (ahead_x, ahead_y) = AHEAD[RIGHT_HAND[self.me.facing]], AHEAD[self.me.facing]
        return x * right_x + y * right_y, x * ahead_x + y * ahead_y

    def hand(self, places: Iterable[tuple[int, int]]) -> str:
        """The word "left" or "right" if they all lie that way, and otherwise empty."""
        across = [self.offset(*it)[0] for it in places] or [0]
        return "left" if max(across) < 0 else "right" if min(across) > 0 else ""

    def hand_of(self, it: Contingent) -> str:
        return self.hand((file.station.column, file.station.row) for file in it.files)

    def flanked_on(self, attacker: Contingent) -> str:
        area, places = self.own.area, []
        for it in (file.station for file in attacker.files):
            x, y = it.of_rank(-1)
            sideways = self.own.facing is RIGHT_HAND[it.facing] or it.facing is RIGHT_HAND[self.own.facing]
            if it.fighting and sideways and area.left <= x < area.right and area.top <= y < area.bottom:
                places.append((it.column, it.row))
        return self.hand(places)

    def _enemies(self, ranks: int | None = None) -> Iterator[Spot]:
        for index, it in self.battle.army(other(self.own.side)).items():
            for number, file in enumerate(() if it.fled else it.files):
                for rank, man in enumerate(file.men[:ranks]):
                    yield Spot(man, index, number, rank, *file.station.of_rank(rank), file.station.facing)

    def opposite(self) -> Spot | None:
        """The enemy at his file's spear points."""
        if not self.station.fighting:
            return None
        reach = self.offset(self.station.column, self.station.row)[1] + SPEAR_LENGTH
        ahead = ((self.offset(it.column, it.row), it) for it in self._enemies())
        near = [(along, it) for (across, along), it in ahead if not across and 0 < along <= reach]
        return min(near, key=lambda it: it[0])[1] if near else None

    def nearest_enemy(self) -> Spot | None:
        """By preference one who is straight ahead."""

        def distance(it: Spot) -> int:
            across, along = self.offset(it.column, it.row)
            return 10 * abs(across) + abs(along)

        return min(self._enemies(ranks=1), key=distance, default=None)

    def neighbours(self) -> dict[str, Spot]:
        """Those of "left", "right", "before" and "behind" where a man stands next to him."""
        places = {(-1, 0): "left", (1, 0): "right", (0, 1): "before", (0, -1): "behind"}
        numbers = range(max(0, self.me.file - 1), min(len(self.own.files), self.me.file + 2))
        men = (it for number in numbers for it in spots_in(self.battle, self.me.contingent, number))
        return {
            place: it for it in men if not it.dead and (place := places.get(self.offset(it.column, it.row)))
        }

    def neighbour_id(self, place: str) -> int | None:
        return it.man.id if (it := self.neighbours().get(place)) else None

    def facts(self, foe: Spot | None, friend: Spot | None) -> set[str]:
        """His own, the foe's after "his-", and where the friend stands after "friend-"."""
        facts = self._about(self.me)
        facts |= {f"order-{it.name.lower()}" for it in self.own.orders[-1:]}
        if self.station.fighting:
            facts.add("fighting")
        if self.me.rank == len(self.own.files[self.me.file].men) - 1:
            facts.add("last")
        if foe:
            facts |= {f"his-{it}" for it in self._about(foe)}
        if friend:
            facts |= {f"friend-{place}" for place, it in self.neighbours().items() if it == friend}
        return facts

    def _about(self, spot: Spot) -> set[str]:
        man, among = spot.man, self.battle.contingents[spot.contingent]
        kit, eastern = man.kit, among.troops is Troops.ARCHERS
        head = {
            Helmet.CORINTHIAN: "cap" if eastern else "corinthian",
            Helmet.PILOS: "cap" if eastern else "pilos",
            Helmet.NONE: "felt" if eastern else "bare",
        }
        states = {
            "wicker": eastern,
            "spartan": among.city == "sparta",
            "helmet": kit.helmet is not Helmet.NONE,
            "drunk": man.drunk,
            "hurt": man.hurt,
            "front": spot.rank == 0,
            "general": man.id in self.battle.generals,
            "tunic" if kit.cuirass.word == "none" else kit.cuirass.word: not eastern,
        }
        facts = {head[kit.helmet], kit.height.word, kit.build.word, man.weapon.word}
        return facts | {fact for fact, holds in states.items() if holds}
