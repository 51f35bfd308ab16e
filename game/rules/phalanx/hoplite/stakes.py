"""The odds of an offer, from its dice and the strike tables."""

from typing import NamedTuple

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.blow import odds
from game.rules.phalanx.hoplite.offers import Offer, Question, Thrust
from game.rules.phalanx.played import backer
from game.rules.phalanx.terms import Aim


class Stakes(NamedTuple):
    dies: float
    kills: float
    neighbour_dies: float
    """The man on his left."""
    helps: float
    """That his shoulder or his voice tells."""
    saves: float = 0
    """That the man whom he covers, drags or relieves would otherwise die."""
    renown: float = 0
    """What he may expect to win, all told."""


def _kills(battle: Battle, thrust: Thrust | None, aim: Aim | None = None) -> float:
    if thrust is None:
        return 0
    mine, theirs = (
        battle.contingents[it.contingent].files[it.file] for it in (thrust.attacker, thrust.target)
    )
    man, foe = mine.men[thrust.attacker.rank], theirs.men[thrust.target.rank]
    backed = backer(mine, thrust.attacker.rank) is not None
    return thrust.need.face / 6 * float(odds(man.weapon, foe.kit, foe.drunk, backed, aim).dead)


def _lives(battle: Battle, against: tuple[Thrust, ...], own: Thrust | None, kills: float) -> float:
    """A man who kills first is not answered by the one whom he kills."""
    lives = 1.0
    for it in against:
        forestalled = own is not None and own.target == it.attacker and own.tempo < it.tempo
        lives *= 1 - _kills(battle, it) * (1 - kills * forestalled)
    return lives


def stakes(battle: Battle, question: Question, offer: Offer) -> Stakes:
    """`battle` is as it stands when the question is put."""
    own, left = offer.own, question.neighbours_own
    kills = _kills(battle, own, offer.aim)
    sooner = tuple(it for it in offer.against if own and it.tempo < own.tempo)
    at_neighbour = (offer.at_neighbour,) if offer.at_neighbour else ()
    killing = kills * _lives(battle, sooner, None, 0)
    helps = offer.effort.face / 6 if offer.effort else 0
    effort = helps * offer.renown_for(effort_told=True) + (1 - helps) * offer.renown_for(effort_told=False)
    return Stakes(
        dies=1 - _lives(battle, offer.against, own, kills),
        kills=killing,
        neighbour_dies=1 - _lives(battle, at_neighbour, left, _kills(battle, left)),
        helps=helps,
        saves=1 - _lives(battle, (offer.meant,) if offer.meant else (), left, _kills(battle, left)),
        renown=offer.renown + killing * offer.renown_for(killed=True) + effort,
    )
