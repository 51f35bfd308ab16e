"""Whole battles, lived by any choice under generals who go by rule of thumb, and how they are told."""

from collections.abc import Iterable
from functools import cache
from random import Random

from game.ai.phalanx.sense import sensible
from game.narration.hoplite.teller import Part, Teller, his_strikes
from game.rules.phalanx.battle import Battle, Kit, Man, Story
from game.rules.phalanx.events import Event, RoundBegan, Struck
from game.rules.phalanx.field import Field
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.terms import SIDES, Cuirass, Helmet
from game.storage.battles import read_battle

_scenario = cache(read_battle)


@cache
def lived(seed: int, rank: int, *battle: str) -> Match:
    match, luck = Match(_scenario(*battle).setup(seed), seed), Random(seed)
    for side in SIDES:
        match.muster(side, as_drawn_up(match.battle, side))
    kit = Kit(helmet=luck.choice(list(Helmet)), cuirass=luck.choice(list(Cuirass)))
    match.join(Recruit(Man(0, "Nikias", "", kit, luck.random() < 0.3), seed % 3, rank, Story("", "wife")))
    while not match.battle.over:
        field = Field(match.battle)
        for side in match.waiting_for:
            match.order(side, [sensible(field, it, luck.random) for it in field.blocks if it.side == side])
        try:
            match.advance()
        except UndecidedError as stop:
            match.choose(luck.choice(stop.question.offers).choice)
    return match


def rounds_told(teller: Teller, battle: Battle, events: Iterable[Event], man: int) -> list[list[str]]:
    rounds: list[list[str]] = [[]]
    for event in events:
        if isinstance(event, RoundBegan):
            rounds.append([])
        for strike in his_strikes(event, man) if isinstance(event, Struck) else ():
            rounds[-1] += filter(None, [teller.blow(battle, strike, man, part) for part in Part])
        rounds[-1] += teller.tell(battle, event, man)
        battle = event.apply(battle)
    return rounds[1:]


def life_told(teller: Teller, match: Match) -> list[list[str]]:
    assert match.battle.hoplite
    return rounds_told(teller, match.setup.battle, match.events, match.battle.hoplite.man)
