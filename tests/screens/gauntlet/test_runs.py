import pygame
import pytest
from msgspec.structs import replace

from game.input_map import Cmd
from game.rules.arena.equipment import Drop
from game.rules.arena.turns import LASH_DAMAGE, EndTurn
from game.rules.gauntlet.road import set_out
from game.screens.duel.screen import DuelScreen
from game.screens.gauntlet.screen import RunScreen
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.storage.gauntlet.content import load_gauntlet
from game.storage.gauntlet.file import RunFile, stored_runs
from game.storage.own_fighter import OwnFighter, save_own_fighter
from tests.sketch import SHIPPED, man
from tools.tour.gauntlet import after_wins

VERUS = SHIPPED.equip("Verus", 1, (0, 0), "murmillo", SHIPPED.types["murmillo"].build)
GAUNTLET = load_gauntlet(SHIPPED)


def doomed(seed=5, length=10):
    """Each foe bleeds to death on his first turn, after the player's, and all are in one arena."""
    run = set_out(GAUNTLET, VERUS, seed)
    first = run.road[0]
    foe = replace(first.foe, man=replace(first.foe.man, bleeding=99))
    return replace(run, road=tuple(replace(it, foe=foe, arena=first.arena) for it in run.road[:length]))


@pytest.fixture
def do(pilot):
    def press(*names, by=pilot.click):
        for name in names:
            pilot.until(lambda name=name: pilot.find(name))
            pilot.wait(0.4)
            by(name)

    # No test here looks at a picture, and making them is most of the time.
    pilot.app.sprites.art = lambda *order: None
    pilot.app.adjust(speed="instant")
    return press


def launch(pilot, *runs):
    for run in runs:
        RunFile().keep(run)
    pilot.app.save_all()
    pilot.app.screens[:] = [Title(pilot.app)]


def latest():
    return next(iter(stored_runs().values()))


def words(pilot):
    return " | ".join(repr(it.face.args) for it in pilot.app.screen.widgets if it.face)


def win(pilot, do):
    do("Begin")
    duel = pilot.app.screen
    pilot.until(lambda: duel.taking_orders)
    duel.runner.give([EndTurn()])
    do("Spare him", "Go on")
    assert isinstance(pilot.app.screen, RunScreen)


def test_a_typed_seed_and_his_own_fighter_set_out_on_that_road(pilot, do):
    save_own_fighter(OwnFighter("Felix", "thraex", man("axe", STR=5, DEX=1)), None)
    launch(pilot)
    do("Challenges", "Gauntlet", "Your own fighter", "Seed")
    pilot.type("4711")
    do("Set out")
    run = latest()
    assert (run.recruit.name, run.recruit.main.name, run.recruit.strength) == ("Felix", "axe", 5)
    assert run.road == set_out(GAUNTLET, VERUS, 4711).road


def test_a_win_offers_three_rewards_and_quitting_rerolls_nothing(pilot, do):
    launch(pilot, doomed())
    do("Continue", Cmd.GO_ON)
    win(pilot, do)
    won = latest()
    assert won.wins == 1 and won.outcomes[0].damage == LASH_DAMAGE

    launch(pilot)
    do("Continue", Cmd.GO_ON)
    assert pilot.app.notice == "Choose a reward first."
    assert all(pilot.find(it.name) for it in won.offer)
    do(Cmd.CHOICE_1, Cmd.CHOICE_3, by=pilot.enter)
    assert latest() == won
    pilot.key(pygame.KSCAN_RETURN)
    assert latest() == won.choosing(2)

    do("Begin")
    duel = pilot.app.screen
    assert duel.match.setup == won.choosing(2).setup
    pilot.until(lambda: duel.taking_orders)
    duel.runner.give([Drop("sword")])
    pilot.until(lambda: duel.taking_orders)
    launch(pilot)
    do("Continue")
    assert isinstance(pilot.app.screen, DuelScreen) and pilot.app.screen.match.steps == duel.match.steps


def test_the_last_win_brings_the_wooden_sword_and_its_replay(pilot, do):
    launch(pilot, doomed(length=1))
    do("Continue", Cmd.GO_ON)
    win(pilot, do)
    assert "Verus is free" in words(pilot) and "Your best run" in words(pilot)
    do(Cmd.WATCH)
    assert isinstance(pilot.app.screen, ReplayScreen)


def test_yielding_earns_an_epitaph_and_the_same_seed_can_be_tried_again(pilot, do):
    launch(pilot, start := set_out(GAUNTLET, VERUS, 5))
    do("Continue", Cmd.GO_ON, "Begin", "Yield", "Yield", "Go on")
    assert "May the earth lie lightly" in words(pilot)
    do("Same seed")
    assert pilot.app.screen.contest.state == start and len(stored_runs()) == 2


def test_the_best_runs_are_listed_in_order_under_one_that_goes_on(pilot, do, home):
    def lost(seed, bouts):
        run = after_wins(set_out(GAUNTLET, VERUS, seed), bouts)
        return replace(run, outcomes=(*run.outcomes[:-1], replace(run.outcomes[-1], won=False)))

    launch(pilot, lost(111, 3), set_out(GAUNTLET, VERUS, 222), lost(333, 8), lost(444, 1))
    (home / "contests" / "torn.gauntlet").write_text("{", "utf-8")
    do("Challenges", "Gauntlet")
    listed = words(pilot)
    places = [
        listed.index(it) for it in ("Seed 222", "Seed 333", "Seed 111", "Seed 444", "torn.gauntlet can")
    ]
    assert places == sorted(places)
    do("run 3")
    assert "Number 2 among your runs" in words(pilot)


def test_enter_and_space_do_not_spend_an_unhurt_mans_reward_on_the_surgeon(pilot, do):
    launch(pilot, doomed())
    do("Continue", Cmd.GO_ON)
    win(pilot, do)
    before = latest()
    assert before.choosing(0).man == before.man
    for key in pygame.KSCAN_RETURN, pygame.KSCAN_SPACE:
        pilot.wait(0.6)
        pilot.key(key)
    assert isinstance(pilot.app.screen, DuelScreen) and latest().choices == (1,)
