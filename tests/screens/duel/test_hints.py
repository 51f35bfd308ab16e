"""The hint shows the champion's move, and gives no order until it is taken."""

import pytest

from game.ai.arena.hint import Hint, hint
from game.narration.arena.hint import reason
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.grapple import Throw
from game.rules.arena.guards import GUARDS
from game.rules.arena.turns import EndTurn
from game.screens.duel import hint_panel
from game.storage.replays.replay import HUMAN
from tests.screens.duel.conftest import changed

CLOSE, FAR = ".....\n.Ab..\n.....", "A.........b"


@pytest.mark.parametrize("picture", [CLOSE, FAR])
@pytest.mark.parametrize("way", ["keys", "button", "sand"])
def test_a_hint_gives_its_reason_and_can_be_taken(table, picture, way):
    duel = table(picture)
    advice = hint(duel.bout)
    duel.key("H") if way == "keys" else duel.click("Hint")
    assert repr(reason(duel.bout, *advice)) in duel.words
    assert not duel.actions
    if way == "keys":
        duel.key("RETURN")
    else:
        duel.click("Do it" if way == "button" else duel.screen.orders.hint.tile)
    assert duel.actions[0] == advice.action
    assert "champion’s move" not in duel.words


@pytest.mark.parametrize("way", ["H", "ESCAPE", "UP", "1", "click"])
def test_any_other_choice_puts_the_hint_away_and_gives_no_order(table, way):
    duel = table(CLOSE)
    duel.key("H")
    assert duel.screen.orders.hint.tile != (4, 2)
    duel.click((4, 2)) if way == "click" else duel.key(way)
    assert duel.pilot.app.screen is duel.screen
    assert "champion’s move" not in duel.words
    assert not duel.actions


@pytest.mark.parametrize("action", [*GUARDS, EndTurn(), SecondWind(), CallForWeapon("sword"), Throw((1, 2))])
def test_do_it_gives_each_kind_of_order_with_no_question(table, monkeypatch, action):
    monkeypatch.setattr(hint_panel, "hint", lambda _: Hint(action, None, None))
    mine = {"holding": 1} if isinstance(action, Throw) else {"health": 5, "favour": 50}
    change = changed(A=mine, b={"held_by": 0} if isinstance(action, Throw) else {})
    duel = table(CLOSE, (HUMAN, HUMAN), change=change, A="murmillo")
    duel.click(*("Kit", "drop sword") * isinstance(action, CallForWeapon), "Hint", "We agree")
    assert duel.pilot.widget("forecast 0").face.args[0].startswith(action.name.capitalize())
    duel.click("Do it")
    assert duel.actions[-1] == action


def test_a_whole_bout_can_be_fought_on_hints(table):
    duel = table(FAR, players=(HUMAN, "novice"))
    for _ in range(200):
        if duel.bout.over:
            break
        duel.key("H", "RETURN", "Y")
    assert duel.bout.over


@pytest.mark.parametrize("row", [0, 3, 7])
def test_the_hint_never_hides_the_man_that_it_points_at(table, row):
    duel = table("\n".join("....Ab...." if y == row else "." * 10 for y in range(8)))
    duel.key("H")
    x, feet = duel.spot(duel.screen.orders.hint.tile)
    assert not any(duel.screen.under((x, feet - height)) for height in (0, 35, 70))
