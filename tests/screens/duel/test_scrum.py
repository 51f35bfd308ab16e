"""A crowd of men can be pointed at and read."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.theme import GOLD
from game.rules.arena.bout import Lying
from game.rules.arena.footwork import Move
from game.stage.arena.actor import centre
from game.stage.arena.outlines import solid
from game.stage.arena.stage import Stage, backdrop_for
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.screens.duel.conftest import changed
from tests.sketch import A, b, bout

HELMET, CHEST, BELT = 74, 56, 38
FILE = "......\n...c..\n......\n..Ab..\n......"
FOE, BEHIND = (3, 3), (3, 2)


def point(game, tile, up=0, right=0):
    """So many art pixels from the middle of a tile."""
    (x, y), zoom = game.spot(tile), game.screen.stage.camera.zoom
    game.pilot.hover(at := (x + right * zoom, y - up * zoom))
    return at


def cursor(game):
    return game.screen.orders.intent.cursor


def drawn(stage, marks=None):
    stage.camera.look_at(centre(stage.bout.actor.at), 1, at_once=True)
    stage.draw(picture := pygame.Surface((1280, 720)), 1, 1, marks)
    return picture


def figure(stage, who):
    """The pixels of the picture that are his."""
    art, (x, y) = stage.actors[who].cutout(1), stage.actors[who].place
    whole = pygame.Mask((1280, 720))
    whole.draw(solid(art), art.at(stage.camera.view(1).point(x + stage.scrum.asides[who], y)))
    return whole


def differences(one, other):
    mask = pygame.mask.from_threshold(one, 0, (60, 60, 60, 255), other)
    mask.invert()
    return mask


def coloured(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (8, 8, 8))


def test_a_helmet_or_a_chest_picks_its_man_whoever_stands_behind(table):
    game = table(FILE, b="murmillo")
    for up in HELMET, CHEST, BELT:
        point(game, (3, 1))
        point(game, (3, 1), CHEST)
        assert cursor(game) == (3, 1)
        point(game, FOE, up)
        assert cursor(game) == FOE


def test_most_of_the_tile_behind_a_foe_can_be_clicked_and_he_fades_to_show_it(table):
    game, kept = table(FILE, b="murmillo"), []
    for right in range(-26, 27, 4):
        point(game, (5, 0))
        point(game, BEHIND, right=right)
        kept.append(cursor(game) == BEHIND)
    assert sum(kept) > len(kept) / 2
    at = point(game, BEHIND, right=18)
    game.pilot.app.frame(0)
    game.pilot.wait(0.2)
    assert game.screen.stage.scrum.fades == [0, 1, 0]
    game.pilot.click(at)
    assert game.actions == [Move(BEHIND)]


def test_a_shield_keeps_to_its_man_when_the_pointer_comes_from_him(table):
    game = table(FILE, b="murmillo")
    point(game, FOE, CHEST)
    point(game, FOE, BELT, -17)
    assert cursor(game) == FOE


def test_his_own_helmet_hides_no_ground_and_strikes_nobody(table):
    game = table("b..\n...\nA..\n...", A="murmillo")
    point(game, (0, 2), HELMET)
    assert cursor(game) == (0, 2)
    point(game, (0, 2), CHEST)
    assert cursor(game) == (0, 1)


def test_the_target_is_seen_whole_and_no_mark_lies_over_any_man(table):
    game = table("......\n..bc..\n.AdE..\n......", A="murmillo")
    stage = game.screen.stage
    for tile, up in ((2, 1), HELMET), ((0, 1), 0), ((1, 2), 0):
        point(game, tile, up)
        game.pilot.app.frame(0)
        game.pilot.wait(0.2)
        marks = game.screen._hud.marks
        changes = differences(drawn(stage, marks), drawn(stage))
        assert changes.count() > 500
        if marks.target is not None:
            assert (marks.target, stage.scrum.fades) == (b, [0, 0, 0, 1, 0])
        for who in (b,) if marks.target is not None else (A, 2, 4):
            assert changes.overlap_area(figure(stage, who), (0, 0)) == 0


def test_in_a_duel_neither_man_hides_the_other(pilot):
    now = bout(".b.\n.A.\n...", A="murmillo", b="murmillo")
    stage = Stage(now, backdrop_for(now.grid, None), pilot.app.sprites)
    far = figure(stage, b)
    assert far.overlap_area(figure(stage, A), (0, 0)) < far.count() / 4
    stage.scrum.pointed_at = now.fighters[b].at
    stage.step()
    assert stage.scrum.fades == [0, 0]
    stage.scrum.pointed_at = None
    stage.cut_to(now.with_fighter(b, prone=True))
    for _ in range(10):
        stage.step()
    assert stage.scrum.fades == [1, 0]


def test_no_bar_crosses_a_man_and_a_hidden_thing_has_its_pin(pilot):
    now = bout("......\n.Ab...\n.Cd...\n.Ef*..\n......")
    stage = Stage(now, backdrop_for(now.grid, None), pilot.app.sprites)
    plain = drawn(stage)
    stage.cut_to(replace(now, fighters=tuple(replace(it, health=21) for it in now.fighters)))
    bars = differences(drawn(stage), plain)
    assert len(bars.connected_components(8)) >= 4
    assert not any(bars.overlap(figure(stage, who), (0, 0)) for who in range(6))
    net = bout("Ab", A="retiarius").actor.off
    for tile in (1, 0), (2, 2), (3, 2):
        stage.cut_to(replace(now, sand=(Lying(tile, net),)))
        assert coloured(drawn(stage), GOLD).count() > coloured(plain, GOLD).count() + 15


def test_the_turn_strip_shows_health(table):
    game = table("A.b.c", change=changed(b={"health": 7}))
    faces = [game.pilot.widget(f"order {place}").face for place in range(3)]
    assert [it.args[-1] for it in faces] == [((25, 25), (7, 25), (25, 25))[it] for it in game.bout.order]


@pytest.mark.parametrize("arena", shipped_maps())
def test_in_greyscale_red_is_edged_dark_and_blue_pale(pilot, arena):
    path, now = shipped_maps()[arena], bout("A.b\nC.d")
    now = replace(now, grid=read_layout(path).grid)
    for who in range(4):
        now = now.with_fighter(who, at=(10 + 2 * who, 11 if arena == "night" else 12 + 3 * (arena == "ruin")))
    stage = Stage(now, backdrop_for(now.grid, path), pilot.app.sprites)
    grey = pygame.transform.grayscale(drawn(stage))
    values = []
    for who in range(4):
        edge = figure(stage, who)
        for way in (1, 0), (-1, 0):
            edge.draw(figure(stage, who), way)
        edge.erase(figure(stage, who), (0, 0))
        pixels = edge.to_surface(setsurface=grey.convert_alpha(), unsetcolor=(0, 0, 0, 0))
        values.append(pygame.transform.average_color(pixels, consider_alpha=True)[0])
    assert min(values[1::2]) > max(values[::2]) + 80
