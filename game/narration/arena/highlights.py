"""The best moments of one bout or several, as a spectator would choose them, each with a caption."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from game.grid.terrain import Fixture, distance
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause, Fate, Harm, Purpose, Style, Work

_SAME_BOUT = 0.75
"""What a bout's other deeds keep of their worth, each time that one of them is chosen."""
_LAST_BOUT = 1.5
_FAR, _UNLIKELY = 4, 40
"""The metres of a long shot, and the chance of a lucky one."""
_COMEBACK = 0.25
"""The share of its health by which the winning side must once have trailed."""
_SLAMS = {
    Fixture.OPEN_TRAPDOOR: (75, "{a} sends {b} onto the spikes", "A trapdoor opens under {b}"),
    Fixture.FIRE: (70, "{a} sends {b} into the fire", "The fire catches {b}"),
    Fixture.BRAZIER: (70, "{a} slams {b} into the brazier", "The fire catches {b}"),
    None: (45, "{a} sends {b} crashing", "The ground betrays {b}"),
}
"""What each is worth, and its caption with and without a man to blame."""
_HOLDS = {
    Work.THROW: (60, "{a} throws {b}"),
    Work.BREAK: (50, "{a} gets a lock on {b}"),
    Work.GOUGE: (45, "{a} goes for the eyes"),
    Work.CHOKE: (30, "{a} has {b} by the throat"),
}


class Played(Protocol):
    """A bout's timeline."""

    states: list[Bout]
    events: Sequence[e.Event]
    stops: list[int]
    """They part one decision's events from the next."""


class Comeback(NamedTuple):
    deficit: float
    worst: int
    """The state in which the winners were furthest behind."""
    event: int
    """That with which they took the lead."""


class Highlight(NamedTuple):
    bout: int
    start: int
    end: int
    """How many events have been shown as it begins, and as it ends."""
    caption: str
    men: tuple[int, int]
    """Who did it, and to whom."""


class _Deed(NamedTuple):
    worth: float
    kind: object
    """A second deed of one kind is worth half."""
    caption: str
    men: tuple[int, int]


def highlights(bouts: Sequence[Played], most: int = 3) -> list[Highlight]:
    """In the order in which they happened."""
    found: dict[tuple[int, int, int], _Deed] = {}
    for number, bout in enumerate(bouts):
        found |= {(number, *span): deed for span, deed in _best_deeds(bout, number == len(bouts) - 1)}
    chosen: list[Highlight] = []
    while found and len(chosen) < most:
        where = max(found, key=lambda it: found[it].worth)
        deed = found.pop(where)
        chosen.append(Highlight(*where, deed.caption, deed.men))
        for at, it in found.items():
            share = (0.5 if it.kind == deed.kind else 1) * (_SAME_BOUT if at[0] == where[0] else 1)
            found[at] = it._replace(worth=it.worth * share)
    return sorted(chosen)


def _best_deeds(bout: Played, last: bool) -> Iterator[tuple[tuple[int, int], _Deed]]:
    states, events, winner = bout.states, bout.events, bout.states[-1].winner
    turn = comeback(states, _COMEBACK)
    for start, end in scenes(bout):
        deeds = list(_deeds(states[start : end + 1], events[start:end], winner, last))
        if deeds and turn and start <= turn.event < end:
            men = max(deeds, key=lambda it: it.worth).men
            if states[start].fighters[men[0]].side == winner:
                deeds.append(_deed(states[start], 65, "{a} fights back from behind", *men))
        if deeds:
            best = max(deeds, key=lambda it: it.worth)
            # Of two alike, the later has more at stake.
            worth = best.worth + len(deeds) + start / len(events)
            yield (start, end), best._replace(worth=worth * (_LAST_BOUT if last else 1))


def scenes(bout: Played) -> Iterator[tuple[int, int]]:
    """Each decision, parted where a new turn or a verdict begins."""
    cuts = {at for at, it in enumerate(bout.events) if isinstance(it, e.TurnBegan | e.Asked | e.Judged)}
    return pairwise(sorted({*bout.stops, *(at for at in cuts if at > bout.stops[0])}))


def comeback(states: Sequence[Bout], least: float) -> Comeback | None:
    """If the winners once trailed by that share of their health, and then took the lead."""
    winner = states[-1].winner
    if winner is None:
        return None

    def health(bout: Bout, winning: bool) -> float:
        men = [man for man in bout.fighters if (man.side == winner) == winning]
        return sum(man.health for man in men if man.fighting) / sum(man.full_health for man in men)

    leads = [health(bout, True) - health(bout, False) for bout in states]
    worst = leads.index(min(leads))
    ahead = (Comeback(-leads[worst], worst, at - 1) for at in range(worst, len(leads)) if leads[at] > 0)
    return next(ahead, None) if leads[worst] <= -least else None


def _deed(bout: Bout, worth: float, caption: str, a: int, b: int, kind: object = None, n: int = 0) -> _Deed:
    words = caption.format(a=bout.fighters[a].name, b=bout.fighters[b].name, n=n)
    return _Deed(worth, kind or caption, words, (a, b))


def _deeds(
    states: Sequence[Bout], events: Sequence[e.Event], winner: int | None, last: bool
) -> Iterator[_Deed]:
    doer: int | None = None
    fatal = "{b} can fight no more"
    for bout, event in zip(states, events, strict=False):
        match event:
            case e.Struck(blow):
                doer = blow.attacker
                yield from _blow(bout, event)
            case e.Worked(doer, held, work) if event.succeeded:
                yield _deed(bout, *_HOLDS[work], event.holder, held)
            case e.Slammed(who, into):
                worth, sent, mishap = _SLAMS.get(bout.grid.fixture(into), _SLAMS[None])
                fatal = mishap if doer is None else sent
                yield _deed(bout, worth, fatal, who if doer is None else doer, who)
            case e.Hurt(who, Cause.BLOW | Cause.HOLD) if doer is not None:
                far = distance(bout.fighters[doer].at, bout.fighters[who].at) >= _FAR
                fatal = "{a} fells {b} from afar" if far else "{a} fells {b}"
            case e.Wounded(who, part, harm) if doer is not None and harm is not bout.fighters[who].harm(part):
                worth, words = (80, "{a} maims {b}") if harm is Harm.SEVERED else (28, "{a} wounds {b}")
                yield _deed(bout, worth, words, doer, who)
            case e.NetFell(who, _, True) if doer is not None:
                yield _deed(bout, 42, "{a} nets {b}", doer, who)
            case e.Downed(who):
                worth = 1000 if last and states[-1].over else 85
                yield _deed(bout, worth, fatal, who if doer is None else doer, who, e.Downed)
            case e.Rallied(who):
                worth = 50 if bout.fighters[who].side == winner else 30
                yield _deed(bout, worth, "{a} finds a second wind", who, who)
            case e.Yielded(who):
                yield _deed(bout, 25, "{a} yields", who, who)
            case e.Judged(who, roll) if bout.fighters[who].fate is Fate.YIELDED:
                worth, words = (20, "The crowd spares {a}") if roll.passed else (90, "The crowd condemns {a}")
                yield _deed(bout, worth, words, who, who, e.Judged)


def _blow(bout: Bout, struck: e.Struck) -> Iterator[_Deed]:
    blow, damage = struck.blow, struck.landing.effect
    if not damage or blow.purpose not in (Purpose.HARM, Purpose.FREE, Purpose.RIPOSTE):
        return
    men = blow.attacker, blow.target
    metres = distance(*(bout.fighters[who].at for who in men))
    yield _deed(bout, 4 * damage, "{a} hits {b} for {n}", *men, n=damage)
    if metres >= _FAR:
        yield _deed(bout, 30 + 2 * (metres + damage), "{a} hits {b} from {n} metres", *men, n=metres)
    if blow.chance <= _UNLIKELY:
        yield _deed(bout, 80 - blow.chance + damage, "{a} takes a {n}% chance, and hits", *men, n=blow.chance)
    if blow.style is Style.CHARGE:
        yield _deed(bout, 35 + 2 * damage, "{a} charges home", *men)
    if blow.purpose is Purpose.RIPOSTE:
        yield _deed(bout, 38 + 2 * damage, "{a} parries and strikes back", *men)
