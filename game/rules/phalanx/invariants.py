"""What must be true of every battle, whatever its armies, orders and dice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Ended, Event, RoundBegan, Strike, Struck
from game.rules.phalanx.positions import spots
from game.rules.phalanx.status import BEATEN
from game.rules.phalanx.terms import other


def faults(battle: Battle, events: Sequence[Event]) -> Iterator[str]:
    """Plays a finished battle's events from its set-up, and names each thing that could not have happened."""
    for event in events:
        if battle.over:
            yield "an event follows the end"
        if isinstance(event, RoundBegan | Ended):
            yield from _state_faults(battle)
        if isinstance(event, Struck):
            if len({strike.attacker.man for strike in event.strikes}) < len(event.strikes):
                yield "a man strikes twice at once"
            for strike in event.strikes:
                yield from _strike_faults(battle, strike)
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
    if battle.tally(1).ground != -battle.tally(2).ground:
        yield "ground is gained that nobody lost"
    in_line = {
        (index, number)
        for index, it in enumerate(battle.contingents)
        for number, file in enumerate(it.files)
        if not it.fled and not file.flank
    }
    tiles = [(it.column, it.row) for it in everyone if not it.dead and (it.contingent, it.file) in in_line]
    if len(set(tiles)) < len(tiles):
        yield "two men of the line share a tile"
    for index, contingent in enumerate(battle.contingents):
        if contingent.fled and any(battle.flankers(index)):
            yield "a file is wheeled on a contingent that has fled"


def _strike_faults(battle: Battle, strike: Strike) -> Iterator[str]:
    posts = strike.attacker, strike.target
    contingents = [battle.contingents[post.contingent] for post in posts]
    files = [it.files[post.file] for it, post in zip(contingents, posts, strict=True)]
    if any(file.men[post.rank].id != post.man for file, post in zip(files, posts, strict=True)):
        yield "a strike names a man who is not there"
    if contingents[0].side == contingents[1].side or files[0].column != files[1].column:
        yield "a man strikes a friend, or outside his column"
    if not all(it.engaged for it in contingents) or any(file.flank for file in files):
        yield "a file fights that has fled, hung back or wheeled"
    if files[0].men[strike.attacker.rank].weapon is not strike.blow.weapon:
        yield "a man strikes with a weapon that he has not got"
