"""What a school finds on reaching a town: the bill, the recruits and the market."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from game.rules.arena.content import LEAST_ATTRIBUTE
from game.rules.arena.fighter import HEALTH
from game.rules.dice import Dice
from game.rules.ludus.career import Career, Offer, Rival, Ware
from game.rules.ludus.circuit import BoutKind, Circuit, Festival
from game.rules.ludus.man import Man, Record, best, grade, raised
from game.rules.ludus.terms import BELT, WORN, Grudge, Slot

GRUDGE, VENGEANCE = "grudge", "vengeance"
"""The kinds of bout in which a rival returns."""
SCARCE = 25
"""No recruit brings what fewer markets than this in a hundred have."""


class Names:
    """The career's unused names, in its own order."""

    def __init__(self, circuit: Circuit, career: Career) -> None:
        dice = career.dice("names", 0)
        self._names = sorted(circuit.names, key=lambda _: dice.roll(0, 2**32))
        self.given = career.named
        # The order changes if the list of names is edited in mid-career.
        self._taken = {man.name for man in career.everyone}

    def __next__(self) -> str:
        again, place = divmod(self.given, len(self._names))
        self.given += 1
        name = self._names[place] + f" {'I' * (again + 1)}" * bool(again)
        if name in self._taken:
            return next(self)
        self._taken.add(name)
        return name


def with_grade(circuit: Circuit, man: Man, wanted: int, dice: Dice) -> Man:
    """With points added or taken at random. None strays more than one from what is usual."""
    usual, most = circuit.content.types[man.type].build.attributes, best(circuit, man)
    while lack := wanted - grade(circuit, man):
        free = [
            place
            for place, value in enumerate(man.attributes)
            if (value < most[place] if lack > 0 else value > max(LEAST_ATTRIBUTE, usual[place] - 1))
        ]
        if not free:
            break
        man = raised(man, dice.pick(free), 1 if lack > 0 else -1)
    return man


def typical(circuit: Circuit, name: str, type: str) -> Man:
    build = circuit.content.types[type].build
    held = circuit.content.equip(name, 1, (0, 0), type, build)
    kit = {slot: item.name for slot, item in ((Slot.MAIN, held.main), (Slot.OFF, held.off)) if item}
    kit |= dict(zip(BELT, build.belt, strict=False)) | {Slot(piece): piece for piece in build.armour}
    return Man(name, type, build.attributes, kit)


def fancy(circuit: Circuit, career: Career, festival: int) -> str:
    """The weapon that this town's crowd has come to see."""
    return career.dice("fancy", festival).pick(circuit.customs.fancies)


def arrive(circuit: Circuit, career: Career) -> Career:
    names = Names(circuit, career)
    recruits, offers = tuple(_recruits(circuit, career, names)), tuple(_bill(circuit, career, names))
    market = tuple(_market(circuit, career.dice("market")))
    return replace(career, recruits=recruits, offers=offers, market=market, named=names.given)


def _market(circuit: Circuit, dice: Dice) -> Iterator[Ware]:
    haggle = circuit.customs.haggle_percent
    for item, good in circuit.goods.items():
        if dice.check(good.chance).passed:
            yield Ware(
                item, good.price * dice.roll(100 - haggle, 100 + haggle) // 100, dice.roll(1, good.most)
            )


def _recruits(circuit: Circuit, career: Career, names: Names) -> Iterator[Man]:
    dice, usual = career.dice("recruits"), min(0, circuit.festivals[career.festival].grade)
    types = [
        name
        for name, it in circuit.content.types.items()
        if all(circuit.goods[item].chance >= SCARCE for item in it.build.hands)
    ]
    for _ in range(circuit.customs.recruits):
        types.remove(type := dice.pick(types))
        man = with_grade(circuit, typical(circuit, next(names), type), usual + dice.roll(-1, 1), dice)
        yield replace(man, kit={slot: item for slot, item in man.kit.items() if slot not in WORN})


def _bill(circuit: Circuit, career: Career, names: Names) -> Iterator[Offer]:
    dice, festival = career.dice("bill"), circuit.festivals[career.festival]
    difficulty, final = circuit.difficulties[career.difficulty], festival is circuit.festivals[-1]
    keys = [dice.pick(kinds) for kinds in festival.bill]
    rival = _returning(career, final)
    if rival and not final:
        keys[-1] = VENGEANCE if rival.grudge is Grudge.KILLED else GRUDGE
    for place, key in zip(count(1), keys):
        kind = circuit.kinds[key]
        wanted = festival.grade + kind.grade + difficulty.grade
        foes = [_stranger(circuit, festival, kind, next(names), wanted, dice) for _ in range(kind.theirs)]
        if rival and place == len(keys):
            foes[0] = with_grade(circuit, rival.man, max(wanted, grade(circuit, rival.man)), dice)
        purse = festival.purse * kind.purse * difficulty.purse_percent * dice.roll(90, 110) // 100**3
        prize = dice.pick(circuit.customs.prizes) if kind.prize else ""
        fame = kind.fame + festival.stage
        # The bill opens on the ground that the town is known for.
        arena = kind.arena or dice.pick(festival.arenas[:1] if place == 1 else festival.arenas)
        yield Offer(key, arena, tuple(foes), purse // 5 * 5, fame, prize)


def _returning(career: Career, final: bool) -> Rival | None:
    """The bitterest of them. None is on the bill in two towns running, unless the second is Rome."""
    shown = {foe.name for offer in career.offers for foe in offer.foes}
    ready = [rival for rival in career.rivals if final or rival.man.name not in shown]
    return max(ready, key=lambda it: (list(Grudge).index(it.grudge), it.festival), default=None)


def _stranger(
    circuit: Circuit, festival: Festival, kind: BoutKind, name: str, wanted: int, dice: Dice
) -> Man:
    man = with_grade(circuit, typical(circuit, name, dice.pick(list(circuit.content.types))), wanted, dice)
    man = replace(man, health=kind.health or HEALTH)
    if kind.rabble:
        return replace(man, kit={Slot.MAIN: dice.pick(kind.rabble)})
    usual = sum(slot in man.kit for slot in WORN)
    pieces = max(kind.armour, festival.armour, min(usual, festival.most_armour))
    worn = sorted(WORN, key=lambda slot: slot not in man.kit)[:pieces]
    arms = {slot: item for slot, item in man.kit.items() if slot not in WORN}
    man = replace(man, kit=arms | {slot: slot.value for slot in worn})
    wins = max(0, wanted + dice.roll(1, 3))
    return replace(man, record=Record(bouts=wins + dice.roll(0, 2), wins=wins))
