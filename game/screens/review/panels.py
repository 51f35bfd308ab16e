"""The review's sidebar: the mistakes, the turn in view, and the sum of dice and choices."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain, count

from game.engine.input import with_keys
from game.engine.theme import BRASS, DIM, GOLD, GREEN, INK, RED, TEXT, Box, Colour, Livery, colour_of, mix
from game.engine.widgets.layout import SPRING, Deferred, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, plate, prose
from game.engine.widgets.widget import Widget, face
from game.input_map import CHOICES, Cmd
from game.narration.arena.account import account
from game.narration.arena.hint import deed, reason
from game.narration.english import commas, sentence
from game.narration.outcome import outcome
from game.screens.common.arena_hud.log import coloured
from game.screens.review.analysis import Analysis
from game.screens.review.graph import DICE, flag, ledger_line, signed
from game.tip import Tip

Names = Mapping[int, str]
"""By side. The first is the one whose chance the graph shows."""


@face
def progress(pen: Pen, share: float) -> None:
    pen.meter(pen.box, (share, GOLD))


@face
def wall(pen: Pen) -> None:
    pen.fill(pen.box, INK)


@face
def _mistake(pen: Pen, numeral: int, round: int, lost: int, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    y = pen.box.centre[1]
    flag(pen, (15, y), numeral)
    room = pen.text(signed(-lost), (pen.box.width - 5, y), 17, TEXT if chosen else RED, "right")
    pen.text(f"Round {round}", (28, y), 17, fit=pen.box.width - room - 36)


@face
def _worth(pen: Pen, caption: str, points: int, ink: Colour) -> None:
    y = pen.box.centre[1]
    pen.text(caption, (0, y), 20, ink, fit=148)
    pen.meter(Box(156, y - 7, pen.box.width - 208, 14), (points / 100, mix(ink, INK, 0.15)))
    pen.text(f"{points}%", (pen.box.width - 1, y), 20, TEXT, "right")


def _points(lost: float) -> int:
    return round(100 * lost)


def mistakes(analysis: Analysis, names: Names, now: int, show: Callable[[int], None], leave: Node) -> Node:
    lines: list[Node] = []
    numerals = count(1)
    for player, turns in analysis.judged.items():
        name = player.owner or names[player.side]
        if not turns:
            lines.append(label(f"The champion finds no clear fault with {name}.", 18, GREEN).sized(0))
            continue
        cards: list[Node] = []
        for turn in turns:
            numeral, mistake = next(numerals), analysis.mistakes[turn]
            bout = analysis.bouts[turn]
            look = _mistake(numeral, bout.round, _points(mistake.lost), turn == now)
            key = CHOICES[numeral - 1] if numeral <= len(CHOICES) else None
            caption = f"Mistake {numeral}"
            cards.append(Widget(look, f"mistake {numeral}", partial(show, turn), key, caption=caption))
        lines.append(label(f"Where {name} could have done better", 18, colour_of(bout.actor)).sized(0))
        lines.append(row(cards, gap=3, even=True).sized(height=32))
    if analysis.done and not lines:
        lines.append(label("The champion does not mark his own play.", 18, DIM))
    heading = row(label("Review", 24, GOLD, title=True).grown(), leave.sized(116, 32))
    return panel(heading, lines, pad=(12, 9), gap=2)


def turn_card(
    analysis: Analysis, names: Names, turn: int, watch: Callable[[], None], try_again: Callable[[], None]
) -> Node:
    bout, mistake = analysis.bouts[turn], analysis.mistakes.get(turn)
    if turn == analysis.turns:
        walk = with_keys("Click the graph, or use {left} and {right}, to go back through the turns.")
        return panel(prose(outcome(bout), 22, GOLD), prose(walk, 18, DIM), SPRING, pad=(12, 9))
    before, after = analysis.points(bout.actor.side)[turn : turn + 2]
    heading = row(
        label(f"Round {bout.round}: {bout.actor.name}", 22, colour_of(bout.actor)).grown(),
        label(f"{before}% to {after}%", 22, TEXT, "right"),
    )
    parts = None
    if swing := analysis.swings[turn] if turn < len(analysis.swings) else None:
        parts = row(
            label(f"The dice {signed(swing.dice)}", 18, DICE).grown(),
            label(f"His choices {signed(swing.choices)}", 18, colour_of(bout.actor), "right").grown(),
        )
    tip = Tip("Play on from this position", "The dice are new, and it counts in no record, series or career.")
    again = "Try it again" if mistake else "Play from here"
    choices = row(
        button("Watch", watch, Cmd.PLAY, size=19).grown(2),
        button(again, try_again, Cmd.TAKE_OVER, size=19, primary=bool(mistake), tip=tip).grown(3),
        gap=4,
    )
    return panel(
        column(heading, parts, gap=0),
        Deferred(partial(_fitted_account, analysis, turn)).grown(),
        choices.sized(height=34),
        edge=GOLD if mistake else BRASS,
        pad=(12, 8, 12, 10),
        gap=4,
    )


def _fitted_account(analysis: Analysis, turn: int, width: float, height: float) -> Node:
    """In the largest text that fits. A mistake's log is left out, if that would make it small."""
    ways = [(size, True) for size in range(20, 10, -1)]
    if turn in analysis.mistakes:
        ways[3:] = [(size, False) for size, _ in ways]
    for size, with_log in ways:
        told = column(_account(analysis, turn, size, with_log), gap=size - 12)
        if told.least_height(width) <= height:
            break
    return told


def _account(analysis: Analysis, turn: int, size: int, with_log: bool) -> Iterator[Node]:
    start, bout, mistake = analysis.starts[turn], analysis.bouts[turn], analysis.mistakes.get(turn)
    if mistake:
        deeds = [deed(analysis.after(at), it) for at, it in enumerate(analysis.reviews[turn].actions, start)]
        before, chosen = commas(deeds[: mistake.step]), sentence(commas(deeds[mistake.step :]))
        best, lost = _points(mistake.best), _points(mistake.lost)
        ways = (
            ("His choice", best - lost, colour_of(bout.actor), chosen),
            ("The champion’s", best, GOLD, reason(analysis.after(start + mistake.step), *mistake.better)),
        )
        if before:
            yield prose(f"Already done: {before}.", size, DIM)
        for caption, points, ink, words in ways:
            about = "His chance of winning if he plays the turn this way, before any die is rolled."
            worth = Widget(_worth(caption, points, ink), tip=Tip(caption, about))
            yield column(worth.sized(height=25), prose(words, size), gap=0)
    if with_log:
        lines = account(bout, chain.from_iterable(analysis.steps(turn)))
        lines = [it for it in lines if not it.heading and not (mistake and it.minor)]
        log = column((prose(coloured(bout, it), size - 2 * bool(mistake)) for it in lines), gap=0)
        yield column(label("What happened", 18, GOLD) if lines else None, log, gap=0)


def ledger(analysis: Analysis, names: Names, liveries: Mapping[int, Livery]) -> Node | None:
    if not analysis.done:
        return None
    (us, name), (them, other) = names.items()
    ours, theirs = ([it for it in analysis.swings if it.side == side] for side in (us, them))
    parts = (
        analysis.points(us)[0],
        sum(it.dice for it in ours) - sum(it.dice for it in theirs),
        sum(it.choices for it in ours),
        -sum(it.choices for it in theirs),
    )
    # "Choices +20" would read as praise of the man who gave the points away.
    his = f"{other}’s errors" if parts[3] > 0 else f"{other}’s skill"
    lines = (
        (
            "At the start",
            liveries[us].ground,
            "From the men, the ground and the first turn.",
        ),
        ("The dice", DICE, f"What every roll gave {name}, less what it gives on average."),
        (f"{name}’s choices", liveries[us].text, "A veteran’s come to about 0."),
        (his, liveries[them].text, f"What {other}’s choices gave {name}, or took from him."),
        ("At the end", liveries[us].ground, "The four lines above add up to this."),
    )
    rows = (
        Widget(ledger_line(parts, place, it, ink), f"sum {place}", tip=Tip(it, about)).sized(height=22)
        for place, (it, ink, about) in enumerate(lines)
    )
    return panel(label(f"{name}’s chance of winning", 19, GOLD).sized(0), rows, pad=(12, 6, 12, 9), gap=0)
