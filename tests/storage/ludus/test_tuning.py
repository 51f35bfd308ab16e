"""After any tuning of the shipped content, every career opens whole and plays on."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from msgspec.structs import replace

from game.narration.ludus import stories
from game.rules.ludus.road import Travel
from game.storage.ludus.after_tuning import fitted
from game.storage.ludus.file import read_career, write_career
from tests.school import CAREERS, CIRCUIT, played_on, school
from tests.tuning import DRASTIC, TUNINGS, without_finds


def belongings(career):
    return Counter([*career.store, *(item for man in career.men for item in man.kit.values())])


def opens_whole_and_plays_on(sample, today, path):
    before = read_career(sample, CIRCUIT)
    assert read_career(sample, today) == before
    circuit, career = fitted(today, before)
    assert belongings(career) == belongings(before)
    assert [replace(man, kit={}) for man in career.men] == [replace(man, kit={}) for man in before.men]
    assert [it.town for it in circuit.festivals] == list(before.road)
    assert stories.standing(circuit, career) == stories.standing(CIRCUIT, before)
    career = played_on(circuit, replace(career, coin=5000), 12)
    if not career.ending and not career.engagement:
        career = Travel().perform(circuit, career)
    assert career.ending or career.festival > before.festival or career.engagement
    write_career(path, career)
    assert read_career(path, today) == read_career(path, CIRCUIT) == career


@pytest.mark.parametrize("tuning", DRASTIC)
def test_each_drastic_tuning(tuning, tmp_path):
    for sample in CAREERS.values():
        opens_whole_and_plays_on(sample, DRASTIC[tuning](CIRCUIT), tmp_path / "career.ludus")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(TUNINGS)
def test_any_tunings_together(tmp_path, tunings):
    today = CIRCUIT
    for tune in tunings:
        today = tune(today)
    for sample in CAREERS.values():
        opens_whole_and_plays_on(sample, today, tmp_path / "career.ludus")


def test_a_find_that_has_left_the_market_is_still_one_handed(tmp_path):
    write_career(path := tmp_path / "career.ludus", school(store=("one-handed hammer",)))
    today = without_finds(CIRCUIT)
    circuit, _ = fitted(today, read_career(path, today))
    assert circuit.content.items["one-handed hammer"] == CIRCUIT.content.items["one-handed hammer"]


def test_no_name_is_given_twice_after_the_list_of_names_is_edited():
    career = replace(read_career(CAREERS["founded"], CIRCUIT), coin=5000)
    for cut in range(1, 20):
        after = Travel().perform(replace(CIRCUIT, names=CIRCUIT.names[cut:]), career)
        names = [man.name for man in after.everyone]
        assert len(set(names)) == len(names)


def test_with_no_tuning_nothing_is_changed():
    for sample in CAREERS.values():
        career = read_career(sample, CIRCUIT)
        circuit, same = fitted(CIRCUIT, career)
        assert (same, circuit.festivals, circuit.goods) == (career, CIRCUIT.festivals, CIRCUIT.goods)
