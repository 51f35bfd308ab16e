"""A trial's position from above, as a chess problem is printed."""

from itertools import product

from game.engine.theme import GOLD, INK, TEXT, Box, livery_of
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import face
from game.grid.terrain import Terrain
from game.rules.arena.goal import Trial

_GROUND = {
    Terrain.FLOOR: (196, 164, 112),
    Terrain.ROUGH: (140, 112, 78),
    Terrain.LOW: (116, 100, 88),
    Terrain.WALL: (58, 46, 42),
    Terrain.HAZARD: (170, 72, 40),
}
_LEAST_TILES = 7


@face
def diagram(pen: Pen, trial: Trial) -> None:
    bout = trial.start
    xs, ys = zip(*(man.at for man in bout.fighters), *trial.goal.reach, strict=True)
    span = max(_LEAST_TILES, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)
    left, top = ((min(it) + max(it) + 1 - span) // 2 for it in (xs, ys))
    size = min(pen.box.width, pen.box.height) / span
    inset = (pen.box.width - size * span) / 2

    def box(x: int, y: int) -> Box:
        return Box(inset + (x - left) * size, (y - top) * size, size, size)

    pen.fill(Box(inset, 0, size * span, size * span), _GROUND[Terrain.ROUGH])
    for tile in product(range(left, left + span), range(top, top + span)):
        pen.fill(box(*tile).inset(0.8), _GROUND[bout.grid[tile]] if tile in bout.grid else INK)
        if tile in trial.goal.reach:
            pen.frame(box(*tile).inset(2), GOLD, 3)
    for lying in bout.sand:
        pen.diamond(box(*lying.at).centre, size / 5, TEXT)
    for man in bout.fighters:
        x, y = box(*man.at).centre
        pen.disc((x, y), size * 0.44, livery_of(man).mark)
        pen.disc((x, y), size * 0.36, livery_of(man).ground)
        pen.text(man.name[:1], (x, y), size * 0.6, TEXT, "centre")
