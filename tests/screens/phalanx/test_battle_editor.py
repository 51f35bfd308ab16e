import random
from contextlib import suppress
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.rules.phalanx.muster import as_drawn_up, refusal
from game.rules.phalanx.terms import SIDES, Pace, Troops
from game.screens.phalanx.battle_draft import BattleDraft, DraftError, from_nothing
from game.screens.phalanx.battle_editor import BattleEditor, Question
from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.muster_editor import Deployment
from game.screens.phalanx.muster_screen import MusterScreen
from game.storage.battle_writer import battle_bytes
from game.storage.battles import read_battle
from game.storage.places import shipped_fields

SAMPLE = Path(__file__).parents[2] / "samples" / "battle-1.toml"
ESCAPE = pygame.KSCAN_ESCAPE


@pytest.fixture
def ford(home):
    (home / "battles").mkdir(parents=True)
    path = home / "battles" / "ford.toml"
    path.write_bytes(b"# mine\n" + SAMPLE.read_bytes())
    return path


@pytest.fixture
def editor(pilot, ford):
    pilot.app.open(BattlePicker(pilot.app))
    pilot.click("The Ford")
    pilot.click("edit")
    return pilot.app.screen


def retype(pilot, name, text):
    pilot.tab_to(name)
    pilot.key(pygame.KSCAN_A, mod=pygame.KMOD_CTRL)
    pilot.type(text)


def files(home):
    return sorted(path.name for path in (home / "battles").iterdir())


@pytest.mark.parametrize("by", ["click", "enter"])
def test_a_battle_is_made_from_nothing_saved_and_played(pilot, home, by):
    press = getattr(pilot, by)
    pilot.app.open(BattlePicker(pilot.app))
    press("make")
    retype(pilot, "title", "../A Ford")
    press("add 2")
    for name, text in ("name", "Medes"), ("city", "Media"), ("men", "130"):
        retype(pilot, name, text)
    pilot.enter("troops")
    press("general")
    retype(pilot, "his name", "Datis")
    press("play")
    assert isinstance(pilot.app.screen, MusterScreen) and files(home) == ["a-ford.toml"]
    battle = pilot.app.screen.current_battle.match.battle
    it = battle.contingents[2]
    assert (it.name, it.city, it.size, it.troops, it.plan.general) == (
        "Medes",
        "media",
        130,
        Troops.ARCHERS,
        True,
    )
    assert battle.general_names == ("", "Datis")


def test_a_file_is_replaced_only_when_he_says_so_and_keeps_its_notes(pilot, editor, ford, home):
    before, notes = ford.read_bytes(), editor.draft.scenario.notes
    pilot.enter("drill")
    pilot.enter("save")
    assert isinstance(pilot.app.screen, Question)
    pilot.key(pygame.KSCAN_RETURN)
    assert pilot.app.screen is editor and files(home) == ["ford.toml"]
    pilot.enter("save")
    pilot.click("keep both")
    assert ford.read_bytes() == before
    pilot.enter("wine")
    pilot.enter("save")
    copy = ford.with_stem("ford-2")
    assert read_battle(str(copy)) == editor.draft.scenario and editor.draft.scenario.notes == notes
    copy.write_bytes(before)
    pilot.enter("save")
    assert copy.read_bytes() == before
    pilot.click("replace")
    assert read_battle(str(copy)) == editor.draft.scenario and len(files(home)) == 2


def test_a_bad_entry_loses_nothing(pilot, editor):
    before = editor.draft.scenario
    retype(pilot, "men", "2")
    pilot.type("x")
    assert pilot.widget("men").entry.text == "2" and editor.draft.scenario == before
    retype(pilot, "men", "600")
    assert editor.draft.scenario.width > before.width
    pilot.key(pygame.KSCAN_BACKSPACE)
    assert editor.draft.scenario == before
    pilot.click("contingent 2")
    pilot.click("remove")
    assert "at least one" in pilot.app.notice and editor.draft.scenario == before


def test_leaving_asks_and_quitting_keeps_a_draft(pilot, editor, ford):
    retype(pilot, "briefing", "Changed.")
    pilot.key(ESCAPE, ESCAPE)
    assert pilot.app.screen is editor
    pilot.app.quit()
    assert not pilot.app.screens
    assert read_battle(str(ford.with_stem("the-ford-draft"))).briefing == "Changed."
    assert read_battle(str(ford)).briefing != "Changed."


def test_a_folder_that_cannot_be_written_keeps_him_in_the_editor(pilot, home):
    home.mkdir(exist_ok=True)
    (home / "battles").write_text("a file in the way")
    pilot.app.open(BattlePicker(pilot.app))
    pilot.click("make")
    pilot.type("Mine")
    pilot.key(ESCAPE)
    pilot.click("keep")
    assert isinstance(pilot.app.screen, BattleEditor) and "battles" in pilot.app.notice
    assert pilot.app.screen.unsaved()


def test_a_click_in_the_briefing_puts_the_caret_on_that_line(pilot, editor):
    editor.draft.tell(briefing="word " * 40)
    editor.refresh()
    box = pilot.widget("briefing").box
    pilot.click((box.x + 4, box.y + 38))
    pilot.type("X")
    before, _, after = editor.draft.typed.briefing.partition("X")
    assert before.endswith("word ") and after.startswith("word") and 4 < before.count("word") < 10


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_to_a_draft_it_reads_back_the_same_and_can_be_mustered(seed, tmp_path):
    dice, path = random.Random(seed), tmp_path / "made.toml"
    draft = BattleDraft(read_battle(str(SAMPLE)) if seed % 2 else from_nothing())

    def deploy(index):
        deployment = Deployment(draft.outline, draft.side(index))
        plan = replace(deployment.plans[index], column=dice.randrange(60), pace=dice.choice(list(Pace)))
        deployment.change(index, replace(plan, depth=dice.choice([4, 8, 50]), general=True))
        draft.deploy(draft.side(index), deployment)

    edits = [
        deploy,
        draft.remove,
        lambda index: draft.add(draft.side(index)),
        lambda index: draft.raise_men(index, dice.choice([0, 4, 30, 300, 9999])),
        lambda index: draft.equip(index, dice.choice(["pilos", "bronze"]), dice.randrange(-20, 130)),
        lambda index: draft.describe(index, name=dice.choice(["", ' "a"  \\ b ', "İ" * 32]), city=" "),
        lambda _: draft.widen(dice.choice([-30, -2, 2])),
        lambda _: draft.move_to(dice.choice(list(shipped_fields()))),
    ]
    for _ in range(25):
        with suppress(DraftError):
            dice.choice(edits)(dice.randrange(len(draft.outline.contingents)))
        path.write_bytes(battle_bytes(draft.scenario, tmp_path))
        assert read_battle(str(path)) == draft.scenario
        assert not any(refusal(draft.outline, it, as_drawn_up(draft.outline, it)) for it in SIDES)
