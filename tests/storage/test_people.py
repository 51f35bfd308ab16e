"""People's colours and handicaps, their file, and the record."""

import shutil
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.engine.theme import livery
from game.figures.palette import MATERIALS
from game.rules.arena.blow import weigh
from game.rules.arena.match import Match
from game.rules.arena.turns import Yield
from game.storage.company import Company, change_company, load_company
from game.storage.errors import DamagedError, FileError, NewerError
from game.storage.person import COLOURS, Person, with_handicaps
from game.storage.replays.file import read_replay, write_replay
from game.storage.replays.library import Recorder
from game.storage.replays.record import read_record
from game.storage.replays.replay import HUMAN, of_bout
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES
from tests.sketch import man, setup

ADA, BEN = Person("Ada", "green", id="first"), Person("Ben", "purple", id="b")
SWORDS = setup("Ab", A=man("sword"), b=man("sword"))


def recorded(match, people=(ADA, BEN), recorder=None):
    recorder = recorder or Recorder()
    recorder.keep(replace(of_bout(match, None, (HUMAN, HUMAN)), people=people))
    assert recorder.flush()
    return recorder


def yielded(match):
    match.play(Yield())
    return match


def grey(colour):
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def test_each_colour_has_its_own_cloth_and_the_sides_differ_in_greyscale():
    assert len({MATERIALS[livery(1, it).cloth] for it in COLOURS}) == len(COLOURS) >= 8
    for first, second in product(COLOURS, repeat=2):
        assert grey(livery(2, second).mark) - grey(livery(1, first).mark) > 90


@pytest.mark.parametrize(
    ("colours", "worn"),
    [
        (("green", "pink"), ["green", "pink"]),
        (("blue", "blue"), ["blue", "red"]),
        ((None, "red"), ["blue", "red"]),
        (("teal", None), ["teal", "red"]),
        (("", ""), ["red", "blue"]),
    ],
)
def test_two_who_meet_never_wear_one_colour(colours, worn):
    people = tuple(None if it is None else Person("Somebody", it) for it in colours)
    assert [it.colour for it in with_handicaps(SWORDS, people).fighters] == worn


@pytest.mark.parametrize(
    ("mine", "his", "points"), [(10, 0, 10), (0, 20, -20), (10, 35, -25), (20, 20, None)]
)
def test_a_handicap_is_a_named_reason_for_both(mine, his, points):
    people = replace(ADA, handicap=mine), replace(BEN, handicap=his)
    bout = Match(with_handicaps(SWORDS, people), 0).bout
    blow, even = (weigh(it, 0, 1, bout.actor.main) for it in (bout, Match(SWORDS, 0).bout))
    assert dict(blow.modifiers).get("handicap") == points
    assert blow.chance == even.chance + (points or 0)


def test_a_save_keeps_its_handicaps_and_counts_once_however_often_it_is_resumed(home):
    people = replace(ADA, handicap=20), BEN
    save = recorded(Match(with_handicaps(SWORDS, people), 1), people).path
    copy = Path(shutil.copy(save, home / "copy.harena"))
    assert read_record() == ([], [])
    for path in save, copy:
        match = (recorder := Recorder()).adopt(path).resumed()
        assert [it.handicap for it in match.bout.fighters] == [20, 0]
        recorded(yielded(match), people, recorder)
    (game,), _ = read_record()
    assert (game.winner, [it.people[0].name for it in game.sides]) == (2, ["Ada", "Ben"])


def test_a_game_that_is_taken_over_does_not_count():
    timeline = timeline_of(read_replay(recorded(yielded(Match(SWORDS, 1))).path))
    branch = timeline.branch(timeline.decisions[0], (HUMAN, HUMAN), 2)
    recorded(yielded(branch.resumed()), branch.people)
    assert [it.name for it in branch.people] == ["Ada", "Ben"]
    assert len(read_record()[0]) == 1


def test_a_battle_counts():
    battle = read_replay(SAMPLES["skirmish"])
    (recorder := Recorder()).keep(replace(battle, people=(ADA, BEN)))
    assert recorder.flush()
    (game,), _ = read_record()
    assert (game.kind, game.winner, game.replay) == ("battle", battle.events[-1].winner, recorder.path.name)


def test_a_replay_with_the_wrong_number_of_people_is_refused(home):
    write_replay(path := home / "it.harena", replace(read_replay(SAMPLES["skirmish"]), people=(ADA,)))
    with pytest.raises(DamagedError, match="the people do not match"):
        read_replay(path)


def test_a_damaged_game_loses_no_other(home):
    (home / "record").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "game-1.json", home / "record")
    (home / "record" / "torn.json").write_text("{")
    (game,), (fault,) = read_record()
    assert game.sides[0].people[0].name == "Ada"
    assert "torn.json" in str(fault)


def test_damaged_people_are_set_aside_and_recovered_from_the_record(home):
    recorded(yielded(Match(SWORDS, 1)))
    (home / "people.json").write_text("{torn")
    with pytest.raises(FileError, match="set aside"):
        load_company()
    assert [it.read_text() for it in home.glob("people-damaged-*")] == ["{torn"]
    assert {ADA, BEN} < set(load_company().everyone)


def test_a_newer_games_people_are_left_alone(home):
    home.mkdir()
    (home / "people.json").write_text(text := '{"format": "harena people", "version": 99}')
    with pytest.raises(NewerError):
        change_company(Company(), lambda it: it.joined(BEN))
    assert (home / "people.json").read_text() == text


def test_two_windows_keep_each_others_changes():
    seen = load_company()
    change_company(seen, lambda it: it.joined(BEN))
    change_company(seen, lambda it: it.edited("first", name="Ada"))
    assert [it.name for it in load_company().playing] == ["Ada", "Livia", "Ben"]
