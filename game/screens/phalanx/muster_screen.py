"""One side's muster: its contingents on the left, its own man on the right, and the field between."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.input import Input, Moved, Pressed, Released, direction, with_keys
from game.engine.theme import DIM, GOLD, Point
from game.engine.widgets.layout import Node, Slot, row
from game.engine.widgets.standard import button, dial, field, label, panel, prose, turned
from game.engine.widgets.widget import Entry, Widget
from game.input_map import CHOICES, Cmd
from game.narration.english import counted
from game.narration.phalanx import tooltips
from game.rules.phalanx import muster
from game.rules.phalanx.battle import Contingent
from game.rules.phalanx.clash import PUSHING_RANKS
from game.rules.phalanx.positions import Spot, find
from game.rules.phalanx.terms import Pace, Refusal
from game.screens.base import App
from game.screens.common.hud import hud
from game.screens.common.phalanx_hud.army_panels import SIDE_WIDTH
from game.screens.common.phalanx_hud.man_panels import AIMS, likeness_of, standing
from game.screens.phalanx import own_kit_panel
from game.screens.phalanx.base_screen import FieldScreen, between_panels
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.muster_editor import MusterEditor
from game.stage.phalanx import colours, positions
from game.tip import Tip

_NAMES = {1: "Philon", 2: "Damis"}
_BY_MOUSE = "Drag a contingent to move it. Click a man to take his place."
_BY_KEYS = "Up, Down and {focus next} choose a dial. Left and Right turn it."
_WITH = Tip("With", "The contingent that he stands in.")
_FILE = Tip("File", "Men one behind another, counted from the top of the screen.")
_AIM = Tip("Aim", "Where he strikes in the charge: high, low, or as a die falls.")
_REFUSALS = {
    Refusal.TOO_SHALLOW: f"A file is at least {muster.LEAST_DEPTH} deep.",
    Refusal.TOO_DEEP: f"A file is at most {muster.GREATEST_DEPTH} deep.",
    Refusal.OFF_THE_FIELD: "The field is not wide enough for so thin a line.",
    Refusal.ON_A_WALL: "Nobody can stand there.",
    Refusal.LOCKED: "This battle is fought as it was drawn up.",
    Refusal.BAD_NAME: "Give your man a name.",
    Refusal.TOO_DEAR: "Your man’s kit costs more than his purse holds.",
}


class MusterScreen(FieldScreen):
    def __init__(
        self, app: App, current_battle: CurrentBattle, side: int, then: Callable[[], object]
    ) -> None:
        super().__init__(app, current_battle)
        self._side, self._then = side, then
        self.draft = MusterEditor(current_battle.match.battle, side, _NAMES[side])
        self._chosen = self.draft.line[0]
        self._grip: float | None = None
        """Columns from the start of the contingent that is being dragged to where it was taken hold of."""
        self._surveying = True
        """The camera keeps both armies in view, until the player moves it."""
        self._room = between_panels()
        self._show()
        self.stage.survey(between_panels(), self._foremost())

    def _foremost(self) -> positions.Ids:
        """The tail of a very deep column is not worth shrinking everything else for."""
        men = positions.ranks(self.presenter.battle)
        return men.ids[men.ranks < PUSHING_RANKS]

    def _keep_in_view(self) -> None:
        # Not during a drag, or the ground would move under the pointer.
        free = self._surveying and self._grip is None
        if free and not self.stage.fits(between_panels(), men := self._foremost()):
            self.stage.survey(between_panels(), men)

    def step(self) -> None:
        super().step()
        if self._room != between_panels():
            self._room = between_panels()
            self._keep_in_view()

    def steered(self) -> None:
        self._surveying = False

    def survey(self) -> None:
        super().survey()
        self._surveying = True

    @property
    def _own(self) -> Spot:
        man = self.presenter.battle.own_man(self._side)
        assert man is not None
        return find(self.presenter.battle, man)

    def _show(self) -> None:
        battle = muster.preview(self.current_battle.match.battle, self._side, self.draft.muster)
        self.presenter.seek(battle)
        self.stage.marked = {self._own.man.id: GOLD}
        self._choose(self._chosen)
        self._keep_in_view()

    def _choose(self, chosen: int) -> None:
        """It stands in the light, and the rest of its army in the shade."""
        self._chosen = chosen
        for index, it in self.presenter.battle.army(self._side).items():
            self.stage.actors.shaded[slice(*it.ids)] = index != chosen
        self.refresh()

    def note(self, index: int, contingent: Contingent) -> str:
        return f"{contingent.size} men, drill {contingent.drill}"

    def _friend(self, man: int | None) -> Spot | None:
        spot = None if man is None else find(self.presenter.battle, man)
        return spot if spot and spot.contingent in self.draft.plans else None

    def _across(self, point: Point) -> float:
        return positions.on_field(self.stage.camera.place_at(point))[1]

    def take(self, given: Input) -> None:
        match given:
            case Pressed(at):
                self.focus, self._grip = "", None
                if spot := self._friend(self.stage.man_at(at)):
                    self._choose(spot.contingent)
                    self._grip = self._across(at) - self.draft.plans[self._chosen].column
            case Moved(to) if self._grip is not None:
                if (column := round(self._across(to) - self._grip)) != self.draft.plans[self._chosen].column:
                    self._camera_control.forget()
                    self._plan(column=column)
                return
            case Released():
                self._grip = None
            case _ if direction(given):
                self.focus = "place"
        super().take(given)
        if isinstance(given, Released):
            self._keep_in_view()

    def pause(self) -> None:
        self._grip = None
        super().pause()

    def clicked(self, man: int | None) -> None:
        if spot := self._friend(man):
            self._post(spot.contingent, spot.file, spot.rank or 0)

    def _plan(self, **changes: Any) -> None:
        if refused := self.draft.change(self._chosen, replace(self.draft.plans[self._chosen], **changes)):
            self.app.notify(_REFUSALS[refused])
        self._show()

    def _post(self, contingent: int, file: int, rank: int) -> None:
        self.draft.place_own(contingent, file, rank)
        self._show()

    def _equip(self, **changes: Any) -> None:
        self.draft.own = replace(self.draft.own, **changes)
        self._show()

    def _swap(self) -> None:
        self.draft.swap(self._chosen)
        self._show()

    def _done(self) -> None:
        self.current_battle.match.muster(self._side, self.draft.muster)
        self.app.close(self)
        self._then()

    def layout(self) -> Iterator[Node]:
        refused = muster.refusal(self.current_battle.match.battle, self._side, self.draft.muster)
        done = button(
            "His kit costs too much" if refused is Refusal.TOO_DEAR else "Sound the advance",
            self._done,
            Cmd.GO_ON,
            primary=True,
            refusal=_REFUSALS[refused] if refused else "",
        )
        army, man = Slot(), Slot()
        yield hud(army, (self.middle, self.tools()), (man, done.sized(height=52)), SIDE_WIDTH)
        name = self.presenter.battle.army_name(self._side)
        yield army.fill(panel(self._army(), heading=name, pad=(10,), gap=3).sized(SIDE_WIDTH).anchored(0, 0))
        yield man.fill(
            panel(self._man(), heading="Your own man", pad=(10,), gap=3).sized(SIDE_WIDTH).anchored(1, 0)
        )

    def _army(self) -> Iterator[Node]:
        battle, draft = self.presenter.battle, self.draft
        for index, key in zip(draft.line, CHOICES, strict=False):
            name, choose = battle.contingents[index].name, partial(self._choose, index)
            yield button(
                name, choose, f"contingent {index}", command=key, size=20, chosen=index == self._chosen
            ).sized(height=35)
        it, plan = battle.contingents[self._chosen], draft.plans[self._chosen]
        about = f"{it.size} men in {counted(len(it.files), 'file')}, drill {it.drill}"
        yield Widget(label(about, 19, GOLD, "centre"), "drill").padded(0, 3)

        def move(by: int) -> None:
            self._plan(column=plan.column + by)

        def deepen(by: int) -> None:
            self._plan(depth=plan.depth + by)

        def hasten(by: int) -> None:
            self._plan(pace=turned(list(Pace), plan.pace, by))

        yield dial("Place", f"column {plan.column + 1}", move, name="place", tip=tooltips.PLACE)
        yield dial("Depth", str(plan.depth), deepen, name="depth", tip=tooltips.DEPTH)
        yield dial("Pace", plan.pace.word, hasten, name="pace", tip=tooltips.PACES.get(plan.pace))
        wine = "yes" if plan.wine else "no"
        yield dial("Wine", wine, lambda _: self._plan(wine=not plan.wine), name="wine", tip=tooltips.WINE)
        alone = "" if len(draft.plans) > 1 else "It stands alone."
        yield button("Swap with its neighbour", self._swap, "swap with its neighbour", size=19, refusal=alone)
        hint = f"{with_keys(_BY_KEYS) if self.app.by_keyboard else _BY_MOUSE} The enemy may yet shift."
        yield prose(hint, 19, DIM).padded(6, 10, 6, 4)

    def _man(self) -> Iterator[Node]:
        battle, own = self.presenter.battle, self.draft.own
        entry = Entry(own.name, lambda name: self._equip(name=name), muster.LONGEST_NAME)
        yield field("name", entry, "His name").sized(height=34)
        look = standing(likeness_of(self.app, battle, self._own), own.kit, colours.ground(battle, self._side))
        yield row(look.sized(100, 132), own_kit_panel.chances(own.kit).grown(), gap=10).padded(0, 2, 0, 0)
        yield from own_kit_panel.wares(own.kit, lambda kit: self._equip(kit=kit))
        yield from self._post_dials()

    def _post_dials(self) -> Iterator[Node]:
        own, side, aims = self.draft.own, self._side, self.current_battle.match.aims

        def join(by: int) -> None:
            self._post(turned(self.draft.line, own.contingent, by), own.file, own.rank)

        def shift(files: int = 0, ranks: int = 0) -> None:
            self._post(own.contingent, own.file + files, own.rank + ranks)

        def aim(by: int) -> None:
            aims[side] = turned(list(AIMS), aims[side], by)

        yield dial(
            "With", self.presenter.battle.contingents[own.contingent].name, join, name="with", tip=_WITH
        )
        file = dial("", f"file {own.file + 1}", shift, name="file", tip=_FILE)
        rank = dial("", f"rank {own.rank + 1}", partial(shift, 0), name="rank", tip=tooltips.RANK)
        yield row(file, rank, gap=4, even=True)
        yield dial("Aim", AIMS[aims[side]][0].lower(), aim, name="aim", tip=_AIM)
