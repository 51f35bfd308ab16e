"""Giving orders: picking, the words, the forecast, and which orders stand."""

from concurrent.futures import Future
from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game.narration.phalanx.order_words import describe, missing
from game.rules.phalanx import marches
from game.rules.phalanx.battle import Plan
from game.rules.phalanx.field import Field
from game.rules.phalanx.forecast import forecast
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.orders import usual
from game.rules.phalanx.scenario import Army, Caption, Levy, Notes, Scenario
from game.rules.phalanx.terms import SIDES, Order, Pace
from game.rules.phalanx.terrain import Area
from game.screens.phalanx import forecasts
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.current_battle import CurrentBattle
from game.screens.phalanx.standing_orders import carried, news
from game.stage.phalanx.marks import Outline
from game.storage.replays.library import Unrecorded
from game.tip import Tip
from tests.screens.phalanx.test_playing import SPACE, chest_of

WING, CENTRE, FOE, FAR_FOE = range(4)


def mustered():
    """The wing overlaps its foe by four files."""
    ours = Levy("Argives", "argos", 60, 5, Plan(10, 6)), Levy("Athenians", "athens", 36, 5, Plan(20, 6))
    theirs = Levy("Tegeans", "tegea", 36, 5, Plan(14, 6)), Levy("Eleans", "elis", 36, 5, Plan(20, 6))
    armies, notes = (Army("Argos", ours), Army("Tegea", theirs)), Notes((Caption(-2, "The dust rises."),))
    match = Match(Scenario("Test", "", "plain", 40, armies, ("Dion",), notes=notes).setup(1), 1)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    return match


def at_blows():
    match = mustered()
    while not (field := Field(match.battle)).contacts:
        for side in SIDES:
            match.order(side, [usual(field, it) for it in field.blocks if it.side == side])
        match.advance()
    return match


@pytest.fixture(autouse=True)
def nobody_drifts(monkeypatch):
    monkeypatch.setattr(marches, "_drift", lambda *_: 0)


def victorious(battle):
    return battle.with_contingent(FOE, fled=True)


@pytest.fixture
def command(pilot, monkeypatch):
    monkeypatch.setattr(forecasts, "forecast", partial(forecast, rehearsals=20))

    def command(match):
        pilot.app.adjust(speed="instant")
        current = CurrentBattle(pilot.app, match, "plain", ("human", "novice"), Unrecorded(), print)
        pilot.app.open(screen := BattleScreen(pilot.app, current))
        pilot.wait(0.5)
        return screen

    return command


def shown(pilot):
    """Everything on the screen, once the forecasts are in."""
    for _ in range(9):
        pilot.app.frame(0)
        pilot.app.draw()
    return " ".join(repr(it.face.args) for it in pilot.app.screen.widgets if it.face)


def offered(screen):
    return [it.caption for it in screen.widgets if it.name.startswith("order ")]


def test_a_contingent_is_picked_by_key_by_its_row_by_its_men_and_by_pad(pilot, command):
    screen = command(at_blows())
    assert offered(screen) == ["Fight", "Shove", "Hold", "Lap round"]
    pilot.key(pygame.KSCAN_2)
    assert offered(screen) == ["Fight", "Shove", "Hold"]
    pilot.click("contingent 0")
    assert screen.sheet.picked == WING
    pilot.click(chest_of(screen, screen.match.battle.contingents[CENTRE].files[3].men[2].id))
    assert (screen.sheet.picked, screen.inspected) == (CENTRE, None)
    pilot.pad("Up", "Up", "A", "Down", "A")
    assert screen.sheet.orders == {WING: Order.SHOVE, CENTRE: Order.FIGHT}


def test_edging_is_named_and_keyed_as_it_looks_on_the_screen(pilot, command):
    screen = command(mustered())
    assert offered(screen) == ["Advance", "Run", "Refuse the wing", "Edge up", "Edge down"]
    man = screen.match.battle.contingents[WING].files[0].men[0].id
    across = screen.stage.actors.place(man)[1]
    pilot.key(pygame.KSCAN_U)
    ghosts = [it.area for it in screen.stage.marks if isinstance(it, Outline) and it.ghost]
    pilot.key(SPACE)
    pilot.until(lambda: screen.asking)
    assert screen.stage.actors.place(man)[1] < across - 2
    assert screen.match.battle.contingents[WING].area == ghosts[-1]
    assert screen.sheet.orders[WING] is Order.ADVANCE
    field = Field(screen.match.battle)
    assert describe(screen.match.battle, field, field.blocks[FOE], Order.EDGE_LEFT).title == "Edge down"


def test_pointing_at_an_order_forecasts_it_and_gives_nothing(pilot, command):
    match = at_blows()
    match.battle = match.battle.with_contingent(WING, cohesion=1).with_contingent(CENTRE, cohesion=1)
    screen = command(match)
    pilot.hover("order shove")
    pilot.wait(0.1)
    words = shown(pilot)
    assert "'Shove. '" in words and screen.sheet.orders[WING] is Order.FIGHT
    for order in screen.sheet.options[WING]:
        expected = forecast(match.battle, WING, {WING: order, CENTRE: Order.FIGHT}, 20)
        assert pilot.widget(f"order {order.word}").face.args[2][-1][0] == f"{expected.breaks:.0%}"
    assert "'Weight'" not in words
    pilot.key(pygame.KSCAN_M)
    assert "'Weight'" in shown(pilot)


def test_a_round_does_not_wait_for_a_forecast(pilot, command, monkeypatch):
    screen = command(at_blows())
    start, stalled = pilot.app.ai_worker.start, []

    def slow(work, *args):
        if work is not forecasts._rehearse:
            return start(work, *args)
        stalled.append(args)
        return Future()

    monkeypatch.setattr(pilot.app.ai_worker, "start", slow)
    assert "Working out" in shown(pilot) and len(stalled) == 1
    rounds = len(screen.match.rounds)
    pilot.key(SPACE)
    assert len(screen.match.rounds) == rounds + 1


def test_the_key_of_a_missing_order_says_why_it_is_missing(pilot, command):
    match = at_blows()
    match.battle = match.battle.with_contingent(WING, breath=0)
    screen = command(match)
    pilot.key(pygame.KSCAN_V)
    assert "winded" in pilot.app.notice and screen.sheet.orders[WING] is Order.FIGHT


def test_running_on_stops_when_the_lines_meet_and_the_battles_captions_are_shown(pilot, command):
    screen = command(mustered())
    pilot.key(SPACE)
    pilot.until(lambda: screen.asking)
    assert "The dust rises." in shown(pilot)
    pilot.key(pygame.KSCAN_E)
    pilot.until(lambda: screen.asking)
    assert len(screen.match.rounds) > 2 and screen.sheet.field.contacts
    assert not Field(screen.match.rounds[-1].before).contacts
    words = shown(pilot)
    assert "come to blows" in words and "The dust rises." not in words


def test_the_enemys_last_orders_and_strength_are_in_view(pilot, command):
    match = at_blows()
    past = Order.RUN, Order.SHOVE, Order.SHOVE, Order.HOLD
    match.battle = match.battle.with_contingent(FOE, orders=past, cohesion=3, breath=1)
    command(match)
    foe = pilot.widget(f"contingent {FOE}")
    look = foe.face.args[0]
    assert (look.orders[0], look.cohesion[0], look.breath) == ("shove ×2 · hold", 3, 1)
    assert "run, shove, shove, hold" in foe.tip.text and not foe.live


def test_the_wheel_is_worded_for_its_case():
    battle = victorious(at_blows().battle)

    def name(battle):
        field = Field(battle)
        return describe(battle, field, field.blocks[WING], Order.WHEEL).title

    far = battle.with_contingent(WING, area=Area(0, 2, 10, 8))
    assert name(far) == "March on the flank of the Eleans, 2 rounds"
    reserve = replace(far.contingents[WING].plan, pace=Pace.RESERVE)
    assert name(far.with_contingent(WING, plan=reserve)).startswith("Call in")
    pinned = Field(battle.with_contingent(CENTRE, area=Area(20, 20, 26, 26)))
    assert "pins it" in dict(missing(pinned, pinned.blocks[CENTRE]))[Order.WHEEL]


def test_an_order_stands_only_while_it_applies():
    fighting, marching = at_blows(), mustered().battle
    battle = fighting.battle

    def follows(last, before, now):
        return carried(Field(before), Field(now), WING, last)

    assert follows(Order.SHOVE, battle, battle) is Order.SHOVE
    assert follows(Order.SHOVE, battle, battle.with_contingent(WING, breath=0)) is Order.FIGHT
    for order in Order.ADVANCE, Order.RUN, Order.HOLD:
        assert follows(order, fighting.rounds[-1].before, battle) is Order.FIGHT
    assert follows(Order.HOLD, marching, marching) is Order.HOLD
    assert follows(Order.EDGE_LEFT, marching, marching) is Order.ADVANCE
    won = victorious(battle)
    for order in Order.ADVANCE, Order.RUN, Order.FACE_ABOUT:
        assert follows(order, won, won) is Order.WHEEL
    assert follows(Order.HOLD, battle, won) is Order.WHEEL
    chasing = won.with_contingent(WING, pursuing=True)
    assert follows(Order.SHOVE, battle, chasing) is Order.RALLY


@pytest.mark.parametrize(
    ("change", "words"),
    [({}, ""), ({"breath": 0}, "breath"), ({"cohesion": 1}, "breaking"), ({"pursuing": True}, "pursuit")],
)
def test_what_calls_for_a_decision(change, words):
    battle = at_blows().battle
    told = news(Field(battle), Field(battle.with_contingent(WING, **change)), WING, Order.FIGHT)
    assert words in told and bool(told) == bool(words)


def test_the_ground_under_a_resting_pointer_is_explained(pilot, command, monkeypatch):
    screen, said = command(mustered()), []
    monkeypatch.setattr(screen.stage, "ground_tip", lambda at: said.append(at) or Tip("A stream", "Wet."))
    pictures = []
    for seconds in 0, 1:
        pilot.hover((640, 100))
        pilot.wait(seconds)
        pictures.append(pygame.transform.average_color(pilot.app.draw(), (600, 125, 80, 30)))
    assert said == [pilot.app.pointer] and sum(pictures[1][:3]) < sum(pictures[0][:3])
