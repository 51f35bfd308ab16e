"""The figures that a lesson's text may quote."""

from types import SimpleNamespace

from game.grid.facing import Arc
from game.grid.movement import CHARGE_METRES
from game.narration.arena.wording import signed, span
from game.rules.arena import crowd, wounds
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Push
from game.rules.arena.blow import CLOSE_RANGE, FLANK_DAMAGE, FLANK_TO_HIT, STYLES
from game.rules.arena.content import Content
from game.rules.arena.equipment import Notch
from game.rules.arena.fighter import HEALTH, RETREAT
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import LAST_CHOKE, Choke, Grapple, Throw
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.strikes import EXPOSURE, exposure_styles
from game.rules.arena.terms import Cause
from game.rules.arena.traits.guarding import Parrying, Taunting
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import LASH_DAMAGE, TURN_AP
from game.rules.phalanx.battle import FULL_BREATH
from game.rules.phalanx.rout import BEATEN
from game.rules.phalanx.status import ROUNDS_TO_A_STATUS


def figures(content: Content) -> dict[str, object]:
    weapons = {
        name: SimpleNamespace(
            ap=it.ap, damage=span(*it.damage), reach=it.reach, range=it.range, arrows=it.arrows
        )
        for name, it in content.items.items()
        if isinstance(it, Weapon)
    }
    styles = {
        style.value: SimpleNamespace(
            ap=it.ap,
            to_hit=signed(it.to_hit),
            damage=signed(it.damage),
            exposure=signed(sum(EXPOSURE[part] for part in exposure_styles(style))),
        )
        for style, it in STYLES.items()
    }
    actions = Disengage, GiveGround, Grapple, Notch, Parry, Push, Stand, Untangle
    return {
        **weapons,
        **styles,
        **{f"{it.name.replace(' ', '_')}_ap": it.cost for it in actions},
        "turn_ap": TURN_AP,
        "health": HEALTH,
        "lash": LASH_DAMAGE,
        "charge_metres": CHARGE_METRES,
        "true_range": CLOSE_RANGE,
        "side": signed(FLANK_TO_HIT[Arc.SIDE]),
        "rear": signed(FLANK_TO_HIT[Arc.REAR]),
        "flank_damage": signed(FLANK_DAMAGE),
        "free_damage": signed(FreeAttack.bonus),
        "retreat": RETREAT,
        "parry": signed(-Parrying.penalty),
        "wall": SLAM_DAMAGE[Cause.WALL],
        "hazard": SLAM_DAMAGE[Cause.HAZARD],
        "taunt": crowd.FOR_TAUNTING,
        "taunt_from_behind": crowd.FOR_TAUNTING_FROM_BEHIND,
        "taunting": Taunting.bonus,
        "wind_price": SecondWind.price,
        "weapon_price": CallForWeapon.price,
        "maiming": wounds.MAIMING_DAMAGE,
        "grave": wounds.GRAVE_DAMAGE,
        "choke": Choke.damage,
        "last_choke": LAST_CHOKE,
        "throw": Throw.damage,
        "feat": crowd.FEAT,
        "striking_the_fallen": signed(crowd.FOR_HITTING_A_PRONE_MAN),
        "rounds_to_a_status": ROUNDS_TO_A_STATUS,
        "full_breath": FULL_BREATH,
        "beaten": f"{float(BEATEN):.0%}",
    }
