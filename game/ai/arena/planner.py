"""The opponent: he weighs whole turns, takes the first action of the best, and thinks again."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from game.ai.arena.ground import posts, priced, walk
from game.ai.arena.kit import changes, taking
from game.ai.arena.pairing import Pairing, crippled, form
from game.ai.arena.tactics import Plan, Tactics
from game.ai.arena.volleys import sequels, volleys
from game.ai.arena.wits import CHAMPION, Wits
from game.ai.arena.worth import SCRAPS, grip, punch, share_left, stake, wear
from game.grid.disengage import provoked
from game.grid.prices import Price
from game.grid.terrain import Tile, distance
from game.rules.arena.action import Action
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.equipment import Draw, PickUp
from game.rules.arena.fighter import HEALTH, Fighter
from game.rules.arena.footwork import Disengage, Move, Stand, Untangle
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import LetGo
from game.rules.arena.turns import TURN_AP, EndTurn, Yield

FUSS = 0.1
"""For a change of weapon, so that he does not make one for nothing."""
WORTH_FETCHING = 2.0
WITHIN_GRASP = 4
"""A foe can be counted on to fetch a weapon from this many metres."""
HOPELESS = 5.0
"""He would need this many times as long to win as his foe needs."""


# Bouts from one set-up open alike, and the opening is the slowest part to think through.
@lru_cache(maxsize=1024)
def best_action(bout: Bout, wits: Wits = CHAMPION) -> Action:
    if bout.over:
        raise ValueError("the bout is over")
    for rising in (Untangle(), Stand()):
        if rising.refusal(bout) is None:
            return rising
    ranked = sorted(_plans(bout, wits), key=lambda plan: -plan.worth) if bout.turn.ap else []
    action = next((plan.action for plan in ranked if plan.action.refusal(bout) is None), EndTurn())
    if not isinstance(action, EndTurn):
        return action
    return Yield() if _beaten(bout) else _readying(bout) or action


def _readying(bout: Bout) -> Action | None:
    """AP cannot be saved, so a man with no weapon in hand spends what is left on drawing one."""
    if bout.actor.weapons or bout.actor.grappling:
        return None
    draws = (change for change in changes(bout) if isinstance(change.first, Draw))
    return next((first for first, then in draws if _handier(bout, then.actor)), None)


def _plans(bout: Bout, wits: Wits) -> Iterator[Plan]:
    tiles = posts(bout)
    yield from _armed_so(bout, wits, tiles)
    for first, then in changes(bout):
        gain = _kit_gain(bout, then, wits)
        if first and (gain > 0 or (gain > -WORTH_FETCHING and _handier(bout, then.actor))):
            yield Plan(max(plan.worth for plan in _armed_so(then, wits, tiles)) + gain - FUSS, first)
    yield from _errands(bout, wits)
    if (held := bout.actor.holding) is not None:
        freed = forecast(bout, LetGo()).then
        regained = stake(bout.fighters[held].health) * (1 / grip(bout.fighters[held]) - 1)
        yield Plan(max(plan.worth for plan in _plans(freed, wits)) - regained, LetGo())


def _armed_so(bout: Bout, wits: Wits, tiles: Mapping[Tile, Price]) -> Iterator[Plan]:
    tactics = Tactics(bout, wits)
    yield from tactics.plans(tiles)
    if bout.turn.ap > Disengage.cost and Disengage().refusal(bout) is None:
        tries = sequels(bout, Disengage())
        slip = sum(chance for then, chance in tries if not provoked(then.threats, bout.actor.at))
        yield Plan(max(plan.worth for plan in tactics.disengaging(slip).plans(tiles)) - FUSS, Disengage())


def _errands(bout: Bout, wits: Wits) -> Iterator[Plan]:
    """Going after something on the sand that he would fight better with."""
    man = bout.actor
    for lying in bout.sand:
        beside = bout.with_fighter(bout.turn.fighter, at=lying.at).with_turn(ap=TURN_AP)
        ways = [
            (_kit_gain(bout, then, wits), then)
            for _, then in taking(beside, PickUp(lying.item.name, lying.at))
        ]
        gain, then = max(ways, key=lambda way: way[0], default=(0.0, beside))
        if gain < WORTH_FETCHING or not (routes := priced(bout)):
            continue
        tactics = Tactics(bout, wits)
        short = {tile: max(0, walk(bout.grid, tile, lying.at) - 1) for tile in (man.at, *routes)}
        tile = min(routes, key=lambda it: (short[it], tactics.price(routes[it])))
        if short[tile] < min(short[man.at], TURN_AP):
            in_time = not short[tile] and routes[tile].ap + TURN_AP - then.turn.ap <= bout.turn.ap
            there = tactics.outlook.at(tile, frozenset()) - tactics.outlook.idling(tile)
            yield Plan(gain * (1 if in_time else 0.5) + there - tactics.price(routes[tile]), Move(tile))


def _against_him(bout: Bout) -> tuple[Fighter, Pairing]:
    """The nearest foe, and that foe's pairing with the actor."""
    foes = (bout.fighters[foe] for foe in bout.foes(bout.turn.fighter))
    foe = min(foes, key=lambda it: distance(it.at, bout.actor.at))
    return foe, Pairing(form(foe), form(bout.actor), bout.unarmed)


def _kit_gain(bout: Bout, then: Bout, wits: Wits) -> float:
    """What the change does for him over the rest of the bout, and what it denies the foe."""
    foe, pairing = _against_him(bout)
    gain = stake(bout.actor.health) * (share_left(pairing, form(then.actor)) - 1)
    if wits.anatomy and then.sand != bout.sand:
        before, after = (_rearmed_share(pairing.reversed, foe, it.sand) for it in (bout, then))
        gain += stake(foe.health) * (1 - after / before)
    return gain


def _rearmed_share(pairing: Pairing, foe: Fighter, sand: tuple[Lying, ...]) -> float:
    """What he would be worth with the pick of the weapons near him."""
    near = tuple(lying.item for lying in sand if distance(lying.at, foe.at) <= WITHIN_GRASP)
    return share_left(pairing, form(replace(foe, belt=foe.belt + near)))


def _handier(bout: Bout, rearmed: Fighter) -> bool:
    """Whether he could do more with it in hand: from where he is, or face to face."""
    foe, pairing = _against_him(bout)
    now = replace(pairing.reversed, metres=distance(bout.actor.at, foe.at))

    def best(pairing: Pairing) -> float:
        return max((volley.worth for volley in volleys(pairing, foe.health)), default=0.0)

    return any(best(replace(it, man=form(rearmed))) > best(it) + FUSS for it in (now, replace(now, metres=1)))


def _beaten(bout: Bout) -> bool:
    """The crowd is kinder to a man who yields than to one who drops."""
    man = bout.actor
    if not man.quarter:
        return False
    if not forecast(bout, EndTurn()).then.actor.fighting:
        return True
    alone = sum(other.fighting and other.side == man.side for other in bout.fighters) == 1
    if not alone or man.health > HEALTH // 2:
        return False
    foe, pairing = _against_him(bout)
    if not crippled(man) and punch(pairing.reversed) > SCRAPS:
        return False
    return foe.health / wear(pairing.reversed) > HOPELESS * man.health / wear(pairing)
