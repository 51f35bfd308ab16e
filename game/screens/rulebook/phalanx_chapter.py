"""The chapter on the phalanx."""

from collections.abc import Iterable

from game.narration.phalanx import tooltips
from game.rules.phalanx.terms import Reason
from game.screens.rulebook.pages import Chapter, Table, entries
from game.tip import Tip

_COHESION = (
    Reason.DEAD, Reason.GROUND_LOST, Reason.FLANKED, Reason.TAKEN_IN_REAR, Reason.FRIENDS_FLED,
    Reason.GENERAL_LOST, Reason.ARROWS, Reason.CAUGHT_PURSUING, Reason.WEARINESS, Reason.ROUTED_A_FOE,
    Reason.RESTED,
)  # fmt: skip
_GROUND = Reason.STREAM, Reason.ROUGH, Reason.UPHILL


def _table(head: str, told: Iterable[Tip]) -> Table:
    return entries({tip.title: tip.text for tip in told})._replace(heads=(head, ""))


def chapter() -> Chapter:
    battle = (
        tooltips.APPROACH,
        tooltips.COHESION,
        tooltips.BREATH,
        tooltips.REASONS[Reason.DRILL],
        Tip(
            "Strikes",
            "One die for the aim and one on a table. Armour helps the man struck, and wine does not. "
            f"{tooltips.RANK.text}",
        ),
        tooltips.WEIGHT,
        tooltips.PURSUIT,
        Tip("The status", tooltips.STATUS.text),
        tooltips.TOTAL,
        Tip("Victory", tooltips.ARMY.text),
    )
    wall = Tip("Wall", "Nobody can cross a wall, or fight across it.")
    tables = [
        _table("The battle", battle),
        _table("Orders", tooltips.ORDERS.values()),
        _table("The muster", (tooltips.DEPTH, *tooltips.PACES.values(), tooltips.GENERAL, tooltips.WINE)),
        _table("Cohesion", (tooltips.REASONS[reason] for reason in _COHESION)),
        _table("The ground", (*(tooltips.REASONS[reason] for reason in _GROUND), wall)),
    ]
    return Chapter("The phalanx", tables)
