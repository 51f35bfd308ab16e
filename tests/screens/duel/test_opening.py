"""The ceremony, the word to begin, and figures that are never missing."""

from concurrent.futures import Future

import pygame
import pytest
from msgspec.structs import replace

from game.rules.arena.turns import Yield
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.stage.arena.actor import centre
from game.stage.arena.ways import safe, tile_of
from game.stage.sprite_cache import SpriteCache
from game.storage.bouts import read_bout
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import read_layout, shipped_maps
from tests.screens.duel.conftest import Table
from tests.sketch import setup

PRESSES = {
    "mouse": lambda pilot: pilot.click("skip" if pilot.find("skip") else "Begin"),
    "Enter": lambda pilot: pilot.key(pygame.KSCAN_RETURN),
    "Space": lambda pilot: pilot.key(pygame.KSCAN_SPACE),
    "gamepad": lambda pilot: pilot.pad("A"),
}


def against_the_computer(pilot):
    return pilot.open_bout("duel", (HUMAN, "random"), 3, first=1, begun=False)


def in_their_places(screen):
    men = zip(screen.stage.actors, screen.match.bout.fighters, strict=True)
    return all(actor.place == centre(man.at) and actor.presence == 1 for actor, man in men)


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_one_press_skips_the_ceremony_and_nobody_acts_before_the_word(pilot, press):
    screen = against_the_computer(pilot)
    pilot.wait(1.5)
    assert not in_their_places(screen)
    press(pilot)
    assert in_their_places(screen)
    assert not screen.stage.gates[0].opened
    pilot.wait(5)
    assert not screen.match.decisions
    press(pilot)
    pilot.wait(0.1)
    assert (screen.stage.referee.clip, screen.match.decisions) == ("lower", [])
    pilot.wait(1)
    assert screen.match.decisions


def test_each_side_is_announced_as_it_enters_and_then_they_salute(pilot):
    screen = against_the_computer(pilot)
    table, stage = Table(pilot, screen), screen.stage
    for actor, man in zip(stage.actors, screen.match.bout.fighters, strict=True):
        about = pilot.app.content.types[man.type].about
        assert about not in table.words
        pilot.until(lambda actor=actor: actor.presence)
        assert stage.gates[0].opened > 0.9
        assert all(it in table.words for it in (man.name, man.type.capitalize(), about))
    pilot.until(lambda: all(actor.acting == "salute" for actor in stage.actors), 8)
    pilot.until(lambda: pilot.find("Begin"), 2)


def test_instant_speed_has_no_ceremony_but_waits_for_the_word(pilot):
    pilot.app.adjust(speed="instant")
    screen = against_the_computer(pilot)
    pilot.wait(1)
    assert in_their_places(screen)
    assert pilot.find("Begin")
    assert not screen.match.decisions


def watch_them_enter(pilot, booked, arena):
    pilot.app.open(
        screen := DuelScreen(pilot.app, DuelConfig(booked, arena, (HUMAN,) * len(booked.fighters), 1))
    )
    trodden, start = set(), pilot.app.steps

    def ready():
        trodden.update(tile_of(actor.place) for actor in screen.stage.actors if actor.presence == 1)
        return not screen.opening.under_way

    pilot.until(ready)
    assert pilot.app.steps - start <= 9 * 60
    assert in_their_places(screen)
    return screen, trodden


@pytest.mark.parametrize("name", shipped_maps())
def test_teams_enter_every_arena_over_safe_ground_in_nine_seconds(pilot, name):
    layout, teams = read_layout(shipped_maps()[name]), read_bout("four-a-side", pilot.app.content).setup
    spawns = [iter(it) for it in layout.spawns]
    men = tuple(replace(man, at=next(spawns[man.side - 1])) for man in teams.fighters)
    screen, trodden = watch_them_enter(
        pilot, replace(teams, grid=layout.grid, fighters=men), shipped_maps()[name]
    )
    assert len(screen.stage.gates) == (name != "bridge")
    gangplank = {(14, 9)} if name == "pit" else set()
    assert {tile for tile in trodden if not safe(layout.grid, tile)} == gangplank


def test_men_whom_no_gate_leads_to_come_from_the_edge(pilot):
    _, trodden = watch_them_enter(pilot, setup("...A.#...#.b.."), None)
    assert trodden == {(x, 0) for x in (0, 1, 2, 3, 11, 12, 13)}


class StalledWorker:
    """The slowest of machines: no job is ever done."""

    inline = False

    def start(self, work, *args):
        job = Future()
        if self.inline:
            job.set_result(work(*args))
        return job


def test_no_figure_is_missing_or_late_while_the_sprite_worker_stalls(pilot):
    pilot.app.sprites = SpriteCache(worker := StalledWorker())
    screen = pilot.open_bout("duel", (HUMAN, HUMAN), 3, first=0)

    def drawn(frames, stalled):
        worker.inline, picture = not stalled, pygame.Surface((1280, 720))
        for _ in range(frames):
            pilot.app.sprites.collect()
            screen.stage.draw(picture, 0, 0)
        return pygame.image.tobytes(picture, "RGB")

    # The first frame, before the scenery has any reason to change.
    assert (standing := drawn(1, stalled=True)) == drawn(1, stalled=False)
    screen.match.play(Yield())
    screen.stage.cut_to(screen.match.bout)
    assert standing != drawn(12, stalled=True) == drawn(1, stalled=False)
