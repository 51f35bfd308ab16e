"""Ways to draw up any army, for the computer to choose from and a player to start from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.muster import Muster, frontage, plan_refusal
from game.rules.phalanx.terms import Pace, other, rightward


class Post(NamedTuple):
    depth: int
    pace: Pace = Pace.WALK


class Formation(NamedTuple):
    """From the army's own left to its right. The centre is whatever lies between the wings."""

    about: str
    left: Post
    centre: Post
    right: Post
    anchor: int = 0
    """-1 lines its left up with the enemy's end, 1 its right, and 0 its middle with his."""
    overlap: int = 0
    """Files beyond that end."""


_REFUSED = Post(6, Pace.HANG_BACK)
SHAPES = {
    "line": Formation("Eight deep from end to end.", Post(8), Post(8), Post(8)),
    "thin": Formation("Six deep, to reach round both his ends.", Post(6), Post(6), Post(6)),
    "deep": Formation("Twelve deep, to break through before he can.", Post(12), Post(12), Post(12)),
    "wing": Formation("A deep left, and the right refused.", Post(16), Post(8), _REFUSED, anchor=-1),
    "hammer": Formation(
        "All deep but the right, which is a thin screen held back.",
        Post(16),
        Post(16),
        _REFUSED,
        anchor=-1,
    ),
    "horns": Formation(
        "Strong wings, and a thin centre held back.", Post(12), Post(5, Pace.HANG_BACK), Post(12)
    ),
    "lap": Formation("Overlap on the right, and refuse the left.", _REFUSED, Post(8), Post(8), 1, overlap=6),
    "reserve": Formation("A thin line, with the centre in reserve.", Post(6), Post(8, Pace.RESERVE), Post(6)),
}


def formed(shape: Formation, battle: Battle, side: int) -> Muster | None:
    """None if the army is too small for it, or the field."""
    army, hand = battle.army(side), rightward(side)
    order = sorted(army, key=lambda index: army[index].plan.column * hand)
    posts = _posts(shape, len(order))
    if posts is None:
        return None
    files = [frontage(army[index].size, post.depth) for index, post in zip(order, posts, strict=True)]
    length = sum(wide for wide, post in zip(files, posts, strict=True) if post.pace is not Pace.RESERVE)
    start = _start(shape, length, list(battle.army(other(side)).values()), hand)
    start = column = max(0, min(battle.width - length, start))
    # The general goes where the blow is to fall.
    led = max(
        zip(order, posts, strict=True),
        key=lambda it: (it[1].depth if it[1].pace is Pace.WALK else 0, army[it[0]].plan.general),
    )[0]
    plans = {}
    for index, post, wide in list(zip(order, posts, files, strict=True))[::hand]:
        behind = post.pace is Pace.RESERVE
        at = start + (length - wide) // 2 if behind else column
        plans[index] = replace(
            army[index].plan, column=at, depth=post.depth, pace=post.pace, general=index == led
        )
        column += 0 if behind else wide
    muster = Muster(tuple(plans[index] for index in army))
    sizes = [it.size for it in army.values()]
    return None if plan_refusal(battle.width, battle.terrain, side, sizes, muster.plans) else muster


def _posts(shape: Formation, contingents: int) -> list[Post] | None:
    if shape.left == shape.centre == shape.right:
        return [shape.centre] * contingents
    if contingents < (3 if shape.left == shape.right else 2):
        return None
    posts = [shape.left, *[shape.centre] * (contingents - 2), shape.right]
    if shape.centre.pace is Pace.RESERVE:
        return [shape.centre if at == contingents // 2 else shape.left for at in range(contingents)]
    return posts


def _start(shape: Formation, length: int, enemy: Sequence[Contingent], hand: int) -> int:
    """The lowest column of a line so long."""
    low, high = min(it.area.left for it in enemy), max(it.area.right for it in enemy)
    if not shape.anchor:
        return (low + high - length) // 2
    return high + shape.overlap - length if shape.anchor == hand else low - shape.overlap


FORMATIONS: dict[str, Callable[[Battle, int], Muster | None]] = {
    name: partial(formed, shape) for name, shape in SHAPES.items()
}
