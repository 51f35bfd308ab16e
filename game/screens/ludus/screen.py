"""The school at a festival: four tabs between the road above and the men below."""

from collections.abc import Iterator
from functools import partial

from game.ai.ludus.choices import bookings
from game.engine.theme import DIM, GOLD, INK, TEXT
from game.engine.widgets.layout import Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, buttons, dialog, label, panel, prose, shade
from game.engine.widgets.widget import Widget, face
from game.input_map import CHOICES, Cmd
from game.narration.english import counted, listed
from game.narration.ludus.stories import ENDINGS, RULES
from game.narration.ludus.wording import denarii
from game.rules.arena.match import Setup
from game.rules.ludus.arrival import fancy
from game.rules.ludus.bill import Book
from game.rules.ludus.road import Travel, end_of_the_road, in_rome, next_stop, upkeep
from game.rules.ludus.terms import Ending
from game.screens.base import Dialog
from game.screens.common.dialogs import Confirm, Pause
from game.screens.common.menu_screen import MenuScreen, full_page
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
from game.screens.ludus.shared_widgets import man_card
from game.storage.errors import FileError
from game.tip import Tip

_TABS = {"bouts": "Bouts", "school": "School", "market": "Market", "chronicle": "Chronicle"}
_CONTROLS = (
    ("Change tab", "Click it", "{choice 1|choice 2|choice 3|choice 4}"),
    ("Choose anything", "Click it", "{focus next} or {arrows}, then {confirm}"),
    ("Explain anything", "Rest the pointer on it", "Move the focus to it"),
    ("Travel on", "Travel", "{travel}"),
    ("Back out", "Right-click", "{back}"),
)
_WARNINGS = {
    Ending.RUIN: "A school needs a man, and the price of the road. Win a purse, or sell something.",
    Ending.UNKNOWN: "Rome has not heard of you, and there is no festival left on the way.",
    Ending.BEATEN: "To leave Rome is to give up the final.",
}


@face
def _board(pen: Pen) -> None:
    pen.fill(pen.box, INK)


class School(MenuScreen):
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

    def _play(self, at_once: bool, placed: Setup | None = None) -> None:
        try:
            engaged = BookedBout(
                self.current, lambda: self.app.open(Aftermath(self.current)), self.leave, placed
            )
        except FileError as error:
            # A file that is only locked, or from a newer game, still holds the bout.
            self.app.close(self)
            self.app.notify(f"This career’s bout cannot be taken up. {error}")
        else:
            engaged.play(at_once)

    def _fight(self, book: Book, placed: Setup | None) -> None:
        if self.current.give(book):
            self._play(placed is None, placed)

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

    def back(self) -> None:
        choices = {
            "help": ("How a career goes", lambda: self.app.open(CareerHelp(self.current))),
            "leave": ("Save and leave", self.leave),
        }
        self.app.open(Pause(self.app, _CONTROLS, choices))

    def set_scene(self) -> object:
        return super().set_scene(), self.current.career.festival

    def layout(self) -> Iterator[Node]:
        current, career = self.current, self.current.career
        self._man = min(self._man, max(0, len(career.men) - 1))
        whole = column(header(current), self._tabs(), self._body().grown(), self._foot(), gap=5)
        yield full_page(stack(_board().padded(-6), whole).grown())
        if not self.named(self.focus):
            self.focus = self._tab

    def _tabs(self) -> Node:
        circuit, career = self.current.circuit, self.current.career
        tabs = (
            button(
                _TABS[tab], partial(self._show, tab), tab, command=CHOICES[place], chosen=tab == self._tab
            ).sized(150)
            for place, tab in enumerate(_TABS)
        )
        wish, customs = fancy(circuit, career, career.festival), circuit.customs
        left = max(0, min(customs.bouts_a_festival, len(career.offers)) - len(career.today))
        words = f"{counted(left, 'bout')} left here. The crowd wants to see the {wish}."
        words = words if left else "The games are over here. The road is waiting."
        tip = Tip(
            "This festival",
            f"A school may take {customs.bouts_a_festival} bouts, and a man may fight in one. "
            f"Purse and fame are {customs.fancy_percent}% higher if your man enters with the {wish} in hand.",
        )
        news = label(career.name if career.ending else words, 20, TEXT, "centre").grown()
        menu = button("Menu", self.back, Cmd.BACK).sized(120)
        return row(
            tabs, Widget(shade(), "festival", tip=tip).holding(news, pad=(6,)).grown(), menu, gap=4
        ).sized(height=40)

    def _body(self) -> Node:
        current, career = self.current, self.current.career
        if self._tab == "bouts" and career.ending:
            return the_end(current, career.ending)
        if self._tab == "bouts":
            return bill(current, lambda place: self.app.open(LineUp(current, place, self._fight)))
        if self._tab == "market":
            return market(current)
        if self._tab == "chronicle":
            return self._annals.layout()
        if career.men:
            return barracks(current, career.men[self._man])
        return panel(label("Every bed is empty.", 24, DIM, "centre").grown())

    def _foot(self) -> Node:
        current, circuit, career = self.current, self.current.circuit, self.current.career
        beds = [
            man_card(
                current,
                man,
                f"man {place + 1}",
                partial(self._show_man, place),
                (self._tab, self._man) == ("school", place),
            )
            for place, man in enumerate(career.men)
        ]
        if len(beds) < circuit.customs.beds and not career.ending:
            beds.append(button("Buy a man", partial(self._show, "market"), "buy a man", size=20))
        beds += [shade()] * (circuit.customs.beds - len(beds))
        men = row((it.sized(0, 82) for it in beds), gap=4, even=True)
        return panel(row(men.grown(), self._way_on().sized(186), gap=6), pad=(8,))

    def _way_on(self) -> Node:
        circuit, career = self.current.circuit, self.current.career
        if career.ending:
            return button("Leave", self.leave, "leave", size=26, primary=True)
        if in_rome(circuit, career):
            return button("Withdraw", self._ask_to_travel, Cmd.TRAVEL)
        town, customs = circuit.festivals[next_stop(circuit, career)].town, circuit.customs
        toll = (
            f"The road costs {circuit.festivals[career.festival].toll}, and each man’s keep {customs.keep}."
        )
        tip = Tip(
            f"Travel to {town}",
            f"{toll} Each man regains {customs.recovery} health, and dressed wounds mend.",
        )
        done = not bookings(circuit, career)
        travel = button(f"To {town}", self._ask_to_travel, Cmd.TRAVEL, primary=done, tip=tip)
        return column(
            travel.grown(), label(f"for {denarii(upkeep(circuit, career))}", 19, GOLD, "centre"), gap=4
        )


class CareerHelp(Dialog):
    def __init__(self, current: CurrentCareer) -> None:
        super().__init__(current.app)
        self._name = current.career.name
        self.focus = "begin"

    def layout(self) -> Iterator[Node]:
        rules = (
            row(label(it, 23, GOLD).sized(150).anchored(y=0), prose(words, 21).padded(0, 3).grown())
            for it, words in RULES.items()
        )
        go = buttons(button("To the games", self.back, name="begin", primary=True))
        yield dialog(self._name, rules, go, width=820, edge=GOLD, gap=14)
