"""What the last bout has done to the school, and how the whole career ended."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, GREEN, PURPLE, RED, SIDE_COLOUR, TEXT, Box, Colour
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, figure, label, panel, prose
from game.engine.widgets.widget import Widget, face
from game.figures.wares import WOODEN_SWORD, ware
from game.input_map import Cmd
from game.narration.ludus import stories, wording
from game.rules.ludus.aftermath import freed
from game.rules.ludus.career import Outcome
from game.rules.ludus.man import fighter, lessons
from game.rules.ludus.terms import Ending
from game.screens.base import Screen
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.chronicle_tab import tombstone
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import BODY_BOX, fame_meter, injury, man_tip, portrait, shade
from game.stage.cues import Cue

_PITCH = 146


@face
def _sum(pen: Pen, caption: str, value: str, colour: Colour) -> None:
    pen.text(caption, (pen.box.width / 2, 12), 18, DIM, "centre", fit=pen.box.width - 8)
    pen.text(value, (pen.box.width / 2, 42), 30, colour, "centre", fit=pen.box.width - 8)


def _sums(box: Box, sums: list[tuple[str, str, Colour]]) -> Iterator[Widget]:
    each = box.width / len(sums)
    for place, entry in enumerate(sums):
        yield Widget(box.part(each * place, 0, each, 62), _sum(*entry))


class Aftermath(Screen):
    overlay = True

    def __init__(self, current: CurrentCareer) -> None:
        super().__init__(current.app)
        self._current, self._number = current, len(current.career.chronicle) - 1
        self.focus = Cmd.GO_ON
        self.deafen()
        self.app.sound.play(Cue.FANFARE if current.career.chronicle[-1].won else Cue.GASP)

    def layout(self) -> Iterator[Widget]:
        current, report = self._current, self._current.career.chronicle[self._number]
        box = Box.around((640, 360), 1080, 244 + _PITCH * max(len(report.ours), len(report.theirs)))
        yield Widget(box, panel(edge=GOLD))
        headline = label(stories.headline(report), 40, GOLD if report.won else RED, "centre", title=True)
        yield Widget(box.part(20, 12, 1040, 50), headline)
        how = f"{current.circuit.kinds[report.kind].title}, ended in round {report.rounds}"
        yield Widget(box.part(20, 60, 1040, 26), label(how, 20, DIM, "centre"))
        for side, fortunes in enumerate((report.ours, report.theirs), start=1):
            for place, fortune in enumerate(fortunes):
                row = box.part(24 + 522 * (side - 1), 94 + _PITCH * place, 510, _PITCH - 6)
                yield from self._fortune(row, fortune, side, f"side {side} man {place + 1}")
        sums = [
            ("Purse", f"+{report.purse}", GOLD if report.purse else DIM),
            ("Thrown by the crowd", f"+{report.gifts}", GOLD if report.gifts else DIM),
            ("Fame", f"+{report.fame}", PURPLE if report.fame else DIM),
            *[("Prize", report.prize.capitalize(), GOLD)] * bool(report.prize),
        ]
        yield from _sums(box.part(140, box.height - 142, 800, 62), sums)
        foot = box.part(24, box.height - 68, 1032, 48)
        yield button(foot.part(0, 0, 220, 48), "Watch it", partial(current.watch, self._number), Cmd.WATCH)
        asked = current.circuit.difficulties[current.career.difficulty].fame
        yield Widget(foot.part(296, 10, 440, 28), fame_meter(current.career.fame, asked, report.fame))
        yield button(foot.part(792, 0, 240, 48), "Go on", self.back, Cmd.GO_ON, size=26, primary=True)

    def _fortune(self, box: Box, fortune: Outcome, side: int, name: str) -> Iterator[Widget]:
        current, man = self._current, fortune.man
        if fortune.died and side == 1:
            yield from tombstone(current, box, self._number, man, name)
            return
        yield Widget(box, shade(), name, tip=man_tip(current, man))
        yield portrait(current, box.part(10, 10, 120, 120), man, side, out=fortune.died)
        yield Widget(
            box.part(142, 6, 270, 32),
            label(wording.name_with_epithet(current.circuit, man), 25, SIDE_COLOUR[side]),
            solid=False,
        )
        favour = f"Favour {fortune.renown + fortune.favour}".replace("-", "−")
        yield Widget(box.part(412, 8, 88, 30), label(favour, 18, PURPLE, "right"), solid=False)
        yield Widget(
            box.part(340, 37, 160, 26), label(stories.favour_sum(fortune), 16, DIM, "right"), solid=False
        )
        yield Widget(
            box.part(142, 37, 194, 26),
            label(stories.fate(fortune), 20, RED if fortune.died else TEXT),
            solid=False,
        )
        returns = side == 2 and current.career.rival(man.name) and not current.career.ending
        good = "He will remember this." if returns else stories.new_name(current.circuit, fortune)
        if side == 1 and not current.career.ending and lessons(current.circuit, man):
            good += " He is ready for a lesson."
        wounds = [f"{injury(it)}. " for it in fortune.wounds if not fortune.died]
        told = (
            (f"{good} ".lstrip(), GREEN if side == 1 else GOLD),
            ("".join(wounds), RED if side == 1 else DIM),
            (" ".join(stories.news(fortune)), DIM),
        )
        yield Widget(box.part(143, 66, 358, 70), prose(told, 18), solid=False)


def the_end(current: CurrentCareer, ending: Ending) -> Iterator[Widget]:
    circuit, career, box, won = current.circuit, current.career, BODY_BOX, ending is Ending.WOODEN_SWORD
    yield Widget(box, panel(edge=GOLD if won else RED))
    arena = circuit.festivals[career.festival].arenas[0]
    men = [freed(career)] if won else sorted(career.men, key=lambda man: -man.record.wins)[:1]
    yield scene(
        current, box.part(14, 14, 340, 442), arena, [fighter(circuit, man) for man in men], dim=not won
    )
    text = box.part(380, 0, 640 if won else 840, 0)
    if won:
        yield Widget(
            box.part(1010, 70, 230, 260), figure(current.app.sprites.art(ware, WOODEN_SWORD, 100), 2)
        )
    yield Widget(
        text.part(0, 60, text.width, 60),
        label(stories.ENDINGS[ending], 46, GOLD if won else RED, "centre", True),
    )
    yield Widget(
        text.part(0, 122, text.width, 30), label(f"{career.name}, on {career.difficulty}", 22, DIM, "centre")
    )
    yield Widget(
        text.part(20, 180, text.width - 40, 150), prose(stories.ending(circuit, career), 24, align="centre")
    )
    wins = sum(report.won for report in career.chronicle)
    sums = [
        ("Bouts won", f"{wins} of {len(career.chronicle)}", TEXT),
        ("Fame", str(career.fame), PURPLE),
        ("Denarii earned", str(sum(it.purse + it.gifts for it in career.chronicle)), GOLD),
        ("Men buried", str(len(career.graves)), RED if career.graves else TEXT),
    ]
    yield from _sums(box.part(380, 370, 840, 62), sums)
