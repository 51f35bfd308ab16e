"""What can happen in a battle. An event states its outcome, so applying it takes no rule and no die.

One event covers the whole line at once, which keeps the cost of a round in step with its men.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.phalanx.battle import Battle, Corpse, File, Flank, Man, Plan
from game.rules.phalanx.blow import Blow, Modifier
from game.rules.phalanx.terms import Effect, FollowUp, Order, Phase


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


class _Draft:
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

    def kill(self, post: "Post") -> None:
        file = self.files[post.contingent][post.file]
        row = self.battle.contingents[post.contingent].row(file, post.rank)
        dead = (*file.dead, Corpse(file.men[post.rank], row, self.battle.round))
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


def deal(men: Iterable[Man], column: int, lengths: Iterable[int]) -> tuple[File, ...]:
    queue = iter(men)
    return tuple(File(column + at, tuple(islice(queue, length))) for at, length in enumerate(lengths))


class Formed(Event, frozen=True):
    contingent: int
    plan: Plan
    lengths: tuple[int, ...]
    """Of its files, in order of column."""

    def apply(self, battle: Battle) -> Battle:
        men = (man for file in battle.contingents[self.contingent].files for man in file.men)
        files = deal(men, self.plan.column, self.lengths)
        return battle.with_contingent(self.contingent, plan=self.plan, files=files)


class Enlisted(Event, frozen=True):
    """The player's own man takes the place, and the id, of one of the many."""

    post: Post
    man: Man

    def apply(self, battle: Battle) -> Battle:
        draft = _Draft(battle)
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
        return replace(battle, phase=Phase.CHARGE)


class Followed(Event, frozen=True):
    """The player takes up another man in place of his own, who is dead."""

    side: int
    man: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_own(self.side, self.man)


# The charge and close combat


class RoundBegan(Event, frozen=True):
    round: int
    """The charge is round 0."""

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, round=self.round, phase=Phase.ORDERS)


class Shifted(Event, frozen=True):
    """An army's roll against drifting to its right."""

    side: int
    face: int
    drill: int
    columns: int
    """Added to every file's column: 0 if the line held."""

    def apply(self, battle: Battle) -> Battle:
        for index, contingent in battle.army(self.side).items():
            files = tuple(replace(file, column=file.column + self.columns) for file in contingent.files)
            battle = battle.with_contingent(index, files=files)
        return battle


class Advanced(Event, frozen=True):
    setbacks: tuple[tuple[int, int], ...]
    """Each contingent that moves up, and the metres short of the line at which it stops."""

    def apply(self, battle: Battle) -> Battle:
        for index, setback in self.setbacks:
            battle = battle.with_contingent(index, setback=setback)
        return battle


class Ran(Event, frozen=True):
    contingent: int
    drill: int
    faces: tuple[tuple[int, int], ...]
    """Each file that meets an enemy, and its d6."""
    ragged: tuple[int, ...]
    """The files that arrive in no state to strike."""


class Ordered(Event, frozen=True):
    orders: tuple[Order | None, ...]
    """For every contingent of both sides; None for one that has fled."""

    def apply(self, battle: Battle) -> Battle:
        contingents = tuple(
            replace(it, orders=(*it.orders, order)) if order else it
            for it, order in zip(battle.contingents, self.orders, strict=True)
        )
        return replace(battle, contingents=contingents)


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
        draft = _Draft(battle)
        for strike in self.strikes:
            if strike.blow.effect is Effect.RUINED:
                draft.change_man(strike.attacker, weapon=strike.blow.weapon_left)
            elif strike.blow.effect is Effect.HURT:
                draft.change_man(strike.target, hurt=True)
        killed = [strike.target for strike in self.strikes if strike.blow.effect is Effect.DEAD]
        # From the rear, so that no death moves a man who is yet to fall.
        for post in sorted(killed, key=lambda post: -post.rank):
            draft.kill(post)
        return draft.done()


class Met(Event, frozen=True):
    """Files that come to blows for the first time, each as its contingent and index."""

    files: tuple[tuple[int, int], ...]

    def apply(self, battle: Battle) -> Battle:
        draft = _Draft(battle)
        for contingent, file in self.files:
            draft.change(contingent, file, fought=True)
        return draft.done()


class FileShove(Struct, frozen=True, array_like=True):
    contingent: int
    file: int
    half_weight: int
    """Its weight, die and order included, in halves of a man."""


class Push(Struct, frozen=True, array_like=True):
    first: FileShove
    second: FileShove
    gain: int
    """Metres to the first, which is side 1's file: 1, 0 or -1."""


class Shoved(Event, frozen=True):
    rolls: tuple[tuple[int, int, int], ...]
    """Each contingent that shoves, its d6, and what its pace or order adds."""
    pushes: tuple[Push, ...]

    def apply(self, battle: Battle) -> Battle:
        draft = _Draft(battle)
        for push in self.pushes:
            if push.gain:
                for heave, gain in ((push.first, push.gain), (push.second, -push.gain)):
                    ground = draft.files[heave.contingent][heave.file].ground
                    draft.change(heave.contingent, heave.file, ground=ground + gain)
        return draft.done()


class Wheeled(Event, frozen=True):
    contingent: int
    files: tuple[tuple[int, Flank], ...]

    def apply(self, battle: Battle) -> Battle:
        draft = _Draft(battle)
        for file, flank in self.files:
            draft.change(self.contingent, file, flank=flank)
        return draft.done()


# The status of the battle


class StatusCalled(Event, frozen=True):
    faces: tuple[tuple[int, int], tuple[int, int]]
    """Each army's 2d6."""

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, statuses=battle.statuses + 1)


class Nerve(Struct, frozen=True, array_like=True):
    contingent: int
    items: tuple[Modifier, ...]
    need: int
    """Below this it may break."""

    @property
    def total(self) -> int:
        return sum(item.amount for item in self.items)

    @property
    def shaken(self) -> bool:
        return self.total < self.need


class Counted(Event, frozen=True):
    """The nerve of every contingent on the field. It is counted again after each one that breaks."""

    nerves: tuple[Nerve, ...]


class Broke(Event, frozen=True):
    """A contingent turns to run. The strikes at its back follow, and then `Fled`."""

    contingent: int
    nerve: int | None
    """None where it runs because its army is beaten."""
    by_lot: bool = False


class Fled(Event, frozen=True):
    contingent: int
    freed: tuple[tuple[int, int], ...]
    """The files that were wheeled on it, each as its contingent and index."""

    def apply(self, battle: Battle) -> Battle:
        draft = _Draft(battle)
        for contingent, file in self.freed:
            draft.change(contingent, file, flank=None)
        return draft.done().with_contingent(self.contingent, fled=True)


class Stood(Event, frozen=True):
    """The status ends with both armies on the field."""

    leader: int | None


class Ended(Event, frozen=True):
    winner: int | None

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, phase=Phase.OVER, winner=self.winner)


AnyEvent = (
    Formed | Enlisted | Drank | Mustered | Followed
    | RoundBegan | Shifted | Advanced | Ran | Ordered | Met | Struck | Shoved | Wheeled
    | StatusCalled | Counted | Broke | Fled | Stood | Ended
)  # fmt: skip
"""The type to decode a recorded event as."""
