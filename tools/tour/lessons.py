"""A screenshot of the welcome, each lesson, and every leaf of the rulebook."""

from pathlib import Path

from game.rules.arena.guards import GUARDS
from game.screens.duel.body_part_picker import BodyPartPicker
from game.screens.lessons.arena_drill import ArenaDrill
from game.screens.lessons.phalanx_drill import DrillBattle, DrillMuster
from game.screens.lessons.screen import Lessons
from game.screens.lessons.welcome import Welcome
from game.screens.rulebook.screen import Rulebook
from game.stage.arena.actor import centre
from tools.pilot import Pilot

Coached = ArenaDrill | DrillMuster | DrillBattle
_DIALOG_ANSWERS = "End turn", *(it.name.capitalize() for it in GUARDS), "Go on", "Close"


def settle(pilot: Pilot) -> None:
    """Until the pupil is asked for something, and long enough after for him to be heard."""

    def asked() -> bool:
        screen = pilot.app.screen
        if isinstance(screen, ArenaDrill):
            return screen.taking_orders or screen.runner.finished
        if isinstance(screen, DrillBattle):
            return not screen.presenter.busy and bool(screen.asking or screen.presenter.battle.over)
        return True

    pilot.until(asked, 600)
    pilot.wait(0.5)


def answer(pilot: Pilot) -> str:
    """The button that leads on from a dialog."""
    screen = pilot.app.screen
    return screen.focus if isinstance(screen, BodyPartPicker) else next(filter(pilot.find, _DIALOG_ANSWERS))


def click_as_shown(pilot: Pilot) -> None:
    """Whatever the coach points at."""
    screen = pilot.app.screen
    if not isinstance(screen, Coached) or screen.course.step is None:
        pilot.click(answer(pilot) if screen.overlay else "confirm")
    elif isinstance(screen, ArenaDrill) and screen.widgets and screen.prompt.tile:
        act = pilot.hover if screen.prompt.pointing else pilot.click
        act(screen.stage.camera.on_page(centre(screen.prompt.tile)))
    else:
        pilot.click(screen.prompt.widget)
    settle(pilot)


def tour(pilot: Pilot, folder: Path) -> None:
    app = pilot.app
    app.open(Welcome(app))
    pilot.screenshot(folder / "welcome.png")
    pilot.click("Teach me")
    settle(pilot)
    shot = set()
    while not isinstance(screen := app.screen, Lessons):
        if isinstance(screen, Coached):
            course = screen.course
            stage = "-learnt" if course.step is None else "-battle" * isinstance(screen, DrillBattle)
            if (name := f"lesson-{course.lesson.name}{stage}") not in shot:
                shot.add(name)
                pilot.hover((640, 2))
                pilot.screenshot(folder / f"{name}.png")
            if 0 < course.number < len(course.lessons) - 1:
                course.next_lesson()
                settle(pilot)
                continue
        click_as_shown(pilot)
    pilot.screenshot(folder / "lessons.png")
    pilot.click("Rulebook")
    book = app.screen
    assert isinstance(book, Rulebook)
    pilot.wait(0.5)
    for leaf in range(len(book.leaves)):
        pilot.screenshot(folder / f"rulebook-{leaf + 1:02}.png")
        pilot.click("Next")
    app.close(screen)
