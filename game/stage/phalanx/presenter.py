"""Animates a battle's events on the stage, in order, at any speed."""

from statistics import fmean

import numpy as np

from game.engine import live_settings
from game.engine.theme import Point
from game.engine.timestep import STEP
from game.figures.hoplite.clips import CLIPS
from game.narration.phalanx.account import array_line
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.line import contacts, file_at
from game.stage.phalanx import sounds
from game.stage.phalanx.animations import charge, marches
from game.stage.phalanx.animations.blows import Landed, exchange
from game.stage.phalanx.animations.waits import BREATH
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import EAST, WEST, on_field
from game.stage.phalanx.stage import Stage
from game.stage.presenter import BasePresenter, Script

_WIDEST_SHOT = 0.27
"""A great army looks greater running off both ends of the picture than shrunk to fit it."""
_BATTLE_ZOOM = 1.0
"""The furthest from which every blow is captioned."""
_WATCHED = 6
"""Metres from the middle of the picture."""


def likely_clips() -> list[ClipKey]:
    """What a battle is likely to need, the soonest first."""
    sworded = "guard", "shove", "reel", "strike high", "strike low", "block", "duck", "sidestep"
    clips = [(clip, "spear") for clip in CLIPS] + [(clip, "sword") for clip in sworded]
    return charge.CLIP_KEYS + [clip_key(*clip, heading) for clip in clips for heading in (EAST, WEST)]


def _ground_near(battle: Battle, column: float) -> float:
    """How far along the fighting has moved, in the files about a column."""
    files = (file_at(battle, first) for first, _ in contacts(battle))
    return fmean([file.ground for file in files if abs(file.column - column) < _WATCHED] or [0])


class Presenter(BasePresenter[Battle, ev.Event]):
    def __init__(self, stage: Stage, battle: Battle) -> None:
        super().__init__(stage.camera)
        self.stage = stage
        self.battle = battle
        """As far as it has been shown."""
        self.directing = True
        """It may move the camera, for the charge, with the shove and to a rout."""
        self.charging = False
        self.subtitle = ""
        """Of the charge's present shot."""
        self.landed: Landed = lambda *_: None
        """Called for every strike as it is seen to land, and not for one that is skipped."""
        stage.hoplite_sprites.foresee(likely_clips())

    def skip(self) -> None:
        self._pass(len(self._events))
        self.seek(self.battle)

    def _show(self, state: Battle) -> None:
        self.battle, self.charging = state, False
        self.stage.show(state)

    def _step_stage(self) -> bool:
        self.stage.advance(STEP)
        return True

    def _pass(self, events: int) -> None:
        for _ in range(events):
            before, event = self.battle, self._events.popleft()
            self.battle = event.apply(before)
            if isinstance(event, ev.Shoved) and self.directing:
                self._keep_up(before)
            self.told(before, event)

    def _keep_up(self, before: Battle) -> None:
        """Draw back from the crash, and after that go with the line as it is shoved."""
        along, across = on_field(self.camera.centre)
        if before.round == 0:
            across = charge.worth_watching(self.battle)
            self.stage.look((_ground_near(self.battle, across), across - 0.6), _BATTLE_ZOOM)
        elif abs(along - _ground_near(before, across)) < _WATCHED:
            gained = _ground_near(self.battle, across) - _ground_near(before, across)
            self.stage.look((along + gained, across))

    def _run_of(self, *kinds: type[ev.Event]) -> list[ev.Event]:
        """The next events, for as long as they are of these kinds."""
        run = []
        for event in self._events:
            if not isinstance(event, kinds):
                break
            run.append(event)
        return run

    def shot(self, place: Point, zoom: float | None) -> None:
        """A calm camera watches the whole charge from one place."""
        if self.directing and live_settings.current.camera == "lively":
            self.stage.look(place, zoom)

    def _perform(self) -> Script:
        stage = self.stage
        while self._events:
            sounds.begin(stage, self._events[0])
            match event := self._events[0]:
                case ev.Advanced() if self.battle.round == 0:
                    yield from self._charge()
                case ev.Struck(rout=False):
                    yield from self._exchange()
                case ev.Shoved():
                    yield from marches.shove(stage, event, event.apply(self.battle))
                    self._pass(1)
                case ev.Advanced():
                    self._pass(1)
                    yield from marches.close_up(stage, self.battle)
                case ev.Wheeled():
                    self._pass(len(self._run_of(ev.Wheeled)))
                    yield from marches.wheel(stage, self.battle)
                case ev.Broke(contingent):
                    yield from self._rout(contingent)
                case ev.Formed() | ev.Enlisted():
                    self._pass(len(self._run_of(ev.Formed, ev.Enlisted)))
                    stage.show(self.battle)
                case ev.Ended():
                    self._pass(1)
                    yield from marches.close_up(stage, self.battle)
                    yield 2
                case _:
                    self._pass(1)

    def _charge(self) -> Script:
        run = self._run_of(ev.Advanced, ev.Ran)
        ragged = [(it.contingent, file) for it in run if isinstance(it, ev.Ran) for file in it.ragged]
        self.charging = True
        if self.directing:
            self.stage.survey()
            if self.stage.camera.zoom < _WIDEST_SHOT:
                self.stage.look((0, self.battle.width / 2), _WIDEST_SHOT)
        met = ev.after(self.battle, run)
        self.subtitle = array_line(met)
        yield from charge.charge(self.stage, met, ragged, self)
        self._pass(len(run))
        self.charging = False
        yield BREATH

    def _exchange(self) -> Script:
        """Earlier and later strikes are acted together, since each column keeps its own time."""
        yield BREATH
        run, battle, strikes = self._run_of(ev.Struck), self.battle, []
        for event in run:
            assert isinstance(event, ev.Struck)
            strikes += [(battle, strike) for strike in event.strikes]
            battle = event.apply(battle)
        yield from exchange(self.stage, strikes, self.landed, hurry=battle.round == 0)
        self._pass(len(run))
        yield BREATH
        self.stage.dress_all(battle)
        yield BREATH
        yield from marches.close_up(self.stage, battle)

    def _rout(self, contingent: int) -> Script:
        self._pass(1)
        yield BREATH
        run = self._run_of(ev.Struck)
        strikes = [strike for it in run if isinstance(it, ev.Struck) for strike in it.strikes]
        if self.directing:
            men = np.arange(*self.battle.contingents[contingent].ids)
            along, across = self.stage.actors.goal[men].mean(0).tolist()
            self.stage.keep_in_view((along, across))
        yield from marches.rout(self.stage, self.battle, contingent, strikes, self.landed)
        self._pass(len(run))
        self._pass(len(self._run_of(ev.Fled)))
        yield BREATH
        self.stage.dress_all(self.battle)
        yield BREATH
        # The pursuers wait for the rest of a beaten army to run, and only then go back to their places.
        if not self._run_of(ev.Broke):
            yield from marches.wheel(self.stage, self.battle)
