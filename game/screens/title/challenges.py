"""What there is to aim for alone."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.theme import GOLD, livery_of
from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button, buttons, dialog, label, pressable, prose
from game.engine.widgets.widget import Widget
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.fighter_details import plinth
from game.screens.routes import Menu
from game.stage.arena.actor import look_of


class _Challenge(NamedTuple):
    title: str
    about: str
    route: Menu
    type: str
    colour: str


_CHALLENGES = {
    "trials": _Challenge(
        "Trials",
        "Set positions, each with one idea. Marked on your plan, never on your luck.",
        Menu.TRIALS,
        "retiarius",
        "green",
    ),
    "gauntlet": _Challenge(
        "Gauntlet",
        "One man against ten, carrying his wounds. About half an hour.",
        Menu.GAUNTLET,
        "gallus",
        "orange",
    ),
    "ludus": _Challenge(
        "Ludus",
        "A career. Take a school of gladiators from a provincial yard to Rome.",
        Menu.LUDUS,
        "thraex",
        "purple",
    ),
}
_CARD = 268


class Challenges(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = next(iter(_CHALLENGES))

    def _card(self, id: str) -> Node:
        it, content = _CHALLENGES[id], self.app.content
        man = content.equip(it.title, 1, (0, 0), it.type, content.types[it.type].build)
        man = replace(man, colour=it.colour)
        return Widget(pressable(), id, self.closing(self.app.go, it.route), caption=it.title).holding(
            plinth(self.app.sprites.art(showcase, look_of(man), 130), livery_of(man)).sized(height=316),
            label(it.title, 28, GOLD, "centre", title=True),
            prose(it.about, 19, align="centre").sized(height=76),
            gap=6,
        )

    def layout(self) -> Iterator[Node]:
        yield dialog(
            "Challenges",
            row((self._card(it).sized(_CARD) for it in _CHALLENGES), gap=12),
            buttons(button("Back", self.back, Cmd.BACK)),
            width=44 + (_CARD + 12) * len(_CHALLENGES),
        )
