"""Choosing who takes a bout, with everything that is at stake in view."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.theme import DIM, GOLD, GREEN, PURPLE, RED, SIDE_COLOUR, TEXT, Box, Colour
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.arena.wording import percent
from game.narration.ludus import stories, wording
from game.rules.arena.crowd import MERCY_PER_FAVOUR, mercy
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Fate
from game.rules.ludus.arrival import fancy
from game.rules.ludus.bill import Book, cannot_fight, line_up, opponent_level, stakes
from game.rules.ludus.man import Man
from game.rules.ludus.terms import Mood
from game.screens.base import Screen
from game.screens.ludus.arena_pictures import plan, scene
from game.screens.ludus.bill_tab import best_men, odds_of
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import attributes, item_tip, kit, man_card, man_tip, odds_colour, shade

_BOX = Box(40, 20, 1200, 680)


class LineUp(Screen):
    overlay = True

    def __init__(self, current: CurrentCareer, place: int, fight: Callable[[Book, bool], None]) -> None:
        """`fight` is told whether it is to be at once."""
        super().__init__(current.app)
        self._current, self._place, self._fight = current, place, fight
        self._offer = current.career.offers[place]
        self._kind = current.circuit.kinds[self._offer.kind]
        self._men = best_men(current, place)
        self.focus = Cmd.FIGHT

    def _toggle(self, man: Man) -> None:
        """With no room left, he takes the place of whoever was chosen first."""
        others = [it for it in self._men if it != man]
        self._men = others if man in self._men else [*others, man][-self._kind.ours :]

    def _begin(self, book: Book, at_once: bool) -> None:
        self.back()
        self._fight(book, at_once)

    def layout(self) -> Iterator[Widget]:
        current, circuit, kind = self._current, self._current.circuit, self._kind
        fighters = line_up(circuit, self._offer, self._men).fighters
        rival = current.career.rival(self._offer.foes[0].name)
        yield Widget(_BOX, panel(f"{kind.title}: {circuit.grounds[self._offer.arena].title}", GOLD))
        words = stories.taunt(circuit, rival) if rival else kind.about
        yield Widget(_BOX.part(24, 60, 1152, 30), label(words, 21, TEXT, "centre"))
        yield from self._side(_BOX.part(24, 96, 410, 380), self._men, fighters[: len(self._men)], 1)
        yield from self._side(_BOX.part(766, 96, 410, 380), self._offer.foes, fighters[len(self._men) :], 2)
        yield from self._stakes(_BOX.part(446, 96, 308, 380), fighters[: len(self._men)])

        send = "Send one man" if kind.ours == 1 else f"Send up to {kind.ours} men"
        yield Widget(_BOX.part(24, 486, 400, 26), label(send, 20, DIM))
        for place, man in enumerate(current.career.men):
            refusal, box = cannot_fight(man), _BOX.part(24 + 193 * place, 516, 187, 82)
            why = wording.REFUSALS[refusal] if refusal else ""
            yield from man_card(
                current, box, man, f"man {place + 1}", partial(self._toggle, man), man in self._men, why
            )

        book = Book(self._place, tuple(man.name for man in self._men))
        refusal_words = current.refusal(book)
        yield button(_BOX.part(24, 614, 160, 48), "Back", self.back, Cmd.BACK)
        tip = Tip(
            "Fight at once", "The computer plays your men as a veteran would, by the same rules and dice."
        )
        at_once, by_hand = partial(self._begin, book, True), partial(self._begin, book, False)
        yield button(
            _BOX.part(696, 614, 230, 48),
            tip.title,
            at_once,
            Cmd.FIGHT_AT_ONCE,
            tip=tip,
            refusal=refusal_words,
        )
        yield button(
            _BOX.part(936, 614, 240, 48),
            "Fight",
            by_hand,
            Cmd.FIGHT,
            size=26,
            primary=True,
            refusal=refusal_words,
        )

    def _side(self, box: Box, men: Sequence[Man], fighters: Sequence[Fighter], side: int) -> Iterator[Widget]:
        current, pitch = self._current, 72
        top = box.height - pitch * (self._kind.ours if side == 1 else len(men)) + 2
        yield scene(
            current, box._replace(height=top - 4), self._offer.arena, fighters, side, 0.9 * side - 1.35
        )
        for place, man in enumerate(men):
            row = box.part(0, top + pitch * place, box.width, pitch - 2)
            yield Widget(row, shade(), f"side {side} man {place + 1}", tip=man_tip(current, man))
            hurt = f", {wording.counted(len(man.injuries), 'wound')}" * bool(man.injuries)
            for y, text, size, colour in (
                (2, wording.name_with_epithet(current.circuit, man), 21, SIDE_COLOUR[side]),
                (25, f"{attributes(man)}  Health {man.health}{hurt}", 17, TEXT),
                (45, "Bare hands" if self._kind.fists else kit(man), 17, DIM),
            ):
                yield Widget(row.part(8, y, row.width - 16, 24), label(text, size, colour), solid=False)

    def _stakes(self, box: Box, ours: Sequence[Fighter]) -> Iterator[Widget]:
        yield Widget(box, shade())
        y = 4.0
        for place, (caption, value, colour, tip) in enumerate(self._rows(ours)):
            row = box.part(12, y, box.width - 24, 27 if caption else 21)
            yield Widget(row, label(caption, 19, DIM), f"stake {place}", tip=tip)
            yield Widget(row, label(value, 22 if caption else 17, colour, "right"), solid=False)
            y += row.height
        top = max(y + 4, box.height - 186)
        yield plan(self._current, box.part(0, top, box.width, box.height - top), self._offer.arena)

    def _rows(self, ours: Sequence[Fighter]) -> Iterator[tuple[str, str, Colour, Tip]]:
        current, circuit, career, offer = (
            self._current,
            self._current.circuit,
            self._current.career,
            self._offer,
        )
        purse, fame, moods = stakes(circuit, career, offer, self._men)
        if ours:
            odds = odds_of(current, offer, self._men)
            guess = f"The bookmakers give you about {percent(min(0.95, max(0.05, round(odds, 1))))}."
            tip = Tip("Odds", f"{guess} It is a guess at what happens if the computer plays your men.")
            yield "Odds", wording.odds(odds), odds_colour(odds), tip
        tip = Tip("Opponent", "How well the computer plays the other side. Its dice are the same as yours.")
        yield "Opponent", opponent_level(circuit, career).capitalize(), TEXT, tip
        yield "Purse", wording.denarii(purse), GOLD, Tip("Purse", "Paid only for a win.")
        more = f"For a win. Win or lose, every {circuit.customs.favour_a_fame} favour adds 1."
        yield "Fame", f"+{fame}", PURPLE, Tip("Fame", more)
        for felt, by in moods.items():
            why = {
                Mood.FANCY: "One of your men walks in holding the weapon that this town loves.",
                Mood.BORED: f"Each bout of this kind among your last {circuit.customs.memory} counts.",
            }
            words = wording.mood(felt, by, fancy(circuit, career, career.festival))
            yield "", words, GREEN if by > 0 else RED, Tip(felt.capitalize(), why[felt])
        pays = circuit.festivals[career.festival].favour_pays
        thrown = "Win or lose, the crowd throws this for each point of favour, divided by the number of foes."
        each = f"Every {len(offer.foes)} favour" if len(offer.foes) > 1 else "Each favour"
        yield each, wording.denarii(pays), GOLD, Tip("Favour", thrown)
        if offer.prize:
            yield "Prize", offer.prize.capitalize(), GOLD, item_tip(current, offer.prize)
        if not self._kind.quarter:
            yield (
                "If he loses",
                "He dies",
                RED,
                Tip("No quarter", "Neither yielding nor favour will save him."),
            )
        elif ours:
            for caption, fate in ("Spared if he yields", Fate.YIELDED), ("Spared if cut down", Fate.DOWN):
                least = min(mercy(man, fate) for man in ours)
                tip = Tip(
                    caption, f"As he walks in. Each point of favour that he earns adds {MERCY_PER_FAVOUR}."
                )
                yield caption, f"{least}%", TEXT, tip
