from statistics import median

import pygame
import pytest
from pygame import (
    KSCAN_C,
    KSCAN_END,
    KSCAN_F,
    KSCAN_HOME,
    KSCAN_LEFT,
    KSCAN_RIGHT,
    KSCAN_SPACE,
    KSCAN_X,
    KSCAN_Z,
)

from game.engine.theme import GOLD
from game.engine.widgets.tooltip import tooltip
from game.narration.arena.account import account
from game.screens.replay.screen import ReplayScreen
from game.screens.replay.timeline_bar import track_of
from game.screens.title.screen import Title
from game.stage.camera import middle
from game.storage.errors import FileError
from game.storage.replays.file import read_replay
from tests.forgery import SAMPLES, mutant

BOTH = pytest.mark.parametrize("sample", ["wrestling", "skirmish"])


def on_stage(viewer):
    playback = viewer.playback
    return playback.stage.bout if hasattr(playback.stage, "bout") else playback.presenter.battle


def test_the_charge_can_be_watched_before_a_battle_is_chosen(pilot, words):
    pilot.app.open(Title(pilot.app))
    pilot.click("Phalanx")
    pilot.click("Watch a charge")
    pilot.until(lambda: pilot.app.screen.playback.presenter.charging, 20)
    pilot.key(pygame.KSCAN_ESCAPE)
    assert pilot.find("To the muster")


@pytest.mark.parametrize("sample", ["skirmish", "lived"])
def test_a_battle_plays_through_every_round_and_the_playhead_keeps_up(pilot, watch, sample):
    viewer = watch(sample)
    player, timeline = viewer.replay_player, viewer.replay_player.timeline
    pilot.key(*[KSCAN_X] * 3)
    seen = {}
    pilot.until(lambda: seen.setdefault(player.scene, on_stage(viewer)) and player.ended)
    assert list(seen) == sorted(seen)
    assert set(timeline.rounds.values()) < seen.keys() - {timeline.stops[-1]} <= set(timeline.stops)
    assert all(seen[it] == timeline.states[it] for it in [*timeline.rounds.values(), timeline.stops[-1]])


def test_playing_shows_every_stop_in_turn_and_can_begin_again(pilot, watch):
    viewer = watch("melee")
    replay_player, timeline = viewer.replay_player, viewer.replay_player.timeline
    pilot.key(*[KSCAN_X] * 5)
    assert replay_player.speed == 8
    seen = {}
    pilot.until(lambda: seen.setdefault(replay_player.scene, on_stage(viewer)) and replay_player.ended)
    assert seen == {stop: timeline.states[stop] for stop in timeline.stops[1:]} | {
        timeline.stops[0]: timeline.states[timeline.stops[0]]
    }
    pilot.key(KSCAN_SPACE)
    assert (replay_player.scene, replay_player.playing) == (timeline.stops[0], True)


@BOTH
def test_the_arrows_step_through_every_stop_and_back(pilot, watch, sample):
    viewer = watch(sample)
    timeline = viewer.replay_player.timeline
    for key, stops in (KSCAN_RIGHT, timeline.stops[1:]), (KSCAN_LEFT, timeline.stops[-2::-1]):
        for stop in [*stops, stops[-1]]:
            pilot.key(key)
            assert on_stage(viewer) == timeline.states[stop]
    pilot.key(pygame.KSCAN_PAGEDOWN, pygame.KSCAN_PAGEDOWN, pygame.KSCAN_PAGEUP)
    assert viewer.playback.moment == sorted(timeline.rounds.values())[1]


def test_after_a_seek_the_log_is_what_had_been_told_by_then(pilot, watch):
    viewer = watch("duel-save")
    timeline = viewer.replay_player.timeline
    for stop in timeline.stops[1:]:
        pilot.click("Step forward")
        assert viewer.playback.presenter.log == account(timeline.states[0], timeline.events[:stop])


@BOTH
def test_dragging_the_timeline_pauses_on_the_stop_under_the_pointer(pilot, watch, sample):
    viewer = watch(sample)
    stops = viewer.replay_player.timeline.stops
    pilot.post(
        pygame.MOUSEBUTTONDOWN, pos=pilot.hover(pilot.along("timeline", 0.999)), button=pygame.BUTTON_LEFT
    )
    assert viewer.playback.moment == stops[-1]
    pilot.hover(pilot.along("timeline", 0.5))
    pilot.wait(2)
    assert viewer.playback.moment in stops[(len(stops) - 1) // 2 :][:2]
    pilot.hover((0, 100))
    assert viewer.playback.moment == stops[0]


@pytest.mark.parametrize("size", ["small", "normal", "large"])
def test_the_playhead_is_drawn_where_the_timeline_is_clicked(pilot, watch, size):
    pilot.app.adjust(interface=size)
    watch("melee")
    box = pilot.widget("Timeline").box
    pilot.click((box.x + box.width * 0.9, box.centre[1]))
    picture, y = pilot.app.draw(), round(box.y + 2)
    gold = [x for x in range(round(box.x), round(box.right)) if picture.get_at((x, y))[:3] == GOLD]
    assert median(gold) == pytest.approx(box.x + box.width * 0.9, abs=12)


def test_a_tip_leaves_the_timeline_in_view(pilot, watch):
    watch("skirmish")
    pilot.click(pilot.along("timeline", 0.5))
    pilot.hover("Follow")
    before = pilot.app.draw().copy()
    pilot.wait(1)
    after, timeline = pilot.app.draw(), pygame.Rect(pilot.widget("timeline").box)
    tip = pygame.Rect(tooltip(pilot.widget("Follow"), 1, [it.box for it in pilot.app.screen.widgets]).box)
    assert pygame.transform.average_color(after, tip) != pygame.transform.average_color(before, tip)
    assert not tip.colliderect(timeline)


def test_speed_changes_only_how_long_it_takes(pilot, watch):
    steps = []
    for keys in [KSCAN_Z] * 3, [], [KSCAN_X]:
        viewer, start = watch("wrestling"), pilot.app.steps
        pilot.key(*keys)
        pilot.until(lambda viewer=viewer: viewer.replay_player.progress >= 4)
        steps.append(pilot.app.steps - start)
    assert [it / steps[1] for it in steps] == pytest.approx([4, 1, 0.5], rel=0.1)


def test_the_camera_is_the_players_until_he_gives_it_back(pilot, watch):
    camera = watch("skirmish").playback.camera
    pilot.key(pygame.KSCAN_EQUALS)
    pilot.wait(0.5)
    mine = camera.zoom, camera.place_at(middle())
    pilot.wait(4)
    assert (camera.zoom, camera.place_at(middle())) == mine
    pilot.key(KSCAN_C)
    pilot.wait(4)
    assert (camera.zoom, camera.place_at(middle())) != mine


def test_any_hoplite_can_be_followed_with_his_dice_and_odds(pilot, watch, words):
    viewer = watch("skirmish")
    playback, timeline = viewer.playback, viewer.replay_player.timeline
    struck = next(it for it in timeline.events if hasattr(it, "strikes"))
    pilot.key(KSCAN_RIGHT, KSCAN_RIGHT, KSCAN_C)
    pilot.click(playback.camera.on_page(playback.place_of(struck.strikes[0].attacker.man)))
    assert playback.followed is not None
    pilot.key(KSCAN_F)
    assert playback.followed is None
    pilot.key(KSCAN_F)
    first = playback.followed
    pilot.wait(1)
    assert playback.camera.on_page(playback.place_of(first)) == pytest.approx(middle(), abs=2)
    pilot.key(KSCAN_RIGHT, mod=pygame.KMOD_LSHIFT)
    assert playback.followed not in (None, first)
    viewer.replay_player.follow(struck.strikes[0].attacker.man)
    viewer.replay_player.seek(timeline.stop_after(timeline.events.index(struck)))
    pilot.wait(0.1)
    assert "His strike: " in words()
    pilot.key(pygame.KSCAN_L)
    assert "% to kill. " in words()


def test_a_bouts_latest_roll_is_shown_against_its_odds(pilot, watch):
    timeline = watch("melee").replay_player.timeline
    assert pilot.find("Roll") is None
    pilot.key(KSCAN_END)
    assert pilot.widget("Roll").face.args[1] == timeline.events[-1].roll


@pytest.mark.parametrize(
    ("sample", "charts"), [("melee", ["Health"]), ("skirmish", ["Men standing", "Dead"])]
)
def test_the_summary_has_its_charts_and_each_sides_luck(pilot, watch, words, sample, charts):
    watch(sample)
    pilot.enter("Summary")
    pilot.key(pygame.KSCAN_2)
    pilot.app.draw()
    assert all(chart in words() for chart in charts)
    lines = [repr(it.face.args) for it in pilot.app.screen.widgets if it.face]
    assert sum("where the odds promised" in it for it in lines) == 2


def test_the_timeline_marks_every_death_and_break(pilot, watch):
    last = watch("skirmish").replay_player.timeline.states[-1]
    track = track_of(pilot.app.screen.playback)
    marks = track.marks
    assert len(track.statuses) == last.statuses > 0
    for side in 1, 2:
        counted = {
            it: sum(n for (_, sign, of), n in marks if (sign.value, of) == (it, side))
            for it in ("death", "break")
        }
        assert counted == {
            "death": last.tally(side).dead,
            "break": sum(it.fled for it in last.army(side).values()),
        }


def test_a_save_from_before_the_charge_can_be_looked_at(pilot, watch, words):
    watch("muster-save")
    pilot.key(pygame.KSCAN_V)
    pilot.app.draw()
    pilot.key(pygame.KSCAN_V)
    pilot.key(KSCAN_SPACE, KSCAN_END, KSCAN_HOME, KSCAN_RIGHT, pygame.KSCAN_L, pygame.KSCAN_L, pygame.KSCAN_M)
    pilot.wait(0.1)
    pilot.app.draw()
    assert "Unfinished, before the charge" in words()


@pytest.mark.parametrize("sample", ["wrestling", "orders-save"])
def test_a_mutated_file_that_opens_plays_to_its_end(pilot, sample, tmp_path):
    played = 0
    for seed in range(100, 130):
        try:
            replay = read_replay(mutant(SAMPLES[sample], seed, tmp_path / "mutant.harena"))
        except FileError:
            continue
        pilot.app.screens[:] = [viewer := ReplayScreen(pilot.app, replay)]
        pilot.key(KSCAN_X, KSCAN_X, KSCAN_X)
        pilot.until(lambda viewer=viewer: viewer.replay_player.ended)
        pilot.app.draw()
        played += 1
    assert played > 3
