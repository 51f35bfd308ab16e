"""The gauntlet's part of the tour."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.input_map import Cmd
from game.rules.arena.terms import Harm, Part
from game.rules.gauntlet.run import Outcome, Run
from game.screens.gauntlet.screen import RunScreen
from tools.pilot import Pilot
from tools.tour.shots import click_and_shoot

_WOUNDS = (Part.LEFT_LEG, Harm.GRAVE), (Part.WEAPON_ARM, Harm.WOUNDED), (Part.HEAD, Harm.WOUNDED)


def after_wins(run: Run, wins: int) -> Run:
    """A past for a run that has just begun."""
    outcomes = tuple(Outcome(True, 5, 4 * min(it, 5), _WOUNDS[:it], False, it % 3 != 1) for it in range(wins))
    return replace(run, outcomes=outcomes, choices=tuple((it + 1) % 3 for it in range(wins - 1)))


def leap(pilot: Pilot, run: Run) -> None:
    screen = pilot.app.screen
    assert isinstance(screen, RunScreen)
    screen.contest.keep(run)
    screen.refresh()


def tour(pilot: Pilot, folder: Path) -> None:
    shot = partial(click_and_shoot, pilot, folder, "gauntlet")

    for target in "Challenges", "Gauntlet", "Seed":
        pilot.wait(0.5)
        pilot.click(target)
    pilot.type("2718")
    shot("first", "Set out")
    screen = pilot.app.screen
    assert isinstance(screen, RunScreen)
    start = screen.contest.state
    leap(pilot, after_wins(start, 4))
    shot("rewards", Cmd.CHOICE_1)
    leap(pilot, after_wins(start, 9))
    shot("last-reward", Cmd.CHOICE_3)
    leap(pilot, after_wins(start, 10))
    shot("wooden-sword")
    pilot.click("Same seed")
    run = after_wins(start, 7)
    leap(pilot, replace(run, outcomes=(*run.outcomes[:-1], replace(run.outcomes[-1], won=False, fell=True))))
    shot("epitaph")
    shot("start", "Leave")
    pilot.click("Back")
