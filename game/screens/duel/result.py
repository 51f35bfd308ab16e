"""The result dialog: how the bout ended, and what each man did in it."""

from collections.abc import Callable, Iterator

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, Colour, colour_of, livery_of
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.standard import button, buttons, label, panel
from game.input_map import Cmd
from game.narration.numbers import number
from game.rules.arena.events import Ended, Struck
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate
from game.screens import routes
from game.screens.base import App, Dialog
from game.screens.common.arena_hud.cards import bust, likeness, side_name
from game.screens.common.hud import MARGIN
from game.screens.common.small_widgets import column_heads
from game.screens.duel.bout_runner import BoutRunner
from game.stage.hud_bands import ENDING, Bands
from game.tip import Tip

_CELL, _FATE = 78, 136
_COLUMNS = (
    Tip("Hits", "His attacks that hit, out of all that he made."),
    Tip("Expected", "The hits that his odds promised, on average. More than this was luck."),
    Tip("Health", "What he had left."),
    Tip("Favour", "What the crowd thought of him."),
)


def _row_height(men: int) -> int:
    return 44 if men == 2 else 28


def result_bands(men: int) -> Bands:
    """What the result takes of the window's foot, so that the camera can keep the men above it."""
    return ENDING._replace(bottom=122 + men * (_row_height(men) + 2))


def _fate(man: Fighter) -> tuple[str, Colour]:
    if man.fighting:
        return "Standing", TEXT
    if man.fate is Fate.YIELDED:
        return ("Yielded, spared", GREEN) if man.spared else ("Yielded, killed", RED)
    return ("Down, spared", GREEN) if man.spared else ("Down, killed", RED)


class Result(Dialog):
    def __init__(
        self,
        app: App,
        runner: BoutRunner,
        rematch: Callable[[], None] | None,
        leave: Callable[[], None],
        open_log: Callable[[], None],
    ) -> None:
        """Without a `rematch`, the bout is part of something that goes on."""
        super().__init__(app)
        self._match, self._leave, replay = runner.match, leave, runner.replay
        self._choices = (
            ("Rematch", Cmd.REMATCH, rematch) if rematch else ("Go on", Cmd.GO_ON, leave),
            ("Highlights", Cmd.HIGHLIGHTS, lambda: app.go(routes.Highlights(replay))),
            ("Watch", Cmd.WATCH, lambda: app.go(routes.Watch(replay))),
            ("Review", Cmd.SUMMARY, lambda: app.go(routes.Review(replay))),
            ("Log", Cmd.LOG, open_log),
            *([("Leave", Cmd.BACK, leave)] if rematch else []),
        )
        self.focus = self._choices[0][1]
        self.deafen()

    def back(self) -> None:
        self._leave()

    def _line(self, who: int, man: Fighter) -> Node:
        events = self._match.events
        rolls = [it.landing.to_hit for it in events if isinstance(it, Struck) and it.blow.attacker == who]
        hits, expected = sum(roll.passed for roll in rolls), float(sum(roll.chance for roll in rolls))
        cells = f"{hits} of {len(rolls)}", f"{expected:.1f}", man.health, number(man.favour)
        fate, colour = _fate(man)
        side = _row_height(len(self._match.bout.fighters))
        return row(
            bust(likeness(self.app.sprites, man, side - 2), livery_of(man)).sized(side, side),
            label(
                f"{man.owner}’s {man.name}" if man.owner not in ("", man.name) else man.name,
                21,
                colour_of(man),
            ).grown(),
            (label(str(it), 21, align="centre").sized(_CELL) for it in cells),
            label(fate, 20, colour, "right").sized(_FATE),
        )

    def layout(self) -> Iterator[Node]:
        bout, events = self._match.bout, self._match.events
        winners = [man for man in bout.fighters if man.side == bout.winner]
        owners = {man.owner for man in winners if man.owner}
        victor = winners and (side_name(bout, winners[0].side) if owners or winners[1:] else winners[0].name)
        on_favour = any(isinstance(event, Ended) and event.on_favour for event in events)
        seed = self._match.dice.seed
        how = f"In round {bout.round}, with seed {seed}"
        if on_favour:
            how = f"Decided by the crowd’s favour, with seed {seed}"
        heads = column_heads(_COLUMNS, _CELL, 18)
        ranked = sorted(enumerate(bout.fighters), key=lambda it: (it[1].side != bout.winner, it[1].side))
        choices = (
            button(it, press, key, size=20, primary=key is self._choices[0][1])
            for it, key, press in self._choices
        )
        headline = column(
            label(
                (f"{victor} win" if len(owners) > 1 else f"{victor} wins") if victor else "A draw",
                42,
                GOLD,
                "centre",
            ),
            label(how, 20, DIM, "centre"),
            gap=2,
        )
        table = column(row(SPRING, heads, Node().sized(_FATE)), (self._line(*it) for it in ranked), gap=2)
        result = row(headline.sized(370).anchored(None), table.grown(), gap=16)
        whole = panel(result, buttons(*choices), edge=GOLD, pad=(24, 12), gap=2)
        yield whole.sized(1140).padded(MARGIN).anchored(y=1)
