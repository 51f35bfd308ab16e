"""The odds as a table for people to read."""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction

from rich import box
from rich.table import Table

from game.cli.odds_questions import slam_chance
from game.cli.tables_and_progress import console
from game.grid.facing import Arc, arc
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Expose, Hostile
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import Forecast, forecast
from game.rules.arena.guards import TakeGuard
from game.rules.arena.resolve import legal_in_place
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.traits.guarding import OffBalance

_OPTIONAL = "Stagger", "Slam"
"""Columns that are left out if they are empty."""


def print_odds(bout: Bout) -> None:
    out = console()
    out.print(f"{bout.actor.name} is to move, with {bout.turn.ap} AP.")
    by_target: dict[int, list[Action]] = {}
    others = []
    for action in legal_in_place(bout):
        if isinstance(action, Hostile):
            by_target.setdefault(action.target, []).append(action)
        else:
            others.append(action)
    if not by_target:
        out.print("He can attack nobody from where he stands.")
    for target, actions in by_target.items():
        out.print()
        out.print(_table(bout, target, actions))
    for heading, lines in (("Moves", _moves(bout)), ("Other actions", [_line(bout, it) for it in others])):
        out.print(f"\n{heading}", style="bold")
        for line in lines or ["none"]:
            out.print(f"  {line}")


def _table(bout: Bout, target: int, actions: list[Action]) -> Table:
    heading = f"Against {bout.fighters[target].name}"
    table = Table(heading, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    forecasts = [forecast(bout, action) for action in actions]
    rows = [_cells(bout, target, ahead) for ahead in forecasts]
    columns = [it for it in rows[0] if it not in _OPTIONAL or any(row[it] for row in rows)]
    for column in columns:
        table.add_column(column, justify="right", no_wrap=True)
    for action, ahead, row in zip(actions, forecasts, rows, strict=True):
        marks = "*" * bool(ahead.provokes) + "+" * bool(ahead.odds.counters)
        table.add_row(f"{_label(action)} {marks}".rstrip(), *(row[it] for it in columns))
    table.caption, table.caption_justify = "\n".join(_notes(bout, target, forecasts)), "left"
    return table


def _cells(bout: Bout, target: int, ahead: Forecast) -> dict[str, str]:
    odds, exposure = ahead.odds, ahead.then.actor.exposure - bout.actor.exposure
    his = odds.on(target)
    return {
        "AP": str(ahead.ap),
        "Chance": _percent(odds.chance),
        "On hit": f"{_span(odds.metres)} m" if odds.metres else _span(odds.damage),
        "Mean": f"{float(his.mean_damage):.1f}" if odds.damage or his.damage else "",
        "Downs": _percent(his.downs),
        "Exposure": f"{exposure:+}" if exposure else "",
        "Stagger": _percent(his.conditions.get(OffBalance.name)),
        "Slam": _percent(slam_chance(bout, odds, target)),
    }


def _notes(bout: Bout, target: int, forecasts: list[Forecast]) -> Iterator[str]:
    foe, all_odds = bout.fighters[target], [it.odds for it in forecasts]
    if provoked := dict.fromkeys(bout.fighters[free.foe].name for it in forecasts for free in it.provokes):
        yield f"* gives a free attack to {', '.join(provoked)}"
    if answers := {counter.blow.chance for odds in all_odds for counter in odds.counters}:
        yield f"+ may be answered by a riposte, at {_span(answers)}% to hit"
    if (side := arc(foe.at, foe.facing, bout.actor.at)) is not Arc.FRONT:
        gains = f"+{FLANK_TO_HIT[side]} to hit and +{FLANK_DAMAGE} damage"
        yield f"From the {side}: {gains}. His shield does not count, and his guard is broken."
    yield from (f"{it.label}: {it.description}." for it in foe.stats.conditions if it.label)
    if any(OffBalance.name in odds.on(target).conditions for odds in all_odds):
        yield f"Stagger: {OffBalance().description}."
    met = {cause for odds in all_odds for cause in odds.on(target).damage_by}
    if slams := [damage for cause, damage in SLAM_DAMAGE.items() if cause in met]:
        yield f"Slam: he falls, and takes {_span(slams)} more damage, which the mean includes."


def _moves(bout: Bout) -> list[str]:
    kinds = Counter((tuple(sorted(route.provokes)), route.hazards > 0) for route in reachable(bout).values())
    lines = []
    for (foes, burns), count in sorted(kinds.items()):
        names = ", ".join(bout.fighters[foe].name for foe in foes)
        price = f"giving a free attack to {names}" if foes else "with no free attack"
        way = " by way of spikes or fire" * burns
        lines.append(f"{count} {'tile' if count == 1 else 'tiles'}{way}, {price}")
    return lines


def _line(bout: Bout, action: Action) -> str:
    ahead = forecast(bout, action)
    chance = "" if ahead.odds.chance is None else f", {_percent(ahead.odds.chance)}"
    return f"{_label(action)}: {ahead.ap} AP{chance}" + ", and his turn ends" * isinstance(action, TakeGuard)


def _label(action: Action) -> str:
    if isinstance(action, Attack):
        return f"{action.item}, {action.part or action.style}"
    if isinstance(action, Expose):
        return f"{action.item}, expose a chink"
    return (
        f"{action.name} {action.item}" if isinstance(action, Draw | Sheathe | Drop | PickUp) else action.name
    )


def _percent(chance: Fraction | None) -> str:
    if not chance:
        return ""
    return "<1%" if chance < Fraction(1, 100) else f"{float(chance):.0%}"


def _span(spread: Collection[int]) -> str:
    return "-".join(map(str, sorted({min(spread), max(spread)}))) if spread else ""
