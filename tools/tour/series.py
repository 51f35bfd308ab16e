"""A series' part of the tour: a draft, whose bouts are decided by fiat."""

from pathlib import Path

from msgspec.structs import replace

from game.rules.arena.terms import Harm, Part
from game.rules.series import Step, settle
from game.screens.series.screen import SeriesScreen
from tools.pilot import Pilot

_WOUNDS = (Part.LEFT_LEG, Harm.GRAVE), (Part.HEAD, Harm.WOUNDED)


def tour(pilot: Pilot, folder: Path) -> None:
    def click(*targets: str) -> None:
        for target in targets:
            pilot.wait(0.5)
            pilot.click(target)

    def shot(name: str) -> None:
        pilot.hover((-1, -1))
        pilot.screenshot(folder / f"series-{name}.png")

    def go_on(until: Step) -> None:
        while screen.series.due.step is not until:
            click("stay" if pilot.find("stay") else "go on")

    def win(player: int) -> None:
        go_on(Step.FIGHT)
        series = screen.series
        who = series.by_side.index(player)
        end = replace(series.setup.bout.with_fighter(who, health=6, wounds=_WOUNDS), winner=who + 1)
        screen.contest.keep(replace(screen.contest.state, series=settle(series, end)))
        pilot.wait(0.1)

    click("Hotseat", "series")
    shot("terms")
    click("go on")
    shown = pilot.app.screen
    assert isinstance(shown, SeriesScreen)
    screen: SeriesScreen = shown
    go_on(Step.PICK)
    click("go on", "go on", "go on")
    shot("draft")
    win(0)
    shot("between")
    go_on(Step.SEND)
    shot("next-man")
    win(1)
    win(1)
    shot("victor")
    click("Leave", "bout", "Back")
