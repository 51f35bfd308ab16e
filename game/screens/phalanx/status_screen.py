"""The status of the battle: who is winning, and what it costs each contingent."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.engine.theme import BLOOD, DIM, FAINT, GOLD, GREEN, INK, PANEL, RAISED, RED, TEXT, Box, Colour, mix
from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.narration.english import commas
from game.narration.numbers import number
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.strikes import signed
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Broke, Counted, Event, Nerve, Swayed, after
from game.rules.phalanx.field import Field
from game.rules.phalanx.status import STEADY, heart, leader
from game.rules.phalanx.terms import SIDES
from game.screens.base import App, Dialog
from game.screens.common.phalanx_hud.army_panels import cohesion_pips, down_the_line
from game.stage.phalanx import colours
from game.tip import Tip

_READING = 6 * STEPS_A_SECOND
"""Steps that it stays for somebody who is only watching."""
_HEART = Tip(
    "Who is winning",
    "The share of its cohesion that each army has left, man for man. "
    f"Each contingent that is fighting needs a nerve of {STEADY}, or it loses more.",
)


@face
def _army(pen: Pen, name: str, share: float, ink: Colour) -> None:
    room = pen.text(f"{share:.0%} of its cohesion", (pen.box.width, 14), 19, TEXT, "right")
    pen.text(name, (0, 14), 22, ink, title=True, fit=pen.box.width - room - 12)
    pen.meter(Box(0, 30, pen.box.width, 13), (share, ink))


@face
def _row(
    pen: Pen,
    who: tuple[str, str, str],
    ink: Colour,
    cohesion: tuple[int, int, int],
    sums: str,
    fate: tuple[str, Colour],
) -> None:
    name, city, dye = who
    pen.fill(pen.box, mix(BLOOD, INK, 0.55) if cohesion[0] <= 0 < cohesion[1] else mix(PANEL, RAISED, 0.45))
    right = pen.box.width - 10
    pen.sprite(badge(city, dye), (24, pen.box.height / 2), 0.7, 255 if sums else 80)
    pen.text(name, (48, 15), 20, TEXT if sums else FAINT, fit=150)
    pen.text(fate[0], (right, 15), 19, fate[1], "right", fit=right - 345)
    if sums:
        cohesion_pips(pen, Box(204, 10, 136, 11), *cohesion, ink)
        pen.text(sums, (48, 36), 17, DIM, fit=right - 48)


def _sums(nerve: Nerve | None) -> str:
    if nerve is None:
        return "Out of the fighting, so its nerve is not tried."
    items = commas(f"{REASONS[it.reason]} {signed(it.amount)}" for it in nerve.items)
    return f"Nerve {number(nerve.total)}, needing {nerve.need}: {items}"


class StatusScreen(Dialog):
    def __init__(
        self, app: App, battle: Battle, counted: Counted, sequel: Sequence[Event], watching: bool
    ) -> None:
        """`sequel` follows the count. Its costs are told up to the first rout, which is left to be seen."""
        super().__init__(app)
        self._battle, self._watching = battle, watching
        self._nerves = {nerve.contingent: nerve for nerve in counted.nerves}
        self._costs = [
            it for it in takewhile(lambda it: not isinstance(it, Broke), sequel) if isinstance(it, Swayed)
        ]
        self._breaking = next((it.contingent for it in sequel if isinstance(it, Broke)), None)
        self._after = after(battle, self._costs)
        self._opened = app.steps
        self.focus = Cmd.GO_ON
        self.deafen()

    def step(self) -> None:
        if (
            self._watching
            and self.app.steps > self._opened + _READING
            and self.attended in (None, self.named(Cmd.GO_ON), self.widgets[0])
        ):
            self.back()

    def _fate(self, index: int) -> tuple[str, Colour]:
        nerve, cost = self._nerves.get(index), sum(it.amount for it in self._costs if it.contingent == index)
        if self._battle.contingents[index].fled:
            return "fled", FAINT
        if index == self._breaking:
            return "breaks", TEXT
        if nerve and nerve.shaken:
            return f"shaken {signed(cost)}", RED
        return (f"weary {signed(cost)}", GOLD) if cost else ("steady", GREEN)

    def _side(self, field: Field, side: int) -> Node:
        battle = self._battle
        ink, dye = colours.ink(battle, side), colours.dye(battle, side)
        rows = []
        for index in down_the_line(battle, side):
            it = battle.contingents[index]
            cohesion = self._after.contingents[index].cohesion, it.cohesion, it.full_cohesion
            sums = "" if it.fled else _sums(self._nerves.get(index))
            rows.append(
                _row(
                    (it.name, colours.blazon(battle, it), dye), ink, cohesion, sums, self._fate(index)
                ).sized(height=50)
            )
        army = Widget(_army(battle.army_name(side), heart(field, side), ink), f"heart {side}", tip=_HEART)
        return column(army.sized(height=50), rows, gap=2)

    def layout(self) -> Iterator[Node]:
        ahead = leader(field := Field(self._after))
        verdict = f"{self._battle.army_name(ahead)}: winning so far" if ahead else "Neither army is winning"
        go_on = button("Go on", self.back, Cmd.GO_ON, primary=True).sized(220)
        yield dialog(
            f"The status of the battle, after round {self._battle.round}",
            row((self._side(field, side).sized(0) for side in SIDES), gap=28, even=True),
            row(label(verdict, 26, colours.ink(self._battle, ahead) if ahead else GOLD).grown(), go_on),
            width=1020,
            gap=14,
        )
