"""What happens to the hoplite alone. His strikes, and those at him, are in `Struck` like any man's."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Hoplite, Man
from game.rules.phalanx.events import Draft, Event, Post
from game.rules.phalanx.terms import Choice, Term, Weapon


class Throw(Term):
    """What a die outside the tables is for."""

    OPENING = 1
    """For him to get in a strike."""
    GUARD = 2
    """For another to get one in at him."""
    NEIGHBOUR = 3
    """For another to get one in at the man on his left."""
    HEAVE = 4
    VOICE = 5
    ARROW = 6
    """For one to come his way."""
    ARROW_BITES = 7


class Because(Term):
    """Why such a die needs more, or less."""

    USUAL = 1
    CHOICE = 2
    SAME_AGAIN = 3
    OPEN_SIDE = 4
    HEIGHT = 5
    BUILD = 6
    HELMET = 7
    BRONZE = 8
    WINE = 9
    HURT = 10
    BREATHED = 11
    RENOWN = 12
    FRIENDS = 13
    GENERAL = 14
    WINDED = 15


class Need(Struct, frozen=True, array_like=True):
    """It comes about on a d6 of `face` or less."""

    items: tuple[tuple[Because, int], ...]

    @classmethod
    def of(cls, usual: int, changes: dict[Because, int]) -> "Need":
        return cls(((Because.USUAL, usual), *(item for item in changes.items() if item[1])))

    @property
    def face(self) -> int:
        return max(1, min(6, sum(amount for _, amount in self.items)))


def _with(battle: Battle, **changes: object) -> Battle:
    assert battle.hoplite
    return replace(battle, hoplite=replace(battle.hoplite, **changes))


class Joined(Event, frozen=True):
    """He and his friends take the places, and the ids, of four of the many."""

    hoplite: Hoplite
    men: tuple[tuple[Post, Man], ...]

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        for post, man in self.men:
            draft.change_man(post, name=man.name, father=man.father, kit=man.kit, drunk=man.drunk)
        side = battle.contingents[self.men[0][0].contingent].side
        return replace(draft.done(), hoplite=self.hoplite).with_own(side, self.hoplite.man)


class Chose(Event, frozen=True):
    choice: Choice
    other: int | None
    """The man whom he covers, drags, arms or relieves."""
    winded: int = 0
    """How winded it leaves him."""

    def apply(self, battle: Battle) -> Battle:
        return _with(battle, last=self.choice, winded=self.winded)


class Threw(Event, frozen=True):
    throw: Throw
    face: int
    need: Need
    other: int | None = None
    """The enemy concerned."""

    @property
    def came_about(self) -> bool:
        return self.face <= self.need.face

    def apply(self, battle: Battle) -> Battle:
        return _with(battle, steadied=True) if self.throw is Throw.VOICE and self.came_about else battle


class Earned(Event, frozen=True):
    renown: int
    spoils: int = 0

    def apply(self, battle: Battle) -> Battle:
        assert battle.hoplite
        return _with(
            battle, renown=battle.hoplite.renown + self.renown, spoils=battle.hoplite.spoils + self.spoils
        )


class Reranked(Event, frozen=True):
    """One man goes to another place in his file."""

    post: Post
    rank: int

    def apply(self, battle: Battle) -> Battle:
        men = list(battle.contingents[self.post.contingent].files[self.post.file].men)
        men.insert(self.rank, men.pop(self.post.rank))
        draft = Draft(battle)
        draft.change(self.post.contingent, self.post.file, men=tuple(men))
        return draft.done()


class PassedSpear(Event, frozen=True):
    giver: Post
    taker: Post

    def apply(self, battle: Battle) -> Battle:
        draft = Draft(battle)
        draft.change_man(self.giver, weapon=Weapon.SWORD)
        draft.change_man(self.taker, weapon=Weapon.SPEAR)
        return draft.done()


class Released(Event, frozen=True):
    """A general takes the battle over, and the hoplite fights on as one of the many."""

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, hoplite=None)


HopliteEvent = Released | Joined | Chose | Threw | Earned | Reranked | PassedSpear
