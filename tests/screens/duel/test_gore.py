"""The gore switch, in pictures and in words."""

import pygame
import pytest

from game.figures.palette import RAMPS
from game.rules.arena.events import Hurt, Wounded
from game.rules.arena.terms import Cause, Harm, Part
from game.stage.particles import BLOOD_REDS
from tests.sketch import b

REDS = [*BLOOD_REDS, *(tuple(bytes.fromhex(tone)) for tone in RAMPS["blood"].split()[2:])]


def maim(duel):
    presenter = duel.screen.runner.presenter
    presenter.play([Hurt(b, Cause.BLOW, 6, 10), Wounded(b, Part.WEAPON_ARM, Harm.SEVERED, 3, 0)])
    duel.pilot.wait(1)


def blood_on_show(duel):
    picture = pygame.Surface((1280, 720))
    duel.screen.stage.draw(picture, 1, 1)
    return sum(pygame.mask.from_threshold(picture, red, (1, 1, 1, 255)).count() for red in REDS)


@pytest.mark.parametrize("gore", [True, False])
def test_a_lost_arm_is_bloody_only_with_gore_on(table, gore):
    duel = table(".Ab..")
    duel.pilot.app.adjust(gore=gore)
    maim(duel)
    assert (blood_on_show(duel) > 0) == gore
    assert bool(duel.screen.stage.debris) == gore
    assert ("severed" in duel.words) == gore
    assert ("weapon arm lost" in duel.words) != gore


def test_turning_gore_off_cleans_up_what_was_shed(table):
    duel = table(".Ab..")
    maim(duel)
    duel.pilot.app.adjust(gore=False)
    assert blood_on_show(duel) == 0
    assert not duel.screen.stage.debris
    assert "severed" not in duel.words
