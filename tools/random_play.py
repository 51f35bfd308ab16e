"""Play random bouts, checking after every action what must always be true.

python -m tools.random_play [-n 2000] [--seed 0]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import product
from operator import or_
from random import Random

import msgspec

from game.grid.facing import DIRECTIONS, Arc
from game.grid.terrain import Fixture, Grid, Terrain, distance
from game.rules.arena import events as e
from game.rules.arena.action import Action
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Attack, Expose, Push
from game.rules.arena.bout import Bout
from game.rules.arena.content import LARGEST_SIDE, Content
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.events import Event, after
from game.rules.arena.fighter import BELT_PLACES, Fighter
from game.rules.arena.footwork import Disengage, Move, Stand, Untangle
from game.rules.arena.forecast import forecast
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, LetGo, Throw
from game.rules.arena.guards import GUARDS, GiveGround, Parry, Taunt
from game.rules.arena.match import Match, Setup
from game.rules.arena.resolve import legal_actions, resolve
from game.rules.arena.terms import LEGS, OUT_OF_TURN, Fate, Guard, Hand, Part, Plea, Purpose, Style
from game.rules.arena.turns import TURN_AP, EndTurn, Yield
from game.rules.arena.victory import LAST_ROUND
from game.rules.dice import SeededDice
from game.storage.content import load_content
from game.storage.replays.replay import of_bout
from game.storage.replays.vetting_bouts import vet_bout

# Even odds would end most bouts in an early yield, or spend them dropping things.
WEIGHTS: dict[type[Action], float] = {
    Move: 6,
    Attack: 12,
    Push: 2,
    Expose: 6,
    Grapple: 12,
    BreakBone: 12,
    Choke: 12,
    Gouge: 6,
    Throw: 6,
    LetGo: 0.03,
    Disengage: 1,
    Stand: 12,
    Untangle: 12,
    Notch: 12,
    Draw: 2,
    PickUp: 2,
    Sheathe: 0.3,
    Drop: 0.3,
    SecondWind: 12,
    CallForWeapon: 6,
    Parry: 1,
    GiveGround: 0.6,
    Taunt: 0.6,
    EndTurn: 0.3,
    Yield: 0.01,
}
EVENTS = Event.__subclasses__()
KINDS = (*(action.name for action in WEIGHTS), *(event.__name__ for event in EVENTS))
AUDIT_EVERY = 60
"""Decisions between audits, on average. An audit is slow."""
MOST_DECISIONS = 5000

_DECODER = msgspec.json.Decoder(tuple[Setup, list[reduce(or_, EVENTS)]])  # type: ignore[misc]


def random_setup(content: Content, chance: Random) -> Setup:
    width, height = chance.randint(5, 8), chance.randint(4, 6)
    sides = [side for side in (1, 2) for _ in range(chance.randint(1, LARGEST_SIDE))]
    places = chance.sample(list(product(range(width), range(height))), len(sides))
    symbols = "#=~^!" + chance.choice(("", "__%", "*", "_*")) + "." * 20
    rows = tuple(
        "".join("." if (x, y) in places else chance.choice(symbols) for x in range(width))
        for y in range(height)
    )
    kinds = chance.choices(list(content.types.values()), k=len(sides))
    fighters = tuple(
        content.equip(f"{kind.name} {who}", side, at, kind.name, kind.build)
        for who, (side, at, kind) in enumerate(zip(sides, places, kinds, strict=True))
    )
    return Setup(Grid(rows), content.unarmed, fighters)


def choose(legal: list[Action], chance: Random) -> Action:
    """A kind of action first, or the many moves would drown the rest."""
    by_kind = defaultdict(list)
    for action in legal:
        by_kind[type(action)].append(action)
    (kind,) = chance.choices(list(by_kind), [WEIGHTS[kind] for kind in by_kind])
    return chance.choice(by_kind[kind])


def every_action(bout: Bout, content: Content) -> Iterator[Action]:
    """All that could be asked for, sensible or not, waypoints aside."""
    men, items = range(len(bout.fighters)), [*content.items, bout.unarmed.name]
    yield from map(Move, bout.grid.tiles())
    yield from map(Throw, bout.grid.tiles())
    for target, item in product(men, items):
        yield from (Attack(target, item, style) for style in Style)
        yield from (Attack(target, item, Style.TARGETED, part) for part in Part)
        yield Expose(target, item)
    for target in men:
        yield from (Push(target), Grapple(target))
    for item in items:
        yield from (Draw(item), Sheathe(item), Drop(item), CallForWeapon(item))
        yield from (PickUp(item, tile) for tile in bout.grid.tiles())
    yield from map(BreakBone, Part)
    yield from (Choke(), Gouge(), Throw(), LetGo(), Disengage(), Stand(), Untangle(), Notch())
    yield from (SecondWind(), *GUARDS, Yield(), EndTurn())


def check_fighter(bout: Bout, who: int) -> None:
    man = bout.fighters[who]
    assert 0 <= man.health <= man.full_health, "health is out of bounds"
    assert (man.health == 0) == (man.fate is Fate.DOWN), "down and no health go together"
    assert bout.grid[man.at].walkable, "he is inside a wall or a barrier"
    assert min(man.strength, man.dexterity, man.perception) >= 1, "an attribute is below 1"
    assert len(man.belt) <= BELT_PLACES, "his belt is overfull"
    assert all(man.usable(hand) or not man.held(hand) for hand in Hand), "a useless arm holds something"
    hands = sum(item.hands for item in (man.main, man.off) if item)
    assert hands <= sum(map(man.usable, Hand)), "he holds more than he has hands for"
    assert man.prone or not any(map(man.lost, LEGS)), "he stands on a lost leg"
    assert not man.notched or (isinstance(man.main, Weapon) and man.main.arrows), "a notch needs an arrow"
    assert man.fighting or not (hands or man.net or man.grappling), "a beaten man has let go of nothing"
    assert (man.spared is not None) == (bout.over and not man.fighting), "the verdict is out of place"
    assert man.held_by is not None or not man.chokes, "a choke outlasted its hold"
    assert man.facing in DIRECTIONS, "he faces no way"
    able = man.fighting and not (man.staggered or man.helpless or man.grappling)
    assert able or not man.guard, "he keeps a guard that he cannot"
    assert not (man.staggered and man.threat), "a staggered man threatens"
    if man.held_by is not None:
        assert bout.fighters[man.held_by].holding == who, "a hold is not mutual"
    if man.holding is not None:
        held = bout.fighters[man.holding]
        assert held.held_by == who, "a hold is not mutual"
        assert held.side != man.side and distance(man.at, held.at) == 1, "he holds a man he cannot"
        assert len(man.free_hands) == 2 and not man.prone and man.held_by is None, "he cannot keep a hold"


def check_bout(bout: Bout) -> None:
    standing = [man for man in bout.fighters if man.fighting]
    sides = {man.side for man in standing}
    assert len({man.at for man in standing}) == len(standing), "two men share a tile"
    assert 0 <= bout.turn.ap <= TURN_AP, "AP is out of bounds"
    assert 1 <= bout.round <= LAST_ROUND, "the round is out of bounds"
    assert all(bout.grid[lying.at].walkable for lying in bout.sand), "something lies out of all reach"
    if bout.over:
        assert sides == {bout.winner} - {None} or bout.round == LAST_ROUND, "it ended undecided"
    else:
        assert len(sides) == 2 and bout.actor.fighting, "it goes on with nobody to fight"
        assert not (bout.actor.guard or bout.actor.staggered), "a guard or a stagger outlasted its round"
        assert all(bout.grid[tile] is Terrain.FLOOR for tile in bout.marked), "a mark is not on safe ground"
    for who in range(len(bout.fighters)):
        check_fighter(bout, who)


def check_event(bout: Bout, event: Event) -> None:
    """Against the bout that it finds."""
    men, me = bout.fighters, bout.turn.fighter
    match event:
        case e.Struck(blow):
            attacker, out_of_turn = men[blow.attacker], blow.purpose in OUT_OF_TURN
            assert attacker.fighting and men[blow.target].fighting, "a beaten man strikes or is struck"
            assert out_of_turn == (blow.attacker != me), "a blow is struck out of turn"
            assert not out_of_turn or blow.arc is Arc.FRONT, "the man whose turn it is has a flank"
            assert not (out_of_turn and attacker.staggered), "a staggered man strikes"
            assert blow.purpose is not Purpose.RIPOSTE or not attacker.guard, "a riposte keeps the parry"
        case e.Stepped(who, to):
            assert who == me and distance(men[who].at, to) == 1, "he steps out of turn, or leaps"
            assert to not in bout.blocked() and not men[who].stats.rooted, "he steps where he cannot"
        case e.GaveGround(who, path):
            assert men[who].guard is Guard.GIVE_GROUND, "he gives ground off his guard"
            assert all(bout.grid[tile] is not Terrain.HAZARD for tile in path), "he backs into a hazard"
            assert path[-1] not in bout.marked, "he backs onto a mark"
        case e.Pushed(who) | e.Staggered(who) | e.Slammed(who) | e.Turned(who) | e.Hurt(who):
            assert men[who].fighting, "something befalls a beaten man"
        case e.GroundChanged(fixtures):
            sprung = {tile for tile, fixture in fixtures if fixture is not Fixture.TRAPDOOR}
            assert sprung == set(bout.marked), "the ground did not do as it warned"
        case e.Rallied(who, regained, health):
            assert not men[who].rallied and health - men[who].health == regained > 0, "a wind is wrong"
            assert men[who].favour >= 0, "he spent favour that he had not got"
        case e.Gifted(who, item):
            assert item in bout.brought[who], "the crowd gave what he never had"
            assert men[who].favour >= 0, "he spent favour that he had not got"


def _carried(man: Fighter) -> Iterator[Item]:
    return (item for item in (man.main, man.off, man.net, *man.belt) if item)


def stock(bout: Bout) -> Counter[str]:
    """Every item and arrow in the arena."""
    items = [lying.item for lying in bout.sand] + [item for man in bout.fighters for item in _carried(man)]
    arrows = sum(item.arrows or 0 for item in items if isinstance(item, Weapon))
    return Counter(item.name for item in items) + Counter(arrow=arrows)


def spent(bout: Bout, events: Iterable[Event]) -> Counter[str]:
    """The missiles and nets that these events use up, less what the crowd gives. Each event is checked."""
    gone: Counter[str] = Counter()
    for event in events:
        check_event(bout, event)
        if isinstance(event, e.Loosed):
            missile = bout.fighters[event.fighter].held(event.hand)
            assert isinstance(missile, Weapon), "he loosed what he did not hold"
            gone["arrow" if missile.bow else missile.name] += 1
        elif isinstance(event, e.NetFell):
            gone[event.net.name] -= 1
        elif isinstance(event, e.Untangled):
            gone[event.net.name] += event.cut
        elif isinstance(event, e.Gifted):
            gone.subtract({event.item.name: 1, "arrow": event.item.arrows or 0})
        bout = event.apply(bout)
    return gone


def audit(bout: Bout, content: Content, chance: Random) -> None:
    """The legal actions are exactly those not refused, and every one of them can be carried out."""
    legal = legal_actions(bout)
    allowed = [action for action in every_action(bout, content) if action.refusal(bout) is None]
    assert Counter(legal) == Counter(allowed), "the list of legal actions is not the allowed ones"
    dice = SeededDice(chance.getrandbits(32))
    for action in legal:
        check_bout(after(bout, resolve(bout, action, dice)))
    ahead = forecast(bout, choose(legal, chance))
    assert not ahead.then.actor.fighting or ahead.then.turn.ap == bout.turn.ap - ahead.ap, (
        "the price is wrong"
    )


def play_bout(content: Content, seed: int) -> Match:
    chance = Random(seed)
    match = Match(random_setup(content, chance), seed)
    while not match.bout.over:
        before = match.bout
        if chance.randrange(AUDIT_EVERY) == 0:
            audit(before, content, chance)
        events = match.play(choose(legal_actions(before), chance), persons=range(seed % 3))
        while match.asked:
            match.plead(chance.choice([None, *Plea]))
        check_bout(match.bout)
        assert stock(before) == stock(match.bout) + spent(before, events), "an item came or went"
        assert len(match.decisions) < MOST_DECISIONS, "the bout does not end"

    assert not legal_actions(match.bout), "there is something to do after the end"
    setup, events = _DECODER.decode(msgspec.json.encode((match.setup, match.events)))
    assert (setup, events) == (match.setup, match.events), "JSON changed the record"
    assert after(setup.bout, events) == match.bout, "the replay differs from the bout"
    vet_bout(of_bout(match, None, ("random",) * len(setup.fighters)))
    return match


def tally(content: Content, seeds: Iterable[int]) -> Counter[str]:
    """How often each kind of action and event came up. Raises at the first broken invariant."""
    counts: Counter[str] = Counter()
    for seed in seeds:
        try:
            match = play_bout(content, seed)
        except Exception as error:
            error.add_note(f"To see it again: python -m tools.random_play -n 1 --seed {seed}")
            raise
        counts.update(decision.action.name for decision in match.decisions)
        counts.update(type(event).__name__ for event in match.events)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Play random bouts and check the rules' invariants.")
    parser.add_argument("-n", type=int, default=2000, help="how many bouts")
    parser.add_argument("--seed", type=int, default=0, help="the first bout's seed; the rest count up")
    options = parser.parse_args()
    counts = tally(load_content(), range(options.seed, options.seed + options.n))
    for kind in KINDS:
        print(f"{kind:<16}{counts[kind]:>9}")
    decisions = sum(counts[action.name] for action in WEIGHTS)
    print(f"{options.n} bouts, {decisions} decisions, no invariant broken")


if __name__ == "__main__":
    main()
