"""The figures that a lesson's text may quote."""

from types import SimpleNamespace

from game.grid.movement import CHARGE_METRES
from game.narration.arena.wording import signed, span
from game.rules.arena import crowd, wounds
from game.rules.arena.attacks import Push
from game.rules.arena.blow import CLOSE_RANGE, STYLES
from game.rules.arena.content import Content
from game.rules.arena.equipment import Notch
from game.rules.arena.fighter import HEALTH
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import LAST_CHOKE, Choke, Grapple, Throw
from game.rules.arena.strikes import EXPOSURE, exposure_styles
from game.rules.arena.turns import LASH_DAMAGE, TURN_AP
from game.rules.phalanx.rounds import ROUNDS_TO_A_STATUS
from game.rules.phalanx.status import BEATEN, STEADY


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
    return {
        **weapons,
        **styles,
        **{f"{it.name}_ap": it.cost for it in (Disengage, Grapple, Notch, Push, Stand, Untangle)},
        "turn_ap": TURN_AP,
        "health": HEALTH,
        "lash": LASH_DAMAGE,
        "charge_metres": CHARGE_METRES,
        "true_range": CLOSE_RANGE,
        "hazard": wounds.HAZARD_DAMAGE,
        "grave": wounds.GRAVE_DAMAGE,
        "choke": Choke.damage,
        "last_choke": LAST_CHOKE,
        "throw": Throw.damage,
        "feat": crowd.FEAT,
        "striking_the_fallen": signed(crowd.FOR_HITTING_A_PRONE_MAN),
        "rounds_to_a_status": ROUNDS_TO_A_STATUS,
        "steady": STEADY,
        "beaten": f"{float(BEATEN):.0%}",
    }
