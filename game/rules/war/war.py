"""A war's state, and each step from one to the next: arming, the morning, the battle, its ending."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice, SeededDice
from game.rules.phalanx.battle import Kit, Man, Story
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.muster import PURSE, price
from game.rules.phalanx.scenario import Levy, Scenario
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet, Result, Term, other
from game.rules.war.deeds import Deeds
from game.rules.war.placing import levies, open_to_him

WINS, MOST_BATTLES = 3, 5
HONOUR = {0: 4, 1: 2, 3: 1, 5: 0}
"""The ranks that he may ask for, and the renown that each gives him."""
VICTORS_SHARE = 2
"""Added to the spoils of a man who has kept his shield."""
TRADES = "farmer", "potter", "smith", "fisherman", "shepherd", "mason", "tanner", "beekeeper"
HOMES = "wife", "mother", "daughter", "son", "father", "sister"
USUAL_KIT = Kit(Height.MIDDLING, Build.MIDDLING, Helmet.PILOS, Cuirass.LINEN)


class Stage(Term):
    ARMING = 1
    MORNING = 2
    BATTLE = 3
    ENDING = 4
    OVER = 5


class Soldier(Struct, frozen=True):
    man: Man
    story: Story
    purse: int = PURSE
    """The most that his body and kit may cost."""
    renown: int = 0
    scars: tuple[Result, ...] = ()
    body_fixed: bool = False
    """He has stood in the line, so only his kit can change."""
    number: int = 0
    """How many carried the shield before him."""


class Fought(Struct, frozen=True):
    title: str
    map: str
    soldier: Soldier
    """As he went in."""
    deeds: Deeds

    @property
    def spoils(self) -> int:
        it = self.deeds
        return 0 if it.death or it.dropped_shield else it.spoils + VICTORS_SHARE * bool(it.won)


class War(Struct, frozen=True):
    seed: int
    scenario: Scenario
    """The battle to come or, from its ending on, the one just fought."""
    contingent: int
    soldier: Soldier
    rank: int = 0
    friends: tuple[Man | None, Man | None, Man | None] = None, None, None
    """Left, right and behind. The morning fills the gaps."""
    stage: Stage = Stage.ARMING
    fought: tuple[Fought, ...] = ()

    @property
    def side(self) -> int:
        return levies(self.scenario)[self.contingent][0]

    @property
    def levy(self) -> Levy:
        return levies(self.scenario)[self.contingent][1]

    @property
    def armies(self) -> tuple[str, str]:
        """His, and the enemy's."""
        return self.scenario.armies[self.side - 1].name, self.scenario.armies[other(self.side) - 1].name

    @property
    def score(self) -> tuple[int, int]:
        results = [it.deeds.won for it in self.fought]
        return results.count(True), results.count(False)

    @property
    def decided(self) -> bool:
        return max(self.score) >= WINS or len(self.fought) >= MOST_BATTLES

    @property
    def battle_seed(self) -> int:
        return self._dice("battle").roll(0, 999_999) if self.fought else self.seed

    @property
    def recruit(self) -> Recruit:
        it = self.soldier
        return Recruit(
            it.man, self.contingent, self.rank, it.story, it.renown + HONOUR[self.rank], self.friends
        )

    def _dice(self, stream: str) -> Dice:
        return SeededDice(self.seed, f"war {stream} {len(self.fought)}")

    def with_man(self, **changes: object) -> "War":
        return replace(self, soldier=replace(self.soldier, man=replace(self.soldier.man, **changes)))

    @property
    def owing(self) -> int:
        return max(0, price(self.soldier.man.kit) - self.soldier.purse)

    def _names(self) -> list[str]:
        """Of all who have carried the shield, or stood beside it."""
        past = (it for one in self.fought for it in (one.soldier.man, *(it.man for it in one.deeds.friends)))
        return [it.name for it in (*past, self.soldier.man, *filter(None, self.friends))]

    def armed(self) -> "War":
        assert self.stage is Stage.ARMING and not self.owing
        dice, names, known = self._dice("friends"), self.scenario.names, self._names()

        def newcomer() -> Man:
            known.append(name := _unlike(dice, names, known))
            return Man(0, name, dice.pick(names), self.levy.draw_kit(dice))

        left, right, behind = (it or newcomer() for it in self.friends)
        return replace(self, friends=(left, right, behind), stage=Stage.MORNING)

    def in_line(self, drunk: bool) -> "War":
        assert self.stage is Stage.MORNING
        return replace(self.with_man(drunk=drunk), stage=Stage.BATTLE)

    def after(self, deeds: Deeds) -> "War":
        assert self.stage is Stage.BATTLE
        fought = Fought(self.scenario.title, self.scenario.map, self.soldier, deeds)
        return replace(self, stage=Stage.ENDING, fought=(*self.fought, fought))

    def ended(self) -> "War":
        assert self.stage is Stage.ENDING and self.decided
        return replace(self, stage=Stage.OVER)

    def marching(self, scenario: Scenario, contingent: int) -> "War":
        """To the next battle, with whoever is left."""
        assert self.stage is Stage.ENDING and not self.decided
        last, soldier = self.fought[-1], self.next_soldier()
        left, right, behind = (
            None if fate.dead or (man and man.name == soldier.man.name) else man
            for man, fate in zip(self.friends, last.deeds.friends, strict=True)
        )
        return War(
            self.seed, scenario, contingent, soldier, self.rank, (left, right, behind), fought=self.fought
        )

    def next_soldier(self) -> Soldier:
        """Himself, if he lived. If not, the man behind him, unless he is dead too or a son is waiting."""
        last, it = self.fought[-1], self.soldier
        if not last.deeds.death:
            return replace(
                it,
                man=replace(it.man, drunk=False),
                purse=it.purse + last.spoils,
                renown=last.deeds.renown,
                scars=it.scars + last.deeds.wounds,
                body_fixed=True,
            )
        dice, behind, number = self._dice("heir"), self.friends[2], it.number + 1
        bearers = [one.soldier.man.name for one in self.fought]
        lives = not last.deeds.friends[2].dead
        if behind and lives and it.story.home != "son" and not _mistakable(behind.name, bearers):
            purse = max(PURSE, price(behind.kit))
            return Soldier(_fitted_out(behind, purse), _story(dice), purse, body_fixed=True, number=number)
        name = _unlike(dice, [one for one in self.scenario.names if one not in self._names()], bearers)
        son = Man(0, name, it.man.name, it.man.kit)
        return Soldier(_fitted_out(son, it.purse), Story(it.story.trade, "mother"), it.purse, number=number)


def _fitted_out(man: Man, purse: int) -> Man:
    """With the usual cuirass and helmet where he has none, as far as the purse goes."""
    for part in "cuirass", "helmet":
        kit = replace(man.kit, **{part: getattr(USUAL_KIT, part)})
        if getattr(man.kit, part).word == "none" and price(kit) <= purse:
            man = replace(man, kit=kit)
    return man


def _mistakable(name: str, others: Iterable[str]) -> bool:
    """It begins or ends as one of them does."""
    name = name.casefold()
    return any(name[0] == it[:1] or name[-4:] == it[-4:] for it in map(str.casefold, others))


def _unlike(dice: Dice, names: Sequence[str], others: Sequence[str]) -> str:
    unlike = [it for it in names if not _mistakable(it, others)]
    return dice.pick(unlike or [it for it in names if it not in others])


def _story(dice: Dice) -> Story:
    return Story(dice.pick(TRADES), dice.pick(HOMES))


def declared(scenario: Scenario, seed: int) -> War:
    """With a man who is ready to march. Some contingent must be `open_to_him`."""
    dice = SeededDice(seed, "war")
    man = Man(0, dice.pick(scenario.names), "", USUAL_KIT)
    return War(seed, scenario, open_to_him(scenario)[0], Soldier(man, _story(dice)))
