"""The base class of screens: their widgets, the pointer, the focus, and when a tooltip shows."""

import math
from collections.abc import Callable, Iterable
from typing import Protocol

import pygame

from game.engine import live_settings
from game.engine.canvas import Blit, Canvas
from game.engine.input import (
    Commanded,
    Input,
    Moved,
    Pressed,
    Released,
    Scrolled,
    Typed,
    by_gamepad,
    direction,
    gives,
)
from game.engine.page import page
from game.engine.sound.cues import UiCue
from game.engine.sound.selection import Sound
from game.engine.sound.stage_queue import Speaker
from game.engine.theme import INK, TEXT, Box, Point
from game.engine.widgets.compositor import Compositor
from game.engine.widgets.focus import by_arrow, by_tab
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import place_in_field, with_caret
from game.engine.widgets.text_editing import TextEditor, UnprintableError
from game.engine.widgets.tooltip import tooltip
from game.engine.widgets.widget import Widget, arrange
from game.input_map import Cmd

TIP_DELAY = 24
"""Steps that the pointer rests on a widget before it explains itself."""

DEAF_STEPS = 18
_HASTY = Cmd.CONFIRM, Cmd.END_TURN, Cmd.GO_ON, Cmd.BACK


class Host(Protocol):
    """What a screen needs of the loop that runs it."""

    pointer: Point
    by_keyboard: bool
    sound: Sound

    def notify(self, text: str) -> None: ...

    def wake(self) -> None: ...

    def close(self, screen: "BaseScreen") -> None: ...
    def open_keyboard(self, editor: TextEditor) -> None: ...


class BaseScreen:
    overlay = False
    """The screen beneath shows through, dimmed and standing still."""
    pauses = False
    """As a dialog, it stops the clock of the screen beneath, and hears every device."""
    speaker: Speaker | None = None
    """That of its fight, which is heard, and stills the music, while the screen is open."""
    commands: tuple[Cmd, ...] = ()
    """Those that it takes with no widget for them, for the gamepad's list."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus = ""
        """The name of the widget that Enter presses."""
        self._widgets: list[Widget] | None = None
        self._laid_out_on = page()
        self._compositor = Compositor()
        self._painted_for: object = None
        self._lit: Widget | None = None
        self._tip: list[Blit] = []
        self._dragged: Callable[[Point], object] | None = None
        self._editing: tuple[str, TextEditor] | None = None
        self._rested, self._deaf = 0.0, 0

    # For each screen to fill in.

    def layout(self) -> Iterable[Node]:
        """Layers, back to front, each laid out over the whole page before the next is asked for.

        Asked again after any input, and after `refresh`.
        """
        raise NotImplementedError

    def step(self) -> None:
        """A sixtieth of a second."""

    def step_beneath(self) -> None:
        """In place of `step`, under dialogs of which none `pauses`."""

    def devices(self) -> tuple[str, ...]:
        """If only some are heard, here and in its dialogs. The prompts are for the first."""
        return ()

    def take_aside(self, given: Input) -> None:
        """Input from any other device."""

    @property
    def playing(self) -> bool:
        """It is showing something that goes on by itself, and is drawn even without the focus."""
        return False

    def set_scene(self) -> object:
        """Before each frame. The picture dissolves whenever this returns something new."""
        return self

    def save(self) -> None:
        """Keep whatever is being played."""

    def unsaved(self) -> str:
        """After one more try at saving: what closing this would lose, as the subject of a sentence."""
        return ""

    def uncovered(self) -> None:
        """The screens above it have closed."""

    def draw_world(self, canvas: Canvas, between: float) -> None:
        """What is behind the widgets, `between` (0 to 1) the last step and the next."""

    def draw_over(self, canvas: Canvas) -> None:
        """What is in front of the widgets, and under a tooltip."""

    def kept_clear(self) -> list[Box]:
        """Parts of the world that a tooltip steps round, as it does the widgets."""
        return []

    def take(self, given: Input) -> None:
        """Input that no widget wanted."""

    def back(self) -> None:
        """Esc or the right button."""
        self.app.close(self)

    # The same for all.

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None or self._laid_out_on != page():
            widgets: list[Widget] = []
            self._widgets, self._laid_out_on, self._painted_for = widgets, page(), None
            for layer in self.layout():
                widgets += arrange(layer)
            self._widgets = widgets
            self._show_caret()
        return self._widgets

    def _show_caret(self) -> None:
        focused = self.named(self.focus)
        if not (focused and focused.entry and focused.face):
            self._editing = None
            return
        if not self._editing or self._editing[0] != self.focus:
            self._editing = self.focus, TextEditor(focused.entry)
        editor = self._editing[1]
        editor.follow(focused.entry)
        focused.face = with_caret(focused.face, editor.anchor, editor.caret)

    def refresh(self) -> None:
        self.app.wake()
        self._widgets = None

    def named(self, name: str) -> Widget | None:
        widgets = self.widgets
        return next((widget for widget in widgets if widget.name == name), None) if name else None

    def under(self, point: Point) -> Widget | None:
        return next(
            (widget for widget in reversed(self.widgets) if widget.solid and widget.box.holds(point)), None
        )

    @property
    def attended(self) -> Widget | None:
        """What the focus or the pointer is on, whichever was used last."""
        return self.named(self.focus) if self.app.by_keyboard else self.under(self.app.pointer)

    @property
    def editor(self) -> TextEditor | None:
        """That of the text field which has the focus."""
        return self._editing[1] if self.named(self.focus) and self._editing else None

    def advance(self) -> None:
        self._rested += 1
        self._deaf = max(0, self._deaf - 1)
        self.step()

    def deafen(self, steps: int = DEAF_STEPS) -> None:
        """Ignore clicks, Enter, Space and Esc until they pause, so that haste never spills into a turn."""
        self._deaf = max(self._deaf, steps)

    def handle(self, given: Input) -> None:
        if self._deaf and (isinstance(given, Pressed) or gives(given, *_HASTY)):
            self.deafen()
            return
        try:
            used = self._used(given)
        except UnprintableError:
            used = True
            self.app.notify("The game’s font does not have that letter.")
        right_click = isinstance(given, Pressed) and given.button == pygame.BUTTON_RIGHT
        if not used and (right_click or gives(given, Cmd.BACK)):
            self.back()
        elif not used:
            self.take(given)
        if not isinstance(given, Moved) or self._dragged:
            self.refresh()

    def _used(self, given: Input) -> bool:
        match given:
            case Moved(to):
                self._rested = 0
                if self._dragged:
                    self._dragged(to)
                    return True
            case Pressed(at, pygame.BUTTON_LEFT) if widget := self.under(at):
                self.focus = widget.name or self.focus
                # Its tooltip has been read, and would hide what he presses next.
                self._rested = -math.inf
                if widget.drag:
                    self._dragged = widget.drag
                    widget.drag(at)
                elif widget.entry:
                    self._click_in_field(widget, given)
                else:
                    self._press(widget)
                return True
            case Released():
                self._dragged = None
            case Scrolled(notches) if (widget := self.under(self.app.pointer)) and widget.adjust:
                if notches:
                    self.app.sound.play(UiCue.TICK)
                    widget.adjust(-notches if abs(given.right) > abs(given.up) else notches)
                return True
            case Typed(text) if editor := self.editor:
                editor.type(text)
                return True
            case Commanded():
                return self._obeyed(given)
        return False

    def _click_in_field(self, widget: Widget, click: Pressed) -> None:
        self.refresh()
        if editor := self.editor:
            x, y, width, height = (it / widget.zoom for it in widget.box)
            at = click.at[0] / widget.zoom - x, click.at[1] / widget.zoom - y
            editor.move(place_in_field(editor.entry, (width, height), at), click.shift)

    def _obeyed(self, given: Commanded) -> bool:
        focused, way = self.named(self.focus), direction(given)
        if gives(given, Cmd.FOCUS_NEXT, Cmd.FOCUS_PREVIOUS):
            self.focus = by_tab(self.widgets, self.focus, 1 if gives(given, Cmd.FOCUS_NEXT) else -1)
        elif (editor := self.editor) and self._edited(editor, given):
            pass
        elif focused and way:
            if way[0] and focused.adjust:
                self.app.sound.play(UiCue.TICK)
                focused.adjust(way[0])
            else:
                self.focus = by_arrow(self.widgets, focused, *way)
        elif way and self.overlay:
            self.focus = by_tab(self.widgets, self.focus, 1)
        elif focused and focused.press and gives(given, Cmd.CONFIRM):
            self._press(focused)
        elif keyed := next((widget for widget in self.widgets if widget.command in given.commands), None):
            if keyed.entry:
                self.focus = keyed.name
                self.refresh()
                if by_gamepad() and (editor := self.editor):
                    self.app.open_keyboard(editor)
            elif keyed.hotkey:
                keyed.hotkey()
            else:
                self._press(keyed)
        else:
            return False
        return True

    def _edited(self, editor: TextEditor, given: Commanded) -> bool:
        """A text field keeps every key but those that lead out of it."""
        if by_gamepad():
            if gives(given, Cmd.CONFIRM):
                self.app.open_keyboard(editor)
            return gives(given, Cmd.CONFIRM)
        if gives(given, Cmd.BACK, Cmd.UP, Cmd.DOWN) or given.key in (Cmd.PAGE_UP.key, Cmd.PAGE_DOWN.key):
            return False
        if not gives(given, Cmd.CONFIRM):
            editor.obey(given)
        elif editor.entry.done:
            editor.entry.done()
        else:
            self.focus = by_tab(self.widgets, self.focus, 1)
        return True

    def _press(self, widget: Widget) -> None:
        if widget.refusal:
            self.app.sound.play(UiCue.REFUSAL)
            self.app.notify(widget.refusal)
        elif widget.press:
            self.app.sound.play(UiCue.TICK)
            widget.press()

    def draw(self, canvas: Canvas, between: float, on_top: bool) -> None:
        self.draw_world(canvas, between)
        scale = canvas.area.width / page().width
        widgets, app = self.widgets, self.app
        explains = app.by_keyboard or self._rested >= TIP_DELAY
        if self._painted_for != (now := (scale, on_top, explains, app.by_keyboard, app.pointer, self.focus)):
            self._painted_for, pen = now, Pen(canvas.picture, scale)
            lit = self._lit = self.attended if on_top else None
            self._tip = []
            if explains and lit and (lit.tip or lit.refusal):
                others = [it.box for it in widgets] + self.kept_clear()
                self._tip = tooltip(lit, live_settings.interface_zoom(), others).blits(pen)
            pictures = [
                (widget.face.picture(area.size, pen.scale * widget.zoom, widget is lit and widget.live), area)
                for widget in widgets
                if widget.face and (area := pen.pixels(widget.box))
            ]
            self._compositor.arrange(pictures)
        canvas.blits(self._compositor.blits)
        if self._lit and app.by_keyboard:
            area = Pen(canvas.picture, scale).pixels(self._lit.box.inset(-3))
            canvas.shape(area, _draw_focus, self._lit.box, scale)
        if on_top:
            self.draw_over(canvas)
        canvas.blits(self._tip)


def _draw_focus(picture: pygame.Surface, box: Box, scale: float) -> None:
    pen = Pen(picture, scale)
    pen.frame(box.inset(-3), INK, 4)
    pen.frame(box.inset(-2), TEXT, 2)
