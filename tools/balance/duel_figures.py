"""How lively a duel was. Its *fight* is every whole turn after the first blow struck from 2 m or less."""

from collections import Counter
from collections.abc import Iterator

from game.grid.terrain import distance
from game.rules.arena import events as e
from game.rules.arena.attacks import Attack
from game.rules.arena.bout import Bout
from game.rules.arena.match import Match
from game.rules.arena.terms import OUT_OF_TURN, Purpose

_DEEDS = e.Struck, e.Worked, e.Disengaged, e.Drew, e.PickedUp, e.Untangled, e.Stood
Turn = list[tuple[e.Event, Bout]]
"""Each event, with the bout that it leaves."""


def tally(match: Match) -> Counter[str]:
    counts = Counter({"bouts": 1})
    counts.update(_turn_counts(match))
    counts.update(_reversals(match))
    for _, action, _, _ in match.decisions:
        counts[f"action {action.name}"] += 1
        if isinstance(action, Attack):
            counts[action.style] += 1
            counts[action.part or "no part"] += 1
    for event in match.events:
        if isinstance(event, e.Struck) and event.blow.purpose in (Purpose.HARM, *OUT_OF_TURN):
            counts.update(["blows"] + ["empty blows"] * (not event.landing.effect))
    return counts


def _turns(match: Match) -> Iterator[Turn]:
    bout, turn = match.setup.bout, Turn()
    for event in match.events:
        bout = event.apply(bout)
        if isinstance(event, e.TurnBegan):
            if turn:
                yield turn
            turn = [(event, bout)]
        elif turn:
            turn.append((event, bout))


def _turn_counts(match: Match) -> Iterator[str]:
    joined = False
    last: dict[int, list[tuple[object, ...]]] = {}
    for turn in _turns(match):
        start, end = turn[0][1], turn[-1][1]
        me, deeds = start.turn.fighter, [deed for event, _ in turn if (deed := _deed(event, start))]
        if joined:
            moved = [man.at for man in start.fighters] != [man.at for man in end.fighters]
            yield "turns"
            yield from ["moving turns"] * moved + ["repeated turns"] * (not moved and last.get(me) == deeds)
            yield from ["disengaging turns"] * any(deed[0] is e.Disengaged for deed in deeds)
            yield from ["pushing turns"] * any(Purpose.PUSH in deed for deed in deeds)
            last[me] = deeds
        joined |= any(
            isinstance(event, e.Struck) and distance(*(man.at for man in bout.fighters)) <= 2
            for event, bout in turn
        )


def _deed(event: e.Event, start: Bout) -> tuple[object, ...] | None:
    """Guards are left out, so that a turn which differs only in its guard is still a repeat."""
    if not isinstance(event, e.Struck):
        return (type(event),) if isinstance(event, _DEEDS) else None
    blow = event.blow
    return (e.Struck, blow.purpose, blow.style, blow.part) if blow.attacker == start.turn.fighter else None


def _reversals(match: Match) -> Iterator[str]:
    bout, behind, first_wounded = match.setup.bout, set(), None
    for event in match.events:
        bout = event.apply(bout)
        if isinstance(event, e.Hurt):
            man, foe = bout.fighters[event.fighter], bout.fighters[1 - event.fighter]
            if 3 * (foe.health - man.health) >= man.full_health:
                behind.add(man.side)
        elif isinstance(event, e.Wounded) and first_wounded is None:
            first_wounded = bout.fighters[event.fighter].side
    if bout.winner is not None:
        yield from ["led"] * bool(behind) + ["comebacks"] * (bout.winner in behind)
        if first_wounded is not None:
            yield from ["wounded"] + ["first wound wins"] * (first_wounded != bout.winner)
