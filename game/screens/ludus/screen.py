"""The school at a festival: four tabs between the road above and the men below."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.ai.ludus.choices import bookings
from game.engine.theme import DIM, GOLD, INK, TEXT, Box
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import Tip, Widget
from game.input_map import CHOICES, Cmd
from game.narration.ludus.stories import ENDINGS, RULES
from game.narration.ludus.wording import counted, denarii, listed
from game.rules.ludus.arrival import fancy
from game.rules.ludus.bill import Book
from game.rules.ludus.road import Travel, end_of_the_road, in_rome, next_stop, upkeep
from game.rules.ludus.terms import Ending
from game.screens.base import Screen
from game.screens.common.dialogs import Confirm, Pause
from game.screens.ludus.aftermath import Aftermath, the_end
from game.screens.ludus.arrival import Arrival
from game.screens.ludus.barracks_tab import barracks
from game.screens.ludus.bill_tab import bill
from game.screens.ludus.career_bout import BookedBout
from game.screens.ludus.chronicle_tab import ChronicleTab
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.header import header
from game.screens.ludus.line_up import LineUp
from game.screens.ludus.market_tab import market
from game.screens.ludus.shared_widgets import BODY_BOX, man_card, shade
from game.storage.errors import FileError

_TABS = {"bouts": "Bouts", "school": "School", "market": "Market", "chronicle": "Chronicle"}
_FOOT = Box(16, 614, 1248, 98)
_CONTROLS = (
    ("Change tab", "Click it", "1 to 4"),
    ("Choose anything", "Click it", "Arrows or Tab, then Enter"),
    ("Explain anything", "Rest the pointer on it", "Move the focus to it"),
    ("Travel on", "Travel", "T"),
    ("Back out", "Right-click", "Esc"),
)
_WARNINGS = {
    Ending.RUIN: "A school needs a man, and the price of the road. Win a purse, or sell something.",
    Ending.UNKNOWN: "Rome has not heard of you, and there is no festival left on the way.",
    Ending.BEATEN: "To leave Rome is to give up the final.",
}


class School(Screen):
    def __init__(self, current: CurrentCareer) -> None:
        super().__init__(current.app)
        self.current = current
        self._annals = ChronicleTab(current)
        self._tab, self._man = "bouts", 0
        self.focus = "bout 1"

    def step(self) -> None:
        """A bout that was left unfinished comes before all else."""
        if self.current.career.engagement:
            self._play(at_once=False)

    def _play(self, at_once: bool) -> None:
        try:
            engaged = BookedBout(self.current, lambda: self.app.open(Aftermath(self.current)), self._leave)
        except FileError as error:
            # A file that is only locked, or from a newer game, still holds the bout.
            self.app.close(self)
            self.app.notify(f"This career’s bout cannot be taken up. {error}")
        else:
            engaged.play(at_once)

    def _fight(self, book: Book, at_once: bool) -> None:
        if self.current.give(book):
            self._play(at_once)

    def _show(self, tab: str) -> None:
        self._tab = self.focus = tab

    def _show_man(self, place: int) -> None:
        self._tab, self._man = "school", place

    def _travel(self) -> None:
        before = self.current.career
        if self.current.give(Travel()):
            self._tab, self.focus = "bouts", "bout 1"
            if not self.current.career.ending:
                self.app.open(Arrival(self.current, before))
            # A second click must not skip a festival.
            self.app.screen.deafen()

    def _ask_to_travel(self) -> None:
        circuit, career = self.current.circuit, self.current.career
        undressed = [man.name for man in career.men if any(it.needs_dressing for it in man.injuries)]
        left = ["There is still a bout to be had here."] * bool(bookings(circuit, career))
        left += [f"The wounds of {listed(undressed)} will not mend without the surgeon."] * bool(undressed)
        if ending := end_of_the_road(circuit, career):
            words = f"{_WARNINGS[ending]} If you leave now, the career ends."
            self.app.open(Confirm(self.app, f"{ENDINGS[ending]}?", words, "End it", self._travel))
        elif left:
            self.app.open(Confirm(self.app, "Travel on?", " ".join(left), "Travel", self._travel))
        else:
            self._travel()

    def unsaved(self) -> str:
        return "" if self.current.flush() else "Your latest progress in this career"

    def _leave(self) -> None:
        self.app.leave(self, "Leave", partial(self.app.close, self))

    def back(self) -> None:
        choices = {
            "help": ("How a career goes", lambda: self.app.open(CareerHelp(self.current))),
            "leave": ("Save and leave", self._leave),
        }
        self.app.open(Pause(self.app, _CONTROLS, choices))

    def set_scene(self) -> object:
        return self, self.current.career.festival

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        picture.fill(INK)

    def layout(self) -> Iterator[Widget]:
        current, career = self.current, self.current.career
        self._man = min(self._man, max(0, len(career.men) - 1))
        widgets = [*self._tabs(), *self._body(), *self._foot(), *header(current)]
        if all(widget.name != self.focus for widget in widgets):
            self.focus = self._tab
        return iter(widgets)

    def _tabs(self) -> Iterator[Widget]:
        circuit, career = self.current.circuit, self.current.career
        for place, tab in enumerate(_TABS):
            box, key = Box(16 + 154 * place, 93, 150, 40), CHOICES[place]
            yield button(box, _TABS[tab], partial(self._show, tab), tab, command=key, chosen=tab == self._tab)
        wish, customs = fancy(circuit, career, career.festival), circuit.customs
        left = max(0, min(customs.bouts_a_festival, len(career.offers)) - len(career.today))
        words = f"{counted(left, 'bout')} left here. The crowd wants to see the {wish}."
        words = words if left else "The games are over here. The road is waiting."
        tip = Tip(
            "This festival",
            f"A school may take {customs.bouts_a_festival} bouts, and a man may fight in one. "
            f"Purse and fame are {customs.fancy_percent}% higher if your man enters with the {wish} in hand.",
        )
        box = Box(632, 93, 508, 40)
        yield Widget(box, shade(), "festival", tip=tip)
        yield Widget(
            box.inset(6), label(career.name if career.ending else words, 20, TEXT, "centre"), solid=False
        )
        yield button(Box(1144, 93, 120, 40), "Menu", self.back, Cmd.BACK)

    def _body(self) -> Iterator[Widget]:
        current, career = self.current, self.current.career
        if self._tab == "bouts" and career.ending:
            yield from the_end(current, career.ending)
        elif self._tab == "bouts":
            yield from bill(current, lambda place: self.app.open(LineUp(current, place, self._fight)))
        elif self._tab == "market":
            yield from market(current)
        elif self._tab == "chronicle":
            yield from self._annals.layout()
        elif career.men:
            yield from barracks(current, career.men[self._man])
        else:
            yield Widget(BODY_BOX, panel())
            yield Widget(BODY_BOX.inset(40), label("Every bed is empty.", 24, DIM, "centre"))

    def _foot(self) -> Iterator[Widget]:
        current, circuit, career = self.current, self.current.circuit, self.current.career
        yield Widget(_FOOT, panel())
        beds = max(circuit.customs.beds, len(career.men))
        pitch = 1044 / max(6, beds)
        for place in range(beds):
            box, name = _FOOT.part(8 + pitch * place, 8, pitch - 4, 82), f"man {place + 1}"
            if place < len(career.men):
                chosen = self._tab == "school" and place == self._man
                yield from man_card(
                    current, box, career.men[place], name, partial(self._show_man, place), chosen
                )
            elif place == len(career.men) and not career.ending:
                yield button(box, "Buy a man", partial(self._show, "market"), "buy a man", size=20)
            else:
                yield Widget(box, shade())
        box = _FOOT.part(1054, 8, 186, 50)
        if career.ending:
            yield button(box._replace(height=82), "Leave", self._leave, "leave", size=26, primary=True)
            return
        done = not bookings(circuit, career)
        if in_rome(circuit, career):
            yield button(box._replace(height=82), "Withdraw", self._ask_to_travel, Cmd.TRAVEL)
            return
        town, customs = circuit.festivals[next_stop(circuit, career)].town, circuit.customs
        toll = (
            f"The road costs {circuit.festivals[career.festival].toll}, and each man’s keep {customs.keep}."
        )
        tip = Tip(
            f"Travel to {town}",
            f"{toll} Each man regains {customs.recovery} health, and dressed wounds mend.",
        )
        yield button(box, f"To {town}", self._ask_to_travel, Cmd.TRAVEL, primary=done, tip=tip)
        yield Widget(
            box.part(0, 54, 186, 26), label(f"for {denarii(upkeep(circuit, career))}", 19, GOLD, "centre")
        )


class CareerHelp(Screen):
    overlay = True

    def __init__(self, current: CurrentCareer) -> None:
        super().__init__(current.app)
        self._name = current.career.name
        self.focus = "begin"

    def layout(self) -> Iterator[Widget]:
        box = Box.around((640, 360), 820, 150 + 72 * len(RULES))
        yield Widget(box, panel(self._name, GOLD))
        for place, (heading, words) in enumerate(RULES.items()):
            yield Widget(box.part(34, 74 + 72 * place, 150, 28), label(heading, 23, GOLD))
            yield Widget(box.part(190, 76 + 72 * place, 596, 66), prose(words, 21))
        yield button(
            box.part(290, box.height - 68, 240, 46), "To the games", self.back, "begin", primary=True
        )
