"""A person's own mouse, keys or gamepad: choosing it, and which devices are heard on his turn."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.gamepad import PAD
from game.engine.input import KEYS, MOUSE, Commanded, Input, Pressed
from game.engine.theme import DIM
from game.engine.widgets.layout import Node
from game.engine.widgets.standard import button, buttons, dialog, label, prose
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.screens.base import App, Dialog
from game.storage.person import People, Person
from game.tip import Tip


def device_name(device: str) -> str:
    if device.startswith(PAD):
        return f"Gamepad {device.removeprefix(PAD)}"
    return {MOUSE: "Mouse", KEYS: "Keyboard"}.get(device, "Any device")


def devices_of(app: App, person: Person | None, people: People) -> tuple[str, ...]:
    """Those heard on his turn, his own first. Empty for all of them, as when his own is not plugged in."""
    present, taken = app.controls.devices, {it.device for it in people if it and it.device}
    free = tuple(it for it in present if it not in taken)
    if not (person and person.device):
        return free if taken else ()
    if person.device in (MOUSE, KEYS):
        return person.device, *(it for it in free if it in (MOUSE, KEYS))
    return (person.device,) if person.device in present else ()


def device_button(app: App, person: Person, change: Callable[[Person], object], name: str) -> Widget:
    """It shows his device, and asks for another."""
    tip = Tip("Device", "With a device of your own, nobody else can give orders on your turn.")
    return button(
        device_name(person.device),
        lambda: app.open(DeviceChoice(app, person, change)),
        name,
        size=20,
        tip=tip,
    )


class DeviceChoice(Dialog):
    def __init__(self, app: App, person: Person, change: Callable[[Person], object]) -> None:
        super().__init__(app)
        self._person, self._change = person, change

    def _choose(self, device: str) -> None:
        self.back()
        self._change(replace(self._person, device=device))

    def take(self, given: Input) -> None:
        if isinstance(given, Commanded | Pressed):
            self._choose(self.app.controls.in_hand)

    def layout(self) -> Iterator[Node]:
        how = "Click the mouse, press a key, or press A on a gamepad. On your turn, only yours gives orders."
        yield dialog(
            self._person.name,
            label("Press a button on yours", 30, align="centre"),
            prose(how, 20, DIM, "centre"),
            buttons(
                button("Go back", self.back, Cmd.BACK),
                button("The mouse", partial(self._choose, MOUSE), "mouse"),
                button("Any device", partial(self._choose, ""), Cmd.YES),
            ),
            width=620,
        )
