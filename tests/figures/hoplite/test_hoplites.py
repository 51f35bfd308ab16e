from itertools import product

import numpy as np
import pytest

from game.figures.hoplite.blazons import BLAZONS, blazon
from game.figures.hoplite.clips import CLIPS, LOOSE
from game.figures.hoplite.dyeing import Hoplite, badge, dyed
from game.figures.hoplite.undyed import undyed_clip

ARGIVE = Hoplite("argos", "blue", "corinthian", "linen")
PERSIAN = Hoplite("persia", "red", "none", "none", archer=True)


def pixels(sprite):
    return np.frombuffer(sprite.rgba, np.uint8).reshape(sprite.size[1], sprite.size[0], 4).astype(int)


@pytest.fixture(scope="module")
def standing():
    return undyed_clip("stand", "spear", 1)[0]


def test_every_helmet_cuirass_and_wound_shows(standing):
    kits = list(product(("corinthian", "pilos", "none"), ("bronze", "linen", "none"), (False, True)))
    men = [ARGIVE._replace(helmet=helmet, cuirass=cuirass, hurt=hurt) for helmet, cuirass, hurt in kits]
    assert len({dyed(standing, man).rgba for man in men}) == len(kits)


def test_every_city_has_a_shield_of_its_own(standing):
    assert len({dyed(standing, ARGIVE._replace(city=city)).rgba for city in BLAZONS}) == len(BLAZONS)
    assert len({badge(city, "red").rgba for city in BLAZONS}) == len(BLAZONS)


@pytest.fixture(scope="module")
def archer():
    return undyed_clip("stand", "spear", 1, archer=True)[0]


def test_an_archers_kit_wound_and_people_show(archer):
    kits = product(("pilos", "none"), ("bronze", "linen", "none"), (False, True), ("persia", "saka"))
    men = [PERSIAN._replace(helmet=a, cuirass=b, hurt=c, city=d) for a, b, c, d in kits]
    assert len({dyed(archer, man).rgba for man in men}) == len(men)


def test_an_archer_has_an_arrow_on_the_string_until_he_looses():
    shoot = CLIPS["shoot"]
    nocked = [bool(frame.pose.pull) for frame in shoot.frames("spear")]
    assert nocked == [number / shoot.rate < LOOSE for number in range(shoot.length)]


def test_a_general_alone_wears_violet(standing, archer):
    for frame, man in (standing, ARGIVE), (archer, PERSIAN):
        for general in False, True:
            red, green, blue, _ = pixels(dyed(frame, man._replace(general=general))).T
            assert (((blue > red + 30) & (red > green + 20)).sum() > 100) == general


@pytest.mark.parametrize("city", [city for city in BLAZONS if city != "sparta"])
def test_every_shield_shows_its_side(standing, city):
    red, blue = (pixels(dyed(standing, ARGIVE._replace(city=city, colour=it))) for it in ("red", "blue"))
    assert (red != blue).any(-1).take(standing.face).mean() > 0.15


def test_no_other_city_borrows_the_lambda():
    assert BLAZONS["sparta"] not in {blazon(f"city {number}") for number in range(200)}


def test_a_spartan_wears_red_whatever_his_army_does(standing):
    seen = pixels(dyed(standing, ARGIVE._replace(city="sparta")))
    red, green, blue = seen[seen[..., 3] > 0].T[:3]
    assert (red > 2 * green).mean() > 0.3
    assert (blue > red + 40).mean() < 0.01


def test_the_weapon_in_his_hand_shows():
    widths = [
        undyed_clip("strike high", weapon, 0)[1].layers.shape[-1] for weapon in ("spear", "sword", "unarmed")
    ]
    assert widths == sorted(set(widths), reverse=True)


def test_only_clear_pixels_are_black_so_black_can_be_keyed_out(standing):
    seen = pixels(dyed(standing, ARGIVE._replace(city="athens", helmet="none")))
    assert ((seen[..., :3].sum(-1) == 0) == (seen[..., 3] == 0)).all()


@pytest.mark.parametrize("weapon", ["sword", "unarmed"])
def test_a_clip_is_as_long_with_any_weapon(weapon):
    assert {name: len(clip.frames(weapon)) for name, clip in CLIPS.items()} == {
        name: clip.length for name, clip in CLIPS.items()
    }


@pytest.mark.parametrize("name", [name for name in CLIPS if name.startswith("die")])
def test_a_death_ends_on_the_ground_in_blood(name):
    last = CLIPS[name].frames("spear")[-1]
    assert last.blood and last.pose.hip[2] < 0.2
