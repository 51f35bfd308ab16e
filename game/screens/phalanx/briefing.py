"""What a player is told before a battle: its briefing, its plan and its armies."""

from collections.abc import Callable, Iterator

from game.engine.timestep import STEP
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, buttons, dialog, fitted_prose, label
from game.input_map import Cmd
from game.rules.phalanx.scenario import Setup
from game.rules.phalanx.terms import SIDES, Troops
from game.screens.base import App, Dialog
from game.screens.phalanx.field_plan import field_plan
from game.screens.phalanx.muster_panels import contingent_row
from game.stage.phalanx import colours

_LETTERS_A_SECOND, _LEAST_SECONDS = 25, 4


def briefing(setup: Setup, commander: Callable[[int], Node] | None = None) -> Iterator[Node]:
    """`commander` gives what goes under each side's name."""
    battle = setup.battle

    def army(side: int) -> Iterator[Node]:
        name = label(battle.army_name(side), 22, colours.ink(battle, side), title=True)
        general = battle.general_names[side - 1]
        yield row(name.grown(3), label(general, 18, align="right").grown(2) if general else None)
        if commander:
            yield commander(side)
        for index, it in battle.army(side).items():
            men = f"{it.size} archers" if it.troops is Troops.ARCHERS else f"{it.size} men"
            yield contingent_row(battle, index, f"{men}, drill {it.drill}")

    words = fitted_prose(setup.briefing, 22).grown() if setup.briefing else None
    plan = field_plan(battle)
    yield row(words, plan.sized(200) if words else plan.grown(), gap=16).sized(height=220).grown()
    yield row((column(army(side), gap=2).sized(0) for side in SIDES), gap=24, even=True)


class Briefing(Dialog):
    def __init__(self, app: App, setup: Setup, watched: bool = False) -> None:
        """Before a battle that is only `watched`, it closes itself once there has been time to read it."""
        super().__init__(app)
        self._setup, self._watched = setup, watched
        self._seconds = _LEAST_SECONDS + len(setup.briefing) / _LETTERS_A_SECOND
        self.focus = Cmd.GO_ON

    def step(self) -> None:
        self._seconds -= STEP
        if self._watched and self._seconds < 0:
            self.back()

    def layout(self) -> Iterator[Node]:
        onward = buttons(button("Go on", self.back, Cmd.GO_ON, primary=True))
        yield dialog(self._setup.title, briefing(self._setup), onward, width=800)
