"""What befell a man between two of his turns, in a sentence or two."""

from collections import Counter
from collections.abc import Sequence

from game.grid.terrain import Fixture, Grid, Terrain, Tile
from game.narration.arena.wording import wound_name
from game.narration.english import sentence
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause

_THINGS: dict[Fixture | Terrain, str] = {
    Fixture.BRAZIER: "the brazier",
    Fixture.FIRE: "the fire",
    Fixture.OPEN_TRAPDOOR: "the spikes",
    Terrain.HAZARD: "the spikes",
}
_SOURCES = {
    Cause.BLOW: "blows",
    Cause.HOLD: "the hold",
    Cause.WALL: "a slam",
    Cause.BLEEDING: "bleeding",
    Cause.LASH: "the lash",
}
_THROWN, _DRIVEN, _PUSHED = (
    "thrown {metres} m by {foe}",
    "driven {metres} m by {foe}",
    "pushed {metres} m by {foe}",
)


def recap(bout: Bout, steps: Sequence[Sequence[e.Event]], who: int, gore: bool) -> str:
    """From the end of his last turn. `steps` are each decision's events, from `bout` on. Empty if nothing."""
    lost, befell = Counter[str](), list[str]()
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
    sources = ", ".join(f"{health} to {source}" for source, health in lost.items())
    total = lost.total()
    loss = f"lost {total} health ({sources})" if len(lost) > 1 else f"lost {total} health to {''.join(lost)}"
    return " ".join(sentence(it) for it in (loss if lost else "", ", ".join(befell)) if it)


def _source(cause: Cause, grid: Grid, tile: Tile) -> str:
    return _THINGS[grid.fixture(tile) or Terrain.HAZARD] if cause is Cause.HAZARD else _SOURCES[cause]
