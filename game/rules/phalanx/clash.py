"""The exchange and the shove, which make up the charge and every round after it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.rules.phalanx.battle import File
from game.rules.phalanx.blow import strike
from game.rules.phalanx.events import FileShove, Met, Post, Push, Scene, Shoved, Strike, Struck
from game.rules.phalanx.line import Place, contacts, file_at
from game.rules.phalanx.terms import Aim, Order, Pace, Weapon

FULL_RANKS = 8
PUSHING_RANKS = 16
LEAD_TO_MOVE = 2

Aims = Mapping[int, Aim]
"""The aim of each man, by id, for whom a player has chosen one."""


class Stance(NamedTuple):
    tempo: int
    """The lower strikes the earlier."""
    weight: int = 0
    gains: bool = True


PACES = {Pace.RUN: Stance(0, weight=2), Pace.WALK: Stance(1)}
ORDERS = {
    Order.FIGHT: Stance(0),
    Order.HOLD: Stance(1, weight=4, gains=False),
    Order.SHOVE: Stance(2, weight=2),
    Order.WHEEL: Stance(2),
}


def backer(file: File, rank: int) -> int | None:
    behind = file.men[rank + 1 : rank + 2]
    return behind[0].id if behind and behind[0].weapon is Weapon.SPEAR else None


def strike_at(scene: Scene, attacking: Place, struck: Place, rank: int, aims: Aims) -> Strike:
    file = file_at(scene.battle, attacking)
    man, foe = file.men[rank], file_at(scene.battle, struck).men[rank]
    behind = backer(file, rank)
    blow = strike(scene.dice, man.weapon, foe.kit, foe.drunk, behind is not None, aims.get(man.id))
    return Strike(Post(man.id, *attacking, rank), Post(foe.id, *struck, rank), blow, behind)


def exchange(scene: Scene, stances: Mapping[int, Stance], aims: Aims, ragged: Collection[Place] = ()) -> None:
    pairs = contacts(scene.battle)
    opening = scene.battle
    if fresh := [
        (it.contingent, it.file) for pair in pairs for it in pair if not file_at(opening, it).fought
    ]:
        scene.tell(Met(tuple(fresh)))
    duels = [(mine, theirs) for pair in pairs for mine, theirs in (pair, pair[::-1]) if mine not in ragged]
    for tempo in sorted({stance.tempo for stance in stances.values()}):
        strikes = tuple(
            strike_at(scene, mine, theirs, 0, aims)
            for mine, theirs in duels
            if stances[mine.contingent].tempo == tempo
            # The man who steps over a body has no strike until the next exchange.
            and len(file_at(scene.battle, mine).men) == len(file_at(opening, mine).men)
        )
        if strikes:
            scene.tell(Struck(strikes))


def half_weight(file: File) -> int:
    """What its men add to a shove, in halves of a man."""
    return min(len(file.men), PUSHING_RANKS) + sum(not man.hurt for man in file.men[:FULL_RANKS])


def gain(half_lead: int, mine: Stance, theirs: Stance) -> int:
    """The metres won by a file whose weight leads by so many halves."""
    if half_lead >= 2 * LEAD_TO_MOVE:
        return int(mine.gains)
    return -theirs.gains if half_lead <= -2 * LEAD_TO_MOVE else 0


def shove(scene: Scene, stances: Mapping[int, Stance]) -> None:
    pairs = contacts(scene.battle)
    if not pairs:
        return
    faces = {index: scene.d6() for index in sorted({place.contingent for pair in pairs for place in pair})}

    def heave(place: Place) -> FileShove:
        added = faces[place.contingent] + stances[place.contingent].weight
        return FileShove(*place, half_weight(file_at(scene.battle, place)) + 2 * added)

    pushes = []
    for one, two in pairs:
        first, second = heave(one), heave(two)
        lead = first.half_weight - second.half_weight
        pushes.append(Push(first, second, gain(lead, stances[one.contingent], stances[two.contingent])))
    rolls = tuple((index, face, stances[index].weight) for index, face in faces.items())
    scene.tell(Shoved(rolls, tuple(pushes)))
