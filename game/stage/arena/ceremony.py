"""The opening of a bout: the gates lift, each side walks in to its supporters' cheers, and they salute."""

import math
from dataclasses import dataclass

from game.engine.timestep import STEP
from game.grid.terrain import STEPS, Grid, Tile
from game.stage.arena.actor import Actor, centre
from game.stage.arena.animations.movement import still
from game.stage.arena.director import Nearness
from game.stage.arena.gates import Gate
from game.stage.arena.stage import Stage
from game.stage.arena.ways import Way, path, safe, tile_of
from game.stage.cues import Cue
from game.stage.presenter import Script

_LIFT, _EACH_SIDE, _EACH_MAN, _LONGEST_WALK = 0.9, 1.9, 0.36, 3.0
"""Seconds."""
_STROLL, _RUN = 2.3, 4.6
"""Metres a second. With far to go they walk faster, and then run."""
_FURTHEST_GATE, _FURTHEST_EDGE, _SHADOW = 24, 6, 0.6
"""Metres."""


@dataclass
class _Entrance:
    actor: Actor
    side: int
    gate: Gate | None
    way: Way
    start: float = 0
    speed: float = _STROLL

    @property
    def _gait(self) -> str:
        return "run" if self.speed > _RUN else "walk"

    def prepare(self) -> None:
        """Have his frames made, those that he needs first ahead of the rest."""
        self.actor.prepare("salute")
        headings = dict.fromkeys(map(self.way.heading, range(math.ceil(self.way.length))))
        for self.actor.toward in reversed(headings):
            self.actor.prepare(self._gait)
        self.show(0)

    def show(self, seconds: float) -> bool:
        """False once he has arrived."""
        actor, metres = self.actor, max(0, seconds - self.start) * self.speed
        actor.place, actor.presence = self.way.place(metres), min(1, metres / _SHADOW)
        if metres < self.way.length:
            actor.toward = self.way.heading(metres)
            actor.act(self._gait)
        return metres < max(self.way.length, _SHADOW)


def _from_edge(grid: Grid, goal: Tile, foe: Tile, taken: set[Tile]) -> Way:
    """Straight from the nearest edge that is behind him. From a distant one, only the last of the way."""
    lines = []
    for east, south in STEPS[:4]:
        line = [goal]
        while len(line) <= _FURTHEST_EDGE and safe(grid, tile := (line[-1][0] + east, line[-1][1] + south)):
            line.append(tile)
        behind = east * (foe[0] - goal[0]) + south * (foe[1] - goal[1]) < 0
        places = [(line[-1][0] + 0.5 + east / 2, line[-1][1] + 0.5 + south / 2), centre(goal)]
        lines.append(((not taken.isdisjoint(line[1:]), len(line) < 3, not behind, len(line)), places))
    return Way(min(lines)[1])


def frame_everyone(stage: Stage, cut: bool = False) -> None:
    places = [centre(man.at) for man in stage.bout.fighters if man.fighting]
    near = stage.director.fits(places, Nearness.NEAR)
    stage.director.frame(places, Nearness.NEAR if near else Nearness.WIDE, cut)


class Ceremony:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.announced = 0
        """How many of the sides have been."""
        stage.referee.stand_between()
        self._entrances = [it for side in (1, 2) for it in self._plan(side)]
        for entrance in reversed(self._entrances):
            entrance.prepare()
        self._frame(self._entrances[0].side, cut=True)

    def _plan(self, side: int) -> list[_Entrance]:
        """Whoever has furthest to go leads, so that nobody walks through a man who has arrived."""
        stage, grid, entrances = self._stage, self._stage.bout.grid, []
        referee = tile_of(stage.referee.place)
        for who, man in enumerate(stage.bout.fighters):
            if man.side == side:
                taken = {referee, *(it.at for it in stage.bout.fighters if it.side < side)}
                paths = ((path(grid, it.tile, man.at, taken, _FURTHEST_GATE), it) for it in stage.gates)
                tiles, gate = min(
                    (it for it in paths if it[0]), key=lambda it: len(it[0]), default=([], None)
                )
                if gate:
                    way = Way([(gate.place[0], gate.place[1] - 0.15), *map(centre, tiles)])
                else:
                    foe = stage.bout.fighters[stage.bout.foes(who)[0]]
                    way = _from_edge(grid, man.at, foe.at, taken)
                entrances.append(_Entrance(stage.actors[who], side, gate, way))
        entrances.sort(key=lambda it: -it.way.length)
        speed = max(_STROLL + 0.4 * (len(entrances) - 1), entrances[0].way.length / _LONGEST_WALK)
        for place, entrance in enumerate(entrances):
            entrance.start, entrance.speed = _LIFT + (side - 1) * _EACH_SIDE + place * _EACH_MAN, speed
        return entrances

    def _frame(self, side: int, cut: bool = False) -> None:
        """Close on where a side comes in. A calm camera shows the whole of it from one place."""
        director = self._stage.director
        if director.free:
            first = next(it for it in self._entrances if it.side == side)
            director.frame([first.way.place(0), first.way.place(2)], Nearness.NEAR, cut)
        elif cut:
            frame_everyone(self._stage, cut)

    def perform(self) -> Script:
        stage, walking, seconds = self._stage, list(self._entrances), 0.0
        gates = {it.gate for it in walking if it.gate}
        last_in = max(it.start + 2 / it.speed for it in walking)
        if gates:
            stage.speaker.play(Cue.RATTLE, after=0.15)
        while walking or any(gate.opened for gate in gates):
            before, seconds = seconds, seconds + STEP
            for gate in gates:
                gate.opened = max(0, min(1, seconds / _LIFT * 1.3 - 0.3, 1 - (seconds - last_in) / 0.5))
            if self.announced < 2 and seconds >= _LIFT + self.announced * _EACH_SIDE:
                self.announced += 1
                self._frame(self.announced)
                stage.crowd.back(self.announced)
                stage.speaker.play(Cue.CHEER, 0.8, 0.8 * self.announced - 1.2)
            if before < _LIFT + 1.6 * _EACH_SIDE <= seconds:
                frame_everyone(stage)
            if math.floor(seconds * 4) > math.floor(before * 4) and walking and self.announced:
                stage.speaker.play(Cue.STEP, 0.6)
            for entrance in [it for it in walking if not it.show(seconds)]:
                walking.remove(entrance)
                entrance.actor.rest()
            self._face_foes([it.actor for it in walking])
            yield STEP
        frame_everyone(stage)
        for actor in stage.actors:
            actor.act("salute")
        stage.speaker.play(Cue.CHEER, after=0.4)
        for side in 1, 2:
            stage.crowd.back(side)
        yield 0.7
        stage.referee.raise_staff()
        yield from still(stage)

    def _face_foes(self, but: list[Actor]) -> None:
        kept = [actor.toward for actor in but]
        self._stage.square_up()
        for actor, toward in zip(but, kept, strict=True):
            actor.toward = toward

    def skip(self) -> None:
        """To how it ends. The stage has been reset."""
        self.announced = 2
        self._stage.referee.stand_between()
        self._stage.referee.raise_staff()
        frame_everyone(self._stage, cut=True)
