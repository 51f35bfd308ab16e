"""The animation of the crowd's verdict on a beaten man."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from game.engine.theme import BLOOD, DIM, GOLD, GREEN, INK, RED, TEXT, Box, Point, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.grid.movement import routes
from game.grid.reach import within_reach
from game.grid.terrain import Tile
from game.rules.arena.crowd import mercy_after
from game.rules.arena.events import Asked, Judged, Pleaded
from game.rules.arena.terms import Fate, Plea
from game.rules.dice import Roll
from game.stage.arena import sounds
from game.stage.arena.actor import bearing, centre
from game.stage.arena.animations.movement import pause, say, still, stride, until_impact
from game.stage.arena.director import Nearness, figures
from game.stage.arena.idle_poses import lies
from game.stage.arena.stage import Stage
from game.stage.presenter import Script

_WAVERING, _DECIDED = 84, 72
_FURTHEST_WALK = 12
_SEATED = 0.8
"""Metres of ground by which the editor is drawn shorter than a fighter."""
_WIDEST = 0.8


class Verdict(NamedTuple):
    name: str
    roll: Roll
    needle: int
    decided: bool


def _box(stage: Stage) -> list[Point]:
    return [(x, y + _SEATED) for x, y in stage.editors[:1]]


def frame(stage: Stage, beaten: int) -> bool:
    """Every man, with the crowd behind them. False if that leaves no room for the editor's box."""
    director, men = stage.director, [actor.place for actor in stage.actors]
    whole = figures(men + _box(stage))
    fits = director.closest(whole) >= max(stage.camera.zooms[0], _WIDEST)
    director.show(whole if fits else figures(men), 1.25)
    for place in *men, men[beaten]:
        director.follow(place)
    return fits or not stage.editors


def deliberate(stage: Stage, judged: Judged) -> Iterator[Verdict]:
    """One for each step: the needle swings ever more slowly, and stops on the roll."""
    name, roll = stage.bout.fighters[judged.fighter].name, judged.roll
    if not frame(stage, judged.fighter) and len(stage.actors) == 2:
        # The window is too low for both, so it looks up at the box until the word is given.
        stage.director.show(figures(_box(stage)), 1.25)
    stage.feature(judged.fighter)
    # A team's worth of verdicts goes at twice the pace.
    pace = 1 if len(stage.actors) == 2 else 2
    stage.crowd.plead(float(roll.chance))
    for step in range(0, _WAVERING, pace):
        swing = (roll.rolled + round(380 * (1 - step / _WAVERING) ** 2)) % 200
        yield Verdict(name, roll, min(swing, 200 - swing), decided=False)
    sounds.verdict(stage, roll.passed)
    frame(stage, judged.fighter)
    stage.crowd.plead(roll.passed)
    for _ in range(0, _DECIDED, pace):
        yield Verdict(name, roll, roll.rolled, decided=True)
    stage.crowd.plead(None)


def _tile(stage: Stage, who: int) -> Tile:
    x, y = stage.actors[who].place
    return int(x), int(y)


def _stand_over(stage: Stage, beaten: int, victors: Iterable[int]) -> Generator[float, None, int | None]:
    """The nearest of them walks up to him. It returns who that was, if any could."""
    bout, at = stage.bout, stage.bout.fighters[beaten].at
    beside = within_reach(bout.grid, at, 1)
    walks: list[tuple[int, tuple[Tile, ...]]] = []
    for who in victors:
        man = bout.fighters[who]
        if not lies(bout, man) and man.net is None and man.held_by is None:
            others = frozenset(_tile(stage, other) for other in range(len(bout.fighters)) if other != who)
            found = routes(bout.grid, _tile(stage, who), _FURTHEST_WALK, others, ())
            walks += [(who, found[tile].path) for tile in sorted(beside & found.keys())]
            walks += [(who, ())] * (_tile(stage, who) in beside)
    if not walks:
        return None
    who, path = min(walks, key=lambda walk: len(walk[1]))
    for tile in path:
        yield from stride(stage, who, tile, "walk")
    yield from still(stage)
    stage.actors[who].toward = bearing(stage.actors[who].place, centre(at))
    return who


def ask(stage: Stage, asked: Asked) -> Script:
    stage.crowd.plead(mercy_after(stage.bout, asked, None) / 100)
    yield from _stand_over(stage, asked.foe, [asked.fighter])
    frame(stage, asked.foe)


def plead(stage: Stage, pleaded: Pleaded) -> Script:
    who = pleaded.fighter
    say(stage, who, *(("Let him live!", GREEN) if pleaded.plea is Plea.SPARE else ("Let him die!", RED)), 26)
    if not lies(stage.bout, stage.bout.fighters[who]):
        stage.actors[who].act("rally")
    yield from pause(30)


def carry_out(stage: Stage, judged: Judged) -> Script:
    if judged.roll.passed:
        return
    bout, victim = stage.bout, stage.actors[judged.fighter]
    man = bout.fighters[judged.fighter]
    if (who := (yield from _stand_over(stage, judged.fighter, bout.foes(judged.fighter)))) is not None:
        victor = stage.actors[who]
        stage.director.frame([victor.place, victim.place], Nearness.CLOSE)
        armed = any(not weapon.missile for weapon in bout.fighters[who].weapons)
        low = man.prone or man.fate is Fate.DOWN
        victor.act("aggressive" if armed else "punch", low=low, mark=victim.mark("chest"))
        yield from until_impact(victor)
    place, height = victim.spot("chest")
    victim.pin(victim.pose())
    if man.fate is Fate.YIELDED:
        victim.act("death prone" if man.prone else "death kneeling")
    stage.effects.blood(place, (-victim.toward[0], -victim.toward[1]), 40, height)
    stage.effects.pool(victim.place, 20)
    stage.frozen, stage.camera.tremor, victim.flash = 8, 6, 5
    stage.director.slow(0.5, 0.4)


@face
def _scales(pen: Pen, verdict: Verdict) -> None:
    pen.panel(edge=GOLD)
    middle, need = pen.box.width / 2, verdict.roll.need
    if verdict.decided:
        cry, colour = ("Mitte! He is spared", GREEN) if verdict.roll.passed else ("Iugula! He dies", RED)
    else:
        cry, colour = f"The crowd weighs {verdict.name}", GOLD
    # The title font has no Greek or Cyrillic for a name.
    pen.text(cry, (middle, 24), 26, colour, "centre", title=verdict.decided, fit=pen.box.width - 40)
    bar = Box(24, 52, pen.box.width - 48, 16)
    pen.meter(bar, (1, BLOOD), (need / 100, mix(GREEN, INK, 0.2)))
    x = bar.x + bar.width * (verdict.needle - 0.5) / 100
    pen.polygon([(x, bar.y + 9), (x - 7, bar.y - 9), (x + 7, bar.y - 9)], TEXT)
    pen.text(f"Mercy on {need} or less", (bar.x, 83), colour=DIM)
    if verdict.decided:
        pen.text(f"Rolled {verdict.needle}", (bar.right, 83), align="right")


def verdict_widget(verdict: Verdict) -> Node:
    return _scales(verdict).sized(height=100)
