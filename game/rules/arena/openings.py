"""How the actor could get at one foe with the AP that he has. Each way is found by rehearsing it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import dist

from msgspec import Struct

from game.grid.facing import Arc, arc
from game.grid.movement import CHARGE_METRES, Route
from game.grid.reach import within_reach
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action, Scene
from game.rules.arena.attacks import Attack, Push, out_of_reach, styles_of, usable_arms
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Slam
from game.rules.arena.equipment import Draw, Notch, PickUp
from game.rules.arena.events import Event, GaveGround, Hurt, Slammed, Struck
from game.rules.arena.footwork import Disengage, Move, reachable
from game.rules.arena.forecast import FailingDice, forecast
from game.rules.arena.gear import Weapon
from game.rules.arena.shoves import shove
from game.rules.arena.terms import Purpose, Style

_STYLES = Style.BASIC, Style.AGGRESSIVE, Style.RESTRAINED


class Opening(Struct, frozen=True):
    """One blow, and the way to it. It supposes that any free attack on the way misses."""

    first: tuple[Action, ...]
    """What he does to get up, get loose, arm himself and come near."""
    action: Attack | Push
    blow: Blow
    free_attack: Blow | None
    """That he gives his target on the way."""
    riposte: Blow | None
    """That answers it if it misses."""
    retreat: Tile | None
    """Where the target then gives ground to."""
    before: Bout
    after: Bout
    """If it misses."""

    @property
    def damage(self) -> list[int]:
        """For each face of its die."""
        force = self.blow.force
        if force is None or isinstance(self.action, Push):
            return []
        return [force.past_defence(rolled) for rolled in range(force.low, force.high + 1)]

    @property
    def worth(self) -> float:
        """Its mean damage, misses included."""
        return self.blow.chance * sum(self.damage) / (100 * len(self.damage) or 1)

    @property
    def slams(self) -> dict[Slam, Fraction]:
        return forecast(self.before, self.action).odds.on(self.action.target).slams


class Openings(Struct, frozen=True):
    """The best of each kind. One that gives no free attack comes before one that does."""

    front: Opening | None = None
    flank: Opening | None = None
    charge: Opening | None = None
    net: Opening | None = None
    slam: Opening | None = None
    every: tuple[Opening, ...] = ()

    @property
    def best(self) -> Opening | None:
        return _best(it for it in (self.front, self.flank, self.charge) if it)

    def like(self, other: Opening) -> Opening | None:
        """The same blow from the same quarter, to tell what a change has done to it."""
        same = (it for it in self.every if (it.action, it.blow.arc) == (other.action, other.blow.arc))
        return _best(same)


def _best(found: Iterable[Opening]) -> Opening | None:
    return max(found, key=lambda it: (not it.free_attack, it.worth, it.blow.chance), default=None)


@lru_cache(maxsize=256)
def openings(bout: Bout, target: int, moving: bool = True) -> Openings:
    """Without `moving` he takes no step but those of a charge."""
    every: list[Opening] = []
    shoves: list[Opening] = []
    for first, ready in _readied(bout):
        ways = _Ways(ready, target, first, moving)
        # Fists count only for a man who has no better blow.
        for weapon in usable_arms(ready):
            if weapon is not ready.unarmed or not any(it.damage for it in every):
                every += ways.attacks(weapon)
                shoves += ways.drives(weapon)
        shoves += ways.pushes()
    charges = [it for it in every if it.blow.style is Style.CHARGE]
    blows = [it for it in every if it.damage and it.blow.style is not Style.CHARGE]
    shoves += [
        it for it in charges if at_his_back(it.after.with_fighter(target, at=_at(bout, target)), target)
    ]
    return Openings(
        _best(it for it in blows if it.blow.arc is Arc.FRONT),
        _best(it for it in blows if it.blow.arc is not Arc.FRONT),
        _best(charges),
        _best(it for it in every if it.blow.purpose is Purpose.NET),
        max((it for it in shoves if it.slams), key=_slam_rank, default=None),
        tuple(every),
    )


def _at(bout: Bout, who: int) -> Tile:
    return bout.fighters[who].at


def _slam_rank(opening: Opening) -> tuple[bool, Fraction]:
    return not opening.free_attack, sum(
        (it.damage * share for it, share in opening.slams.items()), Fraction(0)
    )


def blows_in_a_row(bout: Bout, target: int, item: str) -> int:
    """How many basic attacks with that weapon he has the AP for, following his man if he must."""
    attack = Attack(target, item)
    found = [
        opening
        for first, ready in _readied(bout)
        for weapon in usable_arms(ready)
        if weapon.name == item
        for opening in _Ways(ready, target, first, moving=True).from_each_quarter(weapon, attack)
    ]
    cheapest = max(found, key=lambda it: (not it.free_attack, it.after.turn.ap), default=None)
    return 1 + blows_in_a_row(cheapest.after, target, item) if cheapest else 0


def chance_to_slip(bout: Bout, opening: Opening) -> Fraction | None:
    """Of disengaging before it, if he has the AP for both."""
    slip = Disengage()
    if not opening.free_attack or slip.refusal(bout) or slip.ap(bout) > opening.after.turn.ap:
        return None
    return forecast(bout, slip).odds.chance


def at_his_back(bout: Bout, who: int) -> Slam | None:
    """What he would be slammed into, were the actor to send him back a metre."""
    scene = _rehearsal(bout)
    shove(scene, who, 1)
    into = next((event.into for event in scene.events if isinstance(event, Slammed)), None)
    hurt = next((event for event in scene.events if isinstance(event, Hurt)), None)
    return Slam(into, hurt.cause, hurt.damage) if into and hurt else None


def flanks(bout: Bout, target: int, metres: int) -> dict[Tile, Arc]:
    """The free tiles within that reach of a man from which a blow would take him in the side or the rear."""
    foe, taken = bout.fighters[target], bout.blocked(but=bout.turn.fighter)
    near = (
        it for it in within_reach(bout.grid, foe.at, metres) if bout.grid[it].walkable and it not in taken
    )
    return {tile: side for tile in near if (side := arc(foe.at, foe.facing, tile)) is not Arc.FRONT}


def _rehearsal(bout: Bout, action: Action | None = None) -> Scene:
    scene = Scene(bout, FailingDice())
    if action:
        action.perform(scene)
    return scene


def _readied(bout: Bout) -> list[tuple[tuple[Action, ...], Bout]]:
    """As he is, and after each run of the things that may have to come before a blow."""
    found: dict[Bout, tuple[Action, ...]] = {bout: ()}
    waiting = [bout]
    for now in waiting:
        man = now.actor
        steps: list[Action] = [Notch(), *(it.remedy for it in man.stats.conditions if it.remedy)]
        if not any(weapon.damaging and weapon.arrows != 0 for weapon in man.weapons):
            steps += [*(Draw(item.name) for item in man.belt), *PickUp.choices(now)]
        for step in steps:
            if not step.refusal(now) and (then := _rehearsal(now, step).bout) not in found:
                found[then] = (*found[now], step)
                waiting.append(then)
    return [(first, ready) for ready, first in found.items()]


class _Ways:
    """From one state of readiness."""

    def __init__(self, bout: Bout, target: int, first: tuple[Action, ...], moving: bool) -> None:
        self._bout, self._target, self._first, self._moving = bout, target, first, moving
        self._walks: dict[Tile, Scene] = {}
        self._stands: dict[Weapon, list[tuple[Tile, int]]] = {}

    def attacks(self, weapon: Weapon) -> Iterator[Opening]:
        for style in styles_of(weapon):
            attack = Attack(self._target, weapon.name, style)
            if style in _STYLES:
                yield from self.from_each_quarter(weapon, attack)
            elif style is Style.CHARGE:
                yield from self._charges(weapon, attack)

    def from_each_quarter(self, weapon: Weapon, attack: Attack) -> Iterator[Opening]:
        foe, seen = self._bout.fighters[self._target], set[Arc]()
        for tile in self._affordable(weapon, attack):
            side = arc(foe.at, foe.facing, tile)
            if side not in seen and (opening := self._from(tile, attack)):
                seen.add(side)
                yield opening

    def drives(self, weapon: Weapon) -> Iterator[Opening]:
        """From the safest tile that has each kind of thing behind the target."""
        seen = set[int]()
        for tile, _ in [] if weapon.missile else self._stands_for(weapon):
            there = self._bout.with_fighter(self._bout.turn.fighter, at=tile)
            if (slam := at_his_back(there, self._target)) and slam.damage not in seen:
                tries = (self._from(tile, Attack(self._target, weapon.name, style)) for style in _STYLES[:2])
                for opening in filter(None, tries):
                    seen.add(slam.damage)
                    yield opening

    def pushes(self) -> Iterator[Opening]:
        push = Push(self._target)
        return filter(None, (self._from(tile, push) for tile in self._affordable(self._bout.unarmed, push)))

    def _charges(self, weapon: Weapon, charge: Attack) -> Iterator[Opening]:
        """From where he stands, or after walking up to where the run starts."""
        bout, there = self._bout, _at(self._bout, self._target)
        if opening := self._from(bout.actor.at, charge):
            yield opening
        elif self._moving and distance(bout.actor.at, there) > weapon.reach + CHARGE_METRES:
            spare, me = bout.turn.ap - charge.ap(bout), bout.turn.fighter
            starts = (it for it in self._near(spare) if distance(it, there) <= weapon.reach + CHARGE_METRES)
            runs = (it for it in starts if not charge.obstacle(bout.with_fighter(me, at=it)))
            yield from islice(filter(None, (self._from(tile, charge) for tile in runs)), 1)

    def _near(self, ap: int) -> list[Tile]:
        """Tiles that he may reach with so many AP, the nearest first. No route is searched for."""
        at, there = self._bout.actor.at, _at(self._bout, self._target)
        tiles = (it for it in reachable(self._bout) if distance(at, it) <= ap)
        return sorted(tiles, key=lambda it: (distance(at, it), dist(there, it)))

    def _affordable(self, weapon: Weapon, action: Action) -> list[Tile]:
        spare = self._bout.turn.ap - action.ap(self._bout)
        return [tile for tile, ap in self._stands_for(weapon) if ap <= spare]

    def _stands_for(self, weapon: Weapon) -> list[tuple[Tile, int]]:
        """Where he could use it from, with the AP to get there: the safest first, then the cheapest."""
        if weapon not in self._stands:
            bout = self._bout
            routes = {bout.actor.at: Route()}
            if self._moving:
                routes |= {tile: reachable(bout)[tile] for tile in self._vantages(weapon)}
            ranked = sorted(routes.items(), key=lambda it: (len(it[1].provokes), it[1].hazards, it[1].ap))
            self._stands[weapon] = [(tile, route.ap) for tile, route in ranked if self._reaches(tile, weapon)]
        return self._stands[weapon]

    def _vantages(self, weapon: Weapon) -> list[Tile]:
        bout, foe = self._bout, self._bout.fighters[self._target]
        near = self._near(bout.turn.ap - min(weapon.ap, Push.cost))
        if not weapon.missile:
            return [tile for tile in near if distance(tile, foe.at) <= weapon.reach]
        # A missile could be loosed from hundreds of tiles, so the nearest in each quarter stands for them.
        found: dict[Arc, Tile] = {}
        for tile in near:
            if (side := arc(foe.at, foe.facing, tile)) not in found and self._reaches(tile, weapon):
                found[side] = tile
        return list(found.values())

    def _reaches(self, tile: Tile, weapon: Weapon) -> bool:
        there = self._bout.with_fighter(self._bout.turn.fighter, at=tile)
        return out_of_reach(there, self._target, weapon) is None

    def _from(self, tile: Tile, action: Attack | Push) -> Opening | None:
        move = None if tile == self._bout.actor.at else Move(tile)
        if tile not in self._walks:
            self._walks[tile] = _rehearsal(self._bout, move)
        walk = self._walks[tile]
        if not walk.bout.actor.fighting or action.refusal(walk.bout):
            return None
        scene = _rehearsal(walk.bout, action)
        events = walk.events + scene.events
        blow = next(_blows_by(events, scene.me))
        answers = {it.purpose: it for it in _blows_by(events, self._target)}
        return Opening(
            (*self._first, move) if move else self._first,
            action,
            blow,
            answers.get(Purpose.FREE),
            answers.get(Purpose.RIPOSTE),
            next((event.path[-1] for event in events if isinstance(event, GaveGround)), None),
            walk.bout,
            scene.bout,
        )


def _blows_by(events: list[Event], who: int) -> Iterator[Blow]:
    return (event.blow for event in events if isinstance(event, Struck) and event.blow.attacker == who)
