"""What one click would do: a move, an action, or an action with the notching and walking that it needs."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.grid.facing import arc
from game.grid.movement import routes_via
from game.grid.terrain import Tile
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Hostile, arms, usable_arms
from game.rules.arena.blow import FLANK_TO_HIT
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Notch
from game.rules.arena.footwork import Move, reachable
from game.rules.arena.forecast import Provoked, forecast
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.resolve import legal_actions
from game.rules.arena.terms import Refusal, Style
from game.screens.duel.ending_costs import should_step_off

_TOO_FAR = Refusal.OUT_OF_REACH, Refusal.OUT_OF_RANGE, Refusal.NO_LINE, Refusal.NO_RUN
_GOOD = Fraction(1, 3)
"""An attack is worth a reminder when it has this chance of doing harm."""
DEFENCES = Parry(), GiveGround()


class Plan(NamedTuple):
    bout: Bout
    move: Move | None = None
    action: Action | None = None
    refusal: Refusal | None = None
    notch: Notch | None = None
    """It comes first of all, and `bout` is as it leaves things."""

    @property
    def actions(self) -> list[Action]:
        return [action for action in (self.notch, self.move, self.action) if action]

    @property
    def arrived(self) -> Bout:
        """After the move, if nothing stops it."""
        return forecast(self.bout, self.move).then if self.move else self.bout

    @property
    def target(self) -> int | None:
        return self.action.target if isinstance(self.action, Hostile) else self.bout.actor.holding

    @property
    def ap(self) -> int:
        if self.refusal:
            return 0
        steps = (self.notch, self.bout), (self.move, self.bout), (self.action, self.arrived)
        return sum(action.ap(bout) for action, bout in steps if action)

    @property
    def provokes(self) -> tuple[Provoked, ...]:
        on_the_way = forecast(self.bout, self.move).provokes if self.move else ()
        return on_the_way + (forecast(self.arrived, self.action).provokes if self.action else ())


def _notched(bout: Bout) -> Bout | None:
    """None unless he has an arrow to notch, and can."""
    return None if Notch().refusal(bout) else forecast(bout, Notch()).then


@lru_cache(maxsize=4)
def good_attack(bout: Bout) -> Plan | None:
    """The likeliest that he can make where he stands, and that costs him nothing but AP."""

    def harms(plan: Plan) -> Fraction:
        ahead = forecast(plan.bout, plan.actions[-1])
        if ahead.provokes or ahead.odds.counters:
            return Fraction(0)
        return sum(ahead.odds.on(plan.target).damage.values(), Fraction(0))

    safe = Style.BASIC, Style.RESTRAINED
    legal = legal_actions(_notched(bout) or bout)
    attacks = [it for it in legal if isinstance(it, Attack) and it.style in safe]
    # The AP for a punch are the AP for a parry, so a man with a weapon is not asked about his fists.
    if any(weapon.damaging for weapon in usable_arms(bout) if weapon is not bout.unarmed):
        attacks = [it for it in attacks if it.item != bout.unarmed.name]
    plans = (plan_action(bout, attack) for attack in attacks)
    return max((plan for plan in plans if harms(plan) >= _GOOD), key=harms, default=None)


def guard_is_due(bout: Bout) -> bool:
    """He has done his work, and the AP left would still buy a guard, and are not needed for a step."""
    affordable = bout.turn.attacked and any(not it.refusal(bout) for it in DEFENCES)
    return affordable and not good_attack(bout) and not should_step_off(bout)


def plan_move(bout: Bout, to: Tile, via: tuple[Tile, ...]) -> Plan:
    move = Move(to, via)
    return Plan(bout, move, refusal=move.refusal(bout))


@lru_cache(maxsize=256)
def plan_action(bout: Bout, action: Action, via: tuple[Tile, ...] = ()) -> Plan:
    """From where he stands if it can be, or else from the best tile that leaves him the AP."""
    if isinstance(action, Attack) and arms(bout)[action.item].bow and (ready := _notched(bout)):
        return plan_action(ready, action, via)._replace(notch=Notch())
    refusal = action.refusal(bout)
    if not isinstance(action, Hostile) or not (refusal in _TOO_FAR or (via and not refusal)):
        return Plan(bout, action=action, refusal=refusal)
    if action.ap(bout) > bout.turn.ap:
        return Plan(bout, action=action, refusal=Refusal.NO_AP)
    foe, spare = bout.fighters[action.target], bout.turn.ap - action.ap(bout)

    def drawbacks(tile: Tile) -> tuple[bool, int, int]:
        flank = FLANK_TO_HIT.get(arc(foe.at, foe.facing, tile), 0)
        return tile in bout.marked, -flank, abs(tile[0] - foe.at[0]) + abs(tile[1] - foe.at[1])

    safest, blocked = reachable(bout, via), bout.blocked(but=bout.turn.fighter)
    routes = routes_via(bout.grid, bout.actor.at, spare, blocked, bout.threats, via) if safest else {}
    choices = sorted(
        (len(route.provokes), route.hazards, route.ap, drawbacks(tile), tile)
        for tile, route in routes.items()
        if tile in safest
    )
    for *_, tile in choices:
        if action.refusal(bout.with_fighter(bout.turn.fighter, at=tile)) is None:
            # A move takes the safest way. If that is too long, waypoints hold him to the shorter one.
            waypoints = via if safest[tile].ap <= spare else routes[tile].path[:-1]
            plan = Plan(bout, Move(tile, waypoints), action)
            if plan.arrived.actor.fighting:
                return plan
    return Plan(bout, action=action, refusal=refusal or Refusal.NO_ROUTE)
