"""Favour, and the verdict on a beaten man."""

from game.rules.arena.action import Scene
from game.rules.arena.blow import LEAST_CHANCE, MOST_CHANCE
from game.rules.arena.bout import Bout
from game.rules.arena.events import Asked, Favoured, Judged, Pleaded
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate, Plea

FEAT = 2
"""For a wound, a damaging charge, or sending a man into a wall or a hazard."""
FOR_TAUNTING, FOR_TAUNTING_FROM_BEHIND = 3, 8
FOR_BEING_LASHED = -2
FOR_HITTING_A_PRONE_MAN = -1

MERCY_IF_YIELDED, MERCY_IF_DOWN = 60, 25
MERCY_PER_FAVOUR = 2
LEAST_SWAY, FAVOUR_PER_SWAY = 10, 2
"""By how much the victor's say moves the chance of mercy, and the favour that adds 1 to that."""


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


def mercy(man: Fighter, fate: Fate, swayed: int = 0) -> int:
    """The chance in a hundred that he is spared, if his bout ends that way."""
    if not man.quarter:
        return 0
    base = MERCY_IF_YIELDED if fate is Fate.YIELDED else MERCY_IF_DOWN
    return _within_limits(_within_limits(base + MERCY_PER_FAVOUR * man.favour) + swayed)


def _within_limits(chance: int) -> int:
    return min(MOST_CHANCE, max(LEAST_CHANCE, chance))


def mercy_after(bout: Bout, asked: Asked, plea: Plea | None) -> int:
    beaten = bout.fighters[asked.foe]
    sway = LEAST_SWAY + max(0, bout.fighters[asked.fighter].favour) // FAVOUR_PER_SWAY
    return mercy(beaten, beaten.fate, {Plea.SPARE: sway, Plea.KILL: -sway, None: 0}[plea])


def judge(scene: Scene, victor: int | None = None) -> None:
    """Each beaten man in turn. With a `victor` who has a say, it stops to ask him about the next foe."""
    for who, man in enumerate(scene.bout.fighters):
        if not man.fighting and man.spared is None:
            if victor is not None and man.quarter and man.side != scene[victor].side:
                scene.tell(Asked(victor, who))
                return
            scene.tell(Judged(who, scene.dice.check(mercy(man, man.fate))))


def hear(scene: Scene, asked: Asked, plea: Plea | None) -> None:
    """The victor's answer, the verdict, and then the next man's turn."""
    if plea:
        scene.tell(Pleaded(asked.fighter, asked.foe, plea))
    scene.tell(Judged(asked.foe, scene.dice.check(mercy_after(scene.bout, asked, plea))))
    judge(scene, asked.fighter)
