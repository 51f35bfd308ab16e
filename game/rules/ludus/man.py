"""A gladiator between bouts: his record, his wounds and his kit."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.grid.terrain import Tile
from game.rules.arena.content import MOST_ATTRIBUTE
from game.rules.arena.fighter import HEALTH, Attributes, Fighter
from game.rules.arena.gear import Count, Weapon
from game.rules.arena.terms import LEGS, Hand, Harm, Part
from game.rules.ludus.circuit import Circuit, Epithet
from game.rules.ludus.terms import BELT, HANDS, WORN, Refusal, Slot


class Record(Struct, frozen=True, omit_defaults=True):
    bouts: Count = 0
    wins: Count = 0
    kills: Count = 0
    """Opponents whom he beat, and who died of it."""
    maimings: Count = 0
    reprieves: Count = 0
    close_calls: Count = 0
    upsets: Count = 0
    """Wins against greater numbers."""
    brawls: Count = 0
    revenges: Count = 0
    limbs_lost: Count = 0
    best_favour: Count = 0


class Injury(Struct, frozen=True, array_like=True):
    part: Part
    harm: Harm
    mends_in: Count | None = None
    """Journeys, once the surgeon has dressed it."""

    @property
    def needs_dressing(self) -> bool:
        return self.mends_in is None and self.harm is not Harm.SEVERED


class Man(Struct, frozen=True, omit_defaults=True):
    """No two in one career share a name."""

    name: str
    type: str
    attributes: Attributes
    kit: dict[Slot, str]
    health: Annotated[int, Meta(ge=1, le=HEALTH)] = HEALTH
    injuries: tuple[Injury, ...] = ()
    record: Record = Record()
    busy: bool = False
    """He has fought at this festival."""
    thrown: dict[Slot, str] = {}
    """What he has thrown from each place that is still empty. He takes the next that the store has."""

    def body(self, side: int = 1, at: Tile = (0, 0)) -> Fighter:
        """Without his kit."""
        wounds = tuple((it.part, it.harm) for it in self.injuries)
        return Fighter(self.name, side, at, self.attributes, self.type, health=self.health, wounds=wounds)

    @property
    def fit(self) -> bool:
        """He can stand, and has a hand to fight with."""
        body = self.body()
        return not any(map(body.lost, LEGS)) and bool(body.free_hands)

    @property
    def mended(self) -> "Man":
        """As well as he will ever be."""
        lost = tuple(it for it in self.injuries if it.harm is Harm.SEVERED)
        return replace(self, health=HEALTH, injuries=lost)

    @property
    def crippled(self) -> bool:
        return not self.mended.fit


def fighter(circuit: Circuit, man: Man, side: int = 1, at: Tile = (0, 0)) -> Fighter:
    items, armour = circuit.content.items, circuit.content.armour
    return replace(
        circuit.content.with_type(man.body(side, at)),
        main=items.get(man.kit.get(Slot.MAIN, "")),
        off=items.get(man.kit.get(Slot.OFF, "")),
        belt=tuple(items[man.kit[slot]] for slot in BELT if slot in man.kit),
        worn=tuple(armour[man.kit[slot]] for slot in WORN if slot in man.kit),
        favour=circuit.customs.epithet_favour * bool(epithet(circuit, man)),
    )


def empty_handed(circuit: Circuit, man: Man) -> bool:
    """A shield does not count, and a type that fights with its fists lacks nothing."""
    held = (circuit.content.items.get(man.kit.get(hand, "")) for hand in HANDS)
    return bool(circuit.content.types[man.type].build.hands) and not any(
        isinstance(it, Weapon) for it in held
    )


def epithet(circuit: Circuit, man: Man) -> Epithet | None:
    return next((it for it in circuit.epithets if getattr(man.record, it.deed) >= it.least), None)


def grade(circuit: Circuit, man: Man) -> int:
    """His attribute points above what is usual for his type."""
    return sum(man.attributes) - sum(circuit.content.types[man.type].build.attributes)


def best(circuit: Circuit, man: Man) -> Attributes:
    """As far as training can ever take him."""
    usual = circuit.content.types[man.type].build.attributes
    return Attributes(*(min(MOST_ATTRIBUTE, value + 1) for value in usual))


def lessons(circuit: Circuit, man: Man) -> int:
    """Each point beyond what is usual for his type must first be earned by a win."""
    room = sum(best(circuit, man)) - sum(man.attributes)
    return 0 if man.crippled else max(0, min(room, man.record.wins - grade(circuit, man)))


def raised(man: Man, attribute: int, by: int = 1) -> Man:
    values = (value + by * (place == attribute) for place, value in enumerate(man.attributes))
    return replace(man, attributes=Attributes(*values))


def belongs(circuit: Circuit, slot: Slot, name: str) -> bool:
    if slot in WORN:
        return name == slot
    item = circuit.content.items.get(name)
    return item is not None and (item.hands == 1 if slot is Slot.OFF else isinstance(item, Weapon))


def cannot_carry(circuit: Circuit, man: Man, slot: Slot, name: str) -> Refusal | None:
    """Whatever else he holds, since that can be put down."""
    if not belongs(circuit, slot, name):
        return Refusal.WRONG_PLACE
    if slot not in HANDS or not man.injuries:
        return None
    needed = list(Hand) if circuit.content.items[name].hands == 2 else [list(Hand)[HANDS.index(slot)]]
    return None if all(map(man.body().usable, needed)) else Refusal.ARM_LOST


def armed(circuit: Circuit, man: Man, slot: Slot, name: str | None) -> tuple[Man, list[str]]:
    """With that in that place, and what he put down for it."""
    kit = dict(man.kit)
    put_down = [kit.pop(slot, None)]
    if name:
        kit[slot] = name
        if all(hand in kit for hand in HANDS) and circuit.content.items[kit[Slot.MAIN]].hands == 2:
            put_down.append(kit.pop(Slot.OFF if slot is Slot.MAIN else Slot.MAIN))
    thrown = {place: item for place, item in man.thrown.items() if place is not slot}
    return replace(man, kit=kit, thrown=thrown), [it for it in put_down if it]


def refitted(circuit: Circuit, man: Man) -> tuple[Man, list[str]]:
    """With too few hands for what he holds, he keeps his weapon if he can, and puts down the rest."""
    put_down: list[str] = []
    if all(hand in man.kit for hand in HANDS) and circuit.content.items[man.kit[Slot.MAIN]].hands == 2:
        man, put_down = armed(circuit, man, Slot.OFF, None)
    for slot in HANDS:
        if (name := man.kit.get(slot)) and cannot_carry(circuit, man, slot, name):
            man, spare = armed(circuit, man, slot, None)
            if not cannot_carry(circuit, man, Slot.OFF, name):
                man, spare = armed(circuit, man, Slot.OFF, name)
            put_down += spare
    return man, put_down


def rested(circuit: Circuit, man: Man) -> Man:
    """After one journey."""
    injuries = tuple(
        replace(it, mends_in=it.mends_in - 1) if it.mends_in else it
        for it in man.injuries
        if it.mends_in != 1
    )
    health = min(HEALTH, man.health + circuit.customs.recovery)
    return replace(man, health=health, injuries=injuries, busy=False)
