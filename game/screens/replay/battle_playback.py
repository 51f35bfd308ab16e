"""A battle's replay, on the field's stage or on the map."""

from collections.abc import Callable, Iterator

import pygame

from game.engine.page import inside, page
from game.engine.theme import GOLD, TEXT, Box, Point
from game.engine.timestep import STEP
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import panel, prose
from game.narration.luck import battle_luck
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.scenario import THE_END
from game.rules.phalanx.terms import SIDES, Effect
from game.screens.base import App, Screen
from game.screens.common.hud import MIDDLE_WIDTH
from game.screens.common.replay_maps import field_of
from game.screens.replay import captions
from game.screens.replay.base_playback import Chart, Mark, Panels, Playback, Series, Sign
from game.screens.replay.battle_panels import RoundLog, battle_panels, heading
from game.stage.camera import middle
from game.stage.hud_bands import hud_zoom
from game.stage.phalanx import colours
from game.stage.phalanx.ground import read_field
from game.stage.phalanx.map.ground import SEPIA
from game.stage.phalanx.map.view import MapView
from game.stage.phalanx.positions import in_world
from game.stage.phalanx.presenter import Presenter
from game.stage.phalanx.stage import Stage
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BattleTimeline

_STATUS = 1.6
"""Seconds for which a status is left on the screen, since nobody moves during one."""
_MAP_MARCH, _MAP_BLOWS = 2.2, 0.9
"""Seconds for a scene on the map, if anyone moves in it and if nobody does."""
_MAP_MOVING = 0.7
"""The share of those in which the blocks move. They then stand, to be looked at."""
_PLATES = 76
"""Page units at the top, for the armies' plates."""
_SIGNS = {Effect.DEAD: Sign.DEATH, Effect.HURT: Sign.WOUND}


class BattlePlayback(Playback):
    timeline: BattleTimeline
    presenter: Presenter
    gif_colours = 32
    """Few, because a whole army moves in every frame."""

    def __init__(self, timeline: BattleTimeline, sprites: SpriteCache) -> None:
        self.timeline = timeline
        self.moment = self._until = timeline.stops[0]
        battle = timeline.states[self.moment]
        self.inks = colours.ink(battle, 1), colours.ink(battle, 2)
        self.stage = Stage(battle, read_field(field_of(timeline.replay)), sprites)
        self.speaker = self.stage.speaker
        self.presenter = Presenter(self.stage, battle)
        self.presenter.told, self.presenter.landed = self._told, self._landed
        self.map = MapView(timeline.states, timeline.events)

        self._landing: list[tuple[Battle, ev.Strike]] = []
        """The followed man's strikes, in the exchange that is being acted."""
        self._pause = 0.0
        self._map_seconds = self._map_share = 0.0
        self._captions = captions.by_round(timeline.replay.setup.notes)
        self._closing = False
        """The scene is its round's last, and does not end until the caption has been read."""
        self._begin_round(timeline.round_at(self.moment))
        self.frame(rezoom=True)

    @property
    def caption(self) -> str:
        return self._captions.get(self._round, "")

    def _begin_round(self, number: int) -> None:
        self._round: int = number
        self._unread = captions.reading_time(self.caption)

    @property
    def busy(self) -> bool:
        return self._acting or self._closing

    @property
    def _acting(self) -> bool:
        return self.presenter.busy or self._pause > 0 or self.moment < self._until

    @property
    def news(self) -> object:
        return self.moment, len(self._landing), self.presenter.charging, self.presenter.subtitle, self._round

    def seek(self, moment: int) -> None:
        battle = self.timeline.states[moment]
        self.presenter.seek(self.presenter.battle if self.mapped else battle)
        self.moment = self._until = moment
        self._landing, self._pause, self._closing = [], 0, False
        # The map shows what has just happened, and the field what is about to.
        number = battle.round if self.mapped else self.timeline.round_at(moment)
        self._begin_round(THE_END if battle.over else number)

    def perform(self, until: int) -> None:
        timeline = self.timeline
        if (number := timeline.round_at(self.moment)) != self._round:
            self._begin_round(number)
        end = timeline.span(number, number)[1]
        # The director must see the rest of the round to choose his shots.
        self._until = until = until if self.mapped else end
        self._closing = until == end
        if self.mapped:
            moves = any(isinstance(it, ev.Moved | ev.Fled) for it in timeline.events[self.moment : until])
            self._map_seconds, self._map_share = _MAP_MARCH if moves else _MAP_BLOWS, 0
        else:
            super().perform(until)

    def _told(self, before: Battle, event: ev.Event) -> None:
        self.moment += 1
        self._landing = []
        if isinstance(event, ev.StatusCalled):
            self._pause = _STATUS

    def _landed(self, before: Battle, strike: ev.Strike) -> None:
        if self.followed in (strike.attacker.man, strike.target.man):
            self._landing.append((before, strike))

    def step(self, directing: bool) -> None:
        seconds = STEP * self.presenter.speed
        self._pause -= seconds
        self._unread -= seconds
        if not self.mapped:
            self.presenter.directing = directing
            self.presenter.step()
        elif self._acting:
            self._map_share += seconds / self._map_seconds
            self.moment = self._until if self._map_share >= 1 else self.moment
        if self._closing and not self._acting and self._unread <= 0:
            self._closing = self.timeline.states[self.moment].over and self._round != THE_END
            if self._closing:
                self._begin_round(THE_END)

    def draw(self, picture: pygame.Surface, between: float) -> None:
        if self.mapped:
            band = max(map(captions.band_height, self._captions.values()), default=0)
            share = min(1, self._map_share / _MAP_MOVING) if self._acting else 1
            self.map.draw(picture, self.moment, self._until, share, self.foot + band)
            if not self.foot:
                # The viewer has the title on a panel, and an export has no panels.
                pen, at = Pen(picture, picture.width / page().width), (page().width / 2, 30)
                pen.text(self.timeline.replay.title, at, 30, SEPIA, "centre", title=True, fit=500)
        else:
            self.stage.marked = {man: GOLD for man in self.presenter.battle.own if man is not None}
            if self.followed is not None:
                self.stage.marked[self.followed] = TEXT
            self.stage.standards.labelled = self.labelled
            self._keep_clear()
            self.stage.draw(picture, between, self.presenter.ahead(between))
        if self.caption:
            captions.draw_caption(picture, self.caption, self.foot)

    def frame(self, rezoom: bool) -> None:
        room = self._keep_clear()
        if rezoom or not self.stage.fits(room):
            self.stage.survey()

    def _keep_clear(self) -> Box:
        """Have the standards and the shots keep clear of the panels and the caption."""
        foot = self.foot + captions.band_height(self.caption)
        self.stage.standards.room = room = inside(6, _PLATES * hud_zoom() if self.foot else 6, 6, foot + 6)
        return room

    def man_at(self, point: Point) -> int | None:
        return self.stage.man_at(point)

    def man_beside(self, way: tuple[int, int]) -> int:
        if self.followed is None:
            return self.stage.man_at(middle(), anywhere=True) or 0
        return self.stage.neighbour(self.followed, way)

    def place_of(self, man: int) -> Point:
        x, y = in_world(*self.stage.actors.place(man))
        return x, y - 0.6

    def panels(self, app: App, open_log: Callable[[], None]) -> Panels:
        if self.mapped:
            return Panels(0, None, heading(self.timeline.replay.title), None, None)
        charging = self.presenter.charging
        panels = battle_panels(
            self.timeline, app, self.moment, self._round, charging, self.followed, self._landing, open_log
        )
        if words := self.presenter.subtitle:
            panels = panels._replace(
                middle=panel(prose(words, 24, align="centre"), pad=(14, 8)).at_most(MIDDLE_WIDTH)
            )
        return panels._replace(caption=captions.band_height(self.caption))

    def full_log(self, app: App) -> Screen:
        return RoundLog(app, self.timeline, self.moment)

    def marks(self) -> Iterator[Mark]:
        for number, (battle, event) in enumerate(self.timeline.happenings()):
            match event:
                case ev.Broke(index):
                    yield Mark(number, Sign.BREAK, battle.contingents[index].side)
                case ev.Shot(_, target, killed):
                    yield from [Mark(number, Sign.DEATH, battle.contingents[target].side)] * len(killed)
                case ev.Struck(strikes):
                    for strike in strikes:
                        if sign := _SIGNS.get(strike.blow.effect):
                            yield Mark(number, sign, battle.contingents[strike.target.contingent].side)

    def charts(self) -> list[Chart]:
        states = [self.timeline.states[stop] for stop in self.timeline.stops]
        standing, dead = [], []
        for side, name, ink in zip(SIDES, states[0].armies, self.inks, strict=True):
            standing.append(Series(name, ink, tuple(it.tally(side).standing for it in states)))
            dead.append(Series(name, ink, tuple(it.tally(side).dead for it in states)))
        return [Chart("Men standing", tuple(standing)), Chart("Dead", tuple(dead))]

    def luck(self, side: int) -> str:
        return battle_luck(self.timeline.happenings(), side)
