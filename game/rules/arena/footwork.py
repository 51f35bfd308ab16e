"""Moving, disengaging, standing up and getting out of a net."""

from collections.abc import Mapping

from game.grid.disengage import contest, provoked
from game.grid.movement import Route, entry_cost, routes_via
from game.grid.terrain import Tile
from game.rules.arena.action import Action, Scene, rooted
from game.rules.arena.bout import Bout
from game.rules.arena.events import Disengaged, Stepped, Stood, Untangled
from game.rules.arena.strikes import provoke
from game.rules.arena.terms import LEGS, Cause, Refusal
from game.rules.arena.wounds import HAZARD_DAMAGE, hurt

_last_asked: tuple[Bout | None, tuple[Tile, ...], Mapping[Tile, Route]] = None, (), {}


def reachable(bout: Bout, via: tuple[Tile, ...] = ()) -> Mapping[Tile, Route]:
    """Every tile that the actor can move to, with the route he would take."""
    # Listing a move, allowing it and making it all ask about the same bout, and hashing one is slow.
    global _last_asked
    asked, waypoints, found = _last_asked
    if asked is not bout or waypoints != via:
        found = _reachable(bout, via)
        _last_asked = bout, via, found
    return found


def _reachable(bout: Bout, via: tuple[Tile, ...]) -> Mapping[Tile, Route]:
    if bout.over or not bout.turn.ap or rooted(bout):
        return {}
    blocked = bout.blocked(but=bout.turn.fighter)
    return routes_via(bout.grid, bout.actor.at, bout.turn.ap, blocked, bout.threats, via)


def walk(scene: Scene, path: tuple[Tile, ...], charging: bool = False) -> bool:
    """Step by step, paying as he goes. False if he was stopped on the way."""
    grid, me, at = scene.bout.grid, scene.me, scene.bout.actor.at
    threatened = {tile for _, tiles in scene.bout.threats for tile in tiles}
    for tile in path:
        if at in threatened:
            provoke(scene)
        if scene.bout.turn.halted or not scene[me].fighting:
            return False
        scene.pay(entry_cost(grid, tile))
        scene.tell(Stepped(me, at := tile, charging))
        if tile in grid.hazards:
            hurt(scene, me, HAZARD_DAMAGE, Cause.HAZARD)
    return True


class Move(Action, frozen=True, gc=False):
    name = "move"
    to: Tile
    via: tuple[Tile, ...] = ()

    def route(self, bout: Bout) -> Route:
        return reachable(bout, self.via).get(self.to, Route())

    def ap(self, bout: Bout) -> int:
        return self.route(bout).ap

    def obstacle(self, bout: Bout) -> Refusal | None:
        return None if self.to in reachable(bout, self.via) else rooted(bout) or Refusal.NO_ROUTE

    def refusal(self, bout: Bout) -> Refusal | None:
        # No route costs more than he has, so there is no need to find it for its price.
        return Refusal.OVER if bout.over else self.obstacle(bout)

    def perform(self, scene: Scene) -> None:
        walk(scene, self.route(scene.bout).path)


class Disengage(Action, frozen=True):
    name = "disengage"
    cost = 2

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        # A man who cannot step may still want to shoot unpunished.
        stuck = man.stats.off_feet if any(weapon.missile for weapon in man.weapons) else rooted(bout)
        if stuck:
            return stuck
        if bout.turn.disengaged:
            return Refusal.TRIED
        return None if provoked(bout.threats, man.at) else Refusal.NOT_THREATENED

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        man = scene.bout.actor
        for foe in provoked(scene.bout.threats, man.at):
            roll = scene.dice.opposed(*contest(man.dexterity + man.stats.slipping, scene[foe].perception))
            scene.tell(Disengaged(scene.me, foe, roll))


class Stand(Action, frozen=True):
    name = "stand"
    cost = 2

    def obstacle(self, bout: Bout) -> Refusal | None:
        man = bout.actor
        if not man.prone:
            return Refusal.NEEDLESS
        return Refusal.LAME if any(man.lost(leg) for leg in LEGS) else man.stats.in_grapple

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        scene.tell(Stood(scene.me))


class Untangle(Action, frozen=True):
    name = "untangle"
    cost = 6

    def obstacle(self, bout: Bout) -> Refusal | None:
        return bout.actor.stats.in_grapple if bout.actor.net else Refusal.NEEDLESS

    def perform(self, scene: Scene) -> None:
        scene.pay(self.cost)
        if net := scene.bout.actor.net:
            scene.tell(Untangled(scene.me, net, cut=True))
