from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.events import Favoured, Loosed, Pleaded, Wounded
from game.rules.arena.terms import Hand, Harm, Part
from game.rules.arena.turns import EndTurn, Yield
from game.rules.ludus.man import Record
from game.rules.ludus.terms import Ending, Slot
from game.screens.duel.screen import DuelScreen
from game.screens.ludus.aftermath import Aftermath
from game.screens.ludus.screen import School
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.storage.errors import FileError
from game.storage.ludus import career_folder
from game.storage.ludus.file import read_career, write_career
from game.storage.replays.file import read_replay
from tests.forgery import mutated
from tests.school import CIRCUIT, ROME, fought, gladiator, reseal, school


@pytest.mark.parametrize("hand", ["click", "enter"])
def test_a_double_press_buys_one_man(lanista, hand):
    lanista.launch()
    lanista.do("Easy", "Seed")
    lanista.pilot.type("4")
    lanista.do("Found", "Begin", "Market")
    for _ in range(2):
        getattr(lanista.pilot, hand)("Hire 1")
        lanista.pilot.wait(0.15)
    assert len(lanista.saved.men) == 4
    assert not lanista.pilot.widget("Hire 1").refusal


@pytest.mark.parametrize("hand", ["click", "enter"])
def test_a_festival_by_mouse_alone_and_by_keyboard_alone(lanista, hand):
    lanista.press = getattr(lanista.pilot, hand)
    lanista.launch()
    lanista.do("Easy")
    (lanista.pilot.tab_to if hand == "enter" else lanista.press)("Seed")
    lanista.pilot.type("4")
    lanista.do("Found", "Begin", "Market", "Hire 1", "Buy javelin", "Man 4", "Belt 3", "Javelin")
    career = lanista.saved
    assert (career.difficulty, career.seed, career.men[3].kit[Slot.BELT_3]) == ("easy", 4, "javelin")
    lanista.do("Bouts", "Bout 1", "Fight at once")
    lanista.wait_for(Aftermath)
    lanista.do("Go on", "Travel", "Travel")
    assert "Arelate" in lanista.words
    lanista.do("Go on", "Menu", "Save and leave")
    assert (lanista.saved.festival, len(lanista.saved.chronicle)) == (1, 1)


def test_quitting_in_mid_bout_resumes_that_bout_and_its_grave_leads_to_its_replay(lanista):
    lanista.launch(school(kind="no quarter"))
    lanista.do("Bout 1", "Fight")
    lanista.his_turn()
    lanista.do("End turn", "End turn")
    before = lanista.his_turn()
    before.runner.recorder.flush()
    lanista.launch()
    after = lanista.his_turn()
    assert after is not before
    assert after.match.decided > 0
    assert (after.match.bout, after.match.dice.rolls) == (before.match.bout, before.match.dice.rolls)
    lanista.do("Yield", "Yield")
    lanista.wait_for(Aftermath)
    assert "It was his first bout." in lanista.words
    lanista.launch()
    lanista.do("Chronicle", "Grave 1")
    assert isinstance(lanista.app.screen, ReplayScreen)
    assert lanista.app.screen.replay_player.timeline.replay.resumed().bout == after.match.bout


@pytest.mark.parametrize(("answer", "said"), [(["Kill him"], 1), (["Menu", "Fight the rest at once"], 0)])
def test_a_bout_left_at_the_victors_say_is_settled_only_after_the_verdict(lanista, answer, said):
    lanista.app.adjust(speed="instant")
    lanista.launch(school())
    lanista.do("Bout 1", "Fight")
    runner = lanista.his_turn().runner
    while not runner.match.bout.over:
        runner.give([Yield() if runner.match.bout.actor.side == 2 else EndTurn()])
    runner.recorder.flush()
    lanista.launch()
    lanista.pilot.wait(1)
    assert lanista.saved.engagement
    lanista.do(*answer)
    lanista.wait_for(Aftermath)
    events = read_replay(runner.recorder.path).resumed().events
    assert sum(isinstance(it, Pleaded) for it in events) == said
    assert lanista.saved.chronicle[-1].theirs[0].died is not events[-1].roll.passed


@pytest.mark.parametrize("hand_over", [True, False])
def test_a_bout_whose_file_is_spoilt_begins_again_and_can_be_handed_over_or_left(lanista, hand_over):
    lanista.launch(school())
    lanista.do("Bout 1", "Fight")
    lanista.his_turn()
    lanista.do("Menu", "Save and leave")
    path = career_folder.bout_path(career_folder.careers()[0], 0)
    path.write_bytes(b"spoilt")
    lanista.launch()
    assert "begins again, with the same dice" in lanista.app.notice
    lanista.his_turn()
    lanista.do("Menu", "Fight the rest at once" if hand_over else "Save and leave")
    assert read_replay(path).resumed().bout.over is hand_over
    assert bool(lanista.saved.engagement) is not hand_over


def test_ruin_is_asked_about_first_and_then_told(lanista):
    lanista.launch(school(coin=5))
    lanista.do("Travel", "Go back")
    assert lanista.saved.ending is None
    lanista.do("Travel", "End it")
    assert lanista.saved.ending is Ending.RUIN
    assert "Your creditors" in lanista.words


def test_the_wooden_sword_is_shown(lanista):
    lanista.launch(fought(school(kind="final", festival=ROME)))
    assert "Verus walks out through the Gate of Life" in lanista.words


def test_a_double_click_never_skips_a_festival(lanista):
    lanista.launch(school(gladiator("Verus", busy=True)))
    for _ in range(4):
        lanista.pilot.click((1160, 640))
    assert lanista.saved.festival == 1


def test_a_team_is_placed_before_it_is_booked_and_resumes_from_those_places(lanista):
    lanista.launch(school(kind="pairs"))
    lanista.do("Bout 1", "Fight", "Back")
    assert lanista.saved.engagement is None
    lanista.do("Fight")
    marks = lanista.app.screen.setup
    lanista.pilot.key(pygame.KSCAN_LEFT)
    placed = lanista.app.screen.setup
    lanista.do("Fight")
    lanista.app.save_all()
    lanista.launch()
    assert lanista.wait_for(DuelScreen).match.setup == placed != marks


def test_the_line_up_sends_whoever_is_chosen(lanista):
    lanista.launch(school())
    lanista.do("Bout 2", "Man 3", "Fight")
    assert (lanista.saved.engagement.offer, lanista.saved.engagement.men) == (1, ("Celadus",))


@pytest.mark.parametrize("gore", [True, False])
def test_the_words_for_a_lost_limb_follow_the_gore_setting(lanista, gore):
    lanista.app.adjust(gore=gore)
    lanista.launch(fought(school(), Wounded(0, Part.SHIELD_ARM, Harm.SEVERED, 0, 0)))
    lanista.do("School")
    barracks = lanista.words
    lanista.app.open(Aftermath(lanista.app.screen.current))
    for words in barracks, lanista.words:
        assert ("severed" in words, "Shield arm lost" in words) == (gore, not gore)


def test_a_spoilt_career_names_its_cause_hides_no_other_and_is_deleted_only_on_a_yes(lanista):
    write_career(career_folder.new_path(), school(name="Sound"))
    (spoilt := career_folder.new_path()).write_text("{")
    lanista.app.open(Title(lanista.app))
    lanista.do("Challenges", "Ludus")
    assert "cut short" in lanista.words
    assert "Sound" in lanista.words
    delete = f"Delete {career_folder.careers().index(spoilt) + 1}"
    lanista.do(delete, "Go back")
    assert spoilt.exists()
    lanista.do(delete, "Delete")
    assert (len(career_folder.careers()), lanista.saved.name) == (1, "Sound")


def test_a_career_that_cannot_be_saved_plays_on_and_asks_before_it_is_lost(lanista, home):
    lanista.launch()
    home.write_text("a file where the folder should be")
    lanista.do("Found")
    assert "not being saved" in lanista.app.notice
    lanista.do("Begin", "Menu", "Save and leave")
    assert "could not be saved" in lanista.words
    home.unlink()
    lanista.do("Go back", "Save and leave")
    assert lanista.saved.men


def test_every_screen_draws_any_mutant_that_is_let_in(lanista):
    path, shown = career_folder.new_path(), 0
    path.parent.mkdir(parents=True)
    lanista.launch()

    def between_bouts(seed, career):
        career["engagement"] = None
        mutated(career, seed)

    for seed in range(20):
        try:
            read_career(reseal(path, partial(between_bouts, seed)), CIRCUIT)
        except FileError:
            continue
        lanista.app.screen.refresh()
        lanista.pilot.click("Open 1")
        for tab in pygame.KSCAN_4, pygame.KSCAN_3, pygame.KSCAN_2, pygame.KSCAN_1:
            lanista.pilot.key(tab)
            lanista.app.draw()
        assert isinstance(lanista.app.screen, School)
        lanista.app.close(lanista.app.screen)
        lanista.pilot.wait(0.5)
        shown += 1
    assert shown > 3


def test_the_result_shows_the_favour_that_the_arena_did_and_what_of_it_is_paid_for(lanista):
    lanista.launch(fought(school(gladiator("Verus", record=Record(4, 4))), Favoured(0, 47)))
    lanista.app.open(Aftermath(lanista.app.screen.current))
    renown = CIRCUIT.customs.epithet_favour
    assert "Favour 47" in lanista.words
    assert f"{47 - renown} won + {renown} for his name" in lanista.words


def test_a_man_who_has_thrown_his_javelin_is_not_ready_until_one_is_bought(lanista):
    career = fought(school(gladiator("Verus", kit={Slot.MAIN: "javelin"})), Loosed(0, Hand.MAIN, None))
    lanista.launch(career.with_man(replace(career.men[0], busy=False)))
    lanista.do("School")
    assert "Needs a weapon" in lanista.words and "'Ready'" not in lanista.words
    lanista.do("Market", "Buy javelin")
    assert "Verus takes the javelin" in lanista.app.notice
    lanista.do("School")
    assert "'Ready'" in lanista.words
    assert (lanista.saved.men[0].kit, lanista.saved.store) == ({Slot.MAIN: "javelin"}, ())
