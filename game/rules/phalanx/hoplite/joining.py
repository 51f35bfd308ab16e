"""Finding the hoplite and his three friends their places in the line."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Hoplite, Man, Story
from game.rules.phalanx.events import Post
from game.rules.phalanx.hoplite.events import Joined
from game.rules.phalanx.terms import Refusal, RefusedError, other, rightward

LEAST_FILES = 3
"""For him to have a man on each side."""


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
    """In a middle file, where neither he nor a friend displaces the general."""
    it = battle.contingents[recruit.contingent]
    enemy = [foe.area for foe in battle.army(other(it.side)).values()]
    middle = (min(area.left for area in enemy) + max(area.right for area in enemy)) / 2
    places = [posts for file in range(1, len(it.files) - 1) if (posts := _posts(battle, recruit, file))]
    if not places:
        raise RefusedError(Refusal.NO_SUCH_PLACE)
    # Away from the ends of his own contingent, which are the likeliest to find nobody opposite.
    posts = min(
        places,
        key=lambda posts: (
            abs(2 * posts[0].file - len(it.files) + 1) // 4,
            abs(it.area.left + posts[0].file - middle),
        ),
    )
    men = [
        (post, replace(man or it.files[post.file].men[post.rank], id=post.man))
        for post, man in zip(posts, (recruit.man, *recruit.friends), strict=True)
    ]
    own, left, right, behind = (post.man for post in posts)
    return Joined(Hoplite(own, (left, right, behind), recruit.story, recruit.renown), tuple(men))


def _posts(battle: Battle, recruit: Recruit, file: int) -> list[Post] | None:
    it = battle.contingents[recruit.contingent]
    hand, rank = rightward(it.side), recruit.rank
    third = rank + 1 if rank + 1 < len(it.files[file].men) else rank - 1
    places = (file, rank), (file - hand, rank), (file + hand, rank), (file, third)
    if not all(0 <= at < len(it.files[number].men) for number, at in places):
        return None
    posts = [Post(it.files[number].men[at].id, recruit.contingent, number, at) for number, at in places]
    return None if any(post.man in battle.generals for post in posts) else posts
