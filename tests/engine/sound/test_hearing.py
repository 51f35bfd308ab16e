"""What reaches the device as the game is played."""

from itertools import groupby

import pygame
import pytest

from game.app.router import Harena
from game.engine.sound.cues import Kind, UiCue
from game.rules.arena import events as e
from game.rules.arena.terms import Cause
from game.screens.common.menu_screen import MenuScreen
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.phalanx.start import begin
from game.screens.replay.replay_player import ReplayPlayer
from game.screens.replay.screen import ReplayScreen
from game.screens.settings.screen import SettingsScreen
from game.screens.title.screen import Title
from game.stage.cues import Cue
from game.storage.battles import read_battle
from game.storage.replays.file import read_replay
from game.storage.replays.replay import HUMAN
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES
from tests.sketch import setup

PAIR = setup("A.....b", A="murmillo", b="retiarius")
IMPACTS = {Cue.SHIELD, Cue.ARMOUR, Cue.FLESH, Cue.KICK}


class Menu(MenuScreen):
    def layout(self):
        return []


@pytest.fixture
def fight(pilot):
    def fight(players=("veteran", "veteran"), seed=1):
        pilot.app.open(Menu(pilot.app))
        pilot.app.open(DuelScreen(pilot.app, DuelConfig(PAIR, None, players, seed)))
        pilot.give_word()
        return pilot.app.screen

    return fight


@pytest.fixture
def watch(pilot):
    def watch(sample):
        pilot.app.open(Menu(pilot.app))
        pilot.app.open(ReplayScreen(pilot.app, read_replay(SAMPLES[sample])))
        return pilot.app.screen

    return watch


def test_the_title_has_music_and_ticks_and_nothing_of_the_bout_behind_it(pilot, ear):
    pilot.app.open(Title(pilot.app))
    pilot.wait(6)
    assert (ear.cues, set(ear.loudest)) == ([], {UiCue.MUSIC})
    pilot.click("Duel")
    pilot.wait(0.1)
    assert ear.cues == [UiCue.TICK]


def test_music_gives_way_to_a_fight_stays_away_in_its_pause_and_comes_back(pilot, ear, fight):
    screen = fight((HUMAN, "veteran"))
    pilot.until(lambda: screen.taking_orders)
    pilot.wait(1)
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(2)
    assert set(ear.levels) == {Cue.MURMUR}
    pilot.click("Save and leave")
    pilot.wait(2)
    assert set(ear.levels) == {UiCue.MUSIC}


def test_a_bout_is_heard_from_horn_to_verdict_with_a_sound_for_every_hit(pilot, ear, fight):
    screen = fight()
    pilot.until(lambda: screen.runner.finished, 600)
    events = screen.match.events
    blows = [it for it in events if isinstance(it, e.Struck) and it.blow.force]
    hits = sum(it.landing.to_hit.passed for it in blows)
    assert ear.cues[0] is Cue.HORN
    assert sum(cue in IMPACTS for cue in ear.cues) >= hits > 0
    assert ear.cues.count(Cue.STEP) >= sum(isinstance(it, e.Stepped) for it in events) > 0
    spared = next(it.roll.passed for it in events if isinstance(it, e.Judged))
    assert (Cue.CHEER if spared else Cue.JEER) in ear.cues[ear.cues.index(Cue.FANFARE) :]


def test_the_crowd_swells_with_favour_and_jeers_the_lash(pilot, ear, fight):
    screen = fight((HUMAN, "veteran"))
    pilot.until(lambda: screen.taking_orders)
    roars = []
    for favour in 0, 10, 25:
        screen.runner.presenter.play([e.Favoured(0, favour)])
        pilot.wait(6)
        roars.append(ear.levels[Cue.ROAR])
    assert roars[2] > 2 * roars[1] > 4 * roars[0]
    ear.forget()
    screen.runner.presenter.play([e.Hurt(0, Cause.LASH, 1, 5), e.Favoured(0, 23)])
    pilot.wait(1)
    assert ear.cues == [Cue.LASH, Cue.JEER]


@pytest.mark.parametrize("speed", ["faster", "instant"])
def test_a_hurried_bout_is_thinned_to_its_blows_and_is_the_same_bout(pilot, ear, fight, speed):
    usual = fight()
    pilot.until(lambda: usual.runner.finished, 600)
    pilot.app.close(usual)
    pilot.app.adjust(speed=speed)
    screen = fight()
    ear.forget()
    pilot.until(lambda: screen.runner.finished, 600)
    assert screen.match.events == usual.match.events
    assert ear.most_in(60) <= 7
    assert Cue.STEP not in ear.cues


def test_seeking_a_replay_is_silent_and_playing_it_is_not(pilot, ear, watch):
    screen = watch("melee")
    pilot.wait(6)
    assert {Cue.HORN, Cue.STEP} <= set(ear.cues)
    ear.forget()
    for stop in screen.replay_player.timeline.stops[::5]:
        screen.replay_player.seek(stop)
        screen.replay_player.playing = False
        pilot.wait(0.1)
    assert ear.cues == []


def test_a_show_that_is_on_no_screen_is_silent(pilot, ear):
    """As it is for an export or a summary."""
    app = pilot.app
    app.open(Menu(app))
    replay_player = ReplayPlayer(timeline_of(read_replay(SAMPLES["melee"])), app.sprites)
    for _ in range(200):
        replay_player.step()
        pilot.wait(1 / 60)
    assert replay_player.playback.moment > replay_player.timeline.stops[0]
    assert ear.cues == []


def test_a_charge_is_sung_shouted_and_crashed_and_a_great_army_is_rationed(pilot, ear):
    pilot.app.open(Menu(pilot.app))
    begin(pilot.app, read_battle("hellas"), ("novice", "novice"), 3)
    presenter = pilot.app.screen.presenter
    pilot.until(lambda: Cue.CRASH in ear.cues)
    # Each run of the approach has a cry of its own.
    assert [cue for cue, _ in groupby(ear.cues)] == [Cue.SALPINX, Cue.WAR_CRY, Cue.CRASH]
    assert {Cue.PAEAN, Cue.PIPES, Cue.TRAMP, Cue.RUSH} <= set(ear.loudest)
    assert Cue.PAEAN not in ear.levels
    # The first blows are struck in the round after the charge.
    pilot.until(lambda: presenter.battle.round == 2)
    assert IMPACTS & set(ear.cues)
    assert ear.loudest[Cue.DIN] > 0
    assert ear.most_in(60) <= 14


def test_seeking_out_of_the_charge_stops_the_song(pilot, ear, watch):
    screen = watch("skirmish")
    pilot.until(lambda: Cue.PAEAN in ear.levels)
    ear.forget()
    pilot.key(pygame.KSCAN_END)
    pilot.wait(1)
    assert set(ear.levels) == {Cue.WIND}
    assert all(cue.kind is Kind.TICK for cue in ear.cues)
    assert screen.replay_player.ended


@pytest.mark.parametrize(
    ("volume", "heard"),
    [("effects", {Cue.HORN, UiCue.TURN}), ("crowd", {Cue.MURMUR, Cue.ROAR}), ("music", {UiCue.MUSIC})],
)
def test_each_volume_governs_its_own_sounds(pilot, ear, fight, volume, heard):
    pilot.app.adjust(**{"effects": 0, "crowd": 0, "music": 0, volume: 5})
    pilot.app.open(Menu(pilot.app))
    pilot.wait(0.2)
    fight((HUMAN, HUMAN))
    pilot.wait(0.1)
    assert {*ear.cues, *ear.loudest} == heard


def test_the_music_follows_its_dial_at_once_and_in_the_next_game(pilot, ear):
    pilot.app.open(Menu(pilot.app))
    pilot.wait(3)
    before = ear.levels[UiCue.MUSIC]
    pilot.app.open(SettingsScreen(pilot.app))
    pilot.tab_to("Music")
    pilot.key(pygame.KSCAN_LEFT, pygame.KSCAN_LEFT)
    pilot.wait(0.1)
    assert 0 < ear.levels[UiCue.MUSIC] < before / 2
    later, mixes = Harena(pilot.app.content, inline=True), []
    later.sound.outlet = mixes.append
    later.sound.step(3, None)
    assert mixes[-1].levels == ear.levels


def test_a_minimised_game_is_silent(pilot, ear):
    pilot.app.open(Menu(pilot.app))
    pilot.wait(1)
    pilot.post(pygame.WINDOWMINIMIZED)
    assert ear.levels == {}
    pilot.post(pygame.WINDOWRESTORED)
    pilot.wait(0.1)
    assert UiCue.MUSIC in ear.levels
