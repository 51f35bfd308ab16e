"""Animates a battle's events on the stage, in order, at any speed."""

import numpy as np

from game.engine.timestep import STEP
from game.figures.hoplite.clips import CLIPS
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.stage.phalanx import sounds
from game.stage.phalanx.animations import marches
from game.stage.phalanx.animations.blows import Landed, exchange
from game.stage.phalanx.animations.waits import BREATH
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import EAST, WEST
from game.stage.phalanx.stage import Stage
from game.stage.presenter import BasePresenter, Script


def likely_clips() -> list[ClipKey]:
    """What a battle is likely to need, the soonest first."""
    sworded = "guard", "shove", "reel", "strike high", "strike low", "block", "duck", "sidestep"
    clips = [(clip, "spear") for clip in CLIPS] + [(clip, "sword") for clip in sworded]
    return [clip_key(*clip, heading) for clip in clips for heading in (EAST, WEST)]


class Presenter(BasePresenter[Battle, ev.Event]):
    def __init__(self, stage: Stage, battle: Battle) -> None:
        super().__init__(stage.camera)
        self.stage = stage
        self.battle = battle
        """As far as it has been shown."""
        self.directing = True
        """It may move the camera, but only while it is `busy`. Clear this when the player steers."""
        self.charging = False
        """The lines are about to meet for the first time, and the HUD should stand aside."""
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
            self.told(before, event)

    def _run_of(self, *kinds: type[ev.Event]) -> list[ev.Event]:
        """The next events, for as long as they are of these kinds."""
        run = []
        for event in self._events:
            if not isinstance(event, kinds):
                break
            run.append(event)
        return run

    def _perform(self) -> Script:
        stage = self.stage
        while self._events:
            sounds.begin(stage, self._events[0])
            match self._events[0]:
                case ev.Struck(rout=False):
                    yield from self._exchange()
                case ev.Moved():
                    self._pass(1)
                    yield from marches.close_up(stage, self.battle)
                    stage.show(self.battle)
                case ev.Broke(contingent):
                    yield from self._rout(contingent)
                case ev.Formed() | ev.Appointed() | ev.Shot() | ev.Enlisted():
                    self._pass(len(self._run_of(ev.Formed, ev.Appointed, ev.Shot, ev.Enlisted)))
                    stage.show(self.battle)
                case ev.Ended():
                    self._pass(1)
                    yield from marches.close_up(stage, self.battle)
                    yield 2
                case _:
                    self._pass(1)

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
