"""The fixed-timestep loop, and the stack of screens that it runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.engine import live_settings
from game.engine.base_screen import BaseScreen
from game.engine.canvas import Canvas
from game.engine.crossfade import Crossfade
from game.engine.double_click import DoubleClickGuard
from game.engine.gamepad import look_for_gamepads
from game.engine.input import MOUSE, Commanded, Controls, Input, Moved, Pressed, by_gamepad, gives, with_keys
from game.engine.sound.selection import Sound
from game.engine.theme import Point
from game.engine.timestep import STEP, STEPS_A_SECOND
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import notice
from game.engine.widgets.text_editing import TextEditor
from game.engine.widgets.widget import Widget, arrange
from game.engine.window import Window
from game.input_map import Cmd
from game.storage.errors import FileError
from game.storage.places import home
from game.storage.settings import Change, Settings, load_settings, save_settings
from game.storage.writing import clear_drafts

MOST_CATCH_UP = 6
"""Steps in one frame. After a longer stall the game slows down, and does not leap."""
_MINIMISED_RATE, _DOZING_RATE = 4, STEPS_A_SECOND // MOST_CATCH_UP
_DOZE_AFTER = 2 * STEPS_A_SECOND
_GAMEPAD_HELP = (
    "{list commands} lists a screen’s commands. {focus previous} and {focus next} go from button to button."
)
_PICTURE_LOST = {
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.RENDER_DEVICE_RESET,
}
_CURE = "If the disk is full or read-only, go back, put that right and try again."


class Loop(ABC):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        clear_drafts(home().rglob(".*.part"))
        try:
            settings, fault = load_settings(), ""
        except FileError as error:
            settings, fault = Settings(), f"{error} The default settings are in force."
        self.window = Window(size, settings.window)
        self._first_place = None if size else self.window.place
        """A window whose size is given is a tool's, and is not remembered."""
        self.controls = Controls(self.window)
        self.sound = Sound()
        self.screens: list[BaseScreen] = []
        self.pointer: Point = (-1, -1)
        self.by_keyboard = False
        """Or by gamepad: the focus leads, and not the pointer."""
        self._prompts_for_gamepad = self._gamepad_explained = False
        self.notice = ""
        self.steps = 0
        self.signalled = 0
        """The number of a signal that has told the game to end."""
        self._notice_ends, self._notice_raised = 0, False
        self._lag = 0.0
        self._minimised, self._focused, self._woken_at = False, True, 0
        self._typing: bool | None = None
        self._veil = pygame.Surface((0, 0))
        self._crossfade = Crossfade()
        self._shown: Canvas | None = None
        """The frame that the window holds, if that is known."""
        self.double_click = DoubleClickGuard()
        self._question: BaseScreen | None = None
        self._unsaved_changes: dict[Change, str] = {}
        self._obey(settings)
        self.notify(fault)

    @abstractmethod
    def confirmation(self, heading: str, text: str, yes: str, then: Callable[[], object]) -> BaseScreen:
        """A dialog that asks before doing `then`."""

    @abstractmethod
    def open_keyboard(self, editor: TextEditor) -> None:
        """One on the screen, for typing with a gamepad."""

    @abstractmethod
    def list_commands(self) -> None:
        """Those of the top screen, for a gamepad to choose from."""

    @abstractmethod
    def take_dropped_file(self, path: Path) -> None: ...

    @abstractmethod
    def collect_finished_work(self) -> bool:
        """Called once a frame. True if the screens must be laid out again."""

    def adjust(self, **values: object) -> None:
        self.change(lambda settings: replace(settings, **values))

    def change(self, change: Change, progress: str = "") -> None:
        """A change that cannot be saved holds until the game ends. Quitting asks, if it names `progress`."""
        self._obey(change(live_settings.current))
        self._unsaved_changes[change] = progress
        try:
            self._save_settings()
        except FileError as error:
            self.notify(f"{progress or 'This setting'} is not saved. {error}")

    def _save_settings(self) -> None:
        if self._unsaved_changes:
            save_settings(live_settings.current, self._unsaved_changes)
            self._unsaved_changes.clear()

    def _obey(self, settings: Settings) -> None:
        live_settings.current = settings
        self.window.fill_screen(settings.full_screen)
        self.sound.set_volumes(settings.effects, settings.crowd, settings.music)
        for screen in self.screens:
            screen.refresh()

    @property
    def screen(self) -> BaseScreen:
        return self.screens[-1]

    def open(self, screen: BaseScreen) -> None:
        """On top of the present screen, to which closing it returns."""
        if self.screens:
            self.screen.refresh()
        self.screens.append(screen)
        self.double_click.cover(self.steps, self.pointer)

    def close(self, screen: BaseScreen) -> None:
        """That screen, and any above it."""
        del self.screens[self.screens.index(screen) :]
        if self.screens:
            self.screen.uncovered()
            self.screen.refresh()

    def replace(self, screen: BaseScreen, by: BaseScreen) -> None:
        self.close(screen)
        self.open(by)

    def leave(self, screen: BaseScreen, choice: str, then: Callable[[], object]) -> None:
        """Do `then`, which closes that screen and any above it. Ask first, if something would be lost."""
        self._ask([it.unsaved() for it in self.screens[self.screens.index(screen) :]], choice, then)

    def quit(self) -> None:
        with suppress(FileError):
            self._save_settings()
        unsaved = [*(it.unsaved() for it in self.screens), *self._unsaved_changes.values()]
        self._ask(unsaved, "Quit", self.screens.clear)

    def _ask(self, unsaved: list[str], choice: str, then: Callable[[], object]) -> None:
        if not any(unsaved):
            then()
            return
        # A window's close button sends two events, and may be pressed again.
        if self._question in self.screens:
            self.close(self._question)
        lost = [f"{it} could not be saved, and will be lost." for it in dict.fromkeys(unsaved) if it]
        self._question = self.confirmation(f"{choice}?", " ".join([*lost, _CURE]), choice, then)
        self._question.pauses, self.notice = True, ""
        self.open(self._question)

    def notify(self, text: str) -> None:
        self.notice, self._notice_raised = text, False
        self._notice_ends = self.steps + 100 + 3 * len(text)

    def wake(self) -> None:
        self._woken_at = self.steps

    @property
    def dozing(self) -> bool:
        """The window has lost the focus and nothing is happening. Steps go on, but nothing is drawn."""
        return not self._focused and self.steps - self._woken_at > _DOZE_AFTER

    def run(self) -> None:
        clock = pygame.Clock()
        rate = min(144, max(STEPS_A_SECOND, *pygame.display.get_desktop_refresh_rates()))
        self.frame(0)
        self.sound.open()
        look_for_gamepads()
        while self.screens and not self.signalled:
            now = _MINIMISED_RATE if self._minimised else _DOZING_RATE if self.dozing else rate
            self.frame(clock.tick(now) / 1000)

    def save_all(self) -> None:
        """On the way out, when nobody can be asked or told."""
        for screen in self.screens:
            # One broken screen must not stop the rest, and the autosave of its last action still stands.
            with suppress(Exception):
                screen.save()
                screen.unsaved()

    def shut(self) -> None:
        if self._first_place and self._first_place != (place := self.window.place):
            with suppress(FileError):
                save_settings(replace(live_settings.current, window=place), [partial(replace, window=place)])
        self.sound.close()
        self.window.native.destroy()

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        if self.screens and not (self._minimised or self.dozing):
            canvas, self._shown = Canvas(self.window.picture(), self._shown), None
            self._crossfade.watch(self._base.set_scene(), canvas.picture)
            self._draw_screens(canvas)
            self._crossfade.draw(canvas, seconds)
            if canvas.finish():
                self.window.show()
            self._shown = canvas

    def update(self, seconds: float) -> None:
        for event in (events := pygame.event.get()):
            if self.screens:
                self._take(event)
        if events and not self._minimised:
            self.window.note_place()
        if self.collect_finished_work():
            for screen in self.screens:
                screen.refresh()
        self._lag = 0 if self._minimised else min(self._lag + seconds, MOST_CATCH_UP * STEP)
        while self._lag >= STEP and self.screens:
            self._lag -= STEP
            self.steps += 1
            if self.screen.overlay and not self._paused:
                self._base.step_beneath()
            self.screen.advance()
            self.listen()
            if self.screens and (repeated := self.controls.step()):
                self.give(repeated)
            self.sound.step(STEP, next((it.speaker for it in reversed(self.screens) if it.speaker), None))
        if self._minimised:
            self.sound.rest()
        if self.notice or (self.screens and self.screen.playing):
            self.wake()
        if self.steps >= self._notice_ends:
            self.notice = ""
        # An input method would swallow hotkeys, so it is on only in a text field.
        if self.screens and self._typing != (typing := self.screen.editor is not None):
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _take(self, event: pygame.Event) -> None:
        self.wake()
        if event.type in _PICTURE_LOST:
            self._shown = None
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
            if self.screens and self._minimised:
                self.window.native.restore()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
            if not (self._minimised or self.window.full_screen):
                self.window.maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.window.picture()
        elif event.type == pygame.DROPFILE:
            self.take_dropped_file(Path(event.file))
        else:
            if read := self.controls.read(event):
                self._hear(*read)
            self.listen(new_keys=event.type == pygame.KEYMAPCHANGED)

    def _hear(self, given: Input, device: str) -> None:
        if not (self.controls.hears(device) or gives(given, Cmd.FULL_SCREEN)):
            if isinstance(given, Moved | Pressed):
                self.pointer = given[0]
            self._base.take_aside(given)
            return
        self.controls.in_hand = device
        self.listen()
        self.give(given)
        if by_gamepad() and not self._gamepad_explained:
            self._gamepad_explained = True
            self.notify(with_keys(_GAMEPAD_HELP))

    def listen(self, new_keys: bool = False) -> None:
        """To the devices that the screen wants, with prompts to suit."""
        controls = self.controls
        controls.only = self._base.devices() if self.screens and not self._paused else ()
        if not controls.hears(controls.in_hand):
            controls.in_hand = controls.only[0]
            self.by_keyboard = controls.in_hand != MOUSE
        if new_keys or self._prompts_for_gamepad != by_gamepad():
            self._prompts_for_gamepad = by_gamepad()
            for screen in self.screens:
                screen.refresh()

    def give(self, given: Input) -> None:
        if isinstance(given, Moved | Pressed):
            self.pointer, self.by_keyboard = given[0], False
        elif isinstance(given, Commanded):
            self.by_keyboard = True
        if isinstance(given, Pressed):
            under = self.screen.under(given.at)
            if not self.double_click.admits(self.steps, given.at, (id(self.screen), under and under.name)):
                return
        if isinstance(given, Commanded | Pressed):
            self.notice = ""
        if gives(given, Cmd.FULL_SCREEN):
            self.adjust(full_screen=not live_settings.current.full_screen)
        elif gives(given, Cmd.LIST_COMMANDS):
            self.list_commands()
        else:
            self.screen.handle(given)

    @property
    def _base(self) -> BaseScreen:
        """The screen that fills the picture, under any dialogs."""
        for screen in reversed(self.screens):
            if not screen.overlay:
                break
        return screen

    @property
    def _paused(self) -> bool:
        return any(it.pauses for it in self.screens[self.screens.index(self._base) :])

    def draw(self) -> pygame.Surface:
        """The whole picture afresh, with no crossfade, for a screenshot."""
        canvas, self._shown = Canvas(self.window.picture()), None
        self._draw_screens(canvas)
        canvas.finish()
        return canvas.picture

    def _draw_screens(self, canvas: Canvas) -> None:
        for screen in self.screens[self.screens.index(self._base) :]:
            on_top = screen is self.screen
            if screen.overlay and not on_top:
                continue
            if screen.overlay:
                self._dim(canvas)
            screen.draw(canvas, self._lag / STEP if on_top else 1, on_top)
        if self.notice:
            pen = Pen(canvas.picture, self.window.scale)
            canvas.blits(blit for widget in self.notice_widgets() for blit in widget.blits(pen))

    def notice_widgets(self) -> list[Widget]:
        """Once it would cover a man, it moves up and stays there."""
        men = [pygame.FRect(it) for it in self.screen.kept_clear()]
        usual = arrange(notice(self.notice))
        self._notice_raised |= any(pygame.FRect(it.box).collidelist(men) >= 0 for it in usual)
        return arrange(notice(self.notice, raised=True)) if self._notice_raised else usual

    def _dim(self, canvas: Canvas) -> None:
        if self._veil.size != canvas.area.size:
            self._veil = pygame.Surface(canvas.area.size, pygame.SRCALPHA)
            self._veil.fill((14, 8, 16, 140))
        canvas.blit(self._veil)
