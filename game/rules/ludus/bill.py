"""Taking a bout from the bill: who may fight, for what, and the set-up that the arena is handed."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.rules.ludus.arrival import fancy
from game.rules.ludus.career import Career, Engagement, Offer
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Man, fighter
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.terms import HANDS, Mood, Refusal

_SEEDS = 1_000_000


class Stakes(NamedTuple):
    purse: int
    fame: int
    moods: dict[Mood, int]
    """The per cent that each has added to both."""


def stakes(circuit: Circuit, career: Career, offer: Offer, men: Sequence[Man]) -> Stakes:
    """What a win with these men would bring, before favour."""
    customs, wish = circuit.customs, fancy(circuit, career, career.festival)
    held = [circuit.content.items[man.kit[hand]].name for man in men for hand in HANDS if hand in man.kit]
    repeats = sum(report.kind == offer.kind for report in career.chronicle[-customs.memory :])
    moods = {
        Mood.FANCY: customs.fancy_percent * (wish in held and not circuit.kinds[offer.kind].fists),
        Mood.BORED: -customs.boredom_percent * repeats,
    }
    percent = max(0, 100 + sum(moods.values()))
    felt = {mood: by for mood, by in moods.items() if by}
    return Stakes(offer.purse * percent // 100, (offer.fame * percent + 50) // 100, felt)


def cannot_fight(man: Man) -> Refusal | None:
    return Refusal.UNFIT if not man.fit else Refusal.BUSY if man.busy else None


def closed(circuit: Circuit, career: Career, offer: int) -> Refusal | None:
    """Why nobody at all can take it."""
    if offer not in range(len(career.offers)):
        return Refusal.NOT_THERE
    if offer in career.today:
        return Refusal.FOUGHT
    return Refusal.DAY_DONE if len(career.today) >= circuit.customs.bouts_a_festival else None


class Book(SchoolOrder, frozen=True):
    """A school may send fewer men than the bout has room for."""

    offer: int
    men: tuple[str, ...]

    def obstacle(self, circuit: Circuit, career: Career) -> Refusal | None:
        if refusal := closed(circuit, career, self.offer):
            return refusal
        men = [man for man in career.men if man.name in self.men]
        if len(men) != len(self.men):
            return Refusal.NOT_THERE
        if not 0 < len(men) <= circuit.kinds[career.offers[self.offer].kind].ours:
            return Refusal.TOO_MANY if men else Refusal.NO_MEN
        return next(filter(None, map(cannot_fight, men)), None)

    def perform(self, circuit: Circuit, career: Career) -> Career:
        return replace(career, engagement=Engagement(self.offer, self.men))


def line_up(circuit: Circuit, offer: Offer, men: Sequence[Man]) -> Setup:
    """The school is side 1."""
    kind, ground = circuit.kinds[offer.kind], circuit.grounds[offer.arena]
    fighters: list[Fighter] = []
    for side, team in enumerate((men, offer.foes), start=1):
        for man, at in zip(team, ground.spawns[side - 1], strict=False):
            dressed = fighter(circuit, replace(man, kit={}) if kind.fists else man, side, at)
            fighters.append(replace(dressed, quarter=kind.quarter))
    return Setup(ground.grid, circuit.content.unarmed, tuple(fighters), hold=kind.hold)


def opponent_level(circuit: Circuit, career: Career) -> str:
    return circuit.difficulties[career.difficulty].levels[circuit.festivals[career.festival].stage]


class Booked(NamedTuple):
    offer: Offer
    men: list[Man]
    setup: Setup
    seed: int
    """Fixed when the career began."""
    level: str
    """The opponents'."""


def booked(circuit: Circuit, career: Career) -> Booked:
    engagement = career.engagement
    if engagement is None:
        raise ValueError("no bout is booked")
    offer, men = career.offers[engagement.offer], [it for it in map(career.man, engagement.men) if it]
    seed = career.dice(f"bout {engagement.offer}").roll(0, _SEEDS - 1)
    return Booked(offer, men, line_up(circuit, offer, men), seed, opponent_level(circuit, career))
