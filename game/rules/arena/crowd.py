"""Favour, and the verdict on a beaten man."""

from game.rules.arena.action import Scene
from game.rules.arena.blow import LEAST_CHANCE, MOST_CHANCE
from game.rules.arena.bout import Bout
from game.rules.arena.events import Favoured, Judged
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate

FEAT = 2
"""For a wound, a damaging charge, or sending a man into a wall or a hazard."""
FOR_TAUNTING, FOR_TAUNTING_FROM_BEHIND = 3, 8
FOR_BEING_LASHED = -2
FOR_HITTING_A_PRONE_MAN = -1

MERCY_IF_YIELDED, MERCY_IF_DOWN = 60, 25
MERCY_PER_FAVOUR = 2


def add_favour(scene: Scene, who: int, change: int) -> None:
    if change:
        scene.tell(Favoured(who, scene[who].favour + change))


def behind(bout: Bout, who: int) -> int:
    """By how much health he trails the healthiest of his foes."""
    man, most = bout.fighters[who], 0
    for other in bout.fighters:
        if other.side != man.side and other.health > most and other.fighting:
            most = other.health
    return max(0, most - man.health)


def for_taunting(bout: Bout, who: int) -> int:
    return FOR_TAUNTING_FROM_BEHIND if behind(bout, who) else FOR_TAUNTING


def mercy(man: Fighter, fate: Fate) -> int:
    """The chance in a hundred that he is spared, if his bout ends that way."""
    if not man.quarter:
        return 0
    base = MERCY_IF_YIELDED if fate is Fate.YIELDED else MERCY_IF_DOWN
    return min(MOST_CHANCE, max(LEAST_CHANCE, base + MERCY_PER_FAVOUR * man.favour))


def judge(scene: Scene) -> None:
    for who, man in enumerate(scene.bout.fighters):
        if not man.fighting:
            scene.tell(Judged(who, scene.dice.check(mercy(man, man.fate))))
