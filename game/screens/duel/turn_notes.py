"""The notes between the two cards: the score, what has happened since a man's last turn, and the hint."""

from collections.abc import Sequence

from game.engine import live_settings
from game.engine.theme import BRASS, DIM, GOLD, INK, TEXT, Box, Colour, mix
from game.engine.widgets.layout import Deferred, Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import Runs, text_height, text_width, wrap
from game.engine.widgets.widget import Widget, face
from game.narration.arena.account import Line
from game.narration.arena.recap import recap
from game.rules.arena.events import TurnBegan
from game.rules.arena.match import Match
from game.screens.common.hud import MIDDLE_WIDTH
from game.screens.duel_config import Host
from game.tip import Tip

_SIZES = range(18, 10, -1)
_ACROSS, _DOWN = 12, 3
_MOST_IN_TIP = 14
_IMPERIAL = 74, 28, 78


@face
def _plaque(pen: Pen, text: Runs, size: int, width: float, edge: Colour) -> None:
    pen.panel(edge=edge)
    top = (pen.box.height - text_height(text, width, size)) / 2 - 1
    pen.prose(text, Box(_ACROSS, top, width, 0), size)


def band_note(text: Runs, extras: Sequence[Runs] = (), edge: Colour = BRASS, tip: Tip | None = None) -> Node:
    """`text` shrinks to fit its room. The first of `extras` that then fits three lines follows it."""

    def made(width: float, height: float) -> Node:
        width, room = width - 2 * _ACROSS, height - 2 * _DOWN
        size = next((it for it in _SIZES if text_height(text, width, it) <= room), _SIZES[-1])
        longer = (text + it for it in extras if len(wrap(text + it, width, size)) <= 3)
        whole = next((it for it in longer if text_height(it, width, size) <= room), text)
        plaque = Widget(_plaque(whole, size, width, edge), "note" if tip else "", tip=tip)
        return plaque.at_most(height=text_height(whole, width, size) + 14, y=0)

    return Deferred(made).at_most(MIDDLE_WIDTH).grown()


@face
def _ribbon(pen: Pen, text: str) -> None:
    right, foot = pen.box.width - 1, pen.box.height - 1
    for inset, colour in (0, INK), (1, mix(BRASS, GOLD, 0.5)), (2.2, _IMPERIAL):
        tip = 2 + 2.4 * inset
        end = [(tip, inset), (tip + 11 - inset, foot / 2), (tip, foot - inset)]
        pen.polygon([*end, *((right - x, y) for x, y in reversed(end))], colour)
    for x in 24, right - 24:
        pen.diamond((x, foot / 2), 3.5, GOLD)
    pen.text(text, (right / 2, foot / 2), 20, TEXT, "centre", fit=right - 68)


def banner(host: Host | None) -> Node | None:
    """What the bout is part of, such as a series and its score."""
    if not (host and host.banner):
        return None
    return _ribbon(host.banner).sized(min(MIDDLE_WIDTH, text_width(host.banner, 20) + 80), 30).anchored(y=0)


def recap_note(match: Match, log: Sequence[Line]) -> Node | None:
    """What befell the man whose turn it is, then the latest deeds. Its tooltip has more of them."""
    bout, gore = match.bout, live_settings.current.gore
    turns = [(place, it.phrase[-1]) for place, it in enumerate(log) if it.heading]
    his = [number for number, (_, who) in enumerate(turns[:-1]) if who == bout.turn.fighter]
    since = log[turns[his[-1] + 1][0] if his else 0 : turns[-1][0]] if turns else ()
    if not (deeds := [it.words(bout, gore) for it in since if not it.heading][-_MOST_IN_TIP:]):
        return None
    begun = max(place for place, step in enumerate(match.steps) if TurnBegan in map(type, step))
    befell = recap(match.setup.bout, match.steps[: begun + 1], bout.turn.fighter, gore) or "Unharmed."
    heading = "Since your last turn" if his else "Before your turn"
    extras = [((f" {' '.join(deeds[first:])}", DIM),) for first in range(len(deeds))]
    return band_note(((f"{heading}: ", GOLD), (befell, TEXT)), extras, tip=Tip(heading, "\n".join(deeds)))
