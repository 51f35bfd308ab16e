"""The HUD keeps to its bands, says the most important things first, and saves the player needless orders."""

from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game.engine import live_settings
from game.engine.page import fit_page
from game.engine.theme import TEXT
from game.engine.widgets.tooltip import tooltip
from game.engine.widgets.widget import arrange
from game.narration.arena.wording import percent
from game.rules.arena.attacks import Attack
from game.rules.arena.equipment import Notch
from game.rules.arena.footwork import Move
from game.rules.arena.forecast import forecast
from game.rules.arena.terms import Guard, Harm, Part
from game.rules.arena.turns import EndTurn
from game.screens.common.arena_hud.log import last_lines
from game.screens.duel import bout_runner
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.lessons.welcome import Welcome
from game.stage.arena.actor import centre
from game.storage.bouts import read_bout
from game.storage.replays.replay import HUMAN
from game.storage.settings import Size, load_settings
from tests.screens.duel.conftest import changed
from tests.sketch import man
from tools.tour.boxes import faults
from tools.tour.lessons import settle

WRECK = {
    "wounds": tuple((part, Harm.GRAVE) for part in (Part.HEAD, Part.EYES, Part.WEAPON_ARM, Part.LEFT_LEG)),
    "bleeding": 1,
    "exposure": 15,
    "guard": Guard.PARRY,
}


def assert_room_is_free(screen):
    """And that it is all the room there is: on each side that has a band, a widget comes close to it."""
    settings = live_settings.current
    for window in (1024, 576), (1024, 768), (2560, 1080):
        scale = fit_page(window)
        for size in get_args(Size):
            live_settings.current = replace(settings, interface=size)
            screen.refresh()
            room = pygame.FRect(screen.stage.camera.room.inset(0.5))
            boxes = [it.box for it in screen.widgets]
            assert not room.collidelistall(boxes), (window, size)
            assert room.move(2, 0).collidelistall(boxes) and room.move(0, 2).collidelistall(boxes)
            assert not list(faults(screen.widgets, scale))
    live_settings.current = settings
    screen.app.window.picture()


@pytest.mark.parametrize("picture", ["Ab.", "Ab.\nCd."])
def test_no_widget_enters_the_cameras_room_in_any_window(table, picture, monkeypatch):
    monkeypatch.setattr(bout_runner, "choose", lambda *_: EndTurn())
    game = table(picture, change=changed(A=WRECK, b=WRECK))
    game.key("SPACE", "Y", "N", "M")
    assert game.pilot.find("note")
    assert_room_is_free(game.screen)
    game.key("H")
    assert "champion’s move" in game.words
    assert_room_is_free(game.screen)


def test_the_coach_keeps_out_of_the_cameras_room(pilot):
    pilot.app.open(Welcome(pilot.app))
    pilot.click("Teach me")
    settle(pilot)
    assert pilot.find("skip drill")
    assert_room_is_free(pilot.app.screen)


def test_a_man_at_the_arenas_east_end_is_not_left_under_the_forecast(pilot):
    billing = read_bout("duel", pilot.app.content)
    sand = [it for it in billing.setup.grid.tiles() if billing.setup.grid[it].walkable]
    men = (replace(it, at=at) for it, at in zip(billing.setup.fighters, (max(sand), min(sand)), strict=True))
    config = DuelConfig(
        replace(billing.setup, fighters=tuple(men), first=0), billing.map, (HUMAN, "novice"), 0
    )
    pilot.app.open(screen := DuelScreen(pilot.app, config))
    pilot.give_word()
    pilot.wait(2)
    assert screen.taking_orders
    assert not screen.under(screen.stage.camera.on_page(centre(max(sand))))


def test_the_panels_keep_their_size_wherever_the_pointer_goes(table):
    game, seen = table("A..b\n...."), set()
    for target in (0, 0), (1, 1), (2, 0), (3, 0), "Parry", "Charge":
        game.hover(target)
        panels = (it for it in game.screen.widgets if it.face and it.face.paint.__name__ == "_panel")
        seen.add(tuple(it.box for it in panels))
    assert len(seen) == 1


def test_the_forecast_leads_with_its_target_the_chance_the_damage_and_the_risk(table):
    game = table("Ab", A=man("sword"), b=man("sword"), change=changed(b={"guard": Guard.PARRY}))
    game.hover((1, 0))
    order = "('b', '", "'to hit', '4–7', 'damage'", "'He ripostes'", "'His reply'", "'Wounds him'"
    places = [game.words.rindex(it) for it in order]
    assert places == sorted(places)


def test_a_long_forecast_folds_and_keeps_its_letters_large(table):
    game = table("A...b.", A=man("axe"), b="hoplomachus", change=changed(b={"guard": Guard.PARRY}))
    game.key("M", "5")
    rows = [it for it in game.screen.widgets if it.name.startswith("forecast")]
    assert "'He ripostes'" in game.words and "'His parry'" in game.words and "'The gain'" not in game.words
    assert min(it.zoom for it in rows) > 0.9


@pytest.mark.parametrize("way", ["key", "click", "pad"])
def test_the_sums_come_on_request_and_are_remembered(table, way):
    game = table("Ab", A=man("sword"))
    game.hover((1, 0))
    assert "'Base'" not in game.words
    if way == "pad":
        game.pilot.pad("X")
        game.pilot.enter("give sums")
    else:
        game.key("M") if way == "key" else game.click("Show the sums")
    game.hover((1, 0))
    assert "'Base', '80'" in game.words
    assert load_settings().sums


def test_a_card_says_what_each_wound_and_condition_costs_now(table):
    wounds = (Part.EYES, Harm.WOUNDED), (Part.HAND, Harm.WOUNDED)
    game = table("Ab", change=changed(b={"wounds": wounds, "bleeding": 2, "prone": True}))
    assert "'Eyes', 'PER −2, −30 to hit'" in game.words
    assert "'Bleeding 2', '−2 health a turn'" in game.words
    assert "'Prone', '−20 to hit, foes +20, no move'" in game.words
    assert "'Hand', '−" in game.words and "drops his weapon" not in game.words


def test_each_player_of_a_hotseat_bout_keeps_his_own_recap(table):
    game = table("A.....b", (HUMAN, HUMAN))
    game.click((1, 0), "End turn")
    assert not game.pilot.find("note")
    game.click("Recap")
    assert game.pilot.widget("note").tip == ("Before your turn", "A moves 1 m.")
    game.click((4, 0), "End turn", (2, 0))
    assert not game.pilot.find("note")
    game.key("K")
    assert game.pilot.widget("note").tip == ("Since your last turn", "b moves 2 m.")


def test_no_tooltip_covers_another_widget(table):
    game = table("Ab", A=man("sword"), change=changed(b=WRECK))
    game.key("N", "M")
    widgets = game.screen.widgets
    for widget in (it for it in widgets if it.tip):
        tip = pygame.FRect(tooltip(widget, 1, [it.box for it in widgets] + game.screen.kept_clear()).box)
        assert not [it.name for it in widgets if it.name and tip.colliderect(it.box)], widget.name


def test_a_commands_tooltip_steps_round_the_men(table):
    game = table("b\n.\nA", A=man("sword"))
    game.hover("Aggressive")
    game.pilot.wait(0.5)
    game.pilot.app.draw()
    x, y = game.spot((0, 2))
    ((tip, corner),) = game.screen._tip
    assert not any(tip.get_rect(topleft=corner).collidepoint(x, y - height) for height in (0, 50, 100))


def test_a_bows_odds_show_before_notching_and_one_click_notches_and_shoots(table):
    game = table("A.....b", A="sagittarius")
    shot = Attack(1, "bow")
    odds = forecast(forecast(game.bout, Notch()).then, shot).odds
    game.hover((6, 0))
    assert f"{odds.chance!r}, 'to hit'" in game.words
    assert "'First notch an arrow', '1 AP'" in game.words
    game.click((6, 0))
    assert game.actions == [Notch(), shot]


def test_a_shot_that_only_needs_notching_counts_as_an_unspent_attack(table):
    game = table("A.....b", A="sagittarius")
    game.click((1, 0), "End turn")
    assert "bow attack on b costs" in game.words


def test_one_click_notches_walks_to_a_clear_line_and_shoots(table):
    game = table("A#...b\n......\n......", A="sagittarius")
    game.click((5, 0))
    assert [type(it) for it in game.actions] == [Notch, Move, Attack]


def test_the_question_about_an_unspent_attack_says_which(table):
    game = table("Ab", A=man("sword"))
    game.key("SPACE")
    chance = percent(forecast(game.bout, Attack(1, "sword", "restrained")).odds.chance)
    assert f"His restrained sword attack on b costs 4: {chance} to hit, for 3–6 damage." in game.words


def test_the_cursor_jumps_round_the_man_and_his_foes_by_key_and_by_pad(table):
    game = table("A...d.b\nC......")
    intent, stops = game.screen.orders.intent, []
    for _ in range(3):
        game.pilot.key(pygame.KSCAN_N)
        stops.append(intent.cursor)
    assert stops == [(4, 0), (6, 0), (0, 0)]
    game.pilot.pad_button("View", True)
    game.pilot.pad("Left")
    assert intent.cursor == (6, 0) == game.bout.fighters[intent.target].at


def test_the_keyboards_cursor_stays_on_a_foe_who_is_pushed_away(table):
    game = table("Ab....", seed=1, change=changed(b={"prone": True}))
    game.key("6", "RETURN")
    assert game.screen.orders.intent.cursor == game.bout.fighters[1].at != (1, 0)


def test_the_corner_of_the_log_is_never_blank_and_begins_with_a_whole_line(table):
    assert "gates" in table("A...b").words
    older, latest = ((("word " * count + end, TEXT),) for count, end in ((12, "tail"), (16, "latest")))
    (corner,) = arrange(last_lines([older, latest], print, "").anchored())
    assert "latest" in repr(corner.face.args) and "tail" not in repr(corner.face.args)
