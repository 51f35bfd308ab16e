"""Moving commands to other keys. Two keys change places everywhere, so no command is left without one."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.engine.input import Input, Key, Pressed, key_name, placed
from game.engine.theme import DIM, GOLD, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, plate
from game.engine.widgets.widget import Widget, face
from game.screens.base import App, Screen
from game.storage.settings import FIXED_KEYS, Settings

_BOX = Box.around((640, 360), 1180, 660)
_ROWS = 13
USES = {
    pygame.KSCAN_SPACE: "End turn, play on",
    pygame.KSCAN_1: "Basic, first choice",
    pygame.KSCAN_2: "Aggressive, second choice",
    pygame.KSCAN_3: "Restrained, third choice",
    pygame.KSCAN_4: "Targeted, fourth choice",
    pygame.KSCAN_5: "Charge, break, fifth choice",
    pygame.KSCAN_6: "Push, throw",
    pygame.KSCAN_7: "Disengage, gouge",
    pygame.KSCAN_8: "Grapple, expose, notch, choke",
    pygame.KSCAN_9: "Stand, let go",
    pygame.KSCAN_0: "Untangle",
    pygame.KSCAN_F: "Parry, follow, fight a booked bout",
    pygame.KSCAN_G: "Give ground, export a GIF",
    pygame.KSCAN_T: "Taunt, take over, travel",
    pygame.KSCAN_B: "Second wind",
    pygame.KSCAN_C: "Call for weapon, your man, the action",
    pygame.KSCAN_Y: "Yes",
    pygame.KSCAN_Q: "Change weapon, skip, previous",
    pygame.KSCAN_E: "Kit, on to the status, export",
    pygame.KSCAN_R: "Rearm, rematch, roll for aim",
    pygame.KSCAN_V: "Waypoint, watch",
    pygame.KSCAN_Z: "Undo, halt, slower",
    pygame.KSCAN_X: "Faster, leave a battle",
    pygame.KSCAN_H: "Hint, aim high",
    pygame.KSCAN_L: "Log, aim low",
    pygame.KSCAN_I: "Inspect",
    pygame.KSCAN_P: "Yield, picture",
    pygame.KSCAN_M: "Summary",
    pygame.KSCAN_W: "Look up",
    pygame.KSCAN_A: "Look left",
    pygame.KSCAN_S: "Look down",
    pygame.KSCAN_D: "Look right",
    pygame.KSCAN_EQUALS: "Zoom in",
    pygame.KSCAN_MINUS: "Zoom out",
    pygame.KSCAN_O: "The whole field, fight at once",
    pygame.KSCAN_PAGEUP: "Page or round before",
    pygame.KSCAN_PAGEDOWN: "Page or round after",
    pygame.KSCAN_HOME: "To the start",
    pygame.KSCAN_END: "To the end",
}


@face
def _binding(pen: Pen, use: str, key: str, waiting: bool) -> None:
    plate(pen, chosen=waiting)
    middle = pen.box.height / 2
    pen.text(use, (12, middle), 20, fit=pen.box.width - 104)
    pen.text("Press one" if waiting else key, (pen.box.width - 12, middle), 20, GOLD, "right", fit=80)


class KeyBindings(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._moving: int | None = None
        self.focus = USES[pygame.KSCAN_SPACE]

    def handle(self, given: Input) -> None:
        if self._moving is None or not isinstance(given, Key | Pressed):
            super().handle(given)
            return
        if isinstance(given, Key) and given.code not in FIXED_KEYS:
            # It arrives as the command that the pressed key gives at present.
            self.app.change(partial(Settings.with_key, usual=self._moving, key=placed(given.code)))
        elif isinstance(given, Key) and given.code != pygame.KSCAN_ESCAPE:
            self.app.notify("Enter, Esc, Tab, Backspace, Shift, F11 and the arrows keep their uses.")
            return
        self._moving = None
        self.refresh()

    def layout(self) -> Iterator[Widget]:
        yield Widget(_BOX, panel("Keys"))
        about = "Choose a command, then press its new key. If that key is in use, the two change places."
        yield Widget(_BOX.part(30, 62, 1120, 30), label(about, 20, DIM, "centre"))
        for place, (code, use) in enumerate(USES.items()):
            box = _BOX.part(26 + 380 * (place // _ROWS), 98 + 38 * (place % _ROWS), 368, 35)
            drawn = _binding(use, key_name(code), code == self._moving)
            yield Widget(box, drawn, use, partial(setattr, self, "_moving", code))
        yield button(_BOX.part(352, 602, 228, 44), "Restore defaults", lambda: self.app.adjust(keys={}))
        yield button(_BOX.part(600, 602, 228, 44), "Done", self.back, pygame.KSCAN_ESCAPE, primary=True)
