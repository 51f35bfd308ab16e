from concurrent.futures import Future
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.ai.phalanx.formations import FORMATIONS
from game.narration.phalanx.muster import cohesion_sum, ground_ahead
from game.rules.phalanx.muster import BASE_COHESION, as_drawn_up
from game.rules.phalanx.terms import Pace
from game.rules.phalanx.terrain import Terrain
from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.briefing import Briefing
from game.screens.phalanx.muster_screen import MusterScreen
from game.screens.phalanx.start import Forming, begin
from game.storage.battles import read_battle

SAMPLE = str(Path(__file__).parents[2] / "samples" / "battle-1.toml")
SPACE = pygame.KSCAN_SPACE


def drag(pilot, start, end):
    pilot.post(pygame.MOUSEBUTTONDOWN, pos=pilot.hover(start), button=1)
    pilot.post(pygame.MOUSEBUTTONUP, pos=pilot.hover(end), button=1)


def test_the_reserve_the_general_and_the_cohesion_shown_are_those_that_take_the_field(pilot, enter):
    mustering = enter(("human", "novice"))
    for name in "contingent 1", "general", "wine", "pace", "pace", "pace":
        pilot.enter(name)
    shown = mustering.presenter.battle.contingents[1]
    assert cohesion_sum(shown) == f"Base {BASE_COHESION}, drill +{shown.drill}, wine +1, general +1"
    assert shown.cohesion == BASE_COHESION + shown.drill + 2
    pilot.key(SPACE)
    army = pilot.app.screen.current_battle.match.battle.army(1)
    assert [it.general for it in army.values()] == [False, True, False]
    assert (army[1].plan.pace, army[1].area, army[1].cohesion) == (Pace.RESERVE, shown.area, shown.cohesion)


def test_a_formation_is_one_press_and_can_be_taken_back(pilot, enter):
    mustering = enter(("human", "novice"))
    battle = mustering.current_battle.match.battle
    pilot.click("formation wing")
    assert mustering.draft.muster.plans == FORMATIONS["wing"](battle, 1).plans
    pilot.click("formation given")
    assert mustering.draft.muster.plans == as_drawn_up(battle, 1).plans


def test_only_his_own_contingents_are_dragged_on_the_plan(pilot, enter):
    draft = enter(("human", "novice")).draft
    before, box = dict(draft.plans), pilot.widget("plan").box
    for share, moves in (0.84, False), (0.16, True):
        x, y = box.x + share * box.width, box.centre[1]
        drag(pilot, (x, y), (x, y + 20))
        assert (draft.plans[1].column > before[1].column) == moves


def test_a_locked_battle_leaves_him_only_his_own_man(pilot, enter):
    mustering = enter(("human", "novice"), SAMPLE)
    given = as_drawn_up(mustering.current_battle.match.battle, 1).plans
    assert not any(pilot.find(name) for name in ("depth", "general", "formation line"))
    box = pilot.widget("plan").box
    drag(pilot, (box.x + 0.18 * box.width, box.centre[1]), (box.x, box.bottom))
    assert "as it was drawn up" in pilot.app.notice
    pilot.enter("with")
    pilot.key(SPACE)
    battle = pilot.app.screen.current_battle.match.battle
    assert as_drawn_up(battle, 1).plans == given
    assert battle.own_man(1) in range(*battle.contingents[1].ids)


def test_he_musters_while_the_computer_thinks_and_then_waits_for_it(pilot, enter, monkeypatch):
    thought = Future()
    with monkeypatch.context() as patch:
        patch.setattr(pilot.app.ai_worker, "start", lambda *_: thought)
        match = enter(("human", "novice")).current_battle.match
    assert isinstance(pilot.app.screen, MusterScreen)
    pilot.key(SPACE)
    pilot.wait(0.1)
    assert isinstance(pilot.app.screen, Forming)
    deep = FORMATIONS["deep"](match.battle, 2)
    thought.set_result(deep)
    pilot.wait(0.1)
    assert isinstance(pilot.app.screen, BattleScreen) and as_drawn_up(match.battle, 2) == deep


@pytest.mark.parametrize(("first", "waits"), [("human", True), ("novice", False)])
def test_a_briefing_waits_for_a_player_but_not_for_a_watcher(pilot, first, waits):
    pilot.app.open(BattlePicker(pilot.app))
    begin(pilot.app, read_battle(SAMPLE), (first, "novice"), 1, brief=True)
    pilot.wait(3)
    assert isinstance(pilot.app.screen, Briefing)
    pilot.wait(3)
    assert isinstance(pilot.app.screen, Briefing) == waits


@pytest.mark.parametrize(
    ("cell", "levels", "first", "second"),
    [
        (".", "00", "is open", "is open"),
        ("~", "00", "Water", "Water"),
        (":", "00", "Rough", "Rough"),
        ("#", "00", "barred", "barred"),
        (".", "01", "it will stand higher", "its foe will stand higher"),
    ],
)
def test_the_ground_ahead_is_told_for_either_side(cell, levels, first, second):
    heights = tuple(level * 50 for level in levels for _ in range(6))
    terrain = Terrain(0, -6, (cell * 50,) * 12, heights)
    battle = replace(read_battle(SAMPLE).setup(1).battle, terrain=terrain)
    (ours,), (theirs,) = (ground_ahead(battle, battle.contingents[at]) for at in (0, 2))
    assert first in ours and second in theirs
