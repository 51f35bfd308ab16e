"""Aims a battle's camera: whom to watch, from how near, and when to go back to the overview."""

from collections.abc import Iterable

import numpy as np

from game.engine import live_settings
from game.engine.theme import Point
from game.engine.timestep import STEP
from game.rules.phalanx import events as ev
from game.rules.phalanx.terms import Effect, Face
from game.stage.camera import showing
from game.stage.phalanx.positions import AHEAD, HEADING, Ranks, in_world
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

PORTRAIT, CRASH, BLOWS, MANOEUVRE, FIELD = 2.0, 1.5, 1.0, 0.72, 0.5
"""Zooms. `BLOWS` is the furthest from which every blow is captioned."""
_CHEST = 1.0
"""Tiles above a man's feet."""
_FROM_THE_END = 4
"""Files. Nearer the end of a line than this, half the picture would be empty."""


class Director:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.on = True

    @property
    def lively(self) -> bool:
        """A calm camera takes no shots, and only keeps the overview."""
        return self.on and live_settings.current.camera == "lively"

    def shoot(self, place: Point, zoom: float) -> None:
        """Cut to a place, or glide if it is in the picture at that zoom already."""
        if self.lively:
            stage, (x, y) = self._stage, in_world(*place)
            near = zoom == stage.camera.goal.zoom and stage.in_sight(place)
            stage.camera.look_at(
                showing((x, y - _CHEST), stage.room.centre, zoom)[:2], zoom, at_once=not near
            )

    def track(self, man: int, zoom: float, seconds: float, lead: float = 0) -> Script:
        """Go along with a man, and look so many metres ahead of him."""
        for _ in range(round(seconds / STEP)):
            self.shoot(self._stage.actors.place(man, lead), zoom)
            yield STEP

    def overview(self) -> None:
        """It stays as it is if it shows the fighting as well as another would."""
        stage = self._stage
        if self.on:
            zoom, wanted = stage.camera.goal.zoom, stage.overview().zoom
            if not (wanted / 1.5 < zoom <= wanted and stage.fits(stage.room)):
                stage.survey()

    def hero(self, men: Ranks, coming: Iterable[ev.Event]) -> int | None:
        """The front man whose fight is most worth watching, given the rest of the round."""
        battle, fronts = self._stage.battle, men.where(men.fighting & (men.ranks == 0))
        if not len(fronts.ids):
            return None
        worth = np.array([-it.cohesion / 10 for it in battle.contingents])
        for event in coming:
            match event:
                case ev.Struck(strikes, rout=False):
                    for it in strikes:
                        if it.target.man in battle.generals and it.blow.effect is Effect.DEAD:
                            return it.attacker.man
                case ev.Met(attacker, face=face):
                    worth[attacker] += 0.5 if face is Face.FRONT else 4
                case ev.Broke(contingent, spent=True):
                    worth[contingent] += 3
        own = np.isin(
            fronts.contingents, men.contingents[np.isin(men.ids, [it for it in battle.own if it is not None])]
        )
        chosen = fronts.where(
            fronts.contingents == fronts.contingents[(worth[fronts.contingents] + 2 * own).argmax()]
        )
        # Files that have lapped round are the part of it to see.
        lapped = chosen.headings != HEADING[battle.contingents[chosen.contingents[0]].facing]
        if lapped.any() and worth[chosen.contingents[0]] > 2:
            chosen = chosen.where(lapped)
        ids = chosen.ids.tolist()
        inner = ids[_FROM_THE_END:-_FROM_THE_END] or [ids[len(ids) // 2]]
        wanted = next(
            (it for it in battle.own if it in men.ids[men.contingents == chosen.contingents[0]]), None
        )
        return int(inner[len(inner) // 2] if wanted is None else min(inner, key=lambda it: abs(it - wanted)))

    def front_of(self, man: int) -> Point:
        """Where the spears will cross, once he has come to his place."""
        actors = self._stage.actors
        along, across = (actors.goal[man] + AHEAD[actors.heading[man]] * 0.75).tolist()
        return along, across
