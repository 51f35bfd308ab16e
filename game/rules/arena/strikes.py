"""A strike made, and everything that follows from it."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.grid.disengage import provoked
from game.grid.facing import Arc, bearing
from game.grid.terrain import Tile
from game.rules.arena import crowd
from game.rules.arena.action import Acts, Scene
from game.rules.arena.blow import Landing, draft_blow, finish_blow, land
from game.rules.arena.bout import Bout
from game.rules.arena.events import ChinkOpened, Exposed, Guarded, Loosed, Struck, Turned, Winded
from game.rules.arena.gear import Weapon
from game.rules.arena.shoves import drive, stagger
from game.rules.arena.terms import OUT_OF_TURN, Cause, Part, Purpose, Style
from game.rules.arena.wounds import hurt, severity

EXPOSURE = {Style.AGGRESSIVE: 15, Style.RESTRAINED: -10, Style.CHARGE: 10}
"""Each counts once a round. A charge ends in an aggressive attack, so it brings both."""
WINDED_AP = 2
"""The AP that a charge takes from its target's next turn, if it hits."""


def exposure_styles(style: Style) -> frozenset[Style]:
    return frozenset({style, Style.AGGRESSIVE} if style is Style.CHARGE else {style} & EXPOSURE.keys())


def exposure(styles: Iterable[Style]) -> int:
    return sum(EXPOSURE[style] for style in styles)


def face(scene: Scene, who: int, tile: Tile) -> None:
    man = scene[who]
    if (facing := bearing(man.at, tile)) != man.facing:
        scene.tell(Turned(who, facing))


def strike(
    scene: Scene,
    attacker: int,
    target: int,
    weapon: Weapon,
    style: Style = Style.BASIC,
    part: Part | None = None,
    purpose: Purpose | None = None,
) -> Landing:
    own_turn = purpose not in OUT_OF_TURN
    if own_turn:
        face(scene, attacker, scene[target].at)
    draft = draft_blow(scene.bout, attacker, target, weapon, style, part, purpose)
    blow = finish_blow(draft, attacker, target)
    landing = land(blow, scene.dice)
    hit = landing.to_hit.passed
    favour = crowd.FOR_HITTING_A_PRONE_MAN if hit and blow.wound_chance and scene[target].prone else 0
    scene.tell(struck := Struck(blow, landing))

    if style in EXPOSURE and not exposure_styles(style) <= scene[attacker].styles:
        styles = scene[attacker].styles | exposure_styles(style)
        scene.tell(Exposed(attacker, styles, exposure(styles)))
    if weapon.missile and (hand := scene[attacker].hand_of(weapon.name)):
        scene.tell(
            Loosed(attacker, hand, replace(weapon, arrows=weapon.arrows - 1) if weapon.arrows else None)
        )
    for trait in draft.attacker.stats.own_traits + weapon.handling.traits:
        if isinstance(trait, Acts):
            trait.on_attack(scene, struck, weapon)
    if purpose is Purpose.EXPOSE and hit:
        scene.tell(ChinkOpened(target))
    if landing.effect and purpose is not Purpose.PUSH:
        damage, where = landing.effect, landing.wounds
        wound = (where, severity(where, damage, draft.severs)) if where else None
        hurt(scene, target, damage, Cause.BLOW, wound)
        feats = (wound is not None) + (style is Style.CHARGE)
        favour += damage * draft.favour_percent // 100 + crowd.FEAT * feats
    if style is Style.CHARGE and hit and scene[target].fighting:
        scene.tell(Winded(target, scene[target].dazed + WINDED_AP))
    crowd.add_favour(scene, attacker, favour)
    if own_turn and scene[target].fighting:
        face(scene, target, scene[attacker].at)
        if hit and draft.drives and blow.wound_chance and not weapon.missile:
            drive(scene, target, weapon.reach)
        elif hit and purpose is Purpose.PUSH:
            stagger(scene, target)
        elif blow.arc is not Arc.FRONT and scene[target].guard:
            scene.tell(Guarded(target, None))
    for trait in scene.bout.traits_of(target):
        if isinstance(trait, Acts) and scene[target].fighting:
            trait.on_attacked(scene, struck)
    return landing


def swung_weapon(bout: Bout, who: int, metres: int) -> Weapon:
    """What he strikes with out of turn: the first thing in hand that can be swung so far."""
    swung = (weapon for weapon in bout.fighters[who].weapons if not weapon.missile and weapon.reach >= metres)
    return next(swung, bout.unarmed)


def provoke(scene: Scene) -> None:
    """The actor tries to step or shoot: all who threaten him react first."""
    if scene.provokes:
        for foe in provoked(scene.bout.threats, scene.bout.actor.at):
            react(scene, foe)


def react(scene: Scene, foe: int) -> None:
    """What one foe does when he is provoked."""
    for trait in scene.bout.traits_of(foe):
        if isinstance(trait, Acts) and scene.bout.actor.fighting:
            trait.on_provoked(scene, foe)
