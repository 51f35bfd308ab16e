"""What can happen in a battle. An event states its outcome, so applying it takes no rule and no die.

One event covers the whole line at once, which keeps the cost of a round in step with its men.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.phalanx.battle import Battle, Corpse, File, Man, Plan, Station
from game.rules.phalanx.blow import Blow, Modifier
from game.rules.phalanx.terms import UP, Effect, Face, Facing, Feat, FollowUp, Gait, Order, Phase, Reason
from game.rules.phalanx.terrain import Area


class Event(Struct, frozen=True, array_like=True, tag=True):
    def apply(self, battle: Battle) -> Battle:
        """Some events only show a roll or announce what follows, and change nothing."""
        return battle


def after(battle: Battle, events: Iterable[Event]) -> Battle:
    for event in events:
        battle = event.apply(battle)
    return battle


class Scene:
    """A round as it unfolds: each event is applied as it is told, so the next rule sees its effect."""

    def __init__(self, battle: Battle, dice: Dice) -> None:
        self.battle = battle
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)
        self.battle = event.apply(self.battle)

    def d6(self) -> int:
        return self.dice.roll(1, 6)


class Draft:
    """Many changes to files, for the price of one copy of each contingent."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.files = [list(contingent.files) for contingent in battle.contingents]
        self.dead = [contingent.dead for contingent in battle.contingents]

    def change(self, contingent: int, file: int, **changes: Any) -> None:
        self.files[contingent][file] = replace(self.files[contingent][file], **changes)

    def change_man(self, post: "Post", **changes: Any) -> None:
        men = self.files[post.contingent][post.file].men
        changed = (*men[: post.rank], replace(men[post.rank], **changes), *men[post.rank + 1 :])
        self.change(post.contingent, post.file, men=changed)

    def kill(self, posts: Iterable["Post"]) -> None:
        # From the rear, so that no death moves a man who is yet to fall.
        for post in sorted(posts, key=lambda post: -post.rank):
            self._kill(post)

    def _kill(self, post: "Post") -> None:
        file = self.files[post.contingent][post.file]
        place = file.station.of_rank(post.rank)
        dead = (*file.dead, Corpse(file.men[post.rank], *place, file.station.facing, self.battle.round))
        men = file.men[: post.rank] + file.men[post.rank + 1 :]
        self.change(post.contingent, post.file, men=men, dead=dead)
        self.dead[post.contingent] += 1

    def done(self) -> Battle:
        parts = zip(self.battle.contingents, self.files, self.dead, strict=True)
        contingents = tuple(replace(it, files=tuple(files), dead=dead) for it, files, dead in parts)
        return replace(self.battle, contingents=contingents)


class Post(Struct, frozen=True, array_like=True):
    """A man, and where he stands as the event begins."""

    man: int
    contingent: int
    file: int
    rank: int


# The muster


def deal(men: Iterable[Man], area: Area, facing: Facing, lengths: Iterable[int]) -> tuple[File, ...]:
    queue, row = iter(men), area.top if facing is UP else area.bottom - 1
    return tuple(
        File(Station(area.left + at, row, facing), tuple(islice(queue, length)))
        for at, length in enumerate(lengths)
    )


class Formed(Event, frozen=True):
    contingent: int
    plan: Plan
    lengths: tuple[int, ...]
    """Of its files, in order of column."""
    area: Area
    cohesion: int

    def apply(self, battle: Battle) -> Battle:
        it = battle.contingents[self.contingent]
        files = deal((man for file in it.files for man in file.men), self.area, it.facing, self.lengths)
        cohesion = {"cohesion": self.cohesion, "full_cohesion": self.cohesion}
        return battle.with_contingent(
            self.contingent, plan=self.plan, files=files, area=self.area, **cohesion
        )


class Appointed(Event, frozen=True):
    """A general takes the place, and the id, of one of the many."""

    post: Post
    man: Man

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        draft.change_man(self.post, name=self.man.name, father=self.man.father, kit=self.man.kit)
        first, second = battle.generals
        ours = battle.contingents[self.post.contingent].side == 1
        battle = replace(draft.done(), generals=(self.post.man, second) if ours else (first, self.post.man))
        return battle.with_contingent(self.post.contingent, general=True)


class Enlisted(Event, frozen=True):
    """The player's own man takes the place, and the id, of one of the many."""

    post: Post
    man: Man

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        draft.change_man(self.post, name=self.man.name, father=self.man.father, kit=self.man.kit)
        return draft.done().with_own(battle.contingents[self.post.contingent].side, self.post.man)


class Drank(Event, frozen=True):
    contingent: int
    faces: tuple[int, ...]
    """A d6 for each man, in order of id."""
    drunk: tuple[int, ...]

    def apply(self, battle: Battle) -> Battle:
        drunk = set(self.drunk)
        files = tuple(
            replace(file, men=tuple(replace(man, drunk=man.id in drunk) for man in file.men))
            for file in battle.contingents[self.contingent].files
        )
        return battle.with_contingent(self.contingent, files=files)


class Mustered(Event, frozen=True):
    def apply(self, battle: Battle) -> Battle:
        return replace(battle, phase=Phase.ORDERS)


class Followed(Event, frozen=True):
    """The player takes up another man in place of his own, who is dead."""

    side: int
    man: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_own(self.side, self.man)


# Orders and movement


class RoundBegan(Event, frozen=True):
    round: int
    """The charge is round 0."""

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, round=self.round)


class Ordered(Event, frozen=True):
    orders: tuple[Order | None, ...]
    """For every contingent of both sides; None for one that has fled."""

    def apply(self, battle: Battle) -> Battle:
        contingents = tuple(
            replace(it, orders=(*it.orders, order)) if order else it
            for it, order in zip(battle.contingents, self.orders, strict=True)
        )
        return replace(battle, contingents=contingents)


class Drifted(Event, frozen=True):
    """An army's roll against edging to its right. The next `Moved` includes the result."""

    side: int
    face: int
    drill: int
    metres: int
    """0 if the line held."""


class Tested(Event, frozen=True):
    """A drill roll."""

    contingent: int
    feat: Feat
    face: int
    need: int

    @property
    def passed(self) -> bool:
        return self.face <= self.need


class Move(Struct, frozen=True, array_like=True):
    contingent: int
    gait: Gait
    area: Area
    facing: Facing
    lapping: bool
    stations: tuple[Station, ...]
    """One for each file."""


class Moved(Event, frozen=True):
    """Contingents that move at the same time."""

    moves: tuple[Move, ...]

    def apply(self, battle: Battle) -> Battle:
        for move in self.moves:
            standing = zip(battle.contingents[move.contingent].files, move.stations, strict=True)
            files = tuple(replace(file, station=station) for file, station in standing)
            battle = battle.with_contingent(
                move.contingent, files=files, area=move.area, facing=move.facing, lapping=move.lapping
            )
        return battle


class Met(Event, frozen=True):
    """A contingent comes to blows with another, or with another side of it. Front to front, each has one."""

    attacker: int
    target: int
    face: Face
    files: int
    lapped: bool = False
    """They are files that overlapped its front, and have wheeled."""


# The fighting


class Shot(Event, frozen=True):
    """A volley of arrows."""

    contingent: int
    target: int
    killed: tuple[Post, ...]

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        draft.kill(self.killed)
        return draft.done()


class Strike(Struct, frozen=True, array_like=True):
    attacker: Post
    target: Post
    blow: Blow
    backer: int | None
    """The spearman behind the attacker."""

    @property
    def killer(self) -> int | None:
        if self.blow.effect is not Effect.DEAD:
            return None
        return self.backer if self.blow.sequel is FollowUp.SPEARED_FROM_SECOND_RANK else self.attacker.man


class Struck(Event, frozen=True):
    """Strikes that land together. The files then close up."""

    strikes: tuple[Strike, ...]
    rout: bool = False

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        for strike in self.strikes:
            if strike.blow.effect is Effect.RUINED:
                draft.change_man(strike.attacker, weapon=strike.blow.weapon_left)
            elif strike.blow.effect is Effect.HURT:
                draft.change_man(strike.target, hurt=True)
        draft.kill(strike.target for strike in self.strikes if strike.blow.effect is Effect.DEAD)
        return draft.done()


class GeneralFell(Event, frozen=True):
    contingent: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_contingent(self.contingent, general=False)


class Heave(Struct, frozen=True, array_like=True):
    contingent: int
    items: tuple[Modifier, ...]
    """Its weight, the die first."""
    gain: int
    """Metres that it drives its foe. Less than 0 if it is driven."""


class Shoved(Event, frozen=True):
    """The shove's result. A `Moved` follows, unless nobody has room to give."""

    heaves: tuple[Heave, ...]

    def apply(self, battle: Battle) -> Battle:
        for heave in self.heaves:
            ground = battle.contingents[heave.contingent].ground + heave.gain
            battle = battle.with_contingent(heave.contingent, ground=ground)
        return battle


class Swayed(Event, frozen=True):
    """A contingent loses cohesion, or wins some back."""

    contingent: int
    reason: Reason
    amount: int

    def apply(self, battle: Battle) -> Battle:
        cohesion = battle.contingents[self.contingent].cohesion + self.amount
        return battle.with_contingent(self.contingent, cohesion=cohesion)


class Breathed(Event, frozen=True):
    contingent: int
    breath: int
    """What it now has."""

    def apply(self, battle: Battle) -> Battle:
        return battle.with_contingent(self.contingent, breath=self.breath)


# The status of the battle, and the rout


class Nerve(Struct, frozen=True, array_like=True):
    contingent: int
    items: tuple[Modifier, ...]
    need: int

    @property
    def total(self) -> int:
        return sum(item.amount for item in self.items)

    @property
    def shaken(self) -> bool:
        return self.total < self.need


class StatusCalled(Event, frozen=True):
    def apply(self, battle: Battle) -> Battle:
        return replace(battle, statuses=battle.statuses + 1)


class Counted(Event, frozen=True):
    """The nerve of each contingent that is fighting. What the status costs follows, as `Swayed`."""

    nerves: tuple[Nerve, ...]


class Stood(Event, frozen=True):
    """The status ends with both armies on the field."""

    leader: int | None


class Broke(Event, frozen=True):
    """A contingent turns to run. The strikes at its back follow, and then `Fled`."""

    contingent: int
    spent: bool
    """False where it runs because its army is beaten."""


class Fled(Event, frozen=True):
    contingent: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_contingent(self.contingent, fled=True, pursuing=False)


class Pursued(Event, frozen=True):
    """A contingent sets off after a beaten foe, or comes to hand again."""

    contingent: int
    pursuing: bool

    def apply(self, battle: Battle) -> Battle:
        return battle.with_contingent(self.contingent, pursuing=self.pursuing)


class Ended(Event, frozen=True):
    winner: int | None

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, phase=Phase.OVER, winner=self.winner)


AnyEvent = (
    Formed | Appointed | Enlisted | Drank | Mustered | Followed
    | RoundBegan | Ordered | Drifted | Tested | Moved | Met
    | Shot | Struck | GeneralFell | Shoved | Swayed | Breathed
    | StatusCalled | Counted | Stood | Broke | Fled | Pursued | Ended
)  # fmt: skip
"""The type to decode a recorded event as."""
