import pytest
from msgspec.structs import replace

from game.rules.arena.terms import Harm, Part
from game.rules.series import HISTORICAL_PAIRS, LENGTHS, Picks, Step, again, name_type
from tests.series import begun, chosen, ready, won
from tests.sketch import SHIPPED


def turns(series):
    found = []
    while series.due.step is not Step.FIGHT:
        found.append(f"{series.due.step.name} {series.due.player}")
        series = chosen(series)
    return ", ".join(found)


def test_a_draft_bans_in_turn_and_then_picks_one_and_two_and_two():
    assert turns(begun(Picks.DRAFT, opener=1)) == (
        "BAN 1, BAN 0, PICK 1, PICK 0, PICK 0, PICK 1, PICK 1, PICK 0, SEND 1, SEND 0"
    )


def test_nobody_may_have_a_type_that_is_banned_or_picked():
    series = chosen(chosen(chosen(begun(Picks.DRAFT))))
    assert list(series.taken.values()) == [0, 1, 0]
    for kind in series.taken:
        with pytest.raises(ValueError, match="cannot be named"):
            name_type(series, SHIPPED, kind)


@pytest.mark.parametrize("best_of", LENGTHS)
def test_a_drafted_series_can_go_the_distance_and_no_beaten_man_fights_again(best_of):
    series, beaten = begun(Picks.DRAFT, best_of), set()
    for number in range(best_of):
        series = ready(series)
        assert series.victor is None
        assert beaten.isdisjoint(man.name for man in series.setup.fighters)
        beaten.add(series.team(1 - number % 2)[0].name)
        series = won(series, number % 2)
    assert (series.victor, series.due.step, len(beaten)) == (0, Step.OVER, best_of)


def test_the_loser_chooses_the_arena_and_answers_the_winners_man():
    assert turns(won(begun(Picks.CHOOSE), 1)) == "ARENA 0, CHOOSE 1, CHOOSE 0"
    assert turns(won(begun(Picks.DRAFT), 0)) == "ARENA 1, SEND 1"
    assert turns(won(won(begun(Picks.DRAFT, 5), 0), 0)) == "ARENA 1"


def test_sides_and_the_first_turn_change_with_every_bout():
    series, seen = begun(Picks.CHOOSE, 5, opener=1), []
    for _ in range(3):
        series = ready(series)
        men, his = series.setup.fighters, series.team(0)[0].name
        seen.append((men[0].name == his, men[series.setup.first].name == his, series.bout_seed))
        series = won(series, 0)
    assert seen == [(True, False, 5), (False, True, 6), (True, False, 7)]


def test_a_drafted_winner_stays_on_with_his_wounds_and_half_of_what_he_lost():
    wounds = ((Part.HEAD, Harm.GRAVE),)
    first = ready(begun(Picks.DRAFT, 5))
    second = won(first, 1, health=10, wounds=wounds, main=None, bleeding=2)
    assert second.team(1) == (replace(first.team(1)[0], health=20, wounds=wounds),)
    assert won(second, 1, health=4).team(1) == (replace(first.team(1)[0], health=17, wounds=wounds),)


def test_a_substitute_stands_in_for_a_winner_who_cannot_stand():
    first = ready(begun(Picks.DRAFT))
    (man,) = won(first, 0, health=10, wounds=((Part.LEFT_LEG, Harm.BROKEN),)).team(0)
    assert (man.type, man.health, man.wounds, man.prone) == (first.team(0)[0].type, 20, (), False)
    assert man.name not in {it.name for stable in first.stables for it in stable}


def test_a_draw_counts_for_nobody_and_both_men_fight_on():
    first = ready(begun(Picks.DRAFT))
    series = won(first, None, health=0)
    assert (series.wins(0), series.wins(1), series.due.step, series.sent) == (0, 0, Step.FIGHT, first.sent)
    assert (series.team(0)[0].health, series.by_side) == (15, (1, 0))


def test_each_historical_pair_is_fought_both_ways_before_the_next():
    series = begun(Picks.HISTORICAL, 7)
    result = won(begun(Picks.CHOOSE), None).results
    pairs = [replace(series, results=result * number).historical_pair for number in range(8)]
    assert pairs[1::2] == [it[::-1] for it in pairs[::2]]
    assert len(set(pairs[::2]) & set(HISTORICAL_PAIRS)) == 4
    assert {kind for pair in HISTORICAL_PAIRS for kind in pair} <= SHIPPED.types.keys()


def test_again_begins_afresh_with_other_dice_and_the_other_player_opening():
    assert again(won(won(begun(Picks.DRAFT), 0), 0)) == begun(Picks.DRAFT, opener=1, seed=7)
