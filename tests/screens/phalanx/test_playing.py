from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.ai.phalanx.generals import play_out
from game.engine.page import page
from game.narration.phalanx.why import why
from game.rules.phalanx import clash
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.events import Broke, Counted, Nerve, Post, Shot, Struck, Swayed
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Aim, Helmet, Order, Pace, Reason
from game.screens.common.dialogs import Pause
from game.screens.phalanx import handover
from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.handover import HandOver
from game.screens.phalanx.muster_screen import MusterScreen
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.status_screen import StatusScreen
from game.stage.phalanx import hoplite_sprites
from game.stage.phalanx.positions import in_world, ranks
from game.stage.sprite_cache import SpriteCache
from game.storage.battles import read_battle, shipped_battles

SPACE, ESCAPE = pygame.KSCAN_SPACE, pygame.KSCAN_ESCAPE


def to_orders(pilot):
    """From the muster to the first orders that are given at spear point."""
    pilot.key(SPACE)
    fighting = pilot.app.screen
    while not (fighting.sheet and fighting.sheet.field.contacts):
        pilot.key(SPACE, pygame.KSCAN_Q)
        pilot.wait(0.02)
    pilot.wait(0.4)
    return fighting


def take_over(pilot):
    pilot.until(lambda: isinstance(pilot.app.screen, HandOver) or pilot.key(pygame.KSCAN_Q))
    pilot.wait(0.5)
    pilot.key(pygame.KSCAN_RETURN)
    return pilot.app.screen


def until_his_man_dies(pilot, fighting):
    """The rules' dice are left alone: he is killed by hand, in the next round."""
    match, advance = fighting.match, fighting.match.advance

    def fatal():
        before, events, _ = advance()
        spot = find(match.battle, match.battle.own_man(1))
        if not spot.dead:
            events.append(
                Shot(3, spot.contingent, (Post(spot.man.id, spot.contingent, spot.file, spot.rank),))
            )
            match.events.append(events[-1])
            match.battle = events[-1].apply(match.battle)
        match.advance = advance
        return before, events, match.battle

    match.advance = fatal
    pilot.key(pygame.KSCAN_E)
    pilot.until(lambda: fighting.asking)


def fight_on(pilot, press):
    """Returns how many status screens there were."""
    fighting, statuses = pilot.app.screen, 0
    pilot.app.adjust(speed="instant")
    while not isinstance(pilot.app.screen, BattleResult):
        pilot.until(lambda: fighting.asking or pilot.app.screen is not fighting)
        pilot.wait(0.5)
        if isinstance(pilot.app.screen, StatusScreen):
            statuses += 1
            press("Go on")
        elif fighting.asking:
            press("On to the status")
    return statuses


def chest_of(screen, man):
    x, y = screen.stage.camera.on_page(in_world(*screen.stage.actors.place(man)))
    return x, y - 44 * screen.stage.camera.zoom


@pytest.mark.parametrize("by", ["click", "enter"])
def test_a_whole_battle_by_mouse_alone_and_by_keys_alone(pilot, by):
    press = getattr(pilot, by)
    pilot.app.open(choice := BattlePicker(pilot.app))
    press("Seed")
    pilot.type("3")
    press("To the muster")
    for name in (
        "contingent 1",
        "Pace",
        "Wine",
        "Depth",
        "build slender",
        "cuirass none",
        "helmet corinthian",
    ):
        press(name)
    press("Sound the advance")
    fighting = pilot.app.screen
    battle = fighting.match.battle
    plan = battle.contingents[1].plan
    assert (plan.pace, plan.wine, plan.depth) == (Pace.RUN, True, 9)
    assert find(battle, battle.own_man(1)).man.kit.helmet is Helmet.CORINTHIAN

    pilot.until(lambda: fighting.asking)
    pilot.wait(0.5)
    press("contingent 0")
    press("order hold")
    assert fight_on(pilot, press) == fighting.match.battle.statuses
    assert fighting.presenter.battle == fighting.match.battle and fighting.match.battle.over
    assert fighting.match.battle.contingents[0].orders[:2] == (Order.HOLD, Order.HOLD)
    pilot.app.draw()
    press("Rematch")
    assert isinstance(pilot.app.screen, MusterScreen)
    press("Menu")
    press("Leave the battle")
    assert pilot.app.screens == [choice]


def test_a_watched_battle_plays_itself_and_ends_as_the_rules_alone_would(pilot, enter):
    fighting = enter(("random", "novice"), "leuctra")
    pilot.key(pygame.KSCAN_Q)
    pilot.key(*[pygame.KSCAN_X] * 3)
    pilot.until(lambda: isinstance(pilot.app.screen, BattleResult), 600)
    assert (
        fighting.presenter.battle == play_out(read_battle("leuctra").setup(3), ("random", "novice"), 3).battle
    )


def test_keys_and_clicks_made_during_a_round_do_not_start_the_next(pilot, enter):
    enter()
    fighting = to_orders(pilot)
    began = fighting.match.battle.round
    button = pilot.widget("Play the round").box.centre
    pilot.click(button)
    while not fighting.asking:
        pilot.key(SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_E, pygame.KSCAN_B)
        pilot.click(button)
        pilot.wait(0.1)
    pilot.wait(1)
    assert fighting.match.battle.round == began + 1 and fighting.asking
    assert Order.HOLD not in fighting.sheet.orders.values()


def test_hotseat_hides_each_sides_muster_and_orders(pilot, enter):
    def hand_over():
        assert isinstance(pilot.app.screen, HandOver) and not pilot.app.screen.overlay
        pilot.key(pygame.KSCAN_RETURN)
        assert isinstance(pilot.app.screen, HandOver), "the last player's key went through"
        pilot.wait(0.5)
        pilot.key(pygame.KSCAN_RETURN)
        return pilot.app.screen

    enter(("human", "human"))
    hand_over()
    pilot.click("Depth")
    pilot.key(SPACE)
    shown = hand_over().presenter.battle
    assert shown.contingents[0].plan.depth == 8 and shown.own_man(1) is None
    pilot.key(SPACE)
    pilot.wait(0.1)
    fighting = hand_over()
    assert fighting.match.battle.contingents[0].plan.depth == 9
    pilot.click("order run")
    pilot.key(SPACE)
    hand_over()
    assert set(fighting.sheet.orders) == set(fighting.match.battle.army(2))
    assert not fighting.presenter.battle.contingents[0].orders
    assert fighting.sheet.marched().blocks[0].order is Order.ADVANCE
    assert "Run" not in repr(pilot.widget("contingent 0").face.args)
    pilot.click("order hold")
    second = fighting.sheet.picked
    pilot.key(SPACE)
    given = [fighting.match.battle.contingents[at].orders for at in (0, second)]
    assert given == [(Order.RUN,), (Order.HOLD,)]


def test_in_hotseat_each_player_is_shown_his_own_man_and_no_others_dice(pilot, enter):
    enter(("human", "human"))
    for _ in range(2):
        take_over(pilot)
        pilot.key(SPACE)
    seen = set()
    while len(seen) < 2:
        fighting = take_over(pilot)
        own = find(fighting.match.battle, fighting.match.battle.own_man(fighting.asking)).man
        assert (list(fighting.stage.marked), fighting.named("story")) == ([own.id], None)
        assert not list(hidden(fighting))
        for dice in (it for it in fighting.widgets if it.name.startswith("dice")):
            assert dice.face.args[0].startswith(own.name)
            seen.add(own.id)
        pilot.click("Your man")
        pilot.key(pygame.KSCAN_I, SPACE)


@pytest.mark.parametrize(
    ("battle", "cities"),
    [("mantinea", (["athens", "argos", "mantinea"], ["sparta"])), ("leuctra", (["thebes"], ["sparta"]))],
)
def test_the_hand_over_shows_the_emblems_of_the_army_that_it_names(pilot, enter, monkeypatch, battle, cities):
    shown = []
    monkeypatch.setattr(handover, "badge", lambda city, _: shown.append(city))
    enter(("human", "human"), battle)
    for expected in cities:
        pilot.wait(0.5)
        pilot.app.draw()
        assert list(dict.fromkeys(shown)) == expected
        pilot.key(pygame.KSCAN_RETURN)
        shown.clear()
        pilot.key(SPACE)


def test_the_own_man_aims_as_told_and_his_dice_are_shown(pilot, enter, monkeypatch):
    monkeypatch.setattr(clash, "opening", lambda _: 6)
    enter()
    pilot.key(SPACE, pygame.KSCAN_H)
    fighting = pilot.app.screen
    while not (rolls := [it for it in fighting.battle_log.rolls if it.his]):
        pilot.key(pygame.KSCAN_F, SPACE, pygame.KSCAN_Q)
        pilot.until(lambda: fighting.asking)
    own = fighting.match.battle.own_man(1)
    struck = [event for event in fighting.match.rounds[-1].events if isinstance(event, Struck)]
    [his] = [strike for event in struck for strike in event.strikes if strike.attacker.man == own]
    assert (his.blow.aim, his.blow.aim_die) == (Aim.HEAD, None)
    assert [it.strike for it in rolls] == [his] and fighting.named("dice 0")


def test_running_on_stops_when_the_own_man_dies_so_that_another_can_be_followed(pilot, enter):
    enter()
    pilot.key(SPACE)
    until_his_man_dies(pilot, fighting := pilot.app.screen)
    assert len(fighting.match.rounds) == 1
    pilot.key(pygame.KSCAN_F)
    heir = find(fighting.presenter.battle, fighting.presenter.battle.own_man(1))
    assert heir.rank == 0 and list(fighting.stage.marked) == [heir.man.id]


def test_any_man_can_be_inspected_and_escape_backs_out_a_step_at_a_time(pilot, enter):
    enter()
    fighting = to_orders(pilot)
    fighting.stage.look(
        fighting.stage.actors.place(fighting.match.battle.contingents[4].files[5].men[0].id), 1
    )
    front, second = fighting.match.battle.contingents[4].files[5].men[:2]
    pilot.click(chest_of(fighting, front.id))
    assert fighting.inspected == front.id and fighting.named("story")
    pilot.key(pygame.KSCAN_RIGHT)
    assert fighting.inspected == second.id
    pilot.key(ESCAPE)
    assert fighting.inspected is None and pilot.app.screen is fighting
    pilot.click((640, 300), pygame.BUTTON_RIGHT)
    assert isinstance(pilot.app.screen, Pause)


def test_the_muster_is_dragged_and_clicked_on_the_field(pilot, enter):
    mustering = enter()
    files = mustering.presenter.battle.contingents[0].files
    pilot.click(chest_of(mustering, files[4].men[2].id))
    own = mustering.draft.own
    assert (own.contingent, own.file, own.rank) == (0, 4, 2)
    start, end = (chest_of(mustering, files[at].men[0].id) for at in (4, 7))
    pilot.post(pygame.MOUSEBUTTONDOWN, pos=pilot.hover(start), button=1)
    pilot.post(pygame.MOUSEBUTTONUP, pos=pilot.hover(end), button=1)
    assert [plan.column for plan in mustering.draft.plans.values()] == [13, 25, 37]


def hidden(screen, men=None):
    """The living whose heads or feet are off the page, or behind a panel or a button."""
    stage, solid = screen.stage, [it.box for it in screen.widgets if it.solid]
    for man in men or ranks(screen.presenter.battle).ids.tolist():
        x, y = stage.camera.on_page(in_world(*stage.actors.place(man)))
        for point in (x, y), (x, y - 50 * stage.camera.zoom):
            if not page().holds(point) or any(box.holds(point) for box in solid):
                yield man


@pytest.mark.parametrize("battle", shipped_battles())
def test_the_whole_field_leaves_nobody_under_the_buttons(pilot, enter, battle):
    mustering = enter(battle=battle)
    pilot.key(pygame.KSCAN_O)
    for _ in range(3):
        assert not list(hidden(mustering))
        mustering.draft.step(0, 1)
        pilot.click("rank")
    assert not pilot.find("plan")
    pilot.key(pygame.KSCAN_O)
    assert pilot.find("plan")


@pytest.mark.parametrize("by", ["drag", "dial"])
def test_the_muster_keeps_a_moved_army_in_view_until_the_camera_is_moved(pilot, enter, by):
    mustering = enter()
    if by == "drag":
        files = mustering.presenter.battle.contingents[1].files
        start, end = (chest_of(mustering, files[at].men[0].id) for at in (10, 0))
        pilot.post(pygame.MOUSEBUTTONDOWN, pos=pilot.hover(start), button=1)
        pilot.post(pygame.MOUSEBUTTONUP, pos=pilot.hover(end), button=1)
    else:
        pilot.tab_to("Place")
        pilot.key(*[pygame.KSCAN_LEFT] * 10)
    his = range(mustering.presenter.battle.tally(1).men)
    assert mustering.draft.plans[0].column == 0 and not list(hidden(mustering, his))
    pilot.click("Zoom in")
    closer = mustering.stage.camera.zoom
    pilot.click("Place")
    assert mustering.stage.camera.zoom == closer


def test_nobody_is_invisible_while_the_worker_is_slow(pilot, enter, monkeypatch):
    never = SimpleNamespace(done=lambda: False)
    stalled = SimpleNamespace(inline=False, start=lambda *_: never)
    pilot.app.sprites = SpriteCache(stalled)
    dressed, dress = [], hoplite_sprites.HopliteSprites.slots
    monkeypatch.setattr(
        hoplite_sprites.HopliteSprites, "slots", lambda *args: dressed.append(dress(*args)) or dressed[-1]
    )
    enter()
    pilot.app.draw()
    assert np.count_nonzero(dressed[-1]) == len(dressed[-1]) >= 288
    pilot.key(SPACE, pygame.KSCAN_Q, pygame.KSCAN_O)
    pilot.app.draw()
    assert np.count_nonzero(dressed[-1]) == len(ranks(pilot.app.screen.presenter.battle).ids)


def test_the_tally_tells_of_the_mustered_man_as_well_as_his_heir(pilot, enter):
    enter()
    pilot.key(SPACE)
    until_his_man_dies(pilot, fighting := pilot.app.screen)
    pilot.key(pygame.KSCAN_F)
    fight_on(pilot, pilot.click)
    battle = fighting.match.battle
    words = " ".join(repr(it.face.args) for it in pilot.app.screen.widgets if it.face)
    assert why(fighting.match.setup.battle, fighting.match.events)[0] in words
    assert "Philon lies among the dead" in words and find(battle, battle.own_man(1)).man.name in words


def test_a_man_who_costs_too_much_cannot_take_the_field(pilot, enter):
    mustering = enter()
    pilot.click("helmet corinthian")
    pilot.key(SPACE)
    assert pilot.app.screen is mustering and "purse" in pilot.app.notice
    pilot.click("cuirass none")
    pilot.key(SPACE)
    assert isinstance(pilot.app.screen, BattleScreen)


def test_a_players_own_battles_are_listed_and_their_faults_named(pilot, home):
    (home / "battles").mkdir(parents=True)
    (home / "battles" / "broken.toml").write_text("title = ")
    sides = "".join(f'[[contingent]]\nname = "Few"\nside = {side}\nmen = 8\n' for side in (1, 2))
    (home / "battles" / "lost.toml").write_text(f'map = "nowhere"\n{sides}')
    (home / "battles" / "mine.toml").write_text(f'title = "Mine"\n{sides}')
    pilot.app.open(BattlePicker(pilot.app))
    assert all(word in pilot.app.notice for word in ("broken.toml", "lost.toml"))
    pilot.click("Mine")
    pilot.key(SPACE)
    assert isinstance(pilot.app.screen, MusterScreen)


def test_the_arrows_alone_reach_the_dials_of_the_muster(pilot, enter):
    draft = enter().draft
    first = draft.line[0]
    depth = draft.plans[first].depth
    pilot.key(pygame.KSCAN_DOWN, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT)
    assert draft.plans[first].depth == depth + 1


def test_the_status_tells_each_contingents_nerve_and_cost_and_who_is_winning(pilot, enter):
    battle = enter().presenter.battle
    items = Modifier(Reason.DICE, 3), Modifier(Reason.DRILL, 1), Modifier(Reason.WINE, 1)
    spent = Swayed(1, Reason.WEARINESS, -battle.contingents[1].cohesion)
    sequel = Swayed(0, Reason.NERVE_FAILED, -1), spent, Broke(1, True), Swayed(2, Reason.FRIENDS_FLED, -1)
    status = StatusScreen(pilot.app, battle, Counted((Nerve(0, items, 6),)), sequel, False)
    faces = [repr(widget.face.args) for widget in status.widgets if widget.face]
    rows = [next(face for face in faces if it.name in face) for it in battle.contingents[:3]]
    assert "Nerve 5, needing 6: dice +3, drill +1, wine +1" in rows[0] and "shaken −1" in rows[0]
    assert "breaks" in rows[1] and "steady" in rows[2]
    assert any("Sparta: winning" in face for face in faces)
