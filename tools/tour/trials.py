"""The trials' part of the tour."""

from pathlib import Path

from game.input_map import Cmd
from tools.pilot import Pilot


def tour(pilot: Pilot, folder: Path) -> None:
    def shot(name: str, clicks: tuple[str, ...], awaited: str) -> None:
        for target in clicks:
            pilot.wait(0.5)
            pilot.click(target)
        pilot.hover((-1, -1))
        pilot.until(lambda: pilot.find(awaited))
        pilot.screenshot(folder / f"trials-{name}.png")

    shot("list", ("Challenges", "Trials"), "page")
    shot("attempt", ("Behind the pillar",), "rulebook")
    shot("mark", (Cmd.END_TURN, Cmd.YES), "show")
    pilot.click("Leave")
