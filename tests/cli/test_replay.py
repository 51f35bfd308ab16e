import random

import pytest
from PIL import Image, ImageChops

from game.stage.phalanx.map.ground import PAPER
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES, mutant

WRESTLING = SAMPLES["wrestling"]


def test_with_no_file_the_account_is_of_the_shipped_charge(harena):
    status, out, _ = harena("replay", "--text")
    assert status == 0
    assert "The charge." in out
    assert "[spear; aim " in out
    assert "where the odds promised" in out.splitlines()[-1]


def test_a_bouts_account_has_every_roll_to_hit(harena):
    out = harena("replay", SAMPLES["melee"], "--text").out
    rolls = [
        it.landing.to_hit for it in timeline_of(read_replay(SAMPLES["melee"])).events if hasattr(it, "blow")
    ]
    assert rolls
    assert all(f"[rolled {roll.rolled}, needed ≤{roll.need}" in out for roll in rolls)


def test_a_bouts_account_tells_of_flanks_guards_and_the_ground(harena):
    status, out, _ = harena("replay", SAMPLES["footwork"], "--text")
    assert status == 0
    assert all(words in out for words in ("from behind", "parry", "ripost", "health back", "fire"))


@pytest.mark.parametrize("subject", ["duel", "sparta"])
def test_sim_records_one_usable_file_a_game(harena, subject, tmp_path):
    folder = tmp_path / "new" / "games"
    sim = "sim", subject, "-n", 3, "--p1", "random", "--p2", "random", "--jobs", 1, "--json"
    ran = harena(*sim, "--seed", 1, "--record", folder)
    assert ran == harena(*sim, "--seed", 1)
    winners = [timeline_of(read_replay(path)).states[-1].winner for path in folder.iterdir()]
    assert len(winners) == 3
    assert f'"wins": {{"1": {winners.count(1)}, "2": {winners.count(2)}}}' in ran.out
    harena(*sim, "--seed", 2, "--record", folder)
    assert ["a usable replay" in harena("check", path).out for path in folder.iterdir()] == [True] * 6


def test_check_knows_a_save_under_any_name(harena, tmp_path):
    (path := tmp_path / "attachment.bin").write_bytes(SAMPLES["duel-save"].read_bytes())
    assert "a usable save of Verus against Priscus. Unfinished, in round 3." in harena("check", path).out


def test_a_gif_moves_and_holds_only_its_rounds(harena, tmp_path):
    frames = []
    for last in 1, 2:
        out = tmp_path / f"{last}.gif"
        assert (
            harena("replay", WRESTLING, "--export", out, "--from", 1, "--to", last, "--width", 160).status
            == 0
        )
        with Image.open(out) as gif:
            first = gif.convert("RGB")
            gif.seek(gif.n_frames - 1)
            assert gif.size == (160, 90)
            assert ImageChops.difference(first, gif.convert("RGB")).getbbox()
            frames.append(gif.n_frames)
    assert 1 < frames[0] < frames[1]


def test_a_gif_can_be_trimmed_to_some_seconds(harena, tmp_path):
    starts = []
    for skip in (), ("--skip", 1.5):
        harena("replay", WRESTLING, "--export", tmp_path / "cut.gif", "--width", 160, "--seconds", 0.5, *skip)
        with Image.open(tmp_path / "cut.gif") as gif:
            assert gif.n_frames * gif.info["duration"] == 500
            starts.append(gif.convert("RGB"))
    assert ImageChops.difference(*starts).getbbox()


def test_a_battle_is_exported_as_a_moving_map(harena, tmp_path):
    assert harena("replay", "--map", "--export", tmp_path / "map.gif", "--to", 0, "--seconds", 1)[0] == 0
    with Image.open(tmp_path / "map.gif") as gif:
        assert gif.is_animated
        assert gif.convert("RGB").getpixel((1, 1)) == pytest.approx(PAPER, abs=12)


def test_a_png_is_of_the_last_moment_of_its_rounds(harena, tmp_path):
    pictures = []
    for rounds in (), ("--to", 999), ("--to", 0):
        harena("replay", SAMPLES["skirmish"], "--export", tmp_path / "end.PNG", "--width", 320, *rounds)
        with Image.open(tmp_path / "end.PNG", formats=["png"]) as png:
            pictures.append(png.tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_approach_can_be_exported(harena, tmp_path):
    export = "--export", tmp_path / "it.png", "--width", 160, "--to", -1
    assert "the last moment of round -1" in harena("replay", SAMPLES["arrows"], *export).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("missing.harena", "--text"), "missing.harena: there is no such file"),
        (("--export", "out.mp4"), ".gif or .png"),
        (("--export", "out.gif", "--from", 3, "--to", 1), "--from 3 is after --to 1"),
        ((SAMPLES["skirmish"], "--export", "out.gif", "--from", 16), "it has rounds 0 to 15"),
        (("--export", "out.png", "--skip", 1), "go with --export OUT.gif"),
        (("--export", "out.gif", "--seconds", "nan"), "a number of seconds above 0"),
        (("--text", "--to", 1), "go with --export"),
        (("--map",), "--map goes with --export"),
        (("duel", "--map", "--export", "out.png"), "only a battle has a map"),
        (("--text", "--export", "out.gif"), "not allowed with"),
    ],
)
def test_a_bad_argument_is_a_message(harena, arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = harena("replay", *arguments)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert words in err


@pytest.mark.parametrize(
    "sample",
    [
        "wrestling",
        "duel-save",
        "melee",
        "guarded-save",
        "orders-save",
        "muster-save",
        "arrows-save",
        "lived-save",
    ],
)
def test_a_mutated_file_is_told_or_refused_and_never_a_traceback(harena, sample, tmp_path):
    path = tmp_path / "mutant.harena"
    statuses = {harena("replay", mutant(SAMPLES[sample], seed, path), "--text").status for seed in range(40)}
    assert statuses == {0, 2}
    for seed in range(10):
        data = bytearray(SAMPLES[sample].read_bytes())
        data[random.Random(seed).randrange(10, len(data))] ^= 0x55
        path.write_bytes(data)
        assert harena("check", path).status == 2
