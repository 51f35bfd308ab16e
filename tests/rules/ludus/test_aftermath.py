from itertools import chain

import pytest
from msgspec.structs import replace

from game.narration.ludus.stories import taunt
from game.narration.ludus.wording import state
from game.rules.arena.blow import land, weigh
from game.rules.arena.crowd import mercy
from game.rules.arena.events import (
    Downed,
    Drew,
    Dropped,
    Favoured,
    Gifted,
    GroundChanged,
    Hurt,
    Loosed,
    NetFell,
    Pushed,
    Rallied,
    Sheathed,
    Struck,
    TurnBegan,
    Untangled,
    Worked,
    Wounded,
)
from game.rules.arena.fighter import HEALTH
from game.rules.arena.terms import LIMBS, Cause, Fate, Hand, Harm, Part, Purpose, Style, Work
from game.rules.dice import SeededDice
from game.rules.ludus.aftermath import freed, settle
from game.rules.ludus.arrival import arrive, fancy
from game.rules.ludus.bill import Book, booked, stakes
from game.rules.ludus.career import Ware
from game.rules.ludus.man import Injury, Record, epithet, fighter
from game.rules.ludus.road import Travel, found
from game.rules.ludus.school import Arm, Buy, Dress
from game.rules.ludus.terms import Ending, Grudge, Mood, Slot
from tests.school import CIRCUIT, CUSTOMS, ROME, fought, given, gladiator, school

MAIN, _ = Hand


def bare(name="Verus", **changes):
    """No crowd has a fancy for what he holds."""
    return gladiator(name, kit={}, **changes)


@pytest.mark.parametrize(("won", "purse", "fame"), [(True, 100, 10), (False, 0, 0)])
def test_favour_pays_win_or_lose_and_the_purse_only_for_a_win(won, purse, fame):
    favour = 2 * CUSTOMS.favour_a_fame
    career = fought(school(bare()), Favoured(0, favour), won=won)
    assert career.coin == 1000 + purse + favour * CIRCUIT.festivals[0].favour_pays
    assert career.fame == fame + 2


def test_favour_that_he_spends_still_earns_coin_fame_and_a_name():
    most = next(it.least for it in CIRCUIT.epithets if it.deed == "best_favour")
    wind, gift = Rallied(0, 0, HEALTH), Gifted(0, CIRCUIT.content.items["sword"], MAIN)
    kept = fought(school(bare()), Favoured(0, most))
    spent = fought(school(bare()), Favoured(0, most), Favoured(0, most - 12), wind, Favoured(0, 1), gift)
    assert (spent.coin, spent.fame, spent.men) == (kept.coin, kept.fame, kept.men)
    assert epithet(CIRCUIT, spent.men[0]).deed == "best_favour"
    assert spent.chronicle[0].ours[0].favour_spent == most - 1


@pytest.mark.parametrize(("rallied_to", "home"), [(8, 8), (20, 10)])
def test_a_second_wind_never_sends_him_home_healthier_than_he_came(rallied_to, home):
    events = Hurt(0, Cause.LASH, 5, 5), Rallied(0, rallied_to - 5, rallied_to)
    assert fought(school(bare(health=10)), *events).men[0].health == home


def test_a_gravely_wounded_limb_is_not_lost_and_mends():
    career = fought(school(), *(Wounded(0, part, Harm.GRAVE, 0, 0) for part in LIMBS))
    man = career.men[0]
    assert (man.fit, man.kit, man.record.limbs_lost) == (True, gladiator("").kit, 0)
    career = given(career, Dress("Verus"), *[Travel()] * CUSTOMS.mending[Harm.GRAVE])
    assert career.men[0].injuries == ()


def test_a_jeered_man_owes_nothing():
    assert fought(school(), Favoured(0, -9), won=False).coin == 1000


def test_the_towns_fancy_pays_more_and_a_repeated_bout_less():
    career = school(bare(), bare("Flamma"))
    pleaser = gladiator("", kit={Slot.MAIN: fancy(CIRCUIT, career, 0)})
    assert stakes(CIRCUIT, career, career.offers[0], [pleaser]).purse == 100 + CUSTOMS.fancy_percent
    again = stakes(CIRCUIT, fought(career), career.offers[1], [bare()])
    assert (again.purse, list(again.moods)) == (100 - CUSTOMS.boredom_percent, [Mood.BORED])


def test_health_and_wounds_go_home_and_into_the_next_bout():
    career = fought(school(), Hurt(0, Cause.LASH, 20, 5), Wounded(0, Part.HEAD, Harm.WOUNDED, 0, 0))
    assert career.men[0].injuries == (Injury(Part.HEAD, Harm.WOUNDED),)
    man = booked(CIRCUIT, given(career, Travel(), Book(0, ("Verus",)))).setup.fighters[0]
    assert (man.health, man.harm(Part.HEAD)) == (5 + CUSTOMS.recovery, Harm.WOUNDED)


def test_a_man_who_loses_his_sword_arm_takes_the_sword_in_the_other_and_is_named_for_it():
    career = fought(school(), Wounded(0, Part.WEAPON_ARM, Harm.SEVERED, 0, 0))
    man = career.men[0]
    assert (man.kit[Slot.OFF], career.store, man.fit) == ("sword", ("scutum",), True)
    assert epithet(CIRCUIT, man).name == "the Maimed"
    assert career.chronicle[0].ours[0].newly_named


def test_an_epithets_favour_helps_a_man_live_but_is_not_paid_for():
    famous = bare(record=Record(4, 4))
    assert mercy(fighter(CIRCUIT, famous), Fate.YIELDED) > mercy(fighter(CIRCUIT, bare()), Fate.YIELDED)
    assert fought(school(famous)).chronicle[0].gifts == 0


@pytest.mark.parametrize(("store", "left"), [((), 1), (("javelin",), 2)])
def test_a_thrown_javelin_is_used_up_and_made_good_from_the_store(store, left):
    man = gladiator("Verus", kit={Slot.MAIN: "javelin", Slot.BELT_1: "javelin"})
    career = fought(school(man, store=store), Loosed(0, MAIN, None))
    assert (list(career.men[0].kit.values()), career.store) == (["javelin"] * left, ())


JAVELIN, NET = CIRCUIT.content.items["javelin"], CIRCUIT.content.items["net"]
THROWS, DROPS, IS_GIVEN = Loosed(0, MAIN, None), Dropped(0, MAIN, JAVELIN), Gifted(0, JAVELIN, MAIN)


@pytest.mark.parametrize(
    ("events", "left"),
    [
        ((THROWS, IS_GIVEN), 0),
        ((THROWS, IS_GIVEN, THROWS), 0),
        ((DROPS, IS_GIVEN), 1),
        ((DROPS, IS_GIVEN, THROWS), 1),
    ],
)
def test_a_weapon_from_the_crowd_neither_comes_home_nor_costs_him_his_own(events, left):
    career = fought(school(gladiator("Verus", kit={Slot.MAIN: "javelin"})), *events)
    assert (len(career.men[0].kit), career.store) == (left, ())


def test_a_cut_net_is_mended():
    man, cut = gladiator("Verus", kit={Slot.MAIN: "net"}), Untangled(1, NET, cut=True)
    career = fought(school(man), THROWS, NetFell(1, NET, caught=True), cut, Gifted(0, NET, MAIN))
    assert (career.men[0].kit, career.store) == (man.kit, ())


def out_of_javelins(*men):
    kit = {Slot.MAIN: "javelin", Slot.BELT_1: "javelin"}
    career = school(
        *(gladiator(name, kit=kit) for name in men), kind="pairs", market=(Ware("javelin", 5, 9),)
    )
    throws = (
        (Loosed(who, MAIN, None), Drew(who, 0, MAIN), Loosed(who, MAIN, None)) for who in range(len(men))
    )
    return fought(career, *chain(*throws), men=men)


def test_javelins_that_are_bought_later_replace_those_thrown_and_fill_hands_first():
    career = given(out_of_javelins("Verus", "Flamma"), Buy("javelin"), Buy("javelin"))
    assert ([man.kit for man in career.men], career.store) == ([{Slot.MAIN: "javelin"}] * 2, ())
    career = given(career, *[Buy("javelin")] * 3)
    assert ([len(man.kit) for man in career.men], career.store) == ([2, 2], ("javelin",))


def test_a_javelin_that_is_put_away_stays_in_the_store():
    career = given(out_of_javelins("Verus"), Buy("javelin"), Arm("Verus", Slot.MAIN, None))
    assert (career.men[0].kit, career.store) == ({}, ("javelin",))


def test_a_javelin_never_displaces_what_he_was_given_since():
    career = out_of_javelins("Verus").storing("hammer")
    career = given(career, Arm("Verus", Slot.MAIN, "hammer"), Buy("javelin"), Buy("javelin"))
    assert career.men[0].kit == {Slot.MAIN: "hammer", Slot.BELT_1: "javelin"}


def test_a_man_whose_type_has_no_weapon_does_not_need_one():
    assert [state(CIRCUIT, bare(type=it)) for it in ("pancratiast", "veles")] == ["Ready", "Needs a weapon"]


def pairs():
    """Verus and Flamma, who are fighters 0 and 1, against Foe 0a and Foe 0b."""
    return given(school(kind="pairs"), Book(0, ("Verus", "Flamma")))


def hurts(striker, who, cause=Cause.BLOW):
    if cause is Cause.HOLD:
        return Worked(striker, who, next(iter(Work)), None, 0), Hurt(who, cause, 1, 9)
    if cause is not Cause.BLOW:
        return TurnBegan(striker, 1, 8), Pushed(who, (), stopped_short=True), Hurt(who, cause, 1, 9)
    bout = booked(CIRCUIT, pairs()).setup.bout
    blow = weigh(bout, striker, who, bout.unarmed, Style.BASIC, None, Purpose.HARM)
    return Struck(blow, land(blow, SeededDice(1))), Hurt(who, cause, 1, 9)


@pytest.mark.parametrize("cause", [Cause.BLOW, Cause.HOLD, Cause.HAZARD, Cause.WALL])
def test_a_kill_is_the_last_mans_to_hurt_him(cause):
    bleeds = Hurt(2, Cause.BLEEDING, 9, 0)
    career = fought(
        pairs(), *hurts(0, 2), *hurts(1, 2, cause), *hurts(0, 3), bleeds, *hurts(1, 3), spared=False
    )
    assert [man.record.kills for man in career.men] == [0, 2, 0]


def test_a_trapdoor_takes_no_kill_from_the_man_who_hurt_him():
    springs = (
        TurnBegan(0, 1, 8),
        Pushed(2, (), stopped_short=False),
        GroundChanged(()),
        Hurt(2, Cause.HAZARD, 9, 0),
    )
    career = fought(pairs(), *hurts(1, 2), *hurts(1, 3), *springs, spared=False)
    assert [man.record.kills for man in career.men] == [0, 2, 0]


def test_a_death_that_nobody_caused_is_counted_once():
    assert [man.record.kills for man in fought(pairs(), spared=False).men] == [2, 0, 0]


def test_a_rival_names_the_man_whom_he_really_met():
    def rival(*events, **ending):
        (it,) = fought(pairs(), *events, **ending).rivals
        return it.man.name, it.grudge, it.against

    assert rival(*hurts(1, 2)) == ("Foe 0a", Grudge.LOST, "Flamma")
    assert rival(*hurts(3, 0), *hurts(2, 1), won=False) == ("Foe 0a", Grudge.WON, "Flamma")
    assert rival(*hurts(3, 0), *hurts(3, 1), won=False, spared=False) == ("Foe 0b", Grudge.KILLED, "Verus")
    maimed = *hurts(1, 2), Wounded(2, Part.SHIELD_ARM, Harm.SEVERED, 0, 0), *hurts(0, 2)
    assert rival(*maimed) == ("Foe 0a", Grudge.MAIMED, "Flamma")


def test_a_rival_who_was_cut_down_never_says_that_he_knelt():
    (rival,) = fought(school(), Downed(1)).rivals
    taunts = {taunt(CIRCUIT, replace(rival, man=replace(rival.man, name=f"Foe {it}"))) for it in range(30)}
    assert len(taunts) > 1 and not any("knelt" in it for it in taunts)


@pytest.mark.parametrize("item", ["net", "bow"])
def test_a_net_or_a_bow_is_never_used_up(item):
    man = gladiator("Verus", kit={Slot.MAIN: item})
    assert fought(school(man), Loosed(0, MAIN, None)).men[0].kit == man.kit


def test_kit_that_is_dropped_or_changed_on_the_sand_comes_home_as_it_was():
    man = gladiator("Verus", kit={Slot.MAIN: "sword"})
    events = Sheathed(0, MAIN), Drew(0, 0, MAIN), Dropped(0, MAIN, CIRCUIT.content.items["sword"])
    assert fought(school(man), *events).men[0].kit == man.kit


def test_the_killed_get_a_grave_and_their_killer_comes_back_until_it_is_avenged():
    career = fought(school(), won=False, spared=False)
    assert [(number, man.name) for number, man in career.graves] == [(0, "Verus")]
    assert (career.man("Verus"), career.store) == (None, ())
    assert [(it.man.name, it.grudge, it.against) for it in career.rivals] == [
        ("Foe 0a", Grudge.KILLED, "Verus")
    ]
    career = given(career, Travel(), Travel())
    assert (career.offers[-1].kind, career.offers[-1].foes[0].name) == ("vengeance", "Foe 0a")
    beaten = fought(career, men=("Flamma",), offer=3, won=False)
    assert (beaten.rivals[0].grudge, beaten.rivals[0].against) == (Grudge.KILLED, "Verus")
    avenged = fought(career, men=("Flamma",), offer=3, spared=False)
    assert (avenged.rivals, epithet(CIRCUIT, avenged.man("Flamma")).name) == ((), "the Avenger")


@pytest.mark.parametrize(("harm", "kept"), [(Harm.BROKEN, False), (Harm.SEVERED, True)])
def test_a_rival_returns_mended_and_armed_but_without_a_lost_limb(harm, kept):
    career = given(fought(school(), Wounded(1, Part.SHIELD_ARM, harm, 0, 0)), Travel(), Travel())
    foe = career.offers[-1].foes[0]
    assert (foe.name, bool(foe.injuries), Slot.OFF in foe.kit) == ("Foe 0a", kept, not kept)


def test_each_condition_reaches_the_arena():
    def setup(kind):
        return booked(CIRCUIT, given(school(kind=kind), Book(0, ("Verus",)))).setup

    assert [(it.main, it.off, it.worn) for it in setup("fists").fighters] == [(None, None, ())] * 2
    assert [mercy(it, Fate.YIELDED) for it in setup("no quarter").fighters] == [0, 0]
    assert (setup("bridge").hold, len(setup("bridge").fighters)) == (CIRCUIT.kinds["bridge"].hold, 3)


def test_every_arena_has_room_for_every_kind_of_bout():
    most = max(max(kind.ours, kind.theirs) for kind in CIRCUIT.kinds.values())
    assert all(len(side) >= most for ground in CIRCUIT.grounds.values() for side in ground.spawns)


def test_no_difficulty_changes_a_bouts_dice():
    careers = [found(CIRCUIT, "Test", difficulty, 5) for difficulty in CIRCUIT.difficulties]
    assert len({booked(CIRCUIT, given(it, Book(0, (it.men[0].name,)))).seed for it in careers}) == 1


def test_the_final_ends_the_career_and_frees_the_crowds_favourite():
    career, men = school(kind="final", festival=ROME), ("Verus", "Flamma", "Celadus")
    won = fought(career, Favoured(1, 9), men=men)
    assert (won.ending, freed(won).name) == (Ending.WOODEN_SWORD, "Flamma")
    assert fought(career, men=men, won=False).ending is Ending.BEATEN


def test_a_prize_is_only_for_a_win():
    career = school()
    career = replace(career, offers=(replace(career.offers[0], prize="cuirass"),))
    assert (fought(career).store, fought(career, won=False).store) == (("cuirass",), ())


def test_an_unfinished_bout_cannot_be_settled():
    with pytest.raises(ValueError, match="not over"):
        settle(CIRCUIT, given(school(), Book(0, ("Verus",))), [])


@pytest.mark.parametrize("seed", range(6))
def test_a_bill_opens_on_the_ground_that_the_town_announces(seed):
    for number, festival in enumerate(CIRCUIT.festivals):
        first = arrive(CIRCUIT, school(festival=number, seed=seed)).offers[0]
        assert first.arena == (CIRCUIT.kinds[first.kind].arena or festival.arenas[0])


def test_the_road_offers_every_type_as_a_foe_and_the_secutor_and_the_sica_for_sale():
    towns = [found(CIRCUIT, "Test", "normal", seed) for seed in range(20)]
    assert {
        man.type for it in towns for offer in it.offers for man in offer.foes
    } == CIRCUIT.content.types.keys()
    assert {"secutor", "thraex"} <= {man.type for it in towns for man in it.recruits}
    assert "sica" in {ware.item for it in towns for ware in it.market}


def test_a_thraex_who_came_with_a_sword_keeps_it_and_has_his_types_trait():
    man = fighter(CIRCUIT, gladiator("Verus", "thraex", kit={Slot.MAIN: "sword"}))
    assert (man.main.name, man.traits) == ("sword", CIRCUIT.content.types["thraex"].traits)
