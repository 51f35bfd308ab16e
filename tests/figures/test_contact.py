"""Blows land on the foe and holds take hold of him, measured in the pixels that are drawn."""

from functools import cache

import numpy as np
import pytest

from game.figures import pose_choice, pose_for_camera
from game.figures.clips import CLIPS
from game.figures.contact import mark_on, on_ground
from game.figures.interleaving import interleaved
from game.figures.sprite_spec import Look, Shot
from game.figures.sprites import draw
from game.figures.vectors import rotation
from game.rules.arena.terms import Part
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

NEAR = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
FAR = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 in (abs(x), abs(y))]
STYLES = "basic", "aggressive", "restrained", "targeted", "charge"
MURMILLO = Look("murmillo", main="sword", off="scutum")


def solid(shot):
    return opaque(draw(shot))


def opaque(sprite):
    """Its opaque pixels, from the centre of its tile."""
    width, height = sprite.size
    alpha = np.frombuffer(sprite.rgba, np.uint8).reshape(height, width, 4)[..., 3]
    return np.argwhere(alpha == 255)[:, ::-1] + 0.5 + sprite.offset


@cache
def foe(toward, clip):
    """An unarmed man on the tile, so that nothing but his body can be hit."""
    x, y = toward
    return solid(Shot(Look(), clip, 0, (-x, -y))) + np.array((x * TILE_WIDTH, y * TILE_HEIGHT))


def on_screen(shot, point):
    return pose_for_camera.CAMERA.project(rotation("z", -pose_choice.facing(shot)) @ point)


def gap(pixel, pixels):
    return np.hypot(*(pixels - pixel).T).min()


def point_of(shot):
    return on_screen(shot, pose_for_camera.striking_point(shot, pose_for_camera.staged(shot)))


def blow(look, clip, toward, **how):
    return pose_choice.settled(Shot(look, clip, CLIPS[clip].impact, toward, **how))


def misses(look, clips, places, **how):
    stance = "lie" if how.get("low") else "idle"
    shots = [blow(look, clip, toward, **how) for clip in clips for toward in places]
    return [(shot.clip, shot.toward) for shot in shots if gap(point_of(shot), foe(shot.toward, stance)) > 1.5]


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize("weapon", [None, "dagger", "sword", "axe", "hammer", "spear", "trident", "bow"])
def test_every_blow_lands_at_one_metre(weapon, low):
    assert not misses(Look(main=weapon), pose_choice.BLOWS, NEAR, low=low)


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize("weapon", ["spear", "trident"])
def test_a_spear_lands_at_two_metres(weapon, low):
    assert not misses(Look(main=weapon, off="parma"), (*STYLES, "lie attack"), FAR, low=low)


@pytest.mark.parametrize("lying", NEAR)
def test_a_low_blow_finds_a_man_whichever_way_he_lies(lying):
    body = solid(Shot(Look(), "lie", 0, lying))
    for x, y in NEAR:
        point = point_of(blow(Look(main="sword"), "basic", (x, y), low=True))
        # The blade is wide, and its tip goes on past the point that is measured.
        assert gap(point - (x * TILE_WIDTH, y * TILE_HEIGHT), body) < 6, (x, y)


def test_the_off_hand_lands_its_blows_too():
    assert not misses(Look(main="sword", off="dagger"), STYLES, NEAR, left=True)


def test_a_man_without_his_weapon_arm_strikes_with_the_other():
    maimed = Look(off="sword", harm=(("weapon arm", "severed"),))
    assert blow(maimed, "basic", (1, 0)).left
    assert not misses(maimed, STYLES, NEAR)


@pytest.mark.parametrize("toward", [*NEAR, (2, 1), (0, -2)])
def test_the_spearhead_is_drawn_where_the_blow_is_measured(toward):
    shot = blow(Look(main="spear"), "basic", toward)
    assert gap(point_of(shot), solid(shot)) < 1.5


def test_a_blow_reaches_the_foe_only_at_its_impact():
    idle = Shot(Look(main="sword"), "basic", 0, (1, -1))
    assert gap(point_of(idle), foe((1, -1), "idle")) > 5


@pytest.mark.parametrize("clip", ["hold", "seize", "hold punch", "break", "choke", "gouge"])
def test_the_holder_has_both_hands_on_the_held_man(clip):
    for toward in NEAR:
        shot = Shot(Look("pancratiast"), clip, CLIPS[clip].impact or 0, toward)
        bones = pose_for_camera.staged(shot)
        for hand in ("hand.R", "hand.L"):
            # A fist is three pixels from its centre to its knuckles.
            assert gap(on_screen(shot, bones[hand][1]), foe(toward, "held")) < 3, (toward, hand)


@pytest.mark.parametrize("weapon", [None, "dagger"])
def test_the_held_man_reaches_his_holder(weapon):
    shots = [blow(Look(main=weapon), "held strike", toward) for toward in NEAR]
    assert max(gap(point_of(shot), foe(shot.toward, "hold")) for shot in shots) < 3


def off_the_mark(look, clip, toward, target, part, **how):
    """Pixels on the screen from the striking point to the part, and metres above or below it."""
    mark = mark_on(Shot(MURMILLO, *target, (-int(np.sign(toward[0])), -int(np.sign(toward[1])))), part)
    shot = blow(look, clip, toward, low=target[0] == "lie", mark=mark, **how)
    across, down, up = on_ground(mark)
    pixel = (toward[0] + across) * TILE_WIDTH, (toward[1] + down) * TILE_HEIGHT - up
    height = pose_for_camera.striking_point(shot, pose_for_camera.staged(shot))[2]
    return np.hypot(*(point_of(shot) - pixel)), abs(height - mark.up)


@pytest.mark.parametrize("stance", ["idle", "lie"])
@pytest.mark.parametrize(
    ("weapon", "places"),
    [
        (None, NEAR),
        ("dagger", NEAR),
        ("sword", NEAR),
        ("hammer", NEAR),
        ("spear", NEAR),
        ("trident", FAR[::2]),
    ],
)
def test_a_targeted_blow_lands_on_the_part_aimed_at(weapon, places, stance):
    for toward in places:
        for part in Part:
            pixels, metres = off_the_mark(Look(main=weapon), "targeted", toward, (stance, 0), part.value)
            assert pixels < 6 and metres < 0.07, (toward, part)


@pytest.mark.parametrize(("answer", "part"), [("block", "shield"), ("deflect", "blade")])
def test_a_block_meets_the_shield_and_a_parry_the_blade(answer, part):
    for weapon, clip, places in (
        ("sword", "basic", NEAR),
        ("axe", "aggressive", NEAR),
        ("spear", "charge", FAR),
    ):
        for toward in places:
            pixels, metres = off_the_mark(Look(main=weapon), clip, toward, (answer, 1), part)
            assert pixels < 6 and metres < 0.07, (weapon, toward)


@pytest.mark.parametrize("weapon", [None, "dagger", "spear"])
def test_a_man_on_the_ground_reaches_the_part_that_he_wounds(weapon):
    for part in Part:
        assert off_the_mark(Look(main=weapon), "lie attack", (1, 1), ("idle", 0), part.value)[0] < 8, part


def test_the_off_hand_finds_its_mark_too():
    for part in Part:
        assert off_the_mark(Look(off="sword"), "targeted", (-1, 1), ("idle", 0), part.value, left=True)[0] < 6


@pytest.mark.parametrize("toward", [(1, 0), (-1, 1), (0, -1)])
def test_each_part_is_drawn_where_it_is_marked(toward):
    def pixel(shot, part):
        across, down, up = on_ground(mark_on(shot, part))
        return np.array((across * TILE_WIDTH, down * TILE_HEIGHT - up))

    for clip in "idle", "lie":
        shot = Shot(Look(), clip, 0, toward)
        body = solid(shot)
        assert max(gap(pixel(shot, part.value), body) for part in Part) < 1.5
    heights = [
        mark_on(Shot(Look(), "idle", 0, toward), it).up for it in ("left leg", "groin", "chest", "head")
    ]
    assert heights == sorted(heights)


@pytest.mark.parametrize("toward", [(1, 0), (-1, 0), (1, 1), (-1, -1)])
def test_each_grappler_hides_some_of_the_other(toward):
    x, y = toward
    holder, held = draw(Shot(Look(), "hold", 0, toward)), draw(Shot(Look(), "held", 0, (-x, -y)))
    for one, other, way in (holder, held, 1), (held, holder, -1):
        left = interleaved(one, other, (way * x * TILE_WIDTH, way * y * TILE_HEIGHT))
        assert 0.5 * len(opaque(one)) < len(opaque(left)) < len(opaque(one)) - 10


@pytest.mark.parametrize(
    ("weapon", "clip", "other"),
    [(None, "hold punch", "held"), (None, "held strike", "hold"), ("dagger", "held strike", "hold")],
)
def test_a_grappler_strikes_at_the_part_without_leaving_the_hold(weapon, clip, other):
    for toward in NEAR:
        for part in "head", "chest", "groin":
            assert off_the_mark(Look(main=weapon), clip, toward, (other, 0), part)[0] < 8, (toward, part)
