"""A battle as its file describes it, and the raising of its men from a seed."""

from msgspec import Struct

from game.rules.dice import Dice, SeededDice
from game.rules.phalanx.battle import APPROACH_MOVES, Battle, Contingent, Kit, Man, Plan
from game.rules.phalanx.events import deal
from game.rules.phalanx.muster import areas, cohesion, file_lengths, with_a_general
from game.rules.phalanx.terms import SIDES, Build, Cuirass, Height, Helmet, Troops, forward
from game.rules.phalanx.terrain import Terrain

THE_APPROACH, THE_CHARGE, THE_END = -APPROACH_MOVES, 0, 1000
"""The rounds of the captions that a battle file ties to a word. No battle lasts until `THE_END`."""
_HEIGHTS, _BUILDS = tuple(Height), tuple(Build)


class Levy(Struct, frozen=True):
    """A contingent before it has men. The four kinds of kit are chances, in percent, for each man."""

    name: str
    city: str
    men: int
    drill: int
    plan: Plan
    corinthian: int = 40
    pilos: int = 40
    bronze: int = 20
    linen: int = 50
    troops: Troops = Troops.HOPLITES
    names: tuple[str, ...] = ()
    """For its men, if they are not to have the battle's."""

    def draw_kit(self, dice: Dice) -> Kit:
        head, body = dice.roll(1, 100), dice.roll(1, 100)
        helmet, cuirass = Helmet.NONE, Cuirass.NONE
        if head <= self.corinthian + self.pilos:
            helmet = Helmet.CORINTHIAN if head <= self.corinthian else Helmet.PILOS
        if body <= self.bronze + self.linen:
            cuirass = Cuirass.BRONZE if body <= self.bronze else Cuirass.LINEN
        return Kit(dice.pick(_HEIGHTS), dice.pick(_BUILDS), helmet, cuirass)


class Army(Struct, frozen=True):
    name: str
    levies: tuple[Levy, ...]
    general: str = ""


class Caption(Struct, frozen=True):
    round: int
    text: str


class Notes(Struct, frozen=True):
    """What a battle's author tells those who watch it."""

    captions: tuple[Caption, ...] = ()
    history: str = ""
    """What really happened."""
    sources: tuple[str, ...] = ()


class Setup(Struct, frozen=True):
    """All that a replay needs besides its events."""

    title: str
    briefing: str
    map: str
    battle: Battle
    """Before the muster, drawn up as the file suggests."""
    notes: Notes = Notes()


class Scenario(Struct, frozen=True):
    title: str
    briefing: str
    map: str
    width: int
    armies: tuple[Army, Army]
    names: tuple[str, ...]
    """What its men, and their fathers, may be called."""
    seed: int | None = None
    terrain: Terrain = Terrain()
    notes: Notes = Notes()
    locked: bool = False

    @property
    def men(self) -> int:
        return sum(levy.men for army in self.armies for levy in army.levies)

    def setup(self, seed: int) -> Setup:
        dice = SeededDice(seed, "levy")
        contingents: list[Contingent] = []
        for side, army in zip(SIDES, self.armies, strict=True):
            levies = army.levies
            plans = with_a_general(side, [it.drill for it in levies], [it.plan for it in levies])
            held = areas(side, [it.men for it in levies], plans)
            for levy, plan, area in zip(levies, plans, held, strict=True):
                first = contingents[-1].ids[1] if contingents else 0
                ids, names = (first, first + levy.men), levy.names or self.names
                men = [
                    Man(man, dice.pick(names), dice.pick(names), levy.draw_kit(dice)) for man in range(*ids)
                ]
                files = deal(men, area, forward(side), file_lengths(levy.men, plan.depth))
                full = cohesion(levy.men, levy.drill, plan)
                who = levy.name, levy.city, side, levy.drill, ids
                contingents.append(
                    Contingent(*who, plan, files, area, forward(side), full, full, levy.troops)
                )
        one, two = self.armies
        generals = one.general, two.general
        battle = Battle(
            self.width,
            (one.name, two.name),
            tuple(contingents),
            self.terrain,
            generals,
            self.locked,
            bool(self.notes.history),
        )
        return Setup(self.title, self.briefing, self.map, battle, self.notes)
