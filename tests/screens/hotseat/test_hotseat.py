import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.attacks import Attack
from game.rules.arena.events import Struck
from game.rules.arena.match import Match
from game.rules.arena.turns import Yield
from game.screens.hotseat.standings import best_types, games_of, margin
from game.screens.lessons.welcome import welcome
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.stage.arena.actor import centre
from game.storage.company import Company, change_company, load_company
from game.storage.person import with_handicaps
from game.storage.replays import library
from game.storage.replays.record import read_record
from tests.storage.test_people import ADA, BEN, SWORDS, recorded, yielded


def press(pilot, *names):
    for name in names:
        pilot.click(name)
        pilot.wait(0.4)


def shown(pilot, name):
    return pilot.widget(name).face.args


@pytest.fixture
def hotseat(pilot):
    pilot.app.adjust(speed="instant")
    pilot.app.open(Title(pilot.app))
    press(pilot, "Hotseat")
    return pilot


@pytest.mark.parametrize("first_launch", [True, False])
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_two_friends_strike_their_first_blow_within_five_presses(pilot, first_launch, device):
    app = pilot.app
    app.adjust(speed="normal" if first_launch else "instant")
    app.open(Title(app))
    if first_launch:
        welcome(app)
    keys = [getattr(pygame, f"KSCAN_{it}") for it in ("2", "RETURN", "RETURN", "N", "RETURN")]
    for it in keys if device == "keyboard" else ("hotseat", "Fight", "Begin", None):
        if device == "keyboard":
            pilot.key(it)
        else:
            pilot.click(it or app.screen.stage.camera.on_page(centre(app.screen.match.bout.fighters[0].at)))
        pilot.until(lambda: not pilot.find("skip"))
        pilot.wait(1.5)
    assert any(isinstance(it, Struck) for it in app.screen.match.events)
    assert [it.owner for it in app.screen.match.bout.fighters] == ["Marcus", "Livia"]


def test_a_game_offers_only_the_choices_that_count_in_it(hotseat):
    for game, offered in ("series", [False, True]), ("phalanx", [False, False]), ("bout", [True, True]):
        press(hotseat, game)
        assert [bool(hotseat.find(it)) for it in ("1 type", "1 handicap")] == offered


def test_choices_are_remembered_and_reach_the_bout(hotseat):
    press(hotseat, "1 name")
    hotseat.type("Ada")
    press(hotseat, "1 blue", "1 handicap", "1 type")
    hotseat.enter("clock")
    hotseat.enter("arena")
    press(hotseat, "Back", "Hotseat", "Fight")
    duel = hotseat.app.screen
    men = [(it.owner, it.colour, it.handicap, it.type) for it in duel.match.bout.fighters]
    assert men == [("Ada", "blue", 10, "thraex"), ("Livia", "red", 0, "veles")]
    assert [it.look.colour for it in duel.stage.actors] == ["blue", "red"]
    assert (duel.runner.config.clock, duel.runner.config.map.stem) == (60, "yard")
    hotseat.give_word()
    assert "+10 to hit, foes −10" in shown(hotseat, "side 1 condition 0")


def test_a_name_that_is_taken_is_not_kept(hotseat):
    press(hotseat, "1 name")
    hotseat.type("livia")
    hotseat.key(pygame.KSCAN_RETURN)
    assert [it.name for it in load_company().playing] == ["Marcus", "Livia"]
    assert shown(hotseat, "1 name")[0] == "Marcus"


def test_up_to_eight_join_in_colours_of_their_own_and_sit_out_or_are_removed(hotseat):
    press(hotseat, *["Add a player"] * 7)
    playing = load_company().playing
    assert len(playing) == len({it.colour for it in playing}) == len({it.name for it in playing}) == 8
    press(hotseat, "1 change", "turn first", "remove second", "yes")
    company = load_company()
    assert (len(company.playing), [it.name for it in company.away]) == (6, ["Marcus"])
    press(hotseat, "player first")
    assert load_company().playing[0].name == "Marcus"


def test_together_they_take_one_side(hotseat):
    press(hotseat, "2 handicap", "Together", "go on", "Fight", "Fight")
    men = hotseat.app.screen.match.bout.fighters
    assert [(it.side, it.owner, it.handicap) for it in men] == [
        (1, "Marcus", 0),
        (1, "Livia", 10),
        (2, "", 0),
        (2, "", 0),
    ]
    assert len({it.colour for it in men}) == 3


def test_the_phalanx_hands_over_by_name(hotseat):
    press(hotseat, "Phalanx", "go on", "Change sides", "To the muster")
    words = {it.face.args[0] for it in hotseat.app.screen.widgets if it.face}
    assert {"Livia", "Marcus: look away."} <= words


def test_the_score_outlives_a_new_name_and_a_deleted_replay(hotseat):
    press(hotseat, "Fight")
    duel = hotseat.app.screen
    hotseat.give_word()
    duel.runner.give([Yield()])
    duel.runner.plead(None)
    duel.leave()
    press(hotseat, "1 name")
    hotseat.type("Ada")
    assert shown(hotseat, "score")[0] == (1, 0, 0)
    press(hotseat, "The record", "game 1")
    assert isinstance(hotseat.app.screen, ReplayScreen)
    hotseat.key(pygame.KSCAN_ESCAPE)
    library.delete(*library.recordings())
    press(hotseat, "player")
    assert shown(hotseat, "rival first")[:2] == ("Ada", (0, 0, 1))
    assert "deleted" in hotseat.widget("game 1").refusal


def test_a_long_record_is_filtered_by_the_rivals_name(hotseat):
    for seed in range(12):
        rival = BEN if seed else replace(BEN, name="Cato", id="c")
        recorded(yielded(Match(SWORDS, seed)), (ADA, rival))
    press(hotseat, "Back", "Hotseat", "The record")
    assert hotseat.find("game 8")
    press(hotseat, "find")
    hotseat.type("cat")
    assert shown(hotseat, "game 1")[1][0] == "Cato"
    assert not hotseat.find("game 2")


def test_a_long_list_of_players_is_filtered_by_name(hotseat):
    away = tuple(replace(BEN, name=f"Guest {it}", id=str(it)) for it in range(12))
    change_company(Company(), lambda it: replace(it, away=away))
    press(hotseat, "Back", "Hotseat", "1 change", "find")
    hotseat.type("guest 7")
    assert [it.caption for it in hotseat.app.screen.widgets if it.name.startswith("player ")] == ["Guest 7"]


def test_skill_luck_and_handicap_add_up_to_the_damage():
    people = replace(ADA, handicap=10), BEN
    match = Match(with_handicaps(SWORDS, people), 1)
    (struck,) = (it for it in match.play(Attack(1, "sword")) if isinstance(it, Struck))
    recorded(yielded(match), people)
    games, _ = read_record()
    hers, his = (margin(games_of(games, it.id)) for it in people)
    assert sum(hers) == pytest.approx(struck.landing.effect)
    assert hers.handicap / hers.skill == pytest.approx(10 / (struck.blow.chance - 10), abs=0.01)
    assert his == tuple(-it for it in hers)


def test_one_lucky_bout_does_not_make_a_best_type():
    for seed, (kind, wins) in enumerate([("gallus", True), ("thraex", False), *[("thraex", True)] * 5]):
        men = tuple(replace(it, type=kind) for it in SWORDS.fighters)
        recorded(yielded(Match(replace(SWORDS, fighters=men, first=int(wins)), seed)))
    ranked = best_types(games_of(read_record()[0], ADA.id), ADA.id)
    assert list(ranked.items()) == [("thraex", (5, 0, 1)), ("gallus", (1, 0, 0))]


def test_a_name_that_is_taken_is_refused_as_the_bout_starts_and_not_after_it(hotseat):
    press(hotseat, "2 name")
    hotseat.type("Marcus")
    press(hotseat, "Fight")
    assert hotseat.app.notice.startswith("There is already a player called Marcus.")
