import pygame
import pytest

from game.rules.arena.attacks import Attack
from game.rules.arena.events import Pleaded
from game.rules.arena.terms import Plea, Style
from game.rules.arena.turns import EndTurn, Yield
from game.screens import routes
from game.screens.duel.result import Result
from game.storage.replays.file import is_save, read_replay
from game.storage.replays.replay import HUMAN
from tools.pilot import Pilot


def at_the_say(pilot):
    duel = pilot.open_bout("duel", (HUMAN, HUMAN), 3, first=0)
    pilot.give_word()
    duel.runner.give([Yield()])
    pilot.until(lambda: duel.runner.awaits_say)
    pilot.wait(1.5)
    return duel


def pleas(duel):
    return [it.plea for it in duel.match.events if isinstance(it, Pleaded)]


@pytest.mark.parametrize(
    ("answer", "said", "chance"),
    [
        (lambda pilot: pilot.click("Spare him"), [Plea.SPARE], 70),
        (lambda pilot: pilot.key(pygame.KSCAN_3), [Plea.KILL], 50),
        (lambda pilot: pilot.key(pygame.KSCAN_RETURN), [], 60),
        (lambda pilot: pilot.pad("Right", "A"), [Plea.KILL], 50),
    ],
)
def test_the_victor_answers_by_mouse_key_or_pad_at_the_chance_shown(pilot, answer, said, chance):
    pilot.app.adjust(speed="instant")
    duel = at_the_say(pilot)
    assert any(it.face and f"{chance}% he lives" in it.face.args for it in duel.widgets)
    answer(pilot)
    pilot.until(lambda: isinstance(pilot.app.screen, Result))
    assert (pleas(duel), duel.match.events[-1].roll.need) == (said, chance)


def test_the_cloths_in_the_stands_show_the_chance_under_the_pointer(pilot):
    duel = at_the_say(pilot)
    for choice, share in ("Spare him", 0.7), ("Kill him", 0.5):
        pilot.hover(choice)
        pilot.wait(0.1)
        assert duel.stage.crowd.mood.mercy == share


def test_a_save_made_at_the_say_asks_again_and_rolls_the_same_die(pilot):
    first = at_the_say(pilot)
    first.runner.recorder.flush()
    path = first.runner.recorder.path
    assert is_save(path)
    first.leave()
    pilot.app.go(routes.Continue(path))
    pilot.wait(1)
    pilot.click("Kill him")
    resumed = pilot.app.screen
    resumed.runner.recorder.flush()
    first.match.plead(Plea.KILL)
    replay = read_replay(resumed.runner.recorder.path)
    assert replay.finished and replay.steps == first.match.steps


@pytest.mark.parametrize("size", [(1024, 576), (1024, 1024), (2100, 600)])
def test_the_panel_covers_neither_the_men_nor_the_editor(size):
    pilot = Pilot(size)
    duel = at_the_say(pilot)
    top = min(it.box.y for it in duel.widgets if it.caption != "Menu")
    camera, (editor,) = duel.stage.camera, duel.stage.editors
    assert camera.on_page(editor)[1] < top
    assert all(0 < camera.on_page(actor.place)[1] < top for actor in duel.stage.actors)
    pilot.app.shut()


@pytest.mark.parametrize("size", [(1280, 720), (1376, 576), (2048, 576)])
def test_the_editor_is_seen_while_the_crowd_weighs_men_at_the_near_wall(size):
    pilot = Pilot(size)
    duel = at_the_say(pilot)
    stage, camera, presenter = duel.stage, duel.stage.camera, duel.runner.presenter
    for actor, x in zip(stage.actors, (13.5, 14.5), strict=True):
        actor.place = x, stage.director.floor.bottom - 0.5
    pilot.click("Spare him")
    pilot.until(lambda: presenter.verdict)
    pilot.wait(1)
    x, y = stage.editors[0]
    assert all(camera.room.holds(camera.on_page(it)) for it in ((x, y), (x, y - 1.5)))
    pilot.until(lambda: presenter.verdict.decided)
    pilot.wait(0.6)
    assert all(camera.room.holds(camera.on_page(it.place)) for it in stage.actors)
    pilot.app.shut()


@pytest.mark.parametrize(("bout", "men"), [("duel", 2), ("four-a-side", 8)])
def test_the_result_covers_none_of_the_men(pilot, bout, men):
    pilot.app.adjust(speed="instant")
    duel = pilot.open_bout(bout, (HUMAN, HUMAN), 3, first=0)
    pilot.give_word()
    while not duel.match.bout.over:
        duel.runner.give([Yield() if duel.match.bout.actor.side == 1 else EndTurn()])
        pilot.until(lambda: not duel.runner.presenter.busy)
    while not isinstance(pilot.app.screen, Result):
        pilot.wait(0.5)
        if duel.runner.awaits_say:
            pilot.click("Spare him")
    top = min(it.box.y for it in pilot.app.screen.widgets)
    assert sum(0 < duel.stage.camera.on_page(it.place)[1] < top for it in duel.stage.actors) == men


def test_a_charge_lifts_only_his_own_supporters_and_stalling_is_jeered(table):
    duel = table("A...b....", (HUMAN, HUMAN))
    pilot, crowd, runner = duel.pilot, duel.screen.stage.crowd, duel.screen.runner
    side, foe = duel.bout.actor.side, 1 - duel.bout.turn.fighter
    runner.give([Attack(foe, "unarmed", Style.CHARGE)])
    pilot.until(lambda: any(crowd.mood.support), 5)
    assert crowd.mood.support[side - 1] > 0.9 and not crowd.mood.support[2 - side] and not crowd.mood.scorn

    duel = table("A.......b", (HUMAN, HUMAN))
    duel.screen.runner.give([EndTurn()])
    pilot.until(lambda: duel.screen.stage.crowd.mood.scorn > 0.8, 10)
