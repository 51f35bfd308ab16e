"""The tournament's part of the tour."""

from pathlib import Path

from game.ai.arena.playout import play_on
from game.screens import routes
from game.screens.tournament.screen import Wall
from game.storage.person import Person
from tools.pilot import Pilot

_PEOPLE = Person("Livia", "green"), Person("Marcus Aemilius", "purple", handicap=20)


def fight_out(pilot: Pilot, left: int = 0) -> None:
    """Novices stand in for everyone, until so many bouts are left."""
    wall = pilot.app.screen
    assert isinstance(wall, Wall)
    bracket = wall.contest.state.bracket
    for number in range(len(bracket.results), bracket.entrants - 1 - left):
        bout = wall.bout(number)
        bout.ended(play_on(bout.match, ("novice", "novice")))
    pilot.wait(0.5)


def tour(pilot: Pilot, folder: Path) -> None:
    def shot(name: str, *clicks: str, seconds: float = 0.5) -> None:
        for target in clicks:
            pilot.wait(0.5)
            pilot.click(target)
        pilot.hover((-1, -1))
        pilot.wait(seconds)
        pilot.screenshot(folder / f"tournament-{name}.png")

    pilot.app.go(routes.Tournament(_PEOPLE))
    shot("field", "Add a computer")
    pilot.click("Draw the lots")
    fight_out(pilot, left=2)
    shot("wall")
    fight_out(pilot)
    shot("champion")
    shot("crowning", "The crowning", seconds=6)
    shot("moments", "The evening’s best moments")
