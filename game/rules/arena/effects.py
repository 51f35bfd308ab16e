"""What an action may do to each fighter, summed over all the ways that it can turn out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec import Struct

from game.grid.terrain import Tile
from game.rules.arena.action import Scene
from game.rules.arena.bout import Bout
from game.rules.arena.events import Downed, GaveGround, Halted, Hurt, Pushed, Slammed, Winded, Wounded
from game.rules.arena.terms import Cause, Harm, Part

Ending = tuple[Scene, Fraction]
"""One way that a rule turns out, with its chance."""


class Slam(NamedTuple):
    into: Tile
    cause: Cause
    damage: int


class Effects(Struct, frozen=True):
    """What may befall one fighter. Every chance is in all, misses included."""

    damage: dict[int, Fraction] = {}
    """The chance of each total above 0."""
    damage_by: dict[Cause, dict[int, Fraction]] = {}
    lands: dict[Tile, Fraction] = {}
    """Where he ends, if that is not where he stood."""
    shoved: dict[Tile, Fraction] = {}
    """Where he is pushed, driven or thrown to."""
    gives_ground: dict[Tile, Fraction] = {}
    slams: dict[Slam, Fraction] = {}
    conditions: dict[str, Fraction] = {}
    """By name: those that he has not got now, and is left fighting with."""
    winded: dict[int, Fraction] = {}
    """By the AP that he loses."""
    parts: dict[Part, Fraction] = {}
    """The chance of a wound to each."""
    wounds: Fraction = Fraction(0)
    maims: Fraction = Fraction(0)
    """A part is gravely wounded, broken or severed."""
    stops: Fraction = Fraction(0)
    downs: Fraction = Fraction(0)

    @property
    def mean_damage(self) -> Fraction:
        return sum((damage * share for damage, share in self.damage.items()), Fraction(0))


_Fact = tuple[Any, ...]
"""A field of `Effects`, and then the keys that lead to a chance inside it."""


def effects(before: Bout, endings: Sequence[Ending]) -> dict[int, Effects]:
    """By fighter, for everyone who may be touched."""
    chances: dict[tuple[int, _Fact], Fraction] = defaultdict(Fraction)
    for scene, share in endings:
        for who in range(len(before.fighters)):
            for fact in set(_facts(before, scene, who)):
                chances[who, fact] += share
    fields: dict[int, dict[str, Any]] = {}
    for (who, (*path, last)), chance in sorted(chances.items()):
        place = fields.setdefault(who, {})
        for key in path:
            place = place.setdefault(key, {})
        place[last] = chance
    return {who: Effects(**found) for who, found in fields.items()}


def _facts(before: Bout, scene: Scene, who: int) -> Iterator[_Fact]:
    was, now = before.fighters[who], scene[who]
    if now is was:
        return
    lost: dict[Cause, int] = defaultdict(int)
    dazed, into = was.dazed, None
    for event in scene.events:
        if getattr(event, "fighter", None) != who:
            continue
        match event:
            case Hurt():
                lost[event.cause] += event.damage
                if into:
                    yield "slams", Slam(into, event.cause, event.damage)
                    into = None
            case Slammed():
                into = event.into
            case Pushed() if event.path:
                yield "shoved", event.path[-1]
            case GaveGround():
                yield "gives_ground", event.path[-1]
            case Wounded():
                yield from (("wounds",), ("parts", event.part))
                if event.harm not in (Harm.WOUNDED, was.harm(event.part)):
                    yield ("maims",)
                dazed = event.dazed
            case Winded():
                yield "winded", event.dazed - dazed
            case Halted():
                yield ("stops",)
            case Downed():
                yield ("downs",)
    if lost:
        yield "damage", sum(lost.values())
        yield from (("damage_by", cause, damage) for cause, damage in lost.items())
    if now.at != was.at:
        yield "lands", now.at
    if now.fighting:
        had = {it.name for it in was.stats.conditions}
        yield from (("conditions", it.name) for it in now.stats.conditions if it.name not in had)
