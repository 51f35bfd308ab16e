"""The base of the muster's and the battle's screens: the field, and the ways to look about it."""

import gc

from game.engine.base_screen import TIP_DELAY
from game.engine.canvas import Canvas
from game.engine.input import Input
from game.engine.page import inside, page
from game.engine.theme import Box
from game.engine.widgets.layout import Items, Node, Slot, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button
from game.engine.widgets.tooltip import tooltip
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Screen
from game.screens.common.dialogs import Choices, Pause
from game.screens.common.hud import MARGIN
from game.screens.common.phalanx_hud.army_panels import SIDE_WIDTH
from game.screens.common.small_widgets import menu_button, zoom_buttons
from game.screens.phalanx.current_battle import CurrentBattle
from game.stage.camera_control import CameraControl
from game.stage.hud_bands import hud_zoom
from game.tip import Tip

CONTROLS = (
    ("Look about", "drag the field", "{look}"),
    ("Zoom", "the wheel", "{zoom in|zoom out}"),
    ("Pick a contingent", "click it", "its number"),
    ("A man’s kit and story", "click him", "{inspect}, then {arrows}"),
    ("Press a button", "click it", "its key, or {focus next} and {confirm}"),
    ("Explain anything", "rest the pointer on it", "{focus next}"),
    ("Back out, or pause", "right-click", "{back}"),
)


def between_panels(top: float = 58) -> Box:
    """The part of the page where the field is in plain view."""
    side, zoom = MARGIN + SIDE_WIDTH + 2, hud_zoom()
    return inside(side * zoom, top * zoom, side * zoom, 48 * zoom)


class FieldScreen(Screen):
    def __init__(self, app: App, current_battle: CurrentBattle) -> None:
        super().__init__(app)
        self.current_battle = current_battle
        self.stage = current_battle.stage
        self.presenter = current_battle.presenter
        self._camera_control = CameraControl(self.stage.camera)
        self.middle = Slot()
        """The room between the side panels."""
        self._ground_tip: tuple[object, Widget | None] = None, None
        """With the pointer and the view for which it was made."""

    def room(self) -> Box:
        """The part of the page that the panels leave for the field."""
        return between_panels()

    def clicked(self, man: int | None) -> None:
        raise NotImplementedError

    def steered(self) -> None:
        """The player has moved the camera."""

    def step(self) -> None:
        self.stage.standards.room = self.room()
        self.presenter.step()
        if not self.editor and self.stage.camera.steer(self.app.controls.held):
            self.steered()
        self.save()
        self.app.report_trouble(self.current_battle.recorder)

    @property
    def playing(self) -> bool:
        return self.presenter.busy

    def save(self) -> None:
        self.current_battle.autosave()

    def unsaved(self) -> str:
        self.save()
        return "" if self.current_battle.recorder.flush() else "Your latest progress in this battle"

    def take(self, given: Input) -> None:
        camera = self.stage.camera
        before = camera.goal
        if click := self._camera_control.take(given, self.app.pointer):
            self.clicked(self.stage.man_at(click.at))
        if camera.goal != before:
            self.steered()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self._camera_control.forget()
        self.app.open(Pause(self.app, CONTROLS, self._pause_choices(), phalanx=True))

    def _pause_choices(self) -> Choices:
        return {"again": ("Begin again", self.rematch), "leave": ("Leave the battle", self.leave)}

    def leave(self) -> None:
        self.app.leave(self, "Leave", self._close)

    def rematch(self) -> None:
        self.app.leave(self, "Begin again", self._begin_again)

    def _close(self) -> None:
        gc.unfreeze()
        self.app.close(self)

    def _begin_again(self) -> None:
        self._close()
        self.current_battle.again()

    def _zoom(self, notches: int) -> None:
        self.stage.camera.zoom_by(notches)
        self.steered()

    def survey(self) -> None:
        self.stage.survey(between_panels())
        self.steered()

    def tools(self, *more: Items) -> Node:
        """The row of small buttons at the foot of the page."""
        menu, zooms = menu_button(self.pause, 18), zoom_buttons(self._zoom)
        whole = Tip("The whole field", "Zoom out until every man is in view.")
        return (
            row(menu, zooms, button("All", self.survey, Cmd.WHOLE_FIELD, size=18, tip=whole), *more, gap=3)
            .sized(height=32)
            .anchored()
        )

    def _explain_ground(self) -> Widget | None:
        at = self.app.pointer
        bare = self.under(at) is None and self.stage.contingent_at(at) is None
        if not (tip := bare and self.stage.ground_tip(at)):
            return None
        taken = [it.box for it in self.widgets if it.solid] + list(self.stage.standards.boxes.values())
        return tooltip(Widget(tip=tip, box=Box.around(at, 24, 24)), hud_zoom(), taken)

    def draw_over(self, canvas: Canvas) -> None:
        if self._rested < TIP_DELAY or self.app.by_keyboard or self.presenter.busy:
            return
        if self._ground_tip[0] != (
            seen := (self.app.pointer, self.stage.camera.centre, self.stage.camera.zoom)
        ):
            self._ground_tip = seen, self._explain_ground()
        if tip := self._ground_tip[1]:
            canvas.blits(tip.blits(Pen(canvas.picture, canvas.area.width / page().width)))

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self.stage.draw(canvas.bare(), between, self.presenter.ahead(between))
