"""The camera that directs a bout, and the player's hold on it."""

from itertools import groupby, product

import pygame
import pytest
from msgspec.structs import replace

from game.engine.page import fit_page, page
from game.engine.theme import TEXT
from game.engine.timestep import STEP
from game.grid.terrain import Terrain
from game.rules.arena import events as e
from game.rules.arena.footwork import reachable
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.stage.arena.actor import centre
from game.stage.arena.animations.movement import say
from game.stage.arena.director import figures
from game.storage.bouts import read_bout
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.screens.duel.conftest import Table, changed
from tests.sketch import man

CONTACT = "\n".join(["." * 17] * 4 + ["." * 7 + "Ab" + "." * 8] + ["." * 17] * 4)
NORTH_AND_SOUTH = "\n".join(["." * 17] * 3 + ["." * 8 + it + "." * 8 for it in "A.b"] + ["." * 17] * 3)
BOWSHOT = "\n".join(["." * 40] * 9 + ["." * 12 + "A" + "." * 14 + "b" + "." * 12] + ["." * 40] * 9)
B = 8, 4
SHORTEST = 83
"""Art pixels."""
SEED = 14
"""With it, the first blow wounds."""


def watch(game):
    """What the camera shows in each step, until a person is asked for something or the bout is decided."""
    screen, seen = game.screen, []
    while not (screen.taking_orders or screen.stage.bout.over):
        game.pilot.app.update(STEP)
        seen.append((screen.stage.camera.zoom, screen.stage.camera.centre, screen.runner.presenter.slowed))
    return seen


def happened(game, kind):
    return any(isinstance(it, kind) for it in game.screen.match.events)


@pytest.mark.parametrize(
    ("size", "interface"),
    [((1024, 576), "large"), ((1280, 800), "normal"), ((1024, 768), "normal"), ((1680, 720), "small")],
)
@pytest.mark.parametrize("field", [CONTACT, NORTH_AND_SOUTH])
def test_the_shortest_men_in_contact_stand_a_fifth_of_the_window_high(pilot, table, size, interface, field):
    pilot.app.window.native.size = size
    pilot.app.adjust(interface=interface)
    scale = pilot.app.window.picture().width / page().width
    stage = table(field, A="sicarius", b="pancratiast").screen.stage
    view = stage.camera.view(scale)
    room = pygame.Rect([side * scale for side in stage.camera.room]).inflate(4, 4)
    for actor in stage.actors:
        cutout = actor.cutout(view.scale)
        drawn = cutout.image.get_bounding_rect(200).move(cutout.at(view.point(*actor.place)))
        assert drawn.height >= size[1] / 5 and room.contains(drawn)


@pytest.fixture
def wounding(table):
    """A's next blow wounds b, and leaves him the AP for another."""
    game = table(CONTACT, seed=SEED, A="gallus", b="veles", change=changed(b={"health": 60}))
    game.hover(B)
    return game


def test_a_close_up_gives_back_the_very_picture_that_he_aimed_in(wounding):
    game, camera = wounding, wounding.screen.stage.camera
    aimed, spot = camera.view(1), game.spot(B)
    game.pilot.click(spot)
    seen = watch(game)
    assert happened(game, e.Wounded) and max(seen)[0] > aimed.scale
    for _ in range(40):
        assert camera.view(1) == aimed
        game.pilot.app.update(STEP)
    game.pilot.click(spot)
    assert [it.target for it in game.actions] == [1, 1]
    assert {zoom for zoom, _, _ in watch(game)} == {aimed.scale}


@pytest.mark.parametrize("clicked", ["foe", "tile"])
def test_a_man_who_walks_into_contact_is_closed_in_on_and_his_foe_stays_under_the_pointer(table, clicked):
    field = ["." * 20] * 6
    game = table("\n".join([*field, "......A....b........", *field]), A=man("dagger"), b=man("dagger"))
    camera, foe = game.screen.stage.camera, game.spot((11, 6))
    wide = camera.zoom
    game.pilot.click(foe if clicked == "foe" else game.spot((10, 6)))
    watch(game)
    assert game.bout.actor.at == (10, 6) and camera.zoom > wide and not camera.travelling
    game.pilot.hover(foe)
    assert game.screen.orders.intent.cursor == (11, 6)


def by_each_wall(grid):
    """A foe at each wall and corner, and a clear way to him along the wall and across the floor."""
    floor = {it for it in grid.tiles() if grid[it] is Terrain.FLOOR}
    for across, down in set(product((-1, 0, 1), repeat=2)) - {(0, 0)}:
        for x, y in {(down or 1, 0) if not across else (-across, 0), (0, -down or -1)}:
            ways = [[(a + x * it, b + y * it) for it in range(4)] for a, b in sorted(floor)]
            way = max(filter(floor.issuperset, ways), key=lambda it: it[0][0] * across + it[0][1] * down)
            yield way[-1], way[0]


@pytest.mark.parametrize("arena", shipped_maps())
def test_men_who_meet_by_any_wall_are_shown_near_and_whole(pilot, arena):
    booked, path = read_bout("duel", pilot.app.content).setup, shipped_maps()[arena]
    layout = read_layout(path)
    men = tuple(replace(it, at=at[0]) for it, at in zip(booked.fighters, layout.spawns, strict=True))
    booked = replace(booked, grid=layout.grid, fighters=men, first=0)
    pilot.app.open(screen := DuelScreen(pilot.app, DuelConfig(booked, path, (HUMAN, HUMAN), 0)))
    game, camera, shots = Table(pilot, screen), screen.stage.camera, screen.runner.presenter.shots
    game.settle()
    sizes = (1280, 720), (1920, 1080), (1680, 720), (2560, 720)
    for size, (start, foe) in product(sizes, by_each_wall(layout.grid)):
        fit_page(size)
        camera.fit_page()
        one, other = game.bout.fighters
        apart = replace(game.bout, fighters=(replace(one, at=start), replace(other, at=foe)))
        screen.stage.cut_to(apart)
        shots.frame_turn(cut=True)
        end = tuple(it + (me > it) - (me < it) for me, it in zip(start, foe, strict=True))
        shots.begin()
        screen.stage.cut_to(replace(apart, fighters=(replace(one, at=end), apart.fighters[1])))
        shots.end()
        assert SHORTEST * camera.goal.zoom >= page().height / 5, (size, start, foe)
        both = figures([centre(end), centre(foe)])
        assert camera.goal.shows(both, camera.room.inset(-1)), (size, start, foe)


def test_by_the_far_wall_the_foe_stays_the_target_and_nothing_covers_the_men(pilot, table):
    field = [".........b..........", *["." * 20] * 3, ".........A..........", *["." * 20] * 4]
    game = table("\n".join(field), A=man("dagger"), b=man("dagger"))
    stage, spot = game.screen.stage, game.spot((9, 0))
    pilot.click(spot)
    watch(game)
    asked = stage.camera.view(1)
    pilot.wait(0.5)
    assert stage.camera.view(1) == asked and SHORTEST * asked.scale >= page().height / 5
    assert game.screen.orders.intent.cursor == (9, 0) != stage.tile_at(spot)
    men = [pygame.FRect(it) for it in game.screen.kept_clear()]
    pilot.app.notify("A notice that is long enough to reach from one side of the fight to the other side.")
    assert all(pygame.FRect(it.box).collidelist(men) < 0 for it in pilot.app.notice_widgets())
    for who, cry in product((0, 1), ("Parried", "Staggered")):
        say(stage, who, cry, TEXT)
    for _ in range(7):
        pilot.wait(0.1)
        words = [it.get_rect(topleft=at) for it, at in stage.effects.words(asked, 1, stage.camera.room)]
        assert len(words) >= 4 and all(map(pygame.Rect(stage.camera.room).contains, words))


def test_a_second_click_hits_the_same_foe_across_a_large_map(table):
    game = table(BOWSHOT, A="sagittarius", change=changed(A={"notched": True}))
    aimed, spot = game.screen.stage.camera.view(1), game.spot((27, 9))
    assert game.screen.stage.camera.room.holds(spot)
    game.pilot.click(spot)
    watch(game)
    assert happened(game, e.Struck) and game.screen.stage.camera.view(1) == aimed


def test_a_calm_camera_never_moves(pilot, request):
    pilot.app.adjust(camera="calm")
    game = request.getfixturevalue("wounding")
    game.pilot.click(game.spot(B))
    assert len({it[:2] for it in watch(game)}) == 1 and happened(game, e.Wounded)
    game.screen.stage.camera.tremor = 0
    still, game.screen.stage.camera.tremor = game.screen.stage.camera.view(1), 6
    assert game.screen.stage.camera.view(1) == still and still.scale == 1


def test_the_last_blow_is_close_and_slow_and_stops_for_a_moment(table):
    game = table(CONTACT, seed=SEED, A="gallus", b="veles", change=changed(b={"health": 1}))
    aimed = game.screen.stage.camera.zoom
    game.pilot.click(game.spot(B))
    seen = watch(game)
    assert happened(game, e.Downed) and seen[-1][0] > aimed
    # The hit-stop, between the swing and the fall, runs at full speed.
    assert [slow for slow, _ in groupby(rate < 1 for _, _, rate in seen)].count(True) >= 2


@pytest.mark.parametrize("hand", ["wheel", "drag", "keys"])
def test_the_camera_is_the_players_until_he_gives_it_back(wounding, hand):
    game, pilot, camera = wounding, wounding.pilot, wounding.screen.stage.camera
    directed = camera.zoom
    if hand == "wheel":
        pilot.wheel(-1)
    elif hand == "drag":
        pilot.post(pygame.MOUSEBUTTONDOWN, pos=(300, 300), button=1)
        pilot.post(pygame.MOUSEMOTION, pos=(340, 300))
        pilot.post(pygame.MOUSEBUTTONUP, pos=(340, 300), button=1)
    else:
        pilot.key_down(pygame.KSCAN_A)
        pilot.wait(0.1)
        pilot.post(pygame.KEYUP, scancode=pygame.KSCAN_A)
    pilot.wait(1)
    his = camera.zoom, camera.centre
    pilot.click(game.spot(B))
    assert {it[:2] for it in watch(game)} == {his} and happened(game, e.Wounded)
    game.click("Auto")
    assert camera.zoom == directed and pilot.find("Wide")


def test_the_wide_view_shows_every_tile_that_he_can_walk_to(table):
    game = table(CONTACT)
    room, tiles = game.screen.stage.camera.room, reachable(game.bout)
    assert not all(room.holds(game.spot(it)) for it in tiles)
    game.click("Wide")
    assert all(room.holds(game.spot(it)) for it in tiles)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_whoever_is_asked_for_an_order_is_in_a_picture_that_stays_still(pilot, table, speed):
    pilot.app.adjust(speed=speed)
    game = table(BOWSHOT, players=(HUMAN, "novice"))
    camera, framings = game.screen.stage.camera, set()
    for _ in range(3):
        pilot.key(pygame.KSCAN_SPACE)
        pilot.wait(0.5)
        pilot.key(pygame.KSCAN_Y)
        watch(game)
        framings.add(asked := camera.view(1))
        pilot.wait(0.6)
        assert camera.view(1) == asked and camera.room.holds(camera.on_page(centre(game.bout.actor.at)))
    assert len(framings) > 1
