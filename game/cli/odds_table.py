"""The odds as a table for people to read."""

from collections import Counter
from fractions import Fraction

from rich import box
from rich.table import Table

from game.cli.terminal import console
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Expose, Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.footwork import reachable
from game.rules.arena.forecast import forecast
from game.rules.arena.resolve import legal_in_place


def print_odds(bout: Bout) -> None:
    out = console()
    out.print(f"{bout.actor.name} is to move, with {bout.turn.ap} AP.")
    by_target: dict[str, list[Action]] = {}
    others = []
    for action in legal_in_place(bout):
        if isinstance(action, Hostile):
            by_target.setdefault(bout.fighters[action.target].name, []).append(action)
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


def _table(bout: Bout, target: str, actions: list[Action]) -> Table:
    table = Table(
        f"Against {target}", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1)
    )
    for heading in ("AP", "Chance", "On a hit", "Mean", "Downs", "Exposure"):
        table.add_column(heading, justify="right", no_wrap=True)
    provoked: dict[str, None] = {}
    answered = False
    for action in actions:
        ahead = forecast(bout, action)
        odds, exposure = ahead.odds, ahead.then.actor.exposure - bout.actor.exposure
        his = odds.on(odds.target)
        provoked |= dict.fromkeys(bout.fighters[attack.foe].name for attack in ahead.provokes)
        answered = answered or bool(odds.counters)
        table.add_row(
            _label(action) + " *" * bool(ahead.provokes) + " +" * bool(odds.counters),
            str(ahead.ap),
            _percent(odds.chance),
            f"{_span(odds.metres)} m" if odds.metres else _span(odds.damage),
            f"{float(his.mean_damage):.1f}" if odds.damage or his.damage else "",
            _percent(his.downs),
            f"{exposure:+}" if exposure else "",
        )
    notes = [f"* gives a free attack to {', '.join(provoked)}"] * bool(provoked)
    notes += ["+ may be answered by a counter-blow"] * answered
    table.caption, table.caption_justify = "\n".join(notes), "left"
    return table


def _moves(bout: Bout) -> list[str]:
    kinds = Counter((tuple(sorted(route.provokes)), route.hazards > 0) for route in reachable(bout).values())
    lines = []
    for (foes, burns), count in sorted(kinds.items()):
        names = ", ".join(bout.fighters[foe].name for foe in foes)
        price = f"giving a free attack to {names}" if foes else "with no free attack"
        lines.append(f"{count} {'tile' if count == 1 else 'tiles'}{' by way of a hazard' * burns}, {price}")
    return lines


def _line(bout: Bout, action: Action) -> str:
    ahead = forecast(bout, action)
    chance = "" if ahead.odds.chance is None else f", {_percent(ahead.odds.chance)}"
    return f"{_label(action)}: {ahead.ap} AP{chance}"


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


def _span(spread: dict[int, Fraction]) -> str:
    return "-".join(map(str, sorted({min(spread), max(spread)}))) if spread else ""
