"""Aims a battle's camera: whom to watch, from how near, and when to go back to the overview."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from game.engine import live_settings
from game.engine.theme import Point
from game.engine.timestep import STEP
from game.narration.phalanx import film
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import Effect, Face, Gait, other
from game.stage.camera import showing
from game.stage.phalanx.animations.marches import March
from game.stage.phalanx.positions import AHEAD, HEADING, Ranks, in_world
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

PORTRAIT, CRASH, BLOWS, MANOEUVRE = 2.0, 1.5, 1.0, 0.72
"""Zooms. `BLOWS` is the furthest from which every blow is captioned."""
_MEETING, _OWN_MAN, _BREAKING, _FLANK_ATTACK = 0.5, 2, 3, 4
"""What each adds to the worth of watching a contingent."""
_GLIMPSE = 0.9
"""The fewest seconds for a portrait."""
_CHEST = 1.0
"""Tiles above a man's feet."""
_FROM_THE_END = 4
"""Files. Nearer the end of a line than this, half the picture would be empty."""


class Director:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.on = True
        self.subtitle = ""
        self.hero: int | None = None
        """The man whose fight is being watched."""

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

    def watch(self, men: Ranks, contingent: int, zoom: float) -> None:
        if len(places := men.places[men.contingents == contingent]):
            along, across = places.mean(0).tolist()
            self.shoot((along, across), zoom)

    def watch_hero(self, men: Ranks, zoom: float) -> None:
        """Where his spear will cross another, once he stands as these men do."""
        for at in np.flatnonzero(men.ids == self.hero).tolist():
            along, across = (men.places[at] + AHEAD[men.headings[at]] * 0.75).tolist()
            self.shoot((along, across), zoom)

    def overview(self, battle: Battle | None = None) -> None:
        """Of the fighting as it is, or as it will be. A view that is nearly as good is kept."""
        stage = self._stage
        if self.on:
            extent = stage.extent(battle or stage.battle)
            now, wanted = stage.camera.goal, stage.overview(extent, stage.room)
            if not (wanted.zoom / 1.3 < now.zoom <= wanted.zoom and now.shows(extent, stage.room)):
                stage.camera.look_at(wanted[:2], wanted.zoom, at_once=True)

    def portraits(self, march: March, seconds: float) -> Script:
        """Go along with a front rank: each army's in turn, or both if there is time."""
        battle, first = self._stage.battle, 1 + self._stage.battle.round % 2
        sides = (first, other(first)) if seconds > 2 * _GLIMPSE else (first,)

        def worth(side: int, move: ev.Move) -> tuple[bool, ...]:
            it, running = battle.contingents[move.contingent], move.gait is Gait.RUN
            return running and len(sides) == 1, it.side == side, running, it.general

        for side in sides:
            move = max(march.moves, key=partial(worth, side))
            self.subtitle, leader = film.subtitle(battle, move), march.leader(move.contingent)
            for _ in range(round(seconds / len(sides) / STEP)):
                self.shoot(self._stage.actors.place(leader, 0.3), PORTRAIT)
                yield STEP
        self.subtitle = ""

    def choose_hero(self, men: Ranks, coming: Iterable[ev.Event]) -> None:
        """The front man whose fight is most worth watching, given the rest of the round."""
        battle, fronts = self._stage.battle, men.where(men.fighting & (men.ranks == 0))
        if self.hero is not None or not len(fronts.ids):
            return
        own = men.where(np.isin(men.ids, [it for it in battle.own if it is not None]))
        # Other things being equal, the longest front, and the nearest to breaking.
        files = np.bincount(fronts.contingents, minlength=len(battle.contingents))
        worth = files / files.max() - [it.cohesion / 10 for it in battle.contingents]
        worth[own.contingents] += _OWN_MAN
        flankers = []
        for event in coming:
            match event:
                case ev.Struck(strikes, rout=False):
                    for it in strikes:
                        if it.target.man in battle.generals and it.blow.effect is Effect.DEAD:
                            self.hero = it.attacker.man
                            return
                case ev.Met(attacker, face=face, files=count):
                    worth[attacker] += _MEETING if face is Face.FRONT else min(count, _FLANK_ATTACK)
                    flankers += [attacker] * event.lapped
                case ev.Broke(contingent, spent=True):
                    worth[contingent] += _BREAKING
        best = int(fronts.contingents[worth[fronts.contingents].argmax()])
        fronts, own = (it.where(it.contingents == best) for it in (fronts, own))
        lapped = fronts.headings != HEADING[battle.contingents[best].facing]
        ids = (fronts.ids[lapped] if best in flankers and lapped.any() else fronts.ids).tolist()
        wanted = int(own.ids[0]) if len(own.ids) else ids[len(ids) // 2]
        inner = ids[_FROM_THE_END:-_FROM_THE_END] or [ids[len(ids) // 2]]
        self.hero = min(inner, key=lambda it: abs(it - wanted))
