"""The base class of screens: their widgets, the pointer, the focus, and when a tooltip shows."""

import math
from collections.abc import Iterable
from typing import Protocol

import pygame

from game.engine import live_settings
from game.engine.input import ARROWS, Input, Key, Moved, Pressed, Released, Scrolled, Typed
from game.engine.page import page
from game.engine.sound.cues import UiCue
from game.engine.sound.playback import Sound
from game.engine.sound.speaker import Speaker
from game.engine.theme import INK, TEXT, Box, Point, printable
from game.engine.widgets.compositor import Compositor
from game.engine.widgets.focus import by_arrow, by_tab
from game.engine.widgets.interface_size import resized
from game.engine.widgets.pen import Pen
from game.engine.widgets.tooltip import tooltip
from game.engine.widgets.widget import Entry, Widget

TIP_DELAY = 24
"""Steps that the pointer rests on a widget before it explains itself."""

DEAF_STEPS = 18


class Host(Protocol):
    """What a screen needs of the loop that runs it."""

    pointer: Point
    by_keyboard: bool
    sound: Sound

    def notify(self, text: str) -> None: ...

    def close(self, screen: "BaseScreen") -> None: ...


class BaseScreen:
    overlay = False
    """The screen beneath shows through, dimmed and standing still."""
    speaker: Speaker | None = None
    """That of its fight, which is heard, and stills the music, while the screen is open."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus = ""
        """The name of the widget that Enter presses."""
        self._widgets: list[Widget] | None = None
        self._laid_out_on = page()
        self._compositor = Compositor()
        self._painted_for: object = None
        self._lit: Widget | None = None
        self._tip: Widget | None = None
        self._dragged = ""
        self._rested, self._deaf = 0.0, 0

    # For each screen to fill in.

    def layout(self) -> Iterable[Widget]:
        """Back to front. Asked again after any input, and after `refresh`."""
        raise NotImplementedError

    def step(self) -> None:
        """A sixtieth of a second."""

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

    def draw_world(self, picture: pygame.Surface, between: float) -> None:
        """What is behind the widgets, `between` (0 to 1) the last step and the next."""

    def draw_over(self, picture: pygame.Surface) -> None:
        """What is in front of the widgets, and under a tooltip."""

    def room_for_tip(self, widget: Widget) -> Box:
        """Its tooltip keeps between the sides of this."""
        return page()

    def take(self, given: Input) -> None:
        """Input that no widget wanted."""

    def back(self) -> None:
        """Esc or the right button."""
        self.app.close(self)

    # The same for all.

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None or self._laid_out_on != page():
            self._laid_out_on = page()
            self._widgets = resized(list(self.layout()), live_settings.interface_zoom())
            self._painted_for = None
        return self._widgets

    def refresh(self) -> None:
        self._widgets = None

    def named(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if name and widget.name == name), None)

    def under(self, point: Point) -> Widget | None:
        return next(
            (widget for widget in reversed(self.widgets) if widget.solid and widget.box.holds(point)), None
        )

    def as_laid_out(self, point: Point) -> Point:
        """Where a point on a widget would be at the normal interface size."""
        widget = BaseScreen.under(self, point)
        return widget.as_laid_out(point) if widget else point

    @property
    def attended(self) -> Widget | None:
        """What the focus or the pointer is on, whichever was used last."""
        return self.named(self.focus) if self.app.by_keyboard else self.under(self.app.pointer)

    @property
    def entry(self) -> Entry | None:
        focused = self.named(self.focus)
        return focused.entry if focused else None

    def advance(self) -> None:
        self._rested += 1
        self._deaf = max(0, self._deaf - 1)
        self.step()

    def deafen(self) -> None:
        """Ignore clicks, Enter, Space and Esc until they pause, so that haste never spills into a turn."""
        self._deaf = DEAF_STEPS

    def handle(self, given: Input) -> None:
        match given:
            case Pressed() | Key(pygame.KSCAN_RETURN | pygame.KSCAN_SPACE | pygame.KSCAN_ESCAPE) if (
                self._deaf
            ):
                self.deafen()
                return
        if not self._used(given):
            match given:
                case Key(pygame.KSCAN_ESCAPE) | Pressed(_, pygame.BUTTON_RIGHT):
                    self.back()
                case _:
                    self.take(given)
        if not isinstance(given, Moved) or self._dragged:
            self.refresh()

    def _used(self, given: Input) -> bool:
        match given:
            case Moved(to):
                self._rested = 0
                if (dragged := self.named(self._dragged)) and dragged.drag:
                    dragged.drag(dragged.as_laid_out(to))
                    return True
            case Pressed(at, pygame.BUTTON_LEFT) if widget := self.under(at):
                self.focus = widget.name or self.focus
                # Its tooltip has been read, and would hide what he presses next.
                self._rested = -math.inf
                if widget.drag:
                    self._dragged = widget.name
                    widget.drag(widget.as_laid_out(at))
                else:
                    self._press(widget)
                return True
            case Released():
                self._dragged = ""
            case Scrolled(notches) if (widget := self.under(self.app.pointer)) and widget.adjust:
                self.app.sound.play(UiCue.TICK)
                widget.adjust(notches)
                return True
            case Typed(text) if entry := self.entry:
                if printable(text):
                    entry.change((entry.text + text)[: entry.limit])
                else:
                    self.app.notify("The game's font does not have that letter.")
                return True
            case Key():
                return self._used_key(given)
        return False

    def _used_key(self, key: Key) -> bool:
        focused = self.named(self.focus)
        if key.code == pygame.KSCAN_TAB:
            self.focus = by_tab(self.widgets, self.focus, -1 if key.shift else 1)
        elif focused and key.code in ARROWS:
            across, down = ARROWS[key.code]
            if across and focused.adjust:
                self.app.sound.play(UiCue.TICK)
                focused.adjust(across)
            else:
                self.focus = by_arrow(self.widgets, focused, across, down)
        elif focused and focused.entry and key.code != pygame.KSCAN_ESCAPE:
            if key.code == pygame.KSCAN_BACKSPACE:
                focused.entry.change(focused.entry.text[:-1])
            elif key.code == pygame.KSCAN_RETURN:
                self.focus = by_tab(self.widgets, self.focus, 1)
        elif focused and focused.press and key.code == pygame.KSCAN_RETURN:
            self._press(focused)
        elif keyed := next((widget for widget in self.widgets if widget.key == key.code), None):
            if keyed.hotkey:
                keyed.hotkey()
            else:
                self._press(keyed)
        else:
            return False
        return True

    def _press(self, widget: Widget) -> None:
        if widget.refusal:
            self.app.sound.play(UiCue.REFUSAL)
            self.app.notify(widget.refusal)
        elif widget.press:
            self.app.sound.play(UiCue.TICK)
            widget.press()

    def draw(self, picture: pygame.Surface, between: float, on_top: bool) -> None:
        self.draw_world(picture, between)
        pen = Pen(picture, picture.width / page().width)
        widgets, app = self.widgets, self.app
        explains = app.by_keyboard or self._rested >= TIP_DELAY
        if self._painted_for != (
            now := (pen.scale, on_top, explains, app.by_keyboard, app.pointer, self.focus)
        ):
            self._painted_for = now
            lit = self._lit = self.attended if on_top else None
            self._tip = (
                tooltip(lit, live_settings.interface_zoom(), self.room_for_tip(lit))
                if explains and lit and (lit.tip or lit.refusal)
                else None
            )
            pictures = [
                (widget.face.picture(area.size, pen.scale * widget.zoom, widget is lit and widget.live), area)
                for widget in widgets
                if widget.face and (area := pen.pixels(widget.box))
            ]
            self._compositor.arrange(pictures)
        self._compositor.draw(picture)
        if self._lit and app.by_keyboard:
            pen.frame(self._lit.box.inset(-3), INK, 4)
            pen.frame(self._lit.box.inset(-2), TEXT, 2)
        if on_top:
            self.draw_over(picture)
        if self._tip:
            self._tip.draw(pen)
