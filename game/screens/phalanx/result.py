"""The battle's result: the winner and the losses."""

from collections.abc import Iterator

from game.engine.theme import BLOOD, DIM, FAINT, GOLD, INK, TEXT, Box, Colour, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Tip, Widget, face
from game.figures.hoplite.dyeing import badge
from game.input_map import Cmd
from game.narration.phalanx.account import count
from game.rules.phalanx.events import Enlisted
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.phalanx_hud.armies import down_the_line
from game.screens.phalanx.battle_log import BattleLog
from game.screens.phalanx.field_screen import FieldScreen
from game.stage.phalanx import colours

_ROW, _HALF = 46, 450
_COLUMNS = 290, 370, 446


@face
def _line(pen: Pen, name: str, cells: tuple[object, ...], size: int, ink: Colour) -> None:
    pen.text(name, (0, 16), size, ink, fit=210)
    for x, cell in zip(_COLUMNS, cells, strict=True):
        pen.text(
            str(cell),
            (x, 16),
            size if isinstance(cell, int) else 17,
            TEXT if isinstance(cell, int) else DIM,
            "right",
        )


@face
def _contingent(pen: Pen, name: str, city: str, dye: str, ink: Colour, men: tuple[int, int, int]) -> None:
    """`men` are those standing, fled and dead."""
    pen.sprite(badge(city, dye), (18, 20), 0.7)
    pen.text(name, (44, 14), 20, fit=190)
    for x, number in zip(_COLUMNS, men, strict=True):
        pen.text(str(number or "·"), (x, 14), 20, TEXT if number else FAINT, "right")
    bar = Box(44, 29, pen.box.width - 46, 8)
    pen.meter(bar, (1, mix(BLOOD, INK, 0.4)), (1 - men[2] / sum(men), ink if men[0] else FAINT))


class BattleResult(Screen):
    overlay = True

    def __init__(self, app: App, beneath: FieldScreen, battle_log: BattleLog) -> None:
        super().__init__(app)
        self._beneath, self._current_battle, self._battle_log = beneath, beneath.current_battle, battle_log
        self.deafen()

    def layout(self) -> Iterator[Widget]:
        battle = self._current_battle.match.battle
        rows = max(len(battle.army(side)) for side in SIDES)
        own = self._own_men()
        box = Box.around((640, 360), 1000, 262 + _ROW * rows + 28 * len(own))
        yield Widget(
            box, panel(f"{battle.army_name(battle.winner)}: victory" if battle.winner else "A drawn battle")
        )
        title, seed = self._current_battle.match.setup.title, self._current_battle.seed
        length = f"{title} · {count(battle.round, 'round')} · seed {seed}"
        yield Widget(box.part(20, 62, 960, 26), label(length, 19, DIM, "centre"))
        for side, x in zip(SIDES, (30, 520), strict=True):
            ink, dye, tally = colours.ink(battle, side), colours.dye(battle, side), battle.tally(side)
            yield Widget(
                box.part(x, 96, _HALF, 32),
                _line(battle.army_name(side), ("standing", "fled", "dead"), 24, ink),
            )
            for row, index in enumerate(down_the_line(battle, side)):
                it = battle.contingents[index]
                look = _contingent(
                    it.name, it.city, dye, ink, (it.standing, it.living - it.standing, it.dead)
                )
                yield Widget(box.part(x, 132 + row * _ROW, _HALF, _ROW), look)
            total = _line(
                f"{tally.dead / tally.men:.0%} dead", (tally.standing, tally.fled, tally.dead), 22, GOLD
            )
            yield Widget(box.part(x, 134 + rows * _ROW, _HALF, 32), total)
        for row, man in enumerate(own):
            fate = find(battle, man).man.name + self._battle_log.story(man)[-1].removeprefix("He")
            yield Widget(box.part(20, 178 + rows * _ROW + 28 * row, 960, 28), label(fate, 21, align="centre"))
        yield from self._choices(box.part(30, box.height - 70, 940, 48))

    def _own_men(self) -> list[int]:
        """Each player's man from the muster, and whoever he followed last."""
        match = self._current_battle.match
        mustered = [event.man.id for event in match.events if isinstance(event, Enlisted)]
        return list(dict.fromkeys(man for man in (*mustered, *match.battle.own) if man is not None))

    def _choices(self, row: Box) -> Iterator[Widget]:
        app, replay = self.app, self._current_battle.replay
        anew = Tip("Rematch", "The same armies muster again, with new dice.")
        yield button(
            row.part(0, 0, 180, 48), "Rematch", self._beneath.rematch, Cmd.REMATCH, primary=True, tip=anew
        )
        yield button(row.part(190, 0, 160, 48), "Watch", lambda: app.go(routes.Watch(replay)), Cmd.WATCH)
        yield button(
            row.part(360, 0, 180, 48), "Summary", lambda: app.go(routes.Summary(replay)), Cmd.SUMMARY
        )
        yield button(row.part(550, 0, 220, 48), "Walk the field", self.back, Cmd.BACK)
        yield button(row.part(780, 0, 160, 48), "Leave", self._beneath.leave, Cmd.LEAVE_BATTLE)
