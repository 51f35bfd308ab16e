"""Whether a bout's replay holds together."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.grid.facing import DIRECTIONS
from game.grid.terrain import TERRAIN_OF, distance
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.content import LARGEST_SIDE
from game.rules.arena.fighter import BELT_PLACES, Fighter
from game.rules.arena.gear import Armour, Shield, Weapon
from game.rules.arena.match import Setup
from game.rules.arena.trait import Carrier, carried_by
from game.rules.arena.wound_table import WoundRow
from game.rules.dice import Roll
from game.storage.bouts import LARGEST_GRID
from game.storage.replays.replay import BoutReplay
from game.storage.replays.vetting import at, require, require_text, vet_recording

MOST_EVENTS = 50_000
_LARGEST_NUMBER = 2_000
_LONGEST_LIST = 64
_ROLES = "fighter", "foe", "holder", "held"
_CARRIERS: dict[type[Struct], Carrier] = {
    Weapon: Carrier.WEAPON,
    Shield: Carrier.SHIELD,
    Armour: Carrier.ARMOUR,
    Fighter: Carrier.TYPE,
    WoundRow: Carrier.WOUND,
}


def vet_bout(replay: BoutReplay) -> None:
    with at("the set-up"):
        vet_recording(replay, len(replay.setup.fighters), replay.map or "")
        vet_setup(replay.setup)
    require(replay.steps and all(replay.steps), "a step is missing")
    require(sum(map(len, replay.steps)) <= MOST_EVENTS, f"it has more than {MOST_EVENTS:,} events")
    bout = replay.setup.bout
    for number, step in enumerate(replay.steps):
        with at(f"step {number}"):
            if bout.over:
                asked = isinstance(replay.steps[number - 1][-1], e.Asked)
                answered = all(isinstance(it, e.Pleaded | e.Judged | e.Asked) for it in step)
                require(asked and answered, "the bout is already over")
            began_in = bout.round
            for event in step:
                vet_figures(event)
                _vet_event(bout, event)
                bout = event.apply(bout)
                _vet_places(bout)
            require(number or not bout.over, "the bout is over before it begins")
            require(bout.round - began_in <= 1, "a round is skipped")
            _vet_decision(bout)


def vet_figures(value: object) -> None:
    """Every number, word and list inside it."""
    match value:
        case int():
            require(abs(value) <= _LARGEST_NUMBER, "a number is out of range")
        case str():
            require_text(value)
        case Roll(rolled, need, sides) if not (1 <= rolled <= sides and 0 <= need <= sides):
            require(False, "a die shows a face that it has not got")
        case Weapon(damage=(low, high)) if low > high:
            require(False, "a weapon's damage runs backwards")
        case e.GroundChanged():
            # Any number of trapdoors may shut at once. Its tiles are vetted against the grid.
            pass
        case Struct():
            if type(value) in _CARRIERS:
                _vet_traits(value)
            vet_figures(astuple(value))
        case tuple():
            require(len(value) <= _LONGEST_LIST, "a list is too long")
            for part in value:
                vet_figures(part)


def _vet_traits(value: Any) -> None:
    """Each is one that the rules know on such a thing. Its figure may be one that today's files refuse."""
    for name, figure in value.light + value.grave if isinstance(value, WoundRow) else value.traits:
        require(name in carried_by(_CARRIERS[type(value)]) and figure >= 0, "a trait is unknown")


def vet_setup(setup: Setup) -> None:
    rows = setup.grid.rows
    require(0 < len(rows) <= LARGEST_GRID and len(rows[0]) <= LARGEST_GRID, "the grid's size is impossible")
    require(
        all(len(row) == len(rows[0]) and set(row) <= TERRAIN_OF.keys() for row in rows), "the grid is torn"
    )
    vet_figures((setup.unarmed, setup.fighters, setup.sand))
    sides = [man.side for man in setup.fighters]
    require(
        set(sides) == {1, 2} and max(map(sides.count, (1, 2))) <= LARGEST_SIDE, "the sides are impossible"
    )
    for man in setup.fighters:
        fit = man.health > 0 if man.fighting else setup.moment
        require(fit and min(man.attributes) > 0, "a fighter is unfit to begin")
        require(0 <= man.health <= man.full_health, "a man's health is out of range")
        require(man.facing in (None, *DIRECTIONS), "a man faces no way that there is")
    _vet_places(setup.bout)
    _vet_holds(setup.fighters)
    if moment := setup.moment:
        vet_figures(moment)
        turn, men = moment.turn, set(range(len(sides)))
        require(
            len(moment.brought) == len(men) and {turn.fighter, *turn.passed} <= men, "a fighter is unknown"
        )
        require(moment.round > 0 and 0 <= turn.ap <= _LONGEST_LIST, "the round or the AP are out of range")
        _vet_event(setup.bout, e.Ordered(moment.order))
        _vet_event(setup.bout, e.Marked(moment.marked))


def _vet_event(bout: Bout, event: e.Event) -> None:
    men = [getattr(event, role) for role in _ROLES if hasattr(event, role)]
    if isinstance(event, e.Struck):
        men = [event.blow.attacker, event.blow.target]
    require(all(who in range(len(bout.fighters)) for who in men), "a fighter is unknown")
    if isinstance(event, e.Asked | e.Pleaded):
        # A victor may be standing over the man whom he beat.
        victor, beaten = (bout.fighters[who] for who in men)
        won = bout.over and victor.fighting and victor.side == bout.winner != beaten.side
        require(won and not beaten.fighting and beaten.spared is None, "a say is out of place")
        return
    require(len({bout.fighters[who].at for who in men}) == len(men), "two men stand on one tile")
    match event:
        case e.Ordered(order):
            require(sorted(order) == list(range(len(bout.fighters))), "the order of turns is impossible")
        case e.TurnBegan(_, number, ap):
            require(number - bout.round in (0, 1) and number > 0, "a round is out of turn")
            require(0 <= ap <= _LONGEST_LIST, "the AP are out of range")
        case e.Paid(left):
            require(0 <= left <= bout.turn.ap, "the AP are out of range")
        case e.Ended(winner):
            require(winner in (None, 1, 2), "the winner is unknown")
        case e.Pushed(_, path):
            require(all(tile in bout.grid for tile in path), "a man is pushed off the grid")
        case e.Turned(_, facing):
            require(facing in DIRECTIONS, "a man faces no way that there is")
        case e.GaveGround(_, path):
            require(path and all(tile in bout.grid for tile in path), "a man gives ground off the grid")
        case e.Slammed(who, into):
            require(distance(bout.fighters[who].at, into) <= 1, "a man is slammed into what is not there")
        case e.Marked(tiles):
            require(all(bout.grid[tile].walkable for tile in tiles), "a mark is off the floor")
        case e.GroundChanged(fixtures):
            require(all(bout.grid[tile].walkable for tile, _ in fixtures), "the ground changes off the floor")
        case e.Hurt(who, _, change, health) | e.Rallied(who, change, health):
            require(change >= 0, "damage heals, or a second wind hurts")
            require(0 <= health <= bout.fighters[who].full_health, "a man's health is out of range")
        case e.Gifted(who, _, None):
            require(len(bout.fighters[who].belt) < BELT_PLACES, "a belt is overfull")
        case e.Sheathed(who, hand):
            man = bout.fighters[who]
            require(man.held(hand) and len(man.belt) < BELT_PLACES, "nothing can be put away")
        case e.Drew(_, place) | e.PickedUp(_, place):
            require(place >= 0, "something is taken from nowhere")


def _vet_places(bout: Bout) -> None:
    require(all(bout.grid[man.at].walkable for man in bout.fighters), "a man is off the floor")
    require(len(bout.sand) <= _LONGEST_LIST, "too much lies on the sand")


def _vet_holds(men: tuple[Fighter, ...]) -> None:
    holds = {(who, man.holding) for who, man in enumerate(men) if man.holding is not None}
    held = {(man.held_by, who) for who, man in enumerate(men) if man.held_by is not None}
    require(holds == held and all(a != b for a, b in holds), "a hold has only one end")


def _vet_decision(bout: Bout) -> None:
    """What the rules take for granted, since a player may take over here."""
    require(bout.order and bout.round, "the bout has not been opened")
    _vet_holds(bout.fighters)
    if not bout.over:
        fighting = [man for man in bout.fighters if man.fighting]
        require(bout.actor.fighting and bout.foes(bout.turn.fighter), "nobody is left to fight")
        require(len(bout.blocked()) == len(fighting), "two men stand on one tile")
        require(all(man.health > 0 for man in fighting), "a man fights on with no health")
