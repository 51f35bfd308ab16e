"""The hand-over between two players, and the table of the duel's controls."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.theme import DIM, colour_of, livery_of
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, buttons, dialog, label
from game.engine.widgets.text import wrap
from game.input_map import Cmd
from game.narration.arena.account import Line
from game.rules.arena.bout import Bout
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.arena_hud.log import coloured, rows

_MOST_ROWS = 12


class HandOver(Dialog):
    """Names the next player, and tells him what he missed."""

    def __init__(self, app: App, bout: Bout, missed: Sequence[Line], then: Callable[[], None]) -> None:
        super().__init__(app)
        self._bout, self._then = bout, then
        deeds = [line for line in missed if not line.heading]
        told = [it for line in deeds for it in wrap(coloured(bout, line), 560, 19)]
        self._rows = tuple(told[-_MOST_ROWS:])
        self._caption = "Since your last turn" if told else "Nothing happened since your last turn"
        if bout.round == 1:
            self._caption = "Before your turn" if told else "Take the mouse or the keys."
        self.focus = Cmd.CONFIRM
        self.deafen()

    def back(self) -> None:
        super().back()
        self._then()

    def layout(self) -> Iterator[Node]:
        man = self._bout.actor
        words = column(label(f"{man.name}’s turn", 38, colour_of(man)), label(self._caption, 20, DIM), gap=2)
        yield dialog(
            "",
            row(
                bust(likeness(self.app.sprites, man, 80), livery_of(man)).sized(80, 80), words.grown(), gap=16
            ),
            rows(self._rows) if self._rows else None,
            buttons(button("Begin", self.back, Cmd.CONFIRM, primary=True)),
            width=620,
            edge=colour_of(man),
        )


CONTROLS = (
    ("Move, or attack a foe", "Click", "Use {arrows}, then {confirm}"),
    ("Cursor to each man", "Point at him", "{next man}, or {shift} and {arrows}"),
    ("The forecast’s sums", "Sums, at its foot", "{sums}"),
    ("Choose an action", "Click it on the bar", "{basic|aggressive|restrained}…; again for the next foe"),
    ("Change weapon", "The tabs over the bar", "{change weapon}"),
    ("Set a waypoint", "Waypoint, or Shift-click", "{waypoint}"),
    ("Back out", "Right-click", "{back}"),
    ("Undo a move", "Undo", "{undo}"),
    ("Ask for a hint", "Hint", "{hint}"),
    ("End the turn", "End turn", "{end turn}"),
    ("Parry, give ground, taunt", "Above End turn", "{parry|give ground|taunt}, then {confirm}"),
    (
        "Second wind, call for weapon",
        "Above the log",
        "{second wind|call for weapon}, then {confirm}",
    ),
    ("Inspect a man", "Right-click him", "{inspect}"),
    ("Explain a term", "Rest the pointer on it", "{focus next}, then {arrows}"),
    ("Pan", "Drag", "{look}"),
    ("Zoom", "Wheel", "{zoom in|zoom out}"),
    ("See it all, or give the camera back", "Wide, or Auto", "{wide view}"),
    ("Hurry an animation", "Click", "{confirm} or {end turn}"),
    ("Full screen", "Menu, then Settings", "{toggle full screen}"),
)
