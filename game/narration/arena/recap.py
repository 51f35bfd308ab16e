"""What befell a man between two of his turns, in a sentence or two."""

from collections import Counter
from collections.abc import Sequence

from game.grid.terrain import Fixture, Grid, Tile
from game.narration.arena.wording import wound_name
from game.narration.english import commas, sentence
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause

_LOSSES: dict[Cause | Fixture, tuple[str, str]] = {
    Cause.BLOW: ("Lost {} health to blows.", "{} to blows"),
    Cause.HOLD: ("Lost {} health to the hold.", "{} to the hold"),
    Cause.WALL: ("Lost {} health to a slam.", "{} to a slam"),
    Cause.BLEEDING: ("Lost {} health to bleeding.", "{} to bleeding"),
    Cause.LASH: ("Lost {} health to the lash.", "{} to the lash"),
    Cause.HAZARD: ("Lost {} health to the spikes.", "{} to the spikes"),
    Fixture.BRAZIER: ("Lost {} health to the brazier.", "{} to the brazier"),
    Fixture.FIRE: ("Lost {} health to the fire.", "{} to the fire"),
}
"""As the only loss, and as one in a list."""
_THROWN, _DRIVEN, _PUSHED = (
    "thrown {metres} m by {foe}",
    "driven {metres} m by {foe}",
    "pushed {metres} m by {foe}",
)


def recap(bout: Bout, steps: Sequence[Sequence[e.Event]], who: int, gore: bool) -> str:
    """From the end of his last turn. `steps` are each decision's events, from `bout` on. Empty if nothing."""
    lost, befell = Counter[Cause | Fixture](), list[str]()
    for step in steps:
        if bout.turn.fighter == who:
            lost, befell = Counter(), []
        into, thrown = None, False
        for event in step:
            match event:
                case e.Worked():
                    thrown = True
                case e.Slammed(man, tile) if man == who:
                    into = tile
                case e.Hurt(man, cause, damage) if man == who:
                    lost[_source(cause, bout.grid, into or bout.fighters[who].at)] += damage
                case e.Pushed(man, path, _, driven) if man == who and path:
                    how = _THROWN if thrown else _DRIVEN if driven else _PUSHED
                    befell.append(how.format(metres=len(path), foe=bout.actor.name))
                case e.GaveGround(man, path) if man == who:
                    befell.append(f"gave {len(path)} m of ground")
                case e.Wounded(man, part, harm) if man == who:
                    befell.append(wound_name(part, harm, gore))
                case e.Fell(man) if man == who:
                    befell.append("knocked down")
                case e.Winded(man) if man == who:
                    befell.append("winded")
                case e.NetFell(man, _, True) if man == who:
                    befell.append("netted")
                case e.Seized(holder, man, roll) if man == who and roll.passed:
                    befell.append(f"seized by {bout.fighters[holder].name}")
            bout = event.apply(bout)
    told = [_LOSSES[source][len(lost) > 1].format(health) for source, health in lost.items()]
    if len(lost) > 1:
        told = [f"Lost {lost.total()} health ({commas(told)})."]
    return " ".join([*told, sentence(commas(befell))] if befell else told)


def _source(cause: Cause, grid: Grid, tile: Tile) -> Cause | Fixture:
    fixture = grid.fixture(tile)
    return fixture if cause is Cause.HAZARD and fixture and fixture in _LOSSES else cause
