import shutil

import pygame
import pytest

from game.rules.arena.match import Match
from game.rules.series import Picks, Step
from game.screens.series.start import begin_billed
from game.storage.bouts import read_bout
from game.storage.company import Company, change_company
from game.storage.replays import library
from game.storage.tiled.layout import shipped_maps
from game.storage.unfinished import latest_unfinished
from tests.series import begun, chosen, ready, won


def test_a_drafted_best_of_three_is_played_to_the_end_and_survives_being_killed(player):
    player.take_up()
    player.click("type murmillo", "type gallus", "type gallus")
    player.relaunch()
    player.click("type gallus")
    assert (player.series.bans, player.app.notice) == (("gallus",), "He can no longer be chosen.")
    player.click(*["go on"] * 7, "0 man 2", "0 man 2", "Send him in", "Fight")
    duel = player.app.screen
    assert duel.host.banner == "Ada 0 – 0 Bo · Best of 3"
    assert duel.match.bout.actor.name == player.series.stables[0][2].name
    player.lose("Ada")
    assert duel.host.banner == "Ada 0 – 1 Bo · Best of 3"
    player.click("go on", "Choose the arena", "pit", "Choose", "Send him in", "Fight")
    config = player.app.screen.runner.config
    worn = [(man.owner, man.colour, man.handicap) for man in config.setup.fighters]
    assert (worn, config.clock, config.map.stem) == ([("Bo", "yellow", 0), ("Ada", "green", 10)], 30, "pit")
    player.lose("Ada")
    player.click("go on")
    assert (player.series.victor, latest_unfinished(), len(library.recordings())) == (1, None, 2)
    player.click("bout 2")
    assert type(player.app.screen).__name__ == "ReplayScreen"
    player.pilot.key(pygame.KSCAN_ESCAPE)
    player.click("Again")
    assert player.series.due == (Step.BAN, 1)


def test_the_gamepad_names_the_man_who_has_the_focus(player):
    player.take_up(begun(Picks.CHOOSE))
    player.pilot.pad("Right", "A", "Down", "A")
    assert [man.type for man in player.series.setup.fighters] == ["thraex", "gallus"]


def test_a_device_that_is_not_the_choosers_can_reach_the_menu_and_be_shared_again(player):
    player.take_up()
    player.click("Menu", "Choose devices", "Any device", "The mouse", "Resume", "Ban him")
    assert not player.series.bans
    assert player.app.notice.startswith("The choice is Ada’s (Keyboard).")
    player.click("Menu", "Choose devices", "Any device", "Any device")
    player.relaunch()
    player.click("Ban him")
    assert player.series.bans == ("murmillo",)


def test_the_computer_chooses_for_itself_and_nobody_may_choose_for_it(player):
    player.take_up(begun(Picks.CHOOSE, opener=1), ("human", "novice"))
    player.pilot.key(pygame.KSCAN_RETURN, pygame.KSCAN_SPACE)
    assert player.series.stables == ((), ())
    player.pilot.until(lambda: player.series.due == (Step.CHOOSE, 0), 3)


def test_the_hotseat_screen_begins_a_series_and_leaves_the_last_to_be_resumed(player):
    earlier = player.take_up(won(begun(Picks.DRAFT), 0))
    player.click(
        "Menu", "Save and leave", "Hotseat", "Series", "best of 5", "historical", "opponent", "go on"
    )
    player.pilot.wait(0.1)
    assert (player.series.best_of, player.series.due.step) == (5, Step.FIGHT)
    assert player.screen.contest.state.players == ("human", "novice")
    player.click("Menu", "Abandon the series", "Abandon it", "Resume")
    assert player.screen.contest.file.path == earlier.path


@pytest.mark.parametrize("bout", ["net-and-trident", "four-a-side"])
def test_a_bout_file_is_the_first_bout_of_its_series(player, bout, tmp_path):
    billing = read_bout(bout, player.app.content, "yard")
    begin_billed(player.app, billing, ("human", "novice"), 11, 5)
    match, config = player.app.screen.match, player.app.screen.runner.config
    alone = Match(billing.setup, 11).bout
    assert [(it.name, it.at, it.main) for it in match.bout.fighters] == [
        (it.name, it.at, it.main) for it in alone.fighters
    ]
    assert (match.bout.turn, config.seed, config.map) == (alone.turn, 11, billing.map)
    assert (config.players[0], config.players[-1]) == ("human", "novice")
    assert player.screen.contest.file.read().series == player.series


def test_two_people_who_go_straight_into_a_series_keep_their_names(player):
    company = change_company(Company(), lambda it: it.edited("first", name="Ada"))
    begin_billed(player.app, read_bout("duel", player.app.content), ("human", "human"), 1, 3)
    assert player.screen.contest.file.read().people == company.pair
    assert company.pair[0].name == "Ada"


def test_a_map_from_anywhere_is_kept_and_its_ground_outlives_it(player, tmp_path):
    maps = shipped_maps()["pit"].parent
    shutil.copytree(maps.parent / "assets" / "tilesets", tmp_path / "assets" / "tilesets")
    (own := tmp_path / "maps" / "mine.tmx").parent.mkdir()
    shutil.copy(maps / "pit.tmx", own)
    billing = read_bout("duel", player.app.content, str(own))
    begin_billed(player.app, billing, ("human", "human"), 1, 3)
    assert player.app.screen.runner.config.map == own
    own.unlink()
    player.relaunch()
    player.app.frame(0)
    player.click("Fight")
    config = player.app.screen.runner.config
    assert (config.map, config.setup.grid) == (None, billing.setup.grid)


def test_a_damaged_series_says_so(player):
    file = player.take_up(ready(begun(Picks.CHOOSE)))
    file.path.write_text(file.path.read_text("utf-8").replace("Ada", "Eve"), "utf-8")
    player.relaunch()
    assert "has been edited" in player.app.notice
    assert len(player.app.screens) == 1


def test_a_tip_in_the_stable_leaves_the_head_of_the_man_on_show_in_sight(player):
    player.take_up(chosen(won(begun(Picks.DRAFT), 0)))
    player.pilot.wait(0.5)
    screen, scale = player.screen, player.app.window.scale
    for place in player.series.unbeaten(1):
        player.pilot.tab_to(f"1 man {place}")
        player.pilot.wait(0.1)
        player.app.draw()
        ((tip, at),) = screen._tip
        covered = tip.get_rect(topleft=at[:2])
        for _, image, corner in screen._face_off._drawn:
            man = image.get_bounding_rect(200).move(corner)
            assert not covered.collidepoint(man.centerx, man.top + 60 * scale)
