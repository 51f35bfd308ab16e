import pygame
import pytest
from msgspec.structs import replace

from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Helmet
from game.screens import routes
from game.screens.hoplite.lived import LivedScreen
from game.screens.title.screen import Title
from game.screens.war import open_war
from game.screens.war.arming import Arming
from game.screens.war.ending import Ending, Roll
from game.storage.contests import unfinished
from game.storage.replays.file import read_replay
from game.storage.replays.library import recordings
from game.storage.unfinished import latest_unfinished
from game.storage.war.file import WarFile
from tools.tour.line import hurry
from tools.tour.war import KILLED, leap


@pytest.fixture(autouse=True)
def arming(pilot, monkeypatch):
    monkeypatch.setattr(open_war, "GENERALS", ("novice", "novice"))
    monkeypatch.setattr(open_war.OpenWar, "players", ("novice", "novice"))
    pilot.app.open(Title(pilot.app))
    pilot.app.go(routes.War(seed=5))


def press(pilot, *names):
    for name in names:
        pilot.wait(0.5)
        pilot.click(name)


def chance(pilot):
    return pilot.widget("chance").face.args[0]


def again(pilot):
    """As if the game had been killed, and started afresh."""
    pilot.app.screens[:] = [Title(pilot.app)]
    press(pilot, "Continue")
    return pilot.app.screen


def test_his_chance_follows_his_choices_and_he_cannot_march_in_debt(pilot):
    usual = chance(pilot)
    press(pilot, "helmet corinthian")
    helmeted = chance(pilot)
    press(pilot, "rank 4")
    assert usual < helmeted < chance(pilot)
    press(pilot, "March out")
    assert isinstance(pilot.app.screen, Arming) and "purse" in pilot.app.notice
    press(pilot, "Back")
    assert latest_unfinished() is None


def test_the_man_who_was_made_fights_and_quitting_rerolls_nothing(pilot, home):
    press(pilot, "city", "helmet none", "rank 2", "name")
    pilot.key(pygame.KSCAN_END)
    pilot.type(" {2}")
    made = pilot.app.screen.war
    press(pilot, "March out", "Skip", "Drink")
    screen = pilot.app.screen
    battle = screen.life.match.battle
    spot = find(battle, battle.hoplite.man)
    assert (spot.contingent, spot.rank, spot.man.drunk, spot.man.kit.helmet) == (1, 1, True, Helmet.NONE)
    assert spot.man.name == f"{made.soldier.man.name} {{2}}"

    hurry(pilot, screen, lambda: screen.awaits_throw)
    thrown = screen.seen
    hurry(pilot, screen, lambda: screen.seen > thrown)
    resumed = again(pilot)
    assert isinstance(resumed, LivedScreen) and resumed.life.events == screen.life.events
    assert resumed.seen > thrown

    hurry(pilot, resumed, lambda: False)
    press(pilot, "After the battle")
    assert isinstance(again(pilot), Ending)
    (recording,) = recordings()
    assert read_replay(recording).events == tuple(resumed.life.match.events)
    assert [it.suffix for it in (home / "contests").glob("2*")] == [".war"]


def test_a_battle_whose_recording_is_damaged_begins_again_with_the_same_men(pilot, home):
    press(pilot, "March out", "Skip", "Pass it on")
    first = pilot.app.screen.life.match
    next((home / "contests").glob("*.harena")).write_bytes(b"spoilt")
    match = again(pilot).life.match
    assert "begins again" in pilot.app.notice
    assert (match.setup, match.battle.hoplite) == (first.setup, first.battle.hoplite)


def test_a_window_that_has_been_overtaken_writes_nothing_more(pilot):
    press(pilot, "March out", "Skip", "Pass it on")
    other = WarFile(unfinished("war"))
    other.saved = other.read()
    other.keep(ahead := replace(other.saved, seen=900))
    hurry(pilot, screen := pilot.app.screen, lambda: "another window" in pilot.app.notice)
    assert not screen.ended
    hurry(pilot, screen, lambda: screen.awaits_throw)
    assert other.read() == ahead


def test_spoils_buy_kit_but_no_body_and_what_is_bought_is_kept(pilot):
    leap(pilot, True)
    press(pilot, "Walk home", "To the next battle", "height tall", "helmet corinthian")
    before = pilot.app.screen.war.fought[0].soldier.man.kit
    press(pilot, "Save and leave", "line", "Your unfinished war")
    war = pilot.app.screen.war
    assert (war.soldier.man.kit, war.owing) == (replace(before, helmet=Helmet.CORINTHIAN), 0)


def test_a_stele_is_saved_as_a_picture_and_a_lost_war_ends_with_its_roll(pilot, home):
    for onward in "To the next battle", "To the next battle", "The end of the war":
        leap(pilot, False, KILLED)
        press(pilot, *["Save the picture"] * (len(pilot.app.screen.war.fought) == 1), onward)
    (picture,) = (home / "exports").glob("*.png")
    assert min(pygame.image.load(picture).get_at((250, 625))[:3]) > 100
    roll = pilot.app.screen
    written = {it.face.args[0] for it in roll.widgets if it.face and it.face.paint.__name__ == "_label"}
    assert isinstance(roll, Roll) and len(written & {it.soldier.man.name for it in roll.war.fought}) == 3
    press(pilot, "Hang it up")
    assert isinstance(pilot.app.screen, Title) and not pilot.find("Continue")
