"""Losing health, taking a wound, falling and going down."""

from dataclasses import dataclass

from game.rules.arena.action import Scene
from game.rules.arena.events import Downed, Dropped, Fell, Hurt, Released, Untangled, Wounded
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import LEGS, LIMBS, Cause, Hand, Harm, Part
from game.rules.arena.trait import Trait

GRAVE_DAMAGE = 6
MAIMING_DAMAGE = 12
"""It loses a limb or the hand."""
HAZARD_DAMAGE = 3
"""To a man who walks into one, or ends his turn in fire."""
STUMP_BLEEDING = 3
REOPENED_BLEEDING = 1
"""For a wound to a part that has one already."""
_HARMS_IN_ORDER = (None, *Harm)


@dataclass(slots=True)
class WoundDraft:
    """What a wound does at the moment it is given, while its traits adjust that."""

    worse: bool
    """Than any harm that the part had."""
    bleeding: int = 0
    dazed: int = 0
    disarms: bool = False
    floors: bool = False


class AdjustsWounds(Trait):
    def adjust_wound(self, wound: WoundDraft) -> None:
        """Change what the wound that carries it does at the moment it is given."""


def severity(part: Part, damage: int, severs: bool) -> Harm:
    if damage >= MAIMING_DAMAGE and (part in LIMBS or part is Part.HAND):
        return Harm.SEVERED if severs else Harm.BROKEN
    return Harm.GRAVE if damage >= GRAVE_DAMAGE else Harm.WOUNDED


def hurt(scene: Scene, who: int, damage: int, cause: Cause, wound: tuple[Part, Harm] | None = None) -> None:
    scene.tell(Hurt(who, cause, damage, max(0, scene[who].health - damage)))
    if wound:
        _wound(scene, who, *wound)
    if scene[who].health == 0:
        go_down(scene, who)


def draft_wound(man: Fighter, part: Part, harm: Harm) -> WoundDraft:
    before = man.harm(part)
    wound = WoundDraft(worse=_HARMS_IN_ORDER.index(harm) > _HARMS_IN_ORDER.index(before))
    if before:
        wound.bleeding += REOPENED_BLEEDING
    if wound.worse and harm is Harm.SEVERED:
        wound.bleeding += STUMP_BLEEDING
    for trait in man.wound_table.traits(part, harm):
        if isinstance(trait, AdjustsWounds):
            trait.adjust_wound(wound)
    return wound


def _wound(scene: Scene, who: int, part: Part, harm: Harm) -> None:
    man = scene[who]
    wound = draft_wound(man, part, harm)
    worst = harm if wound.worse else man.harm(part) or harm
    scene.tell(Wounded(who, part, worst, man.bleeding + wound.bleeding, man.dazed + wound.dazed))

    man = scene[who]
    both_arms = man.stats.usable_hands == 2
    for hand in Hand:
        item = man.held(hand)
        knocked_out = wound.disarms and hand is Hand.MAIN
        if item and (knocked_out or not man.usable(hand) or (item.hands == 2 and not both_arms)):
            scene.tell(Dropped(who, hand, item))
    if man.holding is not None and not both_arms:
        release(scene, who)
    if wound.floors or (part in LEGS and man.lost(part)):
        fall(scene, who)


def fall(scene: Scene, who: int) -> None:
    if scene[who].holding is not None:
        release(scene, who)
    if not scene[who].prone:
        scene.tell(Fell(who))


def release(scene: Scene, who: int) -> None:
    """End any hold that he is in, at either end of it."""
    man = scene[who]
    if man.holding is not None:
        scene.tell(Released(who, man.holding))
    elif man.held_by is not None:
        scene.tell(Released(man.held_by, who))


def drop_arms(scene: Scene, who: int) -> None:
    """A beaten man's arms, and the net he was caught in, stay on the sand for the others."""
    for hand in Hand:
        if item := scene[who].held(hand):
            scene.tell(Dropped(who, hand, item))
    if net := scene[who].net:
        scene.tell(Untangled(who, net))


def go_down(scene: Scene, who: int) -> None:
    if scene[who].fighting:
        release(scene, who)
        scene.tell(Downed(who))
        drop_arms(scene, who)
