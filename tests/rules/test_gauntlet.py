import pytest
from msgspec.structs import replace

from game.narration.gauntlet import effects, last_words
from game.rules.arena.fighter import Attributes
from game.rules.arena.match import Match
from game.rules.arena.terms import Fate, Harm, Part, Temperament
from game.rules.gauntlet.rewards import SURGEON, Reward, rewarded
from game.rules.gauntlet.road import set_out
from game.rules.gauntlet.run import merit
from game.storage.gauntlet.content import load_gauntlet
from tests.sketch import SHIPPED

GAUNTLET = load_gauntlet(SHIPPED)
LEG = Part.LEFT_LEG, Harm.GRAVE


def recruit(kind="murmillo"):
    return SHIPPED.equip("Verus", 1, (0, 0), kind, SHIPPED.types[kind].build)


def reward(**figures):
    return Reward("test", "A gift", "", "", **figures)


def fought(run, winner=1, rounds=5, **changes):
    bout = Match(run.setup, run.dice_seed).bout.with_fighter(0, **changes)
    return run.after(replace(bout, over=True, winner=winner, round=rounds))


def winning(run, wins, choice=1, rounds=5):
    for _ in range(wins):
        run = fought(run.choosing(choice) if run.offer else run, rounds=rounds)
    return run


START = set_out(GAUNTLET, recruit(), 7)


def test_a_seed_gives_the_same_road_and_dice_whoever_walks_it_and_whatever_he_takes():
    one, other = winning(START, 6, 0), winning(set_out(GAUNTLET, recruit("veles"), 7), 6, 2)
    assert (one.road, one.offer, one.dice_seed) == (other.road, other.offer, other.dice_seed)
    assert one.dice_seed != START.dice_seed
    assert set_out(GAUNTLET, recruit(), 8).road != START.road


@pytest.mark.parametrize("seed", range(20))
def test_a_road_rises_in_varied_arenas_and_offers_the_surgeon_against_two_new_things(seed):
    road = set_out(GAUNTLET, recruit(), seed).road
    assert (len(road), road[0].foe.level, road[-1].foe.level) == (10, "novice", "champion")
    assert all(it.foe.line and it.foe.man.temperament is not Temperament.PLAIN for it in road)
    arenas = [it.arena.name for it in road]
    assert len(set(arenas)) >= 5 and all(map(str.__ne__, arenas, arenas[1:]))
    assert not road[0].offer and all(it.offer[0].kind == SURGEON for it in road[1:])
    assert len({gift for it in road for gift in it.offer[1:]}) == 18


def test_he_carries_his_wounds_and_rests_a_little_but_gets_his_kit_back():
    run = fought(START, health=10, wounds=(LEG,), bleeding=2, main=None, favour=20)
    man = run.setup.fighters[0]
    assert (man.health, man.wounds) == (10 + GAUNTLET.rest, (LEG,))
    assert (man.bleeding, man.favour, man.main) == (0, 0, recruit().main)


def test_the_surgeon_mends_all_but_a_severed_limb_and_only_once():
    stump = Part.SHIELD_ARM, Harm.SEVERED
    run = fought(START, health=3, wounds=(LEG, (Part.HAND, Harm.BROKEN), stump)).choosing(0)
    assert (run.man.health, run.man.wounds, run.man.off) == (run.man.full_health, (stump,), None)
    assert fought(run, health=5).man.health == 5 + GAUNTLET.rest


def test_rewards_add_up_and_no_attribute_falls_below_one():
    gift = reward(attributes=Attributes(1, -2, 0, 0), favour=4, armour=SHIPPED.armour["helmet"])
    gift = replace(gift, health=3, traits=(("shield_bash", 5), ("targeted_percent", 120)))
    before = recruit()
    man = rewarded(rewarded(before, gift), gift)
    assert (man.strength, man.dexterity, man.favour) == (before.strength + 2, 1, 8)
    assert (man.armour, len(man.worn), man.health) == (before.armour + 2, len(before.worn), before.health + 6)
    assert dict(man.traits) == {
        "shield_bash": dict(before.traits)["shield_bash"] + 10,
        "targeted_percent": 140,
    }


def test_a_new_weapon_sends_the_old_to_the_belt_and_says_what_is_left_behind():
    gift, before = reward(weapon=SHIPPED.items["axe"]), recruit("veles")
    man = rewarded(before, gift)
    assert (man.main.name, man.belt) == ("axe", (before.main, *before.belt[:2]))
    assert ("", f"His {before.belt[2].name} is left behind.", False) in effects(gift, before, man)


@pytest.mark.parametrize("kind", SHIPPED.types)
def test_every_reward_does_every_type_some_good_and_says_so(kind):
    before = recruit(kind)
    for gift in GAUNTLET.rewards:
        assert (man := rewarded(before, gift)) != before
        assert any(good for *_, good in effects(gift, before, man))


def test_one_reward_is_taken_after_each_win_and_before_the_next_bout():
    won = fought(START)
    for forbidden in lambda: START.choosing(0), lambda: fought(won), lambda: won.choosing(1).choosing(1):
        with pytest.raises(ValueError):
            forbidden()


@pytest.mark.parametrize("winner", [2, None])
def test_anything_but_a_win_ends_the_run(winner):
    run = fought(winning(START, 3).choosing(0), winner, fate=Fate.DOWN if winner else Fate.FIGHTING)
    assert (run.finished, run.freed, run.wins, run.offer) == (True, False, 3, ())
    assert run.road[3].foe.man.name in last_words(run)
    assert ("outlasted" in last_words(run)) == (winner is None)


def test_ten_wins_free_him_and_the_quicker_run_is_the_better():
    slow, quick, short = winning(START, 10, rounds=6), winning(START, 10), winning(START, 9, rounds=1)
    assert slow.freed and slow.finished and not slow.offer and not short.finished
    assert merit(quick) > merit(slow) > merit(short)
