"""The status of the battle: every contingent's nerve, item by item, and what comes of it."""

from collections.abc import Iterator

from game.engine.theme import BLOOD, DIM, FAINT, GOLD, GREEN, INK, PANEL, RAISED, RED, TEXT, Colour, mix
from game.engine.timestep import STEPS_A_SECOND
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label
from game.engine.widgets.widget import face
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.narration.english import counted
from game.narration.numbers import number
from game.narration.phalanx import tooltips
from game.narration.phalanx.account import called, tell
from game.narration.phalanx.strikes import signed
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Broke, Counted, Event, Nerve
from game.rules.phalanx.status import STEADY
from game.rules.phalanx.terms import SIDES, Reason
from game.screens.base import App, Dialog
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.common.phalanx_hud.dice import die
from game.screens.common.small_widgets import column_heads
from game.stage.phalanx import colours

_NAME, _CELL = 230, 86
_READING = 6 * STEPS_A_SECOND
"""Steps that it stays for somebody who is only watching."""


@face
def _army(pen: Pen, name: str, ink: Colour, faces: tuple[int, int]) -> None:
    pen.text(name, (4, 24), 22, ink, title=True, fit=_NAME - 10)
    for place, pips in enumerate(faces):
        die(pen, (_NAME + 25 + 36 * place, 23), 33, pips)


@face
def _row(pen: Pen, name: str, city: str, dye: str, nerve: Nerve | None, flankers: int, breaks: bool) -> None:
    pen.fill(pen.box, mix(BLOOD, INK, 0.3) if breaks else mix(PANEL, RAISED, 0.45))
    middle = pen.box.height / 2
    pen.sprite(badge(city, dye), (20, middle), 0.56)
    pen.text(name, (42, middle), 21, TEXT if nerve else FAINT, fit=_NAME - 46)
    if nerve is None:
        pen.text("fled", (_NAME + _CELL / 2, middle), 20, FAINT, "centre")
        return
    red = mix(RED, TEXT, 0.7) if breaks else RED
    amounts = {item.reason: item.amount for item in nerve.items}
    for place, reason in enumerate(tooltips.NERVE):
        amount = amounts.get(reason, 0)
        at = _NAME + (place + 0.5) * _CELL, middle
        if amount:
            pen.text(signed(amount), at, 22, GREEN if amount > 0 else red, "centre")
        elif reason is Reason.FLANKED and flankers:
            pen.text(f"0 ({counted(flankers, 'file')})", at, 17, DIM, "centre")
        else:
            pen.text("·", at, 22, FAINT, "centre")
    x = _NAME + len(tooltips.NERVE) * _CELL
    pen.text(number(nerve.total), (x + 36, middle), 26, red if nerve.shaken else GOLD, "right")
    state = "breaks" if breaks else "shaken" if nerve.shaken else "steady"
    pen.text(state, (x + 48, middle), 19, TEXT if breaks else DIM)


class StatusScreen(Dialog):
    def __init__(
        self,
        app: App,
        battle: Battle,
        faces: tuple[tuple[int, int], tuple[int, int]],
        counted: Counted,
        outcome: Event,
        watching: bool,
    ) -> None:
        """`outcome` is the event that follows the count."""
        super().__init__(app)
        self._battle, self._faces, self._outcome, self._watching = battle, faces, outcome, watching
        self._nerves = {nerve.contingent: nerve for nerve in counted.nerves}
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

    def _verdict(self) -> str:
        match self._outcome:
            case Broke(contingent, None):
                army = self._battle.army_name(self._battle.contingents[contingent].side)
                return f"{army}: too many are dead or fled, and the rest will run."
            case Broke(contingent, total, by_lot):
                who = called(self._battle, contingent)
                if sum(nerve.total == total for nerve in self._nerves.values()) == 1:
                    return f"Under {STEADY} is shaken, and the most shaken run: {who}."
                if by_lot:
                    return f"Level in nerve and in their share of dead, so the lot says who runs: {who}."
                return f"Level in nerve, so those with the greater share of dead run: {who}."
        return tell(self._battle, self._outcome)[0]

    def _rows(self, side: int) -> Iterator[Node]:
        battle = self._battle
        breaking = self._outcome.contingent if isinstance(self._outcome, Broke) else None
        yield _army(battle.army_name(side), colours.ink(battle, side), self._faces[side - 1]).sized(height=42)
        for index in down_the_line(battle, side):
            it, dye = battle.contingents[index], colours.dye(battle, side)
            nerve, flankers = self._nerves.get(index), len(list(battle.flankers(index)))
            yield _row(it.name, colours.blazon(battle, it), dye, nerve, flankers, index == breaking).sized(
                height=33
            )

    def layout(self) -> Iterator[Node]:
        heads = column_heads((*tooltips.NERVE.values(), tooltips.TOTAL), _CELL)
        go_on = button("Go on", self.back, Cmd.GO_ON, primary=True).sized(220)
        yield dialog(
            f"The status of the battle, after round {self._battle.round}",
            row(Node().sized(_NAME), heads, gap=0),
            *map(self._rows, SIDES),
            row(label(self._verdict(), 24, GOLD).grown(), go_on).padded(0, 14, 0, 0),
            width=1176,
            gap=2,
        )
