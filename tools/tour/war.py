"""The war's part of the tour. Its battles are given their results, and are not fought."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.input_map import Cmd
from game.rules.phalanx.terms import Choice, Result, Weapon
from game.rules.war.deeds import Death, Deeds, Friend
from game.rules.war.war import Stage, War
from game.screens import routes
from game.screens.war.page import WarPage
from tools.pilot import Pilot
from tools.tour.shots import click_and_shoot

KILLED = Death(3, Weapon.SPEAR, "Kleandridas")


def after(war: War, won: bool | None, death: Death | None = None, last: Choice = Choice.LEAN) -> War:
    """The ending of a battle in which he covered the man on his left, and lost the one on his right."""
    war = war.armed() if war.stage is Stage.ARMING else war
    left, right, behind = filter(None, war.friends)
    friends = Friend(replace(left, hurt=True), False), Friend(right, True), Friend(behind, False)
    choices, helped = (Choice.COVER, Choice.STRIKE_HIGH, last), ((Choice.COVER, left.name),)
    wounds, renown = (Result.SHOULDER_CUT,), war.recruit.renown + 4
    deeds = Deeds(won, war.rank, choices, ("Brasidas",), helped, wounds, death, friends, renown, 1, (31, 54))
    return war.in_line(False).after(deeds)


def leap(pilot: Pilot, won: bool | None, death: Death | None = None, last: Choice = Choice.LEAN) -> None:
    """From the arming or the morning, to the ending."""
    page = pilot.app.screen
    assert isinstance(page, WarPage)
    page.go_on(after(page.war, won, death, last))


def tour(pilot: Pilot, folder: Path) -> None:
    shot = partial(click_and_shoot, pilot, folder, "war")

    pilot.app.go(routes.War(seed=11))
    shot("arming", "helmet corinthian", "cuirass none")
    for name in "omens", "neighbours", "wine":
        shot(name, Cmd.GO_ON)
    leap(pilot, True)
    shot("trophy")
    shot("home", Cmd.GO_ON)
    shot("veteran", Cmd.GO_ON)
    leap(pilot, False, KILLED)
    shot("stele")
    pilot.click(Cmd.GO_ON)
    leap(pilot, False, last=Choice.FLEE)
    shot("beaten")
    pilot.click(Cmd.GO_ON)
    leap(pilot, False, KILLED)
    shot("roll", Cmd.GO_ON)
