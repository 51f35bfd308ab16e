"""The chronicle: every bout, the rivals at large, and the school's dead."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.theme import BLUE, DIM, GOLD, GREEN, INK, RED, TEXT, Box, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import dial, label, panel, pressable, prose, shade
from game.engine.widgets.widget import Widget, face
from game.narration.ludus import stories, wording
from game.rules.ludus.career import Report, Rival
from game.rules.ludus.man import Man
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import man_tip, portrait
from game.tip import Tip

_STONE, _CUT = (176, 166, 148), (52, 42, 40)


@face
def _stone(pen: Pen) -> None:
    stone, (_, _, width, height) = mix(_STONE, TEXT, 0.35 * pen.lit), pen.box
    pen.polygon([(4, 24), (width / 2, 1), (width - 4, 24)], mix(stone, INK, 0.15))
    slab = Box(4, 24, width - 8, height - 24)
    pen.gradient(slab, stone, mix(stone, INK, 0.25))
    pen.frame(slab.inset(4), mix(stone, INK, 0.45))
    pen.text("D · M", (width / 2, 16), 12, _CUT, "centre", title=True)
    x, y = 53, height - 18
    pen.polygon([(x - 30, y - 5), (x - 22, y), (x - 30, y + 5)], _CUT)
    pen.text("Watch", (x - 16, y - 1), 17, INK)


def tombstone(current: CurrentCareer, number: int, man: Man, name: str) -> Node:
    epitaph = stories.epitaph(current.circuit, current.career.chronicle[number], man)
    named = wording.name_with_epithet(current.circuit, man)
    stone = Widget(
        _stone(), name, partial(current.watch, number), tip=Tip(man.name, "Press to watch his last bout.")
    )
    words = column(label(named, 21, _CUT, title=True), prose(epitaph, 17, INK), gap=0)
    return stone.holding(
        row(portrait(current, 70, man).padded(0, 4, 0, 24).anchored(y=0), words.grown(), gap=12),
        pad=(18, 32, 16, 8),
    )


class ChronicleTab:
    def __init__(self, current: CurrentCareer) -> None:
        self._current = current
        self._pages = {"bouts": 0, "rivals": 0, "graves": 0}

    def layout(self) -> Node:
        current, career = self._current, self._current.career
        bouts = [partial(self._bout, *it) for it in enumerate(career.chronicle)][::-1]
        rivals = [partial(self._rival, it, place) for place, it in enumerate(career.rivals[::-1], 1)]
        graves = [
            partial(tombstone, current, *it, f"grave {place}")
            for place, it in enumerate(career.graves[::-1], 1)
        ]
        return row(
            self._list("bouts", "Bouts", bouts, 7, "The school has yet to fight.").grown(42),
            self._list("rivals", "Rivals", rivals, 3, "An opponent who lives will remember you.").grown(38),
            self._list("graves", "The dead", graves, 2, "None of your men, so far.").grown(43),
        )

    def _list(
        self, id: str, heading: str, cards: Sequence[Callable[[], Node]], rows: int, empty: str
    ) -> Node:
        count = max(1, math.ceil(len(cards) / rows))
        page = self._pages[id] % count
        shown = [card() for card in cards[page * rows :][:rows]]
        listed = column(shown, gap=3) if shown else prose(empty, 20, DIM, "centre").anchored(None)
        turner = dial(
            "",
            f"{page + 1} of {count}",
            lambda way: self._pages.update({id: page + way}),
            name=f"page of {id}",
        )
        foot = turner.sized(170, 32).anchored() if count > 1 else None
        return panel(listed.grown(), foot, heading=heading, pad=(14, 10), gap=4).sized(0)

    def _bout(self, number: int, report: Report) -> Node:
        circuit = self._current.circuit
        title = f"{circuit.festivals[report.festival].town}: {circuit.kinds[report.kind].title}"
        took = f"It brought {wording.denarii(report.purse + report.gifts)} and {report.fame} fame."
        tip = Tip(title, f"{stories.sides(report)}. {took} Press to watch it.")
        card = Widget(pressable(), f"watch {number + 1}", partial(self._current.watch, number), tip=tip)
        top = row(
            label(title, 19, GOLD).grown(), label(stories.headline(report), 19, GREEN if report.won else RED)
        )
        return card.holding(
            top.sized(height=23), label(stories.sides(report), 17, DIM).sized(height=21), pad=(10, 2)
        )

    def _rival(self, rival: Rival, number: int) -> Node:
        current = self._current
        name = label(wording.name_with_epithet(current.circuit, rival.man), 22, BLUE)
        words = column(name, prose(stories.taunt(current.circuit, rival), 17), gap=0)
        card = Widget(shade(), f"rival {number}", tip=man_tip(current, rival.man))
        return card.holding(row(portrait(current, 98, rival.man, 2).padded(0, 4), words.grown()), pad=(8, 4))
