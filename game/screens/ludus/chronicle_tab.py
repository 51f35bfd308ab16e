"""The chronicle: every bout, the rivals at large, and the school's dead."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import BLUE, DIM, GOLD, GREEN, INK, RED, TEXT, Box, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, prose
from game.engine.widgets.widget import Tip, Widget, face
from game.narration.ludus import stories, wording
from game.rules.ludus.career import Report, Rival
from game.rules.ludus.man import Man
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import BODY_BOX, Pages, man_tip, portrait, pressable, shade

_STONE, _CUT = (176, 166, 148), (52, 42, 40)
_BOUTS, _RIVALS, _DEAD = (BODY_BOX.part(x, 0, width, 470) for x, width in ((0, 420), (428, 380), (816, 432)))


@face
def _stone(pen: Pen, name: str, epitaph: str) -> None:
    stone, (_, _, width, height) = mix(_STONE, TEXT, 0.35 * pen.lit), pen.box
    pen.polygon([(4, 24), (width / 2, 1), (width - 4, 24)], mix(stone, INK, 0.15))
    slab = Box(4, 24, width - 8, height - 24)
    pen.gradient(slab, stone, mix(stone, INK, 0.25))
    pen.frame(slab.inset(4), mix(stone, INK, 0.45))
    pen.text("D · M", (width / 2, 16), 12, _CUT, "centre", title=True)
    pen.text(name, (100, 45), 21, _CUT, title=True, fit=width - 116)
    pen.prose(epitaph, Box(100, 60, width - 116, 0), 17, INK)
    x, y = 53, height - 18
    pen.polygon([(x - 30, y - 5), (x - 22, y), (x - 30, y + 5)], _CUT)
    pen.text("Watch", (x - 16, y - 1), 17, INK)


def tombstone(current: CurrentCareer, box: Box, number: int, man: Man, name: str) -> Iterator[Widget]:
    epitaph = stories.epitaph(current.circuit, current.career.chronicle[number], man)
    drawn, tip = (
        _stone(wording.name_with_epithet(current.circuit, man), epitaph),
        Tip(man.name, "Press to watch his last bout."),
    )
    yield Widget(box, drawn, name, partial(current.watch, number), tip=tip)
    yield portrait(current, box.part(18, 36, 70, 70), man)


class ChronicleTab:
    def __init__(self, current: CurrentCareer) -> None:
        self._current = current
        self._bouts: Pages[tuple[int, Report]] = Pages("page of bouts", 7)
        self._rivals: Pages[Rival] = Pages("page of rivals", 3)
        self._graves: Pages[tuple[int, Man]] = Pages("page of graves", 2)

    def layout(self) -> Iterator[Widget]:
        career = self._current.career
        bouts, rivals, graves = (
            list(enumerate(career.chronicle))[::-1],
            career.rivals[::-1],
            career.graves[::-1],
        )
        for box, heading, entries, empty in (
            (_BOUTS, "Bouts", bouts, "The school has yet to fight."),
            (_RIVALS, "Rivals", rivals, "An opponent who lives will remember you."),
            (_DEAD, "The dead", graves, "None of your men, so far."),
        ):
            yield Widget(box, panel(heading))
            if not entries:
                yield Widget(box.part(16, 220, box.width - 32, 50), prose(empty, 20, DIM, "centre"))
        for place, (number, report) in enumerate(self._bouts.shown(bouts)):
            yield from self._bout(_BOUTS.part(14, 66 + 51 * place, 392, 48), number, report)
        yield from self._bouts.turner(_turner(_BOUTS), bouts)
        for place, rival in enumerate(self._rivals.shown(rivals)):
            yield from self._rival(_RIVALS.part(14, 66 + 119 * place, 352, 115), rival, place + 1)
        yield from self._rivals.turner(_turner(_RIVALS), rivals)
        for place, (number, man) in enumerate(self._graves.shown(graves)):
            yield from tombstone(
                self._current, _DEAD.part(14, 64 + 180 * place, 404, 172), number, man, f"grave {place + 1}"
            )
        yield from self._graves.turner(_turner(_DEAD), graves)

    def _bout(self, box: Box, number: int, report: Report) -> Iterator[Widget]:
        circuit = self._current.circuit
        title = f"{circuit.festivals[report.festival].town}: {circuit.kinds[report.kind].title}"
        took = f"It brought {wording.denarii(report.purse + report.gifts)} and {report.fame} fame."
        tip = Tip(title, f"{stories.sides(report)}. {took} Press to watch it.")
        yield Widget(box, pressable(), f"watch {number + 1}", partial(self._current.watch, number), tip=tip)
        yield Widget(box.part(10, 2, 296, 24), label(title, 19, GOLD), solid=False)
        yield Widget(box.part(10, 23, 372, 22), label(stories.sides(report), 17, DIM), solid=False)
        verdict = label(stories.headline(report), 19, GREEN if report.won else RED, "right")
        yield Widget(box.part(306, 2, 76, 24), verdict, solid=False)

    def _rival(self, box: Box, rival: Rival, number: int) -> Iterator[Widget]:
        current = self._current
        yield Widget(box, shade(), f"rival {number}", tip=man_tip(current, rival.man))
        yield portrait(current, box.part(8, 8, 98, 98), rival.man, 2)
        yield Widget(
            box.part(113, 4, 230, 28),
            label(wording.name_with_epithet(current.circuit, rival.man), 22, BLUE),
            solid=False,
        )
        yield Widget(
            box.part(114, 34, 230, 78), prose(stories.taunt(current.circuit, rival), 17), solid=False
        )


def _turner(box: Box) -> Box:
    return Box.around((box.centre[0], box.bottom - 28), 170, 32)
