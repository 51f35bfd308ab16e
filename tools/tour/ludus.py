"""The career's part of the tour."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import pygame

from game.ai.arena.playout import play_on
from game.ai.ludus.careers import MANAGERS, manage
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn, Yield
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.road import found
from game.rules.ludus.terms import Ending
from game.screens.ludus.aftermath import Aftermath
from game.screens.ludus.screen import School
from tools.pilot import Pilot
from tools.tour.shots import click_and_shoot


def _rigged(numbers: Iterator[int], match: Match, _: str) -> Match:
    """The school throws two early bouts and is given the rest, so that few seeds need be tried."""
    if next(numbers) in (4, 6):
        return play_on(match, ("random", "novice"))
    while not match.bout.over:
        match.play(EndTurn() if match.bout.actor.side == 1 else Yield())
    return match


def _eventful(circuit: Circuit, name: str) -> list[Career]:
    """Every moment of a career that is won, and buries somebody on the way."""
    for seed in count():
        start = found(circuit, name, "normal", seed)
        rigged = partial(_rigged, count())
        moments = [career for career, _ in manage(circuit, start, MANAGERS["random"](circuit), rigged)]
        if moments[-1].ending is Ending.WOODEN_SWORD and moments[-1].graves:
            break
    return moments


def tour(pilot: Pilot, folder: Path) -> None:
    shot = partial(click_and_shoot, pilot, folder, "ludus")

    pilot.click("Challenges")
    pilot.screenshot(folder / "challenges.png")
    pilot.click("Ludus")
    pilot.click("Seed")
    pilot.type("4")
    shot("primer", "Found")
    shot("bill", "Begin")
    school = pilot.app.screen
    assert isinstance(school, School)
    shot("line-up", "Bout 2")
    pilot.click("Fight at once")
    pilot.until(lambda: isinstance(pilot.app.screen, Aftermath))
    shot("aftermath")
    shot("market", "Go on", "Market")
    shot("arrival", "Travel", "Travel")
    pilot.click("Go on")

    # The later screens need a past to show, so a computer manager gives them one.
    current = school.current
    moments = _eventful(current.circuit, current.career.name)

    def leap(career: Career) -> None:
        current.keep(career)
        school.refresh()

    leap(next(it for it in moments if it.graves))
    pilot.app.open(Aftermath(current))
    shot("death")
    pilot.click("Go on")
    leap(next(it for it in moments if it.festival >= len(current.circuit.festivals) // 2 and it.today))
    shot("late-bill", "Bouts")
    shot("school", "Man 1")
    shot("rack", "Weapon hand")
    pilot.click("Close")
    leap(moments[-2])
    shot("rome", "Bouts")
    shot("final", "Bout 1")
    pilot.click("Back")
    leap(moments[-1])
    pilot.app.open(Aftermath(current))
    shot("final-aftermath")
    shot("ending", "Go on")
    shot("chronicle", "Chronicle")
    pilot.key(pygame.KSCAN_ESCAPE)
    shot("careers", "Save and leave")
