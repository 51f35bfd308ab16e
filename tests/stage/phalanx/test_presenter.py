"""The stage and the presenter, with no screen."""

from functools import cache

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import play_out
from game.engine.page import page
from game.engine.theme import Box
from game.engine.timestep import STEP
from game.engine.worker import Worker
from game.figures.hoplite.clips import CLIPS, LOOSE
from game.rules.dice import SeededDice, outcomes
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.blow import strike
from game.rules.phalanx.events import Scene
from game.rules.phalanx.field import Field
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.orders import usual
from game.rules.phalanx.played import Played
from game.rules.phalanx.positions import spots
from game.rules.phalanx.terms import DOWN, LEFT, RIGHT, SIDES, Effect, Gait, Reason, Troops, Weapon
from game.rules.phalanx.terrain import Area
from game.stage.cues import Cue
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.blow_styles import beats
from game.stage.phalanx.director import CRASH
from game.stage.phalanx.ground import read_field
from game.stage.phalanx.hoplite_sprites import LONGEST_CLIP
from game.stage.phalanx.particles import FLIGHT
from game.stage.phalanx.positions import AHEAD, HEADING, tile
from game.stage.phalanx.presenter import Presenter
from game.stage.phalanx.stage import Stage
from game.stage.presenter import SPEEDS
from game.stage.sprite_cache import SpriteCache
from game.storage.battles import read_battle, shipped_battles


@cache
def fought(name, seed=2):
    return play_out(read_battle(name).setup(seed), ("random", "random"), seed)


@cache
def plain():
    """The first four rounds of the default battle, as it is drawn up and with nobody's orders."""
    match = Match(read_battle().setup(1), 1)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    for _ in range(4):
        field = Field(match.battle)
        for side in SIDES:
            match.order(side, [usual(field, it) for it in field.blocks if it.side == side])
        match.advance()
    return match.rounds


def the_charge():
    return plain()[2]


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
            # The second of two men in a metre stands at the back of it.
            crowded = battle.contingents[spot.contingent].files[spot.file].station.crowded
            behind = AHEAD[HEADING[spot.facing]] * 0.5 * (crowded and spot.rank % 2)
            assert actors.place(man) == pytest.approx(
                tile(spot.column, spot.row, spot.facing) - behind, abs=0.06
            )
            assert actors.heading[man] == fresh.actors.heading[man] and not actors.gone[man]
            # Only a man with a spear at his side or his back turns from his file's facing.
            assert actors.heading[man] == HEADING[spot.facing] or not actors.shaded[man]
            assert (
                stage.hoplite_sprites.looks[actors.looks[man, 0]]
                == fresh.hoplite_sprites.looks[fresh.actors.looks[man, 0]]
            )


@pytest.mark.parametrize(("name", "seed"), [("sparta", 2), ("leuctra", 2)])
def test_after_every_round_each_man_stands_where_the_rules_have_him(name, seed):
    match = fought(name, seed)
    presenter = presenting(match.rounds[0].before)
    for _, events, after in match.rounds:
        perform(presenter, events)
        assert presenter.battle == after
        assert_shows(presenter.stage, after)


def test_the_light_is_on_the_front_men_of_the_files_that_fight():
    before, events, after = the_charge()
    presenter = presenting(before)
    assert not presenter.stage.actors.shaded.any()
    perform(presenter, events)
    fronts = {file.men[0].id for it in after.contingents for file in it.files if file.station.fighting}
    for actors in presenter.stage.actors, presenting(after).stage.actors:
        assert set(np.flatnonzero(~actors.shaded & ~actors.down)) == fronts


@pytest.mark.parametrize("skipped", [False, True])
def test_a_round_ends_on_the_overview_and_the_camera_then_stays_still(skipped):
    presenter = presenting(plain()[0].before)
    stage = presenter.stage
    stage.standards.room = room = Box(300, 50, 680, 620)
    for _, events, _ in plain():
        presenter.play(events)
        presenter.skip() if skipped else perform(presenter, [])
        framing = stage.camera.goal
        wait(presenter, 1)
        assert stage.camera.goal == framing and stage.fits(room)


def test_the_crash_is_seen_from_close_by_unless_the_player_has_the_camera():
    before, events, _ = the_charge()
    for directing in True, False:
        presenter, zooms = presenting(before), set()
        presenter.directing, framing = directing, presenter.camera.goal
        presenter.play(events)
        while presenter.busy:
            presenter.step()
            if presenter.camera.tremor > 10:
                zooms.add(presenter.camera.zoom)
        assert zooms == {CRASH} if directing else presenter.camera.goal == framing


def test_the_overview_leaves_out_the_fled_and_those_far_from_the_fighting():
    battle = the_charge().after
    stage, area = presenting(battle).stage, battle.contingents[0].area
    far = area._replace(top=area.top + 200, bottom=area.bottom + 200)
    for fled in False, True:
        assert (
            stage.extent(battle.with_contingent(0, area=far, fled=fled)).width <= stage.extent(battle).width
        )


def test_rounds_do_not_drag():
    presenter = presenting(plain()[0].before)
    first, second, charge, fight = (perform(presenter, it.events) for it in plain())
    assert first < 2.6 and second < 2.6 and charge < 9 and fight < 4.8


def turning(battle, facing, gait):
    """The first contingent turns by itself, far from anybody."""
    scene = Scene(battle, SeededDice(1))
    fray = Played(scene, {})
    block = fray.blocks[0]
    area = block.area if facing is DOWN else Area(-30, 0, -30 + block.depth, block.files)
    block.stand(area, facing)
    fray.moved({0: gait})
    return scene


@pytest.mark.parametrize("facing", [LEFT, RIGHT])
def test_a_wheeling_line_swings_as_one_body(facing):
    battle = replace(plain()[1].after, round=1)
    presenter, scene = presenting(battle), turning(battle, facing, Gait.WHEEL)
    men, actors = np.arange(*battle.contingents[0].ids), presenter.stage.actors

    def spans():
        return np.hypot(*(actors.places(men) - actors.places(men[0])).T)

    drawn_up = spans()
    presenter.play(scene.events)
    while presenter.busy:
        presenter.step()
        assert spans() == pytest.approx(drawn_up, abs=0.01)
    assert_shows(presenter.stage, scene.battle)


def test_a_countermarch_keeps_half_its_depth():
    battle = replace(plain()[1].after, round=1)
    presenter, scene = presenting(battle), turning(battle, DOWN, Gait.FACE_ABOUT)
    men = np.arange(*battle.contingents[0].ids)
    presenter.play(scene.events)
    while presenter.busy:
        presenter.step()
        assert np.ptp(presenter.stage.actors.places(men)[:, 0]) > 0.3 * battle.contingents[0].plan.depth
    assert_shows(presenter.stage, scene.battle)


def test_a_man_who_is_shot_stands_until_the_arrow_comes_down():
    battle = plain()[0].before.with_contingent(3, troops=Troops.ARCHERS)
    man = battle.contingents[0].files[2].men[1].id
    shot, presenter = ev.Shot(3, 0, (ev.Post(man, 0, 2, 1),)), presenting(battle)
    presenter.play([ev.RoundBegan(-2), shot])
    wait(presenter, LOOSE + FLIGHT - 0.1)
    assert not presenter.stage.actors.is_dying(man)
    perform(presenter, [])
    wait(presenter, 1)
    assert_shows(presenter.stage, shot.apply(battle))


def test_ranks_fray_and_the_song_gives_way_to_panic_as_cohesion_falls():
    battle = the_charge().after
    it, presenter = (
        battle.contingents[0],
        presenting(battle.with_contingent(0, cohesion=battle.contingents[0].full_cohesion)),
    )
    actors, men, seen = presenter.stage.actors, slice(*it.ids), []
    for amount in 0, -(it.full_cohesion // 2), 1 - it.full_cohesion + it.full_cohesion // 2:
        perform(presenter, [ev.Swayed(0, Reason.FLANKED, amount)])
        loops = presenter.stage.speaker.loops
        seen.append(
            (
                abs(actors.astray[men]).mean(),
                actors.wary[men].sum(),
                loops.get(Cue.PANIC, 0),
                -loops.get(Cue.PAEAN, 0),
            )
        )
    assert seen[0][:2] == (0, 0)
    assert (np.diff(seen, axis=0) >= 0).all() and (np.subtract(seen[2], seen[0]) > 0).all()
    assert presenting(presenter.battle).stage.actors.astray[men] == pytest.approx(actors.astray[men])


def test_winded_men_droop():
    battle = plain()[0].before
    rests = presenting(battle.with_contingent(0, breath=0)).stage.actors.rest == CLIP["pant"]
    first, last = battle.contingents[0].ids
    assert rests[first:last].mean() > 0.5 and not rests[last:].any()


@pytest.mark.parametrize("labelled", [True, False])
def test_standards_keep_to_the_room_and_hide_neither_the_fighting_nor_each_other(pilot, labelled):
    battle = the_charge().after
    stage, picture, room = presenting(battle).stage, pygame.Surface((1280, 720)), Box(310, 50, 660, 620)
    stage.standards.room, stage.standards.labelled = room, labelled
    fronts = [file.men[0].id for it in battle.contingents for file in it.files if file.station.fighting]
    for zoom in stage.camera.zooms[0], 0.27, 1.0, 2.0:
        stage.look(stage.actors.place(fronts[len(fronts) // 4]), zoom)
        stage.draw(picture)
        boxes = [pygame.FRect(it) for it in stage.standards.boxes.values()]
        assert len(boxes) >= (len(battle.contingents) if zoom < 0.3 else 2)
        chests = stage.actors.feet(stage.camera.view(1))[fronts] - (0, 40 * zoom)
        for index, box in zip(stage.standards.boxes, boxes, strict=True):
            assert pygame.FRect(room).contains(box) and len(box.collidelistall(boxes)) == 1
            assert not any(box.collidepoint(it) for it in chests.tolist())
            assert stage.contingent_at(box.center) == index


def test_a_standard_shows_each_point_of_cohesion_and_of_breath(pilot):
    battle, looks = plain()[0].before, set()
    stage, picture = presenting(battle).stage, pygame.Surface((1280, 720))
    changes = [{}, {"general": not battle.contingents[0].general}, {"breath": 0}, {"breath": 1}]
    changes += [{"cohesion": it} for it in range(1, 5)]
    for change in changes:
        stage.show(battle.with_contingent(0, **change))
        stage.draw(picture)
        looks.add(
            pygame.image.tobytes(
                picture.subsurface(pygame.Rect(stage.standards.boxes[0]).inflate(-24, -8)), "RGB"
            )
        )
    assert len(looks) == len(changes)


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
    before, events, _ = the_charge()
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
    stage.standards.shown = False
    spartan = battle.contingents[3].files[9].men[3].id
    for zoom in stage.camera.zooms:
        stage.look(stage.actors.place(spartan), zoom)
        stage.draw(picture)
        x, y = stage.actors.feet(stage.camera.view(1))[spartan].astype(int)
        half = min(30, round(200 * zoom))
        red, green, blue = (
            pygame.surfarray.array3d(picture)[x - half : x + half, y - 3 * half : y].astype(int).T
        )
        assert np.mean(red > 1.6 * green) > 0.1, zoom
        assert not np.any(red + green + blue == 0), "a sprite's key shows"


def test_a_calm_camera_watches_the_charge_from_one_place(pilot):
    pilot.app.adjust(camera="calm")
    before, events, _ = the_charge()
    presenter, framings = presenting(before), []
    presenter.play(events)
    while presenter.battle.contingents != ev.after(before, events).contingents:
        framings.append(presenter.stage.camera.goal)
        presenter.step()
    assert len(framings) > 100 and len(set(framings)) == 1
