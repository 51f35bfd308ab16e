"""Chooses a bout's shots from its events, and keeps the camera still for a person who is aiming."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile

from game.engine import live_settings
from game.engine.page import page
from game.engine.theme import Point
from game.grid.terrain import Tile, distance
from game.rules.arena import events as e
from game.rules.arena.footwork import reachable
from game.rules.arena.terms import Style
from game.stage.arena.actor import centre
from game.stage.arena.director import Nearness, around, figures
from game.stage.arena.stage import Stage
from game.stage.camera import Framing, showing
from game.stage.hud_bands import hud_zoom
from game.stage.presenter import Script

_CONTACT, _PARTED = 2, 4
"""Metres. It closes in on men within the first, and draws back only once they are beyond the second."""
_CHEST = 1
"""Metres of ground from a man's place to his chest, as they are drawn."""
_ROUND = (0, 1), (-1, 0), (1, 0), (-2, 0), (2, 0)
"""The ground that a person needs to see round two men. Their own height covers what lies north."""
_WIDEST = 0.8
"""It zooms out no further for the sake of a distant man."""
_HELD, _RESPITE = 1.0, 3.0
"""Seconds: the shortest close-up, and the least from one's beginning to the next's, unless a man falls."""
_WIND_UP, _FALL, _LAST_FALL = (0.55, 0.4), (0.5, 0.25), (0.42, 0.55)
"""The slow motion of a kill: its rate, and the stage's seconds that it lasts."""


class ShotChoice:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._director = stage, stage.director
        self.people: Collection[int] = ()
        """The fighters to whom a person gives orders."""
        self._hurried = False
        """There is no time for a close-up, but of a kill."""
        self._aimed: tuple[Framing, Nearness, list[int]] | None = None
        """What a person saw as he gave the order that is being shown, and which men."""
        self._closed_in = False
        """This turn has had its close-up."""
        self._closed_in_at = -_RESPITE
        self._conditions = _conditions()
        self.frame_turn(cut=True)

    def step(self, speed: float) -> None:
        self._hurried = speed > 2
        if self._conditions != (now := _conditions()):
            self._conditions = now
            self._stage.camera.fit_page()
            if not self._stage.bout.over:
                self.frame_turn(cut=True)

    def take_over(self) -> None:
        self._director.taken, self._aimed = True, None

    def overview(self) -> None:
        """Every man, and all the ground that the man to move can reach, which comes first on a large map."""
        bout, camera = self._stage.bout, self._stage.camera
        reach = [centre(it) for it in (bout.actor.at, *reachable(bout))]
        whole = around([*reach, *map(centre, bout.blocked())])
        zoom = self._director.fitting(whole, self._director.zoom_for(Nearness.WIDE))
        self._director.move(
            showing(whole.centre, camera.room.centre, zoom).slid_to_show(around(reach), camera.room)
        )
        self.take_over()

    def give_back(self, cut: bool = False) -> None:
        self._director.taken, self._director.nearness = False, Nearness.WIDE
        self.frame_turn(cut)

    def frame_turn(self, cut: bool = False) -> None:
        """The man to move, his nearest foe, and as many of the others as fit, the nearer first."""
        bout, director, self._aimed = self._stage.bout, self._director, None
        man, foes = bout.actor, self._foes_from(bout.actor.at)
        director.waiting = False
        if cut:
            director.nearness, self._closed_in, self._closed_in_at = Nearness.WIDE, False, -_RESPITE
        apart = distance(man.at, foes[0]) if foes else 0
        places = [centre(it) for it in (man.at, *foes[:1])]
        stays = director.nearness and apart <= _PARTED and director.fits(places, Nearness.NEAR)
        nearness = Nearness.NEAR if director.free and (apart <= _CONTACT or stays) else Nearness.WIDE
        zoom = director.zoom_for(nearness)
        if nearness is Nearness.WIDE:
            del places[1:]
            zoom = max(_WIDEST, self._stage.camera.zooms[0]) if director.free else zoom
        for place in self._wanted(foes, aiming=bool(nearness) and bout.turn.fighter in self.people):
            if director.closest(figures([*places, place])) >= zoom:
                places.append(place)
        director.frame(places, nearness, cut)
        director.follow(centre(man.at))

    def include(self, tile: Tile) -> None:
        """A tile to which a hint or a coach points."""
        if not self._director.sees(centre(tile)):
            at = self._stage.bout.actor.at
            self._keep([tile, at, *self._foes_from(at)[:1]])
            self._director.follow(centre(tile))

    def begin(self) -> None:
        """An action is about to be shown."""
        bout = self._stage.bout
        if bout.turn.fighter in self.people:
            seen = [who for who in range(len(bout.fighters)) if self._in_sight(who)]
            self._aimed = self._stage.camera.goal, self._director.nearness, seen

    def hold(self) -> Script:
        """Lets a close-up be seen."""
        if (left := self._closed_in_at + _HELD - self._stage.seconds) > 0:
            yield left

    def end(self) -> None:
        """A person gets back the picture that he aimed in, unless he has met a foe or a man has left it."""
        bout = self._stage.bout
        if not bout.over:
            self._meet(bout.actor.at)
        if self._aimed and not bout.over:
            framing, self._director.nearness, seen = self._aimed
            self._director.move(framing)
            if not all(self._in_sight(who) for who in seen if bout.fighters[who].fighting):
                self.frame_turn()
        self._aimed = None

    def before(self, event: e.Event, coming: Iterable[e.Event]) -> Script:
        """As an event begins to be acted out."""
        men, self._director.waiting = self._stage.bout.fighters, False
        ahead = list(takewhile(lambda it: not isinstance(it, e.TurnBegan), coming))
        match event:
            case e.TurnBegan():
                yield from self.hold()
            case e.Stepped(who, to):
                self._walk(who, to, ahead)
            case e.Struck(blow):
                self._clash(men[blow.attacker].at, men[blow.target].at, ahead, blow.style is Style.CHARGE)
            case e.Worked(holder, held):
                self._clash(men[holder].at, men[held].at, ahead, striking=True)
            case e.Pushed(who, path) | e.GaveGround(who, path) if path:
                self._keep([self._stage.bout.actor.at, path[-1]])
            case e.Wounded(who) if not _ends(ahead):
                self._close_in(self._with_neighbour(who))
            case e.Downed(who):
                self._close_in(self._with_neighbour(who), fatal=True)
                last = any(isinstance(it, e.Ended) for it in ahead)
                self._director.slow(*(_LAST_FALL if last else _FALL))

    def turn_began(self) -> None:
        self._closed_in = False
        self.frame_turn()

    def _wanted(self, foes: list[Tile], aiming: bool) -> Iterator[Point]:
        """Places to keep in a turn's picture, the most needed first."""
        bout = self._stage.bout
        for x, y in map(centre, foes):
            yield x, y
            if aiming and y < bout.actor.at[1]:
                # If there is no room for his head, then up to his chest.
                yield x, y + _CHEST
        if aiming:
            for x, y in map(centre, (bout.actor.at, *foes[:1])):
                yield from ((x + across, y + down) for across, down in _ROUND)
        yield from map(centre, sorted(bout.blocked(), key=lambda it: (distance(bout.actor.at, it), it)))

    def _walk(self, who: int, to: Tile, ahead: Sequence[e.Event]) -> None:
        men, end = self._stage.bout.fighters, [to, *(it.to for it in ahead if isinstance(it, e.Stepped))][-1]
        charges = (it.blow for it in ahead if isinstance(it, e.Struck) and it.blow.style is Style.CHARGE)
        foe = self._foes_from(end)[:1]
        if charge := next(charges, None):
            self._director.waiting = self._director.free
            if not self._close_in(meeting := [end, men[charge.target].at, *_ends(ahead)]):
                self._keep(meeting)
        elif foe and distance(end, foe[0]) <= _PARTED:
            self._meet(end)
            self._keep([men[who].at, end, *foe])
        elif not self._aimed:
            self._director.frame([centre(end)], Nearness.WIDE)

    def _meet(self, end: Tile) -> None:
        """A person who comes into contact has the near shot. His foe keeps his place, as far as both fit."""
        director, camera, men = self._director, self._stage.camera, self._stage.bout.fighters
        near = [it for it in self._foes_from(end) if distance(end, it) <= _CONTACT]
        if not (self._aimed and near and director.free) or self._aimed[1]:
            return
        aimed, _, seen = self._aimed
        featured = [men[it].at for it in self._stage.featured.values()]
        foe = centre(max(near, key=lambda it: it in featured))
        places, point = [centre(end), foe], aimed.on_page(foe)
        framing = showing(foe, point, director.zoom_for(Nearness.NEAR)).slid_to_show(
            figures(places), camera.room
        )
        director.nearness = Nearness.NEAR
        director.move(framing)
        self._aimed = framing, Nearness.NEAR, [it for it in seen if centre(men[it].at) == foe]

    def _clash(self, one: Tile, other: Tile, ahead: Sequence[e.Event], striking: bool) -> None:
        outcome = list(takewhile(lambda it: not isinstance(it, e.Struck), ahead))
        fatal = any(isinstance(it, e.Downed) for it in outcome)
        striking = striking or any(map(_is_striking, outcome))
        # With wherever it sends a man, so that one shot serves for all of it.
        ends = _ends(outcome)
        tiles, apart = [one, other, *ends], distance(one, other) > _CONTACT
        if fatal and not apart:
            self._close_in([one, other], fatal=True)
            self._director.slow(*_WIND_UP)
        elif apart or (ends and not self._director.fits([*map(centre, tiles)], Nearness.NEAR)):
            self._keep(tiles)
        elif not (striking and self._close_in(tiles)):
            self._keep(tiles, least=Nearness.NEAR)

    def _close_in(self, tiles: Sequence[Tile], fatal: bool = False) -> bool:
        """One step nearer, and once in a turn, so that it does not go in and out at every blow."""
        director, places, now = self._director, [centre(it) for it in tiles], self._stage.seconds
        too_soon = self._closed_in or self._hurried or now < self._closed_in_at + _RESPITE
        cramped = len(tiles) > 2 and not director.fits(places, Nearness.NEAR)
        if not director.free or ((too_soon or cramped) and not fatal):
            return False
        closest = (fatal or director.nearness) and director.fits(places, Nearness.CLOSE)
        director.frame(places, Nearness.CLOSE if closest else Nearness.NEAR)
        self._closed_in, self._closed_in_at = True, now
        return True

    def _keep(self, tiles: Sequence[Tile], least: Nearness = Nearness.WIDE) -> None:
        """As near as it is now, if men on these tiles fit. A person's own picture is left alone."""
        director, places = self._director, [centre(it) for it in tiles]
        if not self._aimed or self._aimed[1] != director.nearness:
            fitting = (it for it in Nearness if it <= director.nearness and director.fits(places, it))
            director.frame(places, max([least, *fitting]))

    def _foes_from(self, tile: Tile) -> list[Tile]:
        """Where the foes of the man to move stand, the nearest to this tile first."""
        bout = self._stage.bout
        foes = (it.at for it in bout.fighters if it.side != bout.actor.side and (it.fighting or bout.over))
        return sorted(foes, key=lambda it: distance(tile, it))

    def _with_neighbour(self, who: int) -> list[Tile]:
        """His tile, and that of whoever last dealt with him, if he is close by."""
        men = self._stage.bout.fighters
        near = (men[it].at for it in self._stage.featured.values())
        return [men[who].at, *(it for it in near if 0 < distance(it, men[who].at) <= _CONTACT)]

    def _in_sight(self, who: int) -> bool:
        x, y = centre(self._stage.bout.fighters[who].at)
        return self._director.sees((x, y)) and self._director.sees((x, y - _CHEST))


def _ends(events: Sequence[e.Event]) -> list[Tile]:
    """Where men are left who are driven or who give ground."""
    return [it.path[-1] for it in events if isinstance(it, e.Pushed | e.GaveGround) and it.path]


def _is_striking(event: e.Event) -> bool:
    return isinstance(event, e.Wounded | e.Slammed) or (isinstance(event, e.Seized) and event.roll.passed)


def _conditions() -> object:
    """What a framing depends on, besides the men."""
    return page(), hud_zoom(), live_settings.current.camera
