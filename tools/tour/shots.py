"""A screenshot of a menu page, after some clicks."""

from pathlib import Path

from tools.pilot import Pilot


def click_and_shoot(pilot: Pilot, folder: Path, prefix: str, name: str, *clicks: str) -> None:
    for target in clicks:
        pilot.wait(0.5)
        pilot.click(target)
    pilot.hover((-1, -1))
    pilot.wait(0.5)
    pilot.screenshot(folder / f"{prefix}-{name}.png")
