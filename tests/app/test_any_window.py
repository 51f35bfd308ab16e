from zlib import crc32

import pygame
import pytest

from game.engine.canvas import Canvas
from game.engine.widgets.layout import column, stack
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import arrange
from game.rules.phalanx.muster import LONGEST_NAME
from game.screens import routes
from game.screens.crash.screen import CrashScreen
from game.screens.phalanx.battle_picker import BattlePicker
from game.screens.phalanx.start import begin
from game.screens.title.screen import Title
from game.storage.battles import read_battle
from game.storage.replays.library import shipped_replays
from game.storage.replays.replay import HUMAN
from tools.tour.boxes import faults, faults_at_any_size
from tools.tour.run import tour

SHAPES = {"16:9": (1024, 576), "16:10": (1280, 800), "21:9": (1366, 576), "4:3": (1024, 768)}


def test_the_tour_draws_every_screen_and_nothing_is_clipped_or_overlaps(pilot, tmp_path, monkeypatch):
    found, shots, screenshot = [], {}, pilot.screenshot

    def checked(path):
        # Packing a hundred pictures would take longer than all the rest.
        screenshot(path) if not shots else pilot.app.frame(0)
        shots[path.stem] = crc32(pilot.app.draw().get_buffer())
        found.extend(f"{path.stem}: {it}" for it in faults_at_any_size(pilot.app))

    monkeypatch.setattr(pilot, "screenshot", checked)
    tour(pilot, tmp_path)
    assert pygame.image.load(tmp_path / "title.png").size == (1280, 720)
    assert {"title", "set-up", "duel", "body", "teams", "verdict", "result"} <= shots.keys()
    assert len(set(shots.values())) == len(shots)
    assert not found, "\n".join(found)


def test_the_fullest_screens_fit_too(pilot):
    app, found = pilot.app, []

    def check():
        found.extend(f"{type(app.screen).__name__}: {it}" for it in faults_at_any_size(app))

    app.open(Title(app))
    for name in "Duel", *["Add to 1", "Add to 2"] * 3, "2 name":
        pilot.click(name)
        pilot.wait(0.5)
    pilot.key(pygame.KSCAN_END)
    pilot.type(" Maximus Decimus Meridius")
    check()
    for button_name in "A", "B":
        pilot.pad(button_name)
        check()
    for name in "Second player", "Fight":
        pilot.click(name)
    check()

    pilot.open_bout("four-a-side", (HUMAN, HUMAN), 1)
    pilot.wait(3)
    check()
    pilot.pad("X")
    check()

    app.open(BattlePicker(app))
    for name in "All Hellas in Arms", "Edit this battle", "general":
        pilot.click(name)
        check()
    pilot.click("briefing")
    pilot.type(" Long words." * 50)
    check()

    begin(app, read_battle("hellas"), (HUMAN, "novice"), 1)
    pilot.wait(0.5)
    pilot.click("Depth")
    pilot.click("Name")
    pilot.type(" son of Aristodemos of Argos"[:LONGEST_NAME])
    check()
    pilot.click("Sound the advance")
    battle = app.screen
    pilot.until(lambda: battle.presenter.skip() or battle.asking)
    pilot.key(pygame.KSCAN_I)
    check()

    app.open(CrashScreen(app, ("A log for a bug report is in this file:", "folder/" * 12)))
    check()
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("layer", "fault"),
    [
        (lambda: label("Far too many words for its box").sized(60).anchored(), "does not fit"),
        (lambda: prose("Far too many words for its box").sized(90, 22).anchored(), "does not fit"),
        (lambda: stack(label("One"), label("Other")).anchored(), "hides"),
        (lambda: stack(label("Hidden"), panel()).anchored(), "hides"),
        (lambda: column((button(it, print, it) for it in "ab"), gap=-5).anchored(), "overlaps"),
        (lambda: panel().padded(-10), "leaves the window"),
        (lambda: panel(label("Squeezed").grown()).sized(height=24).anchored(), "has no room"),
    ],
)
def test_each_kind_of_fault_is_found(pilot, layer, fault):
    assert any(fault in it for it in faults(arrange(layer()), 1))


@pytest.mark.parametrize("size", SHAPES.values(), ids=SHAPES)
def test_the_world_reaches_every_edge_of_the_window(pilot, size):
    app = pilot.app

    def zoomed_out_and_filled():
        pilot.key(*[pygame.KSCAN_MINUS] * 12)
        pilot.wait(1)
        app.frame(0)
        (picture := app.window.picture()).fill("black")
        app.screen.draw_world(canvas := Canvas(picture), 1)
        canvas.finish()
        right, bottom = (it - 1 for it in size)
        edges = [[(x, y) for y in range(bottom)] for x in (0, right)]
        edges += [[(x, y) for x in range(right)] for y in (0, bottom)]
        return picture.size == size and all(
            len({picture.get_at_mapped(it) for it in edge}) > 20 for edge in edges
        )

    app.window.native.size = size
    app.open(Title(app))
    assert zoomed_out_and_filled()
    pilot.click("Replays")
    assert zoomed_out_and_filled()
    pilot.open_bout("duel", (HUMAN, "novice"), 1, first=0)
    assert zoomed_out_and_filled()
    begin(app, read_battle(), (HUMAN, "novice"), 1)
    assert zoomed_out_and_filled()
    pilot.click("Sound the advance")
    assert zoomed_out_and_filled()
    pilot.click("On to the status")
    pilot.until(lambda: app.screen.presenter.charging)
    assert zoomed_out_and_filled() and app.screen.presenter.charging
    app.go(routes.Watch(shipped_replays()["duel"]))
    assert zoomed_out_and_filled()


@pytest.mark.parametrize("size", SHAPES.values(), ids=SHAPES)
def test_the_hud_keeps_to_the_corners(pilot, size):
    pilot.open_bout("duel", (HUMAN, "novice"), 1, first=0)
    pilot.wait(2)
    pilot.app.window.native.size = size
    pilot.wait(0.1)
    window = pygame.Rect((0, 0), pilot.app.draw().size)
    for name, corner in (
        ("side 1 portrait", "topleft"),
        ("side 2 wounds", "topright"),
        ("log", "bottomleft"),
        ("end turn", "bottomright"),
    ):
        box = pygame.FRect([it * pilot.app.window.scale for it in pilot.widget(name).box])
        assert getattr(box, corner) == pytest.approx(getattr(window, corner), abs=20)
