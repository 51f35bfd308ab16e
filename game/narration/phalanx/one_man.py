"""The hoplite as an onlooker sees him, for the log of an ordinary replay."""

from collections.abc import Iterator

from game.narration.english import commas
from game.narration.phalanx.strikes import signed
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event
from game.rules.phalanx.hoplite.events import Chose, Joined, Released, Threw, Throw
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Choice

_CHOICES = {
    Choice.STRIKE_HIGH: "{he} aims high.",
    Choice.STRIKE_LOW: "{he} aims low.",
    Choice.COVER: "{he} covers {other}.",
    Choice.LEAN: "{he} leans into the shove.",
    Choice.PUSH: "{he} pushes from behind.",
    Choice.PASS_SPEAR: "{he} passes his spear forward to {other}.",
    Choice.DRAG: "{he} goes to drag {other} out of the front rank.",
    Choice.STEP_UP: "{he} takes the place of {other} in the front rank.",
    Choice.THRUST: "{he} thrusts from the second rank.",
    Choice.STEADY: "{he} calls to the men about him.",
    Choice.BREATHE: "{he} gets his breath.",
    Choice.STAND: "{he} stands while the rest run.",
    Choice.GO_BACK: "{he} goes back in order.",
    Choice.FLEE: "{he} drops his shield and runs.",
    Choice.PURSUE: "{he} goes after the beaten.",
    Choice.KEEP_PLACE: "{he} keeps his place.",
    Choice.STRIP: "{he} leaves his place to strip a body.",
}
_THROWS = {
    Throw.OPENING: "his opening",
    Throw.GUARD: "an opening against him",
    Throw.NEIGHBOUR: "an opening against his neighbour",
    Throw.HEAVE: "his shoulder",
    Throw.VOICE: "his voice",
    Throw.ARROW: "an arrow to come his way",
    Throw.ARROW_BITES: "the arrow to kill",
}


def _name(battle: Battle, man: int | None) -> str:
    return "" if man is None else find(battle, man).man.name


def deeds(battle: Battle, event: Event) -> Iterator[str]:
    match event:
        case Joined(_, ((post, man), *_)):
            yield f"{man.name} takes his place in rank {post.rank + 1}."
        case Chose(choice, other) if battle.hoplite:
            yield _CHOICES[choice].format(he=_name(battle, battle.hoplite.man), other=_name(battle, other))
        case Released() if battle.hoplite:
            yield f"{_name(battle, battle.hoplite.man)} fights on as one of the many."


def throw_line(battle: Battle, threw: Threw) -> str:
    assert battle.hoplite
    items = commas(f"{because.word} {signed(amount)}" for because, amount in threw.need.items)
    name, throw = _name(battle, battle.hoplite.man), _THROWS[threw.throw]
    return f"[{name}: rolled {threw.face} for {throw}, against {threw.need.face} ({items})]"
