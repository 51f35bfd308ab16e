"""Orders in the words that fit a contingent's case: their names, what they do, and why one is missing."""

from collections.abc import Iterator

from game.narration.english import counted
from game.narration.phalanx.account import called
from game.rules.phalanx.arrows import mark
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.block import Block
from game.rules.phalanx.clash import STANCES
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.marches import EDGING, MARCHING, PACES
from game.rules.phalanx.orders import options
from game.rules.phalanx.terms import (
    DOWN,
    LEFT,
    OPPOSITE,
    RIGHT,
    RIGHT_HAND,
    UP,
    Face,
    Facing,
    Feat,
    Order,
    Pace,
)
from game.rules.phalanx.wheel import SIGHT, Route, is_pinned, route
from game.tip import Tip

ON_SCREEN = {LEFT: "up", RIGHT: "down", UP: "right", DOWN: "left"}
"""Each way on the field as the player sees it: the rules' columns run down the screen."""
BRIEFLY = {order: order.word for order in Order} | {
    Order.EDGE_LEFT: "edge",
    Order.EDGE_RIGHT: "edge",
    Order.FACE_ABOUT: "turn",
}
FEATS = {
    Feat.RUN: "Arrives in good order",
    Feat.WHEEL: "Manages the wheel",
    Feat.FACE_ABOUT: "Manages the turn",
    Feat.KEEP_RANKS: "If they run, keeps its ranks",
    Feat.RALLY: "Rallies",
    Feat.BEAR_ARROWS: "Bears the arrows",
}
MEETINGS = {Face.FRONT: "Meets {}", Face.FLANK: "Takes {} in flank", Face.REAR: "Takes {} in the rear"}


def edging(facing: Facing, order: Order) -> Facing:
    """With any order but to edge left, men stray to their right."""
    hand = RIGHT_HAND[facing]
    return OPPOSITE[hand] if order is Order.EDGE_LEFT else hand


def describe(battle: Battle, field: Field, block: Block, order: Order) -> Tip:
    """One of its `options`: its name, and what it does."""
    metres = PACES.get(order, 0) * (2 if field.round == -1 else 1)
    weight = STANCES[order].weight if order in STANCES else 0
    fighting = field.is_fighting(block)
    match order:
        case Order.FIGHT:
            return Tip("Fight", "Strikes first, and strikes often. It wears down a foe who holds.")
        case Order.SHOVE:
            return Tip(
                "Shove", f"Weight +{weight}, for a breath and fewer strikes. It drives a foe who fights."
            )
        case Order.HOLD if fighting:
            return Tip(
                "Hold",
                f"Weight +{weight} to stop a shove, but it wins no ground. "
                "It gets a breath back unless driven or flanked.",
            )
        case Order.HOLD:
            return _standing_still(battle, field, block)
        case Order.ADVANCE if friend := _friend_ahead(field, block):
            return Tip(
                f"Back up {called(battle, friend.index)}",
                f"Walks up to {metres} m. Close behind friends, it adds its ranks to their weight.",
            )
        case Order.ADVANCE:
            return Tip("Advance", f"Walks up to {metres} m, and arrives in good order.")
        case Order.RUN:
            return Tip(
                "Run",
                f"Up to {metres} m, for a breath. If it meets a foe it strikes first, with weight +{weight}.",
            )
        case Order.EDGE_LEFT | Order.EDGE_RIGHT:
            return Tip(
                f"Edge {ON_SCREEN[edging(block.facing, order)]}",
                f"{EDGING} m aside if there is room, and up to {metres} m on. "
                "A foe who meets it catches it unready.",
            )
        case Order.WHEEL if not fighting and (way := route(field, block)):
            return _marching(battle, block, way)
        case Order.WHEEL:
            return Tip(
                "Lap round",
                "The files that overlap the foe wheel on his flank, and stay there. "
                "The rest strike less this round.",
            )
        case Order.FACE_ABOUT if fighting:
            return Tip("Turn on them", "It turns its shields to those at its flank or back.")
        case Order.FACE_ABOUT:
            return Tip("Face about", "It turns right round, where it stands.")
    return Tip("Rally", "It is chasing a beaten foe, and hears no other order until it rallies.")


def _in_reserve(battle: Battle, block: Block) -> bool:
    return block.pace is Pace.RESERVE and Order.FIGHT not in battle.contingents[block.index].orders


def _friend_ahead(field: Field, block: Block) -> Block | None:
    it = field.ahead(block, block.facing, SIGHT)[0]
    return it if it and it.side == block.side and it.facing is block.facing else None


def _standing_still(battle: Battle, field: Field, block: Block) -> Tip:
    if block.archers and (target := mark(field, block)):
        return Tip("Shoot", f"It stands, and shoots at {called(battle, target.index)}.")
    if _in_reserve(battle, block):
        return Tip("Stay in reserve", "It waits where it is, until it is called in.")
    if field.round >= 0:
        return Tip("Rest", "It gets a breath back, and a point of cohesion if it has less than its drill.")
    lefts = [it.left for it in field.standing if it.side == block.side]
    if len(lefts) > 1 and block.left in (min(lefts), max(lefts)):
        return Tip(
            "Refuse the wing", "It stands while the line goes on, so that it fights later or not at all."
        )
    return Tip("Stand fast", "It stands, and lets the enemy come to it.")


def _marching(battle: Battle, block: Block, way: Route) -> Tip:
    rounds = -(-sum(metres for _, metres in way.legs) // MARCHING) + 1
    rear = way.facing is way.target.facing
    if not way.legs:
        name = "Wheel on the rear of {foe}" if rear else "Wheel on the flank of {foe}"
    elif _in_reserve(battle, block):
        name = "Call in behind {foe}, {rounds}" if rear else "Call in on the flank of {foe}, {rounds}"
    else:
        name = "March on the rear of {foe}, {rounds}" if rear else "March on the flank of {foe}, {rounds}"
    return Tip(
        name.format(foe=called(battle, way.target.index), rounds=counted(rounds, "round")),
        "Men struck in flank or rear cannot strike back, and lose cohesion every round.",
    )


def missing(field: Field, block: Block) -> Iterator[tuple[Order, str]]:
    """The orders that a player would look for and not find, each with the reason."""
    offered, attacks = options(field, block), field.attacks_by(block)
    if Order.ADVANCE in offered:
        if Order.RUN not in offered:
            yield Order.RUN, "No run: it is winded."
        if Order.WHEEL not in offered and field.round >= 0:
            pinned = is_pinned(field, block)
            yield (
                Order.WHEEL,
                "No wheel: the foe ahead pins it." if pinned else "No wheel: no flank has room for it.",
            )
    elif fronts := [it for it in attacks if it.face is FRONT]:
        if Order.SHOVE not in offered:
            yield Order.SHOVE, "No shove: it is winded."
        if flanked := any(it.face is not FRONT for it in field.attacks_on(block)):
            yield Order.FACE_ABOUT, "No turning: the foe in front pins it."
        if Order.WHEEL not in offered and not block.lapping and not flanked:
            spare = block.files > sum(it.files for it in fronts)
            yield (
                Order.WHEEL,
                "No lapping round: there is no room." if spare else "No lapping round: no files overlap.",
            )
    else:
        if attacks:
            yield Order.SHOVE, "No shove: it has no shields to push on."
        if field.attacks_on(block) and Order.FACE_ABOUT not in offered:
            yield Order.FACE_ABOUT, "No turning: there is no room."
