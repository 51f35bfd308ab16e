"""Where to stand is plain before he steps, and so is where a blow sends a man."""

import pytest
from msgspec.structs import replace

from game.grid.facing import Arc
from game.narration.arena.descriptions import describe_traits
from game.rules.arena.attacks import Attack
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.grapple import Throw
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.reply import reply
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause
from game.screens.duel import bout_runner
from game.storage.replays.replay import HUMAN
from tests.screens.duel.conftest import changed
from tests.sketch import A, b, man

SWORD = man("sword")
OPEN, FOE = ".......\n.......\n..Ab...\n.......\n.......", (3, 2)


def test_his_sides_and_rear_are_marked_as_far_as_the_chosen_weapon_reaches(table):
    game = table(OPEN, A=man("spear"))
    assert game.screen.widgets
    assert game.screen._hud.marks.flanks.tiles[5, 2] is Arc.REAR
    game.click("Unarmed")
    assert game.screen.widgets
    sides, rear = dict.fromkeys([(3, 1), (3, 3)], Arc.SIDE), {(4, y): Arc.REAR for y in (1, 2, 3)}
    assert game.screen._hud.marks.flanks.tiles == sides | rear


def test_going_round_is_three_clicks_and_each_is_forecast(table):
    game = table(OPEN, A=man("sword", DEX=5), b=man("sword", "scutum", PER=1))
    game.hover((4, 3))
    assert f"At b’s rear: +{FLANK_TO_HIT[Arc.REAR]} to hit, +{FLANK_DAMAGE} damage" in game.words
    assert "Disengage first" in game.words
    game.click("Disengage", (4, 3), "sums")
    game.hover(FOE)
    assert f"'From behind', '+{FLANK_TO_HIT[Arc.REAR]}'" in game.words
    assert f"'of which from the flank', '+{FLANK_DAMAGE}'" in game.words
    assert "His shield" not in game.words
    game.click(FOE)
    assert game.actions == [Disengage(), Move((4, 3)), Attack(b, "sword")]


def test_a_click_on_a_far_foe_takes_a_flank_that_costs_no_more(table):
    game = table("..A..\n.....\n.....\n..bC.", A=SWORD)
    game.click((2, 3))
    assert game.actions == [Move((1, 2)), Attack(b, "sword")]


def test_a_tile_tells_of_his_back_and_of_what_the_foe_could_do_there(table):
    game = table("^.A....b", A=SWORD, b=SWORD)
    game.key("LEFT")
    assert "Your back is to the spikes." in game.words
    assert "'Charge', '" in game.words
    assert "'Slams you: spikes', '" in game.words
    game.key("RIGHT", "RIGHT")
    assert "Your back" not in game.words
    assert "'Charge sword', '" in game.words


def test_his_own_tile_shows_the_foes_best_blow_and_the_risk_of_going_round(table):
    game = table(OPEN, A=SWORD, b=SWORD)
    game.hover((2, 2))
    found = reply(game.bout).openings
    for name, it in ("From the front", found.front), (f"From your {found.flank.blow.arc}", found.flank):
        assert f"{name}', '{it.blow.chance}%, {it.damage[0]}–{it.damage[-1]}'" in game.words
    assert f"'   Your free attack hits', '{found.flank.free_attack.chance}%'" in game.words


def test_a_tile_beyond_him_says_so_and_of_two_foes_the_worse_is_named(table):
    game = table("A" + "." * 13 + "b", b=SWORD)
    game.hover((1, 0))
    assert "He cannot reach you." in game.words
    game = table("b.A..c", c=man("hammer"))
    game.hover((3, 0))
    assert "c’s turn" in game.words


def test_a_marked_tile_is_warned_of_and_questioned(table):
    game = table("..A.b")
    game.screen.orders.intent.bout = replace(game.bout, marked=((2, 0), (1, 0)))
    game.hover((1, 0))
    assert "Marked: leave it" in game.words
    game.key("SPACE")
    assert "Stay on a marked tile?" in game.words


def test_a_bold_blow_shows_the_stagger_and_where_it_drives_him(table):
    game = table("Ab..", A=SWORD)
    game.hover("Aggressive")
    chance = game.tags[2, 0]
    assert f"'Drives him back', '{chance}'" in game.words
    assert f"'Staggers him', '{chance}'" in game.words


@pytest.mark.parametrize(
    ("guard", "shown"),
    [(Parry(), ["His parry", "He ripostes", "Hurts you"]), (GiveGround(), ["He gives ground"])],
)
def test_an_attack_on_a_guard_shows_its_answer(table, monkeypatch, guard, shown):
    monkeypatch.setattr(bout_runner, "choose", lambda *_: guard)
    game = table("Ab.", change=lambda it: replace(it, first=b), A=SWORD, b=SWORD)
    game.key("M")
    game.hover((1, 0))
    assert all(it in game.words for it in shown)
    assert game.tags == ({(2, 0): "Gives ground"} if guard == GiveGround() else {})


def test_a_mans_trait_is_told_by_his_card_and_on_inspection(table):
    traits = (("backstabs", 7),)
    game = table(OPEN, change=changed(b={"traits": traits}))
    assert "+7" in describe_traits(traits) == game.pilot.widget("side 2 name").tip.text
    game.pilot.click("side 2 portrait")
    assert describe_traits(traits) in game.words


def test_a_throw_is_aimed_with_its_forecast(table):
    game = table("^Ab..", (HUMAN, HUMAN), change=changed(A={"holding": b}, b={"held_by": A}))
    game.click("Throw", (4, 0))
    assert (game.actions, game.pilot.app.notice) == ([], "Choose a free tile beside the thrower.")
    game.key("6", "6")
    assert game.tags == {(0, 0): f"Slam −{SLAM_DAMAGE[Cause.HAZARD]}: 100%"}
    game.key("RETURN")
    assert game.actions == [Throw((0, 0))]
    assert game.screen.orders.intent.chosen == "basic"


def test_a_held_man_is_told_what_the_hold_may_do_to_him(table):
    game = table(".Ab..", A=man(STR=1), b=man(STR=5), change=changed(A={"held_by": b}, b={"holding": A}))
    game.hover((1, 0))
    assert f"'Throws you', '100%, {Throw.damage}'" in game.words
    assert "Chokes you" in game.words and "You break free next turn" in game.words


@pytest.mark.parametrize(("foe", "warned"), [(man(), True), (SWORD, False)])
def test_empty_hands_are_a_warning(table, foe, warned):
    game = table(".A.b.", b=foe)
    game.hover((1, 0))
    assert ("free to seize you" in game.words) == warned


def test_a_net_says_what_it_does(table):
    game = table(".A.b.", A=man("trident", "net"))
    game.click("Net")
    game.hover((3, 0))
    assert "Pins him" in game.words
