"""A bout's replay on the arena's stage."""

import math
from collections.abc import Callable, Iterator

import pygame

from game.engine.theme import TEXT, Point, colour_of, mix
from game.engine.widgets.layout import SPRING
from game.narration.arena.account import Line, record
from game.narration.luck import bout_luck
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Fate
from game.screens.base import App, Screen
from game.screens.common.arena_hud import cards
from game.screens.common.arena_hud.fighter_details import FighterDetails
from game.screens.common.arena_hud.log import FullLog, log_corner
from game.screens.common.replay_maps import arena_of
from game.screens.replay.base_playback import Chart, Mark, Panels, Playback, Series, Sign
from game.screens.replay.last_roll import last_roll
from game.stage.arena.animations.verdict import verdict_widget
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.camera import middle
from game.stage.hud_bands import REPLAY
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BoutTimeline

_SHADES = (TEXT, 0.0), (TEXT, 0.6), ((200, 210, 40), 0.5), ((190, 80, 255), 0.5)
"""What tells one man of a side from another on the chart: paler, yellower or more purple."""


class BoutPlayback(Playback):
    timeline: BoutTimeline
    presenter: Presenter
    gif_colours = 256

    def __init__(self, timeline: BoutTimeline, sprites: SpriteCache) -> None:
        self.timeline = timeline
        replay, start = timeline.replay, timeline.stops[0]
        inks = {man.side: colour_of(man) for man in reversed(replay.setup.fighters)}
        self.inks = inks[1], inks[2]
        self.stage = Stage(timeline.states[start], backdrop_for(replay.setup.grid, arena_of(replay)), sprites)
        self.speaker, self.stage.camera.bands = self.stage.speaker, REPLAY
        self.presenter = Presenter(self.stage)
        self.presenter.told = self._told
        self._log: list[Line] = []
        self._lines: list[tuple[int, list[Line]]] = [(0, [])]
        """For each moment, how much of the log was settled, and its last line, which a step may rewrite."""
        for before, event in timeline.happenings():
            record(self._log, before, event)
            self._lines.append((max(0, len(self._log) - 1), self._log[-1:]))
        self.seek(start)

    @property
    def news(self) -> object:
        return self.presenter.changes

    def seek(self, moment: int) -> None:
        super().seek(moment)
        settled, last = self._lines[moment]
        self.presenter.log = self._log[:settled] + last

    def _told(self, before: Bout, event: e.Event) -> None:
        self.moment += 1

    def draw(self, picture: pygame.Surface, between: float) -> None:
        self.stage.draw(picture, between, self.presenter.ahead(between))

    def step(self, directing: bool) -> None:
        self.stage.director.taken = not directing
        super().step(directing)

    def frame(self, rezoom: bool) -> None:
        self.presenter.shots.give_back(cut=not rezoom)

    def man_at(self, point: Point) -> int | None:
        return self.stage.fighter_at(point)

    def man_beside(self, way: tuple[int, int]) -> int:
        men = range(len(self.stage.actors))
        if self.followed is None:
            return min(men, key=lambda who: math.dist(self.camera.on_page(self.place_of(who)), middle()))
        return (self.followed + sum(way)) % len(men)

    def place_of(self, man: int) -> Point:
        x, y = self.stage.actors[man].place
        return x, y - 0.6

    def panels(self, app: App, open_log: Callable[[], None]) -> Panels:
        bout = self.stage.bout

        def inspect(who: int) -> None:
            app.open(FighterDetails(app, bout, who))

        self.stage.feature(self.followed)
        red, blue = (cards.card(app.sprites, bout, self.stage.featured[side], inspect) for side in (1, 2))
        log = log_corner(bout, self.presenter.log, open_log)
        middle = None if bout.over else cards.turn_order(app.sprites, bout, inspect)
        verdict = self.presenter.verdict
        roll = verdict_widget(verdict) if verdict else last_roll(self.timeline, self.moment, self.followed)
        return Panels(
            cards.CARD_WIDTH, (red, SPRING, log), cards.round_strip(bout), middle, (blue, SPRING, roll)
        )

    def full_log(self, app: App) -> Screen:
        return FullLog(app, self.stage.bout, self.presenter.log)

    def marks(self) -> Iterator[Mark]:
        for number, (bout, event) in enumerate(self.timeline.happenings()):
            match event:
                case e.Wounded(who):
                    yield Mark(number, Sign.WOUND, bout.fighters[who].side)
                case e.Downed(who):
                    yield Mark(number, Sign.DEATH, bout.fighters[who].side)
                case e.Judged(who, roll) if not roll.passed and bout.fighters[who].fate is Fate.YIELDED:
                    yield Mark(number, Sign.DEATH, bout.fighters[who].side)
                case e.Yielded(who):
                    yield Mark(number, Sign.BREAK, bout.fighters[who].side)

    def charts(self) -> list[Chart]:
        states, men = [self.timeline.states[it] for it in self.timeline.stops], self.stage.bout.fighters
        series = []
        for who, man in enumerate(men):
            ink = mix(colour_of(man), *_SHADES[sum(it.side == man.side for it in men[:who])])
            series.append(Series(man.name, ink, tuple(max(0, it.fighters[who].health) for it in states)))
        return [Chart("Health", tuple(series))]

    def luck(self, side: int) -> str:
        return bout_luck(self.timeline.happenings(), side)
