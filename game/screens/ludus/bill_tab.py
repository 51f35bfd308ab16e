"""The bill: a poster for each bout on offer, with its opponents, arena, purse and risk."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.ludus.choices import bookings
from game.engine.theme import (
    BLUE,
    BRASS,
    DIM,
    GOLD,
    GREEN,
    INK,
    PANEL,
    PURPLE,
    RED,
    TEXT,
    Box,
    Colour,
    mix,
)
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, prose
from game.engine.widgets.widget import Tip, Widget, face
from game.narration.ludus import stories, wording
from game.rules.ludus.bill import closed, line_up, opponent_level, stakes
from game.rules.ludus.career import Offer
from game.rules.ludus.man import Man
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import BODY_BOX, kit, odds_colour, pressable

_PANS = 0, -0.45, 0.45, 0.15
"""So that two posters for one arena differ."""


def odds_of(current: CurrentCareer, offer: Offer, men: list[Man]) -> float:
    return current.bookmaker.chance(
        line_up(current.circuit, offer, men), opponent_level(current.circuit, current.career)
    )


def best_men(current: CurrentCareer, place: int) -> list[Man]:
    """Whom the bookmakers would send. Nobody, if the bout cannot be taken."""
    career = current.career
    books = (it for it in bookings(current.circuit, career) if it.offer == place)
    teams = [[man for man in career.men if man.name in book.men] for book in books]
    return max(teams, key=partial(odds_of, current, career.offers[place]), default=[])


@face
def _terms(pen: Pen, rows: tuple[tuple[str, str, Colour], ...]) -> None:
    pen.line((0, 1), (pen.box.width, 1), mix(PANEL, BRASS, 0.6))
    for row, (caption, value, colour) in enumerate(rows):
        pen.text(caption, (2, 19 + 26 * row), 19, DIM)
        pen.text(value, (pen.box.width - 2, 19 + 26 * row), 21, colour, "right", fit=pen.box.width - 66)


@face
def _stamp(pen: Pen, text: str, colour: Colour) -> None:
    pen.fill(pen.box, INK)
    pen.frame(pen.box, colour, 2)
    pen.text(text, pen.box.centre, 24, colour, "centre", title=True, fit=pen.box.width - 16)


def bill(current: CurrentCareer, take: Callable[[int], None]) -> Iterator[Widget]:
    offers = current.career.offers
    width = (BODY_BOX.width + 8) / len(offers)
    for place in range(len(offers)):
        yield from _poster(current, BODY_BOX.part(width * place, 0, width - 8, BODY_BOX.height), place, take)


def _poster(current: CurrentCareer, box: Box, place: int, take: Callable[[int], None]) -> Iterator[Widget]:
    circuit, career = current.circuit, current.career
    offer, men, report = career.offers[place], best_men(current, place), career.today.get(place)
    kind, shut, rival = (
        circuit.kinds[offer.kind],
        closed(circuit, career, place),
        career.rival(offer.foes[0].name),
    )
    name, inner = f"bout {place + 1}", box.width - 24
    if report:
        tip = Tip(stories.headline(report), f"{stories.sides(report)}. Press to watch it again.")
        yield Widget(box, pressable(), name, partial(current.watch, career.chronicle.index(report)), tip=tip)
    else:
        refusal = wording.REFUSALS[shut] if shut else ""
        yield Widget(box, pressable(enabled=not shut), name, partial(take, place), refusal=refusal)

    def line(top: float, text: str, size: int, colour: Colour, title: bool = False) -> Widget:
        return Widget(
            box.part(12, top, inner, size + 8), label(text, size, colour, "centre", title), solid=False
        )

    yield line(10, kind.title, 22, RED if not kind.quarter or (rival and not report) else GOLD, title=True)
    yield line(38, circuit.grounds[offer.arena].title, 18, DIM)
    foes = line_up(circuit, offer, []).fighters
    yield scene(current, box.part(12, 68, inner, 164), offer.arena, foes, 2, _PANS[place], bool(shut))
    if len(offer.foes) == 1:
        foe = offer.foes[0]
        yield line(236, wording.name_with_epithet(circuit, foe), 23, BLUE)
        yield line(264, f"{foe.type.capitalize()}. {wording.record(foe)}", 18, DIM)
    else:
        yield line(236, wording.listed([foe.name for foe in offer.foes]), 23, BLUE)
        arms = [kit(foe).lower() if kind.rabble else foe.type for foe in offer.foes]
        arms = [f"{arms[0]}s"] if kind.rabble and len(set(arms)) == 1 else arms
        yield line(264, wording.listed(arms).capitalize(), 18, DIM)
    words = stories.taunt(circuit, rival) if rival and not report else kind.about
    yield Widget(box.part(14, 294, inner - 4, 66), prose(words, 18, TEXT, "centre"), solid=False)

    if report:
        yield Widget(
            Box.around(box.part(0, 68, box.width, 164).centre, 170, 44),
            _stamp(stories.headline(report), GREEN if report.won else RED),
            solid=False,
        )
        purse, fame = report.purse + report.gifts, report.fame
    else:
        purse, fame, _ = stakes(circuit, career, offer, men)
    rows = [("Earned" if report else "Purse", wording.denarii(purse), GOLD), ("Fame", f"+{fame}", PURPLE)]
    if prize := report.prize if report else offer.prize:
        rows.append(("Prize", prize.capitalize(), GOLD))
    elif not kind.quarter:
        rows.append(("Mercy", "None", RED))
    if men:
        odds, sent = odds_of(current, offer, men), men[0].name if len(men) == 1 else f"{len(men)} men"
        rows.append(("Odds", f"{wording.odds(odds)}, with {sent}", odds_colour(odds)))
    terms = Box.around(box.part(0, 356, box.width, 112).centre, min(380, inner - 4), 112)
    yield Widget(terms, _terms(tuple(rows)), solid=False)
