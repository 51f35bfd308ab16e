"""The chapter on the phalanx."""

from collections.abc import Iterable

from game.narration.phalanx import tooltips
from game.rules.phalanx.clash import LEAD_TO_MOVE
from game.rules.phalanx.terms import Reason
from game.screens.rulebook.pages import Chapter, Table, entries
from game.tip import Tip

_OF_THE_MUSTER = Reason.WINE, Reason.HUNG_BACK


def _table(head: str, told: Iterable[Tip]) -> Table:
    return entries({tip.title: tip.text for tip in told})._replace(heads=(head, ""))


def chapter() -> Chapter:
    battle = (
        Tip("Files", f"A file fights only the enemy file in its column. {tooltips.RANK.text}"),
        Tip(
            "Strikes",
            "One die for the aim and one on a table. Armour helps the man struck, and wine does not.",
        ),
        Tip(
            "The shove",
            f"A file’s weight is its men, its order and a die. A lead of {LEAD_TO_MOVE} gains a metre.",
        ),
        Tip("The status", f"{tooltips.STATUS.text} {tooltips.TOTAL.text}"),
        Tip("Victory", tooltips.ARMY.text),
    )
    tables = [
        _table("The battle", battle),
        _table("Orders", tooltips.ORDERS.values()),
        _table("The muster", (tooltips.DEPTH, *tooltips.PACES.values(), tooltips.WINE)),
        _table("Nerve", (tip for reason, tip in tooltips.NERVE.items() if reason not in _OF_THE_MUSTER)),
    ]
    return Chapter("The phalanx", tables)
