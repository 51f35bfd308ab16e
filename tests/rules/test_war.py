import pytest
from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS
from game.ai.phalanx.generals import choose_orders
from game.narration.hoplite import epitaph, morning
from game.rules.phalanx.battle import Story
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.muster import PURSE, as_drawn_up
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Choice, Cuirass, Helmet, Result
from game.rules.war.deeds import deeds_in
from game.rules.war.placing import held_back, levies, open_to_him, placed
from game.rules.war.war import HONOUR, VICTORS_SHARE, declared
from game.storage.battles import read_battle
from game.storage.war.campaign import next_battle
from tools.tour.war import KILLED, after

SPARTA = read_battle()


def on(war):
    return war.marching(SPARTA, war.contingent)


@pytest.mark.parametrize(
    ("results", "battles"),
    [((True,) * 5, 3), ((False, True, False, False, True), 4), ((None, True, None, False, None), 5)],
)
def test_a_war_ends_at_three_victories_or_five_battles(results, battles):
    war = declared(SPARTA, 1)
    for won in results:
        if (war := after(war, won)).decided:
            break
        war = on(war)
    assert war.decided and len(war.fought) == battles


def test_a_survivor_keeps_his_scars_spoils_name_and_living_friends():
    first = after(declared(SPARTA, 1), True)
    second = on(first).armed()
    it = second.soldier
    assert (it.purse, it.scars, it.body_fixed) == (PURSE + 1 + VICTORS_SHARE, (Result.SHOULDER_CUT,), True)
    assert (it.man, it.renown) == (first.soldier.man, HONOUR[0] + 4)
    assert [new == old for new, old in zip(second.friends, first.friends, strict=True)] == [True, False, True]
    assert first.friends[1].name in morning.neighbour(second, 1)


def test_a_man_who_drops_his_shield_has_no_spoils():
    assert on(after(declared(SPARTA, 1), True, last=Choice.FLEE)).soldier.purse == PURSE


@pytest.mark.parametrize("home", ["wife", "son"])
def test_the_man_behind_takes_up_the_shield_unless_a_son_is_waiting(home):
    war = declared(SPARTA, 1)
    war = after(replace(war, soldier=replace(war.soldier, story=Story("smith", home))), False, KILLED)
    heir, next_war = on(war).soldier.man, on(war).armed()
    assert (heir.name == war.friends[2].name, heir.father == war.soldier.man.name) == (
        home == "wife",
        home == "son",
    )
    assert heir.name not in [it.name for it in next_war.friends]


@pytest.mark.parametrize("seed", range(6))
def test_no_two_bearers_have_like_names_and_no_morning_repeats_a_sentence(seed):
    war, said = declared(SPARTA, seed), []
    for won in True, False, True, False, True:
        war = (on(war) if war.fought else war).armed()
        said += [*morning.opening(war), morning.speech(war)[1], morning.wineskin(war)]
        said += [morning.neighbour(war, it) for it in range(3)]
        war = after(war, won, KILLED)
    assert len({it.soldier.man.name[0] for it in war.fought}) == 5
    assert len(set(said)) == len(said)


@pytest.mark.parametrize("formation", ["reserve", "hammer", "horns"])
def test_he_has_a_place_in_the_line_whatever_the_muster(formation):
    setup = SPARTA.setup(2)
    musters = FORMATIONS[formation](setup.battle, 1), as_drawn_up(setup.battle, 2)
    for contingent in open_to_him(SPARTA):
        war = replace(declared(SPARTA, 2), contingent=contingent).armed()
        match, recruit = placed(setup, 2, musters, war.recruit)
        match.join(recruit)
        spot = find(match.battle, match.battle.hoplite.man)
        assert (spot.contingent, spot.rank) == (contingent, 0)
        assert not held_back(match.battle.contingents[contingent].plan)


def test_in_a_shallow_file_he_takes_the_last_rank():
    setup = (marathon := read_battle("marathon")).setup(2)
    war = replace(declared(marathon, 2), contingent=2, rank=5).armed()
    match, recruit = placed(setup, 2, [as_drawn_up(setup.battle, it) for it in SIDES], war.recruit)
    assert recruit.rank == len(match.battle.contingents[2].files[0].men) - 1 < 5


@pytest.mark.parametrize(("battle", "contingent"), [("leuctra", 2), ("delium", 5), ("marathon", 0)])
def test_his_city_meets_the_same_enemy_on_a_new_field_each_time(battle, contingent):
    first = war = replace(declared(read_battle(battle), 3), contingent=contingent)
    for won in True, False:
        war = after(war, won)
        war = war.marching(*next_battle(war))
        assert (war.levy.name, war.armies) == (first.levy.name, first.armies)
        assert war.scenario.map not in [it.map for it in war.fought]
        assert war.contingent in open_to_him(war.scenario) and not held_back(war.levy.plan)
        assert [it.name for _, it in levies(war.scenario)].count(war.levy.name) == 1


def test_deeds_and_epitaphs_are_what_the_battle_held():
    deaths = kills = 0
    for seed in range(20):
        if deaths and kills:
            break
        war, made = declared(SPARTA, seed).armed().in_line(True), []
        setup = SPARTA.setup(seed)
        match, recruit = placed(setup, seed, [as_drawn_up(setup.battle, it) for it in SIDES], war.recruit)
        match.join(recruit)
        while not match.battle.over:
            for side in match.waiting_for:
                match.order(side, choose_orders("novice", match.battle, side, seed))
            try:
                match.advance()
            except UndecidedError as asked:
                made.append(asked.question.offers[0].choice)
                match.choose(made[-1])
        battle, deeds = match.battle, deeds_in(match.battle, match.events)
        assert deeds.choices == tuple(made) and deeds.won == (battle.winner and battle.winner == 1)
        assert bool(deeds.death) == find(battle, battle.hoplite.man).dead
        assert [it.man.name for it in deeds.friends] == [it.name for it in war.friends]
        enemy_dead = {
            it.man.name for foe in battle.army(2).values() for file in foe.files for it in file.dead
        }
        assert set(deeds.slain) <= enemy_dead
        if deeds.death:
            assert war.soldier.story.trade in epitaph.epitaph(war.after(deeds))[0]
        deaths, kills = deaths + bool(deeds.death), kills + len(deeds.slain)
    assert deaths and kills


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (Choice.LEAN, "The spear of Kleandridas"),
        (Choice.FLEE, "where my shield is"),
        (Choice.STAND, "others ran"),
    ],
)
def test_an_epitaph_tells_whom_he_killed_and_how_he_died(last, words):
    _, best, end, _ = epitaph.epitaph(after(declared(SPARTA, 1), False, KILLED, last))
    assert "Brasidas" in best and words in end


def test_an_heir_spends_idle_coins_on_linen_and_a_pilos():
    war = declared(SPARTA, 1)
    usual = war.soldier.man.kit
    war = war.with_man(kit=replace(usual, helmet=Helmet.NONE, cuirass=Cuirass.NONE))
    war = on(after(replace(war, soldier=replace(war.soldier, story=Story("smith", "son"))), False, KILLED))
    assert (war.soldier.man.kit, war.owing) == (usual, 0)
