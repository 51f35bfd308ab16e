"""The map, the captions and the summary of a battle."""

from functools import cache
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image
from pygame import KSCAN_END, KSCAN_M, KSCAN_RIGHT, KSCAN_SPACE, KSCAN_V

from game.ai.phalanx.generals import play_out
from game.engine.page import page
from game.narration.phalanx.why import why
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Plan
from game.rules.phalanx.scenario import THE_END, Army, Caption, Levy, Notes, Scenario
from game.rules.phalanx.terms import forward
from game.rules.phalanx.terrain import Terrain
from game.screens.replay.battle_summary import cohesion_rows
from game.screens.replay.captions import reading_time
from game.screens.replay.screen import ReplayScreen
from game.stage.phalanx.map.arrows import Kind, arrows
from game.stage.phalanx.map.ground import PAPER, ground
from game.stage.phalanx.map.projection import Projection
from game.storage.replays.replay import of_battle
from game.storage.replays.timeline import BattleTimeline

RANDOM = "random", "random"
FIRST, LAST = "The pipers play, and the line keeps step with them all the way across.", "A trophy is set up."
NOTES = Notes((Caption(-1, FIRST), Caption(THE_END, LAST)), "It never happened.", ("Nobody 1.1",))


@cache
def crowded():
    """Ten narrow contingents with long names."""
    armies = [
        Army(
            army,
            tuple(Levy(f"The picked men of {army} {at}", "", 16, 2, Plan(4 + 4 * at, 4)) for at in range(5)),
        )
        for army in ("Argos", "Elis")
    ]
    setup = Scenario("A crowd", "", "plain", 30, tuple(armies), ("Dion",), notes=NOTES).setup(2)
    return of_battle(play_out(setup, RANDOM, 2), RANDOM)


@pytest.fixture
def player(pilot):
    """On the map."""
    pilot.app.open(viewer := ReplayScreen(pilot.app, crowded()))
    pilot.key(KSCAN_V)
    return viewer.replay_player


def test_one_press_switches_between_the_map_and_the_field_at_the_same_moment(pilot, player):
    stop = player.timeline.stops[3]
    pilot.key(KSCAN_RIGHT, KSCAN_RIGHT, KSCAN_RIGHT)
    assert pilot.app.draw().get_at((2, 2))[:3] == PAPER
    pilot.click("Map")
    assert (player.scene, player.playback.presenter.battle) == (stop, player.timeline.states[stop])
    assert not pilot.widget("Names").refusal
    pilot.click("Names")
    assert pilot.app.draw().get_at((2, 2))[:3] != PAPER
    assert not player.playback.stage.standards.labelled


def test_the_map_plays_every_stop_and_its_names_never_overlap_or_leave_the_page(pilot, player):
    player.speed, seen = 8, set()
    while not player.ended:
        seen.add(player.scene)
        pilot.wait(0.06)
        pilot.app.draw()
        plates = [pygame.FRect(it) for it in player.playback.map.plates.values()]
        assert len(plates) == 10
        assert all(pygame.FRect(page()).contains(it) for it in plates)
        assert max(it.bottom for it in plates) < pilot.widget("timeline").box.y
        assert not any(one.colliderect(other) for one, other in combinations(plates, 2))
    assert seen == set(player.timeline.stops[:-1])


def test_the_sides_differ_in_grey_and_side_one_is_on_the_left(pilot, player):
    picture, plates = pygame.transform.grayscale(pilot.app.draw()), player.playback.map.plates
    first, second = (picture.get_at((plates[it].x + 5, plates[it].y + 5))[0] for it in (0, 9))
    assert abs(first - second) > 90
    assert plates[0].right < plates[9].x


def test_marches_shoves_and_flights_have_arrows_that_point_their_way():
    timeline, kinds = BattleTimeline(crowded()), set()
    for at, event in enumerate(timeline.events, 1):
        battle = timeline.states[at]
        unturned = [index for index, it in enumerate(battle.contingents) if it.facing is forward(it.side)]
        match event:
            case ev.Fled(index):
                wanted = [(Kind.FLIGHT, index, -1)]
            case ev.Shoved(heaves):
                wanted = [
                    (Kind.SHOVE, it.contingent, 1)
                    for it in heaves
                    if it.gain > 0 and it.contingent in unturned
                ]
            case ev.Moved(moves) if battle.round == -2:
                wanted = [
                    (Kind.ADVANCE, it.contingent, 1)
                    for it in moves
                    if timeline.states[at - 1].contingents[it.contingent].area.top != it.area.top
                ]
            case _:
                continue
        drawn = arrows(timeline.states, timeline.events, at, Projection(640, 100, 10, 10))
        for kind, index, way in wanted:
            (path,) = (it.path for it in drawn if (it.kind, it.contingent) == (kind, index))
            assert (path[-1].x - path[0].x) * way * (1 if index < 5 else -1) > 0
            kinds.add(kind)
    assert kinds == {Kind.ADVANCE, Kind.SHOVE, Kind.FLIGHT}


def test_the_ground_is_drawn_where_the_rules_have_it(pilot):
    rows = ["." * 12] * 4 + ["." * 6 + "~" * 6] * 4
    on = Projection(200, 50, 10, 10)
    picture = ground(Terrain(0, -8, tuple(rows)), on, (400, 300), 1)
    wet = [
        picture.get_at(on.point(*it))[:3] != PAPER for it in ((8.5, -1.5), (2.5, -1.5), (8.5, -6.5), (8.5, 3))
    ]
    assert wet == [True, False, False, False]


@pytest.mark.parametrize("presses", [0, 1], ids=["map", "field"])
def test_a_caption_comes_at_its_round_and_stays_until_it_is_read(pilot, player, presses):
    pilot.key(*[KSCAN_V] * presses)
    player.speed = 4
    assert not player.playback.caption
    pilot.until(lambda: player.playback.caption == FIRST)
    start = pilot.app.steps
    assert player.scene == player.timeline.rounds[-1]
    pilot.until(lambda: not player.playback.caption)
    assert (pilot.app.steps - start + 2) / 60 * player.speed >= reading_time(FIRST)
    pilot.key(KSCAN_END, pygame.KSCAN_LEFT, KSCAN_SPACE)
    pilot.until(lambda: player.playback.caption == LAST)
    assert not player.ended
    pilot.until(lambda: player.ended)


def test_the_map_is_exported_with_its_caption(pilot, player, words, home):
    pilot.key(KSCAN_END, pygame.KSCAN_E, pygame.KSCAN_P)
    while "Cancel" in words():
        pilot.app.frame(1 / 60)
    with Image.open(next((home / "exports").iterdir())) as png:
        assert png.convert("RGB").getpixel((2, 2)) == PAPER
        assert png.convert("L").getpixel((40, 690)) < 60


def test_the_summary_says_why_beside_the_cohesion_and_then_what_really_happened(pilot, player, words):
    timeline = player.timeline
    pilot.key(KSCAN_M)
    pilot.app.draw()
    assert all(it in words() for it in why(timeline.states[0], timeline.events))
    rows = {it.name: it.cohesion for it in cohesion_rows(timeline, player.playback.inks)}
    for it in timeline.states[-1].contingents:
        assert (rows[it.name][0], rows[it.name][-1]) == (it.full_cohesion, None if it.fled else it.cohesion)
    pilot.click("What really happened")
    assert "It never happened." in words()
    assert "Nobody 1.1" in words()


def test_a_battle_with_no_history_offers_none(pilot):
    replay = crowded()
    pilot.app.open(ReplayScreen(pilot.app, replace(replay, setup=replace(replay.setup, notes=Notes()))))
    pilot.key(KSCAN_M)
    assert pilot.find("Why")
    assert not pilot.find("What really happened")
