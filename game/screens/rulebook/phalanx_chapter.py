"""The chapter on the phalanx."""

from collections.abc import Iterable

from game.rules.phalanx.clash import LEAD_TO_MOVE
from game.rules.phalanx.terms import Reason
from game.ui.kit.widget import Tip
from game.ui.phalanx.hud import tips
from game.ui.rulebook.leaves import Chapter, Table, entries

_OF_THE_MUSTER = Reason.WINE, Reason.HUNG_BACK


def _table(head: str, told: Iterable[Tip]) -> Table:
    return entries({tip.title: tip.text for tip in told})._replace(heads=(head, ""))


def chapter() -> Chapter:
    battle = (
        Tip("Files", f"A file fights only the enemy file in its column. {tips.RANK.text}"),
        Tip(
            "Strikes",
            "One die for the aim and one on a table. Armour helps the man struck, and wine does not.",
        ),
        Tip(
            "The shove",
            f"A file’s weight is its men, its order and a die. A lead of {LEAD_TO_MOVE} gains a metre.",
        ),
        Tip("The status", f"{tips.STATUS.text} {tips.TOTAL.text}"),
        Tip("Victory", tips.ARMY.text),
    )
    tables = [
        _table("The battle", battle),
        _table("Orders", tips.ORDERS.values()),
        _table("The muster", (tips.DEPTH, *tips.PACES.values(), tips.WINE)),
        _table("Nerve", (tip for reason, tip in tips.NERVE.items() if reason not in _OF_THE_MUSTER)),
    ]
    return Chapter("The phalanx", tables)
