"""Choosing who takes a bout, with everything that is at stake in view."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.theme import DIM, GOLD, GREEN, PURPLE, RED, SIDE_COLOUR, TEXT, Colour
from game.engine.widgets.layout import SPRING, Node, column, grid, row
from game.engine.widgets.standard import button, dialog, label, shade
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.arena.wording import percent
from game.narration.english import counted
from game.narration.ludus import stories, wording
from game.rules.arena.crowd import MERCY_PER_FAVOUR, mercy
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Setup
from game.rules.arena.terms import Fate
from game.rules.ludus.arrival import fancy
from game.rules.ludus.bill import Book, cannot_fight, line_up, opponent_level, stakes
from game.rules.ludus.man import Man
from game.rules.ludus.terms import Mood
from game.screens.base import Dialog
from game.screens.common.starting_places import choose_places
from game.screens.ludus.arena_pictures import plan, scene
from game.screens.ludus.bill_tab import best_men, odds_of
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import attributes, item_tip, kit, man_card, man_tip, odds_colour
from game.storage.ludus.circuit import arena_path
from game.tip import Tip


class LineUp(Dialog):
    def __init__(
        self, current: CurrentCareer, place: int, fight: Callable[[Book, Setup | None], None]
    ) -> None:
        """`fight` is given where the men stand, or None if the bout is to be fought at once."""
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

    def _by_hand(self, book: Book, setup: Setup) -> None:
        def fight(placed: Setup) -> None:
            self.back()
            self._fight(book, placed)

        choose_places(self.app, setup, arena_path(self._offer.arena), [1], fight)

    def _card(self, man: Man, number: int) -> Node:
        why = wording.REFUSALS[refusal] if (refusal := cannot_fight(man)) else ""
        return man_card(
            self._current, man, f"man {number}", partial(self._toggle, man), man in self._men, why
        )

    def layout(self) -> Iterator[Node]:
        current, circuit, kind = self._current, self._current.circuit, self._kind
        setup = line_up(circuit, self._offer, self._men)
        ours, theirs = setup.fighters[: len(self._men)], setup.fighters[len(self._men) :]
        rival = current.career.rival(self._offer.foes[0].name)
        sides = row(
            self._side(self._men, ours, 1),
            self._stakes(ours).sized(308),
            self._side(self._offer.foes, theirs, 2),
            gap=12,
        )
        book = Book(self._place, tuple(man.name for man in self._men))
        refusal = current.refusal(book)
        tip = Tip(
            "Fight at once", "The computer plays your men as a veteran would, by the same rules and dice."
        )
        at_once, by_hand = self.closing(self._fight, book, None), partial(self._by_hand, book, setup)
        foot = row(
            button("Back", self.back, Cmd.BACK).sized(160),
            SPRING,
            button(tip.title, at_once, Cmd.FIGHT_AT_ONCE, tip=tip, refusal=refusal).sized(230),
            button("Fight", by_hand, Cmd.FIGHT, size=26, primary=True, refusal=refusal).sized(240, 48),
        )
        men = current.career.men
        yield dialog(
            f"{kind.title}: {circuit.grounds[self._offer.arena].title}",
            label(stories.taunt(circuit, rival) if rival else kind.about, 21, TEXT, "centre"),
            sides.sized(height=380),
            label("Send one man" if kind.ours == 1 else f"Send up to {kind.ours} men", 20, DIM),
            grid((self._card(it, place) for place, it in enumerate(men, 1)), max(6, len(men)), 6),
            foot.padded(0, 8, 0, 0),
            width=1208,
            edge=GOLD,
            gap=5,
        )

    def _side(self, men: Sequence[Man], fighters: Sequence[Fighter], side: int) -> Node:
        current, cards = self._current, []
        for place, man in enumerate(men, 1):
            hurt = f", {counted(len(man.injuries), 'wound')}" * bool(man.injuries)
            lines = column(
                label(wording.name_with_epithet(current.circuit, man), 21, SIDE_COLOUR[side]),
                label(f"{attributes(man)}  Health {man.health}{hurt}", 17),
                label("Bare hands" if self._kind.fists else kit(man), 17, DIM),
                gap=0,
            )
            card = Widget(shade(), f"side {side} man {place}", tip=man_tip(current, man))
            cards.append(card.holding(lines.grown(), pad=(8, 1)))
        cards += [Node()] * (self._kind.ours - len(men) if side == 1 else 0)
        picture = scene(current, self._offer.arena, fighters, side, 0.9 * side - 1.35)
        return column(picture.grown(), (it.sized(height=70) for it in cards), gap=2).sized(0).grown()

    def _stakes(self, ours: Sequence[Fighter]) -> Node:
        lines = []
        for place, (caption, value, ink, tip) in enumerate(self._rows(ours)):
            figure = label(value, 22 if caption else 17, ink, "right").grown()
            words = row(label(caption, 19, DIM) if caption else None, figure, gap=0)
            line = Widget(name=f"stake {place}", tip=tip).holding(words, pad=(12, 0))
            lines.append(line.sized(height=27 if caption else 21))
        above = plan(self._current, self._offer.arena).at_most(height=186, y=1).grown()
        return Widget(shade()).holding(column(lines, gap=0).padded(0, 4), above, pad=(0,))

    def _rows(self, ours: Sequence[Fighter]) -> Iterator[tuple[str, str, Colour, Tip]]:
        current, offer = self._current, self._offer
        circuit, career = current.circuit, current.career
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
            tip = Tip("No quarter", "Neither yielding nor favour will save him.")
            yield "If he loses", "He dies", RED, tip
        elif ours:
            for caption, fate in ("Spared if he yields", Fate.YIELDED), ("Spared if cut down", Fate.DOWN):
                least = min(mercy(man, fate) for man in ours)
                tip = Tip(
                    caption, f"As he walks in. Each point of favour that he earns adds {MERCY_PER_FAVOUR}."
                )
                yield caption, f"{least}%", TEXT, tip
