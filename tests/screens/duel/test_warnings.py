"""What a player is shown before a choice costs him, and what he is told after the foe's turn."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.theme import BLOOD
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.events import Hurt, Pushed
from game.rules.arena.grapple import Choke, Throw
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Harm, Part
from game.rules.arena.turns import LASH_DAMAGE, EndTurn
from game.rules.arena.wounds import HAZARD_DAMAGE
from game.screens.duel import bout_runner
from game.screens.duel.forecast.panel import SlamArrow
from game.screens.duel.tile_marks.marks import Marks
from game.screens.duel.tile_marks.zones import THREAT
from game.stage.projection import View
from tests.screens.duel.conftest import changed
from tests.sketch import A, b, man

SWORD, SPIKES = man("sword"), SLAM_DAMAGE[Cause.HAZARD]
HOLD = changed(A={"holding": b}, b={"held_by": A})


def moment(game, bout):
    game.screen.match.bout = bout
    game.screen.stage.cut_to(bout)
    game.screen.orders.resume(bout)
    game.screen.refresh()


def test_a_riskier_way_to_a_foe_is_offered_when_the_safest_leaves_too_few_ap(table):
    game = table(".......\n.......\n.......\n..c....\nA.....b", A=SWORD, c=SWORD)
    assert not game.pilot.widget("Basic").refusal
    game.hover((6, 4))
    assert "Free attack: c" in game.words
    assert "'First move 5 m', '5 AP'" in game.words


def test_the_shorter_way_is_walked_and_the_blow_struck(table):
    game = table("A.^...b\n.===...\n.......", A=SWORD)
    game.hover((6, 0))
    assert "'Spikes', '−" in game.words
    game.click((6, 0))
    assert game.actions[1:] == [Attack(b, "sword")]


def test_the_end_of_a_turn_names_what_a_marked_tile_costs_and_no_guard_is_urged(table):
    game = table("._Ab", A=SWORD, change=changed(A={"at": (1, 0)}))
    moment(game, replace(game.bout, marked=((1, 0),)))
    assert f"End: −{SPIKES + LASH_DAMAGE} health" in game.words
    moment(game, game.bout.with_turn(attacked=True, ap=1))
    game.hover((1, 0))
    assert f"End: spikes −{SPIKES}" in game.words
    assert "with a guard" not in game.words
    game.key("G", "G")
    assert f"loses {SPIKES} health to the spikes" in game.words


def test_a_prone_man_who_could_stand_and_leave_a_marked_tile_is_asked(table):
    game = table(".Ab", change=changed(A={"prone": True}))
    moment(game, replace(game.bout, marked=((1, 0),)))
    game.key("SPACE")
    assert "Stay on a marked tile?" in game.words


def test_the_foes_slam_is_drawn_from_the_tile_pointed_at_and_named(table):
    game = table("!.A..b", A=SWORD, b=SWORD)
    game.hover((1, 0))
    assert "Slams you: brazier" in game.words
    assert game.screen._hud.marks.slam == ((1, 0), (0, 0), "Slams you: brazier")
    game.hover((5, 0))
    assert game.screen.widgets and game.screen._hud.marks.slam is None


def test_a_long_slam_has_an_arrowhead_and_its_label_at_the_tile_that_it_starts_from(table):
    game = table("!.A..b", A=SWORD, b=SWORD)
    marks, view = Marks(game.screen.orders.intent, None), View(1, 100, 100)
    marks.show_slam(SlamArrow((2, 0), (5, 0), "Slams you: wall"))
    canvas = Canvas(picture := pygame.Surface((600, 300)))
    marks.draw_underfoot(canvas, view)
    marks.draw_overhead(canvas, view, 1, [])
    canvas.finish()
    tile = view.area(2, 0)
    assert picture.get_at((tile.right - 9, tile.centery - 4))[:3] == THREAT
    below = picture.subsurface(tile.move(0, tile.height // 2))
    assert pygame.mask.from_threshold(below, BLOOD, (2, 2, 2)).count() > 100


def test_a_blow_that_cannot_hurt_is_not_shown_as_a_good_one(table):
    game = table("Ab", b=man(armour=3, CON=5))
    game.hover((0, 0))
    assert "unarmed', 'no damage'" in game.words


def test_he_is_told_what_the_foes_turn_did_to_him_until_his_first_order(table, monkeypatch):
    moves = iter([Push(A), EndTurn()])
    monkeypatch.setattr(bout_runner, "choose", lambda *_: next(moves))
    game = table("^Ab..", A=man(DEX=1), b=man(STR=5, DEX=5))
    assert "'L')" in game.words
    game.key("SPACE", "Y")
    events = game.screen.match.events
    assert [type(it) for it in events if isinstance(it, Hurt | Pushed)] == [Pushed, Hurt]
    assert "Since your last turn" in game.words
    recap = repr(f"Lost {SPIKES} health to the spikes. Pushed 1 m by b, knocked down.")
    assert recap in game.words
    game.click("Stand")
    assert recap in game.words


def test_a_click_on_a_held_man_chokes_him(table):
    game = table("Ab", change=HOLD)
    game.click((1, 0))
    assert game.actions == [Choke()]


@pytest.mark.parametrize(("tile", "throw"), [((1, 0), Throw((1, 0))), ((1, 1), Throw())])
def test_a_throw_goes_to_the_ground_that_is_clicked_whoever_hides_it(table, tile, throw):
    game = table("...\nAb.", change=HOLD)
    game.click("Throw")
    x, y = game.spot(tile)
    spots = ((x + across, y + down) for across in range(-20, 21, 4) for down in (0, 8, 16))
    game.pilot.click(next(it for it in spots if game.screen.stage.fighter_at(it) == b))
    assert game.actions == [throw]


def test_an_old_head_wound_does_not_make_a_winded_man_dazed(table):
    game = table("Ab", change=changed(b={"dazed": 2, "wounds": ((Part.HEAD, Harm.WOUNDED),)}))
    assert "Dazed or winded −2 AP" in game.words


def test_ending_a_turn_in_fire_is_priced_and_questioned(table):
    game = table(".*bA", change=changed(A={"at": (1, 0)}))
    assert f"End: fire −{HAZARD_DAMAGE}" in game.words
    game.hover((1, 0))
    assert f"ending the turn here costs {HAZARD_DAMAGE} health" in game.words
    game.key("SPACE")
    assert "Stay in the fire?" in game.words
