"""A screenshot of every screen of the replays."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from game.rules.phalanx.scenario import THE_END, Caption, Notes
from game.screens import routes
from game.screens.replay.library import Library
from game.storage.replays import library
from game.storage.replays.file import SUFFIX, read_replay
from game.storage.replays.timeline import timeline_of
from tools.pilot import Pilot

_NOTES = Notes(
    (
        Caption(
            THE_END,
            "The victors set up a trophy where the enemy turned, and give back his dead under a truce.",
        ),
    ),
    "This battle was never fought. " * 40,
    ("A source, with its book and chapter",) * 8,
)


def tour(pilot: Pilot, folder: Path) -> None:
    """It adds saves to the player's folder, so `HARENA_HOME` should be a scratch one."""
    app, beneath, shipped = pilot.app, pilot.app.screens[:], library.shipped_replays()

    def shot(name: str) -> None:
        pilot.hover((640, 110))
        pilot.screenshot(folder / f"replay-{name}.png")

    def overlay(opener: str, name: str) -> None:
        pilot.click(opener)
        shot(name)
        pilot.key(pygame.KSCAN_ESCAPE)

    def scrub(share: float) -> None:
        pilot.click(pilot.along("timeline", share))
        pilot.wait(1)

    for path in shipped.values():
        timeline = timeline_of(read_replay(path))
        library.Recorder().keep(timeline.branch(timeline.decisions[3], ("human", "veteran"), 1))
    library.recordings()
    (library.folder() / f"half-a-download{SUFFIX}").write_bytes(shipped["duel"].read_bytes()[:900])
    app.open(Library(app))
    pilot.wait(0.2)
    shot("library")
    overlay("Rename 2", "rename")

    app.go(routes.Watch(shipped[library.CHARGE]))
    pilot.wait(8)
    shot("charge")
    scrub(0.45)
    shot("battle")
    pilot.click("Follow")
    pilot.wait(1)
    shot("follow")
    overlay("Log", "rolls")
    overlay("Summary", "battle-summary")
    pilot.click("Map")
    shot("map")
    pilot.click("Map")
    overlay("Take over", "take-over")
    overlay("Controls", "controls")
    pilot.click("Export")
    shot("export")
    pilot.click("These rounds as a GIF")
    app.draw()
    pilot.wait(0.02)
    shot("exporting")
    pilot.click("back")
    pilot.click("Leave")

    charge = read_replay(shipped[library.CHARGE])
    app.go(routes.Watch(replace(charge, setup=replace(charge.setup, notes=_NOTES))))
    pilot.click("End")
    shot("caption")
    pilot.click("Summary")
    pilot.click("Losses and luck")
    shot("losses")
    overlay("What really happened", "history")
    pilot.click("Leave")

    app.go(routes.Watch(shipped["duel"]))
    scrub(0.6)
    shot("bout")
    pilot.click("Review")
    shot("review-under-way")
    pilot.until(lambda: pilot.find("sum 0"))
    shot("review")
    pilot.click("Leave")
    pilot.click("Highlights")
    pilot.wait(1.2)
    shot("highlights")
    app.screens[:] = beneath
