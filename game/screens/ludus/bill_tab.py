"""The bill: a poster for each bout on offer, with its opponents, arena, purse and risk."""

from collections.abc import Callable
from functools import partial

from game.ai.ludus.choices import bookings
from game.engine.theme import BLUE, BRASS, DIM, GOLD, GREEN, INK, PANEL, PURPLE, RED, TEXT, Colour, mix
from game.engine.widgets.layout import Node, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, pressable, prose
from game.engine.widgets.widget import Widget, face
from game.narration.english import commas, listed, plural
from game.narration.ludus import stories, wording
from game.rules.ludus.bill import closed, line_up, opponent_level, stakes
from game.rules.ludus.career import Offer
from game.rules.ludus.man import Man
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import kit, odds_colour
from game.tip import Tip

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
    for place, (caption, value, colour) in enumerate(rows):
        pen.text(caption, (2, 19 + 26 * place), 19, DIM)
        pen.text(value, (pen.box.width - 2, 19 + 26 * place), 21, colour, "right", fit=pen.box.width - 66)


@face
def _stamp(pen: Pen, text: str, colour: Colour) -> None:
    pen.fill(pen.box, INK)
    pen.frame(pen.box, colour, 2)
    pen.text(text, pen.box.centre, 24, colour, "centre", title=True, fit=pen.box.width - 16)


def bill(current: CurrentCareer, take: Callable[[int], None]) -> Node:
    return row(
        (_poster(current, place, take).sized(0) for place in range(len(current.career.offers))), even=True
    )


def _poster(current: CurrentCareer, place: int, take: Callable[[int], None]) -> Node:
    circuit, career = current.circuit, current.career
    offer, men, report = career.offers[place], best_men(current, place), career.today.get(place)
    kind, shut = circuit.kinds[offer.kind], closed(circuit, career, place)
    rival = career.rival(offer.foes[0].name)
    name = f"bout {place + 1}"
    if report:
        tip = Tip(stories.headline(report), f"{stories.sides(report)}. Press to watch it again.")
        poster = Widget(pressable(), name, partial(current.watch, career.chronicle.index(report)), tip=tip)
    else:
        refusal = wording.REFUSALS[shut] if shut else ""
        poster = Widget(pressable(enabled=not shut), name, partial(take, place), refusal=refusal)
    if len(offer.foes) == 1:
        foe = offer.foes[0]
        who, what = wording.name_with_epithet(circuit, foe), f"{foe.type.capitalize()}. {wording.record(foe)}"
    else:
        arms = [kit(foe).lower() if kind.rabble else foe.type for foe in offer.foes]
        arms = [plural(arms[0])] if kind.rabble and len(set(arms)) == 1 else arms
        who, what = listed([foe.name for foe in offer.foes]), listed(arms).capitalize()
    words = stories.taunt(circuit, rival) if rival and not report else kind.about
    picture = scene(current, offer.arena, line_up(circuit, offer, []).fighters, 2, _PANS[place], bool(shut))
    if report:
        picture = stack(
            picture, _stamp(stories.headline(report), GREEN if report.won else RED).at_most(170, 44)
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
        odds, sent = (
            odds_of(current, offer, men),
            f"with {men[0].name}" if len(men) == 1 else f"with {len(men)} men",
        )
        rows.append(("Odds", commas((wording.odds(odds), sent)), odds_colour(odds)))
    return poster.holding(
        label(kind.title, 22, RED if not kind.quarter or (rival and not report) else GOLD, "centre", True),
        label(circuit.grounds[offer.arena].title, 18, DIM, "centre"),
        picture.padded(0, 4).grown(),
        label(who, 23, BLUE, "centre"),
        label(what, 18, DIM, "centre"),
        stack(Node().sized(height=66), prose(words, 18, TEXT, "centre")).padded(2, 2, 2, 0),
        _terms(tuple(rows)).sized(height=112).at_most(380),
        pad=(12, 10, 12, 2),
    )
