"""What there is to tell a man of the line and the battle about him, and how much each thing matters."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.wordings import pools
from game.rules.phalanx import events as ev
from game.rules.phalanx.events import Event
from game.rules.phalanx.terms import OPPOSITE, Face, Feat, Gait, Order

WAVERING = 2
"""The cohesion at which a man can feel that a line is about to go."""


class Weight(Enum):
    ONCE = auto()
    """As colour, and only once in a battle."""
    COLOUR = auto()
    """Told if the round has room, the last round did not have it, and there is a fresh wording."""
    ASIDE = auto()
    """As news, unless the round is already full."""
    NEWS = auto()
    """Told once in a round, if there is a fresh wording."""
    VITAL = auto()
    """Told even in words that he has heard."""


ONCE, COLOUR, ASIDE, NEWS, VITAL = Weight
ROOM = {ONCE: 3, COLOUR: 3, ASIDE: 6}
"""How many lines a round may have had, and still take one of this weight."""


class Cue(NamedTuple):
    pool: str
    weight: Weight = NEWS
    foe: int | None = None
    """By default the nearest."""
    friend: int | None = None
    about: int | None = None
    """A contingent, for the blanks `them` and `side`."""
    side: str = ""


def of_order(view: Outlook, order: Order | None) -> Iterator[Cue]:
    if view.station.fighting:
        if order in (Order.FIGHT, Order.SHOVE, Order.HOLD) and view.own.orders[-1:] != (order,):
            yield Cue(f"order {order.word}", ONCE)
    elif view.engaged:
        yield Cue("nobody opposite", COLOUR)
    elif order is Order.HOLD:
        yield Cue("halted" if view.battle.round <= 0 else "idle")


def of_move(view: Outlook, move: ev.Move) -> Iterator[Cue]:
    station = move.stations[view.me.file]
    if move.gait in (Gait.WALK, Gait.RUN):
        closing = any(it.fighting for it in move.stations)
        stage = "charge" if closing else "march" if view.battle.round <= 0 else "cross"
        yield Cue(f"{stage} {move.gait.word}", NEWS if closing or stage == "cross" else COLOUR)
    elif move.gait in (Gait.WHEEL, Gait.FACE_ABOUT) and station.facing is not view.me.facing:
        yield Cue(move.gait.word)


def of_meeting(view: Outlook, event: ev.Met) -> Iterator[Cue]:
    own, foe = view.me.contingent, view.opposite()
    if event.target == own and event.face is Face.REAR:
        yield Cue("taken in rear")
    elif event.target == own and event.face is Face.FLANK:
        yield Cue("flanked", side=view.flanked_on(view.battle.contingents[event.attacker]))
    elif event.attacker == own and foe and foe.contingent == event.target:
        frontal = foe.facing is OPPOSITE[view.me.facing]
        if frontal == (event.face is Face.FRONT):
            yield Cue("crash" if frontal else "on their flank", foe=foe.man.id)
    elif event.attacker == own and not foe and event.face is Face.FRONT:
        yield Cue("crash beside")
    elif view.battle.round == 0 and not view.engaged:
        yield Cue("crash far off", about=event.attacker)


def of_break(view: Outlook, event: ev.Broke) -> Cue:
    index, foe = event.contingent, view.opposite()
    if index == view.me.contingent:
        return Cue("we break" if event.spent else "all is lost", VITAL)
    if view.battle.contingents[index].side == view.own.side:
        return Cue("friends break", about=index)
    if foe and foe.contingent == index:
        return Cue("they break", VITAL, foe.man.id)
    if view.is_fighting(view.battle.contingents[index]):
        return Cue("they break beside", VITAL, about=index)
    return Cue("others break", ASIDE, about=index)


def of_status(view: Outlook, event: Event) -> Iterator[Cue]:
    """The state of the battle, as it reaches him."""
    own, contingents = view.me.contingent, view.battle.contingents
    match event:
        case ev.Swayed(contingent=index, reason=reason, amount=amount):
            was = contingents[index].cohesion
            if was > WAVERING >= was + amount > 0:
                if index == own:
                    yield Cue("we waver")
                elif view.own.cohesion > WAVERING and (foe := view.opposite()) and foe.contingent == index:
                    yield Cue("they waver", ASIDE, foe.man.id)
            elif index == own and (pool := f"swayed {reason.word}") in pools():
                yield Cue(pool, COLOUR)
        case ev.Breathed(contingent=index, breath=0) if index == own:
            yield Cue("winded", COLOUR)
        case ev.Tested(contingent=index, feat=Feat.KEEP_RANKS) if index == own and event.passed:
            yield Cue("ranks kept")
        case ev.Pursued(contingent=index, pursuing=pursuing) if index == own:
            yield Cue("pursuit" if pursuing else "rallied")
        case ev.GeneralFell(contingent=index):
            yield Cue(
                "our general" if contingents[index].side == view.own.side else "their general", about=index
            )
        case ev.Stood(leader=leader):
            yield Cue(
                "status even"
                if leader is None
                else "status good"
                if leader == view.own.side
                else "status bad"
            )
