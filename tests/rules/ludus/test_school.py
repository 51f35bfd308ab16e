import pytest
from msgspec.structs import replace

from game.rules.arena.terms import Harm, Part
from game.rules.ludus.bill import Book
from game.rules.ludus.man import Injury, Record, fighter
from game.rules.ludus.order import RefusedError
from game.rules.ludus.road import Travel, found, upkeep
from game.rules.ludus.school import Arm, Buy, Dismiss, Dress, Hire, Sell, Train
from game.rules.ludus.terms import Ending, Refusal, Slot
from tests.school import CIRCUIT, CUSTOMS, ROME, fought, given, gladiator, school

STR, DEX = 0, 1
NO_LEG, NO_ARM = Injury(Part.LEFT_LEG, Harm.SEVERED), Injury(Part.SHIELD_ARM, Harm.SEVERED)
ASKED = CIRCUIT.difficulties["normal"].fame


@pytest.mark.parametrize(
    ("career", "order", "refusal"),
    [
        (school(coin=49), Buy("sword"), Refusal.NO_COIN),
        (school(market=()), Arm("Verus", Slot.MAIN, "axe"), Refusal.NOT_THERE),
        (school(), Sell("sword"), Refusal.NOT_THERE),
        (school(), Arm("Verus", Slot.BELT_1, "scutum"), Refusal.WRONG_PLACE),
        (school(), Arm("Verus", Slot.OFF, "hammer"), Refusal.WRONG_PLACE),
        (school(gladiator("V", injuries=(NO_ARM,))), Arm("V", Slot.MAIN, "hammer"), Refusal.ARM_LOST),
        (school(gladiator("V", injuries=(NO_LEG,))), Book(0, ("V",)), Refusal.UNFIT),
        (school(gladiator("V", injuries=(NO_LEG,))), Dress("V"), Refusal.SOUND),
        (school(gladiator("V")), Dismiss("V"), Refusal.LAST_MAN),
        (school(*map(gladiator, "ABCDEF"), recruits=(gladiator("G"),)), Hire("G"), Refusal.NO_BED),
        (school(), Train("Verus", STR), Refusal.UNPROVEN),
        (school(), Book(0, ("Verus", "Flamma")), Refusal.TOO_MANY),
        (school(kind="pairs"), Book(0, ("Verus", "Verus")), Refusal.NOT_THERE),
        (school(), Book(0, ()), Refusal.NO_MEN),
        (fought(school()), Book(0, ("Flamma",)), Refusal.FOUGHT),
        (fought(school()), Book(1, ("Verus",)), Refusal.BUSY),
        (fought(fought(school()), men=("Flamma",), offer=1), Book(2, ("Celadus",)), Refusal.DAY_DONE),
        (given(school(), Book(0, ("Verus",))), Travel(), Refusal.ENGAGED),
        (school(ending=Ending.RUIN), Buy("sword"), Refusal.OVER),
    ],
)
def test_an_order_that_cannot_be_given_says_why(career, order, refusal):
    with pytest.raises(RefusedError) as refused:
        given(career, order)
    assert refused.value.refusal is refusal


def test_a_purchase_empties_the_stall():
    career = given(school(), Buy("axe"))
    assert (career.coin, career.store) == (950, ("axe",))
    assert Buy("axe").refusal(CIRCUIT, career) is Refusal.NOT_THERE


@pytest.mark.parametrize("seed", range(10))
def test_nothing_sells_for_what_it_cost(seed):
    career = replace(found(CIRCUIT, "Test", "normal", seed), coin=5000)
    for ware in career.market:
        assert given(career, Buy(ware.item), Sell(ware.item)).coin < career.coin
    for man in career.recruits:
        assert (
            given(career, Hire(man.name), Dismiss(man.name), *map(Sell, man.kit.values())).coin < career.coin
        )


def test_a_hammer_takes_both_hands_unless_it_is_the_find():
    heavy, find = (given(school(), Arm("Verus", Slot.MAIN, it)) for it in ("hammer", "one-handed hammer"))
    assert heavy.store == ("scutum", "sword")
    armed = fighter(CIRCUIT, find.men[0])
    assert (armed.main.name, armed.off.name, find.store) == ("hammer", "scutum", ("sword",))


def test_the_store_is_used_before_the_market():
    career = given(school(store=("axe",)), Arm("Verus", Slot.MAIN, "axe"))
    assert (career.coin, career.store) == (1000, ("sword",))


def test_each_win_earns_one_lesson_and_each_attribute_takes_only_one():
    career = given(fought(school()), Train("Verus", STR))
    assert career.men[0].attributes[STR] == gladiator("").attributes[STR] + 1
    assert Train("Verus", DEX).refusal(CIRCUIT, career) is Refusal.UNPROVEN
    assert Train("Verus", STR).refusal(CIRCUIT, career) is Refusal.AT_HIS_BEST


def test_a_cripple_teaches():
    pupil = gladiator("Verus", record=Record(1, 1))
    alone, taught = school(pupil), school(pupil, gladiator("Old", injuries=(NO_LEG,)))
    assert Train("Verus", STR).price(CIRCUIT, taught) < Train("Verus", STR).price(CIRCUIT, alone)


def test_a_wound_takes_both_the_surgeon_and_time_and_a_lost_limb_stays_lost():
    grave = Injury(Part.HEAD, Harm.GRAVE)
    career = school(gladiator("Verus", health=3, injuries=(grave, NO_ARM)))
    assert given(career, Travel(), Travel()).men[0].injuries == (grave, NO_ARM)
    career = given(career, Dress("Verus"))
    assert career.coin == 1000 - CUSTOMS.surgeon[Harm.GRAVE]
    once = given(career, Travel())
    assert (once.men[0].health, len(once.men[0].injuries)) == (3 + CUSTOMS.recovery, 2)
    assert given(once, Travel()).men[0].injuries == (NO_ARM,)


def test_the_last_denarius_pays_for_the_road_and_one_fewer_is_ruin():
    owed = upkeep(CIRCUIT, school())
    paid = given(school(coin=owed), Travel())
    assert (paid.coin, paid.festival, paid.ending) == (0, 1, None)
    assert given(school(coin=owed - 1), Travel()).ending is Ending.RUIN


def test_fame_opens_rome_and_the_unknown_are_turned_away_after_the_detours():
    detour = next(place for place, it in enumerate(CIRCUIT.festivals) if it.detour)
    assert given(school(festival=detour - 1, fame=ASKED), Travel()).festival == ROME
    assert given(school(festival=detour - 1, fame=ASKED - 1), Travel()).festival == detour
    assert given(school(festival=ROME - 1, fame=ASKED - 1), Travel()).ending is Ending.UNKNOWN


def test_the_market_changes_and_nothing_the_player_does_rerolls_it():
    career = found(CIRCUIT, "Test", "normal", 3)
    idle, busy = given(career, Travel()), given(career, Buy("javelin"), Travel())
    assert idle.market == busy.market != career.market


def test_javelins_are_always_there_and_a_one_handed_hammer_is_a_find():
    markets = [[it.item for it in found(CIRCUIT, "", "normal", seed).market] for seed in range(150)]
    stocked = {item: sum(item in market for market in markets) for item in CIRCUIT.goods}
    assert 0 < stocked["one-handed hammer"] < stocked["hammer"] < 40 < stocked["javelin"] == 150
