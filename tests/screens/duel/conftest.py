import pygame
import pytest
from msgspec.structs import replace

from game.figures.sprite_spec import Sprite
from game.screens.duel.result import Result
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.title.screen import Title
from game.stage.arena.actor import centre
from game.storage.person import with_handicaps
from game.storage.replays.replay import HUMAN
from tests.sketch import setup


def changed(**each):
    """Starts A or b in some state."""

    def change(setup):
        return replace(setup, fighters=tuple(replace(it, **each.get(it.name, {})) for it in setup.fighters))

    return change


class Table:
    """A bout on screen, and the hands that play it."""

    def __init__(self, pilot, screen):
        self.pilot, self.screen = pilot, screen

    @property
    def bout(self):
        return self.screen.match.bout

    @property
    def actions(self):
        return [decision.action for decision in self.screen.match.decisions]

    def spot(self, tile):
        return self.screen.stage.camera.on_page(centre(tile))

    def settle(self):
        """Until a person is asked for something, and long enough after for him to be heard."""
        self.pilot.give_word()
        screen, app = self.screen, self.pilot.app
        self.pilot.until(
            lambda: screen.taking_orders or screen.runner.awaits_say or isinstance(app.screen, Result), 600
        )
        self.pilot.wait(0.5)

    def click(self, *targets):
        for target in targets:
            self.pilot.click(target if isinstance(target, str) else self.spot(target))
            self.settle()

    def key(self, *names):
        for name in names:
            self.pilot.key(getattr(pygame, f"KSCAN_{name}"))
            self.settle()

    def cursor_to(self, tile):
        while (at := self.screen.orders.intent.cursor or self.bout.actor.at) != tile:
            across = pygame.KSCAN_RIGHT if tile[0] > at[0] else pygame.KSCAN_LEFT
            down = pygame.KSCAN_DOWN if tile[1] > at[1] else pygame.KSCAN_UP
            self.pilot.key(across if tile[0] != at[0] else down)

    @property
    def words(self):
        """All the text that the top screen's widgets are painted from."""
        faces = (widget.face for widget in self.pilot.app.screen.widgets if widget.face)
        return " | ".join(repr(tuple(it for it in face.args if not isinstance(it, Sprite))) for face in faces)

    @property
    def tags(self):
        """What is written on the sand, by tile."""
        assert self.screen.widgets
        return {tile: text for tile, text, _ in self.screen._hud.marks.tags}

    def hover(self, target):
        self.pilot.hover(target if isinstance(target, str) else self.spot(target))


@pytest.fixture
def table(pilot):
    def sit(picture, players=(HUMAN, "veteran"), seed=0, change=None, people=(), clock=0, **builds):
        booked = setup(picture, **builds)
        booked = change(booked) if change else booked
        booked = with_handicaps(booked, people)
        each = tuple(players[man.side - 1] for man in booked.fighters)
        pilot.app.open(Title(pilot.app))
        pilot.app.open(screen := DuelScreen(pilot.app, DuelConfig(booked, None, each, seed, people, clock)))
        seated = Table(pilot, screen)
        seated.settle()
        return seated

    return sit


@pytest.fixture
def table_at(pilot):
    """For a bout that was opened through the menus."""
    return lambda: Table(pilot, next(it for it in pilot.app.screens if isinstance(it, DuelScreen)))
