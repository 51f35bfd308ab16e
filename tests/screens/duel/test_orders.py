"""Every kind of action can be given by mouse and by keyboard."""

import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Attack, Expose, Push
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.footwork import Disengage, Move, Stand, Untangle
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, LetGo, Throw
from game.rules.arena.guards import GiveGround, Parry, Taunt
from game.rules.arena.terms import Part, Style
from game.rules.arena.turns import LASH_DAMAGE, EndTurn, Yield
from game.storage.replays.replay import HUMAN
from tests.screens.duel.conftest import changed
from tests.sketch import CONTENT, A, b, man

CLOSE, FAR = ".....\n.Ab..\n.....", "......\nA...b.\n......"
FOE, FAR_FOE = (2, 1), (4, 1)


HOLD = changed(A={"holding": b}, b={"held_by": A})
JAVELIN = CallForWeapon("javelin")
# The position, A's build, any change to it, the clicks, the keys, and the action that they give.
CASES = [
    (CLOSE, "murmillo", None, [FOE], "1 RETURN", Attack(b, "sword")),
    (CLOSE, "murmillo", None, ["Aggressive", FOE], "2 RETURN", Attack(b, "sword", Style.AGGRESSIVE)),
    (CLOSE, "murmillo", None, ["Restrained", FOE], "3 RETURN", Attack(b, "sword", Style.RESTRAINED)),
    (
        CLOSE,
        "gallus",
        None,
        ["Targeted", FOE, "eyes"],
        "4 RETURN 2",
        Attack(b, "axe", Style.TARGETED, Part.EYES),
    ),
    (FAR, "murmillo", None, ["Charge", FAR_FOE], "5 RETURN", Attack(b, "sword", Style.CHARGE)),
    (CLOSE, "murmillo", None, ["Unarmed", FOE], "Q 1 RETURN", Attack(b, "unarmed")),
    (CLOSE, "retiarius", None, ["Net", FOE], "Q 1 RETURN", Attack(b, "net")),
    (FAR, "veles", None, [FAR_FOE], "1 RETURN", Attack(b, "javelin")),
    (FAR, "sagittarius", None, ["Notch"], "8 8", Notch()),
    (FAR, "sagittarius", None, ["Notch", FAR_FOE], "8 RETURN 1 RETURN", Attack(b, "bow")),
    (CLOSE, "murmillo", None, ["Push", FOE], "6 RETURN", Push(b)),
    (CLOSE, "murmillo", None, ["Disengage"], "7 RETURN", Disengage()),
    (CLOSE, "sicarius", None, ["Expose", FOE], "8 RETURN", Expose(b, "dagger")),
    (CLOSE, "pancratiast", None, ["Grapple", FOE], "8 RETURN", Grapple(b)),
    (CLOSE, "pancratiast", HOLD, ["Break", "left leg"], "5 RETURN 3", BreakBone(Part.LEFT_LEG)),
    (CLOSE, "pancratiast", HOLD, ["Choke"], "8 RETURN", Choke()),
    (CLOSE, "pancratiast", HOLD, ["Gouge"], "7 RETURN", Gouge()),
    (CLOSE, "pancratiast", HOLD, ["Throw", FOE], "6 RETURN", Throw()),
    (CLOSE, "pancratiast", HOLD, ["Throw", (1, 2)], "6 LEFT DOWN RETURN", Throw((1, 2))),
    (CLOSE, "murmillo", None, ["Parry", "Parry"], "F RETURN Y", Parry()),
    (CLOSE, "murmillo", None, ["Give ground", "Give ground"], "G G Y", GiveGround()),
    (CLOSE, "murmillo", None, ["Taunt", "Taunt"], "T T Y", Taunt()),
    (CLOSE, "murmillo", changed(A={"health": 5, "favour": 50}), ["Second wind"], "B B", SecondWind()),
    (
        FAR,
        "veles",
        changed(A={"belt": (), "favour": 50}),
        [FAR_FOE, "Call for weapon"],
        "1 RETURN C C",
        JAVELIN,
    ),
    (CLOSE, "pancratiast", HOLD, ["Let go"], "9 RETURN", LetGo()),
    (CLOSE, "murmillo", changed(A={"prone": True}), ["Stand"], "9 RETURN", Stand()),
    (CLOSE, "murmillo", changed(A={"net": CONTENT.items["net"]}), ["Untangle"], "0 RETURN", Untangle()),
    (FAR, "murmillo", None, ["Kit", "sheathe sword"], "E RETURN", Sheathe("sword")),
    (FAR, "murmillo", None, ["Kit", "drop sword"], "E RIGHT RETURN", Drop("sword")),
    (FAR, "murmillo", None, ["Kit", "drop sword", "Pick up"], "E RIGHT RETURN R R", PickUp("sword", (0, 1))),
    (FAR, man(belt=["axe"]), None, ["Draw"], "R RETURN", Draw("axe")),
    (FAR, "murmillo", None, [(1, 0)], "RIGHT UP RETURN", Move((1, 0))),
    (
        FAR,
        "murmillo",
        None,
        ["Waypoint", (1, 0), (1, 2)],
        "RIGHT UP V DOWN DOWN RETURN",
        Move((1, 2), ((1, 0),)),
    ),
    (CLOSE, "murmillo", None, ["End turn", "End turn"], "SPACE Y", EndTurn()),
    (CLOSE, "murmillo", None, ["Yield", "Yield"], "P Y", Yield()),
]


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
@pytest.mark.parametrize(("picture", "build", "change", "clicks", "keys", "action"), CASES, ids=lambda it: "")
def test_each_action(table, device, picture, build, change, clicks, keys, action):
    game = table(picture, (HUMAN, HUMAN), change=change, A=build, b=man(armour=1))
    if device == "mouse":
        game.click(*clicks)
    else:
        game.key(*keys.split())
    assert game.actions[-1] == action


def test_a_click_on_a_far_foe_closes_and_strikes_from_spear_length(table):
    game = table(FAR, A="hoplomachus")
    game.click(FAR_FOE)
    assert game.actions == [Move((2, 1)), Attack(b, "spear")]


def test_a_foe_is_chosen_by_his_body_as_well_as_his_tile(table):
    game = table(CLOSE, A="murmillo", b="murmillo")
    x, y = game.spot(FOE)
    game.pilot.click((x, y - 50))
    assert game.actions == [Attack(b, "sword")]


def test_no_gap_down_the_middle_of_a_foe_sends_a_man_behind_him(table):
    game = table(CLOSE, A="murmillo", b="murmillo")
    x, y = game.spot(FOE)
    assert {game.screen.stage.fighter_at((x, y - up)) for up in range(16, 70, 2)} == {b}


@pytest.mark.parametrize(
    ("build", "focus"), [(man("parma", belt=["sword"]), "draw sword"), (man("parma"), "Close")]
)
def test_the_kit_never_opens_on_drop(table, build, focus):
    game = table(CLOSE, A=build, b="murmillo")
    game.pilot.key(pygame.KSCAN_E)
    assert game.pilot.app.screen.focus == game.pilot.widget(focus).name


def test_an_action_key_again_goes_on_to_the_next_foe(table):
    game = table(".b.\n.A.\n.c.", A="murmillo")
    game.key("1", "1", "RETURN")
    assert game.actions == [Attack(2, "sword")]


def test_a_move_can_be_undone_until_a_die_is_rolled(table):
    game = table(FAR, A="murmillo")
    game.click((1, 1), (2, 1), "Undo")
    assert (game.bout.actor.at, game.bout.turn.ap) == ((1, 1), 7)
    assert game.screen.stage.actors[A].place == (1.5, 1.5)

    game.click(FAR_FOE)
    struck = game.bout
    game.key("Z")
    assert game.bout == struck
    assert "Nothing to undo" in game.pilot.app.notice


def test_backing_out_takes_one_choice_at_a_time(table):
    game = table(FAR, A="murmillo")
    intent = game.screen.orders.intent
    game.click("Charge", "Waypoint", (1, 0))
    game.pilot.click(game.spot((1, 2)), pygame.BUTTON_RIGHT)
    assert (intent.waypoints, intent.chosen) == ((), "charge")
    game.key("ESCAPE")
    assert intent.chosen == "basic"
    game.key("ESCAPE")
    assert "Paused" in game.words
    assert game.actions == []


def test_the_lash_is_announced_and_asked_about(table):
    game = table(FAR, A="murmillo")
    assert f"End: lash −{LASH_DAMAGE}" in game.words
    game.key("SPACE", "RETURN")
    assert game.actions == []
    game.key("SPACE", "Y")
    assert game.bout.fighters[A].favour == -2


def test_a_disabled_action_says_why(table):
    game = table("A" + "." * 9 + "b", A="murmillo")
    game.click("Aggressive")
    assert game.pilot.app.notice == "Out of reach with the AP he has left."
    assert game.actions == []


@pytest.mark.parametrize("players", [(HUMAN, HUMAN), (HUMAN, "veteran")])
def test_hammering_through_an_animation_does_nothing_to_the_next_turn(table, players):
    game = table(CLOSE, players, A="murmillo", b="murmillo")
    game.key("SPACE")
    game.pilot.key(pygame.KSCAN_Y)
    for _ in range(60):
        game.pilot.key(pygame.KSCAN_SPACE, pygame.KSCAN_RETURN)
        game.pilot.click(game.spot((1, 1)))
        game.pilot.wait(0.15)
    assert game.screen.taking_orders
    assert game.bout.turn.ap == 8
    assert "unspent" not in game.words
    assert game.actions.count(EndTurn()) == (1 if players[1] == HUMAN else 2)


def test_a_key_held_down_acts_once(table):
    game = table(CLOSE, A="murmillo", b="murmillo")
    game.key("1")
    for _ in range(12):
        game.pilot.key_down(pygame.KSCAN_RETURN)
        game.pilot.wait(1)
    assert game.actions == [Attack(b, "sword")]


def test_the_arrows_start_from_the_man_wherever_the_mouse_was_left(table):
    game = table(FAR, A="murmillo")
    game.pilot.hover(game.spot((3, 2)))
    game.key("RIGHT", "RETURN")
    assert game.actions == [Move((1, 1))]


def test_fists_that_expose_have_the_command_beside_grapple(table):
    def clawed(booked):
        return replace(booked, unarmed=replace(booked.unarmed, traits=(("exposes", 1),)))

    game = table("Ab", change=clawed, A="pancratiast", b="murmillo")
    assert game.pilot.widget("Grapple")
    game.click("Expose", (1, 0))
    assert game.actions == [Expose(1, "unarmed")]
