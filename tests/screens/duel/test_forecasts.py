"""Nothing is a surprise: what the player is shown before he commits."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.narration.arena.wording import percent
from game.rules.arena.attacks import Attack
from game.rules.arena.forecast import forecast
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.strikes import WINDED_AP
from game.rules.arena.terms import Cause, Harm, Part, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.turns import TURN_AP, EndTurn
from game.screens.duel import bout_runner
from tests.sketch import man


def wounded(booked):
    first, second = booked.fighters
    return replace(booked, fighters=(first, replace(second, wounds=((Part.WEAPON_ARM, Harm.WOUNDED),))))


def test_an_attack_shows_every_modifier_the_spread_and_the_reply(table):
    game = table("Ab", A=man("sword", DEX=4), b=man("sword", "scutum", armour=2))
    game.click("Aggressive", "sums")
    game.pilot.hover(game.spot((1, 0)))
    for shown in (
        "Fraction(13, 20), 'to hit'",
        "'Base', '80'",
        "'DEX 4 against 3', '+5'",
        "'Sword', '+5'",
        "'Aggressive', '−10'",
        "'His shield', '−15'",
        "'Damage', '3–6'",
        "'Downs him', '0%'",
        "'His reply', '70 → 85%, 5–8'",
    ):
        assert shown in game.words


def in_a_hold(booked):
    first, second = booked.fighters
    return replace(booked, fighters=(replace(first, holding=1), replace(second, held_by=0)))


def test_a_thrown_man_is_expected_to_stand_before_he_hits_back(table):
    game = table("Ab", change=in_a_hold, A=man(STR=5), b=man("sword", DEX=5))
    game.pilot.hover("Throw")
    assert "'His reply', '85%, 5–8'" in game.words
    assert "He can stand first." in game.words


def test_a_choke_shows_his_chance_to_break_free_and_his_reply_either_way(table):
    game = table("Ab", change=in_a_hold, A=man(STR=5), b=man("sword"))
    game.pilot.hover("Choke")
    assert "'He breaks free next turn', '31%'" in game.words
    assert "'If free, he hits at', '" in game.words
    assert "'If held', '" in game.words


def test_the_log_gives_a_roll_the_chance_that_the_forecast_gave(table):
    game = table("Ab", A=man(DEX=4), b=man(PER=2))
    game.pilot.hover("Disengage")
    assert "Fraction(3, 4), 'to get clean away'" in game.words
    game.click("Disengage")
    assert re.search(r"\(\d+\\xa0[≤>]\\xa075%\)", game.words)


def test_a_push_onto_a_hazard_shows_its_damage_and_its_whole_chance_on_the_tile(table):
    game, damage = table("Ab^", A=man(DEX=1), b=man("scutum", DEX=5)), SLAM_DAMAGE[Cause.HAZARD]
    game.click("Push")
    game.hover((1, 0))
    assert f"'Slam: spikes, {damage} and a fall', '50%'" in game.words
    assert game.tags == {(2, 0): f"Slam −{damage}: 50%"}


def test_a_charge_into_a_spear_shows_what_the_free_attack_may_do(table):
    def weak(booked):
        return replace(
            booked, fighters=(replace(booked.fighters[0], health=6 + FreeAttack.bonus), booked.fighters[1])
        )

    game = table("A...b", change=weak, A=man("sword"), b=man("spear"))
    game.pilot.hover("Charge")
    assert f"'Free attack: b', '80%, {3 + FreeAttack.bonus}–{6 + FreeAttack.bonus}'" in game.words
    assert "'It downs you', '20%'" in game.words


def test_a_reaction_that_the_screen_knows_nothing_of_is_shown(table, countering):
    game = table("Ab", change=lambda it: countering(it, 1), A=man("sword"), b=man("sword"))
    assert "'He strikes back at once', '15%'" in game.words
    assert "'Hurts you for 4–7', '13%'" in game.words


def test_a_player_charged_before_his_first_turn_is_told_how_to_play_and_where_his_ap_went(table, monkeypatch):
    moves = iter([Attack(0, "spear", Style.CHARGE), EndTurn()])
    monkeypatch.setattr(bout_runner, "choose", lambda *_: next(moves))
    game = table("..A....b", change=lambda it: replace(it, first=1), A=man("sword"), b=man("spear", PER=1))
    assert game.bout.turn.ap == TURN_AP - WINDED_AP
    assert f"Winded −{WINDED_AP} AP" in game.words
    assert "Click a tile" in game.words
    game.click(game.bout.fighters[1].at)
    assert "Click a tile" not in game.words


def test_a_step_that_would_provoke_shows_that_blow(table):
    game = table("A...b", A=man("parma"), b=man("spear"))
    game.key("M")
    game.pilot.hover(game.spot((2, 0)))
    assert "Free attack: b" not in game.words
    game.pilot.hover(game.spot((3, 0)))
    assert f"'Free attack: b', '70%, {3 + FreeAttack.bonus}–{6 + FreeAttack.bonus}'" in game.words
    assert f"'of which bonus damage', '+{FreeAttack.bonus}'" in game.words
    assert "'Walk 3 m', '3 AP'" in game.words


def test_a_push_shows_where_it_lands_and_that_a_wall_floors_him(table):
    game = table("Ab..#", A=man(STR=3))
    game.pilot.hover("Push")
    assert "'1–2', 'metres'" in game.words
    assert f"'Slam: wall, {SLAM_DAMAGE[Cause.WALL]} and a fall', '23%'" in game.words


def test_the_body_diagram_gives_each_part_its_chance_and_effect(table):
    game = table("Ab", A=man("sword"))
    game.key("4", "RETURN")
    assert "'Eyes', 'Wound: PER −2, −30 to hit." in game.words
    for part in Part.EYES, Part.LEFT_LEG:
        odds = forecast(game.bout, Attack(1, "sword", Style.TARGETED, part)).odds
        assert repr(tuple(map(percent, (odds.chance, odds.on(1).wounds, odds.on(1).maims)))) in game.words
    assert "Open a chink with a dagger first." in game.words


def test_the_body_diagram_says_what_a_second_wound_adds(table):
    game = table("Ab", A=man("sword"), change=wounded)
    game.key("4", "RETURN")
    assert "'Weapon arm', 'Wound again: bleeding 1 more. Grave: " in game.words


def test_a_closer_look_spells_out_what_a_wound_costs(table):
    game = table("Ab", change=wounded)
    game.pilot.click(game.spot((1, 0)), pygame.BUTTON_RIGHT)
    assert "(−20 to hit)" in game.words


def test_tab_reaches_every_term_and_explains_it(table):
    game = table("Ab", A="sagittarius", b="murmillo")
    explained = {widget.name for widget in game.screen.widgets if widget.tip}
    reached = set()
    for _ in range(2 * len(explained)):
        game.pilot.key(pygame.KSCAN_TAB)
        reached.add(game.screen.attended.name)
    assert {"side 1 health", "side 1 condition 0", "side 2 wounds", "round", "notch"} <= explained <= reached


def test_any_fighter_can_be_inspected(table):
    game = table("A..b", A="murmillo", b="retiarius")
    game.pilot.click(game.spot((3, 0)), pygame.BUTTON_RIGHT)
    assert "Trident" in game.words
    game.key("E")
    assert "Scutum" in game.words


@pytest.mark.parametrize("size", [(1024, 576), (1366, 768), (1280, 1024), (2560, 1080), (3840, 2160)])
def test_the_pixel_clicked_is_the_tile_drawn_there(table, size):
    game = table(".....\nA...b\n.....", A="murmillo")
    app = game.pilot.app
    app.window.native.size = size
    game.pilot.wait(0.1)
    picture = app.draw()
    assert picture.size == size
    view = game.screen.stage.camera.view(game.pilot.app.window.scale)
    for inset in 0.06, 0.94:
        x, y = view.point(2 + inset, 2 + inset)
        game.pilot.post(pygame.MOUSEMOTION, pos=(x, y))
        assert game.screen.orders.intent.cursor == (2, 2)


def test_the_camera_pans_and_zooms_on_a_large_map(table):
    game = table("\n".join(["." * 40] * 15 + ["." * 18 + "A..b" + "." * 18] + ["." * 40] * 15))
    x, y = game.spot((18, 15))
    game.pilot.hover((640, 250))
    game.pilot.post(pygame.MOUSEBUTTONDOWN, pos=(640, 250), button=1)
    game.pilot.post(pygame.MOUSEMOTION, pos=(740, 280))
    game.pilot.post(pygame.MOUSEBUTTONUP, pos=(740, 280), button=1)
    assert game.spot((18, 15)) == pytest.approx((x + 100, y + 30), abs=1)
    assert game.actions == []

    wide = game.spot((19, 15))[0] - game.spot((18, 15))[0]
    game.key("MINUS")
    assert game.spot((19, 15))[0] - game.spot((18, 15))[0] == pytest.approx(wide * 0.8)
