"""Finding the hoplite and his three friends their places in the line."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Hoplite, Man, Story
from game.rules.phalanx.events import Post
from game.rules.phalanx.hoplite.events import Joined
from game.rules.phalanx.terms import Pace, Refusal, RefusedError, other, rightward

LEAST_FILES = 3
"""For him to have a man on each side."""
SURELY_FACED = 4
"""Lines drift and edge as they come on, but seldom by so many metres."""


class Recruit(Struct, frozen=True):
    man: Man
    """His id is of no account. If he is drunk he has drunk, and needs no roll."""
    contingent: int
    rank: int
    story: Story = Story()
    renown: int = 0
    friends: tuple[Man | None, Man | None, Man | None] = None, None, None
    """As in `Hoplite`. Where there is none, he makes a friend of whoever stands there."""


def joining(battle: Battle, recruit: Recruit) -> Joined:
    """In the file likeliest to meet the enemy, where neither he nor a friend displaces the general."""
    it = battle.contingents[recruit.contingent]
    places = [posts for file in range(1, len(it.files) - 1) if (posts := _posts(battle, recruit, file))]
    if not places:
        raise RefusedError(Refusal.NO_SUCH_PLACE)
    posts = max(
        places, key=lambda posts: (faced(battle, posts[0]), -abs(2 * posts[0].file - len(it.files) + 1))
    )
    men = [
        (post, replace(man or it.files[post.file].men[post.rank], id=post.man))
        for post, man in zip(posts, (recruit.man, *recruit.friends), strict=True)
    ]
    own, left, right, behind = (post.man for post in posts)
    return Joined(Hoplite(own, (left, right, behind), recruit.story, recruit.renown), tuple(men))


def faced(battle: Battle, post: Post) -> int:
    """How many of the columns about his hold an enemy who will come on at once."""
    his = battle.contingents[post.contingent]
    foes = (it for it in battle.army(other(his.side)).values() if it.plan.pace in (Pace.WALK, Pace.RUN))
    column = his.area.left + post.file
    low, high = column - SURELY_FACED, column + SURELY_FACED + 1
    return sum(max(0, min(high, it.area.right) - max(low, it.area.left)) for it in foes)


def _posts(battle: Battle, recruit: Recruit, file: int) -> list[Post] | None:
    it = battle.contingents[recruit.contingent]
    hand, rank = rightward(it.side), recruit.rank
    third = rank + 1 if rank + 1 < len(it.files[file].men) else rank - 1
    places = (file, rank), (file - hand, rank), (file + hand, rank), (file, third)
    if not all(0 <= at < len(it.files[number].men) for number, at in places):
        return None
    posts = [Post(it.files[number].men[at].id, recruit.contingent, number, at) for number, at in places]
    return None if any(post.man in battle.generals for post in posts) else posts
