import re

import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import play_out
from game.narration.phalanx.account import called, nerve_line, tell, whole_account
from game.narration.phalanx.phrases import BAREHEADED, RESULTS, SEQUELS
from game.narration.phalanx.stories import full_name, kit_words, story
from game.narration.phalanx.strikes import REASONS, dice_line, strike_words, verdict
from game.rules.dice import outcomes
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.blow import strike
from game.rules.phalanx.clash import ORDERS, exchange
from game.rules.phalanx.events import Advanced, Followed, Met, Mustered, Ordered, Ran, Struck
from game.rules.phalanx.status import nerve
from game.rules.phalanx.terms import (
    Build,
    Cuirass,
    FollowUp,
    Height,
    Helmet,
    Order,
    Pace,
    Reason,
    Result,
    Weapon,
)
from tests.rules.phalanx.field import MISS, block, field, played, told, with_men
from tools.balance.random_battles import random_scenario

BATTLE = field(block(1), block(2))
GORY = re.compile(
    r"\b(blood|bleed|red\b|skull|split|throat|heart|bone|ribs|pierc|goug|hewn|gash|scalp"
    r"|stamp\w* (on his|until)|trampl|groin|shatter|furrow|arm comes|collarbone|leg broken)",
    re.IGNORECASE,
)


def exchanged(battle, *faces):
    stances = dict.fromkeys((0, 1), ORDERS[Order.FIGHT])
    return played(battle, lambda scene: exchange(scene, stances, {}), *faces, *MISS)


def first_strike(battle, *faces):
    return told(exchanged(battle, *faces), Struck)[0].strikes[0]


def test_every_result_and_follow_up_has_several_wordings():
    assert (set(RESULTS), set(SEQUELS), set(REASONS)) == (set(Result), set(FollowUp), set(Reason))
    for wordings in (*RESULTS.values(), *BAREHEADED.values(), *SEQUELS.values()):
        assert len({it.format(a="A", t="T", b="B") for it in wordings}) >= 3


def test_the_log_gives_no_order_to_those_who_hang_back_or_are_dead():
    battle = field(block(1), block(1, 3, pace=Pace.HANG_BACK, setback=7), block(2), block(2, 3, dead=4))
    assert tell(battle, Ordered((Order.FIGHT,) * 4)) == [
        "Athens gave orders: Block0 fight, Block4 hang back.",
        "Sparta gave orders: Block8 fight.",
    ]


def test_a_verdict_says_whose_loss_it_is():
    broken, deadly = first_strike(BATTLE, 1, 3, 6).blow, first_strike(BATTLE, 1, 6).blow
    assert (verdict(broken, his=True), verdict(broken, his=False)) == ("spear broken", "foe’s spear broken")
    assert (verdict(deadly, his=True), verdict(deadly, his=False)) == ("foe killed", "killed")


def test_a_wave_of_strikes_says_who_made_it():
    both = told(exchanged(BATTLE, 1, 6), Struck)[0]
    assert tell(BATTLE, both)[0].startswith("Both sides at once: 2 strikes. Sparta lost 1.")
    assert tell(BATTLE, Struck(both.strikes[:1])) == [f"{BATTLE.army_name(1)}: 1 strike, killing 1."]


def test_words_vary_with_the_seed_and_give_the_bareheaded_no_helmet():
    strike = first_strike(BATTLE, 1, 4, 1)
    wordings = {strike_words(BATTLE, strike, seed) for seed in range(40)}
    assert len(wordings) > 3
    assert all("Man0" in it and "Man4" in it and "helmet" not in it for it in wordings)


@pytest.mark.parametrize("helmet", [Helmet.NONE, Helmet.PILOS])
def test_without_gore_no_blow_is_told_in_gory_words(helmet):
    battle = with_men(BATTLE, 1, [0], kit=Kit(helmet=helmet))
    some = first_strike(battle, 1, 1)
    strikes = [
        replace(some, blow=blow)
        for weapon in Weapon
        for blow, _ in outcomes(lambda dice, weapon=weapon: strike(dice, weapon, Kit(), False, True))
    ]
    for gore in True, False:
        words = {strike_words(battle, it, seed, gore) for it in strikes for seed in range(12)}
        assert any(map(GORY.search, words)) == gore


def test_the_dice_line_shows_every_die_and_why():
    battle = with_men(BATTLE, 1, [0], kit=Kit(Height.SHORT, Build.SLENDER, Helmet.CORINTHIAN))
    assert dice_line(battle, first_strike(battle, 2, 5, 1)) == (
        "spear; aim 2 +1 short and slender = 3: head; table 5 +1 short and slender −1 bronze = 5; "
        "follow-up 1 +1 short and slender = 2; hurt"
    )


def test_nerve_is_itemised():
    battle = field(block(1, depth=10, dead=2), block(2))
    expected = "Block0: nerve 5, below 6 (dice +7, drill +3, dead −4, weariness −1)."
    assert nerve_line(battle, nerve(battle, 0, 7, 1)) == expected


@pytest.mark.parametrize(
    ("name", "inside"), [("Thebans", "the Thebans"), ("The Band", "The Band"), ("Agis' men", "Agis' men")]
)
def test_a_name_inside_a_sentence(name, inside):
    assert called(field(block(1, name=name)), 0) == inside


def test_kit():
    man = Man(
        0, "Ion", "Dion", Kit(Height.TALL, Build.STOUT, cuirass=Cuirass.LINEN), True, False, Weapon.SWORD
    )
    assert full_name(man) == "Ion, son of Dion"
    assert (
        kit_words(man) == "Tall and stout. No helmet and a linen cuirass. Spear broken, sword drawn. Drunk."
    )


def test_a_kill_from_the_second_rank_is_in_the_spearmans_story():
    battle = with_men(BATTLE, 0, [0], weapon=Weapon.UNARMED)
    events = exchanged(battle, 6, 5, 5).events
    deed, standing = story(battle, events, 1)
    assert "Man1" in deed
    assert standing == "He stands in rank 2 of the Block0. He killed 1 man."
    assert story(battle, events, 4)[-1] == "He lies among the dead of the Block4."
    assert tell(battle, Followed(2, 5)) == ["Man5 steps up. You follow him now."]


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_battle_can_be_told(seed):
    match = play_out(random_scenario(seed).setup(seed), ("random", "random"), seed)
    battle = match.setup.battle
    for event in match.events:
        assert tell(battle, event) or isinstance(event, Mustered | Met | Advanced | Ran)
        battle = event.apply(battle)
    lines = list(whole_account(match.setup.battle, match.events))
    strikes = sum(len(event.strikes) for event in match.events if isinstance(event, Struck))
    assert sum("; table " in line for line in lines) == strikes
    assert not any("{" in line for line in lines + story(match.setup.battle, match.events, 0))
