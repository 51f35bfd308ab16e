"""The stage and the presenter, with no screen."""

from functools import cache

import numpy as np
import pygame
import pytest
from game.rules.phalanx.line import contacts, file_at

from game.ai.phalanx.generals import play_out
from game.engine.page import page
from game.engine.timestep import STEP
from game.engine.worker import Worker
from game.figures.hoplite.clips import CLIPS
from game.rules.dice import outcomes
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.blow import strike
from game.rules.phalanx.positions import spots
from game.rules.phalanx.terms import Effect, Weapon
from game.stage.phalanx.blow_styles import beats
from game.stage.phalanx.ground import read_field
from game.stage.phalanx.hoplite_sprites import LONGEST_CLIP
from game.stage.phalanx.positions import HEADING, tile
from game.stage.phalanx.presenter import Presenter
from game.stage.phalanx.stage import Stage
from game.stage.presenter import SPEEDS
from game.stage.sprite_cache import SpriteCache
from game.storage.battles import read_battle, shipped_battles


@cache
def fought(name, seed=2):
    return play_out(read_battle(name).setup(seed), ("veteran", "random"), seed)


def presenting(battle):
    return Presenter(Stage(battle, read_field("plain"), SpriteCache(Worker(inline=True))), battle)


def perform(presenter, events):
    presenter.play(events)
    steps = 0
    while presenter.busy:
        presenter.step()
        steps += 1
    return steps * STEP


def wait(presenter, seconds):
    for _ in range(round(seconds / STEP)):
        presenter.step()


def assert_shows(stage, battle):
    """Checked against the rules' own positions, man by man."""
    actors, fresh = stage.actors, presenting(battle).stage
    for spot in spots(battle):
        man = spot.man.id
        assert actors.down[man] == spot.dead
        if not spot.dead and not battle.contingents[spot.contingent].fled:
            assert actors.place(man) == pytest.approx(tile(spot.column, spot.row, spot.facing), abs=0.06)
            assert actors.heading[man] == HEADING[spot.facing] and not actors.gone[man]
            assert (
                stage.hoplite_sprites.looks[actors.looks[man, 0]]
                == fresh.hoplite_sprites.looks[fresh.actors.looks[man, 0]]
            )


@pytest.mark.parametrize(("name", "seed"), [("sparta", 2), ("sparta", 5), ("leuctra", 2)])
def test_after_every_round_each_man_stands_where_the_rules_have_him(name, seed):
    match = fought(name, seed)
    presenter = presenting(match.rounds[0].before)
    for _, events, after in match.rounds:
        perform(presenter, events)
        assert presenter.battle == after
        assert_shows(presenter.stage, after)


def test_the_light_is_on_the_front_men_of_the_files_that_fight():
    match = fought("leuctra")
    presenter = presenting(match.rounds[0].before)
    assert not presenter.stage.actors.shaded.any()
    _, events, after = match.rounds[0]
    perform(presenter, events)
    fighters = {file_at(after, place).men[0].id for pair in contacts(after) for place in pair}
    for actors in presenter.stage.actors, presenting(after).stage.actors:
        assert set(np.flatnonzero(~actors.shaded & ~actors.down)) == fighters


@pytest.mark.parametrize("name", ["sparta", "leuctra"])
def test_the_camera_keeps_the_fighting_between_the_panels_though_the_charge_is_skipped(name):
    match = fought(name)
    presenter = presenting(match.rounds[0].before)
    stage = presenter.stage
    for _, events, after in match.rounds[:5]:
        presenter.play(events)
        presenter.skip()
        for _ in range(60):
            stage.camera.step()
        fighters = [file_at(after, first).men[0].id for first, _ in contacts(after)]
        x, y = stage.actors.feet(stage.camera.view(1))[fighters].T
        assert abs(np.median(x[abs(y - 400) < 250]) - 600) < 130


def test_no_shadow_is_drawn_for_a_man_whose_picture_has_not_come(pilot, monkeypatch):
    stage = presenting(read_battle().setup(1).battle).stage
    monkeypatch.setattr(stage.hoplite_sprites, "ready", lambda *_: False)
    picture = pygame.Surface((1280, 720))
    stage.actors.draw(picture, stage.camera.view(1), 1, 0, (90, 90, 90), {})
    assert not pygame.surfarray.array3d(picture).any()


def test_any_state_can_be_shown_at_once_in_the_middle_of_anything():
    match = fought("sparta")
    presenter = presenting(match.rounds[0].before)
    for before, events, after in reversed(match.rounds):
        presenter.seek(before)
        presenter.play(events)
        wait(presenter, 0.9)
        presenter.seek(after)
        wait(presenter, 3)
        assert not presenter.busy
        assert_shows(presenter.stage, after)


def test_speed_changes_how_long_it_takes_and_nothing_else():
    before, events, _ = fought("sparta").rounds[0]
    lengths, shown = [], []
    for speed in SPEEDS:
        presenter, seen = presenting(before), []
        presenter.speed = speed
        presenter.told = presenter.landed = lambda _, what, seen=seen: seen.append(what)
        lengths.append(perform(presenter, events) * speed)
        shown.append(seen)
    assert all(seen == shown[0] for seen in shown)
    assert [it for it in shown[0] if isinstance(it, ev.Event)] == events
    assert lengths == pytest.approx([lengths[0]] * len(SPEEDS), rel=0.02)


def test_skipping_tells_every_event_once():
    match = fought("sparta")
    presenter, told = presenting(match.setup.battle), []
    presenter.told = lambda _, event: told.append(event)
    presenter.play(match.events)
    wait(presenter, 11)
    presenter.skip()
    assert told == match.events
    assert_shows(presenter.stage, match.battle)


def test_every_blow_is_acted_and_ends_in_a_death_only_if_it_kills():
    for weapon in Weapon:
        for blow, _ in outcomes(lambda dice, weapon=weapon: strike(dice, weapon, Kit(), False, True)):
            acted = beats(blow)
            assert {clip for beat in acted for clip in (beat.move, beat.answer) if clip} <= CLIPS.keys()
            assert (acted[-1].answer or "").startswith("die") == (blow.effect is Effect.DEAD)
            assert (acted[-1].answer == "lose weapon") == (blow.effect is Effect.RUINED)
    assert max(clip.length for clip in CLIPS.values()) <= LONGEST_CLIP


@pytest.mark.parametrize("name", shipped_battles())
def test_the_widest_view_holds_every_man(pilot, name):
    stage = presenting(read_battle(name).setup(1).battle).stage
    assert all(page().holds(foot) for foot in stage.actors.feet(stage.camera.view(1)))


def test_the_armies_are_drawn_in_their_colours_at_every_zoom(pilot):
    battle = read_battle().setup(1).battle
    stage, picture = presenting(battle).stage, pygame.Surface((1280, 720))
    spartan = battle.contingents[3].files[9].men[3].id
    for zoom in stage.camera.zooms:
        stage.look(stage.actors.place(spartan), zoom)
        stage.draw(picture)
        x, y = stage.actors.feet(stage.camera.view(1))[spartan].astype(int)
        red, green, blue = pygame.surfarray.array3d(picture)[x - 30 : x + 30, y - 100 : y].astype(int).T
        assert np.mean(red > 1.6 * green) > 0.1, zoom
        assert not np.any(red + green + blue == 0), "a sprite's key shows"


def test_a_calm_camera_watches_the_charge_from_one_place(pilot):
    pilot.app.adjust(camera="calm")
    before, events, _ = fought("sparta").rounds[0]
    presenter, framings = presenting(before), set()
    presenter.play(events)
    presenter.step()
    while presenter.charging:
        framings.add(presenter.stage.camera.goal)
        presenter.step()
    assert len(framings) == 1
