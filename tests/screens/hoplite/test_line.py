import re
from itertools import pairwise

import msgspec
import pygame
import pytest

from game.ai.phalanx.generals import play_out
from game.input_map import CHOICES, Cmd
from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.teller import Teller
from game.rules.dice import ScriptedDice
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.blow import strike
from game.rules.phalanx.events import Post, RoundBegan, Strike, Struck
from game.rules.phalanx.field import Field
from game.rules.phalanx.hoplite.events import Chose, Threw
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.hoplite.stakes import stakes
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.orders import usual
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Aim, Helmet, Weapon
from game.screens import routes
from game.screens.hoplite import die, life
from game.screens.hoplite.screen import LineScreen
from game.screens.hoplite.script import Script
from game.screens.replay.screen import ReplayScreen
from game.screens.title.screen import Title
from game.stage.closeup.pictures import Pictures
from game.storage.battles import read_battle
from game.storage.replays.file import read_replay
from game.storage.replays.library import recordings
from game.storage.replays.replay import Replay, of_battle
from game.storage.unfinished import latest_unfinished
from tests.narration.hoplite.lives import lived
from tools.tour.boxes import faults_at_any_size
from tools.tour.line import Keeper, enter, hurry, joined


def usual_orders(_level, battle, side, _seed):
    field = Field(battle)
    return tuple(usual(field, it) for it in field.blocks if it.side == side)


@pytest.fixture(autouse=True)
def title(pilot, monkeypatch):
    """No test here looks at the figures or the generals, which would take longer than all the rest."""
    monkeypatch.setattr(life, "choose_orders", usual_orders)
    monkeypatch.setattr(Pictures, "ready", lambda *_: True)
    monkeypatch.setattr(Pictures, "foresee", lambda *_: None)
    pilot.app.open(Title(pilot.app))


def painted(screen, painter):
    """The arguments of each face that this function paints."""
    return [it.face.args for it in screen.widgets if it.face and it.face.paint.__name__ == painter]


def landed(pilot, screen):
    """Throws the die. Gives the face in the tray, and the line that is lit."""
    pilot.key(pygame.KSCAN_SPACE, pygame.KSCAN_SPACE)
    return painted(screen, "_tray")[0][0], painted(screen, "_table")[0][2]


def dice_of(events, man, own=True):
    dice = []
    for event in events:
        if own and isinstance(event, Threw) and event.need.face < 6:
            dice.append((event.face, event.face))
        for it in event.strikes if isinstance(event, Struck) else ():
            if man in (it.attacker.man, it.target.man):
                rolled = it.blow.aim_die, it.blow.table_die, it.blow.follow_up_die
                dice += [(each.face, each.total) for each in rolled if each]
    return dice


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_comes_to_rest_on_its_face(face):
    assert die.foremost(die.tumbling(face, 0)) == face
    assert {die.foremost(die.tumbling(face, it / 30)) for it in range(30)} > {face}


@pytest.mark.parametrize(("seed", "rank"), [(3, 0), (4, 5)])
def test_the_dice_on_screen_are_the_dice_that_the_rules_rolled(pilot, seed, rank):
    screen, shown = enter(pilot, match := joined(seed, rank), Keeper()), []
    while hurry(pilot, screen, lambda: screen.awaits_throw) or not screen.ended:
        shown.append(landed(pilot, screen))
    assert len(shown) > 2
    assert sorted(shown) == sorted(dice_of(match.events, match.battle.hoplite.man))


def test_fast_play_records_the_same_battle_in_the_same_words(pilot):
    stories = []
    for fast in False, True:
        screen = enter(pilot, joined(3), host := Keeper())
        if fast:
            pilot.key(pygame.KSCAN_X)
            while pilot.until(lambda it=screen: it.question or it.ended) or not screen.ended:
                pilot.key(pygame.KSCAN_1)
        else:
            hurry(pilot, screen, lambda: False)
        stories.append(screen.told)
        assert not host.over
        pilot.wait(0.5)
        pilot.click("After the battle")
        assert host.over and isinstance(pilot.app.screen, Title)
    quick, slow = map(read_replay, recordings())
    assert quick.finished and quick.events == slow.events
    assert stories[0] and stories[0] == stories[1]
    assert latest_unfinished() is None


def test_quitting_at_any_die_or_choice_rerolls_nothing(pilot):
    def stops(quitting):
        screen, seen = enter(pilot, joined(3), host := Keeper()), []
        while hurry(pilot, screen, lambda it=screen: it.awaits_throw or it.question) or not screen.ended:
            if quitting and len(seen) < 8:
                if screen.awaits_throw:
                    pilot.key(pygame.KSCAN_SPACE)
                pilot.wait(0.35)
                pilot.key(pygame.KSCAN_ESCAPE)
                pilot.enter("Leave the battle")
                assert not recordings()
                stored = msgspec.json.decode(msgspec.json.encode(host.kept), type=Replay)
                screen = enter(pilot, stored.resumed(), host)
                pilot.wait(0.05)
            seen.append((screen.question or screen.throwing.roll, screen.told))
            pilot.key(pygame.KSCAN_1) if screen.question else landed(pilot, screen)
        screen.leave()
        assert any(getattr(it, "shifts", ()) for it, _ in seen[:8]), (
            "it should quit in the middle of a strike"
        )
        return seen, host.kept.events

    assert stops(quitting=True) == stops(quitting=False)


def test_it_is_saved_as_soon_as_a_choice_is_made_and_as_a_die_lands(pilot):
    screen = enter(pilot, joined(3), host := Keeper())
    hurry(pilot, screen, lambda: screen.question)
    pilot.key(pygame.KSCAN_1)
    assert host.kept.sealed.choices or any(isinstance(it, Chose) for it in host.kept.events)
    hurry(pilot, screen, lambda: screen.awaits_throw)
    waiting = screen.seen
    landed(pilot, screen)
    pilot.wait(1 / 60)
    assert host.seen == waiting + 1


def struck_at(pilot, *faces, helmet=Helmet.NONE, his_own=None):
    """Watches a spear thrust at his head, up to the first die. `his_own` is the face of one in return."""
    kit = Kit(helmet=helmet)
    match = Match(read_battle().setup(1), 1)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    match.join(Recruit(Man(0, "Philon", "", kit), 0, 0))
    battle = match.battle
    his = find(battle, battle.hoplite.man)
    enemy = max(battle.army(2))
    foe = Post(battle.contingents[enemy].files[0].men[0].id, enemy, 0, 0)
    blow = strike(ScriptedDice(*faces), Weapon.SPEAR, kit, False, False, Aim.HEAD)
    post = Post(his.man.id, 0, his.file, 0)
    strikes = [Strike(foe, post, blow, None)]
    if his_own:
        blow = strike(ScriptedDice(his_own), Weapon.SPEAR, Kit(), False, False, Aim.HEAD)
        strikes.append(Strike(post, foe, blow, None))
    match.events += RoundBegan(0), Struck(tuple(strikes))
    pilot.app.go(routes.WatchMan(of_battle(match, ("novice", "novice")), his.man.id))
    screen = pilot.app.screen
    pilot.until(lambda: screen.awaits_throw)
    return screen


def test_nothing_shows_whether_he_lives_until_the_die_has_landed(pilot):
    waiting, after = [], []
    for face in 1, 6:
        screen = struck_at(pilot, face)
        pilot.key(pygame.KSCAN_SPACE)
        pilot.wait(0.5)
        waiting.append(([it.face for it in screen.widgets], screen.told))
        pilot.until(lambda it=screen: it.ended)
        after.append([it[0] for it in painted(screen, "_label")])
        screen.leave()
    assert waiting[0] == waiting[1]
    assert "Dead" not in after[0] and "Dead" in after[1]


@pytest.mark.parametrize(("his_own", "theirs"), [(6, 1), (1, 6)])
def test_the_order_of_two_strikes_does_not_tell_which_one_kills(pilot, his_own, theirs):
    assert struck_at(pilot, theirs, his_own=his_own).throwing.roll.title.startswith("Your spear")


def test_a_helmet_moves_the_result_off_the_deadly_line(pilot):
    screen = struck_at(pilot, 6, 1, helmet=Helmet.CORINTHIAN)
    lines, ways, _ = painted(screen, "_table")[0]
    assert [it.deadly for it in lines] == [False] * 5 + [True]
    assert ways == (2, 1, 1, 1, 1, 0)
    assert landed(pilot, screen) == (6, 5)


def test_a_quick_chance_is_offered_as_something_to_do(pilot):
    screen = struck_at(pilot, 3, 6)
    landed(pilot, screen)
    pilot.until(lambda: pilot.find("Smash the spear"))
    assert painted(screen, "_tray") == [(0,)]
    pilot.click("Smash the spear")
    pilot.until(lambda: screen.ended)
    assert "Sword" in [it[0] for it in painted(screen, "_label")]


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_he_chooses_and_throws_with_one_device(pilot, device):
    screen = enter(pilot, joined(3), Keeper())
    hurry(pilot, screen, lambda: screen.question)
    question = screen.question
    risks = [it[2] for it in painted(screen, "_stake") if it[0] == "You die"]
    assert risks == [stakes(screen.known, question, it).dies for it in question.offers]
    pilot.wait(0.5)
    pilot.click("choice 2") if device == "mouse" else pilot.pad("Right", "A")
    assert [it.choice for it in screen.life.events if isinstance(it, Chose)] == [question.offers[1].choice]
    pilot.until(lambda: screen.awaits_throw)
    pilot.wait(3)
    assert screen.awaits_throw
    pilot.click((640, 330)) if device == "mouse" else pilot.pad("A")
    assert not screen.awaits_throw


def test_a_hasty_press_makes_no_choice(pilot):
    screen = enter(pilot, joined(3), Keeper())
    pilot.until(lambda: screen.question or pilot.key(pygame.KSCAN_RETURN))
    pilot.key(pygame.KSCAN_RETURN)
    assert screen.question


def test_no_card_comes_up_under_throw_or_go_on_and_why_stays_put(pilot):
    screen = enter(pilot, joined(3), Keeper())
    pilot.wait(0.1)
    buttons = [screen.named(Cmd.GO_ON).box]
    hurry(pilot, screen, lambda: screen.question)
    pilot.wait(0.5)
    cards = [it.box for it in screen.widgets if it.command in CHOICES]
    why = pilot.find("Why").box
    pilot.click("Why")
    assert pilot.find("Why").box == pytest.approx(why)
    hurry(pilot, screen, lambda: screen.awaits_throw)
    buttons.append(screen.named(Cmd.GO_ON).box)
    assert max(it.bottom for it in cards) <= min(it.y for it in buttons)
    pilot.click(next(it for it in screen.widgets if it.face and it.face.paint.__name__ == "_tray").box.centre)
    assert not screen.awaits_throw


def test_a_card_under_a_clicking_pointer_waits_to_be_pointed_at(pilot):
    screen = enter(pilot, joined(3), Keeper())
    pilot.click((400, 640))
    hurry(pilot, screen, lambda: screen.question)
    asked = screen.question
    pilot.wait(1)
    pilot.click((400, 640))
    assert screen.question is asked and "choice" in pilot.app.notice
    pilot.click((400, 620))
    assert screen.question is not asked


def test_a_kill_is_told_once_it_lands_and_the_die_says_what_to_hope_for(pilot):
    screen = struck_at(pilot, 1, his_own=6)
    assert screen.throwing.roll.hope == "You want a high throw"
    told = screen.told
    landed(pilot, screen)
    pilot.wait(0.05)
    assert screen.current.blow and screen.told == told
    pilot.until(lambda: screen.awaits_throw)
    assert screen.told != told and screen.throwing.roll.hope == "You want a low throw"


def test_the_card_of_a_dead_enemy_gives_way_to_the_man_who_steps_up():
    kills = 0
    for match in (lived(seed, 0) for seed in (4, 5)):
        script = Script(match.setup.battle, man := match.battle.hoplite.man, Teller(0, True))
        script.extend(match.events)
        for last, step in pairwise(script.steps):
            if last.blow and not step.blow and not step.roll and find(step.known, last.foe).dead:
                view = Outlook(step.known, man)
                if not view.gone and (foe := view.opposite()):
                    kills += 1
                    assert step.foe == foe.man.id
    assert kills


def _rounds_in_the_line(match):
    """A letter for the start of each round from the first: fighting, waiting or gone."""
    letters = ""
    for before in (it.before for it in match.rounds if it.after.round > 0):
        spot = find(before, before.hoplite.man)
        his = before.contingents[spot.contingent]
        letters += "g" if spot.dead or his.fled else "f" if his.files[spot.file].station.fighting else "w"
    return letters


def test_a_run_of_rounds_with_nobody_opposite_passes_more_quickly(pilot):
    lives = (lived(seed, 0) for seed in range(100))
    match = next(it for it in lives if re.match("f+wwww", _rounds_in_the_line(it)))
    third = _rounds_in_the_line(match).index("w") + 3
    pilot.app.go(routes.WatchMan(of_battle(match, ("novice", "novice")), match.battle.hoplite.man))
    screen, speeds = pilot.app.screen, {}

    def watch():
        if now := screen.current:
            speeds[now.before.round] = screen._close_up.speed
            pilot.key(pygame.KSCAN_SPACE)
        return screen.ended or third + 1 in speeds

    pilot.until(watch, 300)
    assert speeds[third] > speeds[0]


def test_after_he_steps_up_his_card_names_the_man_now_on_his_left(pilot):
    screen = enter(pilot, joined(4, 5), Keeper())
    hurry(pilot, screen, lambda: screen.question)
    pilot.wait(0.5)
    pilot.click("Step up")
    hurry(pilot, screen, lambda: screen.question)
    left = Outlook(screen.known, screen.script.man).neighbours()["left"].man
    labels = [it[0] for it in painted(screen, "_label")]
    assert left.id not in screen.known.hoplite.friends
    assert labels.count("Left") == 1 and labels[labels.index("Left") + 1] == left.name


def test_he_is_asked_only_where_he_has_a_choice_and_the_cards_fit(pilot):
    pilot.app.adjust(sums=True, speed="instant")
    screen, asked = enter(pilot, joined(5, 1), Keeper()), []
    while hurry(pilot, screen, lambda: screen.question) or not screen.ended:
        if not asked:
            assert not list(faults_at_any_size(pilot.app))
        asked.append(len(screen.question.offers))
        pilot.key(pygame.KSCAN_1)
    assert min(asked) > 1


def test_any_man_of_a_replay_is_watched_with_his_own_dice(pilot):
    match = play_out(read_battle().setup(2), ("novice", "novice"), 2)
    pilot.app.go(routes.Watch(of_battle(match, ("novice", "novice"))))
    viewer = pilot.app.screen
    pilot.click("In the line")
    assert isinstance(pilot.app.screen, ReplayScreen) and "Pick a man" in pilot.app.notice
    man = next(it for it in match.events if isinstance(it, Struck)).strikes[0].attacker.man
    viewer.replay_player.follow(man)
    pilot.wait(0.1)
    pilot.key(pygame.KSCAN_I)
    screen, shown = pilot.app.screen, {}
    assert type(screen) is LineScreen
    pilot.key(pygame.KSCAN_X)

    def watch():
        if screen.throwing and screen.throwing.result:
            shown[screen.throwing] = screen.throwing.roll.face, screen.throwing.result
        return screen.ended

    pilot.until(watch, 300)
    assert shown and sorted(shown.values()) == sorted(dice_of(match.events, man))
    pilot.wait(0.5)
    pilot.click("Back to the replay")
    assert pilot.app.screen is viewer


def test_the_hoplites_own_dice_are_not_shown_as_his_friends(pilot):
    screen = enter(pilot, match := joined(3), Keeper())
    hurry(pilot, screen, lambda: False)
    friend = match.battle.hoplite.friends[0]
    pilot.app.go(routes.WatchMan(of_battle(match, ("novice", "novice")), friend))
    rolls = [it.roll.face for it in pilot.app.screen.script.steps if it.roll]
    assert sorted(rolls) == sorted(face for face, _ in dice_of(match.events, friend, own=False))
