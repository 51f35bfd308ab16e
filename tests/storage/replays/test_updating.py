"""Bouts from before version 3 are watched as they were recorded, and played on under today's rules."""

from random import Random

import pytest
from msgspec.structs import replace

from game.rules.arena.events import Downed, Hurt
from game.rules.arena.fighter import HEALTH
from game.rules.arena.resolve import legal_actions
from game.storage.replays.file import read_replay, write_replay
from game.storage.replays.library import Recorder
from game.storage.replays.replay import of_bout
from game.storage.replays.timeline import timeline_of
from game.storage.replays.updating import up_to_date
from tests.forgery import SAMPLES, opened
from tests.sketch import SHIPPED
from tools.random_play import choose

OLD = [name for name, it in SAMPLES.items() if it.parent.name < "replays-3" and "steps" in opened(it)[1]]
SAVES = [name for name in OLD if name.endswith("-save")]


def healths_add_up(timeline):
    hurts = [(bout, it) for bout, it in timeline.happenings() if isinstance(it, Hurt)]
    return all(it.health == max(0, bout.fighters[it.fighter].health - it.damage) for bout, it in hurts)


@pytest.mark.parametrize("sample", OLD)
def test_an_old_bout_is_watched_with_25_health_and_no_facing(sample):
    timeline = timeline_of(read_replay(SAMPLES[sample]))
    assert {(it.health, it.full_health) for it in timeline.states[0].fighters} == {(25, 25)}
    assert {it.facing for it in timeline.states[-1].fighters} == {None}
    assert healths_add_up(timeline)
    downed = {it.fighter for it in timeline.events if isinstance(it, Downed)}
    assert all(timeline.states[-1].fighters[who].health == 0 for who in downed)


@pytest.mark.parametrize("sample", OLD)
def test_taken_over_each_man_has_his_share_of_todays_health_and_is_otherwise_as_he_was(sample):
    timeline = timeline_of(read_replay(SAMPLES[sample]))
    for decision in timeline.decisions[0], timeline.decisions[-1]:
        branch = timeline.branch(decision, ("human", "human"), 1)
        assert healths_add_up(timeline_of(branch))
        for now, then in zip(branch.resumed().bout.fighters, timeline.states[decision].fighters, strict=True):
            today = {"full_health": HEALTH, "wound_table": SHIPPED.wound_table, "traits": now.traits}
            assert now == replace(then, health=round(then.health * HEALTH / 25), **today)
            assert set(now.traits) == {*then.traits, *SHIPPED.with_type(then).traits}


@pytest.mark.parametrize("sample", SAVES)
def test_an_old_save_is_played_on_saved_again_and_replayed(sample, tmp_path):
    replay = Recorder().adopt(SAMPLES[sample])
    match, chance = replay.resumed(), Random(1)
    while not match.bout.over and match.bout.round < replay.resumed().bout.round + 2:
        match.play(choose(legal_actions(match.bout), chance))
    assert all(
        it.facing and it.wound_table == SHIPPED.wound_table for it in match.bout.fighters if it.fighting
    )
    write_replay(tmp_path / "again", of_bout(match, None, replay.players))
    again = read_replay(tmp_path / "again")
    assert timeline_of(again).states[-1] == match.bout
    assert up_to_date(again) == again


def test_an_old_save_that_was_only_renamed_is_still_brought_up_to_date(tmp_path):
    write_replay(tmp_path / "renamed", replace(read_replay(SAMPLES["duel-save"]), title="Renamed"))
    assert {it.full_health for it in Recorder().adopt(tmp_path / "renamed").setup.fighters} == {HEALTH}


@pytest.mark.parametrize(("types", "trait"), [("[murmillo]\nrages = 4", "rages"), ("[murm", "shield_bash")])
def test_a_types_traits_are_the_players_own_unless_his_file_is_faulty(home, types, trait):
    home.mkdir()
    (home / "types.toml").write_text(types, encoding="utf-8")
    assert trait in dict(up_to_date(read_replay(SAMPLES["duel-save"])).setup.fighters[0].traits)
