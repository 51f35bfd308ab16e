"""A bout's latest roll, set against the odds that it had."""

from game.engine import live_settings
from game.engine.theme import BLOOD, DIM, GOLD, GREEN, INK, RED, TEXT, Box, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Widget, face
from game.narration.arena.account import Line, record
from game.narration.arena.wording import signed
from game.rules.arena import events as e
from game.rules.dice import Roll
from game.storage.replays.timeline import BoutTimeline
from game.tip import Tip


def _rolled(event: e.Event) -> tuple[Roll, tuple[int, ...]] | None:
    """Its roll, and whom it concerns."""
    match event:
        case e.Struck(blow, landing):
            return landing.to_hit, (blow.attacker, blow.target)
        case e.Disengaged(one, other, roll) | e.Seized(one, other, roll) | e.Struggled(one, other, roll):
            return roll, (one, other)
        case e.Worked(one, other, _, Roll() as roll):
            return roll, (one, other)
        case e.Judged(one, roll):
            return roll, (one,)
    return None


@face
def _odds(pen: Pen, words: str, roll: Roll) -> None:
    pen.panel()
    bar = Box(16, 47, pen.box.width - 32, 14)
    pen.text(words, (bar.x, 22), 19, fit=bar.width)
    pen.meter(bar, (1, mix(BLOOD, INK, 0.2)), (float(roll.chance), mix(GREEN, INK, 0.2)))
    x = bar.x + bar.width * (roll.rolled - 0.5) / roll.sides
    pen.polygon([(x, bar.y + 8), (x - 6, bar.y - 8), (x + 6, bar.y - 8)], TEXT)
    width = pen.text(f"{float(roll.chance):.0%} chance", (bar.x, 78), 20, GOLD)
    pen.text(f"{roll.need} or less on d{roll.sides}", (bar.x + width + 10, 79), 17, DIM)
    pen.text(f"Rolled {roll.rolled}", (bar.right, 78), 20, GREEN if roll.passed else RED, "right")


def last_roll(timeline: BoutTimeline, moment: int, man: int | None) -> Node | None:
    """The latest of all, or the latest that concerns one `man`."""
    for number in reversed(range(moment)):
        event, before = timeline.events[number], timeline.states[number]
        if (found := _rolled(event)) and (man is None or man in found[1]):
            lines: list[Line] = []
            record(lines, before, event)
            sums = [lines[0].dice.capitalize() + "."]
            if isinstance(event, e.Struck):
                reasons = ", ".join(f"{reason} {signed(points)}" for reason, points in event.blow.modifiers)
                sums += [f"Chance: {reasons}.", lines[0].detail.capitalize() + "."]
            tip = Tip("The latest roll", "\n".join(sums))
            return Widget(
                _odds(lines[0].words(before, live_settings.current.gore), found[0]), "roll", tip=tip
            ).sized(height=100)
    return None
