import random

import pygame
import pytest

from game.screens.duel.screen import DuelScreen
from game.screens.lessons.arena_drill import ArenaDrill
from game.screens.lessons.lesson_file import read_lessons
from game.screens.lessons.quoted_numbers import figures
from game.screens.lessons.screen import Lessons
from game.screens.lessons.welcome import Welcome, welcome
from game.screens.title.screen import Title
from game.storage.replays.library import recordings
from game.storage.settings import load_settings
from game.storage.unfinished import latest_unfinished
from tests.sketch import CONTENT
from tools.tour.lessons import settle

NAMES = [lesson.name for lesson in read_lessons()]


@pytest.mark.parametrize("hand", ["by_mouse", "by_keys"])
@pytest.mark.parametrize("name", NAMES)
def test_doing_as_the_coach_says_finishes_the_lesson_and_leaves_no_file(pupil, name, hand):
    pupil.begin(name)
    pupil.obey(getattr(pupil, hand))
    assert load_settings().lessons_done == (name,)
    assert recordings() == []


@pytest.mark.parametrize("name", NAMES[:-1])
def test_wrong_keys_never_strand_a_lesson(pupil, name):
    luck, app = random.Random(name), pupil.app
    app.adjust(speed="instant")
    wrong = [*"1234567890QZFGTB", "Space", "Left", "Right", "Up", "Down", *["Enter"] * 8]
    pupil.begin(name)
    while not pupil.finished:
        for key in luck.choices(wrong, k=20):
            if pupil.course.step:
                pupil.key(key)
            while app.screen.overlay:
                pupil.by_keys()
        pupil.obey(pupil.by_keys, until=lambda: pupil.course.step is None)
        if not pupil.finished:
            pupil.by_keys()
    assert load_settings().lessons_done == (name,)


def test_a_pupil_who_ignores_the_coach_finishes_the_phalanx_but_has_not_learnt_it(pupil):
    pupil.app.adjust(speed="instant")
    pupil.begin("phalanx")
    pupil.obey(lambda: pupil.key("Space"))
    assert load_settings().lessons_done == ()


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("striking", ["Basic"]),
        ("stagger", ["Basic", "Aggressive"]),
        ("styles", ["Basic", "Aggressive", "Targeted", "Push"]),
    ],
)
def test_a_newcomer_meets_the_bar_one_button_at_a_time(pupil, name, offered):
    pupil.begin(name)
    assert list(filter(pupil.pilot.find, ["Basic", "Aggressive", "Targeted", "Push"])) == offered


def test_yielding_offers_the_drill_again(pupil):
    pupil.begin("striking")
    pupil.key("P", "Y")
    pupil.pilot.wait(3)
    assert pupil.prompt.widget == "restart"
    pupil.obey(pupil.by_mouse)


def test_the_coach_names_the_key_as_the_player_has_moved_it(pupil):
    pupil.app.adjust(keys={"aggressive": pygame.KSCAN_J})
    pupil.begin("stagger")
    assert pupil.prompt.keys == "J, then Enter"
    pupil.obey(pupil.by_keys)


def test_a_skipped_lesson_is_not_marked_as_done(pupil):
    pupil.begin("striking")
    pupil.click("skip drill")
    assert pupil.course.lesson.name == "flanks"
    pupil.click("Menu", "Skip the lesson")
    assert pupil.course.lesson.name == "stagger"
    pupil.leave()
    assert load_settings().lessons_done == ()


def test_a_skipped_drill_leaves_the_lesson_unlearnt_until_it_is_done(pupil):
    pupil.begin("stagger")
    pupil.click("skip drill")
    pupil.obey(pupil.by_mouse)
    assert load_settings().lessons_done == ()
    pupil.click("Leave")
    pupil.begin("stagger")
    pupil.obey(pupil.by_mouse, until=lambda: pupil.course.step is None)
    assert load_settings().lessons_done == ("stagger",)


def test_a_miss_is_taken_back_to_just_before_the_blow(pupil):
    pupil.begin("flanks")
    pupil.by_mouse()
    step, flanking = pupil.course.step, pupil.app.screen.match.bout
    pupil.app.screen.match.dice.roll = lambda low, high: high
    pupil.by_mouse()
    assert (pupil.course.step, pupil.prompt.widget) == (step, "try again")
    pupil.by_mouse()
    assert (pupil.course.step, pupil.app.screen.match.bout) == (step, flanking)


def test_a_trapdoor_that_springs_under_the_pupil_teaches_nothing(pupil):
    pupil.begin("ground")
    pupil.click("skip drill")
    step = pupil.course.step
    pupil.key("Space")
    pupil.click("End turn")
    assert pupil.app.screen.match.bout.actor.prone
    assert (pupil.course.step, pupil.prompt.widget) == (step, "try again")


def test_the_released_lessons_keep_their_names():
    assert {"striking", "styles", "reach", "pushing", "wounds", "grapple", "missiles", "phalanx"} <= set(
        NAMES
    )


def test_a_finished_lesson_joins_those_of_another_window(pupil, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"version": 1, "lessons_done": ["reach"]}')
    pupil.begin("striking")
    pupil.obey(pupil.by_mouse)
    assert load_settings().lessons_done == ("reach", "striking")


def test_quitting_asks_if_a_finished_lesson_cannot_be_saved(pupil, home):
    (home / "settings.json").mkdir(parents=True)
    pupil.begin("striking")
    pupil.obey(pupil.by_mouse)
    pupil.pilot.post(pygame.QUIT)
    pupil.click("Go back")
    (home / "settings.json").rmdir()
    pupil.pilot.post(pygame.QUIT)
    assert (pupil.app.screens, load_settings().lessons_done) == ([], ("striking",))


def test_the_list_opens_on_the_first_lesson_still_to_do(pupil):
    pupil.begin("striking")
    pupil.obey(pupil.by_mouse)
    pupil.click("Leave")
    assert pupil.app.screen.widgets
    assert pupil.app.screen.focus == "lesson flanks"


def test_a_lesson_leaves_the_save_to_continue(pupil):
    pupil.click("Back", "Duel")
    pupil.key("Enter")
    assert type(pupil.app.screen) is DuelScreen
    pupil.app.screen.pause()
    save = latest_unfinished()
    kept = save.read_bytes()
    pupil.app.screens[1:] = []
    pupil.app.screen.refresh()
    pupil.click("Lessons", "AP and striking")
    pupil.by_mouse()
    assert (recordings(), save.read_bytes()) == ([save], kept)


@pytest.mark.parametrize("size", ["normal", "large"])
def test_the_coach_covers_no_button_and_neither_man(pupil, size):
    pupil.app.adjust(interface=size)
    pupil.begin("striking")
    while isinstance(screen := pupil.app.screen, ArenaDrill):
        restart = screen.named("restart").box.centre
        pupil.pilot.wait(1)
        panel = pygame.FRect(next(it.box for it in screen.widgets if it.box.holds(restart)))
        others = [it for it in screen.widgets if it.name and it.name not in ("restart", "skip drill")]
        assert [it.name for it in others if panel.colliderect(it.box)] == []
        men = screen.kept_clear()
        assert len(men) == 2 and not panel.inflate(-2, -2).collidelistall(men)
        pupil.click("skip drill")


def test_every_figure_that_a_lesson_quotes_is_known():
    drills = [drill for lesson in read_lessons() for drill in lesson.drills]
    for text in [it.moral for it in drills] + [step.say for it in drills for step in it.steps]:
        assert "None" not in text.format_map(figures(CONTENT))


@pytest.mark.parametrize(
    ("choice", "opens"), [("Not now", [Title]), ("Teach me", [Title, Lessons, ArenaDrill])]
)
def test_lessons_are_offered_once(pilot, choice, opens):
    app = pilot.app
    app.open(Title(app))
    welcome(app)
    assert isinstance(app.screen, Welcome)
    pilot.click(choice)
    settle(pilot)
    welcome(app)
    assert list(map(type, app.screens)) == opens
    assert load_settings().welcomed


def test_an_end_of_turn_that_the_coach_asks_for_is_not_questioned(pupil):
    pupil.begin("styles")
    while pupil.prompt.widget != "end turn":
        pupil.by_keys()
    assert pupil.app.screen.match.bout.turn.ap >= 3
    pupil.key("Space")
    assert isinstance(pupil.app.screen, ArenaDrill)
