"""The strip above the road."""

from collections.abc import Callable

import pygame

from game.engine.theme import DIM, GOLD
from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button, label, panel
from game.input_map import Cmd
from game.screens.base import App
from game.tip import Tip

SEED = "The same seed gives a friend the same foes, arenas and rewards on offer, whatever he chooses."


def header(
    app: App, news: str, seed: int, leave: str, back: Callable[[], object], watch: Node | None = None
) -> Node:
    def copy() -> None:
        pygame.scrap.put_text(str(seed))
        app.notify(f"The seed {seed} is copied.")

    parts = row(
        label("The Gauntlet", 28, GOLD, title=True),
        label(news, 20, DIM).sized(0).grown(),
        watch,
        button(f"Copy seed {seed}", copy, "copy seed", size=18, tip=Tip("Seed", SEED)),
        button(leave, back, Cmd.BACK, size=18),
        gap=12,
    )
    return panel(parts, pad=(14, 6, 8, 6))
