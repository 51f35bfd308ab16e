"""A battle's replay on the field's stage."""

from collections.abc import Callable, Iterator
from statistics import median

import pygame

from game.engine.theme import GOLD, TEXT, Point
from game.engine.timestep import STEP
from game.narration.luck import battle_luck
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import SIDES, Effect
from game.screens.base import App, Screen
from game.screens.common.replay_maps import field_of
from game.screens.replay.base_playback import Chart, Mark, Panels, Playback, Series, Sign
from game.screens.replay.battle_panels import RoundLog, battle_panels
from game.stage.camera import middle
from game.stage.phalanx import colours
from game.stage.phalanx.ground import read_field
from game.stage.phalanx.positions import in_world, on_field
from game.stage.phalanx.presenter import Presenter
from game.stage.phalanx.stage import Stage
from game.stage.sprite_cache import SpriteCache
from game.storage.replays.timeline import BattleTimeline

_READING = 1.6
"""Seconds for which a status is left on the screen, since nobody moves during one."""
_BATTLE_ZOOM = 0.72
"""The furthest from which blows can still be read."""
_SMALL_PICTURE_ZOOM = 1.0
_SIGNS = {Effect.DEAD: Sign.DEATH, Effect.HURT: Sign.WOUND}


class BattlePlayback(Playback):
    timeline: BattleTimeline
    presenter: Presenter
    gif_colours = 32
    """Few, because a whole army moves in every frame."""

    def __init__(self, timeline: BattleTimeline, sprites: SpriteCache) -> None:
        self.timeline = timeline
        battle = timeline.states[timeline.stops[0]]
        self.inks = colours.ink(battle, 1), colours.ink(battle, 2)
        self.stage = Stage(battle, read_field(field_of(timeline.replay)), sprites)
        self.speaker = self.stage.speaker
        self.presenter = Presenter(self.stage, battle)
        self.presenter.told, self.presenter.landed = self._told, self._landed

        self._landing: list[tuple[Battle, ev.Strike]] = []
        """The followed man's strikes, in the exchange that is being acted."""
        self._reading = 0.0
        last = timeline.states[-1].contingents
        self._columns = [dead.column for it in last for file in it.files for dead in file.dead]
        self.moment = timeline.stops[0]

    @property
    def busy(self) -> bool:
        return self.presenter.busy or self._reading > 0

    @property
    def news(self) -> object:
        return self.moment, len(self._landing), self.presenter.charging

    def seek(self, moment: int) -> None:
        super().seek(moment)
        self._landing, self._reading = [], 0

    def _told(self, before: Battle, event: ev.Event) -> None:
        self.moment += 1
        self._landing = []
        if isinstance(event, ev.StatusCalled):
            self._reading = _READING
        if isinstance(event, ev.Shoved) and before.round == 0 and self.presenter.directing:
            self.stage.look((0, on_field(self.camera.centre)[1]), _BATTLE_ZOOM)

    def _landed(self, before: Battle, strike: ev.Strike) -> None:
        if self.followed in (strike.attacker.man, strike.target.man):
            self._landing.append((before, strike))

    def step(self, directing: bool) -> None:
        self.presenter.directing = directing
        self.presenter.step()
        self._reading -= STEP * self.presenter.speed

    def draw(self, picture: pygame.Surface, between: float) -> None:
        self.stage.marked = {man: GOLD for man in self.presenter.battle.own if man is not None}
        if self.followed is not None:
            self.stage.marked[self.followed] = TEXT
        self.stage.draw(picture, between, self.presenter.ahead(between))

    def frame(self, rezoom: bool) -> None:
        if self.moment == self.timeline.stops[0] or not self._columns:
            self.stage.survey()
        elif rezoom or self.camera.zoom >= _BATTLE_ZOOM:
            self.stage.look((0, median(self._columns)), _BATTLE_ZOOM if rezoom else self.camera.zoom)

    def close_in(self, first: int, last: int) -> None:
        if first != self.timeline.stops[0] and self._columns:
            self.stage.look((0, median(self._columns)), _SMALL_PICTURE_ZOOM)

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
        return battle_panels(
            self.timeline, app, self.moment, self.presenter.charging, self.followed, self._landing, open_log
        )

    def full_log(self, app: App) -> Screen:
        return RoundLog(app, self.timeline, self.moment)

    def marks(self) -> Iterator[Mark]:
        for number, (battle, event) in enumerate(self.timeline.happenings()):
            if isinstance(event, ev.Broke):
                yield Mark(number, Sign.BREAK, battle.contingents[event.contingent].side)
            for strike in event.strikes if isinstance(event, ev.Struck) else ():
                if sign := _SIGNS.get(strike.blow.effect):
                    yield Mark(number, sign, battle.contingents[strike.target.contingent].side)

    def charts(self) -> list[Chart]:
        states = [self.timeline.states[stop] for stop in self.timeline.stops]
        standing = (
            Series(name, ink, tuple(it.tally(side).standing for it in states))
            for side, name, ink in zip(SIDES, states[0].armies, self.inks, strict=True)
        )
        return [Chart("Men standing", tuple(standing))]

    def luck(self, side: int) -> str:
        return battle_luck(self.timeline.happenings(), side, gap="\n")
