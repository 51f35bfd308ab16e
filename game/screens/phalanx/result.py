"""The battle's result: the winner and the losses."""

from collections.abc import Iterator

from game.engine.theme import BLOOD, DIM, FAINT, GOLD, INK, TEXT, Box, Colour, mix
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dialog, label, prose
from game.engine.widgets.widget import Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.narration.english import counted
from game.narration.phalanx.why import why
from game.rules.phalanx.events import Enlisted
from game.screens import routes
from game.screens.base import App, Dialog
from game.screens.common.phalanx_hud.army_panels import down_the_line
from game.screens.phalanx.base_screen import FieldScreen
from game.screens.phalanx.battle_log import BattleLog
from game.stage.phalanx import colours
from game.tip import Tip

_ROW, _HALF = 42, 450
_COLUMNS = 290, 370, 446


@face
def _line(pen: Pen, name: str, cells: tuple[object, ...], size: int, ink: Colour) -> None:
    pen.text(name, (0, 16), size, ink, fit=210)
    for x, cell in zip(_COLUMNS, cells, strict=True):
        tall, colour = (size, TEXT) if isinstance(cell, int) else (17, DIM)
        pen.text(str(cell), (x, 16), tall, colour, "right")


@face
def _contingent(pen: Pen, name: str, city: str, dye: str, ink: Colour, men: tuple[int, int, int]) -> None:
    """`men` are those standing, fled and dead."""
    pen.sprite(badge(city, dye), (18, 20), 0.7)
    pen.text(name, (44, 14), 20, fit=190)
    for x, number in zip(_COLUMNS, men, strict=True):
        pen.text(str(number or "·"), (x, 14), 20, TEXT if number else FAINT, "right")
    bar = Box(44, 29, pen.box.width - 46, 8)
    pen.meter(bar, (1, mix(BLOOD, INK, 0.4)), (1 - men[2] / sum(men), ink if men[0] else FAINT))


class BattleResult(Dialog):
    def __init__(self, app: App, beneath: FieldScreen, battle_log: BattleLog) -> None:
        super().__init__(app)
        self._beneath, self._current_battle, self._battle_log = beneath, beneath.current_battle, battle_log
        match = self._current_battle.match
        self._why = why(match.setup.battle, match.events)
        self.deafen()

    def _army(self, side: int) -> Node:
        battle = self._current_battle.match.battle
        ink, dye, tally = colours.ink(battle, side), colours.dye(battle, side), battle.tally(side)
        contingents = (
            _contingent(
                it.name, colours.blazon(battle, it), dye, ink, (it.standing, it.living - it.standing, it.dead)
            ).sized(_HALF, _ROW)
            for it in (battle.contingents[index] for index in down_the_line(battle, side))
        )
        heads = _line(battle.army_name(side), ("standing", "fled", "dead"), 24, ink)
        total = _line(
            f"{tally.dead / tally.men:.0%} dead", (tally.standing, tally.fled, tally.dead), 22, GOLD
        )
        return column(heads.sized(height=36), contingents, SPRING, total.sized(height=34), gap=0)

    def layout(self) -> Iterator[Node]:
        battle = self._current_battle.match.battle
        title, seed = self._current_battle.match.setup.title, self._current_battle.seed
        fates = (self._battle_log.fate(it) for it in self._own_men())
        heading = f"{battle.army_name(battle.winner)}: victory" if battle.winner else "A drawn battle"
        if battle.winner and (victor := self._current_battle.commander(battle.winner)):
            heading = f"{victor.name} wins with {battle.army_name(battle.winner)}"
        yield dialog(
            heading,
            label(f"{title} · {counted(battle.round, 'round')} · seed {seed}", 19, DIM, "centre"),
            row(self._army(1), SPRING, self._army(2)),
            (prose(it, 22, GOLD, "centre") for it in self._why[:1]),
            prose(" ".join(self._why[1:]), align="centre"),
            (label(it, 19, DIM, "centre") for it in fates),
            buttons(*self._choices()),
            width=1000,
            gap=6,
        )

    def _own_men(self) -> list[int]:
        """Each player's man from the muster, and whoever he followed last."""
        match = self._current_battle.match
        mustered = [event.man.id for event in match.events if isinstance(event, Enlisted)]
        return list(dict.fromkeys(man for man in (*mustered, *match.battle.own) if man is not None))

    def _choices(self) -> Iterator[Widget]:
        app, replay = self.app, self._current_battle.replay
        anew = Tip("Rematch", "The same armies muster again, with new dice.")
        yield button("Rematch", self._beneath.rematch, Cmd.REMATCH, primary=True, tip=anew)
        yield button("Watch", lambda: app.go(routes.Watch(replay)), Cmd.WATCH)
        yield button("Summary", lambda: app.go(routes.Summary(replay)), Cmd.SUMMARY)
        yield button("Walk the field", self.back, Cmd.BACK)
        yield button("Leave", self._beneath.leave, Cmd.LEAVE_BATTLE)
