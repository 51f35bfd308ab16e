"""The screens after a bout: what it has done to the school, and how the whole career ended."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, GREEN, PURPLE, RED, SIDE_COLOUR, TEXT, Colour
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, dialog, figure, label, panel, prose, shade
from game.engine.widgets.widget import Widget
from game.figures.market_pictures import WOODEN_SWORD, ware
from game.input_map import Cmd
from game.narration.ludus import stories, wording
from game.narration.numbers import number
from game.rules.ludus.aftermath import freed
from game.rules.ludus.career import Outcome
from game.rules.ludus.man import fighter, lessons
from game.rules.ludus.terms import Ending
from game.screens.base import Dialog
from game.screens.ludus.arena_pictures import scene
from game.screens.ludus.chronicle_tab import tombstone
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import fame_meter, injury, man_tip, portrait
from game.stage.cues import Cue


def _sums(sums: list[tuple[str, str, Colour]]) -> Node:
    each = (
        column(label(it, 18, DIM, "centre"), label(value, 30, ink, "centre"), gap=0)
        for it, value, ink in sums
    )
    return row(each, even=True).at_most(820)


class Aftermath(Dialog):
    def __init__(self, current: CurrentCareer) -> None:
        super().__init__(current.app)
        self._current, self._number = current, len(current.career.chronicle) - 1
        self.focus = Cmd.GO_ON
        self.deafen()
        self.app.sound.play(Cue.FANFARE if current.career.chronicle[-1].won else Cue.GASP)

    def layout(self) -> Iterator[Node]:
        current, report = self._current, self._current.career.chronicle[self._number]
        how = f"{current.circuit.kinds[report.kind].title}, ended in round {report.rounds}"
        sides = (
            column(
                (self._fortune(it, side, f"side {side} man {place}") for place, it in enumerate(men, 1)),
                gap=6,
            ).sized(0)
            for side, men in ((1, report.ours), (2, report.theirs))
        )
        sums = [
            ("Purse", f"+{report.purse}", GOLD if report.purse else DIM),
            ("Thrown by the crowd", f"+{report.gifts}", GOLD if report.gifts else DIM),
            ("Fame", f"+{report.fame}", PURPLE if report.fame else DIM),
            *[("Prize", report.prize.capitalize(), GOLD)] * bool(report.prize),
        ]
        asked = current.circuit.difficulties[current.career.difficulty].fame
        foot = row(
            button("Watch it", partial(current.watch, self._number), Cmd.WATCH).sized(150),
            button("Highlights", partial(current.watch_highlights, self._number), Cmd.HIGHLIGHTS).sized(160),
            button("Review", partial(current.review, self._number), Cmd.SUMMARY).sized(140),
            fame_meter(current.career.fame, asked, report.fame).at_most(440, 28).grown(),
            button("Go on", self.back, Cmd.GO_ON, size=26, primary=True).sized(230, 48),
        )
        headline = label(stories.headline(report), 40, GOLD if report.won else RED, "centre", title=True)
        heading = column(headline, label(how, 20, DIM, "centre"), gap=0)
        yield dialog(
            "", heading, row(sides, gap=12, even=True), _sums(sums), foot, width=1088, edge=GOLD, gap=8
        )

    def _fortune(self, fortune: Outcome, side: int, name: str) -> Node:
        current, man = self._current, fortune.man
        if fortune.died and side == 1:
            return tombstone(current, self._number, man, name)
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
        named = label(wording.name_with_epithet(current.circuit, man), 25, SIDE_COLOUR[side])
        fate = label(stories.fate(fortune), 20, RED if fortune.died else TEXT)
        words = column(
            row(
                named.grown(),
                label(f"Favour {number(fortune.renown + fortune.favour)}", 18, PURPLE),
            ),
            row(fate.grown(), label(stories.favour_sum(fortune), 16, DIM, "right").grown()),
            prose(told, 18),
            gap=0,
        )
        parts = row(portrait(current, 120, man, side, out=fortune.died), words.grown(), gap=12)
        return Widget(shade(), name, tip=man_tip(current, man)).holding(parts)


def the_end(current: CurrentCareer, ending: Ending) -> Node:
    circuit, career, won = current.circuit, current.career, ending is Ending.WOODEN_SWORD
    arena = circuit.festivals[career.festival].arenas[0]
    men = [freed(career)] if won else sorted(career.men, key=lambda man: -man.record.wins)[:1]
    words = column(
        label(stories.ENDINGS[ending], 46, GOLD if won else RED, "centre", True),
        label(f"{career.name}, on {career.difficulty}", 22, DIM, "centre"),
        prose(stories.ending(circuit, career), 24, align="centre").padded(20),
    )
    sword = figure(current.app.sprites.art(ware, WOODEN_SWORD, 100), 2).sized(220) if won else None
    wins = sum(report.won for report in career.chronicle)
    sums = [
        ("Bouts won", f"{wins} of {len(career.chronicle)}", TEXT),
        ("Fame", str(career.fame), PURPLE),
        ("Denarii earned", str(sum(it.purse + it.gifts for it in career.chronicle)), GOLD),
        ("Men buried", str(len(career.graves)), RED if career.graves else TEXT),
    ]
    story = column(row(words.anchored(None).grown(), sword).grown(), _sums(sums)).padded(12, 20)
    picture = scene(current, arena, [fighter(circuit, man) for man in men], dim=not won).sized(340)
    return panel(row(picture, story.grown()).grown(), edge=GOLD if won else RED, pad=(14,))
