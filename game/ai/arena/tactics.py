"""Where to go and what to strike, with what a man has in his hands now."""

from collections.abc import Iterator, Mapping
from copy import copy
from math import inf
from typing import NamedTuple

from game.ai.arena.ground import at_a_brink, view
from game.ai.arena.outlook import Outlook, exposure
from game.ai.arena.pairing import Pairing, form
from game.ai.arena.race import Race, race
from game.ai.arena.volleys import Volley, aimed, free_swing, sequels, swing, volleys
from game.ai.arena.wits import Wits
from game.ai.arena.worth import stake
from game.grid.disengage import provoked
from game.grid.movement import CHARGE_METRES
from game.grid.prices import Price
from game.grid.sight import has_cover
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Push, arms
from game.rules.arena.blow import STYLES
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.strikes import exposure_styles
from game.rules.arena.terms import Style
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import HAZARD_DAMAGE

EFFORT = 0.01
"""For each AP walked, so that he does not wander."""
SETTING_OFF, DITHERING = 0.2, 1.5
"""For any move, and for a second one with no attack on either side of it."""


class Plan(NamedTuple):
    """The rest of a turn. Only its first action is kept, because he thinks again after each."""

    worth: float
    first: Action
    target: int | None = None

    @property
    def action(self) -> Action:
        return self.first if self.target is None else aimed(self.first, self.target)


class Tactics:
    def __init__(self, bout: Bout, wits: Wits) -> None:
        self.outlook = Outlook(bout, wits)
        self._bout, self._wits = bout, wits
        self._man, self._form = bout.actor, form(bout.actor)
        self._threats = bout.threats
        self._slipped: dict[int, float] = {}
        self._foes = {foe: bout.fighters[foe] for foe in bout.foes(bout.turn.fighter)}
        self._race = self._duel_race() if wits.nerve else None
        self._range = max((weapon.range or weapon.reach for weapon in self._man.weapons), default=1)
        self._others = bout.blocked(but=bout.turn.fighter)
        friends = (who for who, man in enumerate(bout.fighters) if man.side == self._man.side)
        self._flanked = {
            tile for who in friends if who != bout.turn.fighter for tile in bout.threatened_by(who)
        }

    def plans(self, posts: Mapping[Tile, Price]) -> Iterator[Plan]:
        turn = self._bout.turn
        from_here = self._volleys(self._man.at, turn.ap)
        dithering = DITHERING * (self._man.at != turn.start and not turn.attacked)
        for tile, route in posts.items():
            left = turn.ap - route.ap
            if left < 0:
                continue
            price = self.price(route) + SETTING_OFF * bool(route.ap)
            rest = self.outlook.at(tile, frozenset()) - self.outlook.idling(tile) - price
            yield Plan(rest - dithering, Move(tile)) if route.ap else Plan(rest, EndTurn())
            for plan in self._from(tile, left, route.provokes):
                yield Plan(plan.worth - price, Move(tile)) if route.ap else plan
            if route.ap:
                # The step away provokes everyone whom a shot from here would.
                for target, volley in from_here:
                    if volley.ap <= left and volley.first:
                        yield Plan(self.outlook.after(tile, target, volley) - price, volley.first, target)

    def disengaging(self, slip: float) -> "Tactics":
        """After he has paid to disengage, with this chance of slipping those who threaten him."""
        after = copy(self)
        after._bout = self._bout.with_turn(ap=self._bout.turn.ap - Disengage.cost)
        after._slipped = dict.fromkeys(provoked(self._threats, self._man.at), slip)
        return after

    def price(self, route: Price) -> float:
        """What the walk itself costs him."""
        burns = HAZARD_DAMAGE * route.hazards
        if burns >= self._man.health:
            return inf
        return burns + EFFORT * route.ap + sum(self._free_attack(foe) for foe in sorted(route.provokes))

    def _from(self, tile: Tile, ap: int, passed: frozenset[int]) -> Iterator[Plan]:
        yield from self._strikes(tile, ap, passed)
        for target, foe in self._foes.items():
            metres = distance(tile, foe.at)
            if metres == 1 and ap >= Push.cost and self._worth_a_push(tile, foe):
                yield from self._pushes(tile, ap, passed, target)
            elif 0 < metres - CHARGE_METRES <= self._man.threat:
                yield from self._charges(tile, ap, passed, target)

    def _strikes(
        self, tile: Tile, ap: int, passed: frozenset[int], styles: frozenset[Style] = frozenset()
    ) -> Iterator[Plan]:
        for target, volley in self._volleys(tile, ap):
            gain = self.outlook.after(tile, target, volley, styles)
            if volley.shoots:
                gain -= sum(
                    self._free_attack(foe) for foe in provoked(self._threats, tile) if foe not in passed
                )
            yield Plan(gain, volley.first or EndTurn(), target)

    def _charges(self, tile: Tile, ap: int, passed: frozenset[int], target: int) -> Iterator[Plan]:
        styles = exposure_styles(Style.CHARGE)
        for weapon in arms(self._bout).values():
            left = ap - weapon.ap - STYLES[Style.CHARGE].ap
            if left < 0 or weapon.missile or self._man.lame:
                continue
            charge, bout = Attack(target, weapon.name, Style.CHARGE), self._moved(tile, ap, passed)
            if run := charge.run(bout):
                met = {foe for step in (tile, *run[:-1]) for foe in provoked(self._threats, step)} - passed
                pairing = self._pairing(run[-1], target)
                gain = swing(pairing, self._foes[target].health, weapon, Style.CHARGE)
                gain -= self.price(Price(provokes=frozenset(met)))
                after = [plan.worth for plan in self._strikes(run[-1], left, passed | met, styles)]
                yield Plan(gain + max([self.outlook.at(run[-1], styles), *after]), charge)

    def _pushes(self, tile: Tile, ap: int, passed: frozenset[int], target: int) -> Iterator[Plan]:
        """A push changes the ground, so each way that it can fall is thought through afresh."""
        push, bout = Push(target), self._moved(tile, ap, passed)
        if push.refusal(bout):
            return
        before = max(
            (
                volley
                for aim, volley in self._volleys(tile, ap - Push.cost)
                if not volley.shoots and aim == target
            ),
            key=lambda volley: volley.worth,
            default=Volley(),
        )
        push_first, push_last = 0.0, before.worth
        for then, chance in sequels(bout, push):
            after = Tactics(then, self._wits)
            burnt = stake(self._foes[target].health) - stake(then.fighters[target].health)
            plans = list(after._strikes(tile, then.turn.ap, passed))
            if self._wits.footwork and then.fighters[target].fighting:
                plans += after._charges(tile, then.turn.ap, passed, target)
            onward = [plan.worth for plan in plans]
            push_first += chance * (burnt + max([after.outlook.at(tile, frozenset()), *onward]))
            push_last += chance * (burnt + after.outlook.at(tile, before.styles))
        yield Plan(push_first, push)
        if before.first:
            yield Plan(push_last, before.first, target)

    def _worth_a_push(self, tile: Tile, foe: Fighter) -> bool:
        if self._wits.footwork or (tile == self._man.at and foe.holding is not None):
            return True
        return at_a_brink(self._bout.grid, tile, foe.at, self._others)

    def _volleys(self, tile: Tile, ap: int) -> list[tuple[int, Volley]]:
        return [
            (target, volley)
            for target, foe in self._foes.items()
            if distance(tile, foe.at) <= self._range and view(self._bout.grid, tile, foe.at)[0]
            for volley in volleys(self._pairing(tile, target), foe.health, self._race)
            if volley.ap <= ap
        ]

    def _duel_race(self) -> Race | None:
        """A fight of more than two is no plain race."""
        if len(self._foes) != 1 or sum(man.fighting for man in self._bout.fighters) != 2:
            return None
        (foe,) = self._foes.values()
        pairing = Pairing(self._form, form(foe), self._bout.unarmed, anatomy=self._wits.anatomy)
        return race(pairing, self._man.health, foe.health)

    def _pairing(self, tile: Tile, target: int) -> Pairing:
        bout, foe = self._bout, self._foes[target]
        metres = distance(tile, foe.at)
        cover = metres > 1 and has_cover(bout.grid, tile, foe.at, self._others)
        flanked = foe.at in self._flanked
        return Pairing(
            self._form, form(foe), bout.unarmed, metres, foe.exposure, cover, flanked, self._wits.anatomy
        )

    def _free_attack(self, foe: int) -> float:
        if not self._wits.caution:
            return 0.0
        pairing = Pairing(
            form(self._foes[foe]),
            self._form,
            self._bout.unarmed,
            1,
            exposure(self._man.styles),
            anatomy=self._wits.anatomy,
        )
        return free_swing(pairing, self._man.health) * (1 - self._slipped.get(foe, 0.0))

    def _moved(self, tile: Tile, ap: int, passed: frozenset[int]) -> Bout:
        turn = self._bout.turn
        return self._bout.with_fighter(turn.fighter, at=tile).with_turn(ap=ap, passed=turn.passed | passed)
