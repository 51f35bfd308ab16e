"""The honours of several bouts: each is the most of its kind, and has a moment that shows it."""

from collections.abc import Iterator, Sequence

from game.narration.arena.highlights import Highlight, Played, comeback, scenes
from game.rules.arena.events import Struck
from game.rules.arena.terms import Purpose

_LUCKIEST, _COMEBACK, _HARDEST = "The luckiest blow", "The greatest comeback", "The hardest hit"
_LEAST_DEFICIT = 0.1


def honours(bouts: Sequence[Played]) -> dict[str, Highlight]:
    """By title. One that nobody earned is left out, and of two equal claims the later wins."""
    claims = sorted(claim for number, bout in enumerate(bouts) for claim in _claims(number, bout))
    best = {title: moment for title, _, _, moment in claims}
    return {title: best[title] for title in (_LUCKIEST, _COMEBACK, _HARDEST) if title in best}


def _claims(number: int, bout: Played) -> Iterator[tuple[str, float, int, Highlight]]:
    men, turn = bout.states[0].fighters, comeback(bout.states, _LEAST_DEFICIT)
    for start, end in scenes(bout):
        found: list[tuple[str, float, str, tuple[int, int]]] = []
        for event in bout.events[start:end]:
            if isinstance(event, Struck) and (damage := event.landing.effect):
                blow = event.blow
                if blow.purpose in (Purpose.HARM, Purpose.FREE, Purpose.RIPOSTE):
                    pair, a, b = (blow.attacker, blow.target), men[blow.attacker].name, men[blow.target].name
                    found += [
                        (_LUCKIEST, -blow.chance, f"{a} hits {b} on a chance of {blow.chance}%", pair),
                        (_HARDEST, damage, f"{a} hits {b} for {damage}", pair),
                    ]
        if turn and start <= turn.event < end:
            victor, beaten = sorted((0, 1), key=lambda who: men[who].side != bout.states[-1].winner)
            low, high = (bout.states[turn.worst].fighters[who].health for who in (victor, beaten))
            words = f"{men[victor].name} beats {men[beaten].name} from {low} health against {high}"
            found.append((_COMEBACK, turn.deficit, words, (victor, beaten)))
        for title, worth, words, pair in found:
            yield title, worth, number, Highlight(number, start, end, words, pair)
