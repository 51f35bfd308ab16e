"""What takes the HUD's place once a bout is decided: the victor's say, and the crowd's verdict."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.rules.arena import crowd
from game.rules.arena.events import Asked
from game.rules.arena.terms import Plea
from game.screens.common.hud import MARGIN
from game.screens.common.small_widgets import menu_button
from game.screens.duel.bout_runner import BoutRunner
from game.stage.arena.animations.verdict import verdict_widget
from game.tip import Tip

_PLEAS = {
    Cmd.CHOICE_1: (Plea.SPARE, "Spare him", GREEN),
    Cmd.CHOICE_2: (None, "Let them judge", TEXT),
    Cmd.CHOICE_3: (Plea.KILL, "Kill him", RED),
}
SILENCE = Cmd.CHOICE_2


def ending(runner: BoutRunner, pause: Callable[[], None], banner: Node | None) -> Iterator[Node]:
    """It keeps to the foot of the window, so that the men and the editor's box stay in sight."""
    yield menu_button(pause, 20).sized(110, 36).padded(MARGIN).anchored(1, 0)
    if banner:
        yield banner.padded(MARGIN)
    if asked := runner.awaits_say:
        yield _say(runner, asked).sized(1000, 100).padded(MARGIN).anchored(y=1)
    elif verdict := runner.presenter.verdict:
        yield verdict_widget(verdict).sized(500).padded(MARGIN).anchored(y=1)


def show_odds(runner: BoutRunner, asked: Asked, attended: Widget | None) -> None:
    """The white cloths in the stands are as many as the chance that the player is considering."""
    plea = _PLEAS[attended.command][0] if attended and attended.command in _PLEAS else None
    runner.stage.crowd.plead(crowd.mercy_after(runner.match.bout, asked, plea) / 100)


def _say(runner: BoutRunner, asked: Asked) -> Node:
    bout = runner.match.bout
    victor, beaten = bout.fighters[asked.fighter], bout.fighters[asked.foe]
    tip = Tip(
        "The victor’s say",
        f"His word moves the crowd by {crowd.LEAST_SWAY} in 100, and by 1 more for every "
        f"{crowd.FAVOUR_PER_SWAY} of his favour. {victor.name} has {victor.favour}.",
    )
    question = column(
        label(f"Shall {beaten.name} live?", 30, GOLD),
        label(f"The crowd looks to {runner.config.name(asked.fighter)}.", 20, DIM),
        gap=4,
    )
    choices = (
        column(
            button(words, partial(runner.plead, plea), command, size=21),
            label(f"{crowd.mercy_after(bout, asked, plea)}% he lives", 22, ink, "centre"),
            gap=3,
        ).sized(200)
        for command, (plea, words, ink) in _PLEAS.items()
    )
    asking = Widget(None, tip=tip).holding(question.anchored(None), pad=(0,))
    return panel(row(asking.grown(), choices), edge=GOLD, pad=(20, 12))
