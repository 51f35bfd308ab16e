"""What a trial says: its goal while it is played, and its mark afterwards."""

from fractions import Fraction

from game.ai.trials.judge import Mark
from game.engine.theme import BLOOD, DIM, GOLD, GREEN, RED, TEXT, Colour
from game.engine.widgets.layout import Items, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, prose
from game.engine.widgets.widget import face
from game.narration.arena.wording import percent
from game.rules.arena.goal import Goal

NO_LUCK = "No die is rolled: your plan is marked on its exact chance."


def goal_panel(goal: Goal, best: Fraction | None, foot: Node) -> Node:
    aim = (
        "Working out the best plan…" if best is None else f"The best plan works {percent(best)} of the time."
    )
    return panel(
        label(goal.title, 20, GOLD),
        prose(goal.text, 21),
        prose(f"{aim} {NO_LUCK}", 18, DIM),
        foot,
        edge=GOLD,
        pad=(14, 10),
        gap=6,
    ).anchored(None, 0)


@face
def _meter(pen: Pen, share: float, colour: Colour) -> None:
    pen.meter(pen.box.inset(3), (share, colour))


def _chance(whose: str, chance: Fraction, colour: Colour) -> Node:
    figure = label(percent(chance), 22, TEXT, "right").sized(54)
    return row(label(whose, 21).sized(108), _meter(float(chance), colour).grown(), figure).sized(height=26)


def _remark(mark: Mark) -> str:
    if not mark.plan:
        return "No roll of the dice would have done it from there."
    gap = max(1, round(100 * (mark.best - mark.plan)))
    return f"It can work, but another plan works {gap} more {'time' if gap == 1 else 'times'} in a hundred."


def mark_panel(goal: Goal, mark: Mark, shown: bool, choices: Items) -> Node:
    """The moral gives the answer away, so it waits for a pass, or for the best plan to be `shown`."""
    heading, colour = ("Passed", GREEN) if mark.passed else ("Not the best plan", RED)
    if shown:
        heading, colour = "The best plan", GOLD
    yours = None if shown else _chance("Your plan", mark.plan, GREEN if mark.passed else BLOOD)
    scores = column(
        label(heading, 30, colour, title=True), yours, _chance("The best", mark.best, GOLD), gap=4
    )
    words = column(
        label(goal.title, 20, GOLD), prose(goal.moral if mark.passed else _remark(mark), 20), gap=4
    )
    return (
        panel(row(scores.sized(350), words.grown(), gap=28), row(choices, even=True), edge=GOLD, pad=(22, 14))
        .sized(920)
        .padded(10)
        .anchored(0.5, 1)
    )
