"""One side's muster: its contingents on the left, its own man on the right, and the field between."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS, SHAPES
from game.engine.input import Input, Moved, Pressed, Released, direction, with_keys
from game.engine.theme import DIM, GOLD, TEXT, Box, Point
from game.engine.widgets.layout import Node, Slot, row
from game.engine.widgets.standard import button, dial, field, label, panel, prose, turned
from game.engine.widgets.widget import Entry, Widget
from game.input_map import CHOICES, Cmd
from game.narration.english import counted
from game.narration.phalanx import muster as words
from game.narration.phalanx import tooltips
from game.rules.phalanx import muster
from game.rules.phalanx.clash import PUSHING_RANKS
from game.rules.phalanx.positions import Spot, find
from game.rules.phalanx.terms import Reason, Refusal, Troops
from game.screens.base import App
from game.screens.common.dialogs import Choices
from game.screens.common.hud import GAP, hud
from game.screens.common.phalanx_hud.army_panels import SIDE_WIDTH
from game.screens.common.phalanx_hud.man_panels import AIMS, likeness_of, standing
from game.screens.phalanx import own_kit_panel
from game.screens.phalanx.base_screen import FieldScreen, between_panels
from game.screens.phalanx.briefing import Briefing
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.field_plan import DraggedPlan
from game.screens.phalanx.muster_editor import MusterEditor
from game.screens.phalanx.muster_panels import contingent_row, plan_dials
from game.stage.hud_bands import hud_zoom
from game.stage.phalanx import colours, positions
from game.stage.phalanx.marks import Outline
from game.tip import Tip

_NAMES = {1: "Philon", 2: "Damis"}
_BY_MOUSE = "Drag a contingent to move it. Click a man to take his place. The enemy may yet shift."
_BY_KEYS = "Up, Down and {focus next} choose a dial. Left and Right turn it. The enemy may yet shift."
_LOCKED = "This battle is fought as it was drawn up. You choose only your own man, and his place in it."
_WITH = Tip("With", "The contingent that he stands in.")
_FILE = Tip("File", "Men one behind another, counted from the top of the screen.")
_AIM = Tip("Aim", "Where he strikes in the charge: high, low, or as a die falls.")
_AS_GIVEN = Tip("As given", "Drawn up as the battle began.")
_PLAN_WIDTH, _PLAN_HEIGHT = 250, 250


def _explanation(about: Tip) -> Node:
    return prose(((f"{about.title}. ", GOLD), (about.text, TEXT)), 17).padded(6, 4)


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
        """The camera keeps his army in view, until the player moves it."""
        self._whole = False
        """It keeps both armies in view instead, and the plan is put away."""
        self._plan = DraggedPlan(self._choose, self._move)
        self._explained: Tip | None = None
        """What the last change does."""
        self.stage.standards.notes = {
            index: f"{it.size} men, drill {it.drill}"
            for index, it in enumerate(current_battle.match.battle.contingents)
        }
        self._room = self.room()
        self._show()
        self._frame()

    def room(self) -> Box:
        """Where its army is in plain view. The plan lies on the enemy's side."""
        room = between_panels(top=20)
        plan = 0 if self._whole else min((_PLAN_WIDTH + GAP) * hud_zoom(), room.width / 2)
        return room.part(plan * (self._side == 2), 0, room.width - plan, room.height).inset(4)

    def _foremost(self) -> positions.Ids:
        """The tail of a very deep column is not worth shrinking everything else for."""
        men = positions.ranks(self.presenter.battle)
        if self._whole:
            return men.ids
        return men.ids[(men.ranks < PUSHING_RANKS) & np.isin(men.contingents, self.draft.line)]

    def _keep_in_view(self) -> None:
        # Not during a drag, or the ground would move under the pointer.
        free = self._surveying and self._grip is None
        if free and not self.stage.fits(self._room, men := self._foremost()):
            self.stage.survey(self._room, men)

    def step(self) -> None:
        super().step()
        if self._room != self.room():
            self._room = self.room()
            self._keep_in_view()

    def survey(self) -> None:
        """The whole field; or, if that is on show, his own army again."""
        self._whole = not self._whole
        self._frame()

    def _frame(self) -> None:
        self._room, self._surveying = self.room(), True
        self.stage.survey(self._room, self._foremost())

    def steered(self) -> None:
        if self._whole:
            self.refresh()
        self._surveying = self._whole = False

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
        self.stage.marks = [Outline(self.presenter.battle.contingents[chosen].area, GOLD)]
        self.stage.standards.chosen = chosen
        self.refresh()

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
                if self._move(round(self._across(to) - self._grip)):
                    self._camera_control.forget()
                return
            case Released():
                self._grip = None
                self._plan.release()
            case _ if direction(given):
                self.focus = "place" if self.named("place") else "with"
        super().take(given)
        if isinstance(given, Released):
            self._keep_in_view()

    def pause(self) -> None:
        self._grip = None
        self._plan.release()
        super().pause()

    def _pause_choices(self) -> Choices:
        briefing = Briefing(self.app, self.current_battle.match.setup)
        return {"briefing": ("Briefing", partial(self.app.open, briefing)), **super()._pause_choices()}

    def clicked(self, man: int | None) -> None:
        if spot := self._friend(man):
            self._post(spot.contingent, spot.file, spot.rank or 0)

    def _changed(self, refused: Refusal | None, about: Tip) -> None:
        self._explained = about
        if refused:
            self.app.notify(words.REFUSALS[refused])
        else:
            self._show()

    def _move(self, column: int) -> bool:
        """Whether that is another column than its own."""
        plan = self.draft.plans[self._chosen]
        if column != plan.column:
            self._changed(self.draft.change(self._chosen, replace(plan, column=column)), tooltips.PLACE)
        return column != plan.column

    def _form(self, formation: muster.Muster, about: Tip) -> None:
        self._changed(self.draft.adopt(dict(zip(self.draft.plans, formation.plans, strict=True))), about)
        self._frame()

    def _post(self, contingent: int, file: int, rank: int) -> None:
        self.draft.place_own(contingent, file, rank)
        self._show()

    def _equip(self, **changes: Any) -> None:
        self.draft.own = replace(self.draft.own, **changes)
        self._show()

    def _done(self) -> None:
        self.current_battle.match.muster(self._side, self.draft.muster)
        self.stage.marks, self.stage.standards.chosen = [], None
        self.app.close(self)
        self._then()

    def layout(self) -> Iterator[Node]:
        refused = muster.refusal(self.current_battle.match.battle, self._side, self.draft.muster)
        done = button(
            "His kit costs too much" if refused is Refusal.TOO_DEAR else "Sound the advance",
            self._done,
            Cmd.GO_ON,
            primary=True,
            refusal=words.REFUSALS[refused] if refused else "",
        )
        army, ground, man = Slot(), Slot(), Slot()
        halves = self.middle.sized(_PLAN_WIDTH / 2), ground.sized(_PLAN_WIDTH).grown(0)
        middle = row(halves[:: 1 if self._side == 1 else -1], gap=GAP).grown()
        yield hud(army, (middle, self.tools()), (man, done.sized(height=52)), SIDE_WIDTH)
        if not self._whole:
            yield ground.fill(panel(self._ground(), pad=(8,), gap=4).sized(_PLAN_WIDTH).anchored(y=0))
        name = self.presenter.battle.army_name(self._side)
        yield army.fill(panel(self._army(), heading=name, pad=(10,), gap=3).sized(SIDE_WIDTH).anchored(0, 0))
        yield man.fill(
            panel(self._man(), heading="Your own man", pad=(10,), gap=3).sized(SIDE_WIDTH).anchored(1, 0)
        )

    def _army(self) -> Iterator[Node]:
        battle = self.presenter.battle
        for index, key in zip(self.draft.line, CHOICES, strict=False):
            note = f"cohesion {battle.contingents[index].cohesion}"
            yield contingent_row(battle, index, note, self._choose, index == self._chosen, key)
        it = battle.contingents[self._chosen]
        men = f"{it.size} archers" if it.troops is Troops.ARCHERS else f"{it.size} men"
        about = label(f"{men}, drill {it.drill}, cohesion {it.cohesion}", 19, GOLD, "centre")
        yield Widget(about, "drill", tip=tooltips.REASONS[Reason.DRILL]).padded(0, 3, 0, 0)
        yield Widget(label(words.cohesion_sum(it), 16, DIM, "centre"), "cohesion", tip=tooltips.COHESION)
        if battle.locked:
            yield label(f"{it.plan.depth} deep, in {counted(len(it.files), 'file')}", 19, align="centre")
            yield _explanation(tooltips.PACES[it.plan.pace])
            yield prose(_LOCKED, 18, DIM).padded(6, 4)
            return
        yield from plan_dials(self.draft, self._chosen, self._changed)
        formations = [it.grown() for it in self._formations()]
        half = -(-len(formations) // 2)
        yield row(formations[:half], gap=3).sized(0).padded(0, 5, 0, 0)
        yield row(formations[half:], gap=3).sized(0)
        if self._explained:
            yield _explanation(self._explained)
        else:
            yield prose(with_keys(_BY_KEYS) if self.app.by_keyboard else _BY_MOUSE, 18, DIM).padded(6, 4)

    def _ground(self) -> Iterator[Node]:
        battle = self.presenter.battle
        yield self._plan.widget(battle, self._chosen, self.draft.plans).sized(height=_PLAN_HEIGHT)
        ahead = " ".join(words.ground_ahead(battle, battle.contingents[self._chosen]))
        yield prose(ahead, 17).padded(2, 0)

    def _formations(self) -> Iterator[Node]:
        given = muster.as_drawn_up(self.current_battle.match.battle, self._side)
        choices: dict[str, tuple[muster.Muster | None, Tip]] = {"given": (given, _AS_GIVEN)}
        for name, form in FORMATIONS.items():
            choices[name] = form(self.presenter.battle, self._side), Tip(name.title(), SHAPES[name].about)
        for name, (formation, tip) in choices.items():
            yield button(
                tip.title,
                partial(self._form, formation or given, tip),
                f"formation {name}",
                size=16,
                chosen=formation is not None and formation.plans == self.draft.muster.plans,
                tip=tip,
                refusal="" if formation else "This army cannot stand so on this field.",
            )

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
