import re

import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import play_out
from game.narration.phalanx import names, tooltips
from game.narration.phalanx.account import called, nerve_line, tell, whole_account
from game.narration.phalanx.phrases import BAREHEADED, RESULTS, SEQUELS
from game.narration.phalanx.stories import full_name, kit_words, story
from game.narration.phalanx.strikes import dice_line, strike_words, verdict
from game.rules.dice import ScriptedDice, outcomes
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Kit, Man, Plan
from game.rules.phalanx.blow import Modifier, strike
from game.rules.phalanx.hoplite import events as his
from game.rules.phalanx.scenario import Army, Levy, Scenario
from game.rules.phalanx.terms import (
    Build,
    Cuirass,
    Face,
    Feat,
    FollowUp,
    Height,
    Helmet,
    Order,
    Pace,
    Reason,
    Refusal,
    Result,
    Weapon,
)
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES
from tools.balance.random_battles import random_scenario


def with_men(battle, contingent, change):
    (file,) = battle.contingents[contingent].files
    return battle.with_contingent(contingent, files=(replace(file, men=tuple(map(change, file.men))),))


def one_file_each():
    armies = tuple(
        Army(army, (Levy(levy, "", 4, 3, Plan(0, 4)),))
        for army, levy in (("Athens", "Ours"), ("Sparta", "Foes"))
    )
    battle = Scenario("", "", "", 1, armies, ("Dion",)).setup(0).battle
    for index in 0, 1:
        battle = with_men(battle, index, lambda man: replace(man, name=f"Man{man.id}", kit=Kit()))
        battle = battle.with_contingent(index, cohesion=6, full_cohesion=6)
    return replace(battle, round=1)


BATTLE = one_file_each()
FRONT_MEN = ev.Post(0, 0, 0, 0), ev.Post(4, 1, 0, 0)
GORY = re.compile(
    r"\b(blood|bleed|red\b|skull|split|throat|heart|bone|ribs|pierc|goug|hewn|gash|scalp"
    r"|stamp\w* (on his|until)|trampl|groin|shatter|furrow|arm comes|collarbone|leg broken)",
    re.IGNORECASE,
)


def first_strike(battle, *faces):
    man, foe = (it.files[0].men[0] for it in battle.contingents)
    return ev.Strike(*FRONT_MEN, strike(ScriptedDice(*faces), man.weapon, foe.kit, foe.drunk, True), 1)


def test_every_result_and_follow_up_has_several_wordings():
    assert (set(RESULTS), set(SEQUELS)) == (set(Result), set(FollowUp))
    for wordings in (*RESULTS.values(), *BAREHEADED.values(), *SEQUELS.values()):
        assert len({it.format(a="A", t="T", b="B") for it in wordings}) >= 3


def test_every_term_has_a_name_and_all_but_those_of_a_strike_a_tooltip():
    named = names.ORDERS, names.PACES, names.FEATS, names.REASONS, names.REFUSALS
    assert [set(it) for it in named] == [set(it) for it in (Order, Pace, Feat, Reason, Refusal)]
    assert (set(tooltips.ORDERS), set(tooltips.PACES)) == (set(Order), set(Pace))
    assert set(tooltips.REASONS) == {it for it in Reason if it >= Reason.DICE}


def test_the_log_gives_no_order_to_those_who_have_fled():
    battle = BATTLE.with_contingent(1, fled=True)
    assert tell(battle, ev.Ordered((Order.EDGE_LEFT, None))) == ["Athens gave orders: Ours edge left."]


@pytest.mark.parametrize(
    ("event", "lines"),
    [
        (ev.Swayed(0, Reason.DEAD, -1), []),
        (ev.Swayed(0, Reason.RAGGED, -1), ["The ranks of the Ours come in ragged. Cohesion −1."]),
        (ev.Swayed(0, Reason.GROUND_LOST, -4), ["The ranks of the Ours waver, with cohesion 2 of 6."]),
        (ev.Swayed(0, Reason.GROUND_LOST, -6), []),
        (ev.Breathed(0, 1), []),
        (ev.Breathed(0, 0), ["The men of the Ours are out of breath."]),
        (ev.Tested(0, Feat.WHEEL, 3, 3), []),
        (ev.Tested(0, Feat.WHEEL, 4, 3), ["The files of the Ours tangle, and do not wheel."]),
        (
            ev.Met(0, 1, Face.FRONT, 1),
            ["The shields of the Ours meet those of the Foes, on a front of 1 file."],
        ),
        (ev.Met(1, 0, Face.FRONT, 1), []),
        (ev.Met(1, 0, Face.FLANK, 1), ["The flank of the Ours is turned by 1 file of the Foes."]),
    ],
)
def test_the_log_tells_only_what_is_news(event, lines):
    assert tell(BATTLE, event) == lines


def test_a_verdict_says_whose_loss_it_is():
    broken, deadly = first_strike(BATTLE, 1, 3, 6).blow, first_strike(BATTLE, 1, 6).blow
    assert (verdict(broken, his=True), verdict(broken, his=False)) == ("spear broken", "foe’s spear broken")
    assert (verdict(deadly, his=True), verdict(deadly, his=False)) == ("foe killed", "killed")


def test_a_wave_of_strikes_says_who_made_it():
    kill, miss = first_strike(BATTLE, 1, 6), first_strike(BATTLE, 1, 1)
    both = ev.Struck((kill, ev.Strike(*FRONT_MEN[::-1], miss.blow, 5)))
    assert tell(BATTLE, both)[0].startswith("Both sides at once: 2 strikes. Sparta lost 1.")
    assert tell(BATTLE, ev.Struck(both.strikes[:1])) == [f"{BATTLE.army_name(1)}: 1 strike, killing 1."]


def test_words_vary_with_the_seed_and_give_the_bareheaded_no_helmet():
    strike = first_strike(BATTLE, 1, 4, 1)
    wordings = {strike_words(BATTLE, strike, seed) for seed in range(40)}
    assert len(wordings) > 3
    assert all("Man0" in it and "Man4" in it and "helmet" not in it for it in wordings)


@pytest.mark.parametrize("helmet", [Helmet.NONE, Helmet.PILOS])
def test_without_gore_no_blow_is_told_in_gory_words(helmet):
    battle = with_men(BATTLE, 1, lambda man: replace(man, kit=Kit(helmet=helmet)))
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
    kit = Kit(Height.SHORT, Build.SLENDER, Helmet.CORINTHIAN)
    battle = with_men(BATTLE, 1, lambda man: replace(man, kit=kit))
    assert dice_line(battle, first_strike(battle, 2, 5, 1)) == (
        "spear; aim 2 +1 short and slender = 3: head; table 5 +1 short and slender −1 bronze = 5; "
        "follow-up 1 +1 short and slender = 2; hurt"
    )


def test_nerve_is_itemised():
    nerve = ev.Nerve(0, (Modifier(Reason.DICE, 7), Modifier(Reason.GROUND_LOST, -2)), 6)
    assert nerve_line(BATTLE, nerve) == "Ours: nerve 5, below 6 (dice +7, ground lost −2)."


@pytest.mark.parametrize(
    ("name", "inside"), [("Thebans", "the Thebans"), ("The Band", "The Band"), ("Agis' men", "Agis' men")]
)
def test_a_name_inside_a_sentence(name, inside):
    assert called(BATTLE.with_contingent(0, name=name), 0) == inside


def test_kit():
    man = Man(
        0, "Ion", "Dion", Kit(Height.TALL, Build.STOUT, cuirass=Cuirass.LINEN), True, False, Weapon.SWORD
    )
    assert full_name(man) == "Ion, son of Dion"
    assert (
        kit_words(man) == "Tall and stout. No helmet and a linen cuirass. Spear broken, sword drawn. Drunk."
    )


def test_a_kill_from_the_second_rank_is_in_the_spearmans_story():
    battle = with_men(BATTLE, 0, lambda man: man if man.id else replace(man, weapon=Weapon.UNARMED))
    events = [ev.Struck((first_strike(battle, 6, 5, 5),))]
    deed, standing = story(battle, events, 1)
    assert "Man1" in deed
    assert standing == "He stands in rank 2 of the Ours. He killed 1 man."
    assert story(battle, events, 4)[-1] == "He lies among the dead of the Foes."
    assert tell(battle, ev.Followed(2, 5)) == ["Man5 steps up. You follow him now."]


@pytest.mark.parametrize("gore", [True, False])
def test_an_arrow_is_in_a_mans_story(gore):
    death, standing = story(BATTLE, [ev.Shot(1, 0, FRONT_MEN[:1])], 0, gore=gore)
    assert death.startswith("Round 1: an arrow") and "among the dead" in standing
    assert bool(GORY.search(death)) == gore


def test_every_kind_of_event_but_the_end_of_the_muster_is_told_and_without_gore():
    timelines = (timeline_of(read_replay(SAMPLES[it])) for it in ("arrows", "released-save"))
    happenings = (it for timeline in timelines for it in timeline.happenings())
    told = [(type(event), line) for battle, event in happenings for line in tell(battle, event)]
    told_by_his_choice = {his.Threw, his.Earned, his.Reranked, his.PassedSpear}
    assert set(ev.Event.__subclasses__()) - dict(told).keys() == {ev.Mustered, *told_by_his_choice}
    assert not any(GORY.search(line) for _, line in told)


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_battle_can_be_told(seed):
    match = play_out(random_scenario(seed).setup(seed), ("random", "random"), seed)
    lines = list(whole_account(match.setup.battle, match.events))
    strikes = sum(len(event.strikes) for event in match.events if isinstance(event, ev.Struck))
    assert sum("; table " in line for line in lines) == strikes
    assert not any("{" in line for line in lines + story(match.setup.battle, match.events, 0))
