"""A question as a row of cards, each with its odds and what it trades."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.input import key_name
from game.engine.theme import BLUE, DIM, FAINT, GOLD, GREEN, INK, RED, TEXT, Colour, mix
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, pressable, prose
from game.engine.widgets.widget import Face, Widget, face
from game.input_map import CHOICES
from game.narration.english import commas
from game.narration.hoplite import words
from game.narration.phalanx.strikes import man_at, signed
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.hoplite.events import Throw
from game.rules.phalanx.hoplite.offers import SPOILS, Ask, Offer, Question
from game.rules.phalanx.hoplite.stakes import stakes
from game.rules.phalanx.terms import Choice
from game.screens.hoplite.rolls import reasons_for

_WIDEST = 330


def foe_in(question: Question) -> int | None:
    """The man whom he may strike, or else who may strike him."""
    targets = (it.own.target.man for it in question.offers if it.own)
    return next(targets, next((it.attacker.man for offer in question.offers for it in offer.against), None))


@face
def _stake(pen: Pen, caption: str, value: str, share: float, ink: Colour) -> None:
    box = pen.box._replace(height=pen.box.height - 1)
    pen.fill(box, INK)
    pen.fill(box._replace(width=box.width * share), mix(INK, ink, 0.4))
    room = pen.text(value, (box.right - 5, box.centre[1]), 18, ink, "right")
    pen.text(caption, (5, box.centre[1]), 17, FAINT if ink == FAINT else TEXT, fit=box.width - room - 16)


def _renown(offer: Offer) -> Face:
    killing = offer.renown + offer.renown_for(killed=True)
    won, lost = (offer.renown + offer.renown_for(effort_told=it) for it in (True, False))
    if offer.own:
        value = (
            f"{signed(offer.renown)} (kill: {signed(killing)})"
            if offer.renown
            else f"{signed(killing)} for a kill"
        )
    elif offer.effort and won != lost:
        value = f"{signed(won)} or {signed(lost)}" if lost else f"{signed(won)} if it tells"
    else:
        value = signed(offer.renown) if offer.renown else "0"
    return _stake("Renown", value, 0, FAINT if value == "0" else RED if offer.renown < 0 else GOLD)


def _stakes(battle: Battle, question: Question) -> list[list[Node]]:
    """For each offer. They have the same rows, so that the eye can run along one."""
    offers = question.offers
    left = next((it.at_neighbour.target for it in offers if it.at_neighbour), None)
    each = [stakes(battle, question, it) for it in offers]
    kinds = (
        ("You die", RED, [it.dies for it in each]),
        ("You kill", GREEN, [it.kills for it in each]),
        (f"{man_at(battle, left).name} dies", RED, [it.neighbour_dies for it in each])
        if left
        else ("You save a life", GREEN, [it.saves for it in each]),
        ("You help the line", BLUE, [it.helps for it in each]),
    )
    rows = [
        [_stake(caption, f"{it:.0%}", it, ink if it else FAINT) for it in chances]
        for place, (caption, ink, chances) in enumerate(kinds)
        if any(chances) or not place
    ]
    rows.append([_renown(it) for it in offers])
    if any(spoils := [SPOILS.get(it.choice, 0) for it in offers]):
        rows.append([_stake("Spoils", signed(it) if it else "0", 0, GOLD if it else FAINT) for it in spoils])
    if len({it.winded for it in offers}) > 1:
        rows.append(
            [_stake("Winded", str(it.winded or "no"), 0, RED if it.winded else FAINT) for it in offers]
        )
    return [[it.sized(height=21) for it in cells] for cells in zip(*rows, strict=True)]


def _reasons(offer: Offer) -> Iterator[Node]:
    needs = [
        (Throw.OPENING, offer.own and offer.own.need),
        *((Throw.GUARD, it.need) for it in offer.against),
        (Throw.NEIGHBOUR, offer.at_neighbour and offer.at_neighbour.need),
        (Throw.VOICE if offer.choice is Choice.STEADY else Throw.HEAVE, offer.effort),
    ]
    for throw, need in needs:
        if need:
            odds = f"{words.THROWS[throw].label}, {need.face} in 6: "
            yield prose(((odds, TEXT), (commas(reasons_for(need)), DIM)), 16)


def desk(
    battle: Battle, question: Question, choose: Callable[[Choice], object], why: Widget, sums: bool
) -> Node:
    cards = []
    for offer, command, rows in zip(question.offers, CHOICES, _stakes(battle, question), strict=False):
        said = words.CHOICES[offer.choice]
        card = Widget(pressable(), command, partial(choose, offer.choice), command, caption=said.label)
        title = row(label(said.label, 23, GOLD).sized(0).grown(), label(key_name(command), 17, DIM), gap=2)
        content = (
            title.sized(height=27),
            prose(said.line, 17, mix(DIM, TEXT, 0.5)),
            _reasons(offer) if sums else None,
        )
        cards.append(card.holding(*content, SPRING, column(rows, gap=0), pad=(8, 5, 8, 7), gap=1).sized(150))
    asked = words.ASKS[question.ask]
    line = words.INTENTS[question.intent] if question.intent and question.ask is Ask.FRONT else asked.line
    heading = row(label(asked.label, 24, GOLD), label(line, 22).sized(0).grown(), gap=14).sized(height=26)
    # The desk grows upward, so here Why stays put, and a late click on Throw or Go on meets no card.
    foot = row(why, label(words.RENOWN, 17, DIM).sized(0).grown(), gap=14).sized(height=31)
    whole = panel(heading, row(cards, gap=6, even=True), foot, pad=(10, 6), gap=4)
    return whole.at_most(max(860, len(cards) * _WIDEST))
