"""How a run ends: a tombstone, or the wooden sword."""

from collections.abc import Iterator

from game.engine.theme import DIM, GOLD, INK, TEXT, Box, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import figure, label, panel, prose
from game.engine.widgets.widget import Widget, face
from game.figures.market_pictures import WOODEN_SWORD, ware
from game.narration.english import counted
from game.narration.gauntlet import last_words
from game.rules.gauntlet.run import Run
from game.screens.gauntlet.panels import WIDTH, fitting
from game.stage.sprite_cache import SpriteCache

_STONE, _CUT = (176, 166, 148), (52, 42, 40)
_GABLE = 58


@face
def _stone(pen: Pen) -> None:
    _, _, width, height = pen.box
    for inset, shade in (0, 0.5), (3, 0.1):
        gable = [(3 * inset, _GABLE - inset), (width / 2, inset), (width - 3 * inset, _GABLE - inset)]
        pen.polygon(gable, mix(_STONE, INK, shade))
    slab = Box(10, _GABLE, width - 20, height - _GABLE)
    pen.gradient(slab, _STONE, mix(_STONE, INK, 0.25))
    pen.frame(slab, mix(_STONE, INK, 0.6))
    pen.frame(slab.inset(8), mix(_STONE, INK, 0.45), 2)
    pen.text("D · M", (width / 2, _GABLE - 21), 24, _CUT, "centre", title=True)


def monument(sprites: SpriteCache, run: Run) -> Node:
    name, told = run.recruit.name, last_words(run)
    if not run.freed:
        named = label(name, 40, _CUT, "centre", title=True).sized(0)
        words = column(named, prose(told, 23, INK, "centre"), gap=6).anchored(None).grown()
        return Widget(_stone()).holding(words, pad=(36, _GABLE + 12, 36, 16))
    sword = figure(sprites.art(ware, WOODEN_SWORD, 100), 2).sized(180)
    words = column(label(f"{name} is free", 26, TEXT, "centre").sized(0), prose(told, 20, DIM, "centre"))
    heading = label("The wooden sword", 36, GOLD, "centre", title=True)
    return panel(heading, row(sword, words.anchored(None).grown()).grown(), edge=GOLD, pad=(18,))


def tally(run: Run, place: int) -> Node:
    """`place` is the run's among the player's finished ones, from 1."""

    def taken(size: int) -> Iterator[Node]:
        if run.rewards:
            yield prose("What he took", size, GOLD)
        for number, reward in enumerate(run.rewards, 1):
            yield prose(((f"{number}.  ", DIM), (reward.name, TEXT)), size)

    ranked = "Your best run" if place == 1 else f"Number {place} among your runs"
    return panel(
        label(f"{run.wins} of {len(run.road)}", 48, GOLD, "centre", title=True),
        label(f"{ranked} · {counted(run.rounds, 'round')}", 20, GOLD if place == 1 else DIM, "centre").sized(
            0
        ),
        fitting(taken),
        edge=GOLD,
        pad=(20, 12),
    ).sized(WIDTH)
