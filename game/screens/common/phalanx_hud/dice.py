"""Dice, drawn large, and one strike told with them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import live_settings
from game.engine.theme import BLOOD, DIM, GOLD, GREEN, INK, RED, TEXT, Box, Point, mix
from game.engine.widgets.layout import Node, column
from game.engine.widgets.pen import Pen
from game.engine.widgets.text import shortened, text_height
from game.engine.widgets.widget import Widget, face
from game.narration.english import commas
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.strikes import man_at, signed, strike_words, verdict
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.blow import Blow, modifiers
from game.rules.phalanx.events import Post, Strike
from game.rules.phalanx.terms import Effect
from game.tip import Tip

_WIDTH = 300
_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)


def die(pen: Pen, centre: Point, side: float, pips: int) -> None:
    box = Box.around(centre, side, side)
    pen.gradient(box, TEXT, mix(TEXT, DIM, 0.7))
    pen.frame(box, INK, 2)
    for x, y in _CORNERS[: pips // 2 * 2] + ((0, 0),) * (pips % 2):
        spot = centre[0] + x * side * 0.25, centre[1] + y * side * 0.25
        pen.disc(spot, side * 0.095, BLOOD if pips == 1 else INK)


class Roll(NamedTuple):
    """A strike by or at a man who is being followed."""

    strike: Strike
    heading: str
    words: str
    reasons: str
    his: bool
    """He made it."""

    @property
    def post(self) -> Post:
        return self.strike.attacker if self.his else self.strike.target


def roll_of(battle: Battle, strike: Strike, his: bool, seed: int) -> Roll:
    attacker, target = man_at(battle, strike.attacker), man_at(battle, strike.target)
    why = modifiers(target.kit, target.drunk, strike.blow.aim, strike.blow.weapon)
    reasons = commas(f"{signed(it.amount)} {REASONS[it.reason]}" for it in why)
    name = shortened((attacker if his else target).name, 130)
    heading = f"{name} strikes" if his else f"{name} is struck"
    return Roll(strike, heading, strike_words(battle, strike, seed, live_settings.current.gore), reasons, his)


@face
def _roll(pen: Pen, heading: str, blow: Blow, words: str, his: bool) -> None:
    pen.panel()
    width = pen.box.width
    good = (blow.effect is not Effect.RUINED) == his
    ink = DIM if blow.effect is Effect.NONE else GREEN if good else RED
    room = pen.text(verdict(blow, his), (width - 14, 18), 19, ink, "right")
    pen.text(heading, (14, 18), 19, GOLD, fit=width - room - 36)
    rolls = (blow.aim_die, blow.aim.word), (blow.table_die, "table"), (blow.follow_up_die, "follow-up")
    for number, (rolled, caption) in enumerate(rolls):
        x = 44 + number * 98
        if rolled:
            die(pen, (x, 55), 44, rolled.face)
            if rolled.modifier:
                pen.text(signed(rolled.modifier), (x + 26, 45), 18, GOLD)
                beyond = rolled.face + rolled.modifier - rolled.total
                total = "max" if beyond > 0 else "min" if beyond else f"= {rolled.total}"
                pen.text(total, (x + 26, 65), 18, fit=28 if beyond else 40)
        elif number == 0:
            pen.text("chosen", (x, 55), 19, GOLD, "centre")
        if rolled or number == 0:
            pen.text(caption, (x, 87), 16, DIM, "centre")
    pen.prose(words, Box(14, 98, width - 26, 0), 17)


def _roll_panel(roll: Roll, name: str) -> Node:
    text = "One die for the aim, one on the weapon’s table, and sometimes a follow-up. "
    text += "High is bad for the man struck, and a total stays between 1 and 6. "
    text += f"On the table: {roll.reasons or 'no modifier'}."
    look = _roll(roll.heading, roll.strike.blow, roll.words, roll.his)
    return Widget(look, name, tip=Tip("The dice", text)).sized(
        _WIDTH, 106 + text_height(roll.words, _WIDTH - 28, 17)
    )


def roll_panels(rolls: Sequence[Roll]) -> Node:
    """For a slot under the own man's card."""
    return column((_roll_panel(it, f"dice {place}") for place, it in enumerate(rolls)), gap=4).anchored(1, 0)
