import gzip
from typing import get_args

import msgspec
import pytest

from game.rules.arena import events as arena
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn
from game.rules.phalanx import events as phalanx
from game.storage import migrations
from game.storage.errors import FileError
from game.storage.replays.file import LARGEST, is_save, read_replay, write_replay
from game.storage.replays.library import shipped_replays
from game.storage.replays.replay import BattleEvent, BoutEvent, of_bout
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES, forge, opened
from tests.sketch import setup

MELEE, FOOTWORK, SKIRMISH = SAMPLES["melee"], SAMPLES["footwork"], SAMPLES["skirmish"]
ARROWS, LIVED = SAMPLES["arrows"], SAMPLES["lived"]


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(FileError) as caught:
        read_replay(path)
    assert caught.value.path == path
    assert path.read_bytes() == before
    return caught.value.problem


@pytest.mark.parametrize("path", [*SAMPLES.values(), *shipped_replays().values()], ids=lambda it: it.stem)
def test_a_file_of_any_release_opens_and_survives_being_written_again(path, tmp_path):
    replay = read_replay(path)
    write_replay(tmp_path / "again", replay)
    assert read_replay(tmp_path / "again") == replay
    assert is_save(path) == path.stem.endswith("-save") != replay.finished


@pytest.mark.parametrize("path", SAMPLES.values(), ids=SAMPLES)
def test_no_part_of_an_old_file_is_overlooked(path):
    """A renamed field would be skipped in silence, and its default taken."""

    def within(old, new):
        if isinstance(old, dict):
            return all(key in new and within(value, new[key]) for key, value in old.items())
        if isinstance(old, list):
            return len(old) <= len(new) and all(map(within, old, new))
        return old == new

    label, body = opened(path)
    for reached, step in migrations.REPLAY.items():
        if reached > label["version"]:
            step(body)
    encoded = msgspec.json.encode(read_replay(path), order="deterministic")
    assert within(body, msgspec.json.decode(encoded))


def test_every_event_can_be_recorded_and_has_a_sample():
    kinds = {it for module in (arena, phalanx) for it in module.Event.__subclasses__()}
    assert {*get_args(BoutEvent), *get_args(BattleEvent)} == kinds
    sampled = {type(event) for path in SAMPLES.values() for event in timeline_of(read_replay(path)).events}
    assert sampled == kinds


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[:10], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:], "damaged"),
        (lambda data: data + b"more", "damaged"),
        (lambda data: data.ljust(LARGEST + 1), "larger than"),
        (lambda data: gzip.compress(gzip.decompress(data).ljust(LARGEST + 1), 1), "unpacks to more"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b"Verus", b"Varus")), "edited since"),
        (lambda data: gzip.decompress(data), "not a Harena replay"),
        (lambda data: gzip.compress(b"[" * 5000), "not a Harena replay"),
        (lambda data: gzip.compress(b"\xff\xfe"), "not a Harena replay"),
    ],
)
def test_a_spoilt_file_is_refused_by_its_cause_and_left_alone(spoil, cause, tmp_path):
    (path := tmp_path / "spoilt.harena").write_bytes(spoil(MELEE.read_bytes()))
    assert cause in refusal(path)


def test_a_bout_in_which_a_hundred_trapdoors_shut_at_once_opens(tmp_path):
    match = Match(setup("\n".join(["Ab" + "." * 18, *["%" * 20] * 5])), 1)
    match.play(EndTurn())
    match.play(EndTurn())
    write_replay(tmp_path / "it", of_bout(match, None, ("human", "human")))
    assert read_replay(tmp_path / "it").resumed().bout.grid.rows[1] == "_" * 20


def test_a_newer_file_asks_for_an_update_whatever_else_is_in_it(tmp_path):
    path = forge(tmp_path / "new.harena", {"format": "harena replay", "version": 999}, "?", False)
    assert "a newer Harena wrote it" in refusal(path)


def _first(events, kind):
    return next(
        event for event in events if kind in (event.get("event") if type(event) is dict else event[0],)
    )


def _bout_event(body, kind):
    return _first([event for step in body["steps"] for event in step], kind)


@pytest.mark.parametrize(
    ("sample", "edit", "cause"),
    [
        (MELEE, lambda it: it.update(title="\x1b[2J"), "unseen character"),
        (MELEE, lambda it: it["players"].pop(), "a player is unknown"),
        (MELEE, lambda it: it["setup"]["grid"]["rows"].append("?"), "the grid is torn"),
        (MELEE, lambda it: _bout_event(it, "Stepped").update(to=[0, 0]), "off the floor"),
        (MELEE, lambda it: _bout_event(it, "Stepped").update(fighter=-1), "a fighter is unknown"),
        (MELEE, lambda it: _bout_event(it, "Drew").update(place=9), "not there"),
        (MELEE, lambda it: _bout_event(it, "Hurt").update(damage=10**9), "out of range"),
        (MELEE, lambda it: _bout_event(it, "Judged").update(roll=[1, 1, 0]), "a die shows"),
        (MELEE, lambda it: it["steps"].append(it["steps"][1]), "already over"),
        (MELEE, lambda it: it["setup"]["fighters"][0].update(health=26), "health is out of range"),
        (FOOTWORK, lambda it: it["setup"]["fighters"][0].update(full_health=0), "health is out of range"),
        (FOOTWORK, lambda it: it["setup"]["fighters"][0].update(facing=[0, 0]), "faces no way"),
        (FOOTWORK, lambda it: _bout_event(it, "Turned").update(facing=[2, 0]), "faces no way"),
        (FOOTWORK, lambda it: _bout_event(it, "Guarded").update(guard="brace"), "damaged"),
        (FOOTWORK, lambda it: _bout_event(it, "Staggered").update(fighter=9), "a fighter is unknown"),
        (FOOTWORK, lambda it: _bout_event(it, "GaveGround").update(path=[]), "off the grid"),
        (FOOTWORK, lambda it: _bout_event(it, "Slammed").update(into=[99, 0]), "slammed into"),
        (FOOTWORK, lambda it: _bout_event(it, "Marked").update(tiles=[[-1, 2]]), "a mark is off"),
        (
            FOOTWORK,
            lambda it: _bout_event(it, "GroundChanged")["fixtures"].append([[-1, 1], "fire"]),
            "floor",
        ),
        (FOOTWORK, lambda it: _bout_event(it, "Rallied").update(health=999), "health is out of range"),
        (FOOTWORK, lambda it: _bout_event(it, "Gifted")["item"].update(traits=[["held", 1]]), "a trait"),
        (SKIRMISH, lambda it: it["events"].pop(), "the battle goes on"),
        (SKIRMISH, lambda it: it["events"].clear(), "whether it has ended"),
        (SKIRMISH, lambda it: it["events"].remove(["Mustered"]), "out of turn"),
        (SKIRMISH, lambda it: _first(it["events"], "Formed")[3].append(1), "do not add up"),
        (SKIRMISH, lambda it: _first(it["events"], "Struck")[1][0][1].__setitem__(0, 999), "not at his post"),
        (SKIRMISH, lambda it: it["sealed"].update(orders=[[1], None]), "the sealed decisions"),
        (SKIRMISH, lambda it: _first(it["events"], "Shoved")[2].clear(), "not what version 1 held"),
        (LIVED, lambda it: it["events"].remove(_first(it["events"], "Joined")), "not one hoplite"),
        (LIVED, lambda it: it["events"].insert(-1, _first(it["events"], "Joined")), "not one hoplite"),
        (LIVED, lambda it: _first(it["events"], "Joined")[1].update(man=0), "friends are not with him"),
        (LIVED, lambda it: _first(it["events"], "Joined")[1]["story"].update(home="\x1b"), "unseen"),
        (LIVED, lambda it: _first(it["events"], "Chose").__setitem__(slice(2, 3), [999]), "not there"),
        (LIVED, lambda it: _first(it["events"], "Threw").__setitem__(2, 7), "a die shows"),
        (LIVED, lambda it: _first(it["events"], "Earned").__setitem__(1, 10**6), "out of range"),
        (LIVED, lambda it: _first(it["events"], "Reranked").__setitem__(2, 50), "rank that is not there"),
        (LIVED, lambda it: _first(it["events"], "PassedSpear")[1].__setitem__(0, 0), "not at his post"),
        (ARROWS, lambda it: it["sealed"].update(choices=[1]), "nobody was asked"),
        (ARROWS, lambda it: it["setup"]["notes"].update(history="\x1b[2J"), "unseen character"),
        (ARROWS, lambda it: it["setup"]["battle"]["terrain"]["heights"].append("x" * 20), "no known kind"),
        (ARROWS, lambda it: it["setup"]["battle"]["terrain"]["cells"].append("."), "not a rectangle"),
        (ARROWS, lambda it: it["setup"]["battle"].update(generals=[999, None]), "already begun"),
        (ARROWS, lambda it: _first(it["events"], "Formed").__setitem__(5, 0), "cohesion is out of range"),
        (ARROWS, lambda it: _first(it["events"], "Swayed").__setitem__(3, 9), "cohesion is out of range"),
        (ARROWS, lambda it: _first(it["events"], "Breathed").__setitem__(2, 9), "breath is out of range"),
        (ARROWS, lambda it: _first(it["events"], "Moved")[1][0][5].pop(), "no place to stand"),
        (ARROWS, lambda it: _first(it["events"], "Moved")[1][0].__setitem__(3, 3), "does not fit its ground"),
        (ARROWS, lambda it: _first(it["events"], "Moved")[1][0][5][0].__setitem__(0, 10**6), "far off"),
        (ARROWS, lambda it: (shot := _first(it["events"], "Shot"))[3].extend(shot[3]), "dies twice"),
        (ARROWS, lambda it: _first(it["events"], "Met").__setitem__(2, 0), "a friend is attacked"),
        (ARROWS, lambda it: _first(it["events"], "Shoved")[1][0][1].clear(), "no dice"),
        (
            ARROWS,
            lambda it: it["events"].__setitem__(slice(12, 12), [["Fled", at] for at in (3, 4, 5)]),
            "fled",
        ),
    ],
)
def test_a_forgery_with_a_good_seal_is_refused_if_it_does_not_hold_together(sample, edit, cause, tmp_path):
    label, body = opened(sample)
    edit(body)
    assert cause in refusal(forge(tmp_path / "forged.harena", label, body))
