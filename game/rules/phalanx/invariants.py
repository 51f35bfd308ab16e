"""What must be true of every battle, whatever its armies, orders and dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from game.rules.phalanx.battle import FULL_BREATH, Battle
from game.rules.phalanx.events import Ended, Event, Post, RoundBegan, Strike, Struck
from game.rules.phalanx.positions import spots
from game.rules.phalanx.rout import BEATEN
from game.rules.phalanx.terms import other
from game.rules.phalanx.terrain import WALL, surveyed


def faults(battle: Battle, events: Sequence[Event]) -> Iterator[str]:
    """Plays a finished battle's events from its set-up, and names each thing that could not have happened."""
    for event in events:
        if battle.over:
            yield "an event follows the end"
        if isinstance(event, RoundBegan | Ended):
            yield from _state_faults(battle)
        if isinstance(event, RoundBegan) and any(
            it.cohesion <= 0 and not it.fled for it in battle.contingents
        ):
            yield "a spent contingent stands"
        if isinstance(event, Struck):
            for men in ({it.attacker.man for it in event.strikes}, {it.target.man for it in event.strikes}):
                if len(men) < len(event.strikes):
                    yield "a man strikes, or is struck, twice at once"
            if not all(_there(battle, post) for it in event.strikes for post in (it.attacker, it.target)):
                # It cannot be applied, so it is passed over.
                yield "a strike names a man who is not there"
                continue
            for strike in event.strikes:
                yield from _strike_faults(battle, strike, event.rout)
        battle = event.apply(battle)
    if not battle.over:
        yield "it has no end"
    elif battle.winner is None:
        if not battle.tally(1).lost == battle.tally(2).lost >= BEATEN:
            yield "it is drawn, but the armies are not equally beaten"
    elif battle.tally(other(battle.winner)).standing or not battle.tally(battle.winner).standing:
        yield "the loser is still on the field, or the winner is not"


def _state_faults(battle: Battle) -> Iterator[str]:
    everyone = list(spots(battle))
    if sorted(spot.man.id for spot in everyone) != list(range(battle.contingents[-1].ids[1])):
        yield "a man is lost or doubled"
    dead = Counter(spot.contingent for spot in everyone if spot.dead)
    if any(dead[index] != it.dead for index, it in enumerate(battle.contingents)):
        yield "the count of the dead is not the number of bodies"
    standing = [it for it in battle.contingents if not it.fled]
    for one, two in combinations([it.area for it in standing], 2):
        if one.overlaps(two):
            yield "two contingents hold the same ground"
    for it in standing:
        if surveyed(battle.terrain).count(WALL, *it.area):
            yield "a contingent stands on a wall"
        if not 0 <= it.breath <= FULL_BREATH or it.cohesion > it.full_cohesion:
            yield "breath or cohesion is out of range"


def _there(battle: Battle, post: Post) -> bool:
    if not 0 <= post.contingent < len(battle.contingents):
        return False
    files = battle.contingents[post.contingent].files
    men = files[post.file].men if 0 <= post.file < len(files) else ()
    return 0 <= post.rank < len(men) and men[post.rank].id == post.man


def _strike_faults(battle: Battle, strike: Strike, rout: bool) -> Iterator[str]:
    posts = strike.attacker, strike.target
    contingents = [battle.contingents[post.contingent] for post in posts]
    mine = contingents[0].files[strike.attacker.file]
    if contingents[0].side == contingents[1].side or any(it.fled for it in contingents):
        yield "a man strikes a friend, or fights though he has fled"
    lived = battle.hoplite and battle.hoplite.man in (strike.attacker.man, strike.target.man)
    if not rout and not lived and (strike.attacker.rank or not mine.station.fighting):
        yield "a man strikes who has nobody at his spear point"
    if mine.men[strike.attacker.rank].weapon is not strike.blow.weapon:
        yield "a man strikes with a weapon that he has not got"
