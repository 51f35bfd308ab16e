import pygame
import pytest
from pygame import KSCAN_A, KSCAN_BACKSPACE, KSCAN_DELETE, KSCAN_END, KSCAN_HOME, KSCAN_LEFT, KSCAN_RIGHT

from game.screens.title.screen import Title

CTRL, CMD, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


@pytest.fixture
def name(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.enter("duel")
    setup = pilot.app.screen
    pilot.tab_to("1 name")
    pilot.key(KSCAN_A, mod=CTRL)
    pilot.type("Verus")
    return lambda: setup.roster[1][0].name


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ([(KSCAN_A, CTRL)], "Ann"),
        ([(KSCAN_A, CMD)], "Ann"),
        ([(KSCAN_HOME, 0)], "AnnVerus"),
        ([(KSCAN_HOME, 0), (KSCAN_DELETE, 0), (KSCAN_RIGHT, 0)], "eAnnrus"),
        ([(KSCAN_HOME, 0), (KSCAN_BACKSPACE, 0), (KSCAN_LEFT, 0), (KSCAN_END, 0)], "VerusAnn"),
        ([(KSCAN_LEFT, 0), (KSCAN_BACKSPACE, 0)], "VerAnns"),
        ([(KSCAN_LEFT, SHIFT), (KSCAN_LEFT, SHIFT)], "VerAnn"),
        ([(KSCAN_LEFT, 0), (KSCAN_HOME, SHIFT)], "Anns"),
        ([(KSCAN_A, CTRL), (KSCAN_LEFT, 0)], "AnnVerus"),
        (
            [(KSCAN_A, CTRL), (pygame.KSCAN_X, CTRL), (pygame.KSCAN_V, CTRL), (pygame.KSCAN_V, CMD)],
            "VerusVerusAnn",
        ),
    ],
)
def test_editing(pilot, name, keys, result):
    for key, mod in keys:
        pilot.key(key, mod=mod)
    pilot.type("Ann")
    assert name() == result


@pytest.mark.parametrize(
    ("key", "mod", "text", "result"),
    [
        (pygame.K_SPACE, pygame.KMOD_LALT, " ", "VerusAnn"),
        (pygame.K_q, pygame.KMOD_LALT, "q", "VerusAnn"),
        (pygame.K_o, pygame.KMOD_RALT | CTRL, "ó", "VerusóAnn"),
    ],
)
def test_a_chord_never_types_its_bare_key(pilot, name, key, mod, text, result):
    pilot.post(pygame.KEYDOWN, scancode=pygame.KSCAN_O, key=key, mod=mod)
    pilot.type(text + "Ann")
    assert name() == result


def test_a_click_places_the_caret(pilot, name):
    box = pilot.widget("1 name").box
    pilot.click((box.x + 4, box.centre[1]))
    pilot.type("A")
    assert name() == "AVerus"


def test_a_paste_is_one_line_and_never_pushes_out_what_is_there(pilot, name):
    pygame.scrap.put_text("A\r\nb\t" + "c" * 500)
    pilot.key(KSCAN_HOME)
    pilot.key(pygame.KSCAN_V, mod=CTRL)
    assert name() == "A b " + "c" * (pilot.widget("1 name").entry.limit - 9) + "Verus"


def test_a_paste_that_the_font_cannot_show_is_refused(pilot, name):
    pygame.scrap.put_text("漢")
    pilot.key(KSCAN_A, pygame.KSCAN_V, mod=CTRL)
    assert (name(), "font" in pilot.app.notice) == ("Verus", True)


def test_a_refused_letter_leaves_the_caret_where_it_was(pilot, name):
    pilot.tab_to("seed")
    pilot.type("13")
    pilot.key(KSCAN_LEFT)
    pilot.type("x2")
    assert pilot.widget("seed").entry.text == "123"


def test_a_gamepad_types_a_name(pilot, name):
    pilot.pad(
        "A", *["RT"] * 5, "Down", "A", "Down", *["Right"] * 5, "A", "A", "Y", "A", "LB", "LB", "RT", "B"
    )
    assert (name(), pilot.app.screen.focus) == ("An N", "1 name")
