"""A frame that is painted in part has exactly the pixels of one that is painted whole."""

import random

import pygame
import pytest

from game.engine import loop
from game.engine.canvas import Canvas
from game.engine.timestep import STEP
from game.input_map import Cmd
from game.stage.arena.actor import centre
from game.storage.replays.replay import HUMAN


class Checked(Canvas):
    partial = 0

    def finish(self):
        changed = super().finish()
        if self._before is not None:
            Checked.partial += self.area not in self._stale
            whole = Canvas(self.picture.copy())
            whole.picture.fill("magenta")
            whole.blits(self._items)
            whole.finish()
            same = whole.picture.get_buffer().raw == self.picture.get_buffer().raw
            assert same, "stale pixels"
        return changed


@pytest.fixture
def watch(pilot, monkeypatch):
    """Draws and checks frames, for so many seconds or until something is so."""
    monkeypatch.setattr(loop, "Canvas", Checked)

    def frames(seconds=0.3, until=None):
        before = Checked.partial
        for _ in range(round(seconds / STEP / 3)):
            pilot.app.frame(3 * STEP)
            if until and until():
                break
        assert not until or until()
        return Checked.partial - before

    return frames


def test_a_duel_leaves_no_stale_pixels(pilot, watch):
    screen = pilot.open_bout("duel", (HUMAN, "novice"), 3, first=0, begun=False)
    stage, ground = screen.stage, screen.match.bout.grid
    assert watch(1.5)
    pilot.key(pygame.KSCAN_RETURN, pygame.KSCAN_RETURN)
    watch(5, lambda: screen.taking_orders)
    x, y = screen.match.bout.actor.at
    for tile in (x + 1, y), (x + 3, y - 1), screen.match.bout.fighters[1].at:
        pilot.hover(stage.camera.on_page(centre(tile)))
        assert watch(0.15)
    pilot.hover(Cmd.END_TURN)
    assert watch(1) and screen._tip
    pilot.key(pygame.KSCAN_ESCAPE, pygame.KSCAN_TAB)
    assert watch() and not screen.on_top
    pilot.key(pygame.KSCAN_TAB)
    assert watch()
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wheel(1)
    assert watch(2.5) and stage.camera.zoom > 1
    health = stage.bout.fighters[0].health
    while stage.bout.fighters[0].health == health or stage.bout.grid == ground:
        pilot.key(pygame.KSCAN_SPACE, pygame.KSCAN_Y)
        assert watch(0.5) + watch(20, lambda: screen.taking_orders or stage.bout.over)


def test_a_scrum_leaves_no_stale_pixels(table, watch):
    game = table("......\n...c..\n..Eb..\n..Ad..\n......", (HUMAN, "novice"))
    for tile in (3, 1), (3, 2), (2, 2):
        game.hover(tile)
        assert watch(0.5)
    game.cursor_to((3, 2))
    assert watch(0.5) and any(game.screen.stage.scrum.fades)
    game.pilot.key(pygame.KSCAN_SPACE, pygame.KSCAN_Y)
    assert watch(2)


def test_the_picture_is_painted_again_when_the_desktop_has_lost_it(pilot, watch):
    pilot.open_bout("duel", (HUMAN, "novice"), 3, first=0)
    watch(1)
    pilot.app.window.picture().fill("green")
    pilot.post(pygame.WINDOWEXPOSED)
    assert watch()


def test_any_change_to_the_list_is_painted():
    luck, picture, last = random.Random(0), pygame.Surface((300, 300)), None
    ground, images = picture.copy(), [pygame.Surface((40, 40), pygame.SRCALPHA) for _ in range(4)]
    for image, colour in zip(images, ("red", "green", "blue", "white"), strict=True):
        image.fill((*pygame.Color(colour)[:3], 128))
    listed = []
    for _ in range(300):
        for _ in range(luck.randrange(3)):
            moved = listed.pop(luck.randrange(len(listed))) if len(listed) > luck.randrange(20) else None
            new = luck.choice(images), (luck.randrange(-20, 120, 20), luck.randrange(-20, 120, 20))
            for item in luck.choice(([], [new], [moved or new], [moved or new] * 2)):
                listed.insert(luck.randint(0, len(listed)), item)
        last = Checked(picture, last)
        last.blits([(ground, (0, 0)), *listed[:10]])
        last.shape(pygame.Rect(0, 0, 100, 70), pygame.draw.aaline, "yellow", (3, 5), (97, 64))
        last.blits(listed[10:])
        last.finish()
