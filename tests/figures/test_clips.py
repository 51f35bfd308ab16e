"""Clips join up with one another, and show what the look says."""

import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from game.figures import pose_choice, pose_for_camera
from game.figures.clips import CLIPS, STANCES
from game.figures.items import ITEMS
from game.figures.sprite_spec import Look, Mark, Shot
from game.figures.sprites import draw

SWORDSMAN = Look("murmillo", main="sword", off="scutum", armour=("helmet", "guards"))
ENDS_IN = {
    "lie": ("fall", "hurled", "flung", "slammed", "tossed", "lie attack", "lie hit", "lie use"),
    "kneel": ("yield",),
    "hold": ("seize", "hold punch", "break", "choke", "gouge"),
    "held": ("held strike", "held hit"),
}
DEATHS = "death", "death prone", "death kneeling"


def joints(shot):
    return np.array([origin for _, origin in pose_for_camera.staged(pose_choice.settled(shot)).values()])


def test_the_screens_can_read_the_clips_without_numpy():
    check = "import sys, game.figures.clips, game.figures.sprite_spec; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("name", CLIPS)
def test_every_clip_moves_him(name):
    frames = [joints(Shot(SWORDSMAN, name, frame)) for frame in range(CLIPS[name].frames)]
    assert np.isfinite(frames).all()
    assert np.ptp(frames, axis=0).max() > 0.02


@pytest.mark.parametrize("name", sorted(pose_choice.AIMED))
def test_every_blow_can_rebound_from_a_shield(name):
    soft, firm = (
        joints(Shot(SWORDSMAN, name, CLIPS[name].impact + 2, mark=Mark(-0.3, 0, 1.1, it)))
        for it in (False, True)
    )
    assert np.isfinite(firm).all() and not np.allclose(soft, firm)


@pytest.mark.parametrize("name", [n for n, clip in CLIPS.items() if not clip.loops and n not in DEATHS])
def test_a_clip_ends_where_the_next_begins(name):
    rest = next((loop for loop, clips in ENDS_IN.items() if name in clips), "idle")
    last = Shot(SWORDSMAN, name, CLIPS[name].frames - 1, (1, -1))
    assert np.allclose(joints(last), joints(Shot(pose_choice.shown(last), rest, 0, (1, -1))), atol=0.005)


@pytest.mark.parametrize("stance", STANCES)
@pytest.mark.parametrize("name", ["take parry", "take taunt", "driven", "hit", "lashed", "wheel", "basic"])
def test_a_clip_ends_in_the_stance_that_he_is_holding(name, stance):
    last = Shot(SWORDSMAN, name, CLIPS[name].frames - 1, stance=stance)
    assert np.allclose(joints(last), joints(Shot(SWORDSMAN, stance)), atol=0.005)


@pytest.mark.parametrize("weapon", [None, *ITEMS])
def test_no_two_stances_are_alike_whatever_he_holds(weapon):
    poses = [joints(Shot(Look(main=weapon), stance)) for stance in ("idle", *STANCES)]
    assert min(abs(one - other).max() for one, other in combinations(poses, 2)) > 0.25


@pytest.mark.parametrize("part", ["weapon arm", "hand"])
def test_a_grave_wound_leaves_him_the_use_of_his_arm(part):
    grave = replace(SWORDSMAN, harm=((part, "grave"),))
    assert np.allclose(joints(Shot(grave, "basic", 5)), joints(Shot(SWORDSMAN, "basic", 5)))


@pytest.mark.parametrize("name", DEATHS)
def test_the_dead_lie_flat(name):
    assert joints(Shot(SWORDSMAN, name, CLIPS[name].frames - 1))[:, 2].max() < 0.3


def test_each_weapon_has_a_stance_of_its_own():
    weapons = [name for name in ITEMS if name not in ("scutum", "sica")]
    assert len({pose_choice.pose_at(Shot(Look(main=name), "idle"), 0) for name in weapons}) == len(weapons)


def test_a_missile_leaves_the_hand_that_throws_it_at_the_impact():
    retiarius, impact = Look(main="trident", off="net"), CLIPS["throw"].impact
    assert pose_choice.shown(Shot(retiarius, "throw", impact - 1, left=True)) == retiarius
    assert pose_choice.shown(Shot(retiarius, "throw", impact, left=True)) == Look(main="trident")


def test_a_hurt_leg_takes_a_shorter_step():
    def stride(look):
        return np.ptp([pose_choice.pose_at(Shot(look, "walk"), frame).foot[1] for frame in range(8)])

    assert stride(Look(harm=(("right leg", "wounded"),))) < stride(Look()) / 2


def test_a_broken_arm_hangs_even_when_he_cheers():
    bones = pose_for_camera.staged(Shot(Look(harm=(("shield arm", "broken"),)), "cheer", 2))
    assert bones["hand.L"][1][2] < 1 < 1.7 < bones["hand.R"][1][2]


def test_frames_past_the_end_wrap_in_a_loop_and_stay_in_a_one_shot():
    walk, death = Shot(SWORDSMAN, "walk", 1), Shot(SWORDSMAN, "death", CLIPS["death"].frames - 1)
    assert draw(replace(walk, frame=1 + CLIPS["walk"].frames)) == draw(walk)
    assert draw(replace(death, frame=99)) == draw(death)
