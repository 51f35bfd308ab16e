"""The champion is crowned on the sand, and the evening's honours are read."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.engine import live_settings
from game.engine.canvas import Canvas
from game.engine.page import page
from game.engine.sound.stage_queue import Speaker
from game.engine.theme import DIM, GOLD, RED, TEXT, Box, colour_of
from game.engine.timestep import STEP
from game.engine.widgets.layout import Node, Slot, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, pressable, prose
from game.engine.widgets.widget import Widget, face
from game.figures.clips import CLIPS
from game.figures.large_pictures import TALLEST
from game.figures.sprites import showcase
from game.input_map import CHOICES, Cmd
from game.narration.arena.highlights import Highlight, highlights
from game.narration.arena.honours import honours
from game.narration.english import listed
from game.screens import routes
from game.screens.common.arenas.face_off import Scene, filling
from game.screens.common.contest import OpenContest
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.tournament import brushwork as brush
from game.screens.tournament.bracket import crowned
from game.stage.cues import Cue
from game.stage.sprite_cache import Figure
from game.storage.errors import FileError
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import BoutTimeline, timeline_of
from game.storage.tournament import Tournament
from game.tip import Tip

_MOMENTS, _PETALS = 5, 110
_DESCENT = 2.4
"""Seconds until the wreath is on his head."""
_HEIGHT, _BROW = 230, 1.74
"""His height in art pixels, and his brow's in metres."""
_UNDER_THE_BOX = 14.5, 9.1
_DUSK = 30, 14, 40
_CHEER = CLIPS["cheer"]


class Ceremony(MenuScreen):
    def __init__(self, contest: OpenContest[Tournament], leave: Callable[[], None]) -> None:
        super().__init__(contest.app)
        self._leave, self._room, self._figure = leave, Slot(), Figure(self.app.sprites)
        state, self.focus = contest.state, Cmd.HIGHLIGHTS
        outcomes = [state.bracket.outcome(it) for it in range(len(state.bracket.results))]
        self._man = state.entrants[outcomes[-1][0]].man
        self._beaten = [state.entrants[beaten].man.name for won, beaten in outcomes if won == outcomes[-1][0]]
        self._bouts = list(_timelines(contest))
        self._moments, self._honours = highlights(self._bouts, _MOMENTS), honours(self._bouts)
        self._seconds = 0.0
        self.speaker = Speaker(Cue.MURMUR)
        self.speaker.play(Cue.HORN)
        for cue in Cue.FANFARE, Cue.CHEER:
            self.speaker.play(cue, after=_DESCENT)
        self.app.sprites.foresee(
            (showcase, crowned(self._man), _HEIGHT, it, 1, "cheer") for it in range(_CHEER.frames)
        )
        self.deafen()

    @property
    def playing(self) -> bool:
        return self._seconds < 2 * _DESCENT

    def step(self) -> None:
        assert self.speaker
        self._seconds += STEP
        self.speaker.advance(STEP)
        if _DESCENT < self._seconds < 3 * _DESCENT:
            self.speaker.hold(Cue.ROAR, 0.7, 0.5)

    def _show(self, title: str, moments: Sequence[Highlight]) -> None:
        self.app.go(routes.Moments(title, self._bouts, moments))

    def _honour(self, place: int, title: str) -> Node:
        moment, command = self._honours[title], CHOICES[place]
        press, tip = partial(self._show, title, [moment]), Tip(title, "Press to see it again.")
        return Widget(pressable(), command, press, command, tip=tip, caption=title).holding(
            label(title, 20, GOLD, title=True), prose(moment.caption, 20), pad=(14, 8), gap=2
        )

    def layout(self) -> Iterator[Node]:
        man, title = self._man, "The evening’s best moments"
        none = "" if self._moments else "There is nothing to show: no replay of these bouts has a highlight."
        words = panel(
            label(man.name, 54, colour_of(man), "centre").sized(0),
            prose(f"Victor over {listed(self._beaten)}.", 21, DIM, "centre").padded(0, 0, 0, 6),
            (self._honour(*it) for it in enumerate(self._honours)),
            button(
                title,
                partial(self._show, title, self._moments),
                Cmd.HIGHLIGHTS,
                size=23,
                primary=True,
                refusal=none,
            )
            .sized(height=52)
            .padded(0, 8, 0, 0),
            row(button("The wall", self.back, Cmd.BACK), button("Leave", self._leave, "leave"), even=True),
            heading="Champion",
            edge=GOLD,
            pad=(22, 20),
        )
        yield full_page(row(self._room, words.sized(450).anchored(), gap=0).padded(0, 0, 24, 0).grown())

    def draw_world(self, canvas: Canvas, between: float) -> None:
        if not (self.widgets and (backdrop := self.colosseum())):
            super().draw_world(canvas, between)
            return
        pen = Pen(canvas.bare(), canvas.area.width / page().width)
        since = self._seconds + between * STEP - _DESCENT
        x, y = self._room.box.centre[0], page().height * 0.92
        feet, size = (round(x * pen.scale), round(y * pen.scale)), page().height / 360
        view = filling(pen.surface, Scene(backdrop, _UNDER_THE_BOX), feet, size * pen.scale)
        backdrop.draw_empty(pen.surface, view, self._seconds, 0.3 if since < 0 else 1, _UNDER_THE_BOX[1])
        pen.surface.blit(_limelight(x).picture(pen.surface.size, pen.scale))
        look = crowned(self._man)
        if since < 0:
            request = showcase, replace(look, armour=look.armour[:-1]), _HEIGHT, 4, 1, "salute"
        else:
            request = showcase, look, _HEIGHT, int(since * _CHEER.fps) % _CHEER.frames, 1, "cheer"
        cutout = self._figure.cutout(request, size * pen.scale)
        pen.surface.blit(cutout.image, cutout.at(feet))
        metre = size * _HEIGHT / TALLEST
        if since < 0:
            brow = (y - _BROW * metre) * (1 - (since / _DESCENT) ** 2)
            brush.wreath(pen, Box.around((x, brow), 0.32 * metre, 0.12 * metre), GOLD, None)
        elif live_settings.current.camera != "calm":
            _petals(pen, since)


def _timelines(contest: OpenContest[Tournament]) -> Iterator[BoutTimeline]:
    """Of the bouts that are still in the library."""
    for number in range(len(contest.state.bracket.results)):
        with suppress(FileError):
            source = contest.settled(number)
            timeline = timeline_of(read_replay(source) if isinstance(source, Path) else source)
            if isinstance(timeline, BoutTimeline):
                yield timeline


@face
def _limelight(pen: Pen, x: float) -> None:
    """All but the champion is in shade."""
    shade, middle = pygame.Surface((64, 36), pygame.SRCALPHA), 64 * x / pen.box.width
    for across, down in product(range(64), range(36)):
        away = math.hypot((across - middle) / 20, (down - 33) / 13)
        shade.set_at((across, down), (*_DUSK, round(150 * min(1, away) ** 2)))
    pen.surface.blit(pygame.transform.smoothscale(shade, pen.surface.size))


def _petals(pen: Pen, seconds: float) -> None:
    chance = random.Random(0)
    for colour in (RED, TEXT, RED, GOLD) * (_PETALS // 4):
        x, speed, phase = chance.random() * pen.box.width, chance.uniform(70, 150), chance.uniform(0, 5)
        if (fallen := (seconds - phase) * speed) > 0:
            at = pygame.Vector2(x + 22 * math.sin(2 * seconds + x), fallen % (pen.box.height + 20) - 10)
            brush.leaf(pen, at, pygame.Vector2(speed / 10, 0).rotate(fallen + x), 0.3, colour)
