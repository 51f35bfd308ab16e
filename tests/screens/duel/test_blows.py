"""Contact, weight and falls as the presenter acts them out, and what they leave on the sand."""

import math
from itertools import count

import pygame
import pytest

from game.figures import pose_choice, pose_for_camera
from game.figures.contact import on_ground
from game.figures.sprite_spec import Mark
from game.figures.vectors import rotation
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.footwork import Move
from game.rules.arena.grapple import Throw
from game.rules.arena.terms import Guard, Part, Style
from game.stage.arena.actor import look_of
from game.stage.arena.tracks import Tracks
from game.stage.particles import BLOOD_REDS
from tests.screens.duel.test_acting import BOLD, CUT, SWORDS, Show
from tests.sketch import HIT, MISS, NO_WOUND, A, b, bout, holding, man, weighed, wounded


@pytest.fixture
def show(pilot):
    return lambda now: Show(pilot.app.sprites, now)


def each_step(seen, look):
    """What `look` gives after every step from now on."""
    found, step = [], seen.step
    seen.step = lambda: (step(), found.append(look()))
    return found


def weapon_point(actor):
    shot = pose_choice.settled(actor._shot(int(actor.frame)))
    point = pose_for_camera.striking_point(shot, pose_for_camera.staged(shot))
    across, down, up = on_ground(Mark(*rotation("z", -pose_choice.facing(shot)) @ point))
    return (actor.place[0] + across, actor.place[1] + down), up


@pytest.mark.parametrize("picture", ["Ab", "b\nA", ".A\nb."])
@pytest.mark.parametrize("meets", ["head", "left leg", "shield", "blade"])
def test_blood_and_sparks_start_at_the_point_of_the_weapon(show, picture, meets):
    now, action = bout(picture, A=man("sword"), b=man("sword", "scutum")), Attack(b, "sword")
    if meets == "shield":
        faces = (weighed(now, action).chance + 1,)
    elif meets == "blade":
        now, faces = now.with_fighter(b, guard=Guard.PARRY), (MISS, MISS)
    else:
        action, faces = Attack(b, "sword", Style.TARGETED, Part(meets)), (HIT, 4)
    seen, bursts = show(now), []
    actor, effects = seen.stage.actors[A], seen.stage.effects
    effects.sparks = lambda place, way, height, count=0: bursts.append((place, height, *weapon_point(actor)))
    effects.blood = lambda place, way, count, height: effects.sparks(place, way, height)
    seen.play(action, *faces)
    place, height, point, point_height = bursts[0]
    assert math.dist(place, point) < 0.1
    assert height == pytest.approx(point_height, abs=4)
    assert {"head": height > 65, "left leg": height < 32}.get(meets, 35 < height < 75)


def test_a_hammer_is_slower_and_heavier_than_a_dagger(show):
    def blow(weapon, rolled):
        seen = show(bout("Ab.", A=man(weapon), b=man(CON=1)))
        steps = each_step(seen, lambda: (seen.stage.frozen, seen.stage.actors[b].seen_at(1)[0] - 1.5))
        seen.play(Attack(b, weapon), HIT, rolled, NO_WOUND)
        stops, knocks = zip(*steps, strict=True)
        return stops.index(max(stops)), max(stops), max(knocks)

    assert all(heavy > 1.5 * light for heavy, light in zip(blow("hammer", 5), blow("dagger", 4), strict=True))


def test_a_slain_mans_shield_is_never_both_on_his_arm_and_on_the_sand(show):
    seen = show(bout("Ab.", A=man("sword"), b=man("sword", "scutum")).with_fighter(b, health=1))
    actor = seen.stage.actors[b]

    def shields():
        actor.cutout(1)
        drawn = actor._figure.seen[1].look
        return (drawn.off == "scutum") + sum(it.item.shape == "scutum" for it in seen.stage.bout.sand)

    steps = each_step(seen, shields)
    seen.play(Attack(b, "sword"), HIT, 4, NO_WOUND, NO_WOUND)
    assert set(steps) == {1}
    assert len(seen.stage.bout.sand) == 2


HELD = holding(bout("^Ab\n.d."), A, b)
FALLS = {
    "thrown": (HELD, Throw()),
    "thrown to a tile": (HELD, Throw((0, 1))),
    "thrown on spikes": (HELD, Throw((0, 0))),
    "killed by a throw": (HELD.with_fighter(b, health=1), Throw()),
    "killed by an aimed throw": (HELD.with_fighter(b, health=1), Throw((0, 1))),
    "pushed into a wall": (bout("Ab#", A=man(STR=5), b=man(CON=1)), Push(b), HIT, 2),
    "driven into a man": (bout("Abd", **SWORDS), BOLD, *CUT),
    "driven on to spikes": (bout("Ab^", **SWORDS), BOLD, *CUT),
    "killed by a wall": (bout("Ab#\nd..", **SWORDS).with_fighter(b, health=6), BOLD, *CUT),
    "cut down": (bout("Ab\nd.", **SWORDS).with_fighter(b, health=1), BOLD, *CUT),
    "lamed and slammed": (bout("Ab#", A=man("sword", STR=6), b=man(CON=1)), BOLD, HIT, 8, HIT, 3),
}


@pytest.mark.parametrize(("how", "late"), [*((it, "hurl") for it in FALLS), ("thrown", "hurled")])
def test_a_man_falls_once_even_if_frames_come_late(show, pilot, monkeypatch, how, late):
    now, *played = FALLS[how]
    asked = count()
    monkeypatch.setattr(
        pilot.app.sprites, "ready", lambda shots: shots[0][1].clip != late or next(asked) % 4 == 0
    )
    seen = show(now)
    heights = each_step(seen, lambda: seen.stage.actors[b].spot("belly")[1])
    seen.play(*played)
    landed = next(step for step, height in enumerate(heights) if height < 14)
    assert max(heights[landed:]) < 20


def test_a_man_near_his_end_is_tired_and_gashed(show, pilot):
    now = bout("A.b").with_fighter(b, health=8)
    assert [(it.resting, it.look.gashes) for it in show(now).stage.actors] == [("idle", 0), ("tired", 2)]
    pilot.app.adjust(gore=False)
    assert look_of(now.fighters[b]).gashes == 0


@pytest.mark.parametrize("gore", [True, False])
def test_a_walker_leaves_footprints_and_with_gore_on_his_blood(show, pilot, gore):
    pilot.app.adjust(gore=gore)
    seen, decals = show(wounded(bout("A....b"), A, Part.LEFT_LEG).with_fighter(A, bleeding=2)), []
    seen.stage.tracks = Tracks(lambda art, x, y: decals.append((art, x)))
    seen.play(Move((2, 0)))
    assert [round(x) for _, x in decals] == [1, 2]
    reds = (pygame.mask.from_threshold(art, red, (1, 1, 1, 255)) for art, _ in decals for red in BLOOD_REDS)
    assert any(mask.count() for mask in reds) == gore
